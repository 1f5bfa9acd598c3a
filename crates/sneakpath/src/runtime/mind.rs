//! One observer's memory: its links, its alertness, and the events that changes in them make.

use serde::{Deserialize, Serialize};

use super::{Event, EventKind, ObserverId, Sense, SenseLink, Subject, TargetId};
use crate::senses::awareness::{Meter, Pulse};
use crate::{Alertness, Awareness, ProfileDef};

/// A step that ends this close before a change still includes it, since steps rarely add up exactly.
pub(super) const MOMENT: f64 = 1e-9;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Memory {
    pub subject: Subject,
    pub meter: Meter,
    pub at: [f64; 3],
    pub time: f64,
    pub sense: Sense,
    pub hops: u8,
    /// The most alert that it can make the observer.
    pub ceiling: Alertness,
    /// When it went out of sight, if it has been in sight.
    pub hidden_since: Option<f64>,
    /// The level that events have told of.
    told: Awareness,
    spotted: bool,
}

impl Memory {
    pub(super) fn learn(&mut self, at: [f64; 3], time: f64, sense: Sense, hops: u8) {
        (self.at, self.time, self.sense, self.hops) = (at, time, sense, hops);
    }

    pub(super) fn see(&mut self, profile: &ProfileDef, now: f64, pulse: Pulse) {
        if pulse.rate > 0.0 {
            self.hidden_since = None;
        } else if self.meter.is_fed() {
            self.hidden_since = Some(now);
        }
        self.meter.feed(profile, now, pulse);
    }

    fn loses_at(&self, profile: &ProfileDef) -> f64 {
        self.hidden_since.filter(|_| self.spotted).map_or(f64::INFINITY, |since| since + profile.lose_after)
    }

    pub(super) fn link(&self, profile: &ProfileDef, now: f64) -> SenseLink {
        let Self { subject, at, time, sense, hops, meter, .. } = *self;
        SenseLink {
            subject,
            awareness: meter.level,
            meter: meter.value(profile, now),
            at,
            time,
            sense,
            in_sight: meter.is_fed(),
            hops,
        }
    }
}

/// Whose mind is at work, and where its events go.
pub(super) struct Voice<'a> {
    pub observer: ObserverId,
    pub profile: &'a ProfileDef,
    pub events: &'a mut Vec<Event>,
}

