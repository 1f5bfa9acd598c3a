//! The fractal measure of a path, and the experiment of Ron Coleman's "Fractal Analysis of Stealthy Pathfinding
//! Aesthetics".
//!
//! The walls and the path are drawn in one picture, and the measure is that picture's box-counting dimension.

mod bitmap;
mod coleman;
mod comparison;
mod experiment;
mod file;
mod json;
mod plan;
mod rooms;
mod styles;
mod world;

pub use bitmap::Bitmap;
pub use comparison::Comparison;
pub use experiment::{Experiment, Finder, PathStyle, Setup, Trial};
pub use plan::path_dimension;
pub use world::TileWorld;
