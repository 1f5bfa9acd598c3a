//! Putting colour on pixels. Nothing here knows about levels.

pub(crate) mod area;
pub(crate) mod canvas;
pub(crate) mod ink;
pub(crate) mod text;
