//! Needs and objects as plain data, and what a character decides.

use std::collections::BTreeMap;

use crate::nav::Waypoint;

/// Something that characters want, such as food or rest.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct NeedDef {
    /// Different from every other need's.
    pub name: String,
    /// Its weight beside the other needs in a new character, from 0 (not felt) to 1,000,000. 1 by default.
    pub urgency: f64,
}

impl NeedDef {
    /// A need of urgency 1.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), urgency: 1.0 }
    }
}

/// Where an object's signal is heard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Signal {
    /// Everywhere.
    #[default]
    Level,
    /// Only in the area that it stands in. A character that has heard it there remembers it.
    Room,
    /// Everywhere, from the entrances of the area that it stands in. It is no thing but an area attractor:
    /// the chance that the area holds something that meets the need. Entering the area settles it.
    Entrances,
}

/// Something that may meet needs, in a [`Terrain`](super::Terrain).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Object {
    /// Different from every other object's.
    pub name: String,
    /// Where a character stands to use it.
    pub at: [f64; 3],
    /// For each need that it advertises, the probability from 0 to 1 that it meets it.
    pub meets: BTreeMap<String, f64>,
    /// Where it is heard. Everywhere by default.
    pub signal: Signal,
    /// The seconds, from 0.001 to 1,000,000, over which what a character learnt of it drifts back to what
    /// it advertises. By default it never does.
    pub restock: Option<f64>,
}

impl Object {
    /// An object that meets one need with a probability.
    pub fn new(name: impl Into<String>, at: [f64; 3], need: impl Into<String>, probability: f64) -> Self {
        let meets = BTreeMap::from([(need.into(), probability)]);
        Self { name: name.into(), at, meets, signal: Signal::Level, restock: None }
    }
}

/// Names an object in one [`Terrain`](super::Terrain). It goes stale when the object is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObjectId {
    pub(super) slot: u16,
    /// Counts from 1, and is never used twice.
    pub(super) serial: u32,
}

/// What a character does next.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Decision {
    /// Walk to a neighbouring place, and decide again there.
    #[non_exhaustive]
    Step {
        /// The place, with the link or door on the way.
        to: Waypoint,
        /// The object that it has committed to. `None` while it follows the expected distance downhill.
        committed: Option<ObjectId>,
    },
    /// It stands at an object worth trying. Say what it finds with [`learn`](super::Terrain::learn).
    Arrived(ObjectId),
    /// It has entered the area of this attractor, and now hears what is in there. Decide again.
    Entered(ObjectId),
    /// The search is over: it knows of nothing within reach that is worth trying.
    NothingLeft,
    /// None of its needs has any urgency.
    Content,
}
