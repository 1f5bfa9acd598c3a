//! The fractal measure of a path, after Ron Coleman, "Fractal Analysis of Stealthy Pathfinding Aesthetics" (2009).
//!
//! The walls and the path are drawn in one picture, and the measure is that picture's box-counting dimension.

mod bitmap;
mod plan;

pub use bitmap::Bitmap;
pub use plan::path_dimension;
