//! Checks painted areas and corrections to chokes.

use super::fittings::FloorNames;
use super::outline;
use crate::error::Place;
use crate::world::areas::check::LOSS;
use crate::world::level::limits::{HEIGHT, count, names, number};
use crate::{ChokeEdit, Error, LevelDef};

const MAX_PAINTED: usize = 10_000;
const MAX_EDITS: usize = 1000;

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
    Ok(())
}
