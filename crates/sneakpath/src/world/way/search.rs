//! A* over tangents and arcs. A tangent is tested against the walls only when it is next in line.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::outlook::{Outlook, Sight};
use super::room::{GIVE, Room};
use crate::world::geometry::fan::Slice;
use crate::world::geometry::layer::Corner;
use crate::world::geometry::plane::{Segment, V, angle_between};

/// Added for a first bend to the left, and less for later ones. So on a tie the way that bends right
/// round the wall wins, which is the one that goes left of it.
const TIE: f64 = 1e-7;

/// A shortest way.
#[derive(Clone, Debug)]
pub struct Way {
    /// Its length, arcs included. No way is shorter.
    pub length: f64,
    pub(super) start: V,
    pub(super) arcs: Vec<Arc>,
    pub(super) end: V,
}

/// A swing round a corner.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arc {
    pub centre: V,
    /// The unit vector from the centre to where the swing begins.
    pub from: V,
    /// Counter-clockwise radians.
    pub turn: f64,
}

/// A swing round the corner that `parent` reached, then a straight run.
#[derive(Clone, Copy)]
struct Hop {
    parent: usize,
    turn: f64,
    run: Segment,
    /// The corner it reaches, and 1 to pass it counter-clockwise or -1. `None` at the start and the goal.
    corner: Option<(Corner, f64)>,
    length: f64,
    penalty: f64,
    bends: u32,
}

#[derive(Clone, Copy)]
struct Arrival {
    /// The unit vector from the corner to the body.
    out: V,
    side: f64,
    cost: f64,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Next {
    Look(usize),
    Hop(usize),
}

struct Search<'a> {
    room: &'a Room<'a>,
    goal: V,
    reach: f64,
    /// Where a way can end other than by heading for the goal's centre.
    snug: Vec<V>,
    hops: Vec<Hop>,
    outlook: Outlook<'a>,
    /// Directions still to look in, each with the hop that they are seen from.
    looks: Vec<(usize, Slice)>,
    queue: BinaryHeap<Reverse<(u64, Next)>>,
    /// For each corner, the hops that have reached it.
    arrivals: Vec<Vec<Arrival>>,
}

impl Room<'_> {
    /// The shortest way from `start`, where the body fits, to within `reach` of `goal`. `None` proves
    /// that there is none.
    pub fn shortest_way(&self, start: V, goal: V, reach: f64) -> Option<Way> {
        if start.distance(goal) <= reach {
            return Some(Way { length: 0.0, start, arcs: Vec::new(), end: start });
        }
        let end = goal + (start - goal).normalize() * reach;
        if self.passes(&Segment::new(start, end)) {
            return Some(Way { length: start.distance(end), start, arcs: Vec::new(), end });
        }
        let run = Segment::new(start, start);
        let search = Search {
            room: self,
            goal,
            reach,
            snug: if reach > 0.0 { self.snug_on_circle(goal, reach) } else { Vec::new() },
            hops: vec![Hop { parent: 0, turn: 0.0, run, corner: None, length: 0.0, penalty: 0.0, bends: 0 }],
            outlook: Outlook::new(self.walls),
            looks: Vec::new(),
            queue: BinaryHeap::new(),
            arrivals: vec![Vec::new(); self.walls.corner_count],
        };
        search.run()
    }
}

/// The run that leaves a circle round `from` and meets one round `to`. A radius is positive for a
/// circle passed counter-clockwise, and 0 for a point. Also gives the run's direction.
fn tangent(from: V, from_radius: f64, to: V, to_radius: f64) -> Option<(Segment, V)> {
    let (apart, shift) = (to - from, to_radius - from_radius);
    let (span, length_squared) = (apart.length_squared(), apart.length_squared() - shift * shift);
    if span < 1e-16 || length_squared < -4.0 * GIVE * shift.abs() {
        return None;
    }
    let heading = (apart * length_squared.max(0.0).sqrt() - apart.perp() * shift).normalize();
    Some((Segment::new(from - heading.perp() * from_radius, to - heading.perp() * to_radius), heading))
}

/// Whether the unit vector `out` points away from both faces of `corner`.
fn outside(corner: &Corner, out: V) -> bool {
    let [first, last] = corner.faces;
    // At a corner that is all but flat, straight into the wall is square to both faces too.
    first.dot(out) <= 1e-3 && last.dot(out) <= 1e-3 && (last - first).perp_dot(out) >= -1e-3
}

