//! Best-first search over a map's places, in memory that is kept between searches.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::NavMap;
use super::map::graph::Step;

#[derive(Clone, Copy, Debug, Default)]
struct Mark {
    cost: f32,
    from: u32,
    /// `round` when it was reached, and one more once it is settled.
    round: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Search {
    marks: Vec<Mark>,
    /// Costs are not negative, so their bits sort as they do.
    open: BinaryHeap<Reverse<(u32, u32)>>,
    round: u32,
}

impl Search {
    /// Settles places from `starts` (each with its cost so far) in order of cost plus `estimate`, until one
    /// `is_goal`, which is given its cost. `cost` is of a step from a place, and is endless to forbid it.
    /// No place is settled twice, so an estimate that overstates gives a way that is not the cheapest.
    pub(crate) fn run(
        &mut self,
        map: &NavMap,
        starts: impl IntoIterator<Item = (u32, f32)>,
        mut cost: impl FnMut(&Self, u32, &Step) -> f32,
        mut estimate: impl FnMut(u32) -> f32,
        mut is_goal: impl FnMut(u32, f32) -> bool,
    ) -> Option<u32> {
        if self.marks.len() < map.places().len() || self.round >= u32::MAX - 4 {
            (self.marks, self.round) = (vec![Mark::default(); map.places().len()], 0);
            self.open.reserve(2 * map.places().len());
        }
        self.round += 2;
        self.open.clear();
        for (place, cost) in starts {
            self.reach(place, place, cost, &mut estimate);
        }
        while let Some(Reverse((_, place))) = self.open.pop() {
            let mark = &mut self.marks[place as usize];
            if std::mem::replace(&mut mark.round, self.round + 1) != self.round {
                continue;
            }
            let so_far = mark.cost;
            if is_goal(place, so_far) {
                return Some(place);
            }
            for step in map.graph.steps(place) {
                if self.marks[step.to as usize].round <= self.round {
                    let total = so_far + cost(self, place, step);
                    self.reach(step.to, place, total, &mut estimate);
                }
            }
        }
        None
    }

    fn reach(&mut self, place: u32, from: u32, cost: f32, estimate: &mut impl FnMut(u32) -> f32) {
        let mark = &mut self.marks[place as usize];
        if cost.is_finite() && (mark.round < self.round || cost < mark.cost) {
            *mark = Mark { cost, from, round: self.round };
            self.open.push(Reverse(((cost + estimate(place)).to_bits(), place)));
        }
    }

    /// The place from which the last search reached `place`. `None` for a start.
    pub(crate) fn before(&self, place: u32) -> Option<u32> {
        Some(self.marks[place as usize].from).filter(|&from| from != place)
    }

    /// A reached place and those before it, back to a start.
    pub(crate) fn trail(&self, place: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(place), |&place| self.before(place))
    }
}
