//! The analysis of levels with graded senses, heights, floors, doors or objectives.
//!
//! A search of the runtime's own finds a route, which is replayed through a `World` (`find`). Where there is
//! none, a generous sweep over meters tries to prove that (`prove`).

mod find;
mod many;
mod prober;
mod prove;
pub(crate) mod quick;
mod rest;
mod unguarded;
mod zones;

use std::time::Instant;

use sneakpath::bulk::{Mission, Region};
use sneakpath::{Level, Route};

use self::find::Finder;
pub(crate) use self::prober::{Prober, Reach};
use self::prove::Proof;
use crate::task::{Task, Watcher};
use crate::*;

/// One question put to such a level.
#[derive(Clone)]
struct Job<'a> {
    level: &'a Level,
    horizon: f64,
    mission: Mission,
    avoid: Vec<Region>,
    is_strict: bool,
    /// The only cell to use, if the user has fixed one.
    cell: Option<f64>,
    /// Whether it is one of many side questions, which get shorter searches and no finer cell.
    is_aside: bool,
    watcher: Watcher<'a>,
}

impl<'a> Job<'a> {
    fn new(task: &Task<'a>, options: &Options) -> Self {
        let level = task.level;
        Self {
            level,
            horizon: task.horizon,
            mission: level.mission(),
            avoid: task.avoid.iter().map(|zone| level.zone_region(zone)).collect(),
            is_strict: options.strict,
            cell: options.cell,
            is_aside: options.is_aside,
            watcher: task.watcher,
        }
    }
}

enum Finding {
    Route(Route),
    Impossible(Reason, Obstacle),
    Open(Obstacle),
}

struct Decision {
    finding: Finding,
    lower_bound: f64,
    /// The finest cell used.
    cell: f64,
}

pub(crate) fn analyze(task: &Task, options: &Options) -> Result<Analysis, Error> {
    let (began, job) = (Instant::now(), Job::new(task, options));
    rest::check(options)?;
    let mut finder = Finder::new(&job)?;
    let Decision { mut finding, mut lower_bound, cell } = decide(&job, &mut finder)?;
    if let (Finding::Route(route), true) = (&mut finding, options.precise) {
        narrow(&job, &mut finder, route, &mut lower_bound)?;
    }
    let (verdict, reason, obstacle, fastest) = match finding {
        Finding::Route(route) => (Verdict::Sneakable, None, None, Some(or_straight(&job, options, route)?)),
        Finding::Impossible(reason, obstacle) => (Verdict::Impossible, Some(reason), Some(obstacle), None),
        Finding::Open(obstacle) => (Verdict::Undecided, None, Some(obstacle), None),
    };
    let mut analysis = Analysis {
        verdict,
        reason,
        obstacle,
        horizon: task.horizon,
        cell,
        avoid: task.avoid.iter().map(|zone| zone.name().to_owned()).collect(),
        fastest,
        lower_bound: (verdict != Verdict::Impossible).then_some((lower_bound * 1000.0).floor() / 1000.0),
        routes: Vec::new(),
        sampling: None,
        zones: Vec::new(),
        ..Analysis::blank()
    };
    rest::try_longer(&job, &mut finder, &mut analysis)?;
    analysis.timings.verdict = analyze::milliseconds(began);
    if !options.verdict_only {
        rest::complete(&job, &mut finder, options, &mut analysis)?;
    }
    Ok(analysis)
}

/// The cells in which the proof cannot rule out an unnoticed player, at each moment. `storeys` are the heights at
/// which each begins.
pub(crate) fn reach_over_time(
    task: &Task,
    options: &Options,
    storeys: &[f64],
    may_finish: bool,
) -> Result<Option<maps::Reach>, Error> {
    prove::film(&Job::new(task, options), storeys, may_finish)
}

/// Brings a route and the lower bound as near each other as longer searches and the proof can.
fn narrow(job: &Job, finder: &mut Finder, route: &mut Route, lower_bound: &mut f64) -> Result<(), Error> {
    let is_loose = |route: &Route, bound: f64| route.duration() > crate::decide::PRECISE * bound;
    if is_loose(route, *lower_bound) {
        *lower_bound = unguarded::with_doors(job, *lower_bound)?.unwrap_or(*lower_bound);
        if let Proof::Open { seconds, .. } = prove::prove(job)? {
            *lower_bound = lower_bound.max(seconds);
        }
    }
    for rung in 1..finder.rungs() {
        while is_loose(route, *lower_bound) {
            let sooner = Job { horizon: 0.96 * route.duration(), is_aside: true, ..job.clone() };
            let Some(found) = finder.route(&sooner, rung)? else { break };
            *route = found;
        }
    }
    Ok(())
}

/// The search keeps a margin from every guard, so it may crouch or swerve where a straight run just gets by.
fn or_straight(job: &Job, options: &Options, found: Route) -> Result<Route, Error> {
    if options.verdict_only || job.level.def().guards.is_empty() {
        return Ok(found);
    }
    let is_better = |run: &Route| run.duration() < found.duration() && find::replay(job, run).is_ok();
    Ok(straight::run(job.level, options, job.watcher)?.filter(is_better).unwrap_or(found))
}

/// The coarse search settles nearly every sneakable level, so the proof comes second and finer searches last.
fn decide(job: &Job, finder: &mut Finder) -> Result<Decision, Error> {
    let mut cell = finder.cell(0);
    let mut lower_bound = match unguarded::least_time(job)? {
        Ok(seconds) => seconds,
        Err((reason, obstacle)) => {
            return Ok(Decision { finding: Finding::Impossible(reason, obstacle), lower_bound: 0.0, cell });
        }
    };
    let mut open = None;
    for rung in 0..finder.rungs().min(if job.is_aside { 2 } else { usize::MAX }) {
        cell = cell.min(finder.cell(rung));
        if let Some(route) = finder.route(job, rung)? {
            return Ok(Decision { finding: Finding::Route(route), lower_bound, cell });
        }
        if open.is_none() {
            let closed = |reason, obstacle, cell| {
                Ok(Decision { finding: Finding::Impossible(reason, obstacle), lower_bound: 0.0, cell })
            };
            match unguarded::with_doors(job, lower_bound)? {
                Ok(seconds) => lower_bound = seconds,
                Err(obstacle) => return closed(Reason::OutOfTime, obstacle, cell),
            }
            match prove::prove(job)? {
                Proof::Closed { obstacle, cell } => return closed(Reason::Guarded, obstacle, cell),
                Proof::WalledOff { obstacle, cell } => return closed(Reason::WalledOff, obstacle, cell),
                Proof::Open { obstacle, seconds } => {
                    (open, lower_bound) = (Some(obstacle), lower_bound.max(seconds))
                }
            }
        }
    }
    let obstacle = open.expect("there is always a first rung");
    Ok(Decision { finding: Finding::Open(obstacle), lower_bound, cell })
}
