//! Points, segments and boxes seen from above, in metres and radians.

/// A point or a direction on the plan.
pub type V = glam::DVec2;

/// Things closer than this touch. It is above the rounding error of the largest coordinate allowed.
pub const TOUCH: f64 = 1e-9;

/// The unit vector of an angle. `libm` gives the same bits on every platform.
pub fn direction(angle: f64) -> V {
    let (sin, cos) = libm::sincos(angle);
    V::new(cos, sin)
}

/// The angle of a vector, in (-pi, pi].
pub fn bearing(v: V) -> f64 {
    libm::atan2(v.y, v.x)
}

/// The signed angle from one vector to another, in (-pi, pi].
pub fn angle_between(from: V, to: V) -> f64 {
    libm::atan2(from.perp_dot(to), from.dot(to))
}

/// The real roots of `a t^2 + b t + c`, in rising order. A line has its one root twice.
pub fn roots(a: f64, b: f64, c: f64) -> Option<(f64, f64)> {
    if a == 0.0 {
        return (b != 0.0).then(|| (-c / b, -c / b));
    }
    let discriminant = b * b - 4.0 * a * c;
    if discriminant < 0.0 {
        return None;
    }
    // This form does not subtract nearly equal numbers when `a` is tiny.
    let q = -0.5 * (b + discriminant.sqrt().copysign(b));
    let (first, second) = if q == 0.0 { (0.0, 0.0) } else { (q / a, c / q) };
    Some((first.min(second), first.max(second)))
}

/// A closed range of one parameter, empty when `low > high`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    /// The first value.
    pub low: f64,
    /// The last value.
    pub high: f64,
}

impl Span {
    /// Holds nothing, and changes nothing in a [`hull`](Self::hull).
    pub const EMPTY: Self = Self { low: f64::INFINITY, high: f64::NEG_INFINITY };

    /// Holds everything.
    pub const ALL: Self = Self { low: f64::NEG_INFINITY, high: f64::INFINITY };

    /// From `low` to `high`.
    pub fn new(low: f64, high: f64) -> Self {
        Self { low, high }
    }

    /// Whether it holds no value.
    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    /// The smallest span that holds both.
    pub fn hull(self, other: Self) -> Self {
        if other.is_empty() { self } else { Self::new(self.low.min(other.low), self.high.max(other.high)) }
    }

    /// The part where `at_zero + slope * t` is not negative.
    pub fn keep(self, at_zero: f64, slope: f64) -> Self {
        if slope > 0.0 {
            Self::new(self.low.max(-at_zero / slope), self.high)
        } else if slope < 0.0 {
            Self::new(self.low, self.high.min(-at_zero / slope))
        } else if at_zero >= 0.0 {
            self
        } else {
            Self::EMPTY
        }
    }

    /// The part where `from + velocity * t` is within `radius` of the origin.
    pub fn within(self, from: V, velocity: V, radius: f64) -> Self {
        let speed_squared = velocity.length_squared();
        if speed_squared < 1e-24 {
            return if from.length_squared() <= radius * radius { self } else { Self::EMPTY };
        }
        let nearest = -from.dot(velocity) / speed_squared;
        let spare = radius * radius - (from + velocity * nearest).length_squared();
        if spare < 0.0 {
            return Self::EMPTY;
        }
        let half = (spare / speed_squared).sqrt();
        Self::new(self.low.max(nearest - half), self.high.min(nearest + half))
    }
}

/// A box with sides along the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    /// The south-west corner.
    pub min: V,
    /// The north-east corner.
    pub max: V,
}

impl Rect {
    /// The smallest box that holds the points. With none it overlaps nothing.
    pub fn around(points: impl IntoIterator<Item = V>) -> Self {
        let empty = Self { min: V::INFINITY, max: V::NEG_INFINITY };
        points.into_iter().fold(empty, Self::with)
    }

    /// From `[x min, y min, x max, y max]`.
    pub fn from_array([x0, y0, x1, y1]: [f64; 4]) -> Self {
        Self { min: V::new(x0, y0), max: V::new(x1, y1) }
    }

    /// Stretched to hold `point`.
    pub fn with(self, point: V) -> Self {
        Self { min: self.min.min(point), max: self.max.max(point) }
    }

