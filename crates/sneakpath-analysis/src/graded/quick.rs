//! One short search for a route, with no proof to follow if it fails.

use sneakpath::Route;
use sneakpath::bulk::{Outcome, find};

use super::Job;
use super::find::{Finder, quest, replay, route_of};
use crate::Error;
use crate::task::Task;

/// The most hops that it judges, and how many for each place of a large level.
const BUDGET: usize = 30_000;
const PER_PLACE: usize = 8;

/// A replayed route, with `polish` hops spent on making it a quick one. A level past the limits has none.
pub(crate) fn route(
    task: &Task,
    is_strict: bool,
    cell: Option<f64>,
    polish: usize,
) -> Result<Option<Route>, Error> {
    let (level, stage) = (task.level, "Searching");
    let job = Job {
        level,
        horizon: task.horizon,
        mission: level.mission(),
        avoid: task.avoid.iter().map(|zone| level.zone_region(zone)).collect(),
        is_strict,
        cell,
        is_aside: true,
        watcher: task.watcher,
    };
    let Ok(mut finder) = Finder::new(&job) else { return Ok(None) };
    let (map, mut quest) = (finder.map(level, 0)?, quest(&job));
    (quest.budget, quest.polish) = (BUDGET.max(PER_PLACE * map.places().len()) + polish, polish);
    let outcome = find(&map, &finder.world, &quest, &|done| task.report(stage, done).is_ok())?;
    task.report(stage, 1.0)?;
    let Outcome::Found(moves) = outcome else { return Ok(None) };
    Ok(Some(route_of(level, &moves)).filter(|route| replay(&job, route).is_ok()))
}
