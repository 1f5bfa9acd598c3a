//! Adds places where the middles of the cells miss a way: in narrow, slanted and crooked gaps.
//!
//! It slides the body along every wall and round every corner. A point on the way becomes a place only if
//! it has none in sight, or if those that it and the point before have in sight are not joined nearby.

use super::lattice::Lattice;
use crate::world::geometry::plane::{Rect, Segment, V};
use crate::world::way::Room;

/// How far a point looks for places, in cells.
const REACH: f64 = 1.5;
/// How many of the nearest places a point looks at.
const MOST_TRIED: usize = 24;
/// Places are joined nearby if it takes no more steps than this to get from one to the other.
const DETOUR: usize = 3;

pub(super) struct Mender<'a, 'b> {
    lattice: &'a mut Lattice<'b>,
    room: Room<'a>,
    /// Whether the doors are among the walls. Only the ground near them is mended then.
    locked: bool,
    /// The places that the body can walk straight to from the last point, nearest first.
    seen: Vec<(f64, u32)>,
    faces: Vec<Segment>,
    spread: Vec<u32>,
}

impl<'a, 'b> Mender<'a, 'b> {
    pub(super) fn new(lattice: &'a mut Lattice<'b>, room: Room<'a>, locked: bool) -> Self {
        Self { lattice, room, locked, seen: Vec::new(), faces: Vec::new(), spread: Vec::new() }
    }

    pub(super) fn mend(&mut self) {
        let (room, cell) = (self.room, self.lattice.frame.cell);
        room.each_rail(|rail| {
            if self.matters(&rail) {
                room.free_parts(rail, |part| self.follow(&[part.a, part.b]));
            }
        });
        let area = self.lattice.ground.extent(self.lattice.deck).grown(room.radius() + cell);
        room.walls().corners.each(area, |corner| {
            if self.matters(&Segment::new(corner.at, corner.at)) {
                room.swings_round(corner, &[], |chain| self.follow(chain));
            }
        });
    }

    /// Rings each door that is close to another with places. Either may be locked while the other is not, as
    /// with the leaves of a double door, and no one set of walls stands for all such cases.
    pub(super) fn ring_doors(&mut self) {
        let (ground, deck, room) = (self.lattice.ground, self.lattice.deck, self.room);
        // The sides of the doors near a line, if there are several.
        let crowd = |line: &Segment| {
            let (mut sides, mut count) = (Vec::new(), 0);
            ground.doors_near(deck, line, 3.0 * room.radius(), |_, door| {
                sides.extend(door.outline.sides());
                count += 1;
            });
            (count > 1).then_some(sides)
        };
        for side in ground.door_sides(deck).into_iter().filter(|side| crowd(side).is_some()) {
            let out = -side.along().perp().normalize() * room.radius();
            room.free_parts(Segment::new(side.a + out, side.b + out), |part| self.pave(&[part.a, part.b]));
        }
        for corner in ground.door_corners(deck) {
            if let Some(sides) = crowd(&Segment::new(corner.at, corner.at)) {
                room.swings_round(&corner, &sides, |chain| self.pave(chain));
            }
        }
    }

    /// Makes a place of every point along a chain.
    fn pave(&mut self, chain: &[V]) {
        let (ground, deck, mut before) = (self.lattice.ground, self.lattice.deck, None);
        for at in along(chain, self.lattice.frame.cell) {
            let place = (self.room.fits(at) && ground.top(deck, at).is_some()).then(|| self.place(at));
            if let (Some(from), Some(to)) = (std::mem::replace(&mut before, place), place)
                && self.passes(self.lattice.draft.flat(from), at)
            {
                self.join(from, to);
            }
        }
    }

    fn matters(&self, line: &Segment) -> bool {
        let Lattice { ground, deck, frame, .. } = &*self.lattice;
        let margin = 2.0 * (self.room.radius() + REACH * frame.cell);
        let mut matters = !self.locked && line.rect().overlaps(&ground.extent(*deck).grown(margin));
        if self.locked {
            ground.doors_near(*deck, line, margin, |_, _| matters = true);
        }
        matters
    }

    fn follow(&mut self, chain: &[V]) {
        let mut before = None;
        for at in along(chain, self.lattice.frame.cell) {
            before = self.visit(at, before).map(|place| (at, place));
        }
    }

