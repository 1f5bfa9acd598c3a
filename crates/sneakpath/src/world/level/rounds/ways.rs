//! A guard's way from one stand to another: round walls, and by links where walking will not do.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::f64::consts::FRAC_PI_2;

use super::{ANYWHERE, Stand};
use crate::GuardDef;
use crate::error::Place;
use crate::world::geometry::layer::Layer;
use crate::world::geometry::plane::{Rect, Segment, V};
use crate::world::level::Built;
use crate::world::way::Room;

pub(super) enum Stretch {
    /// From a stand through these points.
    Walk(Stand, Vec<V>),
    Link(Crossing),
}

/// A link that guards may use, taken one way.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    from: Stand,
    pub to: Stand,
    pub duration: f64,
}

/// Finds ways for all the guards of a level.
pub(in crate::world::level) struct Ways<'a> {
    pub(super) level: &'a Built,
    crossings: Vec<Crossing>,
    /// The lengths of walks already tried, by deck, radius and ends. `None` where there is no way.
    lengths: HashMap<(usize, [u64; 5]), Option<f64>>,
}

impl<'a> Ways<'a> {
    pub(in crate::world::level) fn new(level: &'a Built) -> Self {
        let mut crossings = Vec::new();
        for link in level.def.links.iter().filter(|link| link.used_by.guards) {
            // The ends have been checked, so there is no error to place.
            let ends = [&link.from, &link.to].map(|end| level.stand(&Place::default(), "", end));
            if let [Ok(from), Ok(to)] = ends {
                crossings.push(Crossing { from, to, duration: link.duration });
                crossings.extend((!link.one_way).then_some(Crossing {
                    from: to,
                    to: from,
                    duration: link.duration,
                }));
            }
        }
        Self { level, crossings, lengths: HashMap::new() }
    }

    /// On foot if that is possible, and otherwise by the quickest chain of links.
    pub(super) fn between(&mut self, guard: &GuardDef, from: Stand, to: Stand) -> Option<Vec<Stretch>> {
        if let Some(walk) = self.walk(guard, from, to) {
            return Some(vec![Stretch::Walk(from, walk)]);
        }
        let (mut stretches, mut at) = (Vec::new(), from);
        for index in self.chain(guard, from, to)? {
            let crossing = self.crossings[index];
            stretches
                .extend([Stretch::Walk(at, self.walk(guard, at, crossing.from)?), Stretch::Link(crossing)]);
            at = crossing.to;
        }
        stretches.push(Stretch::Walk(at, self.walk(guard, at, to)?));
        Some(stretches)
    }

    fn walk(&self, guard: &GuardDef, from: Stand, to: Stand) -> Option<Vec<V>> {
        let (solid, bounds) = (&self.level.walls.decks[from.deck].guards.solid, self.level.def.bounds);
        (from.deck == to.deck)
            .then(|| way_round(solid, Rect::from_array(bounds), guard.radius, from.at, to.at))?
    }

    fn length(&mut self, guard: &GuardDef, from: Stand, to: Stand) -> Option<f64> {
        let key = (from.deck, [guard.radius, from.at.x, from.at.y, to.at.x, to.at.y].map(f64::to_bits));
        if let Some(&known) = self.lengths.get(&key) {
            return known;
        }
        let sum = |way: Vec<V>| way.iter().fold((0.0, from.at), |(sum, a), &b| (sum + a.distance(b), b)).0;
        let length = self.walk(guard, from, to).map(sum);
        self.lengths.insert(key, length);
        length
    }

    /// Dijkstra's search over crossings. A walk counts as straight until it is next in line, since finding
    /// its real length is the costly part.
    fn chain(&mut self, guard: &GuardDef, from: Stand, to: Stand) -> Option<Vec<usize>> {
        // A node is the far end of a crossing, the goal or the start.
        let (goal, start) = (self.crossings.len(), self.crossings.len() + 1);
        let mut reached: Vec<Option<(usize, f64)>> = vec![None; start + 1];
        let mut queue = BinaryHeap::from([Reverse((0.0f64.to_bits(), start, start, true))]);
        while let Some(Reverse((time, node, parent, measured))) = queue.pop() {
            if reached[node].is_some() {
                continue;
            }
            let leave = |node: usize| self.crossings.get(node).map_or(from, |crossing| crossing.to);
            let enter = |node: usize| self.crossings.get(node).map_or((to, 0.0), |c| (c.from, c.duration));
            if !measured {
                let (here, (there, duration)) = (leave(parent), enter(node));
                if let Some(length) = self.length(guard, here, there) {
                    let time = reached[parent]?.1 + length / guard.speed + duration;
                    queue.push(Reverse((time.to_bits(), node, parent, true)));
                }
                continue;
            }
            let (time, here) = (f64::from_bits(time), leave(node));
            reached[node] = Some((parent, time));
            if node == goal {
                let back = std::iter::successors(Some(parent), |&node| reached[node].map(|step| step.0));
                let mut chain: Vec<usize> = back.take_while(|&node| node != start).collect();
                chain.reverse();
                return Some(chain);
            }
            for next in (0..=goal).filter(|&next| reached[next].is_none() && enter(next).0.deck == here.deck)
            {
                let (there, duration) = enter(next);
                let least = time + here.at.distance(there.at) / guard.speed + duration;
                queue.push(Reverse((least.to_bits(), next, node, false)));
            }
        }
        None
    }
}

/// The points to walk through after `from`.
fn way_round(walls: &Layer, bounds: Rect, radius: f64, from: V, to: V) -> Option<Vec<V>> {
    let clear = |a: V, b: V| walls.near(&Segment::new(a, b), 0.0).is_none();
    if from == to || clear(from, to) {
        return Some(vec![to]);
    }
    // A wall drawn up to the edge of the level is meant to close it, so nobody walks round the outside.
    let limits = if bounds.contains(from) && bounds.contains(to) { bounds } else { ANYWHERE };
    let room = Room::new(walls, limits, radius);
    // A stop may be nearer a wall than the guard's radius. Then it steps clear first.
    let step_out = |stop: V| room.nearest_fit(stop, 4.0 * room.radius()).filter(|&out| clear(stop, out));
    let mut points = room.shortest_way(step_out(from)?, step_out(to)?, 0.0)?.points(&room, FRAC_PI_2);
    points.retain(|point| point.distance(from) > 1e-7 && point.distance(to) > 1e-7);
    points.push(to);
    Some(points)
}
