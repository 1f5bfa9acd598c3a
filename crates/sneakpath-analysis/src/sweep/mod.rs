//! The sweeps: sets of cells spread through time, 64 cells to an instruction and more with vectors.
//!
//! The cautious side errs against the player at every turn, so what it reaches is really reachable.
//! The generous side errs for the player, so what it cannot reach is really out of reach.

pub(crate) mod alive;
pub(crate) mod cautious;
pub(crate) mod exposure;
pub(crate) mod gait;
pub(crate) mod generous;
mod kernels;
#[cfg(test)]
mod oracle;
mod painter;
pub(crate) mod stamps;
pub(crate) mod terrain;
