//! Keeps a way's places and finds its times: run at top speed, and wait at waypoints no longer than needed.

use sneakpath::bulk::V;

use super::judge::{Judge, Point, Waypoint};

/// A stay at a waypoint, on the way being tried.
struct Stay {
    stop: Waypoint,
    /// How many departures have been tried.
    tries: usize,
    /// The last time at which it is safe to leave, once that has been asked.
    safe_until: Option<f64>,
}

/// The soonest timing of `way` that leaves the start no earlier than `earliest` and each waypoint no
/// later than it does now, trying departures `step` seconds apart. The present timing is tried last.
pub(crate) fn retime(judge: &Judge, way: &[Waypoint], step: f64, earliest: f64) -> Option<Vec<Waypoint>> {
    let stay = |point: Point| Stay { stop: Waypoint::passing(point), tries: 0, safe_until: None };
    let mut stays = vec![stay(way[0].arrival())];
    // The search goes forward in time at every waypoint, so one number says what it has ruled out there.
    let mut tried = vec![f64::MIN; way.len()];
    while stays.len() < way.len() {
        let index = stays.len().checked_sub(1)?;
        let (Stay { stop, tries, safe_until }, planned, next) =
            (&mut stays[index], &way[index], &way[index + 1]);
        let wanted = stop.arrive.max(if index == 0 { earliest } else { 0.0 }) + *tries as f64 * step;
        let leave = stop.arrival().when(wanted.min(planned.leave).max(stop.arrive));
        let repeated = *tries > 0 && leave.time == stop.leave;
        *tries += 1;
        let caught =
            || judge.caught_waiting(stop.arrival(), planned.leave).map_or(f64::MAX, |time| time - 1e-5);
        if leave.time > stop.arrive && leave.time > *safe_until.get_or_insert_with(caught) {
            stays.pop();
            continue;
        }
        let mut arrival = judge.run(leave, next.at);
        if repeated {
            // Running has failed at every time, which leaves the pace that was planned.
            if next.arrive <= arrival.time || tried[index] == f64::MAX {
                stays.pop();
                continue;
            }
            (arrival, tried[index]) = (next.arrival(), f64::MAX);
        } else {
            (stop.leave, tried[index]) = (leave.time, leave.time);
        }
        if arrival.time > tried[index + 1] && judge.is_unseen(leave, arrival) {
            stays.push(stay(arrival));
        }
    }
    Some(stays.into_iter().map(|stay| stay.stop).collect())
}

/// A timing for `path`, which is clear of walls, that waits anywhere along it. It needs no grid, so it
/// finds the way through a gap too tight for any cell's centre.
pub(crate) fn along(judge: &Judge, path: &[V], earliest: f64) -> Option<Vec<Waypoint>> {
    /// Bounds the work: so many places to wait, and so many times to leave each.
    const STATIONS: f64 = 200.0;
    const DEPARTURES: f64 = 1000.0;
    let length: f64 = path.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
    let spacing = (length / STATIONS).max(0.5);
    let mut way = vec![Waypoint::passing(Point::new(path[0], 0.0))];
    for leg in path.windows(2) {
        let parts = (leg[0].distance(leg[1]) / spacing).ceil();
        for part in 1..=parts as usize {
            let from = way[way.len() - 1].arrival();
            way.push(Waypoint::passing(judge.run(from, leg[0].lerp(leg[1], part as f64 / parts))));
        }
    }
    let spare = judge.task.horizon - way[way.len() - 1].arrive - 1e-4;
    if spare < earliest || !way.windows(2).all(|leg| judge.is_open(leg[0].at, leg[1].at)) {
        return None;
    }
    way.iter_mut().for_each(|stop| stop.leave += spare);
    retime(judge, &way, (spare / DEPARTURES).max(0.05), earliest)
}
