//! Upright boxes of pixels, and cutting shapes to them.
//!
//! Shapes are cut in `f64` first: a wall may run on for millions of pixels, where the rasteriser's `f32`
//! would bend it.

/// Pixels right and down from the top left corner of the picture.
pub(crate) type Point = [f64; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Area {
    pub min: Point,
    pub max: Point,
}

impl Area {
    pub fn new(corner: Point, size: [f64; 2]) -> Self {
        Self { min: corner, max: [corner[0] + size[0], corner[1] + size[1]] }
    }

    pub fn centred(centre: Point, size: [f64; 2]) -> Self {
        Self::new([centre[0] - size[0] / 2.0, centre[1] - size[1] / 2.0], size)
    }

    pub fn size(&self) -> [f64; 2] {
        [self.max[0] - self.min[0], self.max[1] - self.min[1]]
    }

    pub fn centre(&self) -> Point {
        between(self.min, self.max, 0.5)
    }

    pub fn grown(&self, by: f64) -> Self {
        Self { min: self.min.map(|v| v - by), max: self.max.map(|v| v + by) }
    }

    pub fn corners(&self) -> [Point; 4] {
        [self.min, [self.max[0], self.min[1]], self.max, [self.min[0], self.max[1]]]
    }

    pub fn contains(&self, point: Point) -> bool {
        (0..2).all(|i| (self.min[i]..=self.max[i]).contains(&point[i]))
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        (0..2).all(|i| self.min[i] < other.max[i] && other.min[i] < self.max[i])
    }

    /// Moved by the least that puts it inside `room`.
    pub fn pushed_into(&self, room: &Self) -> Self {
        let size = self.size();
        Self::new([0, 1].map(|i| self.min[i].min(room.max[i] - size[i]).max(room.min[i])), size)
    }

    /// The part of a polygon that is inside, by Sutherland and Hodgman's method.
    pub fn cut_polygon(&self, mut corners: Vec<Point>) -> Vec<Point> {
        for (axis, edge, sign) in self.sides() {
            let depth = |point: Point| (point[axis] - edge) * sign;
            if corners.iter().all(|&corner| depth(corner) >= 0.0) {
                continue;
            }
            let mut kept = Vec::new();
            for [a, b] in edges(&corners) {
                if depth(a) >= 0.0 {
                    kept.push(a);
                }
                if (depth(a) >= 0.0) != (depth(b) >= 0.0) {
                    kept.push(between(a, b, depth(a) / (depth(a) - depth(b))));
                }
            }
            corners = kept;
        }
        corners
    }

    /// The part of a line that is inside.
    pub fn cut_line(&self, mut ends: [Point; 2]) -> Option<[Point; 2]> {
        for (axis, edge, sign) in self.sides() {
            let [a, b] = ends.map(|end| (end[axis] - edge) * sign);
            match (a < 0.0, b < 0.0) {
                (true, true) => return None,
                (false, false) => {}
                (_, second) => ends[usize::from(second)] = between(ends[0], ends[1], a / (a - b)),
            }
        }
        Some(ends)
    }

    /// Each side's axis and place, and the sign of the way in.
    fn sides(&self) -> [(usize, f64, f64); 4] {
        [(0, self.min[0], 1.0), (0, self.max[0], -1.0), (1, self.min[1], 1.0), (1, self.max[1], -1.0)]
    }
}

pub(crate) fn between(a: Point, b: Point, part: f64) -> Point {
    [0, 1].map(|i| a[i] + (b[i] - a[i]) * part)
}

pub(crate) fn distance(a: Point, b: Point) -> f64 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

pub(crate) fn edges(corners: &[Point]) -> impl Iterator<Item = [Point; 2]> + '_ {
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&a, &b)| [a, b])
}

/// A polygon's area, with the sign of its winding.
pub(crate) fn signed_area(corners: &[Point]) -> f64 {
    edges(corners).map(|[a, b]| a[0] * b[1] - a[1] * b[0]).sum::<f64>() / 2.0
}
