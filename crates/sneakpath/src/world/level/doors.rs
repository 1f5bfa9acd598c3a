//! Doors as the patrols leave them, and lines of sight past them.

use super::{Built, Level};
use crate::Obstruction;
use crate::world::geometry::plane::Span;

impl Level {
    /// Whether nothing in the level blocks sight between two points, given which doors are open, by index. A
    /// [`Host`](crate::Host) that only adds things to a level asks this first. A point that is not finite is hidden.
    pub fn is_clear(&self, from: [f64; 3], to: [f64; 3], is_open: impl Fn(usize) -> bool) -> bool {
        from.iter().chain(&to).all(|x| x.is_finite()) && self.obstruction_with(from, to, is_open).is_none()
    }

    /// Something that blocks sight between two points. `open` is for each door.
    pub(crate) fn obstruction(&self, from: [f64; 3], to: [f64; 3], open: &[bool]) -> Option<Obstruction> {
        self.obstruction_with(from, to, |door| open.get(door) == Some(&true))
    }

    /// The same, asking about only the doors that are in the way.
    pub(crate) fn obstruction_with(
        &self,
        from: [f64; 3],
        to: [f64; 3],
        open: impl Fn(usize) -> bool,
    ) -> Option<Obstruction> {
        self.0.walls.occluders.across(from, to, open).map(Obstruction::from_id)
    }

    /// Calls `each` with the doors that a guard on its patrol is holding open at `time`.
    pub(crate) fn patrol_holds_open(&self, guard: usize, time: f64, each: impl FnMut(usize)) {
        let patrol = &self.0.patrols[guard];
        if !patrol.doors().is_empty() {
            patrol.held_in(&patrol.at(time)).iter().copied().for_each(each);
        }
    }

    /// The middle of a door, 1 m above its floor.
    pub(crate) fn door_position(&self, door: usize) -> [f64; 3] {
        let prism = &self.0.walls.doors[door];
        let rect = prism.outline.rect();
        rect.min.midpoint(rect.max).extend(prism.heights.low + 1.0).into()
    }
}

impl Built {
    /// Whether a door is open at `time` if nobody but the patrols touches it.
    pub(crate) fn is_open(&self, door: usize, time: f64) -> bool {
        self.def.doors[door].open || self.is_held(door, time)
    }

    /// Whether a patrol is holding a door open at `time`.
    pub(crate) fn is_held(&self, door: usize, time: f64) -> bool {
        let mut users = self.door_users.iter().map(|&guard| &self.patrols[guard]);
        users.any(|patrol| patrol.doors().contains(&door) && patrol.held_in(&patrol.at(time)).contains(&door))
    }

    /// The times round `span` at which a patrol may open or shut a door, in no order.
    pub(crate) fn door_changes(&self, span: Span) -> impl Iterator<Item = f64> {
        self.door_users.iter().map(|&guard| &self.patrols[guard]).flat_map(move |patrol| {
            let holding =
                patrol.during(span.low, span.high).filter(|motion| !patrol.held_in(motion).is_empty());
            holding.flat_map(|motion| [motion.start, motion.end])
        })
    }
}
