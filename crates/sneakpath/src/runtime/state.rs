//! Everything in a world that changes, which is exactly what a snapshot holds.

use serde::{Deserialize, Serialize};

use super::mind::Mind;
use super::rays::{Gaze, Waiting};
use super::slots::{Key, Slots};
use super::*;
use crate::senses::sight::{Eye, Figure};
use crate::world::patrol::Bookmark;
use crate::{Alertness, StanceDef, Visibility};

/// Anything that moves faster than this, in metres a second, has been put there and has not travelled.
pub(super) const JUMP: f64 = 100.0;

pub(super) fn distance(a: [f64; 3], b: [f64; 3]) -> f64 {
    glam::DVec3::from(a).distance(b.into())
}

/// Whether going from `from` to `to` in `seconds` is a jump.
pub(super) fn jumps(from: [f64; 3], to: [f64; 3], seconds: f64) -> bool {
    distance(from, to) > (JUMP * seconds).max(0.25)
}

pub(super) fn between(from: [f64; 3], to: [f64; 3], part: f64) -> [f64; 3] {
    if part >= 1.0 { to } else { std::array::from_fn(|i| from[i] + (to[i] - from[i]) * part) }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct State {
    pub time: f64,
    /// How many ticks of the senses' clock have been run. The next is at this many times [`TICK`].
    pub ticks: u64,
    pub settings: Settings,
    pub observers: Slots<Watcher>,
    pub targets: Slots<Watched>,
    /// Pairs of teams whose relation is not the default, and whether the first heeds the second.
    pub relations: Vec<([u8; 2], bool)>,
    /// As the game has left them. Patrols hold doors open besides.
    pub doors: Vec<bool>,
    pub lights: Vec<bool>,
    /// Sounds made since the last tick.
    pub sounds: Vec<Noise>,
    pub waiting: Vec<Waiting>,
    /// The last gaze served, by its observer's slot and its own number, so that the next turn starts after it.
    pub served: (u32, u64),
    /// The last number given to a gaze, a ray or a place.
    pub serial: u64,
    /// Events made between steps, which the next step tells.
    pub untold: Vec<Event>,
}

impl State {
    pub(super) fn heeds(relations: &[([u8; 2], bool)], observer: u8, target: u8) -> bool {
        relations
            .iter()
            .find(|(teams, _)| *teams == [observer, target])
            .map_or(observer != target, |(_, heeds)| *heeds)
    }
}

/// A sound on its way, and what it says if it is an observer's speech.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Noise {
    pub sound: Sound,
    pub word: Option<Word>,
}

/// What one observer passes to another.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Word {
    pub speaker: Key,
    pub team: u8,
    pub subject: Subject,
    pub awareness: crate::Awareness,
    pub ceiling: Alertness,
    pub at: [f64; 3],
    pub time: f64,
    pub hops: u8,
}

/// An observer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Watcher {
    /// Its place in the world's list of senses.
    #[serde(skip)]
    pub senses: usize,
    /// `None` for a level's guard with a `view`.
    pub profile: Option<String>,
    /// Its place among the level's guards, if it is one.
    pub guard: Option<usize>,
    pub on_patrol: bool,
    #[serde(skip)]
    pub bookmark: Bookmark,
    /// The level's word for this guard, over its profile's.
    #[serde(skip)]
    pub eye_height: Option<f64>,
    /// The distance within which a level's guard bumps into the player.
    #[serde(skip)]
    pub contact: f64,
    pub team: u8,
    /// As the last step ended, and as the game wants it when the next does. Not used on patrol.
    pub postures: [Posture; 2],
    /// When it was added or jumped, if that was since the last tick.
    pub placed: Option<f64>,
    /// At its last look.
    pub eye: Eye,
    pub feet: [f64; 3],
    pub is_walking: bool,
    pub has_looked: bool,
    /// Whether fairness halves its indirect senses.
    pub is_dulled: bool,
    pub on_screen: bool,
    pub has_been_on_screen: bool,
    /// The game's choices, where it has made them.
    pub flashlight: Option<bool>,
    pub masking: Option<f64>,
    pub gazes: Vec<Gaze>,
    pub mind: Mind,
}

impl Watcher {
    pub(super) fn new(senses: usize, profile: Option<String>, posture: Posture, team: u8, now: f64) -> Self {
        Self {
            senses,
            profile,
            guard: None,
            on_patrol: false,
            bookmark: Bookmark::default(),
            eye_height: None,
            contact: 0.0,
            team,
            postures: [posture; 2],
            placed: Some(now),
            eye: Eye::default(),
            feet: posture.at,
            is_walking: false,
            has_looked: false,
            is_dulled: false,
            on_screen: false,
            has_been_on_screen: false,
            flashlight: None,
            masking: None,
            // Room for the usual few, so that first meetings do not allocate in the middle of play.
            gazes: Vec::with_capacity(10),
            mind: Mind::with_room(),
        }
    }

    /// What it would pass on of `subject`.
    pub(super) fn word(&self, speaker: Key, subject: Subject) -> Option<Word> {
        let memory =
            self.mind.find(subject).filter(|memory| memory.meter.level > crate::Awareness::Unaware)?;
        let (awareness, ceiling, at, hops) =
            (memory.meter.level, memory.ceiling, memory.at, memory.hops.saturating_add(1));
        Some(Word { speaker, team: self.team, subject, awareness, ceiling, at, time: memory.time, hops })
    }
}

/// A target.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Watched {
    /// Its place is where the game wants it when the next step ends.
    pub def: Target,
    /// Where it was as the last step ended.
    pub was: [f64; 3],
    pub stance: usize,
    /// When it was added or jumped, if that was since the last tick.
    pub placed: Option<f64>,
    /// At the last tick.
    pub feet: [f64; 3],
    pub visibility: Visibility,
    /// What flashlights added at the last tick.
    pub beams: f64,
    pub is_flashlit: bool,
    /// The level's light at `feet`, kept while neither it nor a lamp or door has changed.
    #[serde(skip)]
    pub lamplight: Option<f64>,
    /// Ticks of movement since the last footstep.
    pub strides: u32,
}

impl Watched {
    /// How far a footstep at `feet` carries, in metres.
    pub(super) fn footstep(
        &self,
        stances: &[StanceDef],
        level: Option<&crate::Level>,
        feet: [f64; 3],
    ) -> f64 {
        stances[self.stance].noise * self.def.footing.or_else(|| Some(level?.footing(feet))).unwrap_or(1.0)
    }

    pub(super) fn figure(&self, stances: &[StanceDef]) -> Figure {
        match self.def.kind {
            TargetKind::Object => Figure { feet: self.feet, height: self.def.height, stance: None },
            _ => Figure { feet: self.feet, height: stances[self.stance].height(), stance: Some(self.stance) },
        }
    }

    /// The most alert that it can make an observer.
    pub(super) fn ceiling(&self) -> Alertness {
        if self.def.kind == TargetKind::Object { Alertness::Searching } else { Alertness::Combat }
    }
}
