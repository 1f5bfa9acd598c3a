//! Guards' behaviour, through the public API alone.

mod alarms;
mod battles;
mod brawls;
mod changes;
mod explaining;
mod fighting;
mod investigating;
mod moving;
mod rooftop;
mod rooms;
mod scenes;
mod searching;
mod snapshots;
mod soak;
mod storms;
