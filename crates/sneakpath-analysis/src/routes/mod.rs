//! From the sweeps' states to routes that a person would walk, each checked in continuous space.

pub(crate) mod guided;
mod haunts;
pub(crate) mod judge;
mod memo;
pub(crate) mod retime;
pub(crate) mod rrt;
pub(crate) mod straighten;
pub(crate) mod walker;

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

/// The random numbers of one draw. Each has its own, so the order of work does not matter.
pub(crate) fn dice(seed: u64, draw: usize) -> Pcg64Mcg {
    Pcg64Mcg::seed_from_u64(seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ draw as u64)
}
