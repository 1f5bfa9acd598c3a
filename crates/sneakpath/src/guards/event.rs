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
