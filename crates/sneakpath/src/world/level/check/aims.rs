//! Checks the goal, objectives and other starts.

use super::fittings::FloorNames;
use crate::Error;
use crate::error::Place;
use crate::world::level::def::*;
use crate::world::level::limits::*;
use crate::world::level::mission::MAX_OBJECTIVES;

/// An outline is checked when it is built.
fn region(place: &Place, at: [f64; 2], radius: f64, shape: &Option<Shape>) -> Result<(), Error> {
    if shape.is_some() {
        return Ok(());
    }
    coordinates(&place.key("at"), &at)?;
    number(&place.key("radius"), radius, DISTANCE, "metres")
}

pub(super) fn values(def: &LevelDef, floors: &FloorNames) -> Result<(), Error> {
    region(&Place::of("goal"), def.goal.at, def.goal.radius, &def.goal.shape)?;
    names("objective", def.objectives.iter().map(|objective| objective.name.as_str()))?;
    if let Some(ObjectiveDef { name, .. }) = def.objectives.get(MAX_OBJECTIVES) {
        let count = def.objectives.len();
        return Err(Place::of("objective").item(MAX_OBJECTIVES).error(
            format!(
                "objective \"{name}\" is one too many: there are {count}, and the limit is {MAX_OBJECTIVES}"
            ),
            "merge objectives that lie together, or split the mission into two levels",
        ));
    }
    for (index, objective) in def.objectives.iter().enumerate() {
        let place = Place::of("objective").item(index);
        region(&place, objective.at, objective.radius, &objective.shape)?;
        floors.check(&place, &objective.floor)?;
    }

    let (player, own) = (Place::of("player"), &def.player.start_name);
    number(&player.key("start_time"), def.player.start_time, DURATION, "seconds")?;
    if own.trim().is_empty() || own.chars().count() > MAX_NAME {
        let fix = format!("use 1 to {MAX_NAME} characters");
        return Err(player.key("start_name").error("the start's name is empty or too long", fix));
    }
    count(&Place::of("start"), def.starts.len(), MAX_STARTS, "other starts")?;
    names("start", def.starts.iter().map(|start| start.name.as_str()))?;
    def.starts.iter().enumerate().try_for_each(|(index, start)| {
        let place = Place::of("start").item(index);
        if start.name == *own {
            let message = format!("the start under [player] is already named \"{own}\"");
            return Err(place.key("name").error(message, "rename this one, or give [player] a `start_name`"));
        }
        coordinates(&place.key("at"), &start.spot.at)?;
        floors.check(&place, &start.spot.floor)
    })
}
