//! Where a round body fits.

use crate::world::geometry::layer::Layer;
use crate::world::geometry::plane::{Rect, Segment, Span, TOUCH, V};
use crate::world::geometry::polygon::Polygon;

/// Every body is at least this wide, in metres, so that nothing slips between walls that touch.
pub(crate) const THINNEST: f64 = 0.001;

/// How far a body may press into a wall, which lets it through a gap of exactly its own width.
pub(super) const GIVE: f64 = 1e-8;

/// The space left to a body of one radius among some walls.
#[derive(Clone, Copy, Debug)]
pub struct Room<'a> {
    pub(super) walls: &'a Layer,
    /// The box that holds the centre in.
    pub(super) limits: Rect,
    pub(super) radius: f64,
}

/// A piece of the line that the centre follows when the body slides along a wall.
#[derive(Clone, Copy)]
pub(super) enum Rim {
    Straight(Segment),
    Round(V, f64),
}

impl Rim {
    fn nearest(&self, point: V) -> V {
        match *self {
            Self::Straight(line) => line.nearest(point),
            Self::Round(centre, radius) => centre + (point - centre).normalize_or(V::X) * radius,
        }
    }

    pub(super) fn crossings(&self, other: &Self, found: &mut Vec<V>) {
        match (*self, *other) {
            (Self::Straight(a), Self::Straight(b)) => {
                found.extend(a.meets_at(&b).filter(|_| a.touches(&b)).map(|s| a.a.lerp(a.b, s)));
            }
            (Self::Straight(line), Self::Round(centre, radius))
            | (Self::Round(centre, radius), Self::Straight(line)) => {
                let chord =
                    Span::new(f64::MIN, f64::MAX).within(line.a - centre, line.along(), radius + TOUCH);
                let ends = [chord.low, chord.high].into_iter().filter(|s| (-1e-9..=1.0 + 1e-9).contains(s));
                found.extend(ends.map(|s| line.a.lerp(line.b, s)));
            }
            (Self::Round(a, ra), Self::Round(b, rb)) => {
                let apart = a.distance(b);
                if apart > TOUCH && apart <= ra + rb + TOUCH && apart >= (ra - rb).abs() - TOUCH {
                    let (unit, along) =
                        ((b - a) / apart, (apart * apart + ra * ra - rb * rb) / (2.0 * apart));
                    let aside = unit.perp() * (ra * ra - along * along).max(0.0).sqrt();
                    found.extend([a + unit * along + aside, a + unit * along - aside]);
                }
            }
        }
    }
}

impl<'a> Room<'a> {
    pub(crate) fn new(walls: &'a Layer, limits: Rect, radius: f64) -> Self {
        Self { walls, limits, radius: radius.max(THINNEST) }
    }

    /// The same walls and limits for a body of no more than `radius`.
    pub fn slimmed(&self, radius: f64) -> Self {
        Self::new(self.walls, self.limits, self.radius.min(radius))
    }

    /// The body's radius.
    pub fn radius(&self) -> f64 {
        self.radius
    }

    /// The box that holds the centre in.
    pub fn limits(&self) -> Rect {
        self.limits
    }

