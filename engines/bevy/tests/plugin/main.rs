//! The plugin in a headless app. The tests are one program, because linking Bevy is slow.

mod assets;
mod axes;
mod entities;
mod game;
#[cfg(feature = "gizmos")]
mod gizmos;
mod guards;
mod navigation;
mod parity;
mod scenery;
mod snapshots;
