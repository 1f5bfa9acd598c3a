//! Small convex pieces of space, and whether every line between two of them is clear.

use super::layer::Prism;
use super::plane::{Rect, Segment, Span, V};
use super::polygon::Polygon;
use super::sightline::{Occluders, stands};

/// Metres added to every plot, so that rounding never makes something certain.
const PAD: f64 = 1e-7;

/// The convex hull of some points on the plan, with a range of heights.
#[derive(Clone, Debug)]
pub struct Plot {
    corners: Vec<V>,
    /// The middle of a circle that holds it.
    pub centre: V,
    /// That circle's radius.
    pub radius: f64,
    /// Its lowest and highest, in the level.
    pub heights: Span,
}

fn between(a: f64, b: f64) -> Span {
    Span::new(a.min(b), a.max(b))
}

impl Plot {
    /// Round one or more points.
    pub fn new(corners: Vec<V>, heights: Span) -> Self {
        let rect = Rect::around(corners.iter().copied());
        let centre = rect.min.midpoint(rect.max);
        let radius = corners.iter().map(|corner| corner.distance(centre)).fold(0.0, f64::max) + PAD;
        Self { corners, centre, radius, heights }
    }

    /// What is left of `rect` for a point that keeps `gap` from each of `faces`, or a little more.
    pub(crate) fn clipped(rect: Rect, faces: &[Segment], gap: f64) -> Option<Self> {
        let mut plot = Self::new(rect.corners().to_vec(), Span::ALL);
        for face in faces {
            let (along, length) = (face.along().normalize(), face.along().length());
            let lengthwise = plot.extent(along, face.a);
            // Past a face's end, the band that it keeps clear narrows as a circle does.
            let overhang = (-lengthwise.low).max(lengthwise.high - length).max(0.0);
            if overhang >= gap {
                continue;
            }
            let (band, across) = ((gap * gap - overhang * overhang).sqrt(), along.perp());
            let extent = plot.extent(across, face.a);
            let outward = match (extent.low > -band, extent.high < band) {
                (true, true) => return None,
                (true, false) => across,
                (false, true) => -across,
                (false, false) => continue,
            };
            let (spare, mut kept) = (|point: V| outward.dot(point - face.a) - band, Vec::new());
            for (&a, &b) in plot.corners.iter().zip(plot.corners.iter().cycle().skip(1)) {
                kept.extend((spare(a) >= 0.0).then_some(a));
                if (spare(a) >= 0.0) != (spare(b) >= 0.0) {
                    kept.push(a.lerp(b, spare(a) / (spare(a) - spare(b))));
                }
            }
            if kept.is_empty() {
                return None;
            }
            plot = Self::new(kept, Span::ALL);
        }
        Some(plot)
    }

    /// The range of `axis . (point - origin)` over it, for a unit `axis`.
    fn extent(&self, axis: V, origin: V) -> Span {
        let (mut low, mut high) = (f64::INFINITY, f64::NEG_INFINITY);
        for corner in &self.corners {
            let along = axis.x * (corner.x - origin.x) + axis.y * (corner.y - origin.y);
            (low, high) = (low.min(along), high.max(along));
        }
        Span::new(low - PAD, high + PAD)
    }

    /// The box round its circle.
    pub(crate) fn rect(&self) -> Rect {
        Rect::around([self.centre]).grown(self.radius)
    }

    fn may_cross(&self, outline: &Polygon) -> bool {
        outline.sides().any(|side| {
            side.distance_squared(self.centre) <= self.radius * self.radius
                && [V::X, V::Y, side.along().perp().normalize()].into_iter().all(|axis| {
                    let (own, its) = (self.extent(axis, side.a), between(0.0, axis.dot(side.along())));
                    own.low <= its.high && its.low <= own.high
                })
        })
    }

    /// False only if no point of it is in or on `outline`.
    pub fn may_touch(&self, outline: &Polygon) -> bool {
        outline.rect().overlaps(&self.rect())
            && (outline.encloses(self.corners[0]) || self.may_cross(outline))
    }

    /// True only if all of it is inside `outline`.
    pub fn is_inside(&self, outline: &Polygon) -> bool {
        outline.encloses(self.corners[0]) && !self.may_cross(outline)
    }
}

/// Every line from a point of one plot to a point on or near another.
#[derive(Clone, Copy)]
pub(crate) struct Bundle<'a> {
    pub from: &'a Plot,
    pub to: &'a Plot,
    /// The far ends may be moved by `aside`, and then by up to `blur` metres any way.
    pub aside: V,
    pub blur: f64,
    /// How far above `to` they are.
    pub up: Span,
    /// The share of each line that is left out at its start.
    pub skip: f64,
}

/// The shares in `part` at which a range that changes steadily from `from` to `to` overlaps `other`.
fn overlapping(part: Span, from: Span, to: Span, other: Span) -> Span {
    part.keep(other.high - from.low, from.low - to.low).keep(from.high - other.low, to.high - from.high)
}

impl<'a> Bundle<'a> {
    pub(crate) fn new(from: &'a Plot, to: &'a Plot, up: Span) -> Self {
        Self { from, to, aside: V::ZERO, blur: 0.0, up, skip: 0.0 }
    }

    /// The shares of the way along at which some line is between two heights.
    fn within(&self, heights: Span) -> Span {
        let to =
            Span::new(self.to.heights.low + self.up.low - PAD, self.to.heights.high + self.up.high + PAD);
        let from = Span::new(self.from.heights.low - PAD, self.from.heights.high + PAD);
        overlapping(Span::new(self.skip, 1.0), from, to, heights)
    }

    /// A line meets `face` at a share where their shadows on every axis overlap.
    fn may_meet(&self, face: &Segment, mut part: Span, ahead: V) -> bool {
        [ahead.perp(), face.along().perp().normalize(), ahead, V::X, V::Y].into_iter().all(|axis| {
            let (to, shift) = (self.to.extent(axis, face.a), axis.dot(self.aside));
            let to = Span::new(to.low + shift - self.blur, to.high + shift + self.blur);
            part =
                overlapping(part, self.from.extent(axis, face.a), to, between(0.0, axis.dot(face.along())));
            !part.is_empty()
        })
    }
}

impl Occluders {
    /// True only if [`across`](Self::across) finds nothing on any line of `bundle`.
    pub(crate) fn spares(&self, bundle: &Bundle, open: impl Fn(usize) -> bool) -> bool {
        let Bundle { from, to, aside, blur, .. } = *bundle;
        let (axis, width) = (Segment::new(from.centre, to.centre + aside), from.radius.max(to.radius + blur));
        let (ahead, whole) = (axis.along().normalize_or(V::X), Span::new(bundle.skip, 1.0));
        let blocks = |prism: &Prism| {
            let part = bundle.within(prism.heights);
            // Lines that meet no side are all inside or all outside, so one point tells.
            !part.is_empty()
                && stands(prism, &open)
                && (prism.outline.encloses(from.corners[0].lerp(to.corners[0] + aside, part.low))
                    || prism.outline.sides().any(|side| bundle.may_meet(&side, part, ahead)))
        };
        self.all.faces.find_along(&axis, width, |face| bundle.may_meet(&face.line, whole, ahead)).is_none()
            && self.bounded.find_along(&axis, width, blocks).is_none()
            && self.enterable.bodies.find_along(&axis, width, blocks).is_none()
    }
}
