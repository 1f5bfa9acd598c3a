//! The shortest path.

use super::legs::{Pen, step_to};
use super::{Path, Pathfinder};
use crate::Error;
use crate::nav::NavMap;
use crate::nav::map::Footing;
use crate::nav::map::corners::Corners;
use crate::nav::map::graph::Step;
use crate::nav::map::outline::Outline;
use crate::nav::search::Search;
use crate::world::geometry::plane::{Segment, V};

/// The most places that one straight leg stands in for, which bounds the cost of testing it.
const LONGEST_CUT: usize = 64;

impl Pathfinder {
    /// The quickest way between two points, or `None` if there is none.
    ///
    /// On a level it runs at any angle. If the body would overlap a wall or a locked door at `to`, it ends
    /// beside `to`. On a game's own graph it goes through the places.
    ///
    /// It is an error if either point is in a wall or off the map, or has no room for the body.
    pub fn shortest(&mut self, map: &NavMap, from: [f64; 3], to: [f64; 3]) -> Result<Option<&Path>, Error> {
        self.shortest_with(map, from, to, map.graph.outline.as_ref())
    }

    /// As `shortest`, with no plan over the areas. It is for measuring that plan, and not part of the public API.
    #[doc(hidden)]
    pub fn shortest_unplanned(
        &mut self,
        map: &NavMap,
        from: [f64; 3],
        to: [f64; 3],
    ) -> Result<Option<&Path>, Error> {
        self.shortest_with(map, from, to, None)
    }

    fn shortest_with(
        &mut self,
        map: &NavMap,
        from: [f64; 3],
        to: [f64; 3],
        outline: Option<&Outline>,
    ) -> Result<Option<&Path>, Error> {
        let ends @ [start, goal] = [map.footing("the start", from)?, map.footing("the goal", to)?];
        self.reserve(map);
        if !map.may_connect(start.place, goal.place) {
            return Ok(None);
        }
        if let Some(corners) = &map.graph.corners {
            self.places.clear();
            let line = Segment::new(start.at, goal.at);
            let is_plain = start.deck == goal.deck
                && map.graph.directness > 0.999
                && map.straight(start.deck, &line) == Some(0.0);
            if is_plain
                || self
                    .plan(map, outline, ends, |this, outline| this.round_corners(map, corners, ends, outline))
            {
                return Ok(Some(self.trace_bends(map, corners, from, ends)));
            }
        }
        // The corners may lack a way that the places have, so only the places can say that there is none.
        let outline = outline.filter(|_| map.graph.ground.is_none());
        if !self.plan(map, outline, ends, |this, outline| this.over_places(map, ends, outline)) {
            return Ok(None);
        }
        Ok(Some(if map.graph.ground.is_some() {
            self.trace_taut(map, from, ends)
        } else {
            self.trace(map, from, to)
        }))
    }

    /// Takes the memory for any query on `map`, so that the first is the only one to allocate.
    fn reserve(&mut self, map: &NavMap) {
        let bends = map.graph.corners.as_ref().map_or(0, |corners| corners.bends.len());
        self.search.begin(map.places().len().max(bends));
        self.places.clear();
        self.places.reserve(map.places().len().max(bends));
        self.hunches.clear();
        self.hunches.reserve(bends);
        self.reserve_legs();
        map.graph.outline.iter().for_each(|outline| self.corridor.prepare(outline));
    }

    /// Runs `search` in a corridor of areas, in a wider one if the way there is longer than it seemed, and
    /// on the whole map if there is none there. Says whether it found a way.
    fn plan(
        &mut self,
        map: &NavMap,
        outline: Option<&Outline>,
        ends: [Footing; 2],
        search: impl Fn(&mut Self, Option<&Outline>) -> Option<f32>,
    ) -> bool {
        let mut within = |least: f32| {
            let limit = self.corridor.plan(map, outline?, ends, least)?;
            search(self, outline).map(|cost| (cost, limit))
        };
        within(0.0).is_some_and(|(cost, limit)| cost <= limit || within(cost).is_some())
            || search(self, None).is_some()
    }

