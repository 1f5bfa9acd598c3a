//! From a point that a game gives to a spot where the body fits, and a place that it can walk to from there.

use glam::DVec3;

use super::NavMap;
use super::ground::Ground;
use crate::Error;
use crate::runtime::checks::point;
use crate::world::geometry::plane::{Rect, Segment, V};

/// How far from a point a place may be, in cells, besides the body's width.
const REACH: f64 = 4.0;
/// No two points of a game's own graph are further apart, in metres.
const ANYWHERE: f64 = 4e6;
const MOST_PUSHES: usize = 16;
/// A point this far past the side of a door is outside it, in metres.
const HAIR: f64 = 1e-6;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Footing {
    /// The point itself, or a spot near it if the body would overlap a wall or a locked door there.
    pub at: V,
    pub deck: u32,
    pub place: u32,
}

impl NavMap {
    /// The nearest place that a body at `at` can walk straight to. `None` if `at` is in a wall or off the map,
    /// or has no room for the body.
    ///
    /// A body that overlaps a wall or a locked door steps clear of it first. On a game's own graph it is
    /// simply the nearest place.
    pub fn place_at(&self, at: [f64; 3]) -> Option<usize> {
        point(at).ok()?;
        self.find_footing(at).map(|footing| footing.place as usize)
    }

    /// As `place_at`, with an error that calls the point `what`, such as "the start".
    pub(crate) fn locate(&self, what: &str, at: [f64; 3]) -> Result<u32, Error> {
        self.footing(what, at).map(|footing| footing.place)
    }

    pub(crate) fn footing(&self, what: &str, at: [f64; 3]) -> Result<Footing, Error> {
        point(at)?;
        self.find_footing(at).ok_or_else(|| {
            let (flat, what) = (V::from_slice(&at), format!("{what}, [{}, {}],", at[0], at[1]));
            match &self.graph.ground {
                Some(ground) if is_floor(ground, ground.deck_at(at) as u32, flat) => Error::new(
                    format!("{what} has no room for a body of radius {} m", ground.options.radius),
                    "move it to where the walls and locked doors are further apart than the body is wide",
                ),
                _ => Error::new(
                    format!("{what} is in a wall or off the map"),
                    "move it to free floor with room for the body",
                ),
            }
        })
    }

    pub(crate) fn find_footing(&self, at: [f64; 3]) -> Option<Footing> {
        let (graph, flat) = (&*self.graph, V::from_slice(&at));
        let Some(ground) = &graph.ground else {
            let apart = |place: u32| DVec3::from(at).distance(graph.places[place as usize].into());
            let place = self.nearest(flat, ANYWHERE, apart, |_| true)?;
            return Some(Footing { at: flat, deck: 0, place });
        };
        let deck = ground.deck_at(at) as u32;
        let room = ground.room(deck as usize);
        if !is_floor(ground, deck, flat) {
            return None;
        }
        let nearest = |from: V, passes: &dyn Fn(&Segment) -> bool| {
            let suits = |place: u32| {
                graph.decks[place as usize] == deck && passes(&Segment::new(from, graph.flat(place)))
            };
            self.nearest(
                from,
                REACH * graph.cell + 2.0 * room.radius(),
                |place| graph.flat(place).distance(from),
                suits,
            )
        };
        let squeezes =
            |path: &Segment, gap: f64| self.fits(deck, path.b) && self.threads(ground, deck, path, gap);
        if let Some(at) = self.stepped_clear(ground, deck, flat)
            && let Some(place) = nearest(at, &|path| self.straight(deck, path).is_some())
                .or_else(|| nearest(at, &|path| squeezes(path, 0.8 * room.radius())))
        {
            return Some(Footing { at, deck, place });
        }
        nearest(flat, &|path| squeezes(path, 0.0)).map(|place| Footing { at: graph.flat(place), deck, place })
    }

