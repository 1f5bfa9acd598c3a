//! Replaces a way's zigzags with straight runs at any angle. Every change is checked, so a way that held still does.

use super::judge::{Judge, Point, Waypoint};
use super::retime::retime;

/// A way that a player might take: few legs, and waits only where there is something to wait for.
pub(crate) fn tidy(judge: &Judge, way: &[Waypoint]) -> Vec<Waypoint> {
    let hurry = |way: Vec<Waypoint>| retime(judge, &way, 0.75, 0.0).unwrap_or(way);
    let way = hurry(shortcut(judge, way));
    let shorter = shortcut(judge, &way);
    if shorter.len() < way.len() { hurry(shorter) } else { shorter }
}

/// A way pulled taut and hurried, for as long as that gains time.
pub(crate) fn tighten(judge: &Judge, way: &[Waypoint], cell: f64) -> Vec<Waypoint> {
    let hurry = |way: Vec<Waypoint>| retime(judge, &way, cell / judge.task.speed(), 0.0).unwrap_or(way);
    let arrival = |way: &[Waypoint]| way[way.len() - 1].arrive;
    let mut best = hurry(shortcut(judge, way));
    for round in 0..6 {
        let next = hurry(shortcut(judge, &subdivided(judge, &best, cell * [3.0, 1.3, 2.1][round % 3])));
        let gain = arrival(&best) - arrival(&next);
        if gain >= 0.0 {
            best = next;
        }
        if round > 0 && gain < 0.002 * arrival(&best) {
            break;
        }
    }
    best
}

/// The same way with more waypoints to cut between, `spacing` apart at a leg's ends and sparser between.
fn subdivided(judge: &Judge, way: &[Waypoint], spacing: f64) -> Vec<Waypoint> {
    let mut more = vec![way[0]];
    for leg in way.windows(2) {
        let (from, to, length) = (leg[0].departure(), leg[1].arrival(), leg[0].at.distance(leg[1].at));
        let near: Vec<f64> = std::iter::successors(Some(spacing / length), |part| Some(part * 2.0))
            .take_while(|&part| part < 0.45)
            .collect();
        let parts = near.iter().copied().chain([0.5]).chain(near.iter().rev().map(|part| 1.0 - part));
        let point =
            |part: f64| Point::new(from.at.lerp(to.at, part), from.time + (to.time - from.time) * part);
        if length > 0.5 * spacing && judge.seconds(from.at, to.at) > 1e-3 {
            more.extend(parts.map(point).map(Waypoint::passing));
        }
        more.push(leg[1]);
    }
    more
}

/// Goes straight from each waypoint to about the furthest later one that it can.
fn shortcut(judge: &Judge, way: &[Waypoint]) -> Vec<Waypoint> {
    let (mut short, mut index, last) = (Vec::new(), 0, way.len() - 1);
    let mut here = way[0];
    while index < last {
        let attempt = |to: usize| leg(judge, &here, &way[to], to == last).map(|leg| (to, leg));
        // Long strides first: a failure says little about the waypoints beyond it.
        let (mut failed, mut stride) = (last + 1, last - index);
        let mut best = loop {
            match attempt(index + stride) {
                Some(found) => break found,
                None if stride == 1 => break (index + 1, (here.leave, way[index + 1])),
                None => (failed, stride) = (index + stride, stride / 2),
            }
        };
        while best.0 + 1 < failed {
            let middle = best.0.midpoint(failed);
            match attempt(middle) {
                Some(found) => best = found,
                None => failed = middle,
            }
        }
        let (to, (leave, next)) = best;
        short.push(Waypoint { leave, ..here });
        (index, here) = (to, next);
    }
    short.push(here);
    short
}

/// A straight leg that gets to `to` in time to leave it as planned: when to leave `from`, and the new `to`.
fn leg(judge: &Judge, from: &Waypoint, to: &Waypoint, is_last: bool) -> Option<(f64, Waypoint)> {
    let dash = |leave: Point, at| {
        let arrival = judge.run(leave, at);
        let holds = arrival.time <= to.arrive
            && judge.is_unseen(leave, arrival)
            && (is_last || arrival.time == to.arrive || judge.is_unseen(arrival, to.arrival()));
        holds.then_some((
            leave.time,
            Waypoint {
                at: arrival.at,
                arrive: arrival.time,
                leave: if is_last { arrival.time } else { to.leave },
            },
        ))
    };
    let soon_or_as_planned = |at| {
        dash(from.arrival(), at)
            .or_else(|| if from.leave > from.arrive { dash(from.departure(), at) } else { None })
    };
    if is_last {
        let edge = Point::new(judge.goal_from(from.at), 0.0).at;
        if let Some(found) = judge.is_open(from.at, edge).then(|| soon_or_as_planned(edge)).flatten() {
            return Some(found);
        }
    }
    if !judge.is_open(from.at, to.at) {
        return None;
    }
    let latest = from.departure().when(to.arrive - judge.seconds(from.at, to.at));
    let wait_then_dash = || {
        let holds = latest.time > from.leave
            && judge.is_unseen(from.departure(), latest)
            && judge.is_unseen(latest, to.arrival());
        holds.then_some((latest.time, *to))
    };
    let stroll = || {
        (latest.time > from.leave && judge.is_unseen(from.departure(), to.arrival()))
            .then_some((from.leave, *to))
    };
    soon_or_as_planned(to.at).or_else(wait_then_dash).or_else(stroll)
}
