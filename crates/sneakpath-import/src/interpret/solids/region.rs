//! Parts of the plane, in whole millimetres so that equal outlines are equal.

use glam::DVec2;
use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::{IntOverlayOptions, Overlay, ShapeType};
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::i_float::int::point::IntPoint;
use i_overlay::mesh::float::outline::offset::OutlineOffset;
use i_overlay::mesh::float::style::{LineJoin, OutlineStyle};

/// The inside is on its left.
pub(super) type Ring = Vec<[i32; 2]>;

/// A corner this near to the line between its neighbours comes from rounding, in millimetres.
const KINK: f64 = 1.5;
/// The most corners of one outline, well under a level's limit.
const MAX_CORNERS: usize = 2_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Region {
    /// Each an outline and then its holes.
    shapes: Vec<Vec<Ring>>,
    /// `[x min, y min, x max, y max]`.
    pub bounds: [i32; 4],
}

pub(super) fn vector(point: [i32; 2]) -> DVec2 {
    DVec2::new(point[0].into(), point[1].into())
}

pub(super) fn rounded(point: DVec2) -> [i32; 2] {
    [point.x.round() as i32, point.y.round() as i32]
}

pub(super) fn sides(ring: &Ring) -> impl Iterator<Item = (DVec2, DVec2)> {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&a, &b)| (vector(a), vector(b)))
}

/// Negative if it runs clockwise.
pub(super) fn area(ring: &Ring) -> f64 {
    sides(ring).map(|(a, b)| (a - vector(ring[0])).perp_dot(b - a)).sum::<f64>() / 2.0
}

fn bounds(points: impl Iterator<Item = [i32; 2]>) -> [i32; 4] {
    let hull = |a: [i32; 4], b: [i32; 4]| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])];
    points.map(|[x, y]| [x, y, x, y]).reduce(hull).unwrap_or_default()
}

fn nearest_on((a, b): (DVec2, DVec2), to: DVec2) -> DVec2 {
    a.lerp(b, ((to - a).dot(b - a) / a.distance_squared(b).max(1.0)).clamp(0.0, 1.0))
}

fn combine<'a>(
    subject: impl Iterator<Item = &'a Ring>,
    clip: impl Iterator<Item = &'a Ring>,
    rule: OverlayRule,
) -> Region {
    // With these options no ring of the result touches itself.
    let mut overlay = Overlay::<i32>::new_custom(0, IntOverlayOptions::ogc(), Default::default());
    for (ring, role) in
        subject.map(|ring| (ring, ShapeType::Subject)).chain(clip.map(|ring| (ring, ShapeType::Clip)))
    {
        overlay.add_contour(&ring.iter().map(|&[x, y]| IntPoint::new(x, y)).collect::<Vec<_>>(), role);
    }
    let ring = |points: &Vec<IntPoint>| {
        let mut ring: Ring = points.iter().map(|point| [point.x, point.y]).collect();
        let first = (0..ring.len()).min_by_key(|&index| ring[index]).unwrap_or(0);
        ring.rotate_left(first);
        ring
    };
    let shapes = overlay.overlay(rule, FillRule::NonZero);
    Region::new(shapes.iter().map(|shape| shape.iter().map(ring).collect()).collect())
}

impl Region {
    fn new(shapes: Vec<Vec<Ring>>) -> Self {
        Self { bounds: bounds(shapes.iter().flatten().flatten().copied()), shapes }
    }

