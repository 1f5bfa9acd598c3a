//! What guards perceive. Senses read the world and never change it.

pub(crate) mod awareness;
pub(crate) mod coverage;
pub(crate) mod least;
mod passage;
pub(crate) mod sight;
pub(crate) mod view;
