//! Which corners a way could go to next: those in sight. This keeps the search local in a large level.

use std::f64::consts::TAU;

use crate::world::geometry::fan::{Fan, Slice};
use crate::world::geometry::layer::{Corner, Layer};
use crate::world::geometry::plane::{Rect, Segment, Span, V};

/// How far the first look goes, in metres. Each next one goes four times as far, where no wall was met.
const FIRST_LOOK: f64 = 16.0;

/// Corners this close to being in sight are kept, so that rounding never loses one.
const LENIENCE: f64 = 1e-6;

#[derive(Default)]
pub(super) struct Outlook {
    fan: Fan,
    lines: Vec<Segment>,
}

impl Outlook {
    /// Every corner in sight of `eye`, grazing included, and perhaps a few more. `extent` holds all corners.
    pub(super) fn corners(&mut self, walls: &Layer, extent: Rect, eye: V) -> Vec<Corner> {
        let farthest = extent.corners().map(|c| c.distance(eye)).into_iter().fold(0.0, f64::max);
        let (mut found, mut slices) = (Vec::new(), Vec::new());
        walls.gather(Rect::around([eye]).grown(FIRST_LOOK), &mut self.lines);
        self.fan.cast(&self.lines, eye, Span::new(0.1, 0.1 + TAU), FIRST_LOOK, &mut slices);
        while let Some(slice) = slices.pop() {
            let ended =
                slice.wall().is_some_and(|wall| wall.a.distance(eye).max(wall.b.distance(eye)) < slice.range);
            if ended || slice.range > farthest {
                walls.corners.each(slice.rect().grown(LENIENCE), |corner| {
                    if nearly_holds(&slice, corner.at) {
                        found.push(*corner);
                    }
                });
            } else {
                let further = Slice { range: 4.0 * slice.range, ..slice };
                walls.gather(further.rect().grown(LENIENCE), &mut self.lines);
                self.fan.cast_between(&self.lines, eye, slice.rays, further.range, &mut slices);
            }
        }
        found.sort_unstable_by_key(|corner| corner.index);
        found.dedup_by_key(|corner| corner.index);
        found
    }
}

fn nearly_holds(slice: &Slice, point: V) -> bool {
    let to = point - slice.apex;
    slice.rays[0].perp_dot(to) >= -LENIENCE
        && to.perp_dot(slice.rays[1]) >= -LENIENCE
        && slice.wall().is_none_or(|wall| wall.side(point) >= -LENIENCE * (1.0 + wall.along().length()))
}
