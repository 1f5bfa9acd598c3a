//! What a [`World`](super::World) tells a game.

use serde::{Deserialize, Serialize};

use super::{ObserverId, TargetId};
use crate::{Alertness, Awareness, SoundKind};

/// What an observer may be aware of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Subject {
    /// Somebody or something.
    Target(TargetId),
    /// A place where something happened, by a number that no other place in this world has had.
    /// Its position is in the [`SenseLink`].
    Place(u64),
}

impl From<TargetId> for Subject {
    fn from(target: TargetId) -> Self {
        Self::Target(target)
    }
}

/// How an observer came by what it knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Sense {
    /// It saw it.
    Sight,
    /// It heard it.
    Hearing,
    /// It smelt it.
    Smell,
    /// It lost sight of it a moment ago, and is allowed to guess right.
    FreeKnowledge,
    /// An ally said so.
    Speech,
    /// It saw an ally react.
    Observation,
    /// The game said so.
    Game,
}

/// What one observer knows of one subject.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SenseLink {
    /// Of what.
    pub subject: Subject,
    /// How sure it is.
    pub awareness: Awareness,
    /// From 0 to 1, for a detection arc.
    pub meter: f64,
    /// Where it believes the subject is.
    pub at: [f64; 3],
    /// When that was so. What an ally passes on keeps the time at which it was first sensed.
    pub time: f64,
    /// How. Where two senses had it at once, this is the stronger.
    pub sense: Sense,
    /// Whether it sees the subject now.
    pub in_sight: bool,
    /// How many other observers the knowledge passed through.
    pub hops: u8,
}

/// Something that happened to an observer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Event {
    /// When, in the world's seconds. It may fall between steps.
    pub time: f64,
    /// To whom.
    pub observer: ObserverId,
    /// What.
    pub kind: EventKind,
}

/// What happened.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum EventKind {
    /// Its awareness of `subject` changed. A rise may skip levels. `sense` last gave it the place `at`.
    #[non_exhaustive]
    Awareness { subject: Subject, from: Awareness, to: Awareness, sense: Sense, at: [f64; 3] },
    /// It is certain of `target` and sees it. One `Lost` always follows before the next.
    Spotted { target: TargetId },
    /// A spotted target has been out of sight too long, or is gone. It was last known to be `at` a place.
    Lost { target: TargetId, at: [f64; 3] },
    /// It is unaware again of something that it had noticed.
    Forgotten { subject: Subject },
    /// It heard or smelt something, which seemed to be `at` the source or the last opening on the way.
    /// `strength` falls from 1 at the source to 0 at the end of the range.
    #[non_exhaustive]
    Heard { sound: SoundKind, subject: Subject, at: [f64; 3], strength: f64 },
    /// Its alertness changed.
    Alertness { from: Alertness, to: Alertness },
}
