//! What a game hands to a [`World`](super::World), as plain data with defaults.

use serde::{Deserialize, Serialize};

use super::TargetId;
use crate::{Difficulty, SoundKind};

/// How an observer stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Posture {
    /// Its feet: east, north and up, in metres.
    pub at: [f64; 3],
    /// Where the body faces, in degrees counter-clockwise from east.
    pub heading: f64,
    /// Degrees that the head is turned to the left of the body.
    pub head_turn: f64,
    /// Degrees that the head is tilted up, from -90 to 90.
    pub head_pitch: f64,
}

impl Posture {
    /// Looking straight ahead.
    pub fn new(at: [f64; 3], heading: f64) -> Self {
        Self { at, heading, head_turn: 0.0, head_pitch: 0.0 }
    }

    /// The same with the head turned and tilted.
    pub fn with_head(self, turn: f64, pitch: f64) -> Self {
        Self { head_turn: turn, head_pitch: pitch, ..self }
    }
}

/// Something with senses.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Observer {
    /// The name of its profile.
    pub profile: String,
    /// How it stands at first.
    pub posture: Posture,
    /// It heeds targets of other teams, and learns from observers of its own. 1 by default, as for a level's guards.
    pub team: u8,
}

impl Observer {
    /// An observer with its feet `at` a place, facing `heading`.
    pub fn new(profile: impl Into<String>, at: [f64; 3], heading: f64) -> Self {
        Self { profile: profile.into(), posture: Posture::new(at, heading), team: 1 }
    }
}

/// How closely a target is examined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum TargetKind {
    /// Has a stance and footsteps, gets a ray to each body point, and is what fairness protects.
    Player,
    /// Has a stance and footsteps, and gets one ray.
    Character,
    /// A body or a dropped thing. It gets one ray, and leads to a search at most.
    Object,
}

/// Something to be sensed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Target {
    /// How closely it is examined.
    pub kind: TargetKind,
    /// Its feet: east, north and up, in metres.
    pub at: [f64; 3],
    /// 0 by default.
    pub team: u8,
    /// Multiplies how much it shows, from 0 to 1: for size, or a disguise. 1 by default.
    pub exposure: f64,
    /// How far its smell carries, in metres. 0 by default.
    pub smell: f64,
    /// The height of an object, in metres. Others take theirs from their stance. 0.3 by default.
    pub height: f64,
    /// The light on it, from 0 to 1, where the game knows better than the level. Flashlights add to it.
    pub light: Option<f64>,
    /// What multiplies the range of its footsteps, where the game knows better than the level's surfaces.
    pub footing: Option<f64>,
}

impl Target {
    /// A player, in the stance `walk`.
    pub fn at(at: [f64; 3]) -> Self {
        Self::new(TargetKind::Player, at)
    }

    /// A target of any kind.
    pub fn new(kind: TargetKind, at: [f64; 3]) -> Self {
        Self { kind, at, team: 0, exposure: 1.0, smell: 0.0, height: 0.3, light: None, footing: None }
    }
}

/// One sound.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sound {
    /// What it means.
    pub kind: SoundKind,
    /// Where it is made.
    pub at: [f64; 3],
    /// How far it carries in the open for ordinary hearing, in metres.
    pub range: f64,
    /// Of the sounds that reach a guard at one tick, it heeds only those of the highest priority. By default
    /// smells have 0, footsteps and doors 1, gunfire 3 and the rest 2.
    pub priority: u8,
    /// Whom it gives away. With `None`, as for a thrown bottle, guards become aware of the place.
    pub source: Option<TargetId>,
}

impl Sound {
    /// A sound that gives nobody away.
    pub fn new(kind: SoundKind, at: [f64; 3], range: f64) -> Self {
        Self { kind, at, range, priority: [0, 1, 1, 2, 2, 3, 2][kind.index()], source: None }
    }

    /// The same sound, made by `target`.
    pub fn by(self, target: TargetId) -> Self {
        Self { source: Some(target), ..self }
    }
}

/// Ways in which guards go easy on the player. All are off by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fairness {
    /// A guard who is off screen, and more than this many metres from every player, has half the range for
    /// sounds other than gunfire and speech, and for seeing objects and allies.
    pub off_screen_beyond: Option<f64>,
    /// A guard does not see a player until it has been on screen once.
    pub seen_first: bool,
    /// A walking guard who is not yet searching overlooks a player in cover, unless a flashlight is on them.
    pub walk_past_cover: bool,
}

/// How a world does its work.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Settings {
    /// Which version of each profile is in force.
    pub difficulty: Difficulty,
    /// Ways in which guards go easy on the player.
    pub fairness: Fairness,
    /// The most rays in one step, at least 1. With none, the default, every guard gets all it asks for.
    pub ray_budget: Option<usize>,
    /// Rays wait in [`World::pending_rays`](super::World::pending_rays) for the game to answer.
    pub batch_rays: bool,
    /// A guard further than this many metres from every player, and unable to see that far, looks about
    /// only ten times a second. It still hears everything. 40 by default.
    pub relax_beyond: f64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            difficulty: Difficulty::Normal,
            fairness: Fairness::default(),
            ray_budget: None,
            batch_rays: false,
            relax_beyond: 40.0,
        }
    }
}
