//! The level and everything in it that does not perceive: geometry, ways round walls, patrols.

pub(crate) mod areas;
pub(crate) mod geometry;
pub(crate) mod level;
pub(crate) mod obstruction;
pub(crate) mod patrol;
pub(crate) mod way;
