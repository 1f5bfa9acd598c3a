//! Remembers how much further than the straight line sounds have had to go. A search asks about nearly the same
//! two places over and over, and each spread through the areas costs as much as dozens of hops.

use crate::runtime::state::distance;

const SLOTS: usize = 1 << 16;
/// A short search is over before the table would pay for itself.
const PATIENCE: u32 = 64;

#[derive(Clone, Copy, Default)]
struct Echo {
    key: u64,
    /// Infinite if it did not arrive within `reach`.
    detour: f32,
    reach: f32,
}

#[derive(Default)]
pub(super) struct Echoes {
    slots: Vec<Echo>,
    asked: u32,
}

/// A sound's source and a listener, with the doors that are open.
#[derive(Clone, Copy)]
pub(super) struct Trip {
    key: u64,
    straight: f64,
}

impl Trip {
    /// Ends that share cubes of `grain` metres count as the same.
    pub(super) fn new(from: [f64; 3], to: [f64; 3], open: impl Iterator<Item = usize>, grain: f64) -> Self {
        let cubes = from.into_iter().chain(to).map(|value| (value / grain).floor() as i64 as u64);
        let doors = open.map(|door| door as u64);
        let mix = |key: u64, part: u64| (key ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
        Self { key: cubes.chain(doors).fold(grain.to_bits(), mix) | 1, straight: distance(from, to) }
    }

    fn slot(&self) -> usize {
        (self.key >> 1) as usize % SLOTS
    }
}

impl Echoes {
    /// The metres of a trip, which may be given as infinite if they are over `reach`.
    pub(super) fn recall(&self, trip: Trip, reach: f64) -> Option<f64> {
        let echo = self.slots.get(trip.slot()).filter(|echo| echo.key == trip.key)?;
        (echo.detour.is_finite() || echo.reach >= reach as f32)
            .then(|| trip.straight + f64::from(echo.detour))
    }

    pub(super) fn keep(&mut self, trip: Trip, reach: f64, metres: f64) {
        self.asked = self.asked.saturating_add(1);
        if self.asked > PATIENCE {
            self.slots.resize(SLOTS, Echo::default());
            self.slots[trip.slot()] =
                Echo { key: trip.key, detour: (metres - trip.straight) as f32, reach: reach as f32 };
        }
    }
}
