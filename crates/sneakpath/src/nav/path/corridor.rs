//! The areas that a long path may go through, found from portal to portal.

use crate::nav::NavMap;
use crate::nav::map::Footing;
use crate::nav::map::outline::{Outline, Side};
use crate::nav::search::Search;

/// A way through the middles of the portals is only a guess, so those this much longer are kept too.
const SLACK: f32 = 1.03;

#[derive(Clone, Debug, Default)]
pub(super) struct Corridor {
    /// Holds the costs to the goal.
    back: Search,
    out: Search,
    /// For each area.
    holds: Vec<bool>,
    pub areas: Vec<u32>,
}

impl Corridor {
    pub(super) fn prepare(&mut self, outline: &Outline) {
        self.areas.drain(..).for_each(|area| self.holds[area as usize] = false);
        self.holds.resize(outline.sides_in.len(), false);
        self.areas.reserve(outline.sides_in.len());
        // Each side is offered from every other in its area, which can fill the queue.
        self.back.begin(4 * outline.sides.len());
        self.out.begin(4 * outline.sides.len());
    }

    pub(super) fn holds(&self, area: u32) -> bool {
        self.holds[area as usize]
    }

    /// Finds the areas on every way that seems to cost little more than the best, or no more than `least`.
    /// Gives the cost up to which it has looked, or `None` if the outline shows no way.
    pub(super) fn plan(
        &mut self,
        map: &NavMap,
        outline: &Outline,
        ends: [Footing; 2],
        least: f32,
    ) -> Option<f32> {
        self.prepare(outline);
        let ([start, goal], graph) = (ends, &*map.graph);
        let [first, last] = ends.map(|end| outline.area_of(graph, end.place));
        let side = |index: u32| &outline.sides[index as usize];
        let across = |side: &Side| {
            let door = graph.gates[side.step.gate as usize].doors.first();
            side.step.length + door.map_or(0.0, |&(door, _)| map.toll(door, 1.0))
        };
        // A game's own areas may fit its steps badly, and its portals be further from the best way.
        let spare = graph.cell as f32 * if graph.ground.is_some() { 2.0 } else { 8.0 };
        let widened = |cost: f32| (cost * SLACK + spare).max(least);

        // A side's cost is for a body that is about to cross from there.
        let estimate = |index: u32| (side(index).at.distance(start.at) * graph.directness) as f32;
        let mut limit =
            if first == last { widened(start.at.distance(goal.at) as f32) } else { f32::INFINITY };
        let (mut at, mut area, mut so_far) = (goal.at, last, 0.0);
        loop {
            for &index in outline.sides_in[area as usize].iter().filter(|&&index| side(index).step.back) {
                let cost = so_far + side(index).at.distance(at) as f32 + across(side(index));
                self.back.reach(index ^ 1, index, cost, estimate);
            }
            let is_near = self.back.least() <= limit;
            let Some((index, cost)) = self.back.settle().filter(|_| is_near) else { break };
            (at, area, so_far) = (side(index).at, side(index).area, cost);
            if area == first {
                limit = limit.min(widened(cost + at.distance(start.at) as f32));
            }
        }
        if limit.is_infinite() {
            return None;
        }

        self.add(outline.nowhere());
        let (mut at, mut area, mut so_far) = (start.at, first, 0.0);
        loop {
            self.add(area);
            for &index in &outline.sides_in[area as usize] {
                let cost = so_far + side(index).at.distance(at) as f32;
                if cost + self.back.cost_so_far(index) <= limit {
                    self.out.reach(index, index, cost, |_| 0.0);
                }
            }
            let Some((index, cost)) = self.out.settle() else { return Some(limit) };
            (at, area, so_far) = (side(index ^ 1).at, side(index ^ 1).area, cost + across(side(index)));
        }
    }

    fn add(&mut self, area: u32) {
        if !std::mem::replace(&mut self.holds[area as usize], true) {
            self.areas.push(area);
        }
    }
}
