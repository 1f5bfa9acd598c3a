//! The shortest way round walls for a round body, exactly and with no grid.
//!
//! Such a way is made of tangents between circles of the body's radius drawn on the walls' corners,
//! and of arcs on those circles.

mod bends;
mod contour;
mod outlook;
mod room;
mod search;

pub use room::Room;
pub use search::Way;
