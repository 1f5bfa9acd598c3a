//! Which routes the bots take. Routes graze views and leave at the first safe instant, which nobody does on
//! purpose, so average bots practise many routes at several delays, and the few that go best are kept.

use rayon::prelude::*;
use sneakpath::Route;

use super::AVERAGE;
use super::arena::{Arena, Ending};
use super::course::Course;
use crate::Error;
use crate::routes::dice;

/// The seconds by which a bot may mean to stay behind a route. The most forgiving also gets half its slack.
const DELAYS: [f64; 3] = [0.0, 0.5, 1.5];
const MOST_ROUTES: usize = 48;
/// The [work](Arena::work) allowed for one try of every plan.
const WORK: f64 = 8000.0;
/// How many tries each plan has had by the end of each round. A third of the plans go on to the next.
const ROUNDS: [usize; 3] = [1, 4, 12];
const MOST_KEPT: usize = 3;

/// What a bot sets out to do.
pub(super) struct Plan<'a> {
    pub route: &'a Route,
    pub course: Course<'a>,
    /// The seconds by which it means to leave each wait late.
    pub delay: f64,
    /// How often it is picked, against the others.
    weight: usize,
}

#[derive(Clone, Copy)]
struct Trial {
    route: usize,
    delay: f64,
    successes: usize,
    /// 2 for each try that went unnoticed, 1.5 for any other success, and for a failure the part of it that was done.
    score: f64,
}

/// One to three plans, the best first. `known` has at least one route, and with `slack` the most forgiving first.
pub(super) fn choose<'a>(
    arena: &Arena<'a>,
    known: impl Iterator<Item = &'a Route>,
    slack: Option<f64>,
    seed: u64,
) -> Result<Vec<Plan<'a>>, Error> {
    let (routes, work) = affordable(arena, known);
    let plan = |Trial { route, delay, successes, .. }| {
        let route = routes[route];
        Ok(Plan { route, course: Course::new(arena.level, route)?, delay, weight: successes })
    };
    let trial = |route, delay| Trial { route, delay, successes: 0, score: 0.0 };
    let mut trials: Vec<Trial> = slack.map(|seconds| trial(0, seconds / 2.0)).into_iter().collect();
    trials.extend((0..routes.len()).flat_map(|route| DELAYS.map(|delay| trial(route, delay))));
    if work > WORK {
        return Ok(vec![plan(trials[0])?]);
    }

    let courses =
        routes.iter().map(|route| Course::new(arena.level, route)).collect::<Result<Vec<_>, _>>()?;
    let mut tried = 0;
    for (round, tries) in ROUNDS.into_iter().enumerate() {
        if round > 0 {
            trials.truncate(trials.len().div_ceil(3).max(MOST_KEPT));
        }
        trials.par_iter_mut().try_for_each(|trial| {
            for luck in tried..tries {
                let attempt = courses[trial.route].attempt(trial.delay, AVERAGE, &mut dice(seed, luck))?;
                let (successes, score) =
                    match arena.play(&attempt, 0.4 * round as f64 / ROUNDS.len() as f64)? {
                        Ending::Unnoticed => (1, 2.0),
                        Ending::Noticed => (1, 1.5),
                        Ending::Caught { part, .. } => (0, part),
                    };
                (trial.successes, trial.score) = (trial.successes + successes, trial.score + score);
            }
            Ok::<_, Error>(())
        })?;
        trials.sort_by(|a, b| b.score.total_cmp(&a.score));
        tried = tries;
    }

    let mut kept = vec![trials[0]];
    for trial in trials {
        let is_new = kept.iter().all(|other| other.route != trial.route);
        if is_new && trial.successes > 0 && kept.len() < MOST_KEPT {
            kept.push(trial);
        }
    }
    kept.into_iter().map(plan).collect()
}

/// The first different routes that there is time to practise, or else the very first, and the work of one round.
fn affordable<'a>(arena: &Arena, known: impl Iterator<Item = &'a Route>) -> (Vec<&'a Route>, f64) {
    let (mut routes, mut work) = (Vec::new(), 0.0);
    for route in known {
        let more = work + arena.work(route) * DELAYS.len() as f64;
        if routes.len() == MOST_ROUTES || more > WORK && !routes.is_empty() {
            break;
        }
        if !routes.contains(&route) {
            routes.push(route);
            work = more;
        }
    }
    (routes, work)
}

/// A plan in proportion to its successes in practice, by a `roll` from 0 to 1.
pub(super) fn pick<'p, 'a>(plans: &'p [Plan<'a>], roll: f64) -> &'p Plan<'a> {
    let mut left = roll * plans.iter().map(|plan| plan.weight).sum::<usize>() as f64;
    let is_picked = |plan: &&Plan| {
        left -= plan.weight as f64;
        left < 0.0
    };
    plans.iter().find(is_picked).unwrap_or(&plans[0])
}
