//! What guards perceive. Senses read the world and never change it.

pub(crate) mod coverage;
mod passage;
pub(crate) mod view;
