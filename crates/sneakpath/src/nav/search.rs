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
    /// A cost's bits and then a place. Costs are not negative, so their bits sort as they do.
    open: BinaryHeap<Reverse<u64>>,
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
        self.begin(map.places().len());
        for (place, cost) in starts {
            self.reach(place, place, cost, &mut estimate);
        }
        while let Some((place, so_far)) = self.settle() {
            if is_goal(place, so_far) {
                return Some(place);
            }
            for step in map.graph.steps(place) {
                if !self.is_settled(step.to) {
                    let total = so_far + cost(self, place, step);
                    self.reach(step.to, place, total, &mut estimate);
                }
            }
        }
        None
    }

    /// Forgets the last search, and makes room for one among `count` points.
    pub(crate) fn begin(&mut self, count: usize) {
        self.open.clear();
        if self.marks.len() < count || self.round >= u32::MAX - 4 {
            (self.marks, self.round) = (vec![Mark::default(); count], 0);
            self.open.reserve(2 * count + 1024);
        }
        self.round += 2;
    }

    /// Offers a way to `place` by way of `from`, which is `place` itself for a start.
    pub(crate) fn reach(&mut self, place: u32, from: u32, cost: f32, estimate: impl FnOnce(u32) -> f32) {
        let mark = &mut self.marks[place as usize];
        if cost.is_finite() && (mark.round < self.round || mark.round == self.round && cost < mark.cost) {
            *mark = Mark { cost, from, round: self.round };
            self.open.push(Reverse(u64::from((cost + estimate(place)).to_bits()) << 32 | u64::from(place)));
        }
    }

    /// The cost plus estimate of the place that is next to be settled. Endless if there is none.
    pub(crate) fn least(&mut self) -> f32 {
        while let Some(&Reverse(entry)) = self.open.peek() {
            if !self.is_settled(entry as u32) {
                return f32::from_bits((entry >> 32) as u32);
            }
            self.open.pop();
        }
        f32::INFINITY
    }

    /// Settles the next place, and gives it with its cost.
    pub(crate) fn settle(&mut self) -> Option<(u32, f32)> {
        loop {
            let place = self.open.pop()?.0 as u32;
            let mark = &mut self.marks[place as usize];
            if std::mem::replace(&mut mark.round, self.round + 1) == self.round {
                return Some((place, mark.cost));
            }
        }
    }

    pub(crate) fn is_settled(&self, place: u32) -> bool {
        self.marks[place as usize].round > self.round
    }

    /// The cost of the best way to `place` so far. Endless if it has not been reached.
    pub(crate) fn cost_so_far(&self, place: u32) -> f32 {
        let mark = &self.marks[place as usize];
        if mark.round < self.round { f32::INFINITY } else { mark.cost }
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
