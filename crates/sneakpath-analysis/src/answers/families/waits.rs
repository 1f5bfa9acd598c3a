//! Where a route stands still.

use serde::Serialize;
use sneakpath::bulk::V;
use sneakpath::{DeedKind, Level, Route};

use crate::answers::ground::{floor_name, rounded, trips, zones_at};

/// A shorter stop is only a break of step, in seconds.
const LEAST: f64 = 0.5;

/// A stop on a route.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Wait {
    /// Where.
    pub at: [f64; 2],
    /// On which floor, if the level has floors.
    pub floor: Option<String>,
    /// The smallest zone that holds it.
    pub zone: Option<String>,
    /// When it begins, in seconds.
    pub time: f64,
    /// How long it lasts.
    pub seconds: f64,
}

/// A stop that only opens a door is no wait.
pub(super) fn of(level: &Level, route: &Route) -> Vec<Wait> {
    let mut waits = Vec::new();
    for trip in trips(level, route) {
        for stay in trip.points.chunk_by(|a, b| V::from_slice(a).distance(V::from_slice(b)) < 1e-6) {
            let ([x, y, time], until) = (stay[0], stay[stay.len() - 1][2]);
            let opened = route
                .deeds
                .iter()
                .filter(|deed| deed.kind == DeedKind::Door && time < deed.time && deed.time <= until + 1e-6);
            if until - time >= LEAST + opened.map(|deed| level.def().doors[deed.index].time).sum::<f64>() {
                waits.push(Wait {
                    at: [x, y].map(rounded),
                    floor: floor_name(level, trip.deck),
                    zone: zones_at(level, trip.deck, V::new(x, y)).into_iter().next(),
                    time: rounded(time),
                    seconds: rounded(until - time),
                });
            }
        }
    }
    waits
}
