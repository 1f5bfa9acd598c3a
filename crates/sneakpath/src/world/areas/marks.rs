//! What a designer says about areas and chokes in a level, as plain data. A `floor` of `None` is the ground.

use crate::{Shape, Spot};

/// A part of a floor that is to be one area. Where two overlap, the later one counts.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PaintedArea {
    /// Different from every other painted area's.
    pub name: String,
    /// Its outline, which may overlap walls.
    pub shape: Shape,
    /// The floor that it is on.
    pub floor: Option<String>,
    /// What kind of place it is, such as "rooftop".
    pub tag: Option<String>,
}

impl PaintedArea {
    /// An area on the ground, with no tag.
    pub fn new(name: impl Into<String>, shape: Shape) -> Self {
        Self { name: name.into(), shape, floor: None, tag: None }
    }
}

/// A correction to the chokes that are found in a level.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum ChokeEdit {
    /// Opens a way between the areas at two spots.
    Add {
        /// One end.
        from: Spot,
        /// The other.
        to: Spot,
        /// Metres from each end's floor up to the opening. 1 by default in a file.
        height: f64,
        /// What sound loses in passing, in dB.
        loss: f64,
        /// Whether a guard can pass.
        walkable: bool,
    },
    /// Changes the choke nearest to a spot.
    Change {
        /// Within 2 m of the choke.
        near: Spot,
        /// Its new loss in dB, besides that of any door.
        loss: Option<f64>,
        /// Whether a guard can pass.
        walkable: Option<bool>,
    },
    /// Walls up the choke nearest to a spot.
    Remove {
        /// Within 2 m of the choke.
        near: Spot,
    },
}

/// What a node of the [guards' tactics](crate::guards::Guards::nodes) is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NodeKind {
    /// The point of a choke that guards watch.
    Choke,
    /// Where a guard stands to watch a choke if there is no cover.
    Position,
    /// Where a guard stands at a corner, or behind something low.
    Cover,
}

impl NodeKind {
    /// Its word in files and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Choke => "choke",
            Self::Position => "position",
            Self::Cover => "cover",
        }
    }
}

/// A correction to the nodes that are generated for guards. `P` is a [`Spot`] in a level, and `[x, y, z]` in a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct NodeEdit<P = Spot> {
    /// The kind of node.
    pub kind: NodeKind,
    /// Within 2 m of the node to take away, if any.
    pub near: Option<P>,
    /// Where to put one, if anywhere.
    pub at: Option<P>,
}

impl<P> NodeEdit<P> {
    /// Adds a node.
    pub fn add(kind: NodeKind, at: P) -> Self {
        Self { kind, near: None, at: Some(at) }
    }

    /// Moves the node that is nearest to a point.
    pub fn shift(kind: NodeKind, near: P, to: P) -> Self {
        Self { kind, near: Some(near), at: Some(to) }
    }

    /// Removes the node that is nearest to a point.
    pub fn remove(kind: NodeKind, near: P) -> Self {
        Self { kind, near: Some(near), at: None }
    }

    /// The key that holds `at` in a file.
    pub(crate) fn at_key(&self) -> &'static str {
        if self.near.is_some() { "to" } else { "at" }
    }
}
