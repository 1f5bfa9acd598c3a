//! What guards say: single lines (`barks`), a group's tactics (`exchanges`) and idle talk (`conversations`), all
//! taking turns (`floor`), and what they make of a partner's silence (`partners`).
//!
//! A line is no sound in the world, and tells no other guard anything. State names lines by a hash of their text
//! and conversations by name, so that it outlives any change to the playbook.

mod barks;
mod company;
mod conversations;
mod exchanges;
mod floor;
mod partners;

use std::collections::BTreeMap;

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
        /// It has taken its post at an exit.
        HoldExit = "hold-exit",
        /// It has lost an enemy.
        Lost = "lost",
        /// The search is over.
        GiveUp = "give-up",
        /// It takes up a conversation that has no rejoin line left.
        Rejoin = "rejoin",
        /// It calls to a partner who is silent or missing.
        CallPartner = "call-partner",
        /// It answers such a call.
        Answer = "answer",
    }
}

words! {
    /// A guard's state, as far as it colours what is said.
    pub(super) Mood {
        /// Unaware or suspicious, and never yet alarmed.
        Calm = "calm",
        /// The same after an alarm.
        OnEdge = "on-edge",
        /// Sure that someone is here, before any fight.
        Sure = "sure",
        /// After an enemy whose place it does not know.
        Hunting = "hunting",
        /// In a fight.
        Combat = "combat",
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
pub(super) struct Voice {
    /// The bark that it is waiting to say.
    cue: Option<barks::Cue>,
    /// Who it is standing or walking with, and since when.
    company: Option<(ObserverId, f64)>,
    /// It begins no conversation before this time.
    rests: f64,
    partners: Vec<partners::Partner>,
    /// Whether it has the partners that the playbook names.
    pub is_introduced: bool,
}

/// The speech that guards share.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Chatter {
    sayings: Vec<floor::Saying>,
    /// When each bark, exchange and conversation was last used, by its id.
    used: BTreeMap<u32, f64>,
    /// The barks whose moments are cooling down.
    recent: Vec<barks::Recent>,
    exchanges: Vec<exchanges::Parley>,
    conversations: Vec<conversations::Talk>,
}

impl Guards {
    /// The order settles who speaks when several would: exchanges, barks, idle talk.
    pub(super) fn talk(&mut self, seconds: f64, sight: Sight) {
        self.mind_conversations();
        self.end_lines();
        self.keep_company(seconds, sight);
        self.mind_partners(seconds, sight);
        self.run_exchanges();
        self.bark();
        self.converse();
    }

    /// By its lead, which is ahead of its stage within a step.
    fn mood(&self, who: usize) -> Mood {
        let member = &self.crew.members[who];
        match member.lead.map(|lead| lead.stage) {
            Some(Stage::Combat) => Mood::Combat,
            Some(Stage::Hunting) => Mood::Hunting,
            Some(Stage::Sure) => Mood::Sure,
            _ if member.worst >= Stage::Sure => Mood::OnEdge,
            _ => Mood::Calm,
        }
    }

    /// When a line was last used, which is minus infinity for one that never was.
    fn last_used(&self, id: u32) -> f64 {
        self.crew.chatter.used.get(&id).copied().unwrap_or(f64::NEG_INFINITY)
    }

    /// Breaks ties between lines by the time, so that games do not all open with the same ones.
    fn lot(&self, id: u32) -> u32 {
        (id ^ ((self.now() * 10.0) as u32).wrapping_mul(0x85EB_CA6B)).wrapping_mul(0x9E37_79B1)
    }
}
