//! Likely mistakes in a level. Each test errs towards silence.

mod posts;
mod starts;

use serde::Serialize;
use sneakpath::bulk::V;

use super::Asking;
use crate::Error;

/// The share of the horizon that the lower bound may take before there is next to no time over.
const TIGHT: f64 = 0.9;

/// What a [`Warning`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum WarningKind {
    /// The player has finished before they move.
    StartInGoal,
    /// A player who stands on a start is seen within a second.
    StartSeen,
    /// The shortest way at top speed goes unnoticed, although there are guards.
    StraightRun,
    /// Every route takes over nine tenths of the horizon.
    TightHorizon,
    /// A guard stands for a while with nearly all of its view blocked close up.
    FacesWall,
}

/// Something that the designer probably did not mean.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Warning {
    /// What it is about.
    pub kind: WarningKind,
    /// What is wrong and what to change, in a designer's words.
    pub text: String,
    /// Where to look.
    pub at: [f64; 2],
    /// When, in seconds.
    pub time: f64,
    /// The name of the guard concerned, if there is one.
    pub guard: Option<String>,
}

impl Warning {
    fn new(kind: WarningKind, text: String, at: V, time: f64) -> Self {
        // Adding zero folds -0 into 0.
        let rounded = |value: f64| (value * 100.0).round() / 100.0 + 0.0;
        Self { kind, text, at: at.to_array().map(rounded), time: rounded(time), guard: None }
    }

    fn about(self, guard: &str) -> Self {
        Self { guard: Some(guard.to_owned()), ..self }
    }
}

/// In the order of their kinds, and then of the level.
pub(crate) fn find(asking: Asking) -> Result<Vec<Warning>, Error> {
    let mut warnings = starts::find(asking)?;
    warnings.extend(tight_horizon(asking));
    warnings.extend(posts::find(asking)?);
    warnings.sort_by_key(|warning| warning.kind);
    Ok(warnings)
}

fn tight_horizon(Asking { level, analysis, .. }: Asking) -> Option<Warning> {
    let (horizon, goal) = (analysis.horizon, level.mission().goal.rect());
    let bound = analysis.lower_bound.filter(|&bound| bound > TIGHT * horizon)?;
    let text = format!(
        "No route can beat {:.1} s, which leaves almost nothing of the {horizon} s horizon: raise `horizon`.",
        (bound * 10.0).floor() / 10.0
    );
    Some(Warning::new(WarningKind::TightHorizon, text, goal.min.midpoint(goal.max), horizon))
}
