//! The points at which a shortest path can bend, and the straight runs between them.
//!
//! Such a path bends only round a corner or at the end of a link, and runs between corners on their tangents.

use std::ops::Range;

use super::graph::Pin;
use super::ground::{Ground, Hop};
use super::net::{Gates, Joins, Net};
use crate::world::geometry::index::Index;
use crate::world::geometry::layer::Corner;
use crate::world::geometry::plane::{Rect, Segment, V};
use crate::world::way::Room;

/// Beyond this many corners, on all decks together, the runs take too long to find.
const MAX_CORNERS: usize = 30_000;
/// How far apart two corners of doors may be and still have a run between them, in metres.
const DOOR_REACH: f64 = 10.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Bend {
    pub at: V,
    /// Unit vectors to the points before and after it round its corner. Zero at the end of a link.
    sides: [V; 2],
    pub deck: u32,
}

impl Bend {
    pub(crate) fn is_link_end(&self) -> bool {
        self.sides == [V::ZERO; 2]
    }

    /// Whether a taut path could come here from `other`. Within `near` metres, any could.
    pub(crate) fn is_tangent(&self, other: V, near: f64) -> bool {
        let way = other - self.at;
        let (turn, squared) =
            (way.perp_dot(self.sides[0]) * way.perp_dot(self.sides[1]), way.length_squared());
        turn >= -1e-5 * squared || squared < near * near
    }
}

#[derive(Debug)]
pub(crate) struct Corners {
    pub bends: Vec<Bend>,
    pub net: Net,
}

struct Builder<'a> {
    ground: &'a Ground,
    gates: &'a mut Gates,
    bends: Vec<Bend>,
    joins: Joins,
}

impl Corners {
    pub(super) fn new(ground: &Ground, hops: &[Hop], gates: &mut Gates) -> Option<Self> {
        let mut count = 0;
        for deck in ground.decks() {
            ground.room(deck).walls().corners.each(ground.extent(deck), |_| count += 1);
        }
        if count > MAX_CORNERS {
            return None;
        }
        let mut builder = Builder { ground, gates, bends: Vec::new(), joins: Joins::default() };
        for hop in hops {
            let [from, to] = hop.ends.map(|(deck, at)| builder.add(at, [V::ZERO; 2], deck));
            builder.joins.join(from, to, hop.length, hop.one_way, builder.gates.number(hop.gate.clone()));
        }
        ground.decks().for_each(|deck| builder.lay(deck, 2 * hops.len() as u32));
        Some(Self { bends: builder.bends, net: builder.joins.pack() })
    }
}

impl Builder<'_> {
    fn add(&mut self, at: V, sides: [V; 2], deck: usize) -> u32 {
        self.bends.push(Bend { at, sides, deck: deck as u32 });
        self.joins.add_point()
    }

    /// Adds the bends round a corner, and the runs among them.
    fn round(&mut self, deck: usize, room: &Room, corner: &Corner) -> Range<u32> {
        let first = self.bends.len() as u32;
        let (spot, mut doors) = (Segment::new(corner.at, corner.at), Vec::new());
        self.ground
            .doors_near(deck, &spot, 3.0 * room.radius(), |_, door| doors.extend(door.outline.sides()));
        room.swings_round(corner, &doors, |chain| {
            for points in chain.windows(3) {
                if room.fits(points[1]) && self.ground.top(deck, points[1]).is_some() {
                    self.add(points[1], [0, 2].map(|i| (points[i] - points[1]).normalize_or_zero()), deck);
                }
            }
        });
        let all = first..self.bends.len() as u32;
        all.clone().skip(1).for_each(|bend| self.run(bend - 1, bend));
        all
    }

    /// The first `link_ends` bends are the ends of the links.
    fn lay(&mut self, deck: usize, link_ends: u32) {
        let room = self.ground.room(deck);
        let area = self.ground.extent(deck).grown(2.0 * room.radius());
        // Each corner with its bends: the walls' by their index, then the doors', then links.
        let mut groups = vec![(V::ZERO, 0..0); room.walls().corner_count];
        room.walls()
            .corners
            .each(area, |corner| groups[corner.index] = (corner.at, self.round(deck, &room, corner)));
        let walls = groups.len();
        for corner in self.ground.door_corners(deck) {
            groups.push((corner.at, self.round(deck, &room, &corner)));
        }
        let doors =
            Index::new((walls..groups.len()).map(|group| Pin(groups[group].0, group as u32)).collect());
        let links = groups.len();
        let ends = (0..link_ends).filter(|&end| self.bends[end as usize].deck == deck as u32);
        groups.extend(ends.map(|end| (self.bends[end as usize].at, end..end + 1)));

        let (mut in_sight, mut pairs) = (room.corner_finder(), Vec::new());
        for (group, (at, _)) in groups.iter().enumerate().filter(|(_, (_, bends))| !bends.is_empty()) {
            let mut others = in_sight(*at);
            if group >= links {
                others.extend(walls..group);
            } else if group >= walls {
                doors.each(Rect::around([*at]).grown(DOOR_REACH), |pin| others.push(pin.1 as usize));
            }
            let others = others.into_iter().filter(|&other| other != group);
            pairs.extend(others.map(|other| [group.min(other) as u32, group.max(other) as u32]));
        }
        pairs.sort_unstable();
        pairs.dedup();
        for [first, second] in pairs.into_iter().map(|pair| pair.map(|group| &groups[group as usize].1)) {
            for (a, b) in first.clone().flat_map(|a| second.clone().map(move |b| (a, b))) {
                let [from, to] = [a, b].map(|bend| &self.bends[bend as usize]);
                if from.is_tangent(to.at, room.radius()) && to.is_tangent(from.at, room.radius()) {
                    self.run(a, b);
                }
            }
        }
    }

    /// Joins two bends of one deck, if the body can walk straight between them.
    fn run(&mut self, from: u32, to: u32) {
        let [a, b] = [from, to].map(|bend| self.bends[bend as usize]);
        let (deck, path) = (a.deck as usize, Segment::new(a.at, b.at));
        if self.ground.room(deck).passes(&path) {
            let gate = self.gates.number(self.ground.gate(deck, &path));
            self.joins.join(from, to, path.along().length(), false, gate);
        }
    }
}