impl Voice<'_> {
    pub(super) fn say(&mut self, time: f64, kind: EventKind) {
        self.events.push(Event { time, observer: self.observer, kind });
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Mind {
    pub memories: Vec<Memory>,
    pub alertness: Alertness,
    /// It calms no further than this.
    floor: Alertness,
    /// Its behaviour keeps it at least this alert.
    pub held: Alertness,
    calms_at: Option<f64>,
    /// When anything next changes by itself.
    due: Option<f64>,
    /// The time of its last change. The next is never dated before it, even by rounding, so that
    /// sorting events by time keeps each end after its beginning.
    clock: f64,
}

impl Mind {
    pub(super) fn with_room() -> Self {
        Self { memories: Vec::with_capacity(4), ..Self::default() }
    }

    pub(super) fn find(&self, subject: Subject) -> Option<&Memory> {
        self.memories.iter().find(|memory| memory.subject == subject)
    }

    /// The memory of `subject`, made empty if there is none. Call [`settle`](Self::settle) after changing it.
    pub(super) fn of(&mut self, subject: Subject, ceiling: Alertness, now: f64) -> &mut Memory {
        let index = self.memories.iter().position(|memory| memory.subject == subject).unwrap_or_else(|| {
            self.memories.push(Memory {
                subject,
                meter: Meter::new(now),
                at: [0.0; 3],
                time: now,
                sense: Sense::Game,
                hops: 0,
                ceiling,
                hidden_since: None,
                told: Awareness::Unaware,
                spotted: false,
            });
            self.memories.len() - 1
        });
        // A target's kind may have changed.
        self.memories[index].ceiling = ceiling;
        &mut self.memories[index]
    }

    /// What it is surest of.
    pub(super) fn foremost(&self) -> Option<&Memory> {
        self.memories.iter().max_by_key(|memory| (memory.meter.level, memory.ceiling))
    }

    /// Makes every change that is due by `until`, each at its own time.
    pub(super) fn advance(&mut self, voice: &mut Voice, until: f64) {
        while let Some(due) = self.due.filter(|&due| due <= until + MOMENT) {
            self.settle(voice, due);
        }
    }

    /// Makes the changes that are due at `now`, tells of them, and works out when the next is.
    pub(super) fn settle(&mut self, voice: &mut Voice, now: f64) {
        self.clock = self.clock.max(now);
        let now = self.clock;
        let (profile, mut next, mut support) = (voice.profile, f64::INFINITY, self.held);
        for memory in &mut self.memories {
            while memory.meter.due(profile) <= now {
                memory.meter.change(profile, now);
            }
            let Memory { subject, at, sense, told, .. } = *memory;
            let (level, in_sight) = (memory.meter.level, memory.meter.is_fed());
            let lost = memory.spotted && (level < Awareness::Certain || memory.loses_at(profile) <= now);
            if let (Subject::Target(target), true) = (subject, lost) {
                memory.spotted = false;
                voice.say(now, EventKind::Lost { target, at });
            }
            if level != told {
                memory.told = level;
                voice.say(now, EventKind::Awareness { subject, from: told, to: level, sense, at });
                if level == Awareness::Unaware {
                    voice.say(now, EventKind::Forgotten { subject });
                }
            }
            if let (Subject::Target(target), true) =
                (subject, level == Awareness::Certain && in_sight && !memory.spotted)
            {
                memory.spotted = true;
                voice.say(now, EventKind::Spotted { target });
            }
            next = next.min(memory.meter.due(profile)).min(memory.loses_at(profile));
            support = support.max(Alertness::ALL[level as usize].min(memory.ceiling));
        }
        self.memories.retain(|memory| !memory.meter.is_spent(profile, now));
        if support > self.alertness {
            self.turn(voice, now, support);
        }
        while self.alertness > support.max(self.floor) {
            let level = self.alertness as usize;
            if *self.calms_at.get_or_insert(now + profile.calm[level - 1]) > now {
                break;
            }
            self.turn(voice, now, Alertness::ALL[level - 1]);
        }
        if self.alertness <= support.max(self.floor) {
            self.calms_at = None;
        }
        self.due = Some(next.min(self.calms_at.unwrap_or(f64::INFINITY))).filter(|due| due.is_finite());
    }

    fn turn(&mut self, voice: &mut Voice, now: f64, to: Alertness) {
        voice.say(now, EventKind::Alertness { from: self.alertness, to });
        (self.alertness, self.calms_at) = (to, None);
        if to >= Alertness::Searching {
            self.floor = voice.profile.floor.min(to).max(self.floor);
        }
    }

    /// Sets the alertness, which lowers the floor too if need be. What it is aware of may raise it again at once.
    pub(super) fn set_alertness(&mut self, voice: &mut Voice, now: f64, to: Alertness) {
        (self.floor, self.calms_at) = (self.floor.min(to), None);
        if to != self.alertness {
            self.turn(voice, now.max(self.clock), to);
        }
        self.settle(voice, now);
    }

    /// Ends its sight of the targets that `hidden` picks.
    pub(super) fn look_away(&mut self, voice: &mut Voice, now: f64, hidden: impl Fn(TargetId) -> bool) {
        for memory in &mut self.memories {
            if matches!(memory.subject, Subject::Target(target) if hidden(target)) {
                memory.see(voice.profile, now, Pulse::default());
            }
        }
        self.settle(voice, now);
    }

    /// Forgets whatever `doomed` picks, with the events that end it.
    pub(super) fn forget(&mut self, voice: &mut Voice, now: f64, doomed: impl Fn(Subject) -> bool) {
        for memory in self.memories.iter_mut().filter(|memory| doomed(memory.subject)) {
            memory.meter = Meter::new(now);
        }
        self.settle(voice, now);
    }
}