    /// Larger by `margin` on every side.
    pub fn grown(self, margin: f64) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// Whether the two share a point.
    pub fn overlaps(&self, other: &Self) -> bool {
        (self.min.x <= other.max.x)
            & (other.min.x <= self.max.x)
            & (self.min.y <= other.max.y)
            & (other.min.y <= self.max.y)
    }

    /// Whether `point` is inside or on the border.
    pub fn contains(&self, point: V) -> bool {
        self.overlaps(&Self { min: point, max: point })
    }

    /// Counter-clockwise from the south-west.
    pub fn corners(&self) -> [V; 4] {
        [self.min, V::new(self.max.x, self.min.y), self.max, V::new(self.min.x, self.max.y)]
    }
}

/// A straight piece of line. As the side of a wall, it has the wall on its left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    /// Where it begins.
    pub a: V,
    /// Where it ends.
    pub b: V,
}

impl Segment {
    /// From `a` to `b`.
    pub fn new(a: V, b: V) -> Self {
        Self { a, b }
    }

    /// The vector from its start to its end.
    pub fn along(&self) -> V {
        self.b - self.a
    }

    /// The box round it.
    pub fn rect(&self) -> Rect {
        Rect { min: self.a.min(self.b), max: self.a.max(self.b) }
    }

    /// Positive when `point` is to the left: its distance from the line times the segment's length.
    pub fn side(&self, point: V) -> f64 {
        self.along().perp_dot(point - self.a)
    }

    /// Its point nearest to `point`.
    pub fn nearest(&self, point: V) -> V {
        let along = self.along();
        let (reach, full) = ((point - self.a).dot(along), along.length_squared());
        if reach <= 0.0 {
            self.a
        } else if reach >= full {
            self.b
        } else {
            self.a + along * (reach / full)
        }
    }

    /// The squared distance to `point`.
    pub fn distance_squared(&self, point: V) -> f64 {
        self.nearest(point).distance_squared(point)
    }

    /// Whether both ends of `other` are on one side of this line, by more than `margin`.
    fn clear_of(&self, other: &Self, margin: f64) -> bool {
        let margin = margin * self.along().abs().element_sum();
        let (first, second) = (self.side(other.a), self.side(other.b));
        (first > margin) & (second > margin) | (first < -margin) & (second < -margin)
    }

    /// Whether the two cross or touch.
    pub fn touches(&self, other: &Self) -> bool {
        !self.clear_of(other, TOUCH)
            && !other.clear_of(self, TOUCH)
            && self.rect().grown(TOUCH).overlaps(&other.rect())
    }

    /// Whether they touch, or come closer than `gap`.
    pub fn closer_than(&self, other: &Self, gap: f64) -> bool {
        let limit = gap * gap;
        !self.clear_of(other, gap + TOUCH)
            && (self.distance_squared(other.a) < limit
                || self.distance_squared(other.b) < limit
                || other.distance_squared(self.a) < limit
                || other.distance_squared(self.b) < limit
                || self.touches(other))
    }

    /// How far along this segment, from 0 to 1, its line meets the other's. `None` if parallel.
    pub fn meets_at(&self, other: &Self) -> Option<f64> {
        let turn = self.along().perp_dot(other.along());
        (turn != 0.0).then(|| (other.a - self.a).perp_dot(other.along()) / turn)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn segment(x0: f64, y0: f64, x1: f64, y1: f64) -> Segment {
        Segment::new(V::new(x0, y0), V::new(x1, y1))
    }

    #[test]
    fn segments_touch_at_ends_and_along_a_line_but_not_across_a_gap() {
        let base = segment(0.0, 0.0, 2.0, 2.0);
        assert!(base.touches(&segment(2.0, 2.0, 3.0, 0.0)));
        assert!(base.touches(&segment(1.0, 1.0, 5.0, 5.0)));
        assert!(base.touches(&segment(1.0, 1.0, 1.0, 1.0)));
        assert!(!base.touches(&segment(2.1, 2.1, 5.0, 5.0)));
        assert!(!base.touches(&segment(1.0, 0.999, 2.0, 0.0)));
    }

    #[test]
    fn a_moving_point_is_in_a_circle_for_its_chord() {
        // A 3-4-5 triangle: passing 3 m off, it is within 5 m for 4 m each way.
        let inside = Span::new(0.0, 100.0).within(V::new(-10.0, 3.0), V::new(2.0, 0.0), 5.0);
        assert_eq!(inside, Span::new(3.0, 7.0));
    }
}
