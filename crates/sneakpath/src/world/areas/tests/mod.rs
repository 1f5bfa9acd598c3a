//! Tests of sound and of the graph, here because [`Spread`] is private.

mod found;
mod given;
mod oracle;

use super::spread::{Arrival, Spread};
use crate::Areas;

/// 10, 6 and 1 dB as factors on distance.
const TEN_DB: f64 = 3.162_278;
const SIX_DB: f64 = 1.995_262;
const ONE_DB: f64 = 1.122_018;

fn hear(areas: &Areas, source: [f64; 3], listener: [f64; 3], most: f64, open: &[bool]) -> Option<Arrival> {
    let mut spread = Spread::default();
    spread.run(areas, source, most, open);
    spread.arrival(areas, listener)
}

#[track_caller]
fn assert_arrives(arrival: Option<Arrival>, distance: f64, from: [f64; 3]) {
    let arrival = arrival.expect("it is in range");
    let is_near = |a: f64, b: f64| (a - b).abs() < 1e-3;
    assert!(
        is_near(arrival.distance, distance) && (0..3).all(|i| is_near(arrival.from[i], from[i])),
        "{arrival:?}, expected {distance} from {from:?}"
    );
}
