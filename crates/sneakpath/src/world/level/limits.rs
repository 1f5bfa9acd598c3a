//! The stated limits of a level, and the checks that single values are within them.

use std::ops::RangeInclusive;

use crate::Error;
use crate::error::{Place, Step};

/// The newest version of the level file that this release reads and writes.
pub(crate) const VERSION: u32 = 1;

/// The longest horizon, in seconds.
pub const MAX_HORIZON: f64 = 7200.0;
/// How far from the origin anything may be, in metres.
pub(crate) const MAX_COORDINATE: f64 = 100_000.0;
pub(crate) const MAX_SIDE: f64 = 4000.0;
pub(crate) const MAX_WALLS: usize = 200_000;
pub(crate) const MAX_CORNERS: usize = 10_000;
pub(crate) const MAX_GUARDS: usize = 2000;
pub(crate) const MAX_STOPS: usize = 1000;
pub(crate) const MAX_ZONES: usize = 1000;
pub(crate) const MAX_RULES: usize = 1000;
/// Besides the player's own. Each costs a verdict.
pub(crate) const MAX_STARTS: usize = 16;
pub(crate) const MAX_FLOORS: usize = 200;
/// Of all the floors together.
pub(crate) const MAX_FLOOR_CORNERS: usize = 4000;
/// Walls, counted once on each deck that they stand in the way on.
pub(crate) const MAX_PLACED_WALLS: usize = 1_000_000;
pub(crate) const MAX_LINKS: usize = 200;
/// Of windows, doors, lights, surfaces and noises, each.
pub(crate) const MAX_FITTINGS: usize = 10_000;
/// The highest `step_height`, in metres.
pub(crate) const MAX_STEP: f64 = 1.0;
pub(crate) const MAX_NAME: usize = 200;
/// The most waits, turns and legs a patrol may go through in a second, on average.
pub(crate) const MAX_BUSYNESS: f64 = 200.0;

pub(crate) const SPEED: RangeInclusive<f64> = 0.001..=1000.0;
pub(crate) const TURN_SPEED: RangeInclusive<f64> = 0.001..=1_000_000.0;
pub(crate) const BODY_RADIUS: RangeInclusive<f64> = 0.0..=100.0;
pub(crate) const DISTANCE: RangeInclusive<f64> = 0.0..=10_000.0;
pub(crate) const DURATION: RangeInclusive<f64> = 0.0..=1_000_000.0;
pub(crate) const HEIGHT: RangeInclusive<f64> = 0.0..=1000.0;
pub(crate) const THICKNESS: RangeInclusive<f64> = 0.001..=1000.0;
pub(crate) const FACTOR: RangeInclusive<f64> = 0.0..=100.0;
pub(crate) const FAMILIES: RangeInclusive<f64> = 1.0..=100.0;
pub(crate) const HEADING: RangeInclusive<f64> = -36_000.0..=36_000.0;

fn last_key(place: &Place) -> &'static str {
    let key = |step: &Step| if let Step::Key(key) = step { Some(*key) } else { None };
    place.0.iter().rev().find_map(key).unwrap_or("value")
}

pub(crate) fn number(
    place: &Place,
    value: f64,
    allowed: RangeInclusive<f64>,
    unit: &str,
) -> Result<(), Error> {
    if allowed.contains(&value) {
        return Ok(());
    }
    let (key, low, high) = (last_key(place), allowed.start(), allowed.end());
    let fault = if value < 0.0 && *low >= 0.0 { "cannot be negative" } else { "is out of range" };
    let shown = if value.abs() < 1e15 { value.to_string() } else { format!("{value:e}") };
    Err(place.error(format!("`{key}` {fault}: {shown}"), format!("use {low} to {high} {unit}").trim_end()))
}

pub(crate) fn coordinates(place: &Place, values: &[f64]) -> Result<(), Error> {
    values.iter().try_for_each(|&value| number(place, value, -MAX_COORDINATE..=MAX_COORDINATE, "metres"))
}

/// `place` is the list's. The error points at the first item too many.
pub(crate) fn count(place: &Place, count: usize, most: usize, things: &str) -> Result<(), Error> {
    if count <= most {
        return Ok(());
    }
    Err(place
        .item(most)
        .error(format!("there are {count} {things}, and the limit is {most}"), "remove or merge some"))
}

/// Checks that the items of `list` have usable names, all different.
pub(crate) fn names<'a>(list: &'static str, names: impl Iterator<Item = &'a str>) -> Result<(), Error> {
    let mut taken = std::collections::HashSet::new();
    for (index, name) in names.enumerate() {
        let place = Place::of(list).item(index).key("name");
        if name.trim().is_empty() || name.chars().count() > MAX_NAME {
            return Err(place.error(
                format!("this {list}'s name is empty or too long"),
                format!("use 1 to {MAX_NAME} characters"),
            ));
        }
        if !taken.insert(name) {
            return Err(place.error(format!("two {list}s are named \"{name}\""), "rename one of them"));
        }
    }
    Ok(())
}
