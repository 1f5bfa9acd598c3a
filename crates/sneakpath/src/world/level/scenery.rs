//! What tools that draw sight, light and noise need of a level. None of it is part of the public API.

use std::f64::consts::TAU;

use super::Level;
use crate::world::geometry::fan::{Fan, Slice};
use crate::world::geometry::layer::Prism;
use crate::world::geometry::plane::{Rect, Segment, Span, V};

/// A level's fittings, asked about directly. `on` is for each light, and `open` for each door.
#[derive(Clone, Copy, Debug)]
pub struct Scenery<'a>(pub &'a Level);

impl Scenery<'_> {
    /// The ambient light and the lamps' at `feet`, from 0 to 1.
    pub fn light(&self, feet: [f64; 3], on: &[bool], open: &[bool]) -> f64 {
        self.0.light(feet, on, open)
    }

    /// The factor on the range of a footstep at `feet`.
    pub fn footing(&self, feet: [f64; 3]) -> f64 {
        self.0.footing(feet)
    }

    /// Whether each door is open at `time` if nobody but the patrols touches it.
    pub fn doors_at(&self, time: f64) -> Vec<bool> {
        let mut open: Vec<bool> = self.0.def().doors.iter().map(|door| door.open).collect();
        for &guard in &self.0.0.door_users {
            self.0.patrol_holds_open(guard, time, |door| open[door] = true);
        }
        open
    }

    /// The times round `span` at which a patrol may open or shut a door, in no order.
    pub fn door_changes(&self, span: Span) -> impl Iterator<Item = f64> {
        self.0.0.door_changes(span)
    }

    /// Visits whatever in `area` blocks sight and has a top or a bottom, every door included.
    pub fn each_bounded(&self, area: Rect, visit: impl FnMut(&Prism)) {
        self.0.0.walls.occluders.bounded.each(area, visit);
    }

    /// All round `eye`, up to the edge of `area`, the nearest of `faces` and the walls that block at every
    /// height. Empty inside a curtain.
    pub fn surroundings(&self, eye: V, area: Rect, faces: &[Segment]) -> Vec<Slice> {
        let (occluders, mut lines, mut slices) = (&self.0.0.walls.occluders, Vec::new(), Vec::new());
        if occluders.enterable.holding(eye).is_none() {
            occluders.all.gather(area, &mut lines);
            let corners = area.corners();
            let rim = (0..4).map(|side| Segment::new(corners[(side + 1) % 4], corners[side]));
            lines.extend(faces.iter().copied().chain(rim));
            Fan::default().cast(&lines, eye, Span::new(0.0, TAU), area.min.distance(area.max), &mut slices);
        }
        slices
    }
}
