//! Slack with graded senses. A late player meets each guard further along its patrol, so a route that also gets past
//! copies of the guards at later phases tends to forgive those delays.
//!
//! This only proposes routes. A copy's flashlight and doors help the other guards, so a failure here proves nothing.

use rayon::prelude::*;
use sneakpath::{Level, Route};

use super::contest::Contest;
use super::measure::{Gauge, Hundredths, seconds};
use super::{STAGE, task, within};
use crate::Error;
use crate::answers::Asking;
use crate::graded::quick;
use crate::task::Task;

/// The most searches, and the most of them that may fail, which takes longest.
const SEARCHES: usize = 10;
const FAILURES: usize = 3;
/// The delays at which a route is tried to see whom to copy.
const PROBES: usize = 6;
/// The first gain in slack that is aimed for, and the least.
const FIRST_GAIN: Hundredths = 150;
const LEAST_GAIN: Hundredths = 20;

/// A guard's index, and how far ahead of it the copy is.
type Double = (usize, Hundredths);

/// Enters the routes that it finds, aiming higher after each success and lower after each failure.
pub(super) fn search(asking: Asking, contest: &mut Contest) -> Result<(), Error> {
    let mut route = contest.leader().0.clone();
    let searches = SEARCHES.min(contest.gauge.replays(&route) / PROBES);
    let (mut doubles, mut failures) = (Vec::<Double>::new(), 0);
    let mut aim = contest.leader().1 + FIRST_GAIN;
    for search in 0..searches {
        aim = aim.min(contest.ceiling());
        if aim <= contest.leader().1 || failures == FAILURES {
            break;
        }
        doubles.retain(|double| double.1 <= aim);
        for double in catching(contest.gauge, &route, aim)? {
            if !doubles.contains(&double) {
                doubles.push(double);
            }
        }
        let Some(level) = &crowded(asking.level, &doubles) else { break };
        let watcher = within(asking.watcher, STAGE, search as f64 / searches as f64);
        let task = Task { horizon: asking.analysis.horizon - seconds(aim), ..task(asking, level, &watcher) };
        let found = quick::route(&task, asking.analysis.strict, asking.options.cell, 0)?;
        match found.filter(|found| *found != route) {
            Some(found) => {
                if contest.gauge.catch(&found, 0)?.is_none() {
                    contest.enter(&found)?;
                }
                let best = contest.leader().1;
                if best + LEAST_GAIN > aim {
                    aim = best + if failures == 0 { best.max(FIRST_GAIN) } else { FIRST_GAIN >> failures };
                }
                route = found;
            }
            None => {
                let (leader, best) = contest.leader();
                (route, aim, failures) =
                    (leader.clone(), best + ((aim - best) / 2).max(LEAST_GAIN), failures + 1);
            }
        }
    }
    Ok(())
}

/// For each guard who catches a player on `route` up to `aim` late, the longest delay at which it does, and one
/// from the middle. The shortest only grazes the route, and would hardly move it.
fn catching(gauge: &Gauge, route: &Route, aim: Hundredths) -> Result<Vec<Double>, Error> {
    let probe = |probe: usize| {
        let delay = aim * (probe + 1) / PROBES;
        Ok(gauge.catch(route, delay)?.map(|catch| (catch.guard, delay)))
    };
    let caught: Vec<Option<Double>> = (0..PROBES).into_par_iter().map(probe).collect::<Result<_, Error>>()?;
    let mut caught: Vec<Double> = caught.into_iter().flatten().collect();
    caught.sort_unstable();
    let each = caught.chunk_by(|a, b| a.0 == b.0);
    Ok(each.flat_map(|own| [own[own.len() - 1], own[(own.len() - 1) / 2]]).collect())
}

/// `None` if the copies take the level past a limit.
fn crowded(level: &Level, doubles: &[Double]) -> Option<Level> {
    let mut def = level.def().clone();
    let mut names =
        (0u32..).map(|number| format!("copy {number}")).filter(|name| level.guard(name).is_none());
    for &(guard, delay) in doubles {
        let mut copy = def.guards[guard].clone();
        (copy.name, copy.phase) = (names.next()?, copy.phase + seconds(delay));
        def.guards.push(copy);
    }
    Level::with_profiles(def, level.profiles()).ok()
}
