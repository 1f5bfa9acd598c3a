//! The shortest path.

use glam::DVec3;

use super::{Path, Pathfinder, Waypoint};
use crate::Error;
use crate::nav::NavMap;
use crate::nav::map::graph::Step;
use crate::nav::search::Search;

impl Pathfinder {
    /// The quickest way between two points, or `None` if there is none.
    pub fn shortest(&mut self, map: &NavMap, from: [f64; 3], to: [f64; 3]) -> Result<Option<&Path>, Error> {
        let (start, goal) = (map.locate("the start", from)?, map.locate("the goal", to)?);
        let graph = &map.graph;
        let cost = |_: &Search, _, step: &Step| if step.out { map.cost(step) } else { f32::INFINITY };
        let estimate = |place| (graph.flat(place).distance(graph.flat(goal)) * graph.directness) as f32;
        if self.search.run(map, [(start, 0.0)], cost, estimate, |place, _| place == goal).is_none() {
            return Ok(None);
        }
        self.places.clear();
        self.places.extend(self.search.trail(goal));
        self.places.reverse();
        Ok(Some(self.trace(map, from, to)))
    }

    /// Makes the path that goes from `from` through every one of `places` to `to`.
    pub(crate) fn trace(&mut self, map: &NavMap, from: [f64; 3], to: [f64; 3]) -> &Path {
        let (graph, path) = (&map.graph, &mut self.path);
        let plain = |at| Waypoint { at, link: None, door: None };
        let apart = |a: [f64; 3], b: [f64; 3]| DVec3::from(a).distance(b.into());
        path.points.clear();
        path.points.extend([plain(from), plain(graph.places[self.places[0] as usize])]);
        path.cost = apart(from, path.points[1].at);
        for pair in self.places.windows(2) {
            let steps = graph.steps(pair[0]).iter().filter(|step| step.out && step.to == pair[1]);
            if let Some(step) = steps.min_by(|a, b| map.cost(a).total_cmp(&map.cost(b))) {
                let gate = &graph.gates[step.gate as usize];
                let (link, door) = (gate.link.map(|i| i as usize), gate.doors.first().map(|d| d.0 as usize));
                path.points.push(Waypoint { at: graph.places[step.to as usize], link, door });
                path.cost += f64::from(map.cost(step));
            }
        }
        path.cost += apart(path.points[path.points.len() - 1].at, to);
        path.points.push(plain(to));
        path.points.dedup_by(|later, earlier| later.at == earlier.at && later.link.is_none());
        path.length = path.points.windows(2).map(|leg| apart(leg[0].at, leg[1].at)).sum();
        path
    }
}
