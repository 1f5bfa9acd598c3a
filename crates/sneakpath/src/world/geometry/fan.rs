//! What can be seen from one point: a visibility polygon, cut into convex slices.
//!
//! Across a narrow enough view, one over the depth of a straight wall is linear in the screen
//! coordinate. So the nearest wall in each direction is the upper envelope of some lines, which
//! needs no merging of walls that cross or abut.

use std::f64::consts::TAU;

use super::plane::{Rect, Segment, Span, V, direction};

/// The widest view taken as one flat screen.
const WIDEST: f64 = TAU / 3.0 + 1e-3;

/// The part of a disc between two rays, up to the wall that hides the rest.
#[derive(Clone, Copy, Debug)]
pub struct Slice {
    /// The centre of the disc.
    pub apex: V,
    /// The first and last direction, counter-clockwise and at most a half turn apart. Not unit length.
    pub rays: [V; 2],
    /// The radius of the disc.
    pub range: f64,
    /// One over how many of each ray's lengths away the wall is. Both are 0 where there is none.
    pub nearness: [f64; 2],
}

impl Slice {
    /// A whole disc with no walls, as its two halves. Only for painting: a cast's slices are always narrower.
    pub(crate) fn disc(apex: V, range: f64) -> [Self; 2] {
        [[V::X, V::NEG_X], [V::NEG_X, V::X]].map(|rays| Self { apex, rays, range, nearness: [0.0; 2] })
    }

    /// Whether a wall ends it.
    pub fn is_walled(&self) -> bool {
        self.nearness[0] > 0.0
    }

    /// The wall that ends it, from the first ray to the last, with the apex on its left.
    pub fn wall(&self) -> Option<Segment> {
        let end = |i: usize| self.apex + self.rays[i] / self.nearness[i];
        self.is_walled().then(|| Segment::new(end(0), end(1)))
    }

    /// The box round its rim, as if no wall were in the way.
    pub fn rim_rect(&self) -> Rect {
        let [first, last] = self.rays;
        let mut rect = Rect::around([first.normalize(), last.normalize()]);
        for axis in [V::X, V::Y, V::NEG_X, V::NEG_Y] {
            if first.perp_dot(axis) > 0.0 && axis.perp_dot(last) > 0.0 {
                rect = rect.with(axis);
            }
        }
        Rect { min: self.apex + rect.min * self.range, max: self.apex + rect.max * self.range }
    }

    /// A box round it.
    pub fn rect(&self) -> Rect {
        let open = self.rim_rect().with(self.apex);
        let Some(wall) = self.wall() else { return open };
        let walled = wall.rect().with(self.apex);
        Rect { min: open.min.max(walled.min), max: open.max.min(walled.max) }
    }
}

/// A stretch of the screen, and one over the depth of the nearest wall along it: `base + slope * u`.
#[derive(Clone, Copy, Debug)]
struct Run {
    span: Span,
    base: f64,
    slope: f64,
}

impl Run {
    fn at(&self, u: f64) -> f64 {
        self.base + self.slope * u
    }
}

/// Working memory for casting, kept between casts so that none allocates.
#[derive(Debug, Default)]
pub struct Fan {
    runs: Vec<Run>,
    spare: Vec<Run>,
}

impl Fan {
    /// Adds to `slices` what is seen from `apex` within `range`, between two angles in radians.
    pub(crate) fn cast(
        &mut self,
        walls: &[Segment],
        apex: V,
        angles: Span,
        range: f64,
        slices: &mut Vec<Slice>,
    ) {
        let width = (angles.high - angles.low).min(TAU);
        let screens = (width / WIDEST).ceil().max(1.0);
        let step = width / screens;
        let half = direction(step / 2.0);
        for screen in 0..screens as usize {
            let axis = direction(angles.low + step * (screen as f64 + 0.5));
            self.cast_screen(walls, apex, axis, half.y / half.x, range, slices);
        }
    }

