//! What a tuning finds, and its JSON form.

use serde::Serialize;
use sneakpath::Difficulty;

use super::values::Value;
use crate::{Verdict, json};

/// The version of the JSON that this module writes.
const VERSION: u32 = 1;

/// A value that was varied.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Axis {
    /// Which, and what the level has.
    #[serde(flatten)]
    pub value: Value,
    /// The evenly spaced values that were tried, rising. Two at least.
    pub steps: Vec<f64>,
}

impl Axis {
    /// The two ends of the range.
    pub fn ends(&self) -> [f64; 2] {
        [self.steps[0], self.steps[self.steps.len() - 1]]
    }
}

/// The level with one choice of values.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Trial {
    /// One number for each of [`Tuning::axes`].
    pub values: Vec<f64>,
    /// `None` where the level is invalid, or too large to analyse.
    pub verdict: Option<Verdict>,
    /// The seconds that the fastest route found takes.
    pub fastest: Option<f64>,
    /// No route can arrive sooner, in seconds.
    pub lower_bound: Option<f64>,
    /// The seconds by which a player on the most forgiving route found may be late, if that was asked for.
    pub slack: Option<f64>,
    /// Why there is no verdict.
    pub invalid: Option<String>,
}

impl Trial {
    pub(super) fn is_proved(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Sneakable | Verdict::Impossible))
    }
}

/// The two nearest trials, along one axis, with opposite proved verdicts.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Flip {
    /// The index in [`Tuning::axes`] of the one value in which they differ.
    pub axis: usize,
    /// The values at which a route was replayed.
    pub sneakable: Vec<f64>,
    /// The values at which it is proved that there is none.
    pub impossible: Vec<f64>,
    /// How many trials between them were undecided or invalid.
    pub unsettled: usize,
}

/// How a level's verdict, time and slack change with one or two of its values.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Tuning {
    /// The seconds in which the player had to arrive.
    pub horizon: f64,
    /// The zones that were forbidden.
    pub avoid: Vec<String>,
    /// Whether a glimpse counted as being noticed.
    pub strict: bool,
    /// The difficulty at which the guards' profiles were used.
    #[serde(serialize_with = "json::difficulty")]
    pub difficulty: Difficulty,
    /// The seconds that the patrols had already run at time 0, unless that was varied.
    pub start_time: f64,
    /// The only start that was tried, if one was asked for.
    pub start: Option<String>,
    /// The values that were varied, in the order asked.
    pub axes: Vec<Axis>,
    /// The level as it stands.
    pub present: Trial,
    /// A trial at every step. With two axes, a row along the first for each step of the second.
    pub trials: Vec<Trial>,
    /// The trials between steps that narrowed the flips. They have no slack.
    pub probes: Vec<Trial>,
    /// Along the first axis and then the second, each in rising order.
    pub flips: Vec<Flip>,
}

impl Tuning {
    /// One JSON object on one line, as `sneakpath tune --json` prints it.
    pub fn to_json(&self) -> String {
        versioned(self)
    }
}

/// One JSON object on one line, as `sneakpath tune --list --json` prints it.
pub fn values_to_json(values: &[Value]) -> String {
    #[derive(Serialize)]
    struct List<'a> {
        values: &'a [Value],
    }
    versioned(&List { values })
}

fn versioned<T: Serialize>(rest: &T) -> String {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        version: u32,
        #[serde(flatten)]
        rest: &'a T,
    }
    serde_json::to_string(&Versioned { version: VERSION, rest })
        .expect("plain data with text keys always makes JSON")
}
