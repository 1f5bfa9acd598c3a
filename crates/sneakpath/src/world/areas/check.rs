//! The limits of an [`AreasDef`], and the checks that need no geometry.

use std::ops::RangeInclusive;

use super::def::{AreasDef, ChokeDef};
use crate::error::Place;
use crate::world::level::limits::{coordinates, count, names, number};
use crate::{Error, Shape};

const MAX_AREAS: usize = 1_000_000;
const MAX_CHOKES: usize = 2_000_000;
const MAX_DOOR: usize = 1_000_000;
pub(crate) const LOSS: RangeInclusive<f64> = 0.0..=200.0;

pub(super) fn values(def: &AreasDef) -> Result<(), Error> {
    count(&Place::of("area"), def.areas.len(), MAX_AREAS, "areas")?;
    count(&Place::of("choke"), def.chokes.len(), MAX_CHOKES, "chokes")?;
    names("area", def.areas.iter().map(|area| area.name.as_str()))?;
    for (index, area) in def.areas.iter().enumerate() {
        let place = Place::of("area").item(index);
        ring(&place.key("outline"), &area.outline)?;
        let holes = place.key("holes");
        area.holes.iter().enumerate().try_for_each(|(i, hole)| ring(&holes.item(i), hole))?;
        heights(&place, area.heights)?;
    }
    let each = |(index, def_of_choke)| choke(&Place::of("choke").item(index), def_of_choke, def.areas.len());
    def.chokes.iter().enumerate().try_for_each(each)
}

fn ring(place: &Place, shape: &Shape) -> Result<(), Error> {
    let corners = shape.corners();
    if corners.len() < 3 {
        return Err(place.error("this polygon has no area", "give three or more corners"));
    }
    coordinates(place, corners.as_flattened())
}

fn heights(owner: &Place, [low, high]: [f64; 2]) -> Result<(), Error> {
    let place = owner.key("heights");
    coordinates(&place, &[low, high])?;
    if low > high {
        return Err(place.error(format!("the bottom, {low}, is above the top, {high}"), "swap them"));
    }
    Ok(())
}

fn choke(place: &Place, def: &ChokeDef, areas: usize) -> Result<(), Error> {
    if let Some(area) = def.areas.iter().find(|&&area| area >= areas) {
        let fix = format!("count from 0: there are {areas} areas");
        return Err(place.key("areas").error(format!("there is no area {area}"), fix));
    }
    if def.areas[0] == def.areas[1] && def.exit.is_none() {
        let fix = "name two different areas, or give the choke an `exit`";
        return Err(place.key("areas").error("this choke joins an area to itself", fix));
    }
    if def.door.is_some_and(|door| door >= MAX_DOOR) {
        let fix = format!("number the doors from 0, below {MAX_DOOR}");
        return Err(place.key("door").error("this door's index is too large", fix));
    }
    coordinates(&place.key("ends"), def.ends.as_flattened())?;
    def.exit.iter().try_for_each(|exit| coordinates(&place.key("exit"), exit))?;
    heights(place, def.heights)?;
    number(&place.key("shut_loss"), def.shut_loss, LOSS, "dB")?;
    number(&place.key("loss"), def.loss, LOSS, "dB")
}
