//! The nearest place that nobody known can see.

use crate::Error;
use crate::nav::path::legs::step_to;
use crate::nav::{NavMap, Path, Pathfinder, Watch};
use crate::runtime::checks::number;
use crate::world::geometry::plane::{Segment, V};

/// A chain of steps in eight directions is up to this much longer than the straight line.
const DETOUR: f64 = 1.09;

impl Pathfinder {
    /// The shortest path to the nearest place that `watch` does not see, or `None` if there is none within
    /// `reach` metres of [cost](Path::cost), which counts the time of doors and links. From a point that is unseen
    /// already, it is that one point.
    ///
    /// Nearest is judged over the map's steps, so on a level another place may be up to 9% nearer. Doorways do
    /// not count as hiding places, and a place must hide both with the doors as they are and with those on its
    /// path open.
    pub fn hiding_place(
        &mut self,
        map: &NavMap,
        from: [f64; 3],
        watch: &Watch,
        reach: f64,
    ) -> Result<Option<&Path>, Error> {
        number("a reach", reach, 0.0..=f64::INFINITY)?;
        let (start, graph) = (map.locate("the start", from)?, &*map.graph);
        self.styling.onlookers.clear();
        self.styling.onlookers.extend(watch.onlookers());
        self.styling.doors.clear();
        self.styling.doors.reserve(64);
        if !is_doorway(map, graph.decks[start as usize], from) && self.hides(watch, from) {
            self.path.points.clear();
            self.path.points.push(from.into());
            (self.path.length, self.path.cost) = (0.0, 0.0);
            return Ok(Some(&self.path));
        }
        let (limit, mut tried) = (reach * DETOUR + graph.cell, 0);
        while let Some(to) = self.next_hiding_place(map, start, watch, limit, &mut tried) {
            if self.shortest(map, from, to)?.is_none_or(|path| path.cost() > reach) {
                break;
            }
            // The path may take other doors than the search's steps did.
            self.styling.doors.clear();
            self.styling.doors.extend(self.path.points.iter().filter_map(|point| point.door));
            if self.hides(&watch.with_open(&self.styling.doors), to) {
                return Ok(Some(&self.path));
            }
        }
        Ok(None)
    }

    /// The nearest place that hides with the doors on the steps to it open, after the `tried` nearest places.
    fn next_hiding_place(
        &mut self,
        map: &NavMap,
        start: u32,
        watch: &Watch,
        limit: f64,
        tried: &mut usize,
    ) -> Option<[f64; 3]> {
        let graph = &*map.graph;
        self.search.begin(graph.places.len());
        self.search.reach(start, start, 0.0, |_| 0.0);
        for rank in 1.. {
            let (place, so_far) = self.search.settle().filter(|&(_, so_far)| f64::from(so_far) <= limit)?;
            let at = graph.places[place as usize];
            if rank > *tried && !is_doorway(map, graph.decks[place as usize], at) && self.hides(watch, at) {
                let (search, doors) = (&self.search, &mut self.styling.doors);
                let steps =
                    search.trail(place).filter_map(|to| step_to(map, graph.steps(search.before(to)?), to));
                doors.clear();
                doors.extend(
                    steps.flat_map(|step| &graph.gates[step.gate as usize].doors).map(|door| door.0 as usize),
                );
                if doors.is_empty() || self.hides(&watch.with_open(&self.styling.doors), at) {
                    *tried = rank;
                    return Some(at);
                }
            }
            for step in graph.steps(place).iter().filter(|step| step.out) {
                self.search.reach(step.to, place, so_far + map.cost(step), |_| 0.0);
            }
        }
        None
    }

    fn hides(&self, watch: &Watch, at: [f64; 3]) -> bool {
        watch.judge(self.styling.onlookers.iter().copied(), at).rate.is_none()
    }
}

fn is_doorway(map: &NavMap, deck: u32, at: [f64; 3]) -> bool {
    let (spot, mut is_doorway) = (V::from_slice(&at), false);
    if let Some(ground) = &map.graph.ground {
        ground.doors_on(deck as usize, &Segment::new(spot, spot), |_, _| is_doorway = true);
    }
    is_doorway
}
