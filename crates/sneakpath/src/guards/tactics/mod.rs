//! The area graph, used tactically.

use serde::{Deserialize, Serialize};

use super::*;

/// A place to stand and watch from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Post {
    pub at: [f64; 3],
    pub facing: [f64; 3],
    pub is_cover: bool,
}

#[derive(Debug)]
pub(super) struct Tactics {}

impl Tactics {
    pub(super) fn new(_world: &World, _map: &NavMap) -> Self {
        Self {}
    }
}

impl Guards {
    /// For each of `guards`, a post from which it can hold an exit of the area round a point. `None` for those
    /// who are not needed, or have no way to any.
    pub(super) fn exit_posts(&mut self, _at: [f64; 3], guards: &[usize]) -> Vec<Option<Post>> {
        vec![None; guards.len()]
    }
}
