//! Varies one or two values of a level, and finds where its verdict flips.
//!
//! ```
//! use sneakpath::{Level, LevelDef};
//! use sneakpath_analysis::Options;
//! use sneakpath_analysis::tune::{Plan, Vary, tune};
//!
//! // The goal's edge is 9 m away and there are 4 s, so the player needs 2.25 m/s.
//! let mut def = LevelDef::new([0.0, 0.0, 12.0, 4.0], [1.0, 2.0], [10.5, 2.0]);
//! def.horizon = 4.0;
//! let plan = Plan::new(vec![Vary::new("player.speed", 1.0, 3.0)]);
//! let flip = &tune(&Level::new(def)?, &plan, &Options::default())?.flips[0];
//! assert!((2.2..=2.25).contains(&flip.impossible[0]) && (2.25..2.3).contains(&flip.sneakable[0]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod flips;
mod names;
mod plan;
mod result;
mod values;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use sneakpath::{Level, Profiles, Route};

pub use self::plan::{Plan, Vary};
pub use self::result::{Axis, Flip, Trial, Tuning, values_to_json};
pub use self::values::{Value, values};
use crate::analyze::MAX_THREADS;
use crate::answers::{Asking, slack};
use crate::task::Watcher;
use crate::{Error, Options, Progress, Verdict, analyze_with};

/// Bisection seeks out the knife edges, which no cell settles, and each halving of the cell is eight times the work.
const MOST_RUNGS: usize = 3;

/// Gives `level` a verdict at each step of `plan`, and narrows every change.
///
/// Of `options` it uses `strict`, `outset`, `avoid`, `cell`, `horizon` and `threads`. The result is the same on any
/// number of threads.
pub fn tune(level: &Level, plan: &Plan, options: &Options) -> Result<Tuning, Error> {
    tune_with(level, plan, options, &|_| ControlFlow::Continue(()))
}

/// As [`tune`], calling `progress` now and then from any thread. It may break to cancel the work.
pub fn tune_with(
    level: &Level,
    plan: &Plan,
    options: &Options,
    progress: &(dyn Fn(Progress) -> ControlFlow<()> + Sync),
) -> Result<Tuning, Error> {
    let level = &level.begun(&options.outset)?;
    let axes = &plan.axes(level)?;
    let mut aside = Options { verdict_only: true, threads: None, is_aside: true, ..options.clone() };
    aside.most_rungs = MOST_RUNGS;
    // The level has it now, where it may be varied.
    aside.outset.start_time = None;
    let bench = Bench { level, profiles: level.profiles(), axes, options: aside, watcher: progress };
    let Some(threads) = options.threads else { return bench.run(plan.slack) };
    if !(1..=MAX_THREADS).contains(&threads) {
        let message = format!("{threads} threads is out of range");
        return Err(Error::refused(message, format!("use 1 to {MAX_THREADS}")));
    }
    (rayon::ThreadPoolBuilder::new().num_threads(threads).build())
        .map_err(|error| Error::refused(format!("cannot start {threads} threads: {error}"), "use fewer"))?
        .install(|| bench.run(plan.slack))
}

/// What all the trials share.
struct Bench<'a> {
    level: &'a Level,
    profiles: Profiles,
    axes: &'a [Axis],
    options: Options,
    watcher: Watcher<'a>,
}

impl Bench<'_> {
    fn run(&self, with_slack: bool) -> Result<Tuning, Error> {
        let (def, options) = (self.level.def(), &self.options);
        // First, so that a fault in the options stops the work and is not blamed on every value.
        let present = self.axes.iter().map(|axis| axis.value.present).collect();
        let present = self.try_one(present, with_slack, self.watcher)?;
        let mut steps = vec![Vec::new()];
        for axis in self.axes {
            let row =
                |&step: &f64| steps.iter().map(move |before: &Vec<f64>| [&before[..], &[step]].concat());
            steps = axis.steps.iter().flat_map(row).collect();
        }
        let trials = self.try_all(steps, with_slack, "Trying each step")?;
        let (probes, flips) = flips::narrow(self.axes, &trials, &present, |values| {
            self.try_all(values, false, "Narrowing the flips")
        })?;
        Ok(Tuning {
            horizon: options.horizon.unwrap_or(def.horizon),
            avoid: options.avoid.clone(),
            strict: options.strict,
            difficulty: def.difficulty,
            start_time: def.player.start_time,
            start: options.outset.start.clone(),
            axes: self.axes.to_vec(),
            present,
            trials,
            probes,
            flips,
        })
    }

    fn try_all(&self, all: Vec<Vec<f64>>, with_slack: bool, stage: &str) -> Result<Vec<Trial>, Error> {
        let (count, done) = (all.len() as f64, AtomicUsize::new(0));
        let watcher =
            |_: Progress| (self.watcher)(Progress::new(stage, done.load(Ordering::Relaxed) as f64 / count));
        let one = |values: Vec<f64>| {
            let trial = self.try_one(values.clone(), with_slack, &watcher);
            done.fetch_add(1, Ordering::Relaxed);
            match trial {
                Err(Error::Refused { message, .. }) => Ok(Trial {
                    values,
                    verdict: None,
                    fastest: None,
                    lower_bound: None,
                    slack: None,
                    invalid: Some(message),
                }),
                other => other,
            }
        };
        all.into_par_iter().with_max_len(1).map(one).collect()
    }

    fn try_one(&self, values: Vec<f64>, with_slack: bool, watcher: Watcher) -> Result<Trial, Error> {
        let (options, keys) = (&self.options, self.axes.iter().map(|axis| axis.value.key));
        let level = values::changed(self.level, &self.profiles, keys.zip(values.iter().copied()))?;
        let analysis = &analyze_with(&level, options, watcher)?;
        let slack = match with_slack && analysis.verdict == Verdict::Sneakable {
            true => slack::find(Asking { level: &analysis.level(&level)?, analysis, options, watcher })?,
            false => None,
        };
        Ok(Trial {
            values,
            verdict: Some(analysis.verdict),
            fastest: analysis.fastest.as_ref().map(Route::duration),
            lower_bound: analysis.lower_bound,
            slack: slack.map(|slack| slack.seconds),
            invalid: None,
        })
    }
}
