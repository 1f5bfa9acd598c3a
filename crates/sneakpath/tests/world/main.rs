//! The `World` through its public API, against values worked out on paper.

mod adapters;
mod awareness;
mod bad_input;
mod busy;
mod determinism;
mod explain;
mod fairness;
mod hearing;
mod own_profiles;
mod profiles;
mod rays;
mod reported;
mod scenes;
mod sharing;
mod sight;
mod snapshots;
mod soak;
mod views;
mod visibility;
