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

/// The most start times tried for a proof, and the samples between the two ends where there is none.
const MOST_TO_PROVE: usize = 33;
const SAMPLES: u32 = 7;
/// Multiples of this, less their whole parts, fall into step with no patrol.
const GOLDEN: f64 = 0.618_033_988_749_895;
/// The seconds before and after an undecided start time that are tried, and round how many such times.
const NEARBY: [f64; 4] = [0.1, 0.3, 1.0, 3.0];
const MOST_LOOKED_ROUND: usize = 2;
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
    let Some(implied) = claim.implied(inquiry) else { return sweep(inquiry, claim, terms, first, last) };
    let needed = sweep(inquiry, &implied, terms, first, last)?;
    match needed.outcome {
        Outcome::Passed => sweep(inquiry, claim, terms, first, last),
        Outcome::Undecided => Ok(claim.needing(needed).and(sweep(inquiry, claim, terms, first, last)?)),
        Outcome::Broken => Ok(claim.needing(needed)),
    }
}

fn sweep(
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
    let (times, undecided) = (Vec::new(), Vec::new());
    let mut trial = Trial { inquiry, claim, terms, times, undecided, worst: Finding::passed("") };
    trial.try_at(first)?;
    let is_proved = first == last || trial.holds_without_guards()? || trial.fill(first, last)?;
    if !is_proved {
        trial.scatter(first, last)?;
    }
    trial.look_round(first, last)?;
    let Trial { mut times, worst, .. } = trial;
    times.sort_by(f64::total_cmp);
    Ok(match worst.outcome {
        Outcome::Passed if is_proved => Finding { why: proved, ..worst },
        Outcome::Passed => Finding { sampled: times, ..worst },
        _ => worst,
    })
}

/// One claim on its way through the start times.
struct Trial<'t, 'a> {
    inquiry: &'t mut Inquiry<'a>,
    claim: &'t Claim,
    terms: &'t Terms,
    times: Vec<f64>,
    undecided: Vec<f64>,
    worst: Finding,
}

impl Trial<'_, '_> {
    /// Does nothing once the claim is broken.
    fn try_at(&mut self, time: f64) -> Result<(), Error> {
        if self.worst.outcome == Outcome::Broken || self.times.contains(&time) {
            return Ok(());
        }
        self.times.push(time);
        let finding = self.claim.judge(self.inquiry, &self.terms.at(time))?;
        self.undecided.extend((finding.outcome == Outcome::Undecided).then_some(time));
        // One warning tells as much as thirty.
        let rank = |finding: &Finding| (finding.outcome, !finding.warnings.is_empty());
        if rank(&finding) > rank(&self.worst) {
            self.worst = finding.under(&format!("Setting off {time} s into the patrols"));
        }
        Ok(())
    }

    /// Even steps would meet the same few phases of a patrol again and again, so each is moved by up to half a step.
    fn scatter(&mut self, first: f64, last: f64) -> Result<(), Error> {
        (1..=SAMPLES).map(f64::from).try_for_each(|step| {
            let part = (step + (step * GOLDEN).fract() - 0.5) / f64::from(SAMPLES + 1);
            self.try_at(rounded_up(first + part * (last - first)).min(last))
        })
    }

    /// An undecided time most often lies on the edge of a stretch that is plainly broken.
    fn look_round(&mut self, first: f64, last: f64) -> Result<(), Error> {
        let centres: Vec<f64> = self.undecided.iter().copied().take(MOST_LOOKED_ROUND).collect();
        let round = |centre: f64| NEARBY.into_iter().flat_map(move |gap| [centre - gap, centre + gap]);
        let mut times = centres.into_iter().flat_map(round).map(|time| (time * 100.0).round() / 100.0);
        times.try_for_each(|time| self.try_at(time.clamp(first, last)))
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
        self.try_at(last)?;
        // Graded senses tick on a clock of their own, so there a route is not the same when begun later.
        if !is_plain(self.inquiry.level) || !matches!(self.claim, Claim::Route { .. } | Claim::NoRoute { .. })
        {
            return Ok(false);
        }
        let level = self.inquiry.level.begun(&self.terms.at(0.0).outset())?;
        let (mut stretches, mut is_proved) = (VecDeque::from([[first, last]]), true);
        while let Some([from, to]) = stretches.pop_front().filter(|_| self.worst.outcome != Outcome::Broken) {
            let seen = (to - from <= LONGEST_WAIT).then(|| start_is_seen(&level, from, to));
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
                Some(time) if self.times.len() < MOST_TO_PROVE => {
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
