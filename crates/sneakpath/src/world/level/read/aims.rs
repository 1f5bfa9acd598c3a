//! The goal, objectives and other starts.

use super::{floor_of, name, shape};
use crate::Error;
use crate::text::value::{Table, Value};
use crate::world::geometry::plane::{Rect, V};
use crate::world::level::def::*;

/// A point and a radius, or an outline, whose `at` is the middle of the box round it.
pub(super) fn region(table: &Table) -> Result<GoalDef, Error> {
    let mut region = GoalDef { at: [0.0; 2], radius: 0.5, shape: None, floor: floor_of(table)? };
    let Some(key) = ["rect", "polygon"].into_iter().find(|key| table.get(key).is_some()) else {
        region.at = table.need("at", "`at = [x, y]`, or a `rect` or `polygon`")?.point()?;
        table.fill_numbers([("radius", &mut region.radius)])?;
        return Ok(region);
    };
    for round in ["at", "radius"] {
        if let Some(value) = table.get(round) {
            let fix = format!("keep either `at` and `radius`, or the `{key}`");
            return Err(value.error(format!("`{round}` cannot go with a `{key}`"), fix));
        }
    }
    let shape = shape(table)?;
    let rect = Rect::around(shape.corners().into_iter().map(V::from));
    Ok(GoalDef { at: rect.min.midpoint(rect.max).into(), shape: Some(shape), ..region })
}

pub(super) fn objective(value: Value) -> Result<ObjectiveDef, Error> {
    let table = value.table(&["name", "at", "radius", "rect", "polygon", "floor"])?;
    let (name, GoalDef { at, radius, shape, floor }) = (name(&table)?, region(&table)?);
    Ok(ObjectiveDef { name, at, radius, shape, floor })
}

pub(super) fn start(value: Value) -> Result<StartDef, Error> {
    let table = value.table(&["name", "at", "floor"])?;
    let spot = Spot { at: table.need("at", "`at = [x, y]`")?.point()?, floor: floor_of(&table)? };
    Ok(StartDef::new(name(&table)?, spot))
}
