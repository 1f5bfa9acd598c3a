//! The area graph, used tactically, after the environment model in Martin Walsh's talk on Splinter Cell: Blacklist.
//!
//! `survey` answers where a body fits and what it sees, `generate` and `cover` make an area's nodes from that, and
//! `edits` corrects them. `ways` and `lie` reason over the graph. `exits`, `firing` and `shelter` offer posts, which `assign`
//! shares out. An area's nodes are made on first use, from nothing that changes, so none of this is in a snapshot.

mod assign;
mod cover;
mod edits;
mod exits;
mod firing;
mod generate;
mod lie;
mod shelter;
mod survey;
#[cfg(test)]
mod tests;
mod ways;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

pub use self::lie::Access;
pub(super) use self::lie::Lie;
use self::survey::Survey;
use super::*;
use crate::NodeKind;
use crate::world::geometry::plane::V;

/// A place to stand and watch from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Post {
    pub at: [f64; 3],
    pub facing: [f64; 3],
    pub is_cover: bool,
}

/// A point that guards watch, or watch from.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Node {
    /// What it is for.
    pub kind: NodeKind,
    /// On the floor. A choke node at a drop is on the upper floor.
    pub at: [f64; 3],
    /// The choke that a choke node marks or a position guards, by index.
    pub choke: Option<usize>,
    /// The choke nodes that it is a post for, by their places among the nodes of its area.
    pub watches: Vec<usize>,
    /// Whether an edit put it here.
    pub edited: bool,
    /// Where a guard at a corner draws back to. Otherwise the same as `at`.
    tucked: [f64; 3],
    /// The corner that it is at, for one of the points there.
    corner: Option<cover::Corner>,
}

impl Node {
    fn new(kind: NodeKind, at: [f64; 3], choke: Option<usize>) -> Self {
        Self { kind, at, choke, watches: Vec::new(), edited: false, tucked: at, corner: None }
    }
}

#[derive(Debug)]
pub(super) struct Tactics {
    survey: Survey,
    /// For each area.
    nodes: Vec<OnceLock<Vec<Node>>>,
}

impl Tactics {
    pub(super) fn new(world: &World, map: &NavMap) -> Self {
        let mut tactics = Self { survey: Survey::of_map(world, map), nodes: Vec::new() };
        tactics.nodes = tactics.survey.edited(&[]).nodes;
        tactics
    }

    fn nodes(&self, area: usize) -> &[Node] {
        let make = || self.survey.furnish(area, self.survey.choke_nodes(area));
        self.nodes.get(area).map_or(&[], |nodes| nodes.get_or_init(make))
    }
}

impl Guards {
    /// The choke nodes, positions and cover points of one of the world's areas. Empty if there is no such area.
    pub fn nodes(&self, area: usize) -> &[Node] {
        self.tactics.nodes(area)
    }

    /// The tag of the area round a point, such as "rooftop".
    pub(super) fn tag_at(&self, at: [f64; 3]) -> Option<&str> {
        let survey = &self.tactics.survey;
        survey.areas.areas()[survey.area_of(at)?].tag.as_deref()
    }
}

/// A point seen from above.
fn flat(at: [f64; 3]) -> V {
    V::from_slice(&at)
}

fn raised([x, y, z]: [f64; 3], metres: f64) -> [f64; 3] {
    [x, y, z + metres]
}

/// The radius of the body that a level's guards find their ways and their posts for.
pub(super) fn widest_guard(level: &crate::Level) -> f64 {
    let radii = level.def().guards.iter().map(|guard| guard.radius).filter(|&radius| radius > 0.0);
    radii.reduce(f64::max).unwrap_or(NavOptions::default().radius)
}