    /// The nearest place that `suits`. `apart` is no less than the distance from `at` seen from above.
    fn nearest(
        &self,
        at: V,
        limit: f64,
        apart: impl Fn(u32) -> f64,
        suits: impl Fn(u32) -> bool,
    ) -> Option<u32> {
        let mut reach = (0.75 * self.graph.cell).max(1e-3);
        loop {
            let mut best = (reach, None);
            self.graph.pins.each(Rect::around([at]).grown(reach), |pin| {
                let apart = apart(pin.1);
                if apart < best.0 && suits(pin.1) {
                    best = (apart, Some(pin.1));
                }
            });
            if best.1.is_some() || reach >= limit {
                return best.1;
            }
            reach = limit.min(2.0 * reach);
        }
    }

    /// Whether a body whose centre is outside the walls is clear of them, and of the locked doors.
    fn fits(&self, deck: u32, at: V) -> bool {
        self.straight(deck, &Segment::new(at, at)).is_some()
    }

    /// Whether `path` stays `gap` from the walls, and enters no locked door that it does not begin in.
    fn threads(&self, ground: &Ground, deck: u32, path: &Segment, gap: f64) -> bool {
        let mut is_free = ground.room(deck as usize).walls().near(path, gap).is_none();
        ground.doors_near(deck as usize, path, 0.0, |index, door| {
            is_free &= self.toll(index, 1.0).is_finite()
                || door.outline.is_within(path.a, 1e-9)
                || !door.outline.touches(path);
        });
        is_free
    }

    fn is_in_locked_door(&self, ground: &Ground, deck: u32, at: V) -> bool {
        let mut is_in = false;
        ground.doors_near(deck as usize, &Segment::new(at, at), HAIR, |index, door| {
            is_in |= self.toll(index, 1.0).is_infinite() && door.outline.is_within(at, 1e-9);
        });
        is_in
    }

    /// A spot near `at` where the body fits, with nothing between. From inside a locked door it is beyond the
    /// nearest side that has room, which a side against a jamb or another leaf has not.
    fn stepped_clear(&self, ground: &Ground, deck: u32, at: V) -> Option<V> {
        let by_way_of = |exit: V| {
            let clear = self.pushed_clear(ground, deck, exit)?;
            (clear == at || self.threads(ground, deck, &Segment::new(at, clear), 0.0)).then_some(clear)
        };
        if !self.is_in_locked_door(ground, deck, at) {
            return by_way_of(at);
        }
        let mut best = (f64::INFINITY, None);
        ground.doors_near(deck as usize, &Segment::new(at, at), HAIR, |_, door| {
            for side in door.outline.sides() {
                let (edge, across) = (side.nearest(at), side.along().perp().normalize_or_zero() * HAIR);
                for exit in [edge + across, edge - across] {
                    if edge.distance(at) < best.0
                        && is_floor(ground, deck, exit)
                        && !self.is_in_locked_door(ground, deck, exit)
                        && let Some(clear) = by_way_of(exit)
                    {
                        best = (edge.distance(at), Some(clear));
                    }
                }
            }
        });
        best.1
    }

    /// Where a body whose centre is outside the walls and locked doors ends up if those that it overlaps push it away.
    fn pushed_clear(&self, ground: &Ground, deck: u32, mut at: V) -> Option<V> {
        let room = ground.room(deck as usize);
        for _ in 0..MOST_PUSHES {
            if self.fits(deck, at) {
                return Some(at);
            }
            let (spot, mut nearest) = (Segment::new(at, at), V::INFINITY);
            let mut meet = |side: &Segment| {
                if side.distance_squared(at) < nearest.distance_squared(at) {
                    nearest = side.nearest(at);
                }
            };
            room.walls().faces.each_along(&spot, room.radius(), |face| meet(&face.line));
            ground.doors_near(deck as usize, &spot, room.radius(), |index, door| {
                door.outline
                    .sides()
                    .filter(|_| self.toll(index, 1.0).is_infinite())
                    .for_each(|side| meet(&side));
            });
            if nearest.distance(at) < room.radius() {
                at = nearest + (at - nearest).try_normalize()? * room.radius();
            }
            at = at.max(room.limits().min).min(room.limits().max);
        }
        None
    }
}

/// Whether a point is in bounds and outside the walls, whether or not the body fits there.
fn is_floor(ground: &Ground, deck: u32, at: V) -> bool {
    Rect::from_array(ground.level.def().bounds).contains(at)
        && ground.room(deck as usize).walls().holding(at).is_none()
}
