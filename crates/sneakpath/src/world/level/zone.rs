//! A checked zone, and whether a route enters it.

use std::sync::Arc;

use crate::Route;
use crate::world::geometry::plane::{Segment, V};
use crate::world::geometry::polygon::Polygon;

/// A named place in a [`Level`](super::Level).
#[derive(Clone, Debug)]
pub struct Zone {
    pub(super) name: String,
    pub(super) outline: Arc<Polygon>,
    /// `None` for every floor.
    pub(super) floor: Option<String>,
    /// That floor and those a step from it, any of which a route may name there.
    pub(super) joined: Vec<String>,
    /// Whether it takes in the floor of a route that names none.
    pub(super) holds_start_floor: bool,
}

impl Zone {
    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether a point is inside it or on its edge, seen from above.
    pub fn contains(&self, point: [f64; 2]) -> bool {
        self.outline.touches(&Segment::new(point.into(), point.into()))
    }

    /// Whether the player's centre is ever in it on `route`.
    pub fn is_entered_by(&self, route: &Route) -> bool {
        let place = |point: &[f64; 3]| V::new(point[0], point[1]);
        let on_floor = |leg: usize| match (&self.floor, route.floors.get(leg)) {
            (Some(_), Some(named)) => self.joined.contains(named),
            _ => self.holds_start_floor,
        };
        route.legs().enumerate().any(|(leg, [from, to])| {
            on_floor(leg) && self.outline.touches(&Segment::new(place(&from), place(&to)))
        })
    }

    /// Its shape.
    #[doc(hidden)]
    pub fn outline(&self) -> &Arc<Polygon> {
        &self.outline
    }
}
