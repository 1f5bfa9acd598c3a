//! Works out a guard's rounds: where it really stands at each stop, and its way from one to the next.

mod orders;
mod ways;

use self::orders::{Order, orders};
pub(super) use self::ways::Ways;
use super::Built;
use super::check::shown;
use super::def::{GuardDef, Patrol, Spot};
use super::limits::MAX_BUSYNESS;
use super::places::deck_under;
use crate::Error;
use crate::error::Place;
use crate::world::geometry::layer::Layer;
use crate::world::geometry::plane::{Rect, Segment, V, bearing};
use crate::world::patrol::{Rehearsal, Timeline};
use crate::world::way::Room;

/// A stop this close to a wall's face is on it, in metres. It takes in the rounding of a typed point.
const ON_FACE: f64 = 0.005;

const ANYWHERE: Rect = Rect { min: V::splat(-1e6), max: V::splat(1e6) };

/// Where a guard really stands.
#[derive(Clone, Copy)]
pub(super) struct Stand {
    at: V,
    deck: usize,
    elevation: f64,
}

impl Built {
    /// Where a guard stands for `spot`. `subject` begins the message, as in `guard "a" has a stop`.
    pub(super) fn stand(&self, place: &Place, subject: &str, spot: &Spot) -> Result<Stand, Error> {
        let written = V::from(spot.at);
        let deck = deck_under(&self.floors, place, &format!("{subject} that"), written, &spot.floor)?;
        let (barriers, opaque) = (&self.walls.decks[deck].guards, &self.walls.occluders.all);
        let outside = |walls: &Layer, at: V| match walls.holding(at) {
            None => Ok(at),
            Some(wall) => Room::new(walls, ANYWHERE, 0.0).nearest_fit(at, ON_FACE).ok_or(wall),
        };
        let inside = |id: usize, fix: &str| {
            place.error(format!("{subject} {}, at {}", self.inside(id), shown(written)), fix)
        };
        let at = outside(&barriers.solid, written)
            .map_err(|id| inside(id, "move it out of there, or onto the face"))?;
        // Deep inside a curtain is a fair place to stop, if a blind one.
        let at =
            outside(opaque, at).ok().filter(|&moved| barriers.solid.holding(moved).is_none()).unwrap_or(at);
        let point = Segment::new(at, at);
        if let Some(door) = barriers.doors.find_along(&point, 0.0, |door| door.outline.touches(&point)) {
            return Err(inside(door.id, "move it to one side of the door, or set `open = true` on the door"));
        }
        let elevation = self.floors.top(deck, at).unwrap_or(self.floors.named(&spot.floor).elevation);
        Ok(Stand { at, deck, elevation })
    }
}

pub(super) fn timeline(place: &Place, def: &GuardDef, ways: &mut Ways) -> Result<Timeline, Error> {
    let (level, name) = (ways.level, &def.name);
    let stop_place = |index: usize| place.key("route").item(index).key("at");
    let subject = format!("guard \"{name}\" has a stop");
    let spots = def.route.iter().map(|stop| Spot { at: stop.at, floor: stop.floor.clone() });
    let stands = spots.enumerate().map(|(index, spot)| level.stand(&stop_place(index), &subject, &spot));
    let stands: Vec<Stand> = stands.collect::<Result<_, Error>>()?;
    let start = |spot| level.stand(&place.key("start"), &format!("guard \"{name}\" has a start"), spot);
    let start = def.start.as_ref().map(start).transpose()?;

    let mut leg = |from: Stand, to: usize| {
        let way = ways.between(def, from, stands[to]).ok_or_else(|| {
            let (from_at, to_at) = (shown(from.at), shown(stands[to].at));
            let message = format!("guard \"{name}\" cannot walk from {from_at} to this stop, {to_at}");
            let fix = if from.deck == stands[to].deck {
                format!("move the stop, or open a way at least {} m wide", 2.0 * def.radius)
            } else {
                "join the two floors with a [[link]] that guards can reach, and may use in this direction"
                    .to_owned()
            };
            stop_place(to).error(message, fix)
        })?;
        Ok(orders(level, def, way))
    };
    let approach = start.map(|start| leg(start, 0)).transpose()?.unwrap_or_default();
    let mut order: Vec<usize> = (0..stands.len()).collect();
    if def.patrol == Patrol::BackAndForth {
        order.extend((1..stands.len() - 1).rev());
    }
    let repeats = def.patrol != Patrol::Once;
    let nexts = order[1..].iter().chain(order[..1].iter().filter(|_| repeats));
    let legs = order.iter().zip(nexts).map(|(&from, &to)| leg(stands[from], to));
    let legs: Vec<Vec<Order>> = legs.collect::<Result<_, Error>>()?;

    let first = start.unwrap_or(stands[0]);
    let next = stands.get(usize::from(first.at == stands[0].at));
    let facing =
        def.facing.unwrap_or_else(|| next.map_or(0.0, |next| bearing(next.at - first.at).to_degrees()));
    let mut rehearsal = Rehearsal::new(first.at, first.elevation, facing, def.speed, def.turn_speed);
    approach.iter().for_each(|order| order.act(&mut rehearsal));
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
            legs.get(visit).into_iter().flatten().for_each(|order| order.act(guard));
        }
    });
    if timeline.busyness() > MAX_BUSYNESS {
        let message = format!("guard \"{name}\" changes what it does over {MAX_BUSYNESS} times a second");
        return Err(place.key("route").error(message, "add a `wait`, or lower `speed` or `turn_speed`"));
    }
    Ok(timeline.skipping(def.phase + level.def.player.start_time))
}
