//! What [`Guards`](super::Guards) tell a game.

use serde::{Deserialize, Serialize};

use super::intent::words;
use super::{Cause, Changed, Stage, Task};
use crate::ObserverId;

/// Something that a guard did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GuardEvent {
    /// When, in the world's seconds.
    pub time: f64,
    /// Who.
    pub guard: ObserverId,
    /// What.
    pub kind: GuardEventKind,
}

/// What a guard did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum GuardEventKind {
    /// It went up or down the ladder. While it is following something up, there is a `cause`.
    Stage { from: Stage, to: Stage, cause: Option<Cause> },
    /// Its task changed.
    Task { from: Task, to: Task },
    /// It passed on what it knows.
    Called { by: Call },
    /// It was the first to notice `what` has changed `at` a point.
    Claimed { what: Changed, at: [f64; 3] },
    /// It began to say `text`, which takes `seconds`. The `key` is the playbook's, for finding a recording. A bark
    /// has a `tier`, from 1 for the most specific to 3.
    #[non_exhaustive]
    Said { text: String, key: Option<String>, tier: Option<u8>, seconds: f64 },
    /// The line that it was saying stopped short. The guard may have been removed.
    CutOff,
    /// Its conversation of this `name`, `with` another guard, came to a `turn`. Either may have been removed.
    #[non_exhaustive]
    Conversation { name: String, with: ObserverId, turn: Chat },
    /// It leads a group in a `behaviour` that begins now, in `variation` 0 or 1. It `is_again` if its team has
    /// done so before. `place` is the tag of the area where the enemy is.
    GroupBegan { behaviour: Behaviour, variation: u8, is_again: bool, place: Option<String> },
    /// It has taken over as the leader of a `behaviour`.
    GroupLed { behaviour: Behaviour },
    /// The `behaviour` that it led is over. The guard may have been removed.
    GroupEnded { behaviour: Behaviour },
    /// It has put `what` back as it should be: a door open or a light on if `to` is true, and shut or off if not.
    Restored { what: Changed, to: bool },
}

words! {
    /// How a guard passes on what it knows.
    pub Call {
        /// To those in earshot.
        Shout = "shout",
        /// To those who carry one.
        Radio = "radio",
    }
}

words! {
    /// Something that guards do together.
    pub Behaviour {
        /// They have no way to the enemy, so they watch it and cover the exits.
        Unreachable = "unreachable",
        /// They are being picked off from there, so one suppresses while the rest fall back.
        Retreat = "retreat",
        /// Some hold the front while others go round.
        Flank = "flank",
        /// The enemy is in a dead end, so they hold the only way out.
        Cornered = "cornered",
        /// They gather by a doorway, go in together and fan out.
        RoomEntry = "room-entry",
    }
}

words! {
    /// A turn in a conversation. Each one that has begun ends, whatever happens in between.
    pub Chat {
        /// The two began to talk.
        Began = "began",
        /// Their routines took them apart.
        Paused = "paused",
        /// Something caught the attention of one of them.
        BrokenOff = "broken-off",
        /// They took it up where they had left off.
        Rejoined = "rejoined",
        /// It was finished, or never will be.
        Ended = "ended",
    }
}
