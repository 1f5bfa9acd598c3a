//! What guards say.

use serde::{Deserialize, Serialize};

use super::intent::words;
use super::step::Sight;
use super::*;

words! {
    /// A moment at which a guard may have something to say.
    pub(super) Moment {
        /// It has sensed something, or become surer of it.
        Notice = "notice",
        /// It has noticed a change, and is not going to look.
        Remark = "remark",
        /// It is going to look, alone.
        Go = "go",
        /// It is going to look, and others stay.
        Volunteer = "volunteer",
        /// It has looked, and found nothing.
        Dismiss = "dismiss",
        /// It raises the alarm aloud.
        Shout = "shout",
        /// It raises the alarm by radio.
        Radio = "radio",
        /// Nobody is at the last known place, and the search spreads.
        Search = "search",
        /// It is going to hold an exit.
        HoldExit = "hold-exit",
        /// It has lost an enemy.
        Lost = "lost",
        /// The search is over.
        GiveUp = "give-up",
    }
}

words! {
    /// What a group has to settle between them.
    pub(super) Topic {
        /// The enemy is where they cannot get to, so they cover the ways out.
        Unreachable = "unreachable",
        /// They are being picked off from there: one suppresses, and the rest fall back.
        Retreat = "retreat",
        /// One keeps the enemy busy while others go round.
        Flank = "flank",
        /// The enemy is in a dead end.
        Cornered = "cornered",
        /// They gather by a doorway.
        StackUp = "stack-up",
        /// They go in.
        GoIn = "go-in",
        /// One of them has been taken down.
        ManDown = "man-down",
    }
}

/// One guard's speech.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Voice {}

/// The speech that guards share.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Chatter {}

impl Guards {
    pub(super) fn cue(&mut self, _who: usize, _moment: Moment, _cause: Cause) {}

    /// Has a group talk something over, its leader first. `place` is the tag of where the enemy is.
    pub(super) fn exchange(
        &mut self,
        _speakers: &[usize],
        _topic: Topic,
        _is_again: bool,
        _place: Option<&str>,
    ) {
    }

    pub(super) fn talk(&mut self, _seconds: f64, _sight: Sight) {}

    pub(super) fn saying(&self, _who: usize) -> Option<&str> {
        None
    }

    /// Whether the partner that a guard is looking for has still not turned up.
    pub(super) fn is_partner_missing(&self, _who: usize) -> bool {
        false
    }
}