impl Search<'_> {
    fn run(mut self) -> Option<Way> {
        let mut current = 0;
        loop {
            let hop = self.hops[current];
            let sight = self.outlook.around(hop.corner.map_or(hop.run.b, |(corner, _)| corner.at));
            self.consider(current, sight);
            self.offer(current, self.goal, None, self.reach);
            for index in 0..self.snug.len() {
                self.offer(current, self.snug[index], None, 0.0);
            }
            current = self.next()?;
            if self.hops[current].corner.is_none() {
                return Some(self.way(current));
            }
        }
    }

    /// Queues hops from `parent` to the corners in `sight`, and further looks for when they could pay.
    fn consider(&mut self, parent: usize, sight: Sight) {
        for corner in sight.corners {
            for side in [1.0, -1.0] {
                self.offer(parent, corner.at, Some((corner, side)), 0.0);
            }
        }
        for open in sight.open {
            let (to_goal, [first, last]) = (self.goal - open.apex, open.rays.map(V::normalize));
            let left = if first.perp_dot(to_goal) >= 0.0 && to_goal.perp_dot(last) >= 0.0 {
                (to_goal.length() - open.range).abs()
            } else {
                to_goal.distance(first * open.range).min(to_goal.distance(last * open.range))
            };
            // The body is one radius off this corner as it leaves, and off the next as it comes and goes.
            let least = (open.range + left - self.reach - 3.0 * self.room.radius).max(0.0);
            self.queue
                .push(Reverse(((self.hops[parent].length + least).to_bits(), Next::Look(self.looks.len()))));
            self.looks.push((parent, open));
        }
    }

    /// Queues the hop from `parent` to a corner, or to `short` metres before the point `to`.
    fn offer(&mut self, parent: usize, to: V, corner: Option<(Corner, f64)>, short: f64) {
        let (from, radius) = (self.hops[parent], self.room.radius);
        let (centre, side) = from.corner.map_or((from.run.b, 0.0), |(corner, side)| (corner.at, side));
        let to_side = corner.map_or(0.0, |(_, side)| side);
        let Some((mut run, heading)) = tangent(centre, side * radius, to, to_side * radius) else { return };
        if corner.is_some_and(|(corner, side)| !outside(&corner, -heading.perp() * side)) {
            return;
        }
        let mut turn = 0.0;
        if let Some((left, _)) = from.corner {
            let (arrived, out) = ((from.run.b - centre) / radius, -heading.perp() * side);
            if !outside(&left, out) || side * arrived.perp_dot(out) < -1e-3 {
                return;
            }
            turn = angle_between(arrived, out);
        }
        let length = run.along().length();
        if length < short {
            return;
        }
        run.b -= heading * short;
        let hop = Hop {
            parent,
            turn,
            run,
            corner,
            length: from.length + turn.abs() * radius + length - short,
            penalty: from.penalty + if turn > 1e-6 { TIE / f64::from(from.bends + 1) } else { 0.0 },
            bends: from.bends + u32::from(turn.abs() > 1e-6),
        };
        if !self.is_beaten(&hop) {
            let estimate = hop.length + hop.penalty + (run.b.distance(self.goal) - self.reach).max(0.0);
            // Floats that are not negative sort as their bits do.
            self.queue.push(Reverse((estimate.to_bits(), Next::Hop(self.hops.len()))));
            self.hops.push(hop);
        }
    }

    /// Whether an earlier hop could have got here as soon by swinging round the same corner.
    fn is_beaten(&self, hop: &Hop) -> bool {
        let Some((corner, side)) = hop.corner else { return false };
        let out = (hop.run.b - corner.at) / self.room.radius;
        let cost = hop.length + hop.penalty;
        self.arrivals[corner.index].iter().any(|other| {
            if other.cost > cost + 1e-10 {
                return false;
            }
            let turn = angle_between(other.out, out);
            // On a tie, only a hop that passes the same way and has this place ahead can stand in.
            let allowance = if other.side == side && side * turn >= -1e-9 { 1e-10 } else { -1e-5 };
            let (from, to) = if turn > 0.0 { (other.out, out) } else { (out, other.out) };
            other.cost + turn.abs() * self.room.radius <= cost + allowance
                && self.room.swings(corner.at, from, to)
        })
    }

    /// The best queued hop that the body can really make.
    fn next(&mut self) -> Option<usize> {
        loop {
            let index = match self.queue.pop()?.0.1 {
                Next::Hop(index) => index,
                Next::Look(index) => {
                    let (parent, open) = self.looks[index];
                    let sight = self.outlook.beyond(&open);
                    self.consider(parent, sight);
                    continue;
                }
            };
            let (hop, radius) = (self.hops[index], self.room.radius);
            let parent = self.hops[hop.parent];
            let swings = || {
                parent.corner.is_none_or(|(corner, _)| {
                    let (from, to) = ((parent.run.b - corner.at) / radius, (hop.run.a - corner.at) / radius);
                    let (from, to) = if hop.turn > 0.0 { (from, to) } else { (to, from) };
                    self.room.limits.grown(GIVE).contains(hop.run.a) && self.room.swings(corner.at, from, to)
                })
            };
            if !self.is_beaten(&hop) && self.room.passes(&hop.run) && swings() {
                if let Some((corner, side)) = hop.corner {
                    let out = (hop.run.b - corner.at) / radius;
                    self.arrivals[corner.index].push(Arrival { out, side, cost: hop.length + hop.penalty });
                }
                return Some(index);
            }
        }
    }

    fn way(&self, last: usize) -> Way {
        let mut arcs = Vec::new();
        let mut hop = &self.hops[last];
        while let parent @ Hop { corner: Some((corner, _)), .. } = &self.hops[hop.parent] {
            arcs.push(Arc {
                centre: corner.at,
                from: (parent.run.b - corner.at) / self.room.radius,
                turn: hop.turn,
            });
            hop = parent;
        }
        arcs.reverse();
        Way { length: self.hops[last].length, start: self.hops[0].run.a, arcs, end: self.hops[last].run.b }
    }
}
