//! Guards, senses and navigation for stealth games in Bevy.
//!
//! Add a [`SneakpathPlugin`], give entities a [`SneakObserver`] or a [`SneakTarget`], and read
//! [`SenseMessage`]s. A [`SneakpathSetup`] adds a level, profiles and guards who act. The [`Sneakpath`]
//! resource answers questions.
//!
//! Places, sizes and speeds are in Bevy's units and [`Axes`]. Ranges and heights are in metres, times in
//! seconds and angles in degrees, as in the files of [`sneakpath`].
//!
//! ```
//! use bevy::prelude::*;
//! use bevy_sneakpath::*;
//!
//! fn spawn(mut commands: Commands) {
//!     commands.spawn((SneakObserver::new("guard"), Transform::default()));
//!     commands.spawn((SneakTarget::player(), Transform::from_xyz(0.0, 0.0, -5.0)));
//! }
//!
//! fn alarm(mut messages: MessageReader<SenseMessage>) {
//!     for message in messages.read() {
//!         if let SenseMessageKind::Spotted { target } = message.kind {
//!             println!("{} has spotted {target}", message.observer);
//!         }
//!     }
//! }
//!
//! App::new()
//!     .add_plugins((MinimalPlugins, AssetPlugin::default(), SneakpathPlugin::new(Axes::three_d(1.0))))
//!     .add_systems(Startup, spawn)
//!     .add_systems(Update, alarm)
//!     .update();
//! ```

mod assets;
mod axes;
mod calls;
mod components;
mod copy_in;
mod copy_out;
mod error;
#[cfg(feature = "gizmos")]
mod gizmos;
mod intent;
mod messages;
mod navigation;
mod occluders;
mod placement;
mod plugin;
mod roster;
mod running;
mod scenery;
mod setup;
mod snapshot;
mod step;

pub use assets::{LevelAsset, PlaybookAsset, ProfilesAsset};
pub use axes::{Axes, Point};
pub use calls::{SneakLink, SneakSound, TakeDown};
pub use components::{
    Elevation, Head, LevelGuard, SaveKey, SneakAmbient, SneakLight, SneakObserver, SneakOccluder,
    SneakTarget, TargetKind,
};
pub use error::SneakError;
#[cfg(feature = "gizmos")]
pub use gizmos::{SneakGizmos, SneakGizmosPlugin};
pub use intent::{Act, SneakIntent};
pub use messages::{GuardMessage, GuardMessageKind, SenseMessage, SenseMessageKind, SneakChanged, Subject};
pub use navigation::{Navigator, SneakPath, Waypoint};
pub use plugin::{SneakpathPart, SneakpathPlugin, SneakpathSystems};
pub use running::Sneakpath;
pub use setup::{Conduct, SneakpathSetup};
/// The runtime, whose enums and settings the plugin uses as they are.
pub use sneakpath;
pub use step::SneakRay;
