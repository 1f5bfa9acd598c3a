//! Many routes: a few dozen searches, each with a whim of its own (`whims`), and small variations of what they
//! find (`vary`). Every route has been replayed.

mod vary;
mod whims;

use rayon::prelude::*;
use sneakpath::bulk::{Outcome, find};
use sneakpath::nav::NavMap;
use sneakpath::{FloorDef, Route, World};

use self::whims::Whims;
use super::Job;
use super::find::{quest, replay, route_of};
use crate::Error;
use crate::routes::dice;
use crate::task::report;

/// The routes that come from searches of their own: as many as add up to so many seconds, within these limits.
const SECONDS: f64 = 720.0;
const SEARCHED: [usize; 2] = [14, 48];
/// Searches are made in rounds, each of which may build on those before.
const ROUNDS: usize = 6;
const ROUND: usize = 16;
/// The most hops that one of them judges.
const BUDGET: usize = 10_000;
/// The most guards times seconds that go on replaying variations. Routes past that repeat their models.
const MOST_WATCHING: f64 = 3e6;
const STAGE: &str = "Drawing routes";

/// `count` routes, a tenth of them along the `fastest`, however narrow its way is.
pub(super) fn draw(
    job: &Job,
    map: &NavMap,
    fastest: &Route,
    count: usize,
    seed: u64,
) -> Result<Vec<Route>, Error> {
    if fastest.points.len() == 1 {
        // The start is in the goal, so there is one route.
        return Ok(vec![fastest.clone(); count]);
    }
    let searched = ((SECONDS / fastest.duration()) as usize).clamp(SEARCHED[0], SEARCHED[1]);
    let (whims, wanted) = (Whims::new(job, map, fastest), count.min(searched));
    // A large level needs more hops even where nothing is in the way.
    let budget = BUDGET.max(8 * map.places().len());
    let mut found = Vec::new();
    for round in 0..ROUNDS {
        let size = ROUND.min(wanted + 2);
        let attempt = |index: usize| {
            report(job.watcher, STAGE, 0.7 * (round * size + index) as f64 / (ROUNDS * size) as f64)?;
            let whim = whims.pick(&mut dice(seed, round * ROUND + index), [index, size], &found);
            let route = search(&whim.job, map, whim.delay, budget, STAGE)?;
            Ok(route.filter(|route| !whim.doubles_back(route)).map(|route| (whim, route)))
        };
        let routes: Vec<_> = (0..size).into_par_iter().map(attempt).collect::<Result<_, Error>>()?;
        found.extend(routes.into_iter().flatten());
        // On a tight level nearly every search fails, and those that do take longest.
        if found.len() >= wanted || (round + 1) * size - found.len() >= size + wanted {
            break;
        }
    }
    let variations = (MOST_WATCHING / (job.level.guards().len() as f64 * fastest.duration())) as usize;
    let route = |draw: usize| {
        report(job.watcher, STAGE, 0.7 + 0.3 * draw as f64 / count as f64)?;
        let (turn, is_fastest) = (draw - draw / 10, draw % 10 == 9 || found.is_empty());
        let model = if is_fastest { fastest } else { &found[turn % found.len()].1 };
        let is_due = (is_fastest || turn >= found.len()) && draw < variations.saturating_add(found.len());
        let varied = is_due.then(|| vary::vary(job, model, &mut dice(!seed, draw))).flatten();
        Ok(varied.unwrap_or_else(|| model.clone()))
    };
    (0..count).into_par_iter().map(route).collect()
}

/// A replayed route that begins with `delay` seconds at the start, if a search of `budget` hops finds one.
pub(super) fn search(
    job: &Job,
    map: &NavMap,
    delay: f64,
    budget: usize,
    stage: &str,
) -> Result<Option<Route>, Error> {
    let (mut world, mut quest) = (World::new(job.level)?, quest(job));
    (quest.within, quest.budget) = (job.horizon - delay, budget);
    // A world takes no long steps.
    let steps = delay.ceil();
    (0..steps as usize).try_for_each(|_| world.step(delay / steps))?;
    let outcome = find(map, &world, &quest, &|done| report(job.watcher, stage, done).is_ok())?;
    let Outcome::Found(moves) = outcome else { return report(job.watcher, stage, 1.0).map(|()| None) };
    let mut route = route_of(job.level, &moves);
    if delay > 0.0 && !moves.is_empty() {
        let [x, y, _] = route.points[0];
        route.points.insert(1, [x, y, delay]);
        route.stances.insert(0, route.stances[0].clone());
        if !route.floors.is_empty() {
            route
                .floors
                .insert(0, job.level.def().player.floor.as_deref().unwrap_or(FloorDef::GROUND).to_owned());
        }
    }
    Ok(replay(job, &route).is_ok().then_some(route))
}
