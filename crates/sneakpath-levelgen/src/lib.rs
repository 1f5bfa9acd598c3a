//! Seeded levels for the tests and the benchmark. Every one passes [`sneakpath::Level::new`].
//!
//! The generator never asks whether a level can be crossed, so some cannot. It uses no function whose
//! result differs between platforms, so a seed names the same level everywhere.

mod dice;
mod fitted;
mod furnished;
mod rooms;
mod senses;
mod walked;
mod watch;
mod wild;

pub use fitted::fitted;
pub use furnished::furnished;
pub use rooms::{pillared, scaled, usual};
pub use senses::with_senses;
pub use walked::{Walked, walked};
pub use wild::wild;
