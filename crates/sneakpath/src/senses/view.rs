//! The one-cone view: who is caught at an instant, and when a moving player first is.

use super::passage::Passage;
use crate::Obstruction;
use crate::world::geometry::plane::{Segment, Span, TOUCH, V, angle_between, direction};
use crate::world::geometry::sightline::{Occluders, Open, Sightline};
use crate::world::patrol::Motion;

/// What a guard makes of the player at one instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sighting {
    /// In the cone, with nothing between.
    Seen,
    /// Outside the cone, but the two bodies overlap.
    Bumped,
    /// Further off than the cone reaches.
    TooFar,
    /// Near enough, but to the side or behind.
    OutOfView,
    /// Would be caught, but for this.
    Blocked(Obstruction),
    /// The guard has graded `senses`, and no cone that catches at once.
    NoView,
}

impl Sighting {
    /// Whether the player is caught.
    pub fn is_caught(self) -> bool {
        matches!(self, Self::Seen | Self::Bumped)
    }
}

/// One guard's view of the player, among the walls.
#[derive(Clone, Copy)]
pub(crate) struct Cone<'a> {
    /// Radians to each side of the heading.
    pub half_angle: f64,
    pub range: f64,
    /// The distance between centres within which the bodies overlap. 0 if the guard has none.
    pub contact: f64,
    /// Of the eye and of the player's head, in the level.
    pub heights: [f64; 2],
    pub occluders: &'a Occluders,
    pub open: Open<'a>,
}

impl Cone<'_> {
    pub(crate) fn reach(&self) -> f64 {
        self.range.max(self.contact) + TOUCH
    }

    /// Bodies that only touch do not overlap, and a player on the eye itself is always caught.
    fn bump(&self) -> f64 {
        (self.contact - TOUCH).max(TOUCH)
    }

    pub(crate) fn sight(&self, motion: &Motion, time: f64, point: V) -> Sighting {
        let line = Segment::new(motion.position(time), point);
        let distance = line.along().length();
        let aside = || angle_between(direction(motion.heading_at(time)), line.along()).abs();
        let caught =
            if distance <= self.range && (distance <= TOUCH || aside() <= self.half_angle + Passage::EDGE) {
                Sighting::Seen
            } else if distance <= self.bump() {
                Sighting::Bumped
            } else {
                return if distance <= self.range { Sighting::OutOfView } else { Sighting::TooFar };
            };
        let sight = Sightline { line, drift: [V::ZERO; 2], heights: self.heights };
        self.occluders
            .blocker(&sight, 0.0, 0.0, self.open)
            .map_or(caught, |(id, _)| Sighting::Blocked(Obstruction::from_id(id)))
    }

    /// The first time in `span`, which is within `motion`, at which a player is caught who is at `from`
    /// when it begins.
    pub(crate) fn first_catch(&self, motion: &Motion, span: Span, from: V, velocity: V) -> Option<f64> {
        let line = Segment::new(motion.position(span.low), from);
        let (offset, drift, whole) =
            (line.along(), velocity - motion.velocity, Span::new(0.0, span.high - span.low));
        if whole.within(offset, drift, self.reach()).is_empty() {
            return None;
        }
        let sight = Sightline { line, drift: [motion.velocity, velocity], heights: self.heights };
        let bumped = self.occluders.first_clear(&sight, whole.within(offset, drift, self.bump()), self.open);
        let in_range = Span::new(0.0, bumped.unwrap_or(whole.high)).within(offset, drift, self.range);
        let facing = if motion.spin == 0.0 { motion.facing } else { direction(motion.heading_at(span.low)) };
        let passage = Passage { offset, drift, facing, spin: motion.spin, half_angle: self.half_angle };
        let seen =
            passage.find_in_view(in_range, |in_view| self.occluders.first_clear(&sight, in_view, self.open));
        seen.or(bumped).map(|time| span.low + time)
    }
}
