//! Guards' behaviour, through the public API alone.

mod alarms;
mod barks;
mod battles;
mod brawls;
mod changes;
mod conversations;
mod determinism;
mod exchanges;
mod explaining;
mod fighting;
mod investigating;
mod moving;
mod no_level;
mod nodes;
mod own_fights;
mod partners;
mod playbook;
mod rooftop;
mod rooms;
mod scenes;
mod searching;
mod snapshots;
mod soak;
mod stored;
mod storms;
mod tactics;
