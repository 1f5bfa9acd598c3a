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

/// As [`fill`] with no limit, except that only the goals are at 0 and every other place with a way has a
/// nearer neighbour, even across steps of no length. So a walk downhill always ends at a goal.
pub(crate) fn fill_sloped(map: &NavMap, search: &mut Search, goals: &[u32], distances: &mut [f32]) {
    fill(map, search, goals, f32::MAX, distances);
    let is_flat = |distances: &[f32], place: u32| {
        search.before(place).is_some_and(|next| distances[next as usize] >= distances[place as usize])
    };
    let reached = |place: &u32| distances[*place as usize].is_finite();
    let mut flat: Vec<u32> =
        (0..distances.len() as u32).filter(reached).filter(|&place| is_flat(distances, place)).collect();
    while let Some(place) = flat.pop() {
        if let Some(next) = search.before(place).filter(|_| is_flat(distances, place)) {
            distances[place as usize] = distances[next as usize].next_up();
            let behind = map.graph.steps(place).iter().map(|step| step.to);
            flat.extend(
                behind.filter(|&to| distances[to as usize].is_finite() && search.before(to) == Some(place)),
            );
        }
    }
}
