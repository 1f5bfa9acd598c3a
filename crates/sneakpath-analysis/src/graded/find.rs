//! Finds a route with the runtime's search, and accepts it only once a `World` has played it through.

use sneakpath::bulk::{Caution, Move, Outcome, Quest, V, find};
use sneakpath::nav::{NavMap, NavOptions, Walker};
use sneakpath::{Level, Route, World};

use super::Job;
use crate::Error;
use crate::simulate::{Playback, simulate};
use crate::task::report;

/// The most hops that one search judges, and the most searches at one cell.
const BUDGET: usize = 3_000_000;
const TRIES: usize = 6;
/// No meter may come nearer than this to its first threshold, so that rounding cannot tip it at another frame rate.
const NEAREST: f64 = 0.995;

/// What the searches of one level share.
pub(super) struct Finder {
    pub world: World,
    /// Finer and finer cells, each with its map once that is needed.
    maps: Vec<(f64, Option<NavMap>)>,
}

impl Finder {
    pub(super) fn new(job: &Job) -> Result<Self, Error> {
        let [x0, y0, x1, y1] = job.level.def().bounds;
        let area = (x1 - x0) * (y1 - y0);
        let first = (area.sqrt() / 20.0).clamp(0.1, 1.0).max((area / 250_000.0).sqrt());
        let cells = match job.cell {
            Some(cell) => vec![cell],
            None => [first, first / 2.0]
                .into_iter()
                .filter(|&cell| cell == first || area / (cell * cell) < 100_000.0)
                .collect(),
        };
        Ok(Self { world: World::new(job.level)?, maps: cells.into_iter().map(|cell| (cell, None)).collect() })
    }

    pub(super) fn rungs(&self) -> usize {
        self.maps.len()
    }

    pub(super) fn cell(&self, rung: usize) -> f64 {
        self.maps[rung].0
    }

    pub(super) fn map(&mut self, level: &Level, rung: usize) -> Result<NavMap, Error> {
        let ((cell, map), player, mut options) =
            (&mut self.maps[rung], &level.def().player, NavOptions::default());
        (options.walker, options.radius, options.speed, options.cell) =
            (Walker::Player, player.radius, player.speed, Some(*cell));
        Ok(match map {
            Some(map) => map.clone(),
            None => map.insert(NavMap::new(level, options)?).clone(),
        })
    }

    /// The soonest route that it can find at one cell. After a replay that fails, it searches again with more care.
    pub(super) fn route(&mut self, job: &Job, rung: usize) -> Result<Option<Route>, Error> {
        let (map, mut quest) = (self.map(job.level, rung)?, quest(job));
        let stage = format!("Searching at {} m", self.cell(rung));
        for _ in 0..TRIES {
            let outcome = find(&map, &self.world, &quest, &|done| report(job.watcher, &stage, done).is_ok())?;
            report(job.watcher, &stage, 1.0)?;
            let Outcome::Found(moves) = outcome else { break };
            let route = route_of(job.level, &moves);
            let Err(time) = replay(job, &route) else { return Ok(Some(route)) };
            quest.caution.traps.extend(route.position(time).map(|at| (V::from(at), time)));
            quest.caution.fill *= 0.85;
            quest.caution.margin += 0.04;
        }
        Ok(None)
    }
}

pub(super) fn quest(job: &Job) -> Quest {
    Quest {
        from: job.level.start_feet(),
        mission: job.mission.clone(),
        avoid: job.avoid.clone(),
        within: job.horizon,
        stay: 0.0,
        speed: job.level.def().player.speed,
        team: 0,
        meter: 0.0,
        is_strict: job.is_strict,
        caution: Caution { fill: 0.8, margin: if job.is_strict { 0.2 } else { 0.0 }, traps: Vec::new() },
        budget: BUDGET,
    }
}

pub(super) fn route_of(level: &Level, moves: &[Move]) -> Route {
    let ([x, y], profiles) = (level.def().player.start, level.profiles());
    let points = moves.iter().map(|leg| [leg.at[0], leg.at[1], leg.time]);
    let mut route = Route::new([[x, y, 0.0]].into_iter().chain(points).collect());
    route.stances = moves.iter().map(|leg| profiles.def().stances[leg.stance].name.clone()).collect();
    if !level.def().floors.is_empty() {
        route.floors = moves.iter().map(|leg| level.deck_name(leg.deck).to_owned()).collect();
    }
    route
}

/// Plays a route through the runtime. If it does not hold, gives about the time at which it goes wrong.
pub(super) fn replay(job: &Job, route: &Route) -> Result<(), f64> {
    let run = simulate(job.level, route, &Playback::default()).map_err(|_| 0.5 * route.duration())?;
    let tipped = run.guards.iter().filter(|guard| guard.peak > NEAREST * guard.thresholds[0]).map(|guard| {
        let over = |sample: &(f32, _)| f64::from(sample.0) > 0.99 * NEAREST * guard.thresholds[0];
        guard.samples.iter().position(over).map_or(run.duration, |sample| run.times[sample])
    });
    let glimpsed = run.glimpses.first().filter(|_| job.is_strict).map(|glimpse| glimpse.from);
    tipped.chain(glimpsed).chain(run.noticed_at).reduce(f64::min).map_or(Ok(()), Err)
}
