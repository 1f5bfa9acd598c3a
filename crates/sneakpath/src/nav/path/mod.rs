//! Paths from one point to another.

mod corridor;
pub(super) mod legs;
mod round_corners;
mod shortest;
#[cfg(test)]
mod tests;

use self::corridor::Corridor;
use self::legs::Cuts;
use self::round_corners::Hunches;
use super::search::Search;

/// A corner of a [`Path`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Waypoint {
    /// Where the feet are. On a level there is a waypoint at each step up or down, with the new height.
    pub at: [f64; 3],
    /// The link that leads here from the waypoint before, by its index in the level.
    pub link: Option<usize>,
    /// The door to pass on the way here from the waypoint before, by index, whether it is open or shut.
    /// On a level, the first leg that names a door begins where the body touches it, so open it there.
    pub door: Option<usize>,
}

/// A way from one point to another, in straight legs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path {
    pub(super) points: Vec<Waypoint>,
    pub(super) length: f64,
    pub(super) cost: f64,
}

impl Path {
    /// Its corners, from the start to the goal.
    pub fn points(&self) -> &[Waypoint] {
        &self.points
    }

    /// Its length in metres. Steps up and down add nothing, and a link counts as its straight line.
    pub fn length(&self) -> f64 {
        self.length
    }

    /// The metres that the body could walk in the time that it takes, with its doors and links.
    pub fn cost(&self) -> f64 {
        self.cost
    }
}

/// Finds paths, in memory that it keeps from one query to the next. Use one for each thread.
#[derive(Clone, Debug, Default)]
pub struct Pathfinder {
    pub(super) search: Search,
    /// The places of the last way found, from the start.
    pub(super) places: Vec<u32>,
    pub(super) path: Path,
    corridor: Corridor,
    hunches: Hunches,
    pub(super) cuts: Cuts,
    pub(super) styling: super::style::Styling,
    pub(super) sneaking: super::sneak::Memory,
}
