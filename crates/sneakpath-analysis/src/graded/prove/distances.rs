//! How many steps the generous player has left to go, with no guards.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use sneakpath::bulk::Mission;

use super::board::Board;

/// The steps to go where there is no way.
pub(super) const FAR: u32 = u32::MAX;

/// The objectives of a player who has those in `done`, and is within reach of those in `offered`.
pub(super) fn collect(mission: &Mission, done: usize, offered: u8) -> usize {
    let both = done | usize::from(offered);
    if mission.in_order { (1 << both.trailing_ones()) - 1 } else { both }
}

/// For each set of objectives, the steps from each cell.
pub(super) fn to_go(board: &Board, mission: &Mission, goal: &[usize]) -> Vec<Vec<u32>> {
    let all = usize::from(mission.all());
    let (mut layers, mut is_end) = (vec![Vec::new(); all + 1], vec![false; board.plots.len()]);
    board.leaps.iter().flat_map(|leap| &leap.to).for_each(|&cell| is_end[cell] = true);
    for done in (0..=all).rev().filter(|&done| collect(mission, done, 0) == done) {
        let mut queue: BinaryHeap<_> =
            goal.iter().filter(|_| done == all).map(|&cell| Reverse((0, cell))).collect();
        for &(cell, offered) in &board.prizes {
            let next: &Vec<u32> = &layers[collect(mission, done, offered)];
            queue.extend(next.get(cell).filter(|&&steps| steps < FAR).map(|&steps| Reverse((steps, cell))));
        }
        let mut layer = vec![FAR; board.plots.len()];
        queue.iter().for_each(|&Reverse((steps, cell))| layer[cell] = steps);
        while let Some(Reverse((steps, cell))) = queue.pop() {
            if steps > layer[cell] {
                continue;
            }
            let leaps =
                board.leaps.iter().take_while(|_| is_end[cell]).filter(|leap| leap.to.contains(&cell));
            let leaps = leaps.flat_map(|leap| leap.from.iter().map(|&from| (from, leap.steps as u32)));
            for (from, cost) in board.near(cell).into_iter().map(|from| (from, 1)).chain(leaps) {
                if steps.saturating_add(cost) < layer[from] {
                    layer[from] = steps + cost;
                    queue.push(Reverse((steps + cost, from)));
                }
            }
        }
        layers[done] = layer;
    }
    layers
}
