//! Rules on levels small enough to work out by hand. The player runs at 3 m/s.

mod claims;
mod conditions;
mod file;
mod phases;
mod scenes;
