//! The things in a level that may meet its characters' needs.

use std::collections::BTreeMap;

use crate::nav::Signal;

/// Something in a level that may meet needs. [`Terrain::from_level`](crate::nav::Terrain::from_level) uses it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ObjectDef {
    /// Different from every other object's.
    pub name: String,
    /// Where a character stands to use it.
    pub at: [f64; 2],
    /// The floor that it is on. The ground by default.
    pub floor: Option<String>,
    /// For each need that it advertises, the probability from 0 to 1 that it meets it.
    pub meets: BTreeMap<String, f64>,
    /// Where it is heard. Everywhere by default.
    pub signal: Signal,
    /// The seconds over which what a character learnt of it drifts back. By default it never does.
    pub restock: Option<f64>,
}

impl ObjectDef {
    /// An object on the ground that meets one need with a probability.
    pub fn new(name: impl Into<String>, at: [f64; 2], need: impl Into<String>, probability: f64) -> Self {
        let meets = BTreeMap::from([(need.into(), probability)]);
        Self { name: name.into(), at, floor: None, meets, signal: Signal::Level, restock: None }
    }
}
