//! Lines of sight in 3D, at one instant and while both ends move.

use super::index::Index;
use super::layer::{Layer, Prism};
use super::plane::{Segment, Span, TOUCH, V, roots};
use crate::Obstruction;

/// The shortest stretch of time that counts as a clear view, in seconds.
const GLIMPSE: f64 = 1e-7;

/// A line of sight whose two ends each move steadily and keep their heights.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sightline {
    /// From the eye to the target, at time 0.
    pub line: Segment,
    /// The velocity of each end.
    pub drift: [V; 2],
    /// The height of each end.
    pub heights: [f64; 2],
}

impl Sightline {
    fn at(&self, time: f64) -> Segment {
        Segment::new(self.line.a + self.drift[0] * time, self.line.b + self.drift[1] * time)
    }

    /// The part of it between two heights, if any.
    fn between(&self, heights: Span) -> Option<Self> {
        let [eye, target] = self.heights;
        if heights.low <= eye.min(target) && eye.max(target) <= heights.high {
            return Some(*self);
        }
        let part =
            Span::new(0.0, 1.0).keep(eye - heights.low, target - eye).keep(heights.high - eye, eye - target);
        let ends = [part.low, part.high];
        (!part.is_empty()).then(|| {
            let [a, b] = ends.map(|s| self.line.a.lerp(self.line.b, s));
            let drift = ends.map(|s| self.drift[0].lerp(self.drift[1], s));
            Self { line: Segment::new(a, b), drift, ..*self }
        })
    }

    /// When it stops touching `face`, given that it touches it at `now`; `end` at the latest.
    fn leaves(&self, face: &Segment, now: f64, end: f64) -> f64 {
        let (along, spread) = (self.line.along(), self.drift[1] - self.drift[0]);
        // Touching can only change when an end of one segment is on the line of the other.
        let mut changes = [end; 11];
        let mut count = 0;
        let mut note = |found: Option<(f64, f64)>| {
            let Some((first, second)) = found else { return };
            for time in [first, second] {
                if time > now && time < end && !changes[..count].contains(&time) {
                    changes[count] = time;
                    count += 1;
                }
            }
        };
        for corner in [face.a, face.b] {
            let (to, drift) = (corner - self.line.a, -self.drift[0]);
            note(roots(
                spread.perp_dot(drift),
                along.perp_dot(drift) + spread.perp_dot(to),
                along.perp_dot(to),
            ));
        }
        let (current, margin) = (self.at(now), 4.0 * TOUCH * face.along().abs().element_sum());
        for (point, drift, here) in
            [(self.line.a, self.drift[0], current.a), (self.line.b, self.drift[1], current.b)]
        {
            note(roots(0.0, face.along().perp_dot(drift), face.side(point)));
            if face.side(here).abs() <= margin {
                // An end that slides along the face's own line leaves it at a corner.
                for corner in [face.a, face.b] {
                    note(roots(0.0, face.along().dot(drift), face.along().dot(point - corner)));
                }
            }
        }
        changes[..count].sort_unstable_by(f64::total_cmp);
        let mut until = now;
        for &next in &changes[..=count] {
            if !self.at(0.5 * (until + next)).touches(face) {
                break;
            }
            until = next;
        }
        until
    }
}

/// Says whether the door of an index is open.
pub(crate) type Open<'a> = &'a dyn Fn(usize) -> bool;

/// Whether `prism` is there to block anything: all are but open doors.
pub(crate) fn stands(prism: &Prism, open: impl Fn(usize) -> bool) -> bool {
    !matches!(Obstruction::from_id(prism.id), Obstruction::Door(door) if open(door))
}

/// What blocks sight.
#[derive(Debug)]
pub(crate) struct Occluders {
    /// The walls that block at every height.
    pub all: std::sync::Arc<Layer>,
    /// Those of them that a line can be inside without crossing a face: curtains.
    pub enterable: Layer,
    /// Whatever has a top or a bottom: low walls, the frames of windows, doors and floors.
    pub bounded: Index<Prism>,
}

