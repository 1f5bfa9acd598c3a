//! Remembers the walls round one place, since a guard asks about nearly the same ones at every tick.

use std::sync::Arc;

use super::layer::{Corner, Layer};
use super::plane::{Rect, Segment, V};

/// Metres kept beyond what was asked for, so that a walking guard's next questions are covered too.
const SPARE: f64 = 1.5;

#[derive(Debug, Default)]
pub(crate) struct Nearby {
    /// The walls that were searched, and where.
    source: Option<(Arc<Layer>, Rect)>,
    faces: Vec<(Rect, Segment)>,
    corners: Vec<Corner>,
}

impl Nearby {
    /// Makes sure of holding all of `walls` within `range` of `centre`.
    pub(crate) fn cover(&mut self, walls: &Arc<Layer>, centre: V, range: f64) {
        let wanted = Rect::around([centre]).grown(range + 1e-6);
        let holds = |(known, area): &(Arc<Layer>, Rect)| {
            Arc::ptr_eq(known, walls) && area.contains(wanted.min) && area.contains(wanted.max)
        };
        if !self.source.as_ref().is_some_and(holds) {
            let area = wanted.grown(SPARE);
            self.faces.clear();
            self.corners.clear();
            walls.faces.each(area, |face| self.faces.push((face.line.rect(), face.line)));
            walls.corners.each(area, |corner| self.corners.push(*corner));
            self.source = Some((walls.clone(), area));
        }
    }

    /// Replaces `lines` with the faces that may enter `area`.
    pub(crate) fn faces(&self, area: Rect, lines: &mut Vec<Segment>) {
        lines.clear();
        lines.extend(self.faces.iter().filter(|(rect, _)| rect.overlaps(&area)).map(|(_, line)| line));
    }

    /// Replaces `corners` with those in `area`.
    pub(crate) fn corners(&self, area: Rect, corners: &mut Vec<Corner>) {
        corners.clear();
        corners.extend(self.corners.iter().filter(|corner| area.contains(corner.at)));
    }
}