    /// Makes sure that a body at `at` can get to a place, and gives it. `before` is the point before, with its own.
    fn visit(&mut self, at: V, before: Option<(V, u32)>) -> Option<u32> {
        self.lattice.ground.top(self.lattice.deck, at)?;
        self.look(at);
        if self.seen.is_empty() && !self.room.fits(at) {
            return None;
        }
        let before = before.filter(|&(from, _)| self.passes(from, at));
        if !self.seen.is_empty() && self.are_joined(before.map(|(_, place)| place)) {
            return Some(self.seen[0].1);
        }
        let place = self.place(at);
        self.seen.clear();
        self.seen.push((0.0, place));
        if let Some((from, its_place)) = before
            && !self.are_joined(Some(its_place))
        {
            let other = self.place(from);
            self.join(other, place);
            self.join(other, its_place);
        }
        Some(place)
    }

    /// The place at a point where the body fits, joined to those in sight. It is added if there is none yet.
    pub(super) fn place(&mut self, at: V) -> u32 {
        self.look(at);
        let known = self.seen.first().filter(|(apart, _)| *apart < 1e-18).map(|&(_, place)| place);
        let place = known.unwrap_or_else(|| self.lattice.add(at));
        for index in 0..self.seen.len() {
            self.join(place, self.seen[index].1);
        }
        place
    }

    fn join(&mut self, from: u32, to: u32) {
        if !self.lattice.draft.joins.steps(from).any(|step| step.to == to) {
            self.lattice.walk(from, to, true);
        }
    }

    fn look(&mut self, at: V) {
        let reach = REACH * self.lattice.frame.cell;
        let mut seen = std::mem::take(&mut self.seen);
        seen.clear();
        seen.extend(self.lattice.near(at, reach));
        seen.sort_unstable_by_key(|&(apart, place)| (apart.to_bits(), place));
        seen.truncate(MOST_TRIED);
        self.room.walls().gather(Rect::around([at]).grown(reach + self.room.radius()), &mut self.faces);
        let draft = &self.lattice.draft;
        // A place inside a thick door crosses no face to get to a point that is inside it too.
        let is_free = |place| !self.locked || self.room.walls().holding(draft.flat(place)).is_none();
        seen.retain(|&(_, place)| self.passes(draft.flat(place), at) && is_free(place));
        self.seen = seen;
    }

    /// As the room's, for a way within reach of the last look.
    fn passes(&self, from: V, to: V) -> bool {
        let (path, gap) = (Segment::new(from, to), self.room.radius() - 1e-8);
        let area = path.rect().grown(gap);
        self.room.limits().grown(1e-8).contains(to)
            && !self.faces.iter().any(|face| face.rect().overlaps(&area) && path.closer_than(face, gap))
    }

    /// Whether all the places in sight, and `other`, are joined nearby to the nearest.
    fn are_joined(&mut self, other: Option<u32>) -> bool {
        let is_wanted = |place: u32| other == Some(place) || self.seen.iter().any(|seen| seen.1 == place);
        let is_extra = other.is_some_and(|other| self.seen.iter().all(|seen| seen.1 != other));
        let (mut missing, mut done) = (self.seen.len() + usize::from(is_extra) - 1, 0);
        self.spread.clear();
        self.spread.push(self.seen[0].1);
        for _ in 0..DETOUR {
            for index in std::mem::replace(&mut done, self.spread.len())..done {
                if missing == 0 {
                    return true;
                }
                for step in self.lattice.draft.joins.steps(self.spread[index]) {
                    if (step.gate == 0 || !self.locked) && !self.spread.contains(&step.to) {
                        self.spread.push(step.to);
                        missing -= usize::from(is_wanted(step.to));
                    }
                }
            }
        }
        missing == 0
    }
}

/// The points of a chain, with more between them so that none is further than `spacing` from the next.
fn along(chain: &[V], spacing: f64) -> impl Iterator<Item = V> {
    let between = chain.windows(2).flat_map(move |leg| {
        let parts = (leg[0].distance(leg[1]) / spacing - 1e-9).ceil().max(1.0);
        (1..=parts as usize).map(move |part| leg[0].lerp(leg[1], part as f64 / parts))
    });
    [chain[0]].into_iter().chain(between)
}
