//! What the guards see, and the maps of light, noise and areas.

use serde_json::{Value, json};
use sneakpath::{Level, World};
use sneakpath_analysis::Error;

use super::{Emit, Subject};

pub(super) fn at_one_time(_level: &Level, _time: f64, _emit: Emit) -> Result<(), Error> {
    Ok(())
}

pub(super) fn over_time(_subject: &Subject, _emit: Emit) -> Result<(), Error> {
    Ok(())
}

/// What the guards of a running world see now, for `drawViews`.
pub(crate) fn live_views(level: &Level, world: &World) -> Value {
    let view = |guard: sneakpath::Guard| {
        let id = world.guard(&guard.def().name)?;
        Some(json!({ "z": world.posture(id)?.at[2], "outline": world.view_outline(id) }))
    };
    json!({ "guards": level.guards().map(view).collect::<Vec<_>>() })
}

/// The lamps' light in a running world. It changes only when a door or a lamp does.
pub(crate) fn live_light(_level: &Level, _world: &World) -> Value {
    Value::Null
}
