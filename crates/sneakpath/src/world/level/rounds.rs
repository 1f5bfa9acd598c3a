//! Works out a guard's rounds: where it really stands at each stop, and its way from one to the next.

use std::f64::consts::FRAC_PI_2;

use super::check::shown;
use super::def::{GuardDef, Patrol};
use super::limits::MAX_BUSYNESS;
use crate::Error;
use crate::error::Place;
use crate::world::geometry::layer::Layer;
use crate::world::geometry::plane::{Rect, Segment, V, bearing};
use crate::world::patrol::{Rehearsal, Timeline};
use crate::world::way::Room;

/// A stop this close to a wall's face is on it, in metres. It takes in the rounding of a typed point.
const ON_FACE: f64 = 0.005;

const ANYWHERE: Rect = Rect { min: V::splat(-1e6), max: V::splat(1e6) };

/// `solid` are the walls that stop the guard, and `opaque` those that it cannot see through.
pub(super) fn timeline(
    place: &Place,
    def: &GuardDef,
    solid: &Layer,
    opaque: &Layer,
    bounds: Rect,
) -> Result<Timeline, Error> {
    let stop_place = |index: usize| place.key("route").item(index).key("at");
    let stand = |(index, at): (usize, V)| {
        let outside = |walls: &Layer, at: V| match walls.holding(at) {
            None => Ok(at),
            Some(wall) => Room::new(walls, ANYWHERE, 0.0).nearest_fit(at, ON_FACE).ok_or(wall),
        };
        let at = outside(solid, at).map_err(|wall| {
            let message =
                format!("guard \"{}\" has a stop inside wall {}, at {}", def.name, wall + 1, shown(at));
            stop_place(index).error(message, "move the stop out of the wall, or onto its face")
        })?;
        // Deep inside a curtain is a fair place to stop, if a blind one.
        Ok(outside(opaque, at).ok().filter(|&moved| solid.holding(moved).is_none()).unwrap_or(at))
    };
    let written = || def.route.iter().map(|stop| V::from(stop.at));
    let stands: Vec<V> = written().enumerate().map(stand).collect::<Result<_, Error>>()?;

    let mut order: Vec<usize> = (0..stands.len()).collect();
    if def.patrol == Patrol::BackAndForth {
        order.extend((1..stands.len() - 1).rev());
    }
    let repeats = def.patrol != Patrol::Once;
    let nexts = order[1..].iter().chain(order[..1].iter().filter(|_| repeats));
    let leg = |(&from, &to): (&usize, &usize)| {
        way_round(solid, bounds, def.radius, stands[from], stands[to]).ok_or_else(|| {
            let (name, from_at, to_at) = (&def.name, shown(stands[from]), shown(stands[to]));
            let message = format!("guard \"{name}\" cannot walk from {from_at} to this stop, {to_at}");
            stop_place(to)
                .error(message, format!("move the stop, or open a way at least {} m wide", 2.0 * def.radius))
        })
    };
    let legs: Vec<Vec<V>> = order.iter().zip(nexts).map(leg).collect::<Result<_, Error>>()?;

    let towards_second = || stands.get(1).map_or(0.0, |&second| bearing(second - stands[0]).to_degrees());
    let rehearsal =
        Rehearsal::new(stands[0], def.facing.unwrap_or_else(towards_second), def.speed, def.turn_speed);
    let timeline = rehearsal.finish(repeats, |guard| {
        for (visit, &index) in order.iter().enumerate() {
            let stop = &def.route[index];
            for &heading in &stop.look {
                guard.turn_to(heading);
                guard.wait(stop.wait);
            }
            if stop.look.is_empty() {
                guard.wait(stop.wait);
            }
            legs.get(visit).into_iter().flatten().for_each(|&point| guard.walk_to(point));
        }
    });
    if timeline.busyness() > MAX_BUSYNESS {
        let message =
            format!("guard \"{}\" changes what it does over {MAX_BUSYNESS} times a second", def.name);
        return Err(place.key("route").error(message, "add a `wait`, or lower `speed` or `turn_speed`"));
    }
    Ok(timeline)
}

/// The points to walk through after `from`.
fn way_round(walls: &Layer, bounds: Rect, radius: f64, from: V, to: V) -> Option<Vec<V>> {
    let clear = |a: V, b: V| walls.near(&Segment::new(a, b), 0.0).is_none();
    if from == to || clear(from, to) {
        return Some(vec![to]);
    }
    // A wall drawn up to the edge of the level is meant to close it, so nobody walks round the outside.
    let limits = if bounds.contains(from) && bounds.contains(to) { bounds } else { ANYWHERE };
    let room = Room::new(walls, limits, radius);
    // A stop may be nearer a wall than the guard's radius. Then it steps clear first.
    let step_out = |stop: V| room.nearest_fit(stop, 4.0 * room.radius()).filter(|&out| clear(stop, out));
    let mut points = room.shortest_way(step_out(from)?, step_out(to)?, 0.0)?.points(&room, FRAC_PI_2);
    points.retain(|point| point.distance(from) > 1e-7 && point.distance(to) > 1e-7);
    points.push(to);
    Some(points)
}
