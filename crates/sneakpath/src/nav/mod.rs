//! How characters move and choose where to look.
//!
//! Everything here works on a [`NavMap`]: the places where one kind of body can stand, the steps between
//! them, and the state of the doors.

mod field;
pub(crate) mod map;
mod path;
mod search;
pub(crate) mod sneak;
mod style;
pub(crate) mod terrain;
mod tiles;
pub(crate) mod whereabouts;

pub use crate::runtime::watch::Watch;
pub use map::NavMap;
pub use map::def::{DoorState, GraphDef, NavOptions, StepDef, Walker};
pub use path::{Path, Pathfinder, Waypoint};
pub use sneak::{Move, UnseenOptions, UnseenRoute};
pub use style::{Measures, Style};
pub use terrain::Terrain;
pub use terrain::def::{Decision, NeedDef, Object, ObjectId, Signal};
pub use terrain::seeker::Seeker;
pub use tiles::{TileFinder, TilePath, TileScenario, Tiles};
pub use whereabouts::{Quarry, Whereabouts};