    /// Leaves the places of the cheapest way in `places`, and gives its cost.
    fn over_places(
        &mut self,
        map: &NavMap,
        [start, goal]: [Footing; 2],
        outline: Option<&Outline>,
    ) -> Option<f32> {
        let (graph, corridor) = (&*map.graph, &self.corridor);
        let may_enter = |place| outline.is_none_or(|outline| corridor.holds(outline.area_of(graph, place)));
        let cost = |_: &Search, _, step: &Step| {
            if step.out && may_enter(step.to) { map.cost(step) } else { f32::INFINITY }
        };
        let estimate = |place| (graph.flat(place).distance(graph.flat(goal.place)) * graph.directness) as f32;
        self.search.run(map, [(start.place, 0.0)], cost, estimate, |place, _| place == goal.place)?;
        self.places.clear();
        self.places.extend(self.search.trail(goal.place));
        self.places.reverse();
        Some(self.search.cost_so_far(goal.place))
    }

    fn trace_bends(
        &mut self,
        map: &NavMap,
        corners: &Corners,
        from: [f64; 3],
        [start, goal]: [Footing; 2],
    ) -> &Path {
        let mut pen = Pen::new(map, &mut self.path, &mut self.cuts, from);
        pen.walk(start.deck, start.at);
        let bend = |index: usize| self.places.get(index).map(|&bend| corners.bends[bend as usize]);
        let steps = self.places.windows(2).map(|pair| step_to(map, corners.net.steps(pair[0]), pair[1]));
        for (index, step) in [None].into_iter().chain(steps).enumerate() {
            let Some(here) = bend(index) else { break };
            let (before, mut at) = (pen.last().truncate(), here.at);
            let after = bend(index + 1).map_or(goal.at, |next| next.at);
            // A body pressed against a corner may see only a bend behind it. It joins the run where it is.
            if index == 0 && !here.is_link_end() {
                at = joined(map, start, Segment::new(at, after));
            }
            if bend(index + 1).is_none() && !here.is_link_end() {
                at = joined(map, goal, Segment::new(at, before));
            }
            pen.take(step, here.deck, at);
        }
        pen.walk(goal.deck, goal.at);
        &self.path
    }

    /// Makes a path of `places`, less those that can be cut out at no cost.
    fn trace_taut(&mut self, map: &NavMap, from: [f64; 3], [start, goal]: [Footing; 2]) -> &Path {
        let (graph, mut pen) = (&*map.graph, Pen::new(map, &mut self.path, &mut self.cuts, from));
        pen.walk(start.deck, start.at);
        // The pen can walk straight to `ahead`, past `skipped` places and doors worth `tolls`.
        let (mut ahead, mut deck, mut skipped, mut tolls) = (graph.flat(start.place), start.deck, 0, 0.0);
        let steps = self.places.windows(2).filter_map(|pair| step_to(map, graph.steps(pair[0]), pair[1]));
        for step in steps.map(Some).chain([None]) {
            let (next, toll) =
                step.map_or((goal.at, 0.0), |step| (graph.flat(step.to), map.cost(step) - step.length));
            if let Some(step) = step.filter(|step| graph.gates[step.gate as usize].link.is_some()) {
                pen.walk(deck, ahead);
                (deck, skipped, tolls) = (graph.decks[step.to as usize], 0, 0.0);
                pen.take(Some(step), deck, next);
            } else if skipped < LONGEST_CUT
                && map
                    .straight(deck, &Segment::new(pen.last().truncate(), next))
                    .is_some_and(|cut| cut <= tolls + toll + 1e-3)
            {
                (skipped, tolls) = (skipped + 1, tolls + toll);
            } else {
                pen.walk(deck, ahead);
                (skipped, tolls) = (0, toll);
            }
            ahead = next;
        }
        pen.walk(deck, ahead);
        &self.path
    }
}

/// The point of `run` nearest to `end`, if the walk there is free. Otherwise the start of `run`.
fn joined(map: &NavMap, end: Footing, run: Segment) -> V {
    let at = run.nearest(end.at);
    if at != run.a && map.straight(end.deck, &Segment::new(end.at, at)) == Some(0.0) { at } else { run.a }
}
