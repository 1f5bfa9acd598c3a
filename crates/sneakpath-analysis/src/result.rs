//! What an analysis finds, and its JSON form.

use serde::Serialize;
use sneakpath::{Difficulty, Level, Outset, Route};

use crate::answers::Answers;
use crate::{Error, LeftOut, Sampler, json};

/// The version of the JSON that [`Analysis::to_json`] writes.
const VERSION: u32 = 1;

/// Whether the level can be crossed unseen within the horizon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// There is a route, and it has been replayed.
    Sneakable,
    /// It is proved that there is none.
    Impossible,
    /// No route was found, and none was ruled out, at the finest cell tried.
    Undecided,
}

/// Why a level is impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// There is no way even with no guards.
    WalledOff,
    /// The horizon is too short even with no guards, or a longer one is seen to help.
    OutOfTime,
    /// The guards close every way.
    Guarded,
}

/// What stands between the player and a `sneakable` verdict.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Obstacle {
    /// The whole explanation, in a designer's words.
    pub text: String,
    /// When impossible, about as far as the player gets. When undecided, where they might squeeze through.
    pub at: [f64; 2],
    /// When they get there, if that matters.
    pub time: Option<f64>,
    /// The names of the guards who close the way there, the most to blame first.
    pub guards: Vec<String>,
    /// The walls that close it, counted from 0 in the order of the level.
    pub walls: Vec<usize>,
    /// The avoided zones that close it.
    pub zones: Vec<String>,
}

/// Whether routes need a zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Need {
    /// Avoiding it is proved impossible.
    Required,
    /// Passing through it is proved impossible. So is every zone of an impossible level.
    Unusable,
    /// There is a route each way.
    Optional,
    /// One of the two questions stayed open.
    Undecided,
}

/// How one zone is used.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ZoneUse {
    /// The zone's name.
    pub name: String,
    /// Whether routes need it.
    pub need: Need,
    /// The part of [`Analysis::routes`] that enters it, from 0 to 1.
    pub share: f64,
}

/// The verdict from one start.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct StartVerdict {
    /// The start's name.
    pub name: String,
    /// Whether the level can be sneaked from there.
    pub verdict: Verdict,
    /// Why not, when impossible.
    pub reason: Option<Reason>,
    /// The seconds that the fastest route found from there takes.
    pub duration: Option<f64>,
}

/// How the search for many routes went.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Sampling {
    /// Which sampler ran.
    pub sampler: Sampler,
    /// How many draws or runs it made.
    pub runs: usize,
    /// The part of them that gave a route, from 0 to 1.
    pub success_rate: f64,
}

/// Milliseconds spent. The only part of a result that differs between runs.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Timings {
    /// From the checked level to the finished result, vision included.
    pub total: f64,
    /// On the verdict, the fastest route and the lower bound.
    pub verdict: f64,
    /// On the many routes, with the vision and sweeps that they need, and their replay.
    pub routes: f64,
    /// On the zones.
    pub zones: f64,
    /// On the answers.
    pub answers: f64,
}

/// The answer for one level.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Analysis {
    /// Whether it can be sneaked.
    pub verdict: Verdict,
    /// Why not, when impossible.
    pub reason: Option<Reason>,
    /// Where and by what the player is stopped, unless it is sneakable.
    pub obstacle: Option<Obstacle>,
    /// The seconds in which the player had to arrive.
    pub horizon: f64,
    /// The finest cell that the verdict took, in metres.
    pub cell: f64,
    /// The zones that were forbidden.
    pub avoid: Vec<String>,
    /// Whether a glimpse counted as being noticed.
    pub strict: bool,
    /// The difficulty at which the guards' profiles were used.
    #[serde(serialize_with = "json::difficulty")]
    pub difficulty: Difficulty,
    /// The seconds that the patrols had already run at time 0.
    pub start_time: f64,
    /// The name of the start that the routes leave from, or that the obstacle is met from.
    pub start: String,
    /// Each start that was tried, in the level's order. The verdict, lower bound and needs are for them all.
    pub starts: Vec<StartVerdict>,
    /// What a player might do in a game that no route here does. `impossible` says nothing of these.
    pub left_out: Vec<LeftOut>,
    /// The fastest route found, when sneakable.
    #[serde(serialize_with = "json::fastest")]
    pub fastest: Option<Route>,
    /// No route can arrive sooner, in seconds. `None` when impossible.
    pub lower_bound: Option<f64>,
    /// The routes drawn. Empty unless sneakable.
    #[serde(serialize_with = "json::routes")]
    pub routes: Vec<Route>,
    /// How drawing them went, if it was tried.
    pub sampling: Option<Sampling>,
    /// Every zone, in the level's order. Empty when only the verdict was asked for.
    pub zones: Vec<ZoneUse>,
    /// What [`Options::answers`](crate::Options::answers) asks for. In JSON its fields stand beside the others.
    #[serde(flatten)]
    pub answers: Option<Answers>,
    /// Where the time went.
    #[serde(rename = "timings_ms")]
    pub timings: Timings,
}

impl Analysis {
    /// One that says nothing yet.
    pub(crate) fn blank() -> Self {
        Self {
            verdict: Verdict::Undecided,
            reason: None,
            obstacle: None,
            horizon: 0.0,
            cell: 0.0,
            avoid: Vec::new(),
            strict: false,
            difficulty: Difficulty::Normal,
            start_time: 0.0,
            start: String::new(),
            starts: Vec::new(),
            left_out: Vec::new(),
            fastest: None,
            lower_bound: None,
            routes: Vec::new(),
            sampling: None,
            zones: Vec::new(),
            answers: None,
            timings: Timings::default(),
        }
    }

    /// `level` as it was analysed: from this result's start, at its start time and its difficulty.
    pub fn level(&self, level: &Level) -> Result<Level, Error> {
        let mut outset = Outset::default();
        (outset.start, outset.start_time, outset.difficulty) =
            (Some(self.start.clone()), Some(self.start_time), Some(self.difficulty));
        Ok(level.begun(&outset)?)
    }

    /// One JSON object on one line, as `sneakpath analyze --json` prints it.
    pub fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct Versioned<'a> {
            version: u32,
            #[serde(flatten)]
            analysis: &'a Analysis,
        }
        serde_json::to_string(&Versioned { version: VERSION, analysis: self })
            .expect("plain data with text keys always makes JSON")
    }
}
