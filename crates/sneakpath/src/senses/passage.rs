//! When a point that moves in a straight line is within the angle of a view that turns steadily.

use std::f64::consts::{PI, TAU};

use crate::world::geometry::plane::{Span, V, angle_between, direction, roots};

pub(super) struct Passage {
    /// From the eye to the point, at time 0.
    pub offset: V,
    /// How `offset` changes each second.
    pub drift: V,
    /// The view's axis at time 0.
    pub facing: V,
    /// Radians a second.
    pub spin: f64,
    pub half_angle: f64,
}

impl Passage {
    /// Radians past the edge of a view that still count as on it, so that rounding never lets one slip.
    pub const EDGE: f64 = 1e-12;

    /// Calls `find` on each stretch of `span` that is within the angle, in order, until it gives a value.
    pub fn find_in_view(&self, span: Span, mut find: impl FnMut(Span) -> Option<f64>) -> Option<f64> {
        if span.is_empty() {
            return None;
        }
        if self.half_angle >= PI {
            return find(span);
        }
        if self.spin == 0.0 {
            return self.steady(span).into_iter().filter(|part| !part.is_empty()).find_map(find);
        }
        // The bearing changes at `offset x drift / distance^2`. Where that equals the spin, the angle
        // off the axis turns back; in between it only rises or only falls.
        let level = self.offset.length_squared() - self.offset.perp_dot(self.drift) / self.spin;
        let turns = roots(self.drift.length_squared(), 2.0 * self.offset.dot(self.drift), level);
        let (first, second) = turns.unwrap_or((span.low, span.low));
        let cuts = [span.low, first.clamp(span.low, span.high), second.clamp(span.low, span.high), span.high];
        let parts = cuts
            .windows(2)
            .enumerate()
            .filter(|(i, pair)| pair[0] < pair[1] || *i == 0 && span.low == span.high);
        parts.map(|(_, pair)| Span::new(pair[0], pair[1])).find_map(|part| self.one_way(part, &mut find))
    }

    /// With no turning, each edge of the view is a line that the point crosses at most once.
    fn steady(&self, span: Span) -> [Span; 2] {
        let half = direction(self.half_angle + Self::EDGE);
        let (left, right) = (half.rotate(self.facing), V::new(half.x, -half.y).rotate(self.facing));
        let keep = |span: Span, normal: V| span.keep(normal.dot(self.offset), normal.dot(self.drift));
        let (a, b) = (keep(span, -left.perp()), keep(span, right.perp()));
        if half.x >= 0.0 {
            [keep(keep(a, right.perp()), self.facing), Span::EMPTY]
        } else if a.low <= b.low {
            [a, b]
        } else {
            [b, a]
        }
    }

    /// The stretches in view within `span`, over which the angle off the axis only rises or only falls.
    fn one_way(&self, span: Span, find: &mut impl FnMut(Span) -> Option<f64>) -> Option<f64> {
        // Measured from the middle, which is never on the eye unless the point stays there.
        let middle = self.offset + self.drift * (0.5 * (span.low + span.high));
        let base = angle_between(self.facing, middle);
        let off_axis = |time: f64| {
            let moved = if self.drift == V::ZERO {
                0.0
            } else {
                angle_between(middle, self.offset + self.drift * time)
            };
            base + moved - self.spin * time
        };
        let (start, end) = (off_axis(span.low), off_axis(span.high));
        let sign = if end >= start { 1.0 } else { -1.0 };
        let (start, end, half) = (sign * start, sign * end, self.half_angle + Self::EDGE);
        let reaches =
            |angle: f64| solve(|time| sign * off_axis(time) - angle, span, start - angle, end - angle);
        let (first, last) = (((start - half) / TAU).ceil() as i32, ((end + half) / TAU).floor() as i32);
        (first..=last).map(|turn| f64::from(turn) * TAU).find_map(|axis| {
            let enters = reaches(axis - half);
            find(Span::new(enters, reaches(axis + half).max(enters)))
        })
    }
}

/// Where a rising function is 0 in `span`, or the nearer end if nowhere. The Illinois method.
fn solve(function: impl Fn(f64) -> f64, mut span: Span, mut at_low: f64, mut at_high: f64) -> f64 {
    if at_low >= 0.0 {
        return span.low;
    }
    if at_high <= 0.0 {
        return span.high;
    }
    let (mut time, mut last) = (span.low, 0.0);
    for _ in 0..100 {
        time = span.low + (span.high - span.low) * at_low / (at_low - at_high);
        let value = function(time);
        if value.abs() < 1e-10 || span.high - span.low < 1e-12 {
            break;
        }
        let stale = if value * last > 0.0 { 0.5 } else { 1.0 };
        if value < 0.0 {
            (span.low, at_low, at_high) = (time, value, at_high * stale);
        } else {
            (span.high, at_high, at_low) = (time, value, at_low * stale);
        }
        last = value;
    }
    time
}
