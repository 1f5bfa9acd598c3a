//! The runtime's events as messages, with entities and Bevy's axes.

use bevy::prelude::*;
use sneakpath::guards::{self, Behaviour, Call, Cause, Chat, GuardEvent, GuardEventKind, Stage, Task};
use sneakpath::{Alertness, Awareness, EventKind, Sense, SoundKind};

use crate::{Point, Sneakpath};

/// What an observer may be aware of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Subject {
    /// Somebody or something.
    Target(Entity),
    /// A place where something happened, by a number that no other place in this world has had.
    Place(u64),
}

/// Something that happened to an observer. An entity in it may have been despawned.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SenseMessage {
    /// When, in the world's seconds. It may fall between steps.
    pub time: f64,
    /// To whom.
    pub observer: Entity,
    /// What.
    pub kind: SenseMessageKind,
}

/// What happened to an observer: the runtime's [`EventKind`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum SenseMessageKind {
    /// It became more or less sure that `subject` is `at` a place, which it has by `sense`.
    #[non_exhaustive]
    Awareness { subject: Subject, from: Awareness, to: Awareness, sense: Sense, at: Point },
    /// It is certain of `target` and sees it.
    Spotted { target: Entity },
    /// It has lost a spotted target, which it last knew to be `at` a place.
    Lost { target: Entity, at: Point },
    /// It is unaware again of `subject`.
    Forgotten { subject: Subject },
    /// It heard or smelt something that seemed to be `at` a place, with a `strength` from 0 to 1.
    #[non_exhaustive]
    Heard { sound: SoundKind, subject: Subject, at: Point, strength: f64 },
    /// Its alertness changed.
    Alertness { from: Alertness, to: Alertness },
}

/// Something that guards may find changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SneakChanged {
    /// The level's door with this index.
    Door(usize),
    /// The level's window with this index.
    Window(usize),
    /// The level's light with this index.
    Light(usize),
    /// A body.
    Body(Entity),
}

/// Something that a guard did. An entity in it may have been despawned.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GuardMessage {
    /// When, in the world's seconds.
    pub time: f64,
    /// Who.
    pub guard: Entity,
    /// What.
    pub kind: GuardMessageKind,
}

/// What a guard did: the runtime's [`GuardEventKind`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum GuardMessageKind {
    /// It became more or less alarmed, with a `cause` while it is following something up.
    Stage { from: Stage, to: Stage, cause: Option<Cause> },
    /// Its task changed.
    Task { from: Task, to: Task },
    /// It shouted or radioed.
    Called { by: Call },
    /// It was the first to notice `what`, `at` a point.
    Claimed { what: SneakChanged, at: Point },
    /// It began a line that takes `seconds`. The `key` finds a recording, and a bark has a `tier` from 1 to
    /// 3.
    #[non_exhaustive]
    Said { text: String, key: Option<String>, tier: Option<u8>, seconds: f64 },
    /// Its line stopped short.
    CutOff,
    /// Its conversation `with` another guard came to a `turn`.
    #[non_exhaustive]
    Conversation { name: String, with: Entity, turn: Chat },
    /// A group that it leads began a `behaviour`, against an enemy in the area tagged `place`.
    GroupBegan { behaviour: Behaviour, variation: u8, is_again: bool, place: Option<String> },
    /// It took over as the leader.
    GroupLed { behaviour: Behaviour },
    /// What it led is over.
    GroupEnded { behaviour: Behaviour },
    /// It put `what` back: open or on if `to` is true.
    Restored { what: SneakChanged, to: bool },
}

/// Each of these gives `None` for something that has no entity.
impl Sneakpath {
    pub(crate) fn subject(&self, subject: sneakpath::Subject) -> Option<Subject> {
        match subject {
            sneakpath::Subject::Target(id) => self.target_entity(id).map(Subject::Target),
            sneakpath::Subject::Place(number) => Some(Subject::Place(number)),
            _ => None,
        }
    }

    pub(crate) fn changed(&self, what: guards::Changed) -> Option<SneakChanged> {
        match what {
            guards::Changed::Door(index) => Some(SneakChanged::Door(index)),
            guards::Changed::Window(index) => Some(SneakChanged::Window(index)),
            guards::Changed::Light(index) => Some(SneakChanged::Light(index)),
            guards::Changed::Body(id) => self.target_entity(id).map(SneakChanged::Body),
            _ => None,
        }
    }

    pub(crate) fn sensed(&self, event: &sneakpath::Event) -> Option<SenseMessage> {
        let point = |at| self.axes.to_bevy(at);
        let kind = match event.kind {
            EventKind::Awareness { subject, from, to, sense, at, .. } => SenseMessageKind::Awareness {
                subject: self.subject(subject)?,
                from,
                to,
                sense,
                at: point(at),
            },
            EventKind::Spotted { target } => {
                SenseMessageKind::Spotted { target: self.target_entity(target)? }
            }
            EventKind::Lost { target, at } => {
                SenseMessageKind::Lost { target: self.target_entity(target)?, at: point(at) }
            }
            EventKind::Forgotten { subject } => {
                SenseMessageKind::Forgotten { subject: self.subject(subject)? }
            }
            EventKind::Heard { sound, subject, at, strength, .. } => {
                SenseMessageKind::Heard { sound, subject: self.subject(subject)?, at: point(at), strength }
            }
            EventKind::Alertness { from, to } => SenseMessageKind::Alertness { from, to },
            _ => return None,
        };
        Some(SenseMessage { time: event.time, observer: self.observer_entity(event.observer)?, kind })
    }

    pub(crate) fn done(&self, event: &GuardEvent) -> Option<GuardMessage> {
        let kind = match event.kind.clone() {
            GuardEventKind::Stage { from, to, cause } => GuardMessageKind::Stage { from, to, cause },
            GuardEventKind::Task { from, to } => GuardMessageKind::Task { from, to },
            GuardEventKind::Called { by } => GuardMessageKind::Called { by },
            GuardEventKind::Claimed { what, at } => {
                GuardMessageKind::Claimed { what: self.changed(what)?, at: self.axes.to_bevy(at) }
            }
            GuardEventKind::Said { text, key, tier, seconds, .. } => {
                GuardMessageKind::Said { text, key, tier, seconds }
            }
            GuardEventKind::CutOff => GuardMessageKind::CutOff,
            GuardEventKind::Conversation { name, with, turn, .. } => {
                GuardMessageKind::Conversation { name, with: self.observer_entity(with)?, turn }
            }
            GuardEventKind::GroupBegan { behaviour, variation, is_again, place } => {
                GuardMessageKind::GroupBegan { behaviour, variation, is_again, place }
            }
            GuardEventKind::GroupLed { behaviour } => GuardMessageKind::GroupLed { behaviour },
            GuardEventKind::GroupEnded { behaviour } => GuardMessageKind::GroupEnded { behaviour },
            GuardEventKind::Restored { what, to } => {
                GuardMessageKind::Restored { what: self.changed(what)?, to }
            }
            _ => return None,
        };
        Some(GuardMessage { time: event.time, guard: self.observer_entity(event.guard)?, kind })
    }
}
