//! Guards' behaviour, through the public API alone.

mod alarms;
mod battles;
mod brawls;
mod changes;
mod explaining;
mod fighting;
mod investigating;
mod rooftop;
mod rooms;
mod scenes;
mod searching;
