//! The nearest place that nobody known can see.

use crate::Error;
use crate::nav::map::graph::Step;
use crate::nav::search::Search;
use crate::nav::{NavMap, Path, Pathfinder, Watch};
use crate::runtime::checks::number;
use crate::world::geometry::plane::{Segment, V};

/// A chain of steps in eight directions is up to this much longer than the straight line.
const DETOUR: f64 = 1.09;

impl Pathfinder {
    /// The shortest path to the nearest place that `watch` does not see, or `None` if there is none within a
    /// walk of `reach` metres, doors and links included. From a point that is unseen already, it is that one point.
    ///
    /// Nearest is judged over the map's steps, so on a level another place may be up to 9% nearer. Doorways do
    /// not count as hiding places.
    pub fn hiding_place(
        &mut self,
        map: &NavMap,
        from: [f64; 3],
        watch: &Watch,
        reach: f64,
    ) -> Result<Option<&Path>, Error> {
        number("a reach", reach, 0.0..=f64::INFINITY)?;
        let (start, graph, onlookers) =
            (map.locate("the start", from)?, &*map.graph, &mut self.styling.onlookers);
        onlookers.clear();
        onlookers.extend(watch.onlookers());
        let hides = |deck: u32, at: [f64; 3]| {
            let (spot, mut is_doorway) = (V::from_slice(&at), false);
            if let Some(ground) = &graph.ground {
                ground.doors_on(deck as usize, &Segment::new(spot, spot), |_, _| is_doorway = true);
            }
            !is_doorway && watch.judge(onlookers.iter().copied(), at).rate.is_none()
        };
        if hides(graph.decks[start as usize], from) {
            self.path.points.clear();
            self.path.points.push(from.into());
            (self.path.length, self.path.cost) = (0.0, 0.0);
            return Ok(Some(&self.path));
        }
        let limit = reach * DETOUR + graph.cell;
        let cost = |_: &Search, _, step: &Step| if step.out { map.cost(step) } else { f32::INFINITY };
        let mut found = None;
        let is_over = |place: u32, so_far: f32| {
            let (at, is_near) = (graph.places[place as usize], f64::from(so_far) <= limit);
            found = Some(at).filter(|_| is_near && hides(graph.decks[place as usize], at));
            found.is_some() || !is_near
        };
        self.search.run(map, [(start, 0.0)], cost, |_| 0.0, is_over);
        let Some(to) = found else { return Ok(None) };
        Ok(self.shortest(map, from, to)?.filter(|path| path.cost() <= reach))
    }
}
