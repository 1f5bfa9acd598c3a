//! The planner of Tremblay, Torres, Rikovitch and Verbrugge (2013): a rapidly exploring random tree in
//! (x, y, t). Its legs are checked against the exact model instead of their grid.

use kiddo::{KdTree, SquaredEuclidean};
use rand::RngExt;
use rayon::prelude::*;
use sneakpath::Route;
use sneakpath::bulk::V;

use super::dice;
use super::judge::{Judge, Point, Waypoint};
use crate::Error;
use crate::task::Task;

/// A new state tries a straight run to the goal from this near, as a part of the level's diagonal.
const GOAL_CONNECTION: f64 = 0.1;

/// The routes that `runs` trees of `attempts` samples each find.
pub(crate) fn draw(task: &Task, runs: usize, attempts: usize, seed: u64) -> Result<Vec<Route>, Error> {
    let found =
        (0..runs).into_par_iter().map(|run| grow(task, attempts, seed, run, run as f64 / runs as f64));
    Ok(found.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect())
}

fn grow(task: &Task, attempts: usize, seed: u64, run: usize, done: f64) -> Result<Option<Route>, Error> {
    let (judge, mut dice, area) = (Judge::new(task), dice(seed, run), task.level.player_room().limits());
    let (goal, radius) = task.goal();
    let near_enough = radius + GOAL_CONNECTION * area.min.distance(area.max);
    // Each state with the index of its parent.
    let mut states = vec![(Point::new(task.start(), 0.0), 0)];
    let mut tree: KdTree<f64, 3> = KdTree::new();
    tree.add(&[task.start().x, task.start().y, 0.0], 0);
    // The k-d tree cannot split many equal coordinates, which a corridor with no room to spare would give it.
    let size = (area.max - area.min).max(V::splat(1e-6));
    for attempt in 0..attempts {
        if attempt % 16_384 == 0 {
            task.report("Growing random trees", done)?;
        }
        let at = area.min + size * V::new(dice.random(), dice.random());
        let key = [at.x, at.y, task.horizon * dice.random::<f64>()];
        let parent = tree.nearest_one::<SquaredEuclidean>(&key).item as usize;
        let (from, to) = (states[parent].0, Point::new(at, key[2]));
        if to.time < from.time + judge.seconds(from.at, to.at) || !judge.allows(from, to) {
            continue;
        }
        tree.add(&key, states.len() as u64);
        states.push((to, parent));
        if to.at.distance(goal) > near_enough {
            continue;
        }
        let end = judge.run(to, judge.goal_from(to.at));
        if end.time <= task.horizon && judge.allows(to, end) {
            let indices = std::iter::successors(Some(states.len() - 1), |&i| (i > 0).then(|| states[i].1));
            let mut way: Vec<Waypoint> =
                [end].into_iter().chain(indices.map(|i| states[i].0)).map(Waypoint::passing).collect();
            way.reverse();
            return Ok(judge.route(&way));
        }
    }
    Ok(None)
}
