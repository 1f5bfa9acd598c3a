//! The verdict: both sweeps at finer and finer cells, until one of them settles the question.

use std::sync::atomic::{AtomicU64, Ordering};

use sneakpath::Route;
use sneakpath::bulk::{V, Way};

use crate::Error;
use crate::grid::{Bits, Grid};
use crate::ladder::Rung;
use crate::routes::judge::{Judge, Point, Waypoint};
use crate::routes::retime::along;
use crate::routes::straighten::tighten;
use crate::routes::walker::trace;
use crate::sweep::cautious::Cautious;
use crate::sweep::exposure::Exposure;
use crate::sweep::gait::Gait;
use crate::sweep::generous::{self, Ending, Generous};
use crate::task::Task;

/// A route this many times the lower bound may have missed a gap in the patrols, so one finer cell is tried.
const LOOSE: f64 = 1.3;
/// The same when precision is asked for, and then every cell is tried.
pub(crate) const PRECISE: f64 = 1.1;

/// How quick a route is wanted.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wanted {
    Any,
    Fast,
    Precise,
}

/// The shortest way with no guards.
pub(crate) struct Unguarded {
    /// No route is quicker.
    pub seconds: f64,
    path: Vec<V>,
}

impl Unguarded {
    /// `None` proves that the level is walled off.
    pub(crate) fn new(task: &Task) -> Option<Self> {
        let (room, (goal, radius)) = (task.level.player_room(), task.goal());
        let way: Way = room.shortest_way(task.start(), goal, radius)?;
        let path = way.points(&room, 20f64.to_radians());
        // Less what replay forgives, at both ends and at each bend.
        Some(Self { seconds: (way.length - 1e-4 * (path.len() + 1) as f64).max(0.0) / task.speed(), path })
    }

    /// The way run at top speed from time 0, if no guard minds.
    fn dash(&self, judge: &Judge) -> Option<Route> {
        let mut way = vec![Waypoint::passing(Point::new(self.path[0], 0.0))];
        for &next in &self.path[1..] {
            way.push(Waypoint::passing(judge.run(way[way.len() - 1].arrival(), next)));
        }
        judge.route(&way)
    }
}

pub(crate) enum Finding {
    Route {
        route: Route,
        lower_bound: f64,
    },
    /// The start is seen at time 0, or is in an avoided zone.
    FalseStart,
    WalledOff,
    /// Even with no guards it takes this many seconds.
    TooFar(f64),
    /// The generous sweep fails.
    Closed(Grid, Generous),
    /// The cautious sweep got no further than `reached`, and the generous one got through.
    Open {
        grid: Grid,
        reached: Bits,
        generous: Generous,
        lower_bound: f64,
    },
}

pub(crate) struct Decision {
    pub finding: Finding,
    /// The finest rung used.
    pub rung: usize,
    /// The coarsest rung that found a route nearly as fast as the best, and so knows of that way.
    pub knowing: usize,
}

/// Settles `task`.
pub(crate) fn decide<'l>(
    task: &Task<'l>,
    unguarded: Option<&Unguarded>,
    rungs: &mut [Rung<'l>],
    wanted: Wanted,
) -> Result<Decision, Error> {
    let (polish, is_precise) = (wanted != Wanted::Any, wanted == Wanted::Precise);
    let at_once = |finding| Ok(Decision { finding, rung: 0, knowing: 0 });
    let (judge, start) = (Judge::new(task), task.start());
    let Some(unguarded) = unguarded else { return at_once(Finding::WalledOff) };
    if unguarded.seconds > task.horizon {
        return at_once(Finding::TooFar(unguarded.seconds));
    }
    if task.level.guards().any(|guard| guard.sight(start.into(), 0.0).is_caught())
        || task.avoid.iter().any(|zone| zone.contains(start.into()))
    {
        return at_once(Finding::FalseStart);
    }
    let mut lower_bound = unguarded.seconds;
    if let Some(route) = unguarded.dash(&judge) {
        return at_once(Finding::Route { route, lower_bound });
    }
    let (mut best, last): (Option<Route>, _) = (None, rungs.len() - 1);
    let mut knowing = 0;
    for (index, rung) in rungs.iter_mut().enumerate() {
        let task = Task { horizon: best.as_ref().map_or(task.horizon, Route::duration), ..task.clone() };
        let stage = format!("Sweeping at {} m", rung.cell());
        let parts = [AtomicU64::new(0), AtomicU64::new(0)];
        let report = |side: usize, done: f64| {
            parts[side].store(done.to_bits(), Ordering::Relaxed);
            task.report(
                &stage,
                parts.iter().map(|part| f64::from_bits(part.load(Ordering::Relaxed))).sum::<f64>() / 2.0,
            )
        };
        let (cautious, generous) = rayon::join(
            || find_route(&task, &mut rung.touched, rung.gait, polish, |done| report(0, done)),
            || generous::sweep(&task, &mut rung.wholly, None, |done| report(1, done)),
        );
        let ((found, reached), generous, grid) = (cautious?, generous?, rung.wholly.grid);
        if found.as_ref().is_some_and(|route| best.is_none() || route.duration() < 0.9 * task.horizon) {
            knowing = index;
        }
        best = found.or(best);
        let decision = |finding| Ok(Decision { finding, rung: index, knowing });
        match generous.ending {
            Ending::Arrives(time) => lower_bound = lower_bound.max(time),
            _ if best.is_none() => return decision(Finding::Closed(grid, generous)),
            _ => debug_assert!(false, "the generous sweep ruled out a route that survived replay"),
        }
        let loose = |best: &Option<Route>| {
            let most = if is_precise { PRECISE } else { LOOSE } * lower_bound;
            best.as_ref().is_none_or(|route| polish && route.duration() > most)
        };
        if loose(&best) && index == last.min(1) {
            let judge = Judge::new(&task);
            let timed = along(&judge, &unguarded.path, 0.0)
                .and_then(|way| judge.route(&tighten(&judge, &way, grid.cell)));
            best = timed.into_iter().chain(best).min_by(|a, b| a.duration().total_cmp(&b.duration()));
        }
        let settled = index == last || index > 0 && !is_precise || !loose(&best);
        match best {
            Some(route) if settled => return decision(Finding::Route { route, lower_bound }),
            None if index == last => return decision(Finding::Open { grid, reached, generous, lower_bound }),
            _ => {}
        }
    }
    unreachable!("the last rung always decides")
}

/// The cautious sweep's first route, and the cells that it visited.
pub(crate) fn find_route<'l>(
    task: &Task<'l>,
    touched: &mut Exposure<'l>,
    gait: Gait,
    polish: bool,
    report: impl FnMut(f64) -> Result<(), Error>,
) -> Result<(Option<Route>, Bits), Error> {
    let (mut sweep, judge) = (Cautious::new(task, touched, gait), Judge::new(task));
    let Some(arrival) = sweep.run(true, report)? else { return Ok((None, sweep.visited)) };
    let way = trace(&mut sweep, arrival)?;
    let polished = if polish { judge.route(&tighten(&judge, &way, sweep.grid.cell)) } else { None };
    let route = polished.or_else(|| judge.route(&way));
    debug_assert!(route.is_some(), "a route of the cautious sweep failed replay");
    Ok((route, sweep.visited))
}
