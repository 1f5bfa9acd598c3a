//! The runtime against cases worked out on paper, and against plain, slow oracles on seeded levels.
//!
//! `SNEAKPATH_SEEDS=50 cargo test -p sneakpath` runs the property tests on 50 times as many levels.

mod caught;
mod coverage;
mod doors;
mod floors;
mod heights;
mod mistakes;
mod oracle;
mod patrols;
mod replay;
mod scenes;
mod sight;
mod starts;
mod ways;
mod writing;
