//! Checks a level's values and shapes, before anything is built from them.

mod aims;
mod areas;
mod fittings;
mod objects;
mod rules;

use std::sync::Arc;

use self::fittings::FloorNames;
use super::def::*;
use super::limits::{self, *};
use crate::Error;
use crate::error::Place;
use crate::world::geometry::plane::{Segment, V};
use crate::world::geometry::polygon::{Flaw, Polygon};

pub(super) fn values(def: &LevelDef) -> Result<(), Error> {
    let bounds = Place::of("bounds");
    rect(&bounds, def.bounds)?;
    let [x0, y0, x1, y1] = def.bounds;
    if (x1 - x0).max(y1 - y0) > MAX_SIDE {
        let message =
            format!("the level is {} by {} m, and the limit is {MAX_SIDE} m a side", x1 - x0, y1 - y0);
        return Err(bounds.error(message, "check that the numbers are metres, or split the level"));
    }
    if def.name.chars().count() > MAX_NAME {
        return Err(
            Place::of("name").error("the name is too long", format!("use at most {MAX_NAME} characters"))
        );
    }
    let player = Place::of("player");
    coordinates(&player.key("start"), &def.player.start)?;
    number(&player.key("speed"), def.player.speed, SPEED, "metres a second")?;
    number(&player.key("radius"), def.player.radius, BODY_RADIUS, "metres")?;
    number(&Place::of("analysis").key("horizon"), def.horizon, 0.001..=MAX_HORIZON, "seconds")?;

    let floors = FloorNames::new(def)?;
    fittings::values(def, &floors)?;
    aims::values(def, &floors)?;
    areas::values(def, &floors)?;
    objects::values(def, &floors)?;
    count(&Place::of("guard"), def.guards.len(), MAX_GUARDS, "guards")?;
    limits::names("zone", def.zones.iter().map(|zone| zone.name.as_str()))?;
    limits::names("guard", def.guards.iter().map(|guard| guard.name.as_str()))?;
    def.guards
        .iter()
        .enumerate()
        .try_for_each(|(i, def)| guard(&Place::of("guard").item(i), def, &floors))?;
    rules::values(def)
}

fn guard(place: &Place, def: &GuardDef, floors: &FloorNames) -> Result<(), Error> {
    number(&place.key("speed"), def.speed, SPEED, "metres a second")?;
    number(&place.key("turn_speed"), def.turn_speed, TURN_SPEED, "degrees a second")?;
    number(&place.key("radius"), def.radius, BODY_RADIUS, "metres")?;
    number(&place.key("facing"), def.facing.unwrap_or(0.0), HEADING, "degrees")?;
    match (def.view, &def.senses) {
        (Some(view), None) => {
            number(&place.key("view").key("angle"), view.angle, 0.0..=360.0, "degrees")?;
            number(&place.key("view").key("range"), view.range, DISTANCE, "metres")?;
        }
        (None, Some(_)) => {}
        (Some(_), Some(_)) => {
            let message = format!("guard \"{}\" has both a `view` and `senses`", def.name);
            return Err(place.key("senses").error(message, "keep one of them"));
        }
        (None, None) => {
            let fix = "add `view = { angle = 90, range = 8 }` or `senses = \"guard\"`";
            return Err(place.error(format!("guard \"{}\" has no `view` or `senses`", def.name), fix));
        }
    }
    number(&place.key("eye_height"), def.eye_height.unwrap_or(1.0), THICKNESS, "metres")?;
    number(&place.key("phase"), def.phase, DURATION, "seconds")?;
    def.start.iter().try_for_each(|start| floors.check_spot(&place.key("start"), start))?;
    let route = place.key("route");
    if def.route.is_empty() {
        return Err(route.error(format!("guard \"{}\" has no stops", def.name), "add one: `{ at = [x, y] }`"));
    }
    count(&route, def.route.len(), MAX_STOPS, "stops")?;
    def.route.iter().enumerate().try_for_each(|(index, stop)| {
        let (place, look) = (route.item(index), route.item(index).key("look"));
        coordinates(&place.key("at"), &stop.at)?;
        floors.check(&place, &stop.floor)?;
        number(&place.key("wait"), stop.wait, DURATION, "seconds")?;
        count(&look, stop.look.len(), MAX_STOPS, "headings")?;
        stop.look.iter().try_for_each(|&heading| number(&look, heading, HEADING, "degrees"))
    })
}

fn rect(place: &Place, rect @ [x0, y0, x1, y1]: [f64; 4]) -> Result<(), Error> {
    coordinates(place, &rect)?;
    if x1 - x0 < 1e-6 || y1 - y0 < 1e-6 {
        let message =
            format!("this rectangle is {} m wide and {} m deep", rounded(x1 - x0), rounded(y1 - y0));
        return Err(
            place.error(message, "write it as [x min, y min, x max, y max], with each max above its min")
        );
    }
    Ok(())
}

fn rounded(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}

/// A point as a message shows it.
pub(super) fn shown(point: V) -> String {
    format!("[{}, {}]", rounded(point.x), rounded(point.y))
}

/// The outline of whatever is at `owner`.
pub(super) fn outline(owner: &Place, shape: &Shape) -> Result<Arc<Polygon>, Error> {
    let place = match shape {
        Shape::Rect(values) => {
            rect(&owner.key("rect"), *values)?;
            owner.key("rect")
        }
        Shape::Polygon(corners) => {
            let place = owner.key("polygon");
            count(&place, corners.len(), MAX_CORNERS, "corners")?;
            coordinates(&place, corners.as_flattened())?;
            place
        }
    };
    let side = |side: Segment| format!("the side from {} to {}", shown(side.a), shown(side.b));
    Polygon::new(shape.corners().into_iter().map(V::from).collect()).map(Arc::new).map_err(
        |flaw| match flaw {
            Flaw::NoArea => {
                place.error("this polygon has no area", "give three or more corners that are not on one line")
            }
            Flaw::Crosses(a, b) => place.error(
                format!("this polygon crosses itself: {} meets {}", side(a), side(b)),
                "list the corners in order round the outline, or split it in two",
            ),
        },
    )
}
