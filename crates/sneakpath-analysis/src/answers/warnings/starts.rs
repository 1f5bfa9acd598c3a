//! Warnings about each start: it is in the goal, it is watched, or a plain run from it wins.

use rayon::prelude::*;
use sneakpath::bulk::V;
use sneakpath::{Level, Route};

use super::{Warning, WarningKind};
use crate::answers::Asking;
use crate::plain::is_plain;
use crate::simulate::{Playback, simulate};
use crate::task::report;
use crate::{Error, StartVerdict, Verdict, straight};

/// The seconds that a player needs to get their bearings.
const AT_ONCE: f64 = 1.0;
/// A glimpse with graded senses is harmless unless a player who stays is noticed within this many seconds.
const STAY: f64 = 3.0;

pub(super) fn find(asking: Asking) -> Result<Vec<Warning>, Error> {
    let each: Vec<_> = asking.analysis.starts.par_iter().map(|start| of_start(asking, start)).collect();
    Ok(each.into_iter().collect::<Result<Vec<_>, _>>()?.concat())
}

fn of_start(asking: Asking, start: &StartVerdict) -> Result<Vec<Warning>, Error> {
    report(asking.watcher, "Looking for mistakes", 0.0)?;
    let mut options = asking.aside();
    options.outset.start = Some(start.name.clone());
    let level = &asking.level.begun(&options.outset)?;
    let (def, mission) = (level.def(), level.mission());
    let (at, deck) = (V::from(def.player.start), level.deck_named(&def.player.floor));
    let name =
        if def.starts.is_empty() { "the start".to_owned() } else { format!("start \"{}\"", start.name) };

    if mission.is_over(mission.collect(0, deck, at), deck, at) {
        let text = format!("The goal holds {name}, so there is nothing to do: move one of them.");
        return Ok(vec![Warning::new(WarningKind::StartInGoal, text, at, 0.0)]);
    }
    let mut warnings = Vec::new();
    if def.guards.is_empty() {
        return Ok(warnings);
    }
    if let Some((guard, time)) = first_to_see(level, options.strict) {
        let guard = &def.guards[guard].name;
        let when = if time < 0.05 { "at once".to_owned() } else { format!("after {time:.1} s") };
        let text = format!(
            "Guard \"{guard}\" sees {name} {when}: move or screen the start, or change the guard's `facing` or `phase`."
        );
        warnings.push(Warning::new(WarningKind::StartSeen, text, at, time).about(guard));
    }
    if start.verdict == Verdict::Sneakable
        && let Some(route) = straight::run(level, &options, asking.watcher)?
        && gets_by(level, &route, options.strict)
    {
        let (seconds, half) = (route.duration(), route.duration() / 2.0);
        let text = format!(
            "Running straight from {name} wins in {seconds:.1} s, unnoticed: put a guard's view across the shortest way."
        );
        let middle = route.position(half).map_or(at, V::from);
        warnings.push(Warning::new(WarningKind::StraightRun, text, middle, half));
    }
    Ok(warnings)
}

/// The guard who first sees a player standing on the start, and when, if that is at once and does harm.
fn first_to_see(level: &Level, is_strict: bool) -> Option<(usize, f64)> {
    let [x, y] = level.def().player.start;
    let seen: Vec<(usize, f64)> = if is_plain(level) {
        let catches = |guard: sneakpath::Guard| guard.catches([x, y, 0.0], [x, y, AT_ONCE]);
        level.guards().filter_map(|guard| Some((guard.index(), catches(guard)?))).collect()
    } else {
        let run = simulate(level, &Route::new(vec![[x, y, 0.0], [x, y, STAY]]), &Playback::default()).ok()?;
        let harmful =
            run.glimpses.iter().filter(|glimpse| is_strict || run.guards[glimpse.guard].noticed_at.is_some());
        harmful.map(|glimpse| (glimpse.guard, glimpse.from)).collect()
    };
    seen.into_iter().filter(|(_, time)| *time <= AT_ONCE).min_by(|a, b| a.1.total_cmp(&b.1))
}

fn gets_by(level: &Level, route: &Route, is_strict: bool) -> bool {
    if is_plain(level) {
        return level.replay(route).is_ok();
    }
    simulate(level, route, &Playback::default())
        .is_ok_and(|run| run.finished && run.noticed_at.is_none() && (!is_strict || run.glimpses.is_empty()))
}
