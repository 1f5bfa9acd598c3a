//! Shapes that show what the guards are doing. Each says what it means, and the game picks the colours.

use super::cases::Work;
use super::intent::words;
use super::*;

words! {
    /// What a [`GuardLine`] shows.
    pub GuardLineKind {
        /// From a guard to where it has been sent.
        Goal = "goal",
        /// A leg of the way that the built-in mover is taking there.
        Path = "path",
        /// From a guard to what it should look at.
        Look = "look",
        /// From a guard to what it should fire at.
        Fire = "fire",
        /// From a position that a guard holds, or is going to, to what it watches from there.
        Post = "post",
        /// From a guard to the place that it is following up.
        Lead = "lead",
        /// From a guard to a change that it was the first to notice.
        Claim = "claim",
    }
}

/// One straight line, with both ends at the height of the feet.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GuardLine {
    /// What it shows.
    pub kind: GuardLineKind,
    /// Whose it is.
    pub guard: ObserverId,
    /// One end.
    pub from: [f64; 3],
    /// The other.
    pub to: [f64; 3],
}

/// One place of a search's probability map.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chance {
    /// Tells one search from another. It stays the same while the search lasts.
    pub search: u64,
    /// The place.
    pub at: [f64; 3],
    /// How likely it is, over 0 and up to 1. Those of one search add up to 1.
    pub chance: f64,
}

impl Guards {
    /// Calls `draw` with lines for every guard's orders and leads. [`World::debug_lines`] has their senses.
    pub fn debug_lines(&self, mut draw: impl FnMut(GuardLine)) {
        for member in self.crew.members.iter().filter(|member| self.index(member.id).is_ok()) {
            let mut line = |kind, from, to| draw(GuardLine { kind, guard: member.id, from, to });
            let here = member.at();
            match member.act {
                Act::Patrol => {}
                Act::Go { to, look, .. } => {
                    line(GuardLineKind::Goal, here, to);
                    look.into_iter().for_each(|at| line(GuardLineKind::Look, here, at));
                    member.beat.post.iter().for_each(|post| line(GuardLineKind::Post, post.at, post.facing));
                    let mut from = here;
                    for to in member.stride.way().filter(|_| self.crew.has_mover) {
                        line(GuardLineKind::Path, std::mem::replace(&mut from, to), to);
                    }
                }
                Act::Look { at } | Act::Restore { at, .. } => line(GuardLineKind::Look, here, at),
                Act::Hold { facing, .. } => line(GuardLineKind::Post, here, facing),
                Act::Suppress { at } => line(GuardLineKind::Fire, here, at),
            }
            member.lead.iter().for_each(|lead| line(GuardLineKind::Lead, here, lead.at));
            let claims = self.crew.changes.open.iter().filter(|change| change.witness == Some(member.id));
            claims.for_each(|change| line(GuardLineKind::Claim, here, change.at));
        }
    }

    /// Calls `draw` with each place that a search has not ruled out, one search after another.
    pub fn debug_chances(&self, mut draw: impl FnMut(Chance)) {
        for case in &self.crew.cases {
            let Work::Search(search) = &case.work else { continue };
            for (&at, chance) in self.map.places().iter().zip(search.chances.shares()) {
                if chance > 0.0 {
                    draw(Chance { search: case.facts.number, at, chance });
                }
            }
        }
    }
}
