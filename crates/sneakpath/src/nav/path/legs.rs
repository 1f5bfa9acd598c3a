//! Turns the points of a way into a path's waypoints, with stops at doors and steps.

use glam::DVec3;

use super::{Path, Pathfinder, Waypoint};
use crate::nav::NavMap;
use crate::nav::map::graph::Step;
use crate::world::geometry::plane::{Segment, Span, V};

/// A leg shorter than this, in metres, gets no waypoint of its own.
const HAIR: f64 = 1e-6;

/// Where something happens along one straight walk, as shares of it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cuts {
    shares: Vec<f64>,
    doors: Vec<(Span, u32)>,
}

/// Adds to the end of a path.
pub(crate) struct Pen<'a> {
    map: &'a NavMap,
    path: &'a mut Path,
    cuts: &'a mut Cuts,
}

impl<'a> Pen<'a> {
    pub(crate) fn new(map: &'a NavMap, path: &'a mut Path, cuts: &'a mut Cuts, from: [f64; 3]) -> Self {
        (path.length, path.cost) = (0.0, 0.0);
        path.points.clear();
        path.points.push(Waypoint { at: from, link: None, door: None });
        Self { map, path, cuts }
    }

    pub(super) fn last(&self) -> DVec3 {
        self.path.points[self.path.points.len() - 1].at.into()
    }

    /// Takes a link, or a step of a game's own graph. With no step, it is a straight line.
    pub(super) fn hop(&mut self, at: [f64; 3], step: Option<&Step>) {
        let gate = &self.map.graph.gates[step.map_or(0, |step| step.gate as usize)];
        let (link, door) =
            (gate.link.map(|link| link as usize), gate.doors.first().map(|door| door.0 as usize));
        let length = self.last().distance(at.into());
        self.path.length += length;
        self.path.cost += step.map_or(length, |step| self.map.cost(step).into());
        if length > 0.0 || link.is_some() || door.is_some() {
            self.path.points.push(Waypoint { at, link, door });
        }
    }

    /// Takes a step to a point of a level.
    pub(crate) fn take(&mut self, step: Option<&Step>, deck: u32, to: V) {
        let graph = &self.map.graph;
        match (&graph.ground, step.filter(|step| graph.gates[step.gate as usize].link.is_some())) {
            (Some(ground), Some(step)) => {
                self.hop(to.extend(ground.top(deck as usize, to).unwrap_or_default()).into(), Some(step));
            }
            _ => self.walk(deck, to),
        }
    }

    /// Walks straight on a level.
    pub(super) fn walk(&mut self, deck: u32, to: V) {
        let Some(ground) = &self.map.graph.ground else { return };
        let (leg, deck, Cuts { shares, doors }) =
            (Segment::new(self.last().truncate(), to), deck as usize, &mut *self.cuts);
        let (length, points) = (leg.along().length(), &mut self.path.points);
        if length == 0.0 {
            return;
        }
        (self.path.length, self.path.cost) = (self.path.length + length, self.path.cost + length);
        shares.clear();
        doors.clear();
        ground.risers_on(deck, &leg, |share| shares.push(share));
        ground.doors_on(deck, &leg, |door, share| {
            // Only a body that is stepping clear of a locked door touches one.
            let toll = self.map.toll(door, share);
            if toll.is_finite() {
                let span = ground.level.0.walls.doors[door as usize]
                    .outline
                    .passed(&leg, ground.door_reach(deck) + 5e-8);
                self.path.cost += f64::from(toll);
                shares.extend([span.low, span.high]);
                doors.push((span, door));
            }
        });
        let hair = HAIR / length;
        shares.retain(|&share| share > hair && share < 1.0 - hair);
        shares.push(1.0);
        shares.sort_unstable_by(f64::total_cmp);
        shares.dedup_by(|later, earlier| *later - *earlier < hair);

        let mut from = 0.0_f64;
        for &share in &*shares {
            let (middle, last) = (from.midpoint(share), points.len() - 1);
            let height = ground.top(deck, leg.a.lerp(leg.b, middle)).unwrap_or(points[last].at[2]);
            let touched = || doors.iter().filter(|(span, _)| span.low <= middle && middle <= span.high);
            let door = touched().max_by(|a, b| a.0.low.total_cmp(&b.0.low)).map(|&(_, door)| door as usize);
            if from > 0.0 && points[last].at[2] == height && points[last].door == door {
                points.pop();
            } else {
                points[last].at[2] = height;
                // Two leaves of a door are met at once, and each needs a waypoint to name it.
                let (at, is_new) = (points[last].at, |span: &Span| span.low > 0.0 && span.low > from - hair);
                let others = touched().filter(|(span, other)| is_new(span) && Some(*other as usize) != door);
                points.extend(others.map(|&(_, door)| Waypoint {
                    at,
                    link: None,
                    door: Some(door as usize),
                }));
            }
            let end = if share == 1.0 { to } else { leg.a.lerp(leg.b, share) };
            points.push(Waypoint { at: end.extend(height).into(), link: None, door });
            from = share;
        }
    }
}

/// The cheapest of `steps` that leads to `to`.
pub(crate) fn step_to<'a>(map: &NavMap, steps: &'a [Step], to: u32) -> Option<&'a Step> {
    steps.iter().filter(|step| step.out && step.to == to).min_by(|a, b| map.cost(a).total_cmp(&map.cost(b)))
}

impl Pathfinder {
    /// Makes room for all but the longest paths.
    pub(crate) fn reserve_legs(&mut self) {
        self.path.points.clear();
        self.path.points.reserve(1024);
        self.cuts.shares.clear();
        self.cuts.shares.reserve(256);
        self.cuts.doors.clear();
        self.cuts.doors.reserve(64);
    }

    /// Makes the path that goes from `from` through every one of `places` to `to`.
    pub(crate) fn trace(&mut self, map: &NavMap, from: [f64; 3], to: [f64; 3]) -> &Path {
        self.reserve_legs();
        let (graph, places) = (&*map.graph, &self.places);
        let mut pen = Pen::new(map, &mut self.path, &mut self.cuts, from);
        let steps = places.windows(2).map(|pair| step_to(map, graph.steps(pair[0]), pair[1]));
        let steps = [None].into_iter().chain(steps).zip(places);
        let footing = |at| graph.ground.as_ref().and_then(|_| map.find_footing(at));
        if let (Some(start), Some(goal)) = (footing(from), footing(to)) {
            pen.walk(start.deck, start.at);
            steps.for_each(|(step, &place)| pen.take(step, graph.decks[place as usize], graph.flat(place)));
            pen.walk(goal.deck, goal.at);
        } else {
            steps.for_each(|(step, &place)| pen.hop(graph.places[place as usize], step));
            pen.hop(to, None);
        }
        &self.path
    }
}
