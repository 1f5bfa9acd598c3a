//! Finds a route with the runtime's search, and accepts it only once a `World` has played it through.

use std::cell::Cell;

use sneakpath::bulk::{Caution, Move, Outcome, Quest, Segment, V, find};
use sneakpath::nav::{NavMap, NavOptions, Walker};
use sneakpath::{Fault, Level, Route, World};

use super::Job;
use crate::Error;
use crate::simulate::{Playback, check_route, simulate};
use crate::task::report;

/// The most hops that the searches of one rung judge together, the same for a side question, and the most searches.
const BUDGET: usize = 800_000;
const ASIDE: usize = 100_000;
/// The hops that may go on a sooner route.
const POLISH: usize = 2_000;
const TRIES: usize = 10;
/// For each rung, the share of the first threshold that a meter may reach and the margin in metres, at first.
/// The last allows nothing for error, and leaves it to replays to find out.
const CARE: [(f64, f64); 2] = [(0.8, 0.0), (0.98, -0.1)];
/// The margin that strict mode adds, since a glimpse between two moments is enough to spoil a route.
const STRICT: f64 = 0.15;
const CELLS: std::ops::RangeInclusive<f64> = 0.01..=100.0;
const MOST_CELLS: f64 = 2e6;
/// The most guards times seconds, each of which takes a kilobyte.
const MOST_WATCHING: f64 = 1e6;
/// No meter may come nearer than this to its first threshold, so that rounding cannot tip it at another frame rate.
const NEAREST: f64 = 0.995;

/// What the searches of one level share.
pub(super) struct Finder {
    pub world: World,
    /// The cell of each rung, finer and finer, with its map once that is needed.
    maps: Vec<(f64, Option<NavMap>)>,
}

impl Finder {
    /// Refuses a level that is past the limits, before any work.
    pub(super) fn new(job: &Job) -> Result<Self, Error> {
        let [x0, y0, x1, y1] = job.level.def().bounds;
        let area = (x1 - x0) * (y1 - y0);
        check_size(job, area)?;
        let first = job.cell.unwrap_or((area.sqrt() / 20.0).clamp(0.1, 1.0).max((area / 250_000.0).sqrt()));
        let finer = Some(first / 2.0).filter(|cell| job.cell.is_none() && area / (cell * cell) < 100_000.0);
        let maps = [first, first].into_iter().chain(finer).map(|cell| (cell, None)).collect();
        Ok(Self { world: World::new(job.level)?, maps })
    }

    pub(super) fn rungs(&self) -> usize {
        self.maps.len()
    }

    pub(super) fn cell(&self, rung: usize) -> f64 {
        self.maps[rung].0
    }

    pub(super) fn map(&mut self, level: &Level, rung: usize) -> Result<NavMap, Error> {
        let rung = self.maps.iter().position(|map| map.0 == self.cell(rung)).unwrap_or(rung);
        let ((cell, map), player, mut options) =
            (&mut self.maps[rung], &level.def().player, NavOptions::default());
        (options.walker, options.radius, options.speed, options.cell) =
            (Walker::Player, player.radius, player.speed, Some(*cell));
        Ok(match map {
            Some(map) => map.clone(),
            None => map.insert(NavMap::of_places(level, options)?).clone(),
        })
    }

    /// The soonest route that it can find on one rung. After a replay that fails, it searches again, away from
    /// where that went wrong and with more care.
    pub(super) fn route(&mut self, job: &Job, rung: usize) -> Result<Option<Route>, Error> {
        let (map, mut quest) = (self.map(job.level, rung)?, quest(job));
        let (stage, used) = (format!("Searching at {} m", self.cell(rung)), Cell::new(0.0));
        (quest.caution, quest.budget) = (caution(job, rung), if job.is_aside { ASIDE } else { BUDGET });
        quest.polish = if job.is_aside { 0 } else { POLISH };
        // A large level needs more hops even where little is in the way.
        quest.budget = quest.budget.max(quest.budget / 10_000 * map.places().len());
        let whole = quest.budget as f64;
        // A player who starts against a shut door can make no move at all, not even wait for it.
        let [x, y] = job.level.def().player.start;
        let is_stuck = job.level.check_route(&Route::new(vec![[x, y, 0.0], [x, y, 1.0]])).is_err();
        for _ in 0..if is_stuck { 0 } else { TRIES } {
            let goes_on = |done| {
                used.set(done);
                report(job.watcher, &stage, 1.0 - (1.0 - done) * quest.budget as f64 / whole).is_ok()
            };
            let outcome = find(&map, &self.world, &quest, &goes_on)?;
            let Outcome::Found(moves) = outcome else { break };
            let route = route_of(job.level, &moves);
            let Err(time) = replay(job, &route) else { return Ok(Some(route)) };
            debug_assert_eq!(
                check_route(job.level, &route),
                Ok(()),
                "the search made a move that no body can"
            );
            quest.budget -= (used.take() * quest.budget as f64) as usize;
            quest.caution.traps.extend(route.position(time).map(|at| (V::from(at), time)));
            quest.caution.fill *= if rung == 0 { 0.9 } else { 0.97 };
            quest.caution.margin += if rung == 0 { 0.04 } else { 0.02 };
        }
        report(job.watcher, &stage, 1.0).map(|()| None)
    }
}

