//! What to ask of an analysis, and how to follow or stop one.

use std::fmt;

use sneakpath::Outset;

/// How the many routes are found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Sampler {
    /// Draws only from states that can still reach the goal, so every draw gives a route.
    #[default]
    Guided,
    /// The rapidly exploring random tree of Tremblay and others (2013). A run may fail.
    Rrt,
}

/// What to work out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// Stop at the verdict, the fastest route and the lower bound.
    pub verdict_only: bool,
    /// Go on to the [answers](crate::answers), unless `verdict_only` is set. They take far longer than the rest.
    pub answers: bool,
    /// How many simulated players of each skill the answers send through the level. 40 by default, 10,000 at most.
    pub bots: usize,
    /// Allow no glimpse at all. By default a guard may see the player, so long as it does not notice.
    pub strict: bool,
    /// Work on until the fastest route is within a tenth of the lower bound, or the limits on work are reached.
    pub precise: bool,
    /// The start, start time and difficulty, instead of the level's own. With no start, every start is tried.
    pub outset: Outset,
    /// How many routes to draw, or how many times to run the tree. 200 by default, 100,000 at most.
    pub routes: usize,
    /// How to find them.
    pub sampler: Sampler,
    /// The samples that one run of [`Sampler::Rrt`] may take. 30,000 by default, 10,000,000 at most.
    pub attempts: usize,
    /// Zones, by name, that the player may not enter.
    pub avoid: Vec<String>,
    /// A fixed cell size in metres. Without one the analyser chooses, and refines while undecided.
    pub cell: Option<f64>,
    /// The most cell sizes that a plain level is tried at.
    pub(crate) most_rungs: usize,
    /// Seconds in which to arrive, instead of the level's own horizon.
    pub horizon: Option<f64>,
    /// Decides which routes are drawn.
    pub seed: u64,
    /// How many threads to use, 1,024 at most. All cores by default. The result does not depend on it.
    pub threads: Option<usize>,
    /// Whether it is one of many side questions, which get less work each.
    pub(crate) is_aside: bool,
    /// Whether to stop once the routes are drawn.
    pub(crate) skips_zones: bool,
    pub(crate) shared: Option<crate::shared::Shared>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            verdict_only: false,
            answers: false,
            bots: 40,
            strict: false,
            precise: false,
            outset: Outset::default(),
            routes: 200,
            sampler: Sampler::Guided,
            attempts: 30_000,
            avoid: Vec::new(),
            cell: None,
            most_rungs: usize::MAX,
            horizon: None,
            seed: 0,
            threads: None,
            is_aside: false,
            skips_zones: false,
            shared: None,
        }
    }
}

/// How far long work has got.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// What is being done, in a few words for a person.
    pub stage: &'a str,
    /// How much of that stage is done, from 0 to 1.
    pub done: f64,
}

impl<'a> Progress<'a> {
    /// A report that `stage` is `done` of the way through.
    pub fn new(stage: &'a str, done: f64) -> Self {
        Self { stage, done }
    }
}

/// Why there is no result.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Error {
    /// An option is wrong, or the work is past a stated limit.
    #[non_exhaustive]
    Refused {
        /// What is wrong.
        message: String,
        /// What to change.
        fix: String,
    },
    /// A line of a file asks for something that cannot be done.
    File(sneakpath::Error),
    /// The caller asked to stop.
    Cancelled,
}

impl Error {
    pub(crate) fn refused(message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self::Refused { message: message.into(), fix: fix.into() }
    }
}

impl From<sneakpath::Error> for Error {
    fn from(error: sneakpath::Error) -> Self {
        Self::refused(error.message(), error.fix())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Refused { message, fix } => write!(f, "{message}\n   fix: {fix}"),
            Self::File(error) => error.fmt(f),
            Self::Cancelled => write!(f, "the analysis was stopped"),
        }
    }
}

impl std::error::Error for Error {}
