//! Checks a game's own places and steps.

use glam::DVec3;

use super::def::GraphDef;
use super::graph::{Draft, Gate, Graph};
use crate::Error;
use crate::error::Place;
use crate::runtime::checks::{number, point};

const MAX_LENGTH: f64 = 1e7;

pub(super) fn graph(def: &GraphDef) -> Result<Graph, Error> {
    let blame =
        |key, index| move |error: Error| Place::of(key).item(index).error(error.message(), error.fix());
    let mut draft = Draft::default();
    for (index, &at) in def.places.iter().enumerate() {
        point(at).map_err(blame("places", index))?;
        draft.add(at, 0);
    }
    for (index, &toll) in def.doors.iter().enumerate() {
        number("a door's cost", toll, 0.0..=MAX_LENGTH).map_err(blame("doors", index))?;
    }
    let mut total = 0.0;
    for (index, step) in def.steps.iter().enumerate() {
        let unknown = |what: &str, given: usize, count: usize| {
            let fix = format!("use an index under {count}, or add the {what}");
            Place::of("steps").item(index).error(format!("there is no {what} {given}"), fix)
        };
        let at = |i: usize| def.places.get(i).copied().ok_or_else(|| unknown("place", i, def.places.len()));
        let straight = DVec3::from(at(step.ends[0])?).distance(at(step.ends[1])?.into());
        let length = step.length.unwrap_or(straight);
        number("a step's length", length, 0.0..=MAX_LENGTH).map_err(blame("steps", index))?;
        if let Some(door) = step.door.filter(|&door| door >= def.doors.len()) {
            return Err(unknown("door", door, def.doors.len()));
        }
        let gate = Gate { doors: step.door.map(|door| (door as u32, 1.0)).into_iter().collect(), link: None };
        draft.join(step.ends[0] as u32, step.ends[1] as u32, length, step.one_way, gate);
        total += length;
    }
    let cell = if total > 0.0 { total / def.steps.len() as f64 } else { 1.0 };
    let mut graph = draft.finish(cell, def.doors.iter().map(|&toll| toll as f32).collect(), None);
    graph.given_areas.clone_from(&def.areas);
    Ok(graph)
}
