//! A claim over a stretch of start times: tried at some, and where it can be, proved between them.
//!
//! The proofs rest on waiting. If nobody looks at the start from time a to time b, a player who sets off at any
//! time between can stand there until b. So a route from b serves them all, if it has b - a seconds to spare; and
//! a route from any of them would be one from a that is at most b - a seconds longer.

use std::collections::VecDeque;

use sneakpath::bulk::MAX_HORIZON;
use sneakpath::{Level, Route};

use super::Outcome;
use super::claim::{Claim, limit};
use super::finding::Finding;
use super::inquiry::{Inquiry, Terms};
use crate::plain::is_plain;
use crate::{Error, Verdict};

/// The most start times tried where the stretches between them may be proved, and where they cannot.
const MOST_TO_PROVE: usize = 33;
const MOST_TO_SAMPLE: usize = 9;
/// The longest wait on the start that is looked at, in seconds.
const LONGEST_WAIT: f64 = 600.0;
/// The latest start time that a level takes.
const LATEST: f64 = 1e6;

/// When the last patrol has begun to repeat, and the length of each that does more than stand still.
fn laps(inquiry: &Inquiry, terms: &Terms) -> Result<(f64, Vec<f64>), Error> {
    let level = inquiry.level.begun(&terms.at(0.0).outset())?;
    let laps = level.guards().map(|guard| guard.timeline().repeating_lap());
    let settled = laps.clone().map(|lap| lap.0).fold(0.0, f64::max);
    Ok((settled, laps.map(|lap| lap.1).filter(|period| period.is_finite()).collect()))
}

/// Start times are tried in hundredths of a second, so that they can be typed back in.
fn rounded_up(time: f64) -> f64 {
    (time * 100.0).ceil() / 100.0
}

pub(super) fn lap(inquiry: &mut Inquiry, claim: &Claim, terms: &Terms) -> Result<Finding, Error> {
    let (settled, periods) = laps(inquiry, terms)?;
    let longest = periods.iter().copied().fold(0.0, f64::max);
    let last = rounded_up(settled + longest).min(LATEST);
    let mut finding = between(inquiry, claim, terms, 0.0, last)?;
    let drifts = |period: &f64| (longest / period - (longest / period).round()).abs() > 1e-9;
    if finding.outcome == Outcome::Passed && (periods.iter().any(drifts) || settled + longest > LATEST) {
        finding.warnings.push(format!(
            "The patrols drift against each other, so start times after {last} s bring phases that were not checked."
        ));
    }
    Ok(finding)
}

pub(super) fn between(
    inquiry: &mut Inquiry,
    claim: &Claim,
    terms: &Terms,
    first: f64,
    last: f64,
) -> Result<Finding, Error> {
    let proved = format!("It is proved for every start time from {first} to {last} s.");
    let (settled, periods) = laps(inquiry, terms)?;
    // Once every guard stands still, one start time is like the next.
    let last = if periods.is_empty() { last.min(rounded_up(settled).max(first)) } else { last };
    let mut trial = Trial { inquiry, claim, terms, times: Vec::new(), worst: Finding::passed("") };
    trial.try_at(first)?;
    let is_proved = first == last || trial.holds_without_guards()? || trial.fill(first, last)?;
    let Trial { mut times, worst, .. } = trial;
    if worst.outcome != Outcome::Passed {
        return Ok(worst);
    } else if is_proved {
        return Ok(Finding { why: proved, ..worst });
    }
    times.sort_by(f64::total_cmp);
    let why = format!(
        "It holds at the {} start times sampled from {first} to {last} s, and is not proved between them.",
        times.len()
    );
    Ok(Finding { why, sampled: times, ..worst })
}

/// One claim on its way through the start times.
struct Trial<'t, 'a> {
    inquiry: &'t mut Inquiry<'a>,
    claim: &'t Claim,
    terms: &'t Terms,
    times: Vec<f64>,
    worst: Finding,
}

impl Trial<'_, '_> {
    fn try_at(&mut self, time: f64) -> Result<(), Error> {
        self.times.push(time);
        let finding = self.claim.judge(self.inquiry, &self.terms.at(time))?;
        // One warning tells as much as thirty.
        let rank = |finding: &Finding| (finding.outcome, !finding.warnings.is_empty());
        if rank(&finding) > rank(&self.worst) {
            self.worst = finding.under(&format!("Setting off {time} s into the patrols"));
        }
        Ok(())
    }

