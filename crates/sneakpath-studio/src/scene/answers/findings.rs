//! The answers, a part for each. One that the analysis lacks is not sent.

use serde_json::{Value, json};
use sneakpath::Level;
use sneakpath_analysis::answers::{Answers, BotSkill, Family, Patch, Warning, WarningKind};
use sneakpath_analysis::{Analysis, Error};

use super::verdict::footing;
use super::way::way;
use crate::scene::{Emit, rounded};

/// The most catches sent of each skill.
const MOST_CATCHES: usize = 1000;

pub(super) fn parts(level: &Level, analysis: &Analysis, answers: &Answers, emit: Emit) -> Result<(), Error> {
    emit("warnings", answers.warnings.iter().map(|it| warning(level, it)).collect())?;
    emit("effects", json!(answers.guards))?;
    if !answers.families.is_empty() {
        let family =
            |it: &Family| json!({ "name": it.name, "share": it.share, "way": way(level, &it.route) });
        emit("families", answers.families.iter().map(family).collect())?;
    }
    if let Some(slack) = &answers.slack {
        let mut part = json!(slack);
        (part["route"], part["notices_slower"]) = (way(level, &slack.route), json!(slack.notices_slower));
        emit("slack", part)?;
    }
    if let Some(risks) = &answers.risk {
        let part = json!({
            "way": way(level, &risks.safest_route),
            "safest": risks.safest,
            "fastest": risks.fastest,
            "is_fastest": analysis.fastest.as_ref() == Some(&risks.safest_route),
            "unmeasured": analysis.routes.len().saturating_sub(risks.routes.len()),
        });
        emit("safest", part)?;
    }
    if let Some(bots) = &answers.bots {
        emit(
            "bots",
            json!({ "asked": bots.asked, "skills": bots.skills.iter().map(skill).collect::<Value>() }),
        )?;
    }
    let Some(places) = &answers.places else { return Ok(()) };
    let mut part = json!(places);
    part["never_entered"] = places.never_entered.iter().map(patch).collect();
    emit("places", part)
}

/// With `on`, the height of what it is about.
fn warning(level: &Level, warning: &Warning) -> Value {
    let def = level.def();
    let height = |floor: &Option<String>| level.elevation(floor.as_deref());
    let near = match warning.kind {
        WarningKind::FacesWall => {
            let guard = warning.guard.as_ref().and_then(|name| level.guard(name));
            guard.map(|guard| guard.pose(warning.time).elevation)
        }
        WarningKind::TightHorizon => height(&def.goal.floor),
        _ if warning.at == def.player.start => None,
        _ => {
            def.starts.iter().find(|start| start.spot.at == warning.at).and_then(|it| height(&it.spot.floor))
        }
    };
    let mut value = json!(warning);
    value["on"] = json!(footing(level, warning.at, near));
    value
}

fn skill(skill: &BotSkill) -> Value {
    let catches = skill.catches.iter().take(MOST_CATCHES);
    let catches =
        catches.map(|it| json!({ "at": it.at.map(rounded), "time": rounded(it.time), "guard": it.guard }));
    json!({
        "name": skill.name,
        "runs": skill.runs,
        "success_rate": skill.success_rate,
        "interval": skill.interval,
        "catches": catches.collect::<Value>(),
    })
}

fn patch(patch: &Patch) -> Value {
    let mut value = json!(patch);
    value["boxes"] = patch.boxes.iter().map(|it| json!(it.map(rounded))).collect();
    value
}
