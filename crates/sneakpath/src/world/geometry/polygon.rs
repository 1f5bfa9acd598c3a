//! Simple polygons: the outlines of walls and zones.

use super::index::{Boxed, Index};
use super::plane::{Rect, Segment, Span, TOUCH, V};

/// An outline that runs counter-clockwise and never touches itself.
#[derive(Clone, Debug)]
pub struct Polygon {
    corners: Vec<V>,
    rect: Rect,
    /// The box round each [`RUN`] of sides, if there are several. Without them, asking about every corner of one
    /// large outline takes the square of their number.
    runs: Vec<Rect>,
}

const RUN: usize = 64;

/// Why points do not make a [`Polygon`].
#[derive(Debug, PartialEq)]
pub(crate) enum Flaw {
    /// Fewer than three different corners, or all of them on a line.
    NoArea,
    /// These two sides cross or touch.
    Crosses(Segment, Segment),
}

struct Side(usize, Segment);

impl Boxed for Side {
    fn rect(&self) -> Rect {
        self.1.rect()
    }
}

impl Polygon {
    /// Takes either winding, and drops repeated corners such as a closing one.
    pub(crate) fn new(mut corners: Vec<V>) -> Result<Self, Flaw> {
        let same = |a: &V, b: &V| a.distance(*b) <= 10.0 * TOUCH;
        corners.dedup_by(|a, b| same(a, b));
        while corners.len() > 1 && same(&corners[0], &corners[corners.len() - 1]) {
            corners.pop();
        }
        if corners.len() < 3 {
            return Err(Flaw::NoArea);
        }
        let mut polygon = Self { rect: Rect::around(corners.iter().copied()), corners, runs: Vec::new() };
        let (first, base) = (polygon.corners[0], polygon.side(0));
        if polygon.corners.iter().all(|&c| base.side(c).abs() <= TOUCH * base.along().length()) {
            return Err(Flaw::NoArea);
        }
        if let Some((a, b)) = polygon.crossing() {
            return Err(Flaw::Crosses(a, b));
        }
        if polygon.sides().map(|s| (s.a - first).perp_dot(s.b - first)).sum::<f64>() < 0.0 {
            polygon.corners.reverse();
        }
        if polygon.corners.len() > RUN {
            let boxed = |first: usize| Rect::around(polygon.run(first).flat_map(|side| [side.a, side.b]));
            polygon.runs = (0..polygon.corners.len()).step_by(RUN).map(boxed).collect();
        }
        Ok(polygon)
    }

    /// `rect` must have an area.
    pub(crate) fn of_rect(rect: Rect) -> Self {
        Self { corners: rect.corners().to_vec(), rect, runs: Vec::new() }
    }

    fn crossing(&self) -> Option<(Segment, Segment)> {
        let count = self.corners.len();
        let apart = |i: usize, j: usize| j > i + 1 && (i, j) != (0, count - 1);
        let index =
            (count > 16).then(|| Index::new(self.sides().enumerate().map(|(i, s)| Side(i, s)).collect()));
        self.sides().enumerate().find_map(|(i, side)| {
            let meets = |j: usize, other: &Segment| apart(i, j) && side.touches(other);
            let other = match &index {
                Some(index) => index.find(side.rect().grown(TOUCH), |s| meets(s.0, &s.1)).map(|s| s.1),
                None => self.sides().enumerate().find(|(j, s)| meets(*j, s)).map(|(_, s)| s),
            };
            Some((side, other?))
        })
    }

    /// The corners, counter-clockwise.
    pub fn corners(&self) -> &[V] {
        &self.corners
    }

    /// The box round it.
    pub fn rect(&self) -> Rect {
        self.rect
    }

    /// The side that leaves corner `index`, counted round and round.
    pub fn side(&self, index: usize) -> Segment {
        let count = self.corners.len();
        Segment::new(self.corners[index % count], self.corners[(index + 1) % count])
    }

