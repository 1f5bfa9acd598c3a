//! Guards' behaviour, through the public API alone.

mod alarms;
mod changes;
mod explaining;
mod investigating;
mod scenes;
mod searching;