fn check_size(job: &Job, area: f64) -> Result<(), Error> {
    if let Some(cell) = job.cell.filter(|cell| !CELLS.contains(cell)) {
        let fix = format!("use {} to {} m", CELLS.start(), CELLS.end());
        return Err(Error::refused(format!("a cell of {cell} m is out of range"), fix));
    }
    if let Some(cell) = job.cell.filter(|cell| area / (cell * cell) > MOST_CELLS) {
        let (count, least) = (area / (cell * cell), (area / MOST_CELLS).sqrt() + 0.01);
        let message =
            format!("a cell of {cell} m makes {count:.0} cells on this level, and the limit is {MOST_CELLS}");
        return Err(Error::refused(message, format!("use a cell of {least:.2} m or more (--cell)")));
    }
    let guards = job.level.def().guards.len();
    if guards as f64 * job.horizon > MOST_WATCHING {
        let (horizon, most) = (job.horizon, (MOST_WATCHING / guards as f64).floor());
        let message = format!("{guards} guards over {horizon} s are too much to analyse with graded senses");
        return Err(Error::refused(message, format!("use a horizon of {most} s or less, or fewer guards")));
    }
    Ok(())
}

fn caution(job: &Job, rung: usize) -> Caution {
    let (fill, margin) = CARE[rung.min(CARE.len() - 1)];
    Caution { fill, margin: margin + if job.is_strict { STRICT } else { 0.0 }, traps: Vec::new() }
}

pub(super) fn quest(job: &Job) -> Quest {
    Quest {
        from: job.level.start_feet(),
        mission: job.mission.clone(),
        avoid: job.avoid.clone(),
        within: job.horizon,
        stay: 0.0,
        speed: job.level.def().player.speed,
        target: None,
        is_strict: job.is_strict,
        caution: caution(job, 0),
        budget: BUDGET,
        polish: 0,
    }
}

pub(super) fn route_of(level: &Level, moves: &[Move]) -> Route {
    // A move of no time only works a second door, which a replay does by itself.
    let ([x, y], mut last) = (level.def().player.start, f64::NEG_INFINITY);
    let moves: Vec<&Move> =
        moves.iter().filter(|leg| std::mem::replace(&mut last, leg.time).max(0.0) < leg.time).collect();
    let points = moves.iter().map(|leg| [leg.at[0], leg.at[1], leg.time]);
    let mut route = Route::new([[x, y, 0.0]].into_iter().chain(points).collect());
    route.stances = moves.iter().map(|leg| leg.stance.clone()).collect();
    if !level.def().floors.is_empty() {
        route.floors = moves.iter().map(|leg| level.deck_name(leg.deck).to_owned()).collect();
    }
    route
}

/// Whether a route collects the objectives and ends in the goal in time, and enters no avoided zone.
fn does_the_job(job: &Job, route: &Route) -> bool {
    let (level, mission, flat) = (job.level, &job.mission, |point: &[f64; 3]| V::from_slice(point));
    let (mut deck, mut at) = (level.deck_named(&level.def().player.floor), V::from(level.def().player.start));
    let mut done = mission.collect(0, deck, at);
    let is_avoided = |deck: usize, path: &Segment| job.avoid.iter().any(|zone| zone.meets(deck, path));
    let mut has_strayed = is_avoided(deck, &Segment::new(at, at));
    for (leg, to) in route.points.iter().skip(1).map(flat).enumerate() {
        let (path, before) = (Segment::new(at, to), deck);
        deck = route.floors.get(leg).map_or(deck, |name| level.deck_named(&Some(name.clone())));
        has_strayed |= is_avoided(before, &path) || is_avoided(deck, &path);
        // In order, only one is counted on the way along a leg, which is never more than is due.
        let wanted = (0..mission.objectives.len()).filter(|index| done >> index & 1 == 0 && deck == before);
        let due = wanted.take(if mission.in_order { 1 } else { usize::MAX });
        let met = due.filter(|&index| mission.objectives[index].meets(deck, &path));
        (done, at) = (mission.collect(met.fold(done, |done, index| done | 1 << index), deck, to), to);
    }
    !has_strayed && mission.is_over(done, deck, at) && route.duration() <= job.horizon
}

/// Plays a route through the runtime. If it does not hold, gives about the time at which it goes wrong.
pub(super) fn replay(job: &Job, route: &Route) -> Result<(), f64> {
    does_the_job(job, route).then_some(()).ok_or(route.duration())?;
    // Frames cut the corners of a route, and a one-cone guard needs only an instant.
    if job.level.def().guards.iter().any(|guard| guard.view.is_some())
        && let Err(Fault::Caught { time, .. }) = job.level.replay(route)
    {
        return Err(time);
    }
    // A step up or down in a very short frame counts as a jump, so there the frame rate can matter.
    let rates = if has_steps(job.level) { &[60.0, 30.0, 144.0][..] } else { &[60.0] };
    rates.iter().try_for_each(|&rate| replay_at(job, route, rate))
}

fn has_steps(level: &Level) -> bool {
    let heights = || level.def().floors.iter().map(|floor| floor.elevation).chain([0.0]);
    heights().any(|low| heights().any(|high| low < high && high - low <= level.def().step_height + 1e-9))
}

fn replay_at(job: &Job, route: &Route, rate: f64) -> Result<(), f64> {
    let playback = Playback { rate, ..Playback::default() };
    let run = simulate(job.level, route, &playback).map_err(|_| 0.5 * route.duration())?;
    run.warnings.is_empty().then_some(()).ok_or(0.5 * route.duration())?;
    let tipped = run.guards.iter().filter(|guard| guard.peak > NEAREST * guard.thresholds[0]).map(|guard| {
        let over = |sample: &(f32, _)| f64::from(sample.0) > 0.99 * NEAREST * guard.thresholds[0];
        guard.samples.iter().position(over).map_or(run.duration, |sample| run.times[sample])
    });
    let glimpsed = run.glimpses.first().filter(|_| job.is_strict).map(|glimpse| glimpse.from);
    tipped.chain(glimpsed).chain(run.noticed_at).reduce(f64::min).map_or(Ok(()), Err)
}
