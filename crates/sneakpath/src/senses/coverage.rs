//! The one-cone view as areas instead of answers for single points, for drawing and for the analyser.

use std::f64::consts::{PI, TAU};

use super::view::Cone;
use crate::Guard;
use crate::world::geometry::fan::{Fan, Slice};
use crate::world::geometry::layer::Corner;
use crate::world::geometry::nearby::Nearby;
use crate::world::geometry::plane::{Rect, Segment, Span, TOUCH, V, angle_between, direction};
use crate::world::patrol::Motion;

/// Radians added to each side of a cone that must miss nothing. It gives a laser's line some width.
const WIDER: f64 = 1e-6;

/// One sector round a point, less what walls hide.
#[derive(Clone, Copy, Debug)]
pub struct Patch<'a> {
    /// The centre.
    pub apex: V,
    /// The radius.
    pub range: f64,
    /// Its first and last direction in radians, counter-clockwise.
    pub angles: Span,
    /// What is left of it, in the same order.
    pub slices: &'a [Slice],
}

/// Working memory for finding what guards cover. Keep one for each thread.
#[derive(Debug, Default)]
pub struct Coverage {
    fan: Fan,
    nearby: Nearby,
    lines: Vec<Segment>,
    slices: Vec<Slice>,
    corners: Vec<Corner>,
    hidden: Vec<Span>,
}

impl Coverage {
    /// Exactly where `guard` catches the player at `time`: its cone, then the reach of its body.
    pub fn at(&mut self, guard: &Guard, time: f64, mut each: impl FnMut(Patch)) {
        let (cone, motion) = (guard.cone(), guard.timeline().at(time));
        let (eye, heading) = (motion.position(time), motion.heading_at(time));
        each(self.patch(
            &cone,
            eye,
            Span::new(heading - cone.half_angle, heading + cone.half_angle),
            cone.range,
        ));
        if cone.contact > 0.0 {
            each(self.patch(&cone, eye, Span::new(0.0, TAU), cone.contact));
        }
    }