    fn holds_without_guards(&self) -> Result<bool, Error> {
        match self.claim {
            Claim::NoRoute { avoid, under } if self.worst.outcome == Outcome::Passed => {
                self.inquiry.is_closed_without_guards(self.terms, avoid, limit(self.inquiry, *under))
            }
            _ => Ok(false),
        }
    }

    /// Splits each stretch that is not proved, the longest first, and tells whether all were in the end.
    fn fill(&mut self, first: f64, last: f64) -> Result<bool, Error> {
        // Graded senses tick on a clock of their own, so there a route is not the same when begun later.
        let exact =
            is_plain(self.inquiry.level).then(|| self.inquiry.level.begun(&self.terms.at(0.0).outset()));
        let exact = exact.transpose()?;
        let can_prove = exact.is_some() && matches!(self.claim, Claim::Route { .. } | Claim::NoRoute { .. });
        let most = if can_prove { MOST_TO_PROVE } else { MOST_TO_SAMPLE };
        if self.worst.outcome != Outcome::Broken {
            self.try_at(last)?;
        }
        let (mut stretches, mut is_proved) = (VecDeque::from([[first, last]]), true);
        while let Some([from, to]) = stretches.pop_front().filter(|_| self.worst.outcome != Outcome::Broken) {
            let watched = exact.as_ref().filter(|_| to - from <= LONGEST_WAIT);
            let seen = watched.map(|level| start_is_seen(level, from, to));
            if is_proved
                && self.worst.outcome == Outcome::Passed
                && seen == Some(None)
                && self.covers(from, to)?
            {
                continue;
            }
            // Whoever sets off in a guard's view is caught, so that is where a claim of a route would fail.
            let doom = seen.flatten().filter(|_| !matches!(self.claim, Claim::NoRoute { .. }));
            let splits = doom.map(|time| time + 1e-6).into_iter().chain([0.5 * (from + to)]);
            match splits.map(rounded_up).find(|&time| from < time && time < to) {
                Some(time) if self.times.len() < most => {
                    self.try_at(time)?;
                    stretches.extend([[from, time], [time, to]]);
                }
                _ => is_proved = false,
            }
        }
        Ok(is_proved)
    }

    /// Whether the claim follows for a whole stretch in which the start is not seen.
    fn covers(&mut self, from: f64, to: f64) -> Result<bool, Error> {
        let (early, late, length) = (self.terms.at(from), self.terms.at(to), to - from);
        match self.claim {
            Claim::Route { avoid, within } => {
                let limit = limit(self.inquiry, *within);
                let mut shows = |terms: &Terms, is_enough: &dyn Fn(&Route) -> bool| {
                    let (verdict, analysis) = self.inquiry.ask(terms, avoid, limit)?;
                    Ok::<_, Error>(
                        verdict == Verdict::Sneakable && analysis.fastest.as_ref().is_some_and(is_enough),
                    )
                };
                Ok(shows(&late, &|route| route.duration() + length <= limit)?
                    || shows(&early, &|route| first_wait(route) >= length)?)
            }
            Claim::NoRoute { avoid, under } => {
                let longer = limit(self.inquiry, *under) + length;
                match (longer <= MAX_HORIZON).then(|| self.inquiry.ask(&early, avoid, longer)) {
                    // The longer horizon may be past a limit that the level's own is within.
                    None | Some(Err(Error::Refused { .. })) => Ok(false),
                    Some(answer) => Ok(answer?.0 == Verdict::Impossible),
                }
            }
            Claim::Families(_) | Claim::Slack(_) => Ok(false),
        }
    }
}

/// The first time in a stretch at which a player who stands on the start is caught.
fn start_is_seen(level: &Level, from: f64, to: f64) -> Option<f64> {
    let [x, y] = level.def().player.start;
    level.guards().filter_map(|guard| guard.catches([x, y, from], [x, y, to])).reduce(f64::min)
}

/// The seconds for which a route stands on the start. Whoever sets off later by less just waits less.
fn first_wait(route: &Route) -> f64 {
    let on_start = route.points.iter().take_while(|point| point[..2] == route.points[0][..2]);
    on_start.last().map_or(0.0, |point| point[2])
}
