//! Turns outlines that cross, overlap and nearly touch into lines that meet only at their ends.

use crate::world::geometry::index::{Boxed, Index};
use crate::world::geometry::plane::{Rect, Segment, Span, V};

/// Points are rounded to this many steps a metre, which closes the cracks between walls that abut.
const STEPS: f64 = 10_000.0;
/// A line is led through any point this near it, in metres.
pub(super) const SNAP: f64 = 1.5 / STEPS;
/// Lines are cut this short, in metres, so that a jamb has a point on the wall opposite.
const PIECE: f64 = 2.0;
/// Bounds on the work for a level in which every wall crosses every other.
const MAX_PIECES: f64 = 500_000.0;
const MAX_CROSSINGS: usize = 1_000_000;
const MAX_COMPARISONS: usize = 100_000_000;

impl Boxed for Segment {
    fn rect(&self) -> Rect {
        Segment::rect(self)
    }
}

struct Point(V);

impl Boxed for Point {
    fn rect(&self) -> Rect {
        Rect::around([self.0])
    }
}

pub(super) fn snapped(point: V) -> V {
    (point * STEPS).round() / STEPS + 0.0
}

fn key(point: V) -> [u64; 2] {
    point.to_array().map(f64::to_bits)
}

/// Each line once, whichever way it ran.
fn distinct(lines: impl Iterator<Item = Segment>) -> Vec<Segment> {
    let ordered = |line: Segment| if key(line.a) < key(line.b) { line } else { Segment::new(line.b, line.a) };
    let mut lines: Vec<_> = lines.filter(|line| line.a != line.b).map(ordered).collect();
    lines.sort_unstable_by_key(|line| (key(line.a), key(line.b)));
    lines.dedup();
    lines
}

fn clipped(line: Segment, bounds: Rect) -> Option<Segment> {
    let (along, above, below) = (line.along(), line.a - bounds.min, bounds.max - line.a);
    let keep = |part: Span, axis: usize| part.keep(above[axis], along[axis]).keep(below[axis], -along[axis]);
    let part = [0, 1].into_iter().fold(Span::new(0.0, 1.0), keep);
    let at = |share| snapped(line.a.lerp(line.b, share));
    (!part.is_empty()).then(|| Segment::new(at(part.low), at(part.high)))
}

/// The ends of the lines, and the points at which they cross.
fn junctions(lines: &[Segment]) -> Vec<V> {
    let (index, mut points, mut work) = (Index::new(lines.to_vec()), Vec::new(), 0);
    for line in lines {
        let parts = |line: &Segment, other: &Segment| line.side(other.a) * line.side(other.b) < 0.0;
        index.each_along(line, 0.0, |other| {
            work += 1;
            if key(line.a) < key(other.a) && parts(line, other) && parts(other, line) {
                points
                    .extend(line.meets_at(other).map(|at| snapped(line.a.lerp(line.b, at.clamp(0.0, 1.0)))));
            }
        });
        if points.len() > MAX_CROSSINGS || work > MAX_COMPARISONS {
            break;
        }
    }
    points.extend(lines.iter().flat_map(|line| [line.a, line.b]));
    points.sort_unstable_by_key(|&point| key(point));
    points.dedup();
    points
}

/// The parts of `lines` inside `bounds`, and its border, as short lines that do not cross.
pub(super) fn untangled(lines: impl Iterator<Item = Segment>, bounds: Rect) -> Vec<Segment> {
    let corners = bounds.corners();
    let border = (0..4).map(|i| Segment::new(corners[i], corners[(i + 1) % 4]));
    let lines = distinct(lines.chain(border).filter_map(|line| clipped(line, bounds)));
    let points = Index::new(junctions(&lines).into_iter().map(Point).collect());
    let (mut parts, mut stops) = (Vec::new(), Vec::new());
    for line in &lines {
        stops.clear();
        points.each_along(line, SNAP, |&Point(point)| {
            let nearest = line.nearest(point);
            if nearest != line.a && nearest != line.b && nearest.distance(point) < SNAP {
                stops.push(point);
            }
        });
        stops.sort_by(|p, q| (*p - line.a).dot(line.along()).total_cmp(&(*q - line.a).dot(line.along())));
        stops.push(line.b);
        let mut from = line.a;
        parts.extend(stops.iter().map(|&to| Segment::new(std::mem::replace(&mut from, to), to)));
    }
    let parts = distinct(parts.into_iter());
    let piece = PIECE.max(parts.iter().map(|part| part.along().length()).sum::<f64>() / MAX_PIECES);
    let pieces = |part: Segment| {
        let count = (part.along().length() / piece).ceil() as usize;
        let at = move |i| if i == count { part.b } else { part.a + part.along() * (i as f64 / count as f64) };
        (0..count).map(move |i| Segment::new(at(i), at(i + 1)))
    };
    parts.into_iter().flat_map(pieces).collect()
}