impl Occluders {
    /// The id of something between two points that stand still.
    pub(crate) fn across(&self, from: [f64; 3], to: [f64; 3], open: impl Fn(usize) -> bool) -> Option<usize> {
        let line = Segment::new(V::new(from[0], from[1]), V::new(to[0], to[1]));
        if let Some(face) = self.all.faces.find_along(&line, 0.0, |face| line.touches(&face.line)) {
            return Some(face.id);
        }
        let sight = Sightline { line, drift: [V::ZERO; 2], heights: [from[2], to[2]] };
        let blocks = |prism: &Prism| {
            sight
                .between(prism.heights)
                .is_some_and(|part| stands(prism, &open) && prism.outline.touches(&part.line))
        };
        self.bounded
            .find_along(&line, 0.0, blocks)
            .map(|prism| prism.id)
            .or_else(|| self.enterable.holding(line.a))
    }

    /// Something that hides the target at `now`, and a time up to which it is sure to, `end` at the latest.
    pub(crate) fn blocker(&self, sight: &Sightline, now: f64, end: f64, open: Open) -> Option<(usize, f64)> {
        let line = sight.at(now);
        let leaves =
            |part: &Sightline, face: &Segment| if end > now { part.leaves(face, now, end) } else { now };
        if let Some(face) = self.all.faces.find_along(&line, 0.0, |face| line.touches(&face.line)) {
            return Some((face.id, leaves(sight, &face.line)));
        }
        let mut until = None;
        let mut hides = |prism: &Prism| {
            let Some(part) = sight.between(prism.heights).filter(|_| stands(prism, open)) else {
                return false;
            };
            let (line, outline) = (part.at(now), &prism.outline);
            let crossing = outline.sides().filter(|side| line.touches(side)).map(|side| leaves(&part, &side));
            until = crossing.reduce(f64::max).or_else(|| {
                let path = Segment::new(line.a, part.at(end).a);
                outline.encloses(path.a).then(|| {
                    let crossed = outline.sides().filter(|side| side.touches(&path));
                    let exit = crossed.map(|side| path.meets_at(&side).unwrap_or(0.0)).fold(1.0, f64::min);
                    now + (end - now) * exit.max(0.0)
                })
            });
            until.is_some()
        };
        let curtain = self.enterable.bodies.find_along(&line, 0.0, &mut hides);
        let prism = curtain.or_else(|| self.bounded.find_along(&line, 0.0, &mut hides))?;
        Some((prism.id, until?))
    }

    /// The first time in `span` at which no wall hides the target.
    pub(crate) fn first_clear(&self, sight: &Sightline, span: Span, open: Open) -> Option<f64> {
        let (mut now, mut nudge) = (span.low, GLIMPSE);
        while now <= span.high {
            let Some((_, until)) = self.blocker(sight, now, span.high, open) else { return Some(now) };
            // A line that creeps off a corner stays within `TOUCH` of it for a while: step out of that faster.
            nudge = if until > now + nudge { GLIMPSE } else { nudge * 2.0 };
            now = until + nudge;
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::super::plane::Rect;
    use super::super::polygon::Polygon;
    use super::*;

    fn crate_of_height(top: f64) -> Occluders {
        let outline = Polygon::new(Rect::from_array([4.0, -1.0, 5.0, 1.0]).corners().to_vec()).unwrap();
        let prisms = vec![Prism { outline: Arc::new(outline), heights: Span::new(0.0, top), id: 7 }];
        let none = || Layer::new(Vec::new());
        Occluders { all: Arc::new(none()), enterable: none(), bounded: Index::new(prisms) }
    }

    #[test]
    fn a_low_prism_hides_a_target_until_the_line_clears_its_top() {
        // From an eye at 2 m to a target on the ground at x, the line is at 2 (1 - 5 / x) over the far
        // edge. That is the 1 m top when x = 10, which the target reaches 4 s after leaving x = 6.
        let line = Segment::new(V::ZERO, V::new(6.0, 0.0));
        let sight = Sightline { line, drift: [V::ZERO, V::X], heights: [2.0, 0.0] };
        let clear = crate_of_height(1.0).first_clear(&sight, Span::new(0.0, 9.0), &|_| false).unwrap();
        assert!((clear - 4.0).abs() < 1e-5, "{clear}");
        assert_eq!(crate_of_height(2.5).first_clear(&sight, Span::new(0.0, 9.0), &|_| false), None);
    }
}
