//! Which times of an analysis are worth showing.

use sneakpath::bulk::{Segment, V};
use sneakpath::nav::Watch;
use sneakpath::{Level, Route, World};
use sneakpath_analysis::{Analysis, maps};

use crate::paint::area::edges;

/// When to show the guards in the overview.
///
/// If a guard is blamed, it is when that guard's view is on the obstacle, or comes nearest to it:
/// a picture of them looking the other way would explain nothing.
pub(crate) fn telling_moment(level: &Level, analysis: &Analysis) -> f64 {
    let Some(obstacle) = &analysis.obstacle else { return 0.0 };
    let from = obstacle.time.unwrap_or(0.0);
    let Some(guard) = obstacle.guards.first().and_then(|name| level.guard(name)) else { return from };
    if !maps::is_plain(level) {
        let [x, y] = obstacle.at;
        let feet = [x, y, level.height_under([x, y, level.start_feet()[2]])];
        return first_seen(level, &guard.def().name, feet, from, analysis.horizon).unwrap_or(from);
    }
    // In whole centimetres, so that rounding cannot favour a later lap.
    let miss = |time: f64| {
        if guard.sight(obstacle.at, time).is_caught() {
            return 0;
        }
        let gap = |[a, b]: [[f64; 2]; 2]| {
            Segment::new(a.into(), b.into()).distance_squared(V::from(obstacle.at)).sqrt()
        };
        (edges(&guard.view_outline(time)).map(gap).fold(f64::INFINITY, f64::min) * 100.0).ceil() as u64
    };
    let times =
        (0..600).map(|step| from + f64::from(step) / 5.0).take_while(|&time| time <= analysis.horizon);
    let misses: Vec<(f64, u64)> = times.map(|time| (time, miss(time))).collect();
    let Some(spell) = misses.chunk_by(|a, b| a.1 == b.1).min_by_key(|spell| spell[0].1) else { return from };
    // Unless the time itself matters, take the middle of the spell: at its start the view only grazes the place.
    let first = obstacle.time.is_some() || spell.len() == misses.len();
    spell[if first { 0 } else { spell.len() / 2 }].0
}

/// The first fifth of a second, within two minutes of `from`, at which a guard sees a walking body.
fn first_seen(level: &Level, guard: &str, feet: [f64; 3], from: f64, horizon: f64) -> Option<f64> {
    let mut world = World::new(level).ok()?;
    let guard = [world.guard(guard)?];
    for time in (0..600).map(|step| from + f64::from(step) / 5.0).take_while(|&time| time <= horizon) {
        while world.time() < time - 1e-6 {
            world.step((time - world.time()).min(1.0)).ok()?;
        }
        if Watch::new(&world).by(&guard).ok()?.sees(feet) {
            return Some(time);
        }
    }
    None
}

/// The seconds to show: until the fastest route and three in four of the others have arrived.
/// With no route, long enough to watch the guards at the obstacle.
pub(crate) fn running_time(level: &Level, analysis: &Analysis) -> f64 {
    let Some(fastest) = &analysis.fastest else {
        let stopped = telling_moment(level, analysis);
        return (stopped + 10.0).max(40.0).min(analysis.horizon).max(1.0);
    };
    let mut durations: Vec<f64> = analysis.routes.iter().map(Route::duration).collect();
    durations.sort_by(f64::total_cmp);
    let most = durations.get(durations.len() * 3 / 4).copied().unwrap_or(0.0);
    most.max(fastest.duration()).max(1.0)
}
