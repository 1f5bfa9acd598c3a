//! What happened in a run against guards who react.

use sneakpath::guards::{GuardEventKind, Stage, Task};
use sneakpath::{Difficulty, EventKind, ObserverId};

use super::Frame;

/// One run against guards who react.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Play {
    /// The scenario's name, or else the level's. It may be empty.
    pub name: String,
    /// The first time that any guard's awareness of the player left the lowest level.
    pub noticed_at: Option<f64>,
    /// When it ended, in seconds.
    pub duration: f64,
    /// The steps a second at which it was played.
    pub rate: f64,
    /// The difficulty at which it was played.
    pub difficulty: Difficulty,
    /// In order of time.
    pub events: Vec<PlayEvent>,
    /// One for each of the level's guards.
    pub guards: Vec<GuardOutcome>,
    /// If it was filmed, up to 601 evenly spaced moments from its start, and its end.
    #[doc(hidden)]
    pub frames: Vec<Frame>,
    /// What was written but not played, or played but would not happen in a game.
    pub warnings: Vec<String>,
}

impl Play {
    pub(super) fn name_of(&self, id: ObserverId) -> &str {
        self.guards.iter().find(|guard| guard.id == id).map_or("", |guard| &guard.name)
    }
}

/// How a run went for one guard.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GuardOutcome {
    /// Its name.
    pub name: String,
    /// What events call it.
    pub id: ObserverId,
    /// When it first noticed the player.
    pub noticed_at: Option<f64>,
    /// The highest stage that it reached.
    pub highest: Stage,
    /// Its stage and task at the end. `None` if it was taken down.
    pub last: Option<(Stage, Task)>,
}

/// Something that somebody did.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayEvent {
    /// When.
    pub time: f64,
    /// The guard's index in the level, or `None` for the player.
    pub guard: Option<usize>,
    /// Where their feet were.
    pub at: [f64; 3],
    /// What.
    pub what: Happening,
}

/// What somebody did.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Happening {
    /// The player did something.
    Player(PlayerAction),
    /// A guard did.
    Guard(GuardEventKind),
    /// A guard's awareness of the player changed, or it spotted or lost them.
    Sensed(EventKind),
    /// A guard fired.
    Fired,
}

/// What the player did. Doors, lights, windows and guards go by their index in the level.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum PlayerAction {
    /// Set off `to` a point in a `stance`.
    Go { to: [f64; 3], stance: String },
    /// Threw something `to` a point.
    Throw { to: [f64; 3] },
    /// Made a `door` `open` or shut.
    Door { door: usize, open: bool },
    /// Switched a `light` `on` or off.
    Light { light: usize, on: bool },
    /// Opened a `window`, or `broke` it.
    Window { window: usize, broke: bool },
    /// Took a `guard` down, by hand or `by_shot`.
    TakeDown { guard: usize, by_shot: bool },
    /// Fired, and hit nobody.
    Fire,
    /// Left the level.
    Leave,
}
