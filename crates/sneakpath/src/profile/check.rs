//! Checks the values of stances and profiles.

use std::ops::RangeInclusive;

use super::def::*;
use crate::Error;
use crate::error::Place;
use crate::text::suggestion;
use crate::world::level::limits::{self, DISTANCE, HEADING, SPEED, count, number};

const MAX_NAMES: usize = 1000;
/// A shape's stances are the bits of one word.
const MAX_STANCES: usize = 64;
const MAX_SHAPES: usize = 64;
/// A gaze's points are the bits of one byte.
const MAX_POINTS: usize = 8;

const SHARE: RangeInclusive<f64> = 0.0..=1.0;
const FACTOR: RangeInclusive<f64> = 0.0..=100.0;
const SECONDS: RangeInclusive<f64> = 0.0..=1e6;
/// For a time or a factor that something is divided by.
const POSITIVE: RangeInclusive<f64> = 0.001..=1e6;

fn numbers(place: &Place, rows: &[(&'static str, &[f64], RangeInclusive<f64>, &str)]) -> Result<(), Error> {
    rows.iter().try_for_each(|(key, values, allowed, unit)| {
        values.iter().try_for_each(|&value| number(&place.key(key), value, allowed.clone(), unit))
    })
}

pub(super) fn names(list: &'static str, names: &[String]) -> Result<(), Error> {
    count(
        &Place::of(list),
        names.len(),
        if list == "stance" { MAX_STANCES } else { MAX_NAMES },
        &format!("{list}s"),
    )?;
    limits::names(list, names.iter().map(String::as_str))
}

pub(super) fn all(def: &ProfilesDef) -> Result<(), Error> {
    let stances: Vec<String> = def.stances.iter().map(|stance| stance.name.clone()).collect();
    names("stance", &stances)?;
    names("profile", &def.profiles.iter().map(|profile| profile.name.clone()).collect::<Vec<_>>())?;
    let stances: Vec<&str> = stances.iter().map(String::as_str).collect();
    if !stances.contains(&"walk") {
        return Err(Place::of("stance")
            .error("there is no stance named \"walk\"", "add it: every target begins in it"));
    }
    def.stances.iter().enumerate().try_for_each(|(i, def)| stance(&Place::of("stance").item(i), def))?;
    def.profiles
        .iter()
        .enumerate()
        .try_for_each(|(i, def)| profile(&Place::of("profile").item(i), def, &stances))
}

pub(super) fn stance(place: &Place, def: &StanceDef) -> Result<(), Error> {
    if !(1..=MAX_POINTS).contains(&def.points.len()) {
        return Err(place
            .key("points")
            .error(format!("there are {} body points", def.points.len()), "give 1 to 8"));
    }
    numbers(
        place,
        &[
            ("speed", &[def.speed], SPEED, "metres a second"),
            ("points", def.points.as_flattened(), -100.0..=100.0, "metres"),
            ("needed", &[def.needed as f64], 1.0..=def.points.len() as f64, "of the points"),
            ("visibility", &[def.visibility], SHARE, ""),
            ("noise", &[def.noise], DISTANCE, "metres"),
            ("stride", &[def.stride], 0.05..=100.0, "seconds"),
        ],
    )
}

pub(super) fn profile(place: &Place, def: &ProfileDef, stances: &[&str]) -> Result<(), Error> {
    numbers(
        place,
        &[
            ("eye_height", &[def.eye_height], 0.0..=1000.0, "metres"),
            ("pitch", &[def.pitch], -90.0..=90.0, "degrees"),
            ("faintest", &[def.faintest], SHARE, ""),
            ("hearing", &[def.hearing], FACTOR, ""),
            ("smell", &[def.smell], FACTOR, ""),
            ("alarm", &def.alarm, FACTOR, ""),
            ("thresholds", &def.thresholds, 0.001..=1.0, ""),
            ("reaction", &def.reaction, SECONDS, "seconds"),
            ("decay", &def.decay, POSITIVE, "seconds"),
            ("lose_after", &[def.lose_after], SECONDS, "seconds"),
            ("free_knowledge", &def.free_knowledge, SECONDS, "seconds"),
            ("sharpen", &def.sharpen, FACTOR, ""),
            ("calm", &def.calm, SECONDS, "seconds"),
            ("range_by_difficulty", &def.range_by_difficulty, 0.01..=100.0, ""),
            ("time_by_difficulty", &def.time_by_difficulty, 0.01..=100.0, ""),
            ("hearing_by_difficulty", &def.hearing_by_difficulty, FACTOR, ""),
        ],
    )?;
    if def.thresholds.windows(2).any(|pair| pair[1] - pair[0] < 1e-6) {
        return Err(place
            .key("thresholds")
            .error("the thresholds do not rise", "write them like [0.3, 0.65, 1]"));
    }
    if let Some(lamp) = def.flashlight {
        numbers(
            &place.key("flashlight"),
            &[
                ("angle", &[lamp.angle], 0.0..=360.0, "degrees"),
                ("range", &[lamp.range], 0.001..=10_000.0, "metres"),
                ("brightness", &[lamp.brightness], FACTOR, ""),
            ],
        )?;
    }
    count(&place.key("shape"), def.shapes.len(), MAX_SHAPES, "shapes")?;
    def.shapes.iter().enumerate().try_for_each(|(i, def)| shape(&place.key("shape").item(i), def, stances))
}

fn shape(place: &Place, def: &SightShape, stances: &[&str]) -> Result<(), Error> {
    numbers(
        place,
        &[
            ("range", &[def.range], 0.001..=10_000.0, "metres"),
            ("facing", &[def.facing], HEADING, "degrees"),
            ("acuity", &[def.acuity], FACTOR, ""),
            ("light", &[def.light], SHARE, ""),
            ("motion", &[def.motion], SHARE, ""),
            ("detect", &def.detect, SECONDS, "seconds"),
        ],
    )?;
    match def.form {
        Form::Cone { angle, vertical } => numbers(
            place,
            &[
                ("cone", &[angle], 0.0..=360.0, "degrees across"),
                ("cone", &[vertical], 0.0..=180.0, "degrees up and down"),
            ],
        )?,
        Form::Coffin { widths, widest_at, above, below } => numbers(
            &place.key("coffin"),
            &[
                ("widths", &widths, DISTANCE, "metres"),
                ("widest_at", &[widest_at], 0.0..=def.range, "metres"),
                ("above", &[above], DISTANCE, "metres"),
                ("below", &[below], DISTANCE, "metres"),
            ],
        )?,
    }
    match def
        .stances
        .iter()
        .enumerate()
        .find(|(_, name)| !stances.iter().any(|known| known.eq_ignore_ascii_case(name)))
    {
        Some((i, name)) => Err(place
            .key("stances")
            .item(i)
            .error(format!("there is no stance named \"{name}\""), suggestion(name, stances))),
        None => Ok(()),
    }
}
