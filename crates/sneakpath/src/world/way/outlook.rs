//! Which corners a way could go to next: those in sight. The search looks a short way round first, and
//! further only in directions that may still matter, which keeps it local in a large level.

use std::f64::consts::TAU;

use crate::world::geometry::fan::{Fan, Slice};
use crate::world::geometry::layer::{Corner, Layer};
use crate::world::geometry::plane::{Rect, Segment, Span, V};

/// How much further each look goes than the last.
const GROWTH: f64 = 2.5;

/// Corners this close to being in sight are kept, so that rounding never loses one.
const LENIENCE: f64 = 1e-6;

/// What one look finds.
#[derive(Default)]
pub(super) struct Sight {
    /// Every corner in sight that no earlier look reached, grazing included, and perhaps a few more.
    pub corners: Vec<Corner>,
    /// The directions in which there is more to see.
    pub open: Vec<Slice>,
}

pub(super) struct Outlook<'a> {
    walls: &'a Layer,
    /// Holds every corner.
    extent: Rect,
    /// How far the first look goes: far enough for a few dozen corners.
    first: f64,
    fan: Fan,
    lines: Vec<Segment>,
}

impl<'a> Outlook<'a> {
    pub(super) fn new(walls: &'a Layer) -> Self {
        let extent = Rect::around(walls.prisms().iter().flat_map(|prism| prism.outline.rect().corners()));
        let spacing = ((extent.max - extent.min).element_product() / walls.corner_count.max(1) as f64).sqrt();
        Self {
            walls,
            extent,
            first: (4.0 * spacing).clamp(1.0, 50.0),
            fan: Fan::default(),
            lines: Vec::new(),
        }
    }

    pub(super) fn around(&mut self, eye: V) -> Sight {
        let (area, mut slices) = (Rect::around([eye]).grown(self.first + LENIENCE), Vec::new());
        self.walls.gather(area, &mut self.lines);
        self.fan.cast(&self.lines, eye, Span::new(0.1, 0.1 + TAU), self.first, &mut slices);
        let mut corners = Vec::new();
        self.walls.corners.each(area, |corner| corners.push(*corner));
        self.sight(corners, slices, 0.0)
    }

    /// Looks on from where the look that left `open` ended.
    pub(super) fn beyond(&mut self, open: &Slice) -> Sight {
        let (range, [first, last]) = (GROWTH * open.range, open.rays.map(V::normalize));
        // The sum alone loses its direction as a slice nears a half turn.
        let middle = (first + last + (first - last).perp()).normalize();
        let axis = Segment::new(open.apex, open.apex + middle * range);
        let margin = range * first.distance(middle) + LENIENCE;
        let (mut slices, mut corners) = (Vec::new(), Vec::new());
        self.lines.clear();
        self.walls.faces.each_along(&axis, margin, |face| self.lines.push(face.line));
        self.walls.corners.each_along(&axis, margin, |corner| corners.push(*corner));
        self.fan.cast_between(&self.lines, open.apex, open.rays, range, &mut slices);
        self.sight(corners, slices, open.range - LENIENCE)
    }

    fn sight(&self, mut corners: Vec<Corner>, mut slices: Vec<Slice>, near: f64) -> Sight {
        let Some(&Slice { apex, range, .. }) = slices.first() else { return Sight::default() };
        corners.retain(|corner| {
            (near..=range + LENIENCE).contains(&corner.at.distance(apex))
                && slices.iter().any(|slice| nearly_holds(slice, corner.at))
        });
        let covers_all = self.walls.corner_count == 0
            || self.extent.corners().iter().all(|corner| corner.distance(apex) < range);
        let ended = |wall: Segment| wall.a.distance(apex).max(wall.b.distance(apex)) < range;
        slices.retain(|slice| !covers_all && !slice.wall().is_some_and(ended));
        Sight { corners, open: slices }
    }
}

fn nearly_holds(slice: &Slice, point: V) -> bool {
    let to = point - slice.apex;
    slice.rays[0].perp_dot(to) >= -LENIENCE
        && to.perp_dot(slice.rays[1]) >= -LENIENCE
        && slice.wall().is_none_or(|wall| wall.side(point) >= -LENIENCE * (1.0 + wall.along().length()))
}
