//! Checks that a level is what its rules say it is.
//!
//! ```
//! use sneakpath::{Level, LevelDef, RuleDef};
//! use sneakpath_analysis::rules::{Outcome, check};
//!
//! let mut def = LevelDef::new([0.0, 0.0, 20.0, 4.0], [1.0, 2.0], [19.0, 2.0]);
//! let mut rule = RuleDef::default();
//! rule.min_fastest = Some(10.0);
//! def.rules.push(rule);
//!
//! // Nothing keeps the player from running straight there, in under 6 s.
//! let results = check(&Level::new(def)?)?;
//! assert_eq!(results[0].outcome, Outcome::Broken);
//! assert!(results[0].route.as_ref().is_some_and(|route| route.duration() < 6.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod claim;
mod finding;
mod inquiry;
mod phases;
mod statement;

use std::ops::ControlFlow;

use serde::Serialize;
use sneakpath::{Level, Route, RuleDef, StartTime};

use self::claim::Claim;
use self::finding::Finding;
use self::inquiry::{Inquiry, Terms};
use crate::{Analysis, Error, Progress};

/// What came of checking a rule, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// It holds. If [`RuleResult::sampled`] lists start times, that is known only of those.
    Passed,
    /// It could be neither shown nor refuted. This does not count as passing.
    Undecided,
    /// It does not hold.
    Broken,
}

/// One rule, checked.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RuleResult {
    /// The rule's own name, if it has one.
    pub name: Option<String>,
    /// The line of the level file on which it begins.
    pub line: Option<usize>,
    /// What it states, in words. If it passed on samples, this speaks only of them.
    pub statement: String,
    /// Whether that is so.
    pub outcome: Outcome,
    /// The evidence, in words.
    pub why: String,
    /// Reasons why passing means less than it seems to.
    pub warnings: Vec<String>,
    /// The start times that were tried, if it passed at each but is not proved between them. Otherwise empty.
    pub sampled: Vec<f64>,
    /// Unless it passed, a replayed route that breaks it, or the one that came nearest to keeping it.
    #[serde(serialize_with = "crate::json::fastest")]
    pub route: Option<Route>,
    /// Unless it passed, the analysis that showed this, with its start, start time, difficulty and obstacle.
    #[serde(skip)]
    pub analysis: Option<Analysis>,
}

/// Checks each rule of `level`, in order. It runs on the current rayon pool, on which the results do not depend.
pub fn check(level: &Level) -> Result<Vec<RuleResult>, Error> {
    check_with(level, &|_| ControlFlow::Continue(()))
}

/// As [`check`], calling `progress` now and then from any thread. It may break to cancel the work.
pub fn check_with(
    level: &Level,
    progress: &(dyn Fn(Progress) -> ControlFlow<()> + Sync),
) -> Result<Vec<RuleResult>, Error> {
    let mut inquiry = Inquiry::new(level, progress);
    let result = |(index, rule): (usize, &RuleDef)| {
        let Finding { outcome, why, warnings, sampled, route, analysis } = judge(&mut inquiry, rule)?;
        let why = if sampled.is_empty() { why } else { statement::only_at(&sampled) };
        Ok(RuleResult {
            name: rule.name.clone(),
            line: level.rule_line(index),
            statement: statement::of(level, rule, sampled.len()),
            outcome,
            why,
            warnings,
            sampled,
            route,
            analysis: analysis.as_deref().cloned(),
        })
    };
    level.def().rules.iter().enumerate().map(result).collect()
}

/// Each claim of the rule from each of its starts, until one is broken.
fn judge(inquiry: &mut Inquiry, rule: &RuleDef) -> Result<Finding, Error> {
    let (level, claims) = (inquiry.level, Claim::all_of(rule));
    let is_covered = |name: &&str| rule.start.as_deref().is_none_or(|start| start == *name);
    let mut whole = Finding::passed("");
    for start in level.start_names().filter(is_covered) {
        let terms = Terms {
            start: start.to_owned(),
            time: level.def().player.start_time,
            difficulty: rule.difficulty.unwrap_or(level.def().difficulty),
            strict: rule.strict,
        };
        for claim in &claims {
            let mut finding = match rule.start_time {
                None => claim.judge(inquiry, &terms)?,
                Some(StartTime::At(time)) => claim.judge(inquiry, &terms.at(time))?,
                Some(StartTime::Between(first, last)) => {
                    phases::between(inquiry, claim, &terms, first, last)?
                }
                Some(StartTime::Lap) => phases::lap(inquiry, claim, &terms)?,
                Some(_) => return Err(Error::refused("this `start_time` is unknown", "update Sneakpath")),
            };
            if rule.start.is_none() && !level.def().starts.is_empty() {
                finding = finding.under(&format!("From start \"{start}\""));
            }
            whole = whole.and(finding);
            if whole.outcome == Outcome::Broken {
                return Ok(whole);
            }
        }
    }
    Ok(whole)
}