    /// Every side, with the inside on its left.
    pub fn sides(&self) -> impl Iterator<Item = Segment> + '_ {
        let ends = self.corners[1..].iter().chain(&self.corners[..1]);
        self.corners.iter().zip(ends).map(|(&a, &b)| Segment::new(a, b))
    }

    fn run(&self, first: usize) -> impl Iterator<Item = Segment> + '_ {
        (first..self.corners.len().min(first + RUN)).map(|index| self.side(index))
    }

    /// Whether any side passes `test`. Those that are clear of `near` may be left out.
    #[inline]
    fn any_side(&self, near: impl FnOnce() -> Rect, test: impl FnMut(Segment) -> bool) -> bool {
        if self.runs.is_empty() {
            return self.sides().any(test);
        }
        let near = near();
        let runs = self.runs.iter().enumerate().filter(|(_, run)| run.overlaps(&near));
        runs.flat_map(|(index, _)| self.run(index * RUN)).any(test)
    }

    /// Whether no corner points inwards.
    pub fn is_convex(&self) -> bool {
        (0..self.corners.len()).all(|i| self.side(i).along().perp_dot(self.side(i + 1).along()) >= 0.0)
    }

    /// Whether `point` is inside. On the outline it may go either way.
    pub fn encloses(&self, point: V) -> bool {
        let crossed =
            |s: &Segment| (s.a.y > point.y) != (s.b.y > point.y) && (s.side(point) > 0.0) == (s.b.y > s.a.y);
        let row = || Rect::around([self.rect.min.with_y(point.y), self.rect.max.with_y(point.y)]);
        let mut is_inside = false;
        if self.rect.contains(point) {
            self.any_side(
                || row().grown(TOUCH),
                |side| {
                    is_inside ^= crossed(&side);
                    false
                },
            );
        }
        is_inside
    }

    /// Whether any part of `path` is inside or on the outline.
    pub fn touches(&self, path: &Segment) -> bool {
        self.rect.grown(TOUCH).overlaps(&path.rect())
            && (self.any_side(|| path.rect().grown(2.0 * TOUCH), |side| side.touches(path))
                || self.encloses(path.a))
    }

    /// Whether the two share a point.
    pub(crate) fn meets(&self, other: &Self) -> bool {
        self.rect.grown(TOUCH).overlaps(&other.rect)
            && (other.encloses(self.corners[0]) || other.sides().any(|side| self.touches(&side)))
    }

    /// Whether `point` is inside, or within `gap` of the outline.
    pub(crate) fn is_within(&self, point: V, gap: f64) -> bool {
        let near = || Rect::around([point]).grown(gap.abs() + TOUCH);
        self.encloses(point) || self.any_side(near, |side| side.distance_squared(point) <= gap * gap)
    }

    /// From the first to the last place along `path`, 0 to 1, that is inside or within `gap` of the outline.
    pub(crate) fn passed(&self, path: &Segment, gap: f64) -> Span {
        let (whole, along) = (Span::new(0.0, 1.0), path.along());
        let ends = [(0.0, path.a), (1.0, path.b)].into_iter().filter(|(_, end)| self.encloses(*end));
        let inside = ends.fold(Span::EMPTY, |span, (part, _)| span.hull(Span::new(part, part)));
        self.sides().fold(inside, |span, side| {
            let (from, unit) = (path.a - side.a, side.along().normalize());
            let beside = (whole.keep(unit.dot(from), unit.dot(along)))
                .keep(unit.dot(side.b - path.a), -unit.dot(along))
                .keep(gap + unit.perp_dot(from), unit.perp_dot(along))
                .keep(gap - unit.perp_dot(from), -unit.perp_dot(along));
            span.hull(beside).hull(whole.within(from, along, gap))
        })
    }

    /// The stretches of the east-west line at `y` that are inside, from west to east.
    pub fn stretches(&self, y: f64) -> Vec<Span> {
        let mut crossings: Vec<f64> = (self.sides().filter(|s| (s.a.y > y) != (s.b.y > y)))
            .map(|s| s.a.x + (y - s.a.y) / s.along().y * s.along().x)
            .collect();
        crossings.sort_by(f64::total_cmp);
        crossings.chunks_exact(2).map(|pair| Span::new(pair[0], pair[1])).collect()
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::world::geometry::plane::direction;

    #[test]
    fn a_large_outline_answers_as_if_every_side_were_tried() {
        let rng = &mut rand_pcg::Pcg64::seed_from_u64(0);
        for count in [RUN + 1, 2 * RUN, 1000] {
            let turn = |index: usize| direction(-std::f64::consts::TAU * index as f64 / count as f64);
            let star = (0..count).map(|index| turn(index) * rng.random_range(4.0..8.0)).collect();
            let boxed = Polygon::new(star).unwrap();
            let plain = Polygon { runs: Vec::new(), ..boxed.clone() };
            let anywhere =
                (0..2000).map(|_| V::new(rng.random_range(-9.0..9.0), rng.random_range(-9.0..9.0)));
            for at in anywhere.chain(plain.corners.iter().copied()) {
                let path = Segment::new(at, at + at.perp() * 0.05);
                let answers = |own: &Polygon| [own.encloses(at), own.touches(&path), own.is_within(at, 0.3)];
                assert_eq!(answers(&boxed), answers(&plain), "{count} corners, at {at}");
            }
        }
    }
}
