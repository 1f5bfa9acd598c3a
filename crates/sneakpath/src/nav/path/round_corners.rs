//! A* from corner to corner. A run from the start or to the goal is tested only when it is next in line.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Pathfinder;
use crate::nav::NavMap;
use crate::nav::map::Footing;
use crate::nav::map::corners::{Bend, Corners};
use crate::nav::map::ground::Ground;
use crate::nav::map::outline::Outline;
use crate::world::geometry::plane::{Segment, V};

/// The bends that the start may have in sight, each after the bits of the least cost by way of it.
pub(super) type Hunches = BinaryHeap<Reverse<(u32, u32)>>;

/// The view from the start or the goal. A few walls hide nearly everything, so it tries those first.
struct View<'a> {
    map: &'a NavMap,
    ground: &'a Ground,
    from: Footing,
    blinds: [Segment; 12],
    found: usize,
}

impl<'a> View<'a> {
    fn new(map: &'a NavMap, ground: &'a Ground, from: Footing) -> Self {
        Self { map, ground, from, blinds: [Segment::new(V::ZERO, V::ZERO); 12], found: 0 }
    }

    fn may_reach(&self, bend: &Bend) -> bool {
        bend.deck == self.from.deck && bend.is_tangent(self.from.at, self.ground.options.radius)
    }

    /// The cost of the straight walk to a point. Endless if there is none.
    fn cost(&mut self, to: V) -> f32 {
        let (path, deck) = (Segment::new(self.from.at, to), self.from.deck as usize);
        let crosses = |face: &Segment| {
            (path.side(face.a) * path.side(face.b) < 0.0) & (face.side(path.a) * face.side(path.b) < 0.0)
        };
        if self.blinds.iter().take(self.found).any(crosses) {
            return f32::INFINITY;
        }
        let room = self.ground.room(deck);
        if let Some(face) = room.walls().faces.find_along(&path, 0.0, |face| crosses(&face.line)) {
            self.blinds[self.found % self.blinds.len()] = face.line;
            self.found += 1;
            return f32::INFINITY;
        }
        self.map
            .straight(self.from.deck, &path)
            .map_or(f32::INFINITY, |toll| toll + path.along().length() as f32)
    }
}

impl Pathfinder {
    /// Leaves the bends of the cheapest way in `places`, and gives its cost. With an outline, it keeps to
    /// the corridor.
    pub(super) fn round_corners(
        &mut self,
        map: &NavMap,
        corners: &Corners,
        [start, goal]: [Footing; 2],
        outline: Option<&Outline>,
    ) -> Option<f32> {
        let (ground, Self { search, hunches, corridor, .. }) = (map.graph.ground.as_ref()?, &mut *self);
        let [mut first, mut last] = [start, goal].map(|end| View::new(map, ground, end));
        let bend = |index: u32| &corners.bends[index as usize];
        let estimate = |index: u32| (bend(index).at.distance(goal.at) * map.graph.directness) as f32;
        let hunch = |index: u32| {
            let least = || bend(index).at.distance(start.at) as f32 + estimate(index);
            first.may_reach(bend(index)).then(|| Reverse((least().to_bits(), index)))
        };
        hunches.clear();
        match outline {
            Some(outline) => {
                let bends = corridor.areas.iter().flat_map(|&area| &outline.bends_in[area as usize]);
                hunches.extend(bends.copied().filter_map(hunch));
            }
            None => hunches.extend((0..corners.bends.len() as u32).filter_map(hunch)),
        }
        search.begin(corners.bends.len());
        let mut best = (if start.deck == goal.deck { first.cost(goal.at) } else { f32::INFINITY }, None);
        loop {
            let least = search.least().min(best.0);
            if let Some(&Reverse((_, index))) =
                hunches.peek().filter(|hunch| f32::from_bits(hunch.0.0) <= least)
            {
                hunches.pop();
                search.reach(index, index, first.cost(bend(index).at), estimate);
                continue;
            }
            let Some((index, so_far)) = search.settle().filter(|_| least < best.0) else { break };
            if last.may_reach(bend(index)) {
                let cost = so_far + last.cost(bend(index).at);
                best = if cost < best.0 { (cost, Some(index)) } else { best };
            }
            for step in corners.net.steps(index).iter().filter(|step| step.out) {
                if outline.is_none_or(|outline| corridor.holds(outline.bend_areas[step.to as usize])) {
                    search.reach(step.to, index, so_far + map.cost(step), estimate);
                }
            }
        }
        self.places.clear();
        self.places.extend(best.1.into_iter().flat_map(|end| self.search.trail(end)));
        self.places.reverse();
        best.0.is_finite().then_some(best.0)
    }
}
