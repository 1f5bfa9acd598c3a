//! The walking distance from every place to the nearest of a few.

use super::NavMap;
use super::map::graph::Step;
use super::search::Search;

/// Fills `distances`, one for each place, with the metres from there to the nearest of `goals`. They are
/// endless where there is no way of at most `limit`.
pub(crate) fn fill(map: &NavMap, search: &mut Search, goals: &[u32], limit: f32, distances: &mut [f32]) {
    distances.fill(f32::INFINITY);
    let cost = |_: &Search, _, step: &Step| if step.back { map.cost(step) } else { f32::INFINITY };
    search.run(
        map,
        goals.iter().map(|&goal| (goal, 0.0)),
        cost,
        |_| 0.0,
        |place, cost| {
            if cost <= limit {
                distances[place as usize] = cost;
            }
            cost > limit
        },
    );
}