    /// All that the rings wind round.
    pub(super) fn of<'a>(rings: impl IntoIterator<Item = &'a Ring>) -> Self {
        combine(rings.into_iter(), [].iter(), OverlayRule::Subject)
    }

    /// The same for rings that all run anticlockwise. It goes by halves, so that edges which are soon buried are
    /// never crossed with all the others.
    pub(super) fn covered_by(rings: &[Ring]) -> Self {
        if rings.len() <= 64 {
            return Self::of(rings);
        }
        let (first, second) = rings.split_at(rings.len() / 2);
        Self::union([&Self::covered_by(first), &Self::covered_by(second)])
    }

    pub(super) fn union<'a>(regions: impl IntoIterator<Item = &'a Self>) -> Self {
        Self::of(regions.into_iter().flat_map(Self::rings))
    }

    pub(super) fn rect([west, south, east, north]: [i32; 4]) -> Self {
        Self::new(vec![vec![vec![[west, south], [east, south], [east, north], [west, north]]]])
    }

    /// The box round some points.
    pub(super) fn around(points: impl Iterator<Item = [i32; 2]>) -> Self {
        Self::union([&Self::rect(bounds(points))])
    }

    pub(super) fn rings(&self) -> impl Iterator<Item = &Ring> {
        self.shapes.iter().flatten()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.shapes.is_empty()
    }

    pub(super) fn corners(&self) -> usize {
        self.rings().map(Vec::len).sum()
    }

    /// In square millimetres.
    pub(super) fn area(&self) -> f64 {
        self.rings().map(area).sum()
    }

    pub(super) fn middle(&self) -> DVec2 {
        let [west, south, east, north] = self.bounds;
        vector([west, south]).midpoint(vector([east, north]))
    }

    /// The point of its edge that is nearest to `to`.
    pub(super) fn nearest(&self, to: DVec2) -> Option<DVec2> {
        let points = self.rings().flat_map(sides).map(|side| nearest_on(side, to));
        points.min_by(|a, b| a.distance_squared(to).total_cmp(&b.distance_squared(to)))
    }

    /// Whether their boxes are within `gap` of each other.
    pub(super) fn is_near(&self, other: &Self, gap: i32) -> bool {
        let (a, b) = (self.bounds, other.bounds);
        a[0] <= b[2] + gap && b[0] <= a[2] + gap && a[1] <= b[3] + gap && b[1] <= a[3] + gap
    }

    pub(super) fn and(&self, other: &Self) -> Self {
        if !self.is_near(other, 0) {
            return Self::default();
        }
        combine(self.rings(), other.rings(), OverlayRule::Intersect)
    }

    pub(super) fn overlaps(&self, other: &Self) -> bool {
        !self.and(other).is_empty()
    }

    pub(super) fn without<'a>(&self, others: impl IntoIterator<Item = &'a Self>) -> Self {
        let near: Vec<&Ring> =
            others.into_iter().filter(|it| self.is_near(it, 0)).flat_map(Self::rings).collect();
        if near.is_empty() {
            self.clone()
        } else {
            combine(self.rings(), near.into_iter(), OverlayRule::Difference)
        }
    }

    /// With each edge moved outwards, or inwards if `by` is negative.
    pub(super) fn grown(&self, by: i32) -> Self {
        if by == 0 || self.is_empty() {
            return self.clone();
        }
        let floats = |ring: &Ring| ring.iter().map(|&point| vector(point).to_array()).collect();
        let shapes: Vec<Vec<Vec<[f64; 2]>>> =
            self.shapes.iter().map(|it| it.iter().map(floats).collect()).collect();
        let moved = shapes.outline(&OutlineStyle::new(f64::from(by)).line_join(LineJoin::Miter(0.5)));
        let whole =
            |ring: &Vec<[f64; 2]>| straightened(ring.iter().map(|&point| rounded(point.into())).collect());
        Self::of(&moved.iter().flatten().map(whole).collect::<Vec<Ring>>())
    }

    /// With gaps up to `width` filled.
    pub(super) fn closed(&self, width: i32) -> Self {
        self.grown(width / 2).grown(-width / 2)
    }

    /// How far rounding may have moved its edges: not at all if they follow the axes.
    pub(super) fn slack(&self) -> i32 {
        if self.rings().flat_map(sides).all(|(a, b)| a.x == b.x || a.y == b.y) { 0 } else { 4 }
    }

    /// Without the corners that rounding made.
    pub(super) fn tidied(&self) -> Self {
        Self::of(&self.rings().cloned().map(straightened).collect::<Vec<_>>())
    }

    /// Its connected parts.
    pub(super) fn parts(self) -> impl Iterator<Item = Self> {
        self.shapes.into_iter().map(|shape| Self::new(vec![shape]))
    }

    /// Parts with no holes, which a level can take as polygons.
    pub(super) fn outlines(self) -> Vec<Self> {
        let (mut done, mut rest) = (Vec::new(), Vec::from_iter(self.parts()));
        while let Some(mut part) = rest.pop() {
            let shape = &mut part.shapes[0];
            let across = |ring: &Ring| bounds(ring.iter().copied());
            let mut holes: Vec<[i32; 4]> =
                shape[1..].iter().map(across).filter(|it| it[2] - it[0] > 4).collect();
            holes.sort_unstable_by_key(|hole| hole[0] + hole[2]);
            let [west, south, east, north] = part.bounds;
            let is_large = shape[0].len() > MAX_CORNERS && east - west > 4;
            let Some(opened) = holes.get(holes.len() / 2).or(is_large.then_some(&part.bounds)) else {
                shape.truncate(1);
                done.push(part);
                continue;
            };
            // Each half is narrower than the whole, so this ends.
            let cut = opened[0].midpoint(opened[2]);
            for half in [[west, south, cut, north], [cut, south, east, north]] {
                rest.extend(part.and(&Self::rect(half)).parts());
            }
        }
        done.sort();
        done
    }
}

/// Douglas and Peucker's simplification, from the least corner, which is always a true one or next to one.
fn straightened(mut ring: Ring) -> Ring {
    let Some(first) = (0..ring.len()).min_by_key(|&index| ring[index]) else { return ring };
    ring.rotate_left(first);
    let count = ring.len();
    let off = |point: usize, from: usize, to: usize| {
        let [point, from, to] = [point, from, to].map(|index| vector(ring[index % count]));
        nearest_on((from, to), point).distance(point)
    };
    let (mut kept, mut spans) = (Vec::new(), vec![(0, count)]);
    while let Some((from, to)) = spans.pop() {
        let furthest = (from + 1..to).map(|at| (off(at, from, to), at)).max_by(|a, b| a.0.total_cmp(&b.0));
        match furthest.filter(|(distance, _)| *distance > KINK) {
            Some((_, at)) => spans.extend([(at, to), (from, at)]),
            None => kept.push(from),
        }
    }
    // The method keeps its starting point, and any point of a side that is parallel to a span.
    let mut corners: Vec<usize> = Vec::new();
    for (place, &at) in kept.iter().enumerate() {
        let before = corners.last().copied().unwrap_or(kept[kept.len() - 1]);
        let after = kept.get(place + 1).or(corners.first()).copied().unwrap_or(at);
        corners.extend((off(at, before, after) > KINK).then_some(at));
    }
    corners.into_iter().map(|at| ring[at]).collect()
}
