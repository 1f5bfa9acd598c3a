//! Checks painted areas and corrections to chokes and nodes.

use super::fittings::FloorNames;
use super::outline;
use crate::error::Place;
use crate::world::areas::check::LOSS;
use crate::world::level::limits::{HEIGHT, count, names, number};
use crate::{ChokeEdit, Error, LevelDef};

const MAX_PAINTED: usize = 10_000;
const MAX_EDITS: usize = 1000;
const MAX_NODE_EDITS: usize = 10_000;

pub(super) fn values(def: &LevelDef, floors: &FloorNames) -> Result<(), Error> {
    count(&Place::of("area"), def.areas.len(), MAX_PAINTED, "areas")?;
    count(&Place::of("choke"), def.chokes.len(), MAX_EDITS, "chokes")?;
    names("area", def.areas.iter().map(|area| area.name.as_str()))?;
    for (index, area) in def.areas.iter().enumerate() {
        let place = Place::of("area").item(index);
        outline(&place, &area.shape)?;
        floors.check(&place, &area.floor)?;
    }
    for (index, edit) in def.chokes.iter().enumerate() {
        let place = Place::of("choke").item(index);
        match edit {
            ChokeEdit::Add { from, to, height, loss, .. } => {
                floors.check_spot(&place.key("from"), from)?;
                floors.check_spot(&place.key("to"), to)?;
                number(&place.key("height"), *height, HEIGHT, "metres")?;
                number(&place.key("loss"), *loss, LOSS, "dB")?;
            }
            ChokeEdit::Change { loss: None, walkable: None, .. } => {
                return Err(place.error("this changes nothing", "add `loss`, `walkable` or `remove = true`"));
            }
            ChokeEdit::Change { near, loss, .. } => {
                floors.check_spot(&place.key("near"), near)?;
                number(&place.key("loss"), loss.unwrap_or(0.0), LOSS, "dB")?;
            }
            ChokeEdit::Remove { near } => floors.check_spot(&place.key("near"), near)?,
        }
    }
    count(&Place::of("node"), def.nodes.len(), MAX_NODE_EDITS, "nodes")?;
    for (index, edit) in def.nodes.iter().enumerate() {
        let place = Place::of("node").item(index);
        if edit.near.is_none() && edit.at.is_none() {
            return Err(place.error("this changes nothing", "add `at` or `near`"));
        }
        for (key, spot) in [("near", &edit.near), (edit.at_key(), &edit.at)] {
            spot.iter().try_for_each(|spot| floors.check_spot(&place.key(key), spot))?;
        }
    }
    Ok(())
}