    /// The walls that the body keeps clear of.
    pub fn walls(&self) -> &'a Layer {
        self.walls
    }

    /// Whether the body can stand at `point`.
    pub fn fits(&self, point: V) -> bool {
        self.passes(&Segment::new(point, point)) && self.walls.holding(point).is_none()
    }

    /// Whether a body that fits at the start of `path` can follow it.
    pub fn passes(&self, path: &Segment) -> bool {
        self.limits.grown(GIVE).contains(path.b) && self.walls.near(path, self.radius - GIVE).is_none()
    }

    /// The place nearest to `point` where the body fits, no further off than `reach`.
    pub fn nearest_fit(&self, point: V, reach: f64) -> Option<V> {
        if self.fits(point) {
            return Some(point);
        }
        let mut within = reach.min(2.0 * self.radius);
        loop {
            let rims = self.rims(Rect::around([point]).grown(within));
            let mut places: Vec<V> = rims.iter().map(|rim| rim.nearest(point)).collect();
            for (i, rim) in rims.iter().enumerate() {
                rims[..i].iter().for_each(|other| rim.crossings(other, &mut places));
            }
            places.retain(|place| place.distance(point) <= within + GIVE);
            places.sort_by(|a, b| a.distance_squared(point).total_cmp(&b.distance_squared(point)));
            let found = places.into_iter().find(|&place| self.fits(place));
            if found.is_some() || within >= reach {
                return found;
            }
            within = reach.min(2.0 * within);
        }
    }

    /// Whether the body fits anywhere within `reach` of `point`.
    pub(crate) fn fits_within(&self, point: V, reach: f64) -> bool {
        // The cheap tests settle nearly every level. The last is for a closed pocket inside the circle.
        self.fits(point)
            || self.fits(point + V::X * reach)
            || !self.snug_on_circle(point, reach).is_empty()
            || self.nearest_fit(point, reach).is_some()
    }

    /// Whether the body fits at any place in `outline` that is `allowed`. Among very many walls it assumes so.
    pub(crate) fn fits_in(&self, outline: &Polygon, allowed: impl Fn(V) -> bool) -> bool {
        let is_free = |at: &V| self.fits(*at) && allowed(*at);
        if outline.corners().iter().any(is_free) {
            return true;
        }
        // Any free part has a corner, where a rim meets a side or another rim.
        let mut rims = self.rims(outline.rect());
        rims.extend(outline.sides().map(Rim::Straight));
        rims.len() > 2000
            || rims.iter().enumerate().any(|(i, rim)| {
                let mut places = Vec::new();
                rims[..i].iter().for_each(|other| rim.crossings(other, &mut places));
                places.iter().any(|at| outline.is_within(*at, 1e-6) && is_free(at))
            })
    }

    /// The places on a circle where the body just fits, touching a wall or the limits.
    pub(super) fn snug_on_circle(&self, centre: V, radius: f64) -> Vec<V> {
        let mut places = Vec::new();
        for rim in self.rims(Rect::around([centre]).grown(radius)) {
            rim.crossings(&Rim::Round(centre, radius), &mut places);
        }
        places.retain(|&place| self.fits(place));
        places
    }

    pub(super) fn rims(&self, area: Rect) -> Vec<Rim> {
        let mut rims = Vec::new();
        let area = area.grown(self.radius + GIVE);
        self.walls.faces.each(area, |face| {
            let out = -face.line.along().perp().normalize() * self.radius;
            rims.push(Rim::Straight(Segment::new(face.line.a + out, face.line.b + out)));
        });
        self.walls.corners.each(area, |corner| rims.push(Rim::Round(corner.at, self.radius)));
        let box_corners = self.limits.corners();
        let sides = (0..4).map(|i| Segment::new(box_corners[i], box_corners[(i + 1) % 4]));
        rims.extend(sides.filter(|side| side.rect().overlaps(&area)).map(Rim::Straight));
        rims
    }

    /// Whether the body can swing round the corner at `centre`, counter-clockwise from the unit
    /// vector `from` to `to` by less than a half turn, given that it fits at both ends.
    pub(super) fn swings(&self, centre: V, from: V, to: V) -> bool {
        // Rounding can put the ends of a swing of next to nothing in the wrong order.
        if from.perp_dot(to) < 1e-9 && from.dot(to) > 0.0 {
            return true;
        }
        let spanned = |v: V| from.perp_dot(v) > 0.0 && v.perp_dot(to) > 0.0;
        let limits = self.limits.grown(GIVE);
        let strays = |axis: V| spanned(axis) && !limits.contains(centre + axis * self.radius);
        // An arc comes nearest to a segment opposite one of its ends, or opposite its foot.
        let width = 2.0 * self.radius - GIVE;
        let pinches = |point: V| (GIVE..width).contains(&point.distance(centre)) && spanned(point - centre);
        ![V::X, V::Y, V::NEG_X, V::NEG_Y].into_iter().any(strays)
            && (self.walls.faces)
                .find(Rect::around([centre]).grown(width), |face| {
                    [face.line.a, face.line.b, face.line.nearest(centre)].into_iter().any(pinches)
                })
                .is_none()
    }
}
