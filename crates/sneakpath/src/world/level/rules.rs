//! What a designer intends to be true of a level. The runtime only carries this; the analyser checks it.

use super::Level;
use crate::Difficulty;

/// Something the designer intends to be true of the level.
///
/// It holds when all that it states is true, from every start and at every start time that it covers.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct RuleDef {
    /// What to call it in reports.
    pub name: Option<String>,
    /// Whether there is a route.
    pub sneakable: Option<bool>,
    /// Zones, by name, each of which every route must enter.
    pub must_pass: Vec<String>,
    /// Zones, by name, of which every route must enter at least one.
    pub must_pass_one_of: Vec<String>,
    /// Zones, by name, all of which some one route stays out of.
    pub never_needs: Vec<String>,
    /// There is a route, and none takes under this many seconds.
    pub min_fastest: Option<f64>,
    /// Some route takes no more than this many seconds.
    pub max_fastest: Option<f64>,
    /// There are at least this many really different ways through, from 1 to 100.
    pub min_families: Option<usize>,
    /// On some route the player may be late by this many seconds.
    pub min_slack: Option<f64>,
    /// The difficulty at which it holds, instead of the level's.
    pub difficulty: Option<Difficulty>,
    /// The one start from which it holds, instead of each of them.
    pub start: Option<String>,
    /// Whether a glimpse counts as being noticed.
    pub strict: bool,
    /// When the player sets off, instead of at the level's start time.
    pub start_time: Option<StartTime>,
}

/// The start times that a rule covers, in seconds that the patrols have already run.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum StartTime {
    /// Just this one.
    At(f64),
    /// All from the first to the second.
    Between(f64, f64),
    /// All from 0 until every guard has been through the whole of its patrol.
    Lap,
}

impl Level {
    /// The line, counted from 1, on which the rule of this index begins. `None` unless it was read from text.
    #[doc(hidden)]
    pub fn rule_line(&self, index: usize) -> Option<usize> {
        self.0.rule_lines.get()?.get(index).copied()
    }
}
