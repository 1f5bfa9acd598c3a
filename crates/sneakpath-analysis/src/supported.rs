//! Refuses what the analysis cannot model, since a verdict that left it out could be wrong.

use sneakpath::Level;

use crate::Error;

/// Names the first thing in `level` that is not a flat plan with one-cone guards.
///
/// Light, surfaces and noise mean nothing to such guards, and a window of full height is a glass wall.
pub(crate) fn check(level: &Level) -> Result<(), Error> {
    let def = level.def();
    let refuse = |what: String, feature: &str, fix: &str| {
        let fix = format!("{fix}, or try a route with `sneakpath simulate`");
        Err(Error::refused(format!("{what}, and the analysis cannot model {feature}"), fix))
    };
    if let Some(guard) = def.guards.iter().find(|guard| guard.view.is_none()) {
        let fix = "give it `view = { angle = 90, range = 8 }` instead";
        return refuse(format!("guard {:?} has `senses`", guard.name), "graded senses", fix);
    }
    if let Some(floor) = def.floors.first() {
        return refuse(format!("there is a floor {:?}", floor.name), "floors above the ground", "remove it");
    }
    if let Some(link) = def.links.first() {
        return refuse(format!("there is a link {:?}", link.name), "links", "remove it");
    }
    if let Some(door) = def.doors.first() {
        let fix = "remove it to leave the way open, make it a [[wall]] to close it";
        return refuse(format!("there is a door {:?}", door.name), "doors", fix);
    }
    // A `base` is only accepted with a `height`.
    if let Some(index) = def.walls.iter().position(|wall| wall.height.is_some()) {
        let fix =
            "remove `height` and `base`, with `blocks = [\"movement\"]` for a wall that guards see over";
        return refuse(format!("wall {} has a `height`", index + 1), "heights", fix);
    }
    if let Some(index) = def.windows.iter().position(|window| window.sill > 0.0 || window.height.is_some()) {
        let what = format!("window {} has a `sill` or a `height`", index + 1);
        return refuse(what, "heights", "remove both to make it glass from the ground up");
    }
    Ok(())
}
