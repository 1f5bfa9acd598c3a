//! Guards' behaviour, through the public API alone.

mod alarms;
mod changes;
mod investigating;
mod scenes;
mod searching;
