//! What a simulation found.

use sneakpath::{Awareness, Deed, Difficulty, DoorUse, EventKind, Visibility};

/// One route, as the guards sensed it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Simulation {
    /// The first time that any guard's awareness of the player left the lowest level.
    pub noticed_at: Option<f64>,
    /// The time of the route's last point.
    pub duration: f64,
    /// The frames a second at which it was played.
    pub rate: f64,
    /// The difficulty at which it was played.
    pub difficulty: Difficulty,
    /// The runtime's events, in order of time.
    pub events: Vec<SimulationEvent>,
    /// Each stretch for which a guard had the player in sight, in the order in which they began.
    pub glimpses: Vec<Glimpse>,
    /// The doors that the player opened.
    pub doors: Vec<DoorUse>,
    /// The doors opened, links taken and objectives collected, in order of time.
    pub deeds: Vec<Deed>,
    /// Whether the route collects every objective and ends in the goal.
    pub finished: bool,
    /// One for each of the level's guards.
    pub guards: Vec<GuardTrace>,
    /// The times of about 1,000 samples at most. Each holds the highest value since the one before.
    pub times: Vec<f64>,
    /// The light on the player at each sample, from 0 to 1.
    pub light: Vec<f32>,
    /// What was played as written, but would not happen in a game.
    pub warnings: Vec<String>,
}

/// Something that happened to a guard.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SimulationEvent {
    /// When.
    pub time: f64,
    /// The guard's index in the level.
    pub guard: usize,
    /// What.
    pub kind: EventKind,
    /// Where sight raised awareness, how the player showed at the last frame that found them in sight.
    pub sight: Option<Sight>,
}

/// How the player showed to a guard at one frame.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sight {
    /// The name of the shape that held them.
    pub shape: String,
    /// Metres from the guard, seen from above.
    pub distance: f64,
    /// Their light, motion and exposure.
    pub visibility: Visibility,
}

/// A stretch of frames in which a guard saw the player, noticed or not. Gaps of up to 0.5 s are bridged.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Glimpse {
    /// The guard's index in the level.
    pub guard: usize,
    /// The time of the first frame.
    pub from: f64,
    /// The time of the last.
    pub to: f64,
    /// How the player showed at the first.
    pub sight: Sight,
    /// The highest that the meter stood, from 0 to 1.
    pub peak: f64,
}

/// One guard's awareness of the player over the run.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GuardTrace {
    /// The guard's name.
    pub name: String,
    /// When it first noticed the player.
    pub noticed_at: Option<f64>,
    /// The highest that its meter stood at a frame, from 0 to 1.
    pub peak: f64,
    /// The highest level that it reached.
    pub highest: Awareness,
    /// The meter at which it becomes suspicious, convinced and certain.
    pub thresholds: [f64; 3],
    /// Its meter and level at each of [`Simulation::times`], up to the last at which the meter is not empty.
    pub samples: Vec<(f32, Awareness)>,
}
