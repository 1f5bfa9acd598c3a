//! Shapes and the questions asked of them. Nothing here knows about guards or files.

pub(crate) mod fan;
pub(crate) mod index;
pub(crate) mod layer;
pub(crate) mod nearby;
pub(crate) mod plane;
pub(crate) mod plot;
pub(crate) mod polygon;
pub(crate) mod sightline;
