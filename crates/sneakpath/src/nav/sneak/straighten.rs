//! Turns hops from place to place into a few straight runs and waits, each change judged to the end of the route.

use super::lattice::INSET;
use super::trial::{Body, Hop, Trial};
use crate::world::geometry::plane::Segment;

/// The most hops that one run stands in for.
const LONGEST: usize = 80;
/// The most runs from one point that the senses are asked about.
const TRIES: usize = 6;
/// The seconds by which a route may end later for each change of gait that it is spared, and the share by which
/// it may in all.
const EASE: [f64; 2] = [0.15, 0.02];

pub(super) fn straighten(trial: &mut Trial, found: Vec<Hop>) -> Vec<Hop> {
    let mut hops = found.clone();
    hops.dedup_by(|later, earlier| {
        let is_one_wait = matches!((*later, *earlier), (Hop::Wait { .. }, Hop::Wait { .. }));
        *earlier = if is_one_wait { *later } else { *earlier };
        is_one_wait
    });
    // One long wait has one stance, which several short ones need not.
    let held =
        [hops, found.clone()].into_iter().find_map(|hops| Some((finish(trial, trial.start, &hops)?, hops)));
    let Some((mut end, mut hops)) = held else { return found };
    let (mut body, mut index, latest) = (trial.start, 0, end + EASE[0] + EASE[1] * (end - trial.start.time));
    while index < hops.len() {
        let better = match hops[index] {
            Hop::Wait { until } => shorter_wait(trial, body, until, &hops[index + 1..], end),
            Hop::Walk { .. } => longer_run(trial, body, &hops[index..], [end, latest]),
            Hop::Cross { .. } => None,
        };
        if let Some((rest, time)) = better {
            hops.splice(index.., rest);
            end = time;
        }
        let Some(next) = trial.follow(body, hops[index]) else { break };
        (body, index) = (next, index + 1);
    }
    hops
}

/// When the rest of a route ends, if it holds.
fn finish(trial: &mut Trial, body: Body, hops: &[Hop]) -> Option<f64> {
    trial.follow_all(body, hops).filter(|&end| trial.is_over(end)).map(|end| end.time)
}

fn shorter_wait(
    trial: &mut Trial,
    body: Body,
    until: f64,
    rest: &[Hop],
    end: f64,
) -> Option<(Vec<Hop>, f64)> {
    [f64::INFINITY, 0.2, 0.1].into_iter().find_map(|cut| {
        let hops = [&[Hop::Wait { until: until - cut }], rest].concat();
        finish(trial, body, &hops).filter(|&time| time <= end).map(|time| (hops, time))
    })
}

/// The same hops with as many of the first as can be made into one run. It ends by `end`, or by `latest` if it
/// spares changes of gait.
fn longer_run(
    trial: &mut Trial,
    body: Body,
    hops: &[Hop],
    [end, latest]: [f64; 2],
) -> Option<(Vec<Hop>, f64)> {
    // For each walk that a run could end with: its index, the body then, and the slowest gait and changes so far.
    let (mut ends, mut at, mut slowest, mut changes, mut last) = (Vec::new(), body, 0, 0.0, None);
    for (index, &hop) in hops.iter().enumerate().take(LONGEST) {
        at = trial.follow(at, hop)?;
        match hop {
            Hop::Walk { gait, .. } => {
                slowest = slowest.max(gait);
                changes += f64::from(u8::from(last.replace(gait).is_some_and(|last| last != gait)));
                ends.push((index, at, slowest, changes));
            }
            Hop::Wait { .. } => {}
            Hop::Cross { .. } => break,
        }
        if at.done != body.done {
            break;
        }
    }
    let (mut tries, mut below) = (0, usize::MAX);
    for &(index, at, slowest, changes) in ends.iter().rev() {
        let is_last = index + 1 == hops.len() && at.done == body.done;
        let is_free = |to| trial.map.straight(body.deck, &Segment::new(body.flat(), to)).is_some();
        let nearest = is_last.then(|| trial.mission.goal.nearest(body.flat(), INSET));
        let to = || nearest.into_iter().chain([at.flat()]).find(|&to| is_free(to));
        let Some(to) = (index < below && (index > 0 || is_last)).then(to).flatten() else { continue };
        let (rest, end) = (&hops[index + 1..], latest.min(end + changes * EASE[0]));
        for gait in [0, slowest].into_iter().take(if slowest == 0 { 1 } else { 2 }) {
            // Arriving early may spoil the rest, so it also tries waiting out what it gains, after or before.
            let (run, seconds) = (Hop::Walk { to, gait }, body.flat().distance(to) / trial.gaits[gait].1);
            let [after, before] = [at.time, at.time - seconds].map(|until| Hop::Wait { until });
            let kinds = if index > 0 && body.time + seconds < at.time { 3 } else { 1 };
            for first in [&[run][..], &[run, after], &[before, run]].into_iter().take(kinds) {
                let hops = [first, rest].concat();
                if let Some(time) = finish(trial, body, &hops).filter(|&time| time <= end + 1e-9) {
                    return Some((hops, time));
                }
            }
        }
        (tries, below) = (tries + 1, index.min(index * 2 / 3 + 1));
        if tries == TRIES {
            break;
        }
    }
    None
}
