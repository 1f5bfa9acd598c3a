//! The goal, objectives and other starts.

use std::fmt::{self, Write};

use super::{quoted, shape, text};
use crate::world::level::def::*;

fn region(out: &mut String, at: [f64; 2], radius: f64, outline: &Option<Shape>) -> fmt::Result {
    match outline {
        Some(outline) => shape(out, outline),
        None => writeln!(out, "at = {at:?}\nradius = {radius}"),
    }
}

pub(super) fn all(out: &mut String, def: &LevelDef) -> fmt::Result {
    for StartDef { name, spot } in &def.starts {
        writeln!(out, "\n[[start]]\nname = {}\nat = {:?}", quoted(name), spot.at)?;
        text(out, "floor", &spot.floor)?;
    }
    for ObjectiveDef { name, at, radius, shape, floor } in &def.objectives {
        writeln!(out, "\n[[objective]]\nname = {}", quoted(name))?;
        region(out, *at, *radius, shape)?;
        text(out, "floor", floor)?;
    }
    let GoalDef { at, radius, shape, floor } = &def.goal;
    writeln!(out, "\n[goal]")?;
    region(out, *at, *radius, shape)?;
    text(out, "floor", floor)?;
    if def.objectives_in_order {
        writeln!(out, "objectives_in_order = true")?;
    }
    Ok(())
}
