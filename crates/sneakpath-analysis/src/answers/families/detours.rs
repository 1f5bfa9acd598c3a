//! Ways round the far sides of obstacles, on a plain level.
//!
//! The sampler straightens its routes, so where one doorway is open and in line it never shows the next.

use std::collections::BTreeMap;

use rayon::prelude::*;
use sneakpath::Route;
use sneakpath::bulk::{Segment, V};

use super::STAGE;
use super::choices::{Choice, Reading};
use super::landmarks::Landmarks;
use crate::Error;
use crate::routes::judge::Judge;
use crate::routes::retime::along;
use crate::task::Task;

/// The most obstacles tried, the least out of the way first.
const MOST: usize = 6;
/// A way round may be this many times as long as the shortest known route.
const LONGEST: f64 = 1.5;

/// A replayed route round each obstacle that fewer than `quorum` of `routes` pass on its other side.
pub(super) fn find(
    task: &Task,
    landmarks: &Landmarks,
    routes: &[Route],
    readings: &[Reading],
    quorum: usize,
) -> Result<Vec<Route>, Error> {
    let mut counts = BTreeMap::<Choice, usize>::new();
    readings
        .iter()
        .flat_map(|reading| &reading.choices)
        .for_each(|&choice| *counts.entry(choice).or_default() += 1);
    let paths =
        routes.iter().map(|route| route.points.iter().map(|point| V::from_slice(point)).collect::<Vec<V>>());
    let Some(shortest) = paths.min_by(|a, b| length(a).total_cmp(&length(b))) else { return Ok(Vec::new()) };
    let (room, (goal, radius), most) = (task.level.player_room(), task.goal(), LONGEST * length(&shortest));
    let off = |at: V| {
        shortest
            .windows(2)
            .map(|leg| Segment::new(leg[0], leg[1]).distance_squared(at))
            .fold(f64::MAX, f64::min)
    };
    let mut tries: Vec<(f64, Choice, V)> = Vec::new();
    for (&usual, _) in counts.iter().filter(|count| count.1 + quorum > routes.len()) {
        let Choice::Side { obstacle, .. } = usual else { continue };
        let tip =
            landmarks.obstacles[obstacle].tips.iter().copied().max_by(|&a, &b| off(a).total_cmp(&off(b)));
        tries.extend(
            tip.map(|tip| (length(&[task.start(), tip, goal]) - radius, usual, tip))
                .filter(|it| it.0 <= most),
        );
    }
    tries.sort_by(|a, b| a.0.total_cmp(&b.0));
    let round = |usual: Choice, tip: V| {
        let leg = |from: V, to: V, radius: f64| {
            Some(room.shortest_way(from, to, radius)?.points(&room, 20f64.to_radians()))
        };
        let mut path = leg(task.start(), room.nearest_fit(tip, 1.0)?, 0.01)?;
        path.extend(leg(*path.last()?, goal, radius)?);
        path.dedup();
        let judge = Judge::new(task);
        let is_fair = length(&path) <= most && path.windows(2).all(|leg| judge.is_open(leg[0], leg[1]));
        let mut route = judge.route(&is_fair.then(|| along(&judge, &path, 0.0))??)?;
        route.outset.clone_from(&routes[0].outset);
        (!Reading::new(landmarks, &route).has(usual)).then_some(route)
    };
    let attempt = |&(_, usual, tip): &(f64, Choice, V)| task.report(STAGE, 0.7).map(|()| round(usual, tip));
    let found: Vec<Option<Route>> =
        tries[..tries.len().min(MOST)].par_iter().map(attempt).collect::<Result<_, _>>()?;
    Ok(found.into_iter().flatten().collect())
}

fn length(path: &[V]) -> f64 {
    path.windows(2).map(|leg| leg[0].distance(leg[1])).sum()
}