    /// The area that the cone passes right over during `span`, within one turn on the spot. A player who
    /// stays inside it all that time is caught, though perhaps at neither end.
    pub fn passed_over(&mut self, guard: &Guard, motion: &Motion, span: Span) -> Patch<'_> {
        let cone = guard.cone();
        self.patch(&cone, motion.from, swept(motion, span, cone.half_angle), cone.range)
    }

    /// Slices that together hold every place where `guard` catches the player at some time in `span`.
    pub fn during(&mut self, guard: &Guard, span: Span) -> &[Slice] {
        let cone = guard.cone();
        self.slices.clear();
        for motion in guard.timeline().during(span.low, span.high) {
            let start = motion.start.max(span.low);
            let part = Span::new(start, motion.end.min(span.high).max(start));
            let path = Segment::new(motion.position(part.low), motion.position(part.high));
            let (angles, step) = (swept(&motion, part, cone.half_angle + WIDER), path.along().length());
            // A guard walks the way it faces, so every later cone is within the angle of the first.
            let area = sector_rect(path.a, angles, cone.range + step);
            self.nearby.cover(&cone.occluders.all, path.a, cone.range + step);
            self.nearby.faces(area, &mut self.lines);
            self.cast(&cone, path.a, angles, cone.range + step);
            if step > 0.0 {
                self.nearby.corners(area, &mut self.corners);
                self.uncover(&cone, &path, angles);
            }
            if cone.contact > 0.0 {
                let (apex, range) = (path.a.midpoint(path.b), cone.contact + step / 2.0);
                self.slices.extend(Slice::disc(apex, range));
            }
        }
        &self.slices
    }

    pub(crate) fn outline(&mut self, guard: &Guard, time: f64) -> Vec<[f64; 2]> {
        const ARC_STEP: f64 = PI / 90.0;
        let (cone, motion) = (guard.cone(), guard.timeline().at(time));
        let patch = self.patch(
            &cone,
            motion.position(time),
            swept(&motion, Span::new(time, time), cone.half_angle),
            cone.range,
        );
        let mut outline = if cone.half_angle < PI { vec![patch.apex] } else { Vec::new() };
        for slice in patch.slices {
            let rim = |ray: V| slice.apex + ray.normalize() * slice.range;
            let arc = |outline: &mut Vec<V>, from: V, to: V| {
                let turn = angle_between(from, to);
                let steps = (turn / ARC_STEP).ceil().max(1.0);
                outline.extend(
                    (0..=steps as usize).map(|i| rim(direction(turn * i as f64 / steps).rotate(from))),
                );
            };
            let near = |wall: Segment| {
                (wall, Span::new(0.0, 1.0).within(wall.a - slice.apex, wall.along(), slice.range))
            };
            match slice.wall().map(near).filter(|(_, part)| !part.is_empty()) {
                None => arc(&mut outline, slice.rays[0], slice.rays[1]),
                Some((wall, part)) => {
                    let (first, last) = (wall.a.lerp(wall.b, part.low), wall.a.lerp(wall.b, part.high));
                    if part.low > 0.0 {
                        arc(&mut outline, slice.rays[0], first - slice.apex);
                    }
                    outline.extend([first, last]);
                    if part.high < 1.0 {
                        arc(&mut outline, last - slice.apex, slice.rays[1]);
                    }
                }
            }
        }
        outline.dedup_by(|a, b| a.distance(*b) < 1e-7);
        outline.into_iter().map(Into::into).collect()
    }

    fn patch(&mut self, cone: &Cone, apex: V, angles: Span, range: f64) -> Patch<'_> {
        self.slices.clear();
        self.nearby.cover(&cone.occluders.all, apex, range);
        self.nearby.faces(sector_rect(apex, angles, range), &mut self.lines);
        self.cast(cone, apex, angles, range);
        Patch { apex, range, angles, slices: &self.slices }
    }

    fn cast(&mut self, cone: &Cone, eye: V, angles: Span, range: f64) {
        if angles.low < angles.high && cone.occluders.enterable.holding(eye).is_none() {
            self.fan.cast(&self.lines, eye, angles, range, &mut self.slices);
        }
    }

    /// Adds what comes into sight as the eye walks `path`. Each such place first shows at the edge of a
    /// shadow that is shrinking, or when the eye leaves a curtain.
    fn uncover(&mut self, cone: &Cone, path: &Segment, angles: Span) {
        let step = path.along().length();
        if !cone.occluders.enterable.prisms().is_empty() {
            for index in 0..self.lines.len() {
                let face = self.lines[index];
                if let Some(part) =
                    path.meets_at(&face).filter(|_| face.side(path.b) < 0.0 && path.touches(&face))
                {
                    let (exit, out) = (path.a.lerp(path.b, part), -face.along().perp().normalize());
                    // Straight out from the face may be into a second curtain that meets it here. Along
                    // the path never is, but is far when the path only grazes the face.
                    let ahead = (100.0 * TOUCH / out.dot(path.along())).clamp(0.0, 1.0);
                    for eye in [exit + out * (100.0 * TOUCH), exit + path.along() * ahead] {
                        self.cast(cone, eye, angles, cone.range + step);
                    }
                }
            }
        }
        let edge = direction(cone.half_angle + WIDER);
        for index in 0..self.corners.len() {
            let Corner { at, faces, .. } = self.corners[index];
            let (to, range) = (at - path.a, cone.range + step - path.distance_squared(at).sqrt());
            // The line from the eye through the corner swings this way, all along the path.
            let swing = path.along().perp_dot(to).signum();
            let mut part = Span::new(0.0, 1.0);
            for face in faces {
                part = part.keep(swing * to.perp_dot(face), -swing * path.along().perp_dot(face));
            }
            if cone.half_angle + WIDER < PI {
                let edge = V::new(edge.x, swing * edge.y).rotate(path.along());
                part = part.keep(swing * to.perp_dot(edge), -swing * path.along().perp_dot(edge));
            }
            if range <= 0.0 || part.is_empty() {
                continue;
            }
            let part = self.in_sight(at, path, part);
            let rays = [part.low, part.high].map(|s| to - path.along() * s);
            if !part.is_empty() && swing * rays[0].perp_dot(rays[1]) > 0.0 {
                let rays = if swing > 0.0 { rays } else { [rays[1], rays[0]] };
                self.fan.cast_between(&self.lines, at, rays, range, &mut self.slices);
            }
        }
    }

    /// The first and last place in `part` of `path` from which nothing but its own faces hides `corner`.
    fn in_sight(&mut self, corner: V, path: &Segment, mut part: Span) -> Span {
        self.hidden.clear();
        let (from, area) = (path.a - corner, path.rect().with(corner));
        for face in self.lines.iter().filter(|face| face.rect().overlaps(&area)) {
            let (a, b) = (face.a - corner, face.b - corner);
            if a.perp_dot(b) > TOUCH {
                let between = part.keep(a.perp_dot(from), a.perp_dot(path.along()));
                let between = between.keep(from.perp_dot(b), path.along().perp_dot(b));
                self.hidden.push(between.keep(-face.side(path.a), -face.along().perp_dot(path.along())));
            }
        }
        self.hidden.retain(|span| !span.is_empty());
        self.hidden.sort_unstable_by(|a, b| a.low.total_cmp(&b.low));
        for span in &self.hidden {
            if span.low <= part.low + 1e-9 {
                part.low = part.low.max(span.high + 1e-9);
            }
        }
        self.hidden.sort_unstable_by(|a, b| b.high.total_cmp(&a.high));
        for span in &self.hidden {
            if span.high >= part.high - 1e-9 {
                part.high = part.high.min(span.low);
            }
        }
        part
    }
}

/// The directions that a cone of `half_angle` covers during `span` of `motion`.
fn swept(motion: &Motion, span: Span, half_angle: f64) -> Span {
    let (first, last) = (motion.heading_at(span.low), motion.heading_at(span.high));
    let low = first.min(last) - half_angle;
    Span::new(low, (first.max(last) + half_angle).min(low + TAU))
}

fn sector_rect(apex: V, angles: Span, range: f64) -> Rect {
    if angles.high - angles.low >= PI - 1e-3 {
        return Rect::around([apex]).grown(range + TOUCH);
    }
    let rays = [angles.low, angles.high].map(direction);
    Slice { apex, rays, range, nearness: [0.0; 2] }.rect().grown(TOUCH)
}
