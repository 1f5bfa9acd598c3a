//! Random numbers as a designer would type them.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

pub(crate) struct Dice(Pcg64);

/// To the nearest centimetre, or hundredth of any other unit.
pub(crate) fn typed(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg64::seed_from_u64(seed))
    }

    /// A number with two decimals.
    pub(crate) fn between(&mut self, low: f64, high: f64) -> f64 {
        typed(low + (high - low) * self.0.random::<f64>())
    }

    /// Both ends are included.
    pub(crate) fn count(&mut self, least: usize, most: usize) -> usize {
        self.0.random_range(least as u32..=most as u32) as usize
    }

    pub(crate) fn chance(&mut self, share: f64) -> bool {
        self.0.random::<f64>() < share
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.count(0, choices.len() - 1)]
    }

    /// A point in `[x min, y min, x max, y max]`, at least `margin` from its sides.
    pub(crate) fn point(&mut self, [x0, y0, x1, y1]: [f64; 4], margin: f64) -> [f64; 2] {
        [self.between(x0 + margin, x1 - margin), self.between(y0 + margin, y1 - margin)]
    }

    /// Whole degrees.
    pub(crate) fn heading(&mut self) -> f64 {
        self.count(0, 359) as f64
    }
}
