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

/// What a place is to the guards who want to get at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Lie {
    /// They are in its area, or there are no areas.
    Open,
    /// It is in a room with other ways out. This choke is the nearest way in.
    Room(usize),
    /// This choke is the only way in or out.
    DeadEnd(usize),
    /// They have no way there.
    Unreachable,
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

    /// What the place round a point is to a guard.
    pub(super) fn lie(&mut self, _who: usize, _at: [f64; 3]) -> Lie {
        Lie::Open
    }

    /// The tag of the area round a point, such as "rooftop".
    pub(super) fn tag_at(&self, _at: [f64; 3]) -> Option<&str> {
        None
    }

    /// As `exit_posts`, for posts with a line of sight to someone standing at a point, in cover if there is any.
    pub(super) fn firing_posts(&mut self, _at: [f64; 3], guards: &[usize]) -> Vec<Option<Post>> {
        vec![None; guards.len()]
    }

    /// The same, but well to the side of the line from `front` to the point, and by another way in if there is one.
    pub(super) fn flank_posts(
        &mut self,
        _at: [f64; 3],
        _front: [f64; 3],
        guards: &[usize],
    ) -> Vec<Option<Post>> {
        vec![None; guards.len()]
    }

    /// The same, for near posts that someone standing at a point cannot see.
    pub(super) fn shelters(&mut self, _at: [f64; 3], guards: &[usize]) -> Vec<Option<Post>> {
        vec![None; guards.len()]
    }

    /// The same, for posts beside a choke on the side away from a point, from which to go in together.
    pub(super) fn stack_posts(
        &mut self,
        _choke: usize,
        _at: [f64; 3],
        guards: &[usize],
    ) -> Vec<Option<Post>> {
        vec![None; guards.len()]
    }
}
