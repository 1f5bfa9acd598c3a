//! A wedge of sound from one point, and the length of the way that it has come.

use super::graph::{Graph, Mouth};
use super::mesh::Spot;
use crate::world::geometry::plane::{Segment, Span, TOUCH, V};

/// The way that a sound has come. Turns round corners keep no height of their own: the way since the last
/// opening is unrolled into one slope.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Trail {
    /// Apparent metres up to the start of the slope.
    pub before: f64,
    /// The height at which the slope starts.
    pub z: f64,
    /// The slope's length so far, seen from above.
    pub run: f64,
    /// The last opening that bent or muffled it, or the source.
    pub from: [f64; 3],
}

impl Trail {
    /// Its apparent length if it ends at the height `z`.
    pub(super) fn length(&self, z: f64) -> f64 {
        self.before + V::new(self.run, z - self.z).length()
    }

    /// No way that goes on from here is shorter.
    pub(super) fn least(&self) -> f64 {
        self.before + self.run
    }

    /// Ends the slope at the height `z`, and starts another.
    pub(super) fn pinned(self, z: f64) -> Self {
        if z == self.z { self } else { Self { before: self.length(z), z, run: 0.0, ..self } }
    }
}

/// A point that sound sets out from.
#[derive(Clone, Copy, Debug)]
pub(super) struct Emitter {
    pub spot: Spot,
    pub trail: Trail,
    pub is_corner: bool,
    /// The choke that it is on, which it sends nothing back through, and the side.
    pub mouth: Option<(u32, usize)>,
}

/// The part of one cell that an emitter reaches in a straight line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Beam {
    pub emitter: u32,
    pub cell: u32,
    /// The ends of the window that it came in by, from the emitter's eye, right then left. In the emitter's
    /// own cell they are only directions, and zero for all round.
    pub window: [V; 2],
    pub is_first: bool,
    /// The last choke that it went through.
    pub through: Option<u32>,
    /// The last two that have a sill, in order, each with the mouth that it left by.
    pub sills: [Option<(u32, usize)>; 2],
    /// The previous beam in the same cell.
    pub previous: Option<u32>,
}

impl Beam {
    /// The lines that bound it, as a point and a direction with the beam on the left.
    fn bounds(&self) -> [(V, V); 3] {
        let [right, left] = self.window;
        [(V::ZERO, right), (V::ZERO, -left), (left, if self.is_first { V::ZERO } else { right - left })]
    }

    /// `point` is measured from the emitter's eye, as are the lines below.
    pub(super) fn holds(&self, point: V) -> bool {
        self.bounds()
            .iter()
            .all(|&(on, along)| along.perp_dot(point - on) >= -TOUCH * along.abs().element_sum())
    }

    /// The part of a line that it falls on, from 0 to 1.
    pub(super) fn lit(&self, a: V, b: V) -> Span {
        let [right, left, (on, along)] = self.bounds();
        // The two mouths of a choke may be the same line, give or take rounding.
        let slack = 100.0 * TOUCH * along.abs().element_sum();
        (Span::new(0.0, 1.0).keep(right.1.perp_dot(a), right.1.perp_dot(b - a)))
            .keep(left.1.perp_dot(a), left.1.perp_dot(b - a))
            .keep(along.perp_dot(a - on) + slack, along.perp_dot(b - a))
    }

    /// What is left of it after a window, which must run from right to left.
    pub(super) fn narrowed(&self, a: V, b: V) -> Option<Self> {
        if a.perp_dot(b) <= 0.0 {
            return None;
        }
        let lit = self.lit(a, b);
        if lit.is_empty() {
            return None;
        }
        let [right, left] = [a.lerp(b, lit.low), a.lerp(b, lit.high)];
        let has_width = right.perp_dot(left) > 1e-12 * right.dot(left).max(0.0);
        has_width.then_some(Self { window: [right, left], is_first: false, ..*self })
    }

    /// The same for a window that runs either way.
    pub(super) fn narrowed_either_way(&self, line: Segment, eye: V) -> Option<Self> {
        let (a, b) = (line.a - eye, line.b - eye);
        self.narrowed(a, b).or_else(|| self.narrowed(b, a))
    }

    /// The way to `to`, which is at the height `z` if it is the end, and is a turn on the way if not.
    pub(super) fn trail(&self, graph: &Graph, emitter: &Emitter, to: V, z: Option<f64>) -> Trail {
        let (mut trail, mut at) = (emitter.trail, emitter.spot.at);
        // Where the rest of the way passes a mouth, and the height that it would like there.
        let crossing = |trail: &Trail, at: V, mouth: &Mouth| {
            let share = Segment::new(at, to).meets_at(&mouth.line).unwrap_or(0.0).clamp(0.0, 1.0);
            let length = at.distance(to);
            let risen = (trail.run + share * length) / (trail.run + length).max(TOUCH);
            let wished = trail.z + z.map_or(0.0, |z| (z - trail.z) * risen);
            (at.lerp(to, share).extend(wished.clamp(mouth.heights.low, mouth.heights.high)), wished)
        };
        for (choke, side) in self.sills.into_iter().flatten() {
            let (over, wished) = crossing(&trail, at, &graph.passage(choke).mouths[side]);
            // At a turn it is not yet known whether the sill will be in the way.
            if over.z != wished || z.is_none() {
                let before = Trail { run: trail.run + at.distance(over.truncate()), ..trail }.length(over.z);
                (trail, at) = (Trail { before, z: over.z, run: 0.0, from: over.into() }, over.truncate());
            }
        }
        if let Some(choke) = self.through.filter(|_| emitter.is_corner || z.is_none()) {
            trail.from = crossing(&emitter.trail, emitter.spot.at, &graph.passage(choke).mouths[0]).0.into();
        }
        Trail { run: trail.run + at.distance(to), ..trail }
    }
}