    /// The same between two directions that are less than a half turn apart, counter-clockwise.
    pub(crate) fn cast_between(
        &mut self,
        walls: &[Segment],
        apex: V,
        rays: [V; 2],
        range: f64,
        slices: &mut Vec<Slice>,
    ) {
        let (first, last) = (rays[0].normalize(), rays[1].normalize());
        if first.dot(last) < -0.6 {
            let middle = (first - last).perp();
            self.cast_between(walls, apex, [first, middle], range, slices);
            self.cast_between(walls, apex, [middle, last], range, slices);
        } else {
            let axis = (first + last).normalize();
            self.cast_screen(walls, apex, axis, axis.perp_dot(last) / axis.dot(last), range, slices);
        }
    }

    /// Casts the directions `axis + u * axis.perp()` for `u` within `reach` of 0.
    fn cast_screen(
        &mut self,
        walls: &[Segment],
        apex: V,
        axis: V,
        reach: f64,
        range: f64,
        slices: &mut Vec<Slice>,
    ) {
        let across = axis.perp();
        self.runs.clear();
        self.runs.push(Run { span: Span::new(-reach, reach), base: 0.0, slope: 0.0 });
        for wall in walls {
            // A face turned towards the apex runs clockwise round it, so `b` comes first on the screen.
            let (first, last) = (wall.b - apex, wall.a - apex);
            let facing = first.perp_dot(last);
            if facing <= 1e-13 {
                continue;
            }
            let (first, last) =
                (V::new(axis.dot(first), across.dot(first)), V::new(axis.dot(last), across.dot(last)));
            if first.x <= 0.0 && last.x <= 0.0 {
                continue;
            }
            // It spans less than a half turn, so an end behind the apex is off that end of the screen.
            let low = if first.x > 0.0 { (first.y / first.x).max(-reach) } else { -reach };
            let high = if last.x > 0.0 { (last.y / last.x).min(reach) } else { reach };
            if low < high && wall.distance_squared(apex) < range * range {
                let along = last - first;
                self.insert(Run {
                    span: Span::new(low, high),
                    base: along.y / facing,
                    slope: -along.x / facing,
                });
            }
        }
        slices.extend(self.runs.iter().map(|run| {
            let ends = [run.span.low, run.span.high];
            let walled = run.base != 0.0 || run.slope != 0.0;
            let nearness = ends.map(|u| if walled { run.at(u).max(1e-12) } else { 0.0 });
            Slice { apex, rays: ends.map(|u| axis + across * u), range, nearness }
        }));
    }

    fn insert(&mut self, new: Run) {
        let start = self.runs.partition_point(|run| run.span.high <= new.span.low);
        let end = self.runs.partition_point(|run| run.span.low < new.span.high);
        self.spare.clear();
        let mut changed = false;
        for old in &self.runs[start..end] {
            let shared = Span::new(old.span.low.max(new.span.low), old.span.high.min(new.span.high));
            let (lead, tail) =
                (new.at(shared.low) - old.at(shared.low), new.at(shared.high) - old.at(shared.high));
            let crossing = || {
                (shared.low + (shared.high - shared.low) * lead / (lead - tail))
                    .clamp(shared.low, shared.high)
            };
            let won = match (lead > 0.0, tail > 0.0) {
                (true, true) => shared,
                (true, false) => Span::new(shared.low, crossing()),
                (false, true) => Span::new(crossing(), shared.high),
                (false, false) => {
                    self.spare.push(*old);
                    continue;
                }
            };
            changed = true;
            let parts =
                [(old, old.span.low, won.low), (&new, won.low, won.high), (old, won.high, old.span.high)];
            for (run, low, high) in parts.into_iter().filter(|(_, low, high)| low < high) {
                match self.spare.last_mut() {
                    Some(last) if (last.base, last.slope) == (run.base, run.slope) => last.span.high = high,
                    _ => self.spare.push(Run { span: Span::new(low, high), ..*run }),
                }
            }
        }
        if changed {
            self.spare.extend_from_slice(&self.runs[end..]);
            self.runs.truncate(start);
            self.runs.extend_from_slice(&self.spare);
        }
    }
}
