//! Levels, patrols and senses for stealth games. The crate has no threads, clock, global state or engine.
//!
//! A [`Level`] holds walls and patrols, [`Profiles`] say what guards can sense, and a [`World`] runs those
//! senses in a game.
//!
//! Units are metres, seconds and degrees. x is east and y is north; heading 0 is east and grows
//! counter-clockwise.
//!
//! ```
//! use sneakpath::{Level, Route};
//!
//! let level = Level::from_toml(
//!     r#"
//!     version = 1
//!     bounds = [0, 0, 20, 10]
//!     player = { start = [1, 1] }
//!     goal = { at = [19, 1] }
//!
//!     [[guard]]
//!     name = "sentry"
//!     view = { angle = 90, range = 5 }
//!     route = [{ at = [10, 9] }, { at = [4, 9] }]
//!     "#,
//! )?;
//! let sentry = level.guard("sentry").expect("it is in the level");
//! assert_eq!(sentry.pose(2.0).at[0], 7.0);
//! assert!(sentry.sight([4.0, 9.0], 2.0).is_caught());
//!
//! // The south wall is out of the sentry's range.
//! assert_eq!(level.replay(&Route::new(vec![[1.0, 1.0, 0.0], [19.0, 1.0, 6.0]])), Ok(()));
//! # Ok::<(), sneakpath::Error>(())
//! ```

mod error;
mod guard;
pub mod guards;
pub mod nav;
mod profile;
mod replay;
mod route;
mod runtime;
mod scenario;
mod senses;
mod text;
mod walk;
mod world;

pub use error::Error;
pub use guard::Guard;
pub use profile::Profiles;
pub use profile::def::{
    Alertness, Awareness, Difficulty, Flashlight, Form, ProfileDef, ProfilesDef, Rise, SightShape, SoundKind,
    StanceDef,
};
pub use replay::Fault;
pub use route::{Deed, DeedKind, Route};
pub use runtime::{
    DebugKind, DebugLine, Event, EventKind, Explanation, Fairness, Host, Mercy, Observer, ObserverId,
    Posture, Ray, RayId, Reason, Sense, SenseLink, Settings, Sound, Subject, Target, TargetId, TargetKind,
    World,
};
pub use senses::sight::Visibility;
pub use senses::view::Sighting;
pub use walk::{DoorUse, Walk};
pub use world::areas::Areas;
pub use world::areas::def::{AreaDef, AreasDef, ChokeDef};
pub use world::areas::marks::{ChokeEdit, NodeEdit, NodeKind, PaintedArea};
pub use world::level::def::{
    Blocks, DoorDef, FloorDef, GoalDef, GuardDef, LevelDef, LightDef, LinkDef, LinkKind, NoiseDef, ObjectDef,
    ObjectiveDef, Patrol, PlayerDef, RuleDef, Shape, Spot, StartDef, StartTime, Stop, SurfaceDef, Users,
    View, WallDef, WindowDef, ZoneDef,
};
pub use world::level::outset::Outset;
pub use world::level::{Level, Zone};
pub use world::obstruction::Obstruction;
pub use world::patrol::Pose;

/// The model in the form that the analyser needs to evaluate it over whole grids.
///
/// This is not part of the public API: it changes with any release.
#[doc(hidden)]
pub mod bulk {
    pub use crate::nav::sneak::passages::{Via, passages};
    pub use crate::nav::sneak::{Caution, Move, Outcome, Quest, find};
    pub use crate::runtime::bounds::{Bounds, Ears, Passage, Stretch, Temper};
    pub use crate::runtime::probe::{Footfall, Probe};
    pub use crate::scenario::slide::{deck_under, landing, slide};
    pub use crate::scenario::{
        Action, LONGEST_PLAY, MOST_STEPS, Order, Script, THROWN_RANGE, floor_under, gap,
    };
    pub use crate::senses::coverage::{Coverage, Patch};
    pub use crate::text::decode::{decode as decode_text, read as read_text};
    pub use crate::text::value::{Table, Value, read_document};
    pub use crate::text::{nearest_name, suggestion};
    pub use crate::world::geometry::fan::Slice;
    pub use crate::world::geometry::layer::{Layer, Prism};
    pub use crate::world::geometry::plane::{Rect, Segment, Span, V, direction};
    pub use crate::world::geometry::plot::Plot;
    pub use crate::world::geometry::polygon::Polygon;
    pub use crate::world::level::draft::{Clearance, is_outline, read_unchecked};
    pub use crate::world::level::limits::MAX_HORIZON;
    pub use crate::world::level::mission::{MAX_OBJECTIVES, Mission, Outline, Region};
    pub use crate::world::level::read::is_meant_as_level;
    pub use crate::world::level::scenery::Scenery;
    pub use crate::world::patrol::{Motion, Timeline};
    pub use crate::world::way::{Room, Way};
}
