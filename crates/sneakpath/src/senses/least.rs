//! The least that `sight` can make of a body, when both it and the eye are known only roughly.
//!
//! It is the same arithmetic done on ranges, so a change to a shape there must be made here too.

use super::sight::{Lobe, Senses, Visibility};
use crate::profile::def::{Alertness, Form, Rise};
use crate::world::geometry::plane::{Span, V};
use crate::world::geometry::plot::Plot;

/// Covers rounding, and what `sight` forgives at a shape's edge.
const SLACK: f64 = 1e-7;

/// Every eye that a guard has over a stretch of time.
#[derive(Clone, Debug)]
pub(crate) struct Eyes {
    pub plot: Plot,
    /// The middle heading, and the cosine and sine of the most that it turns from that, under a quarter turn.
    pub forward: V,
    pub turn: V,
    /// The cosine and sine of its pitch.
    pub tilt: V,
    /// How far below the eye its body reaches. `None` if distance is measured from above.
    pub stature: Option<f64>,
}

/// Where the feet on a plot may be, from some eyes.
pub(crate) struct Bearing<'a> {
    eyes: &'a Eyes,
    /// Metres seen from above, and metres above the eye.
    flat: Span,
    rise: Span,
    /// The middle direction from the heading, and the most off that. `None` for any direction.
    angles: Option<(V, V)>,
}

/// Whether a shape holds a body.
#[derive(PartialEq)]
enum Hold {
    Never,
    Maybe,
    Always,
}

fn hold(may: bool, must: bool) -> Hold {
    match (may, must) {
        (false, _) => Hold::Never,
        (true, false) => Hold::Maybe,
        (true, true) => Hold::Always,
    }
}

fn scaled(span: Span, by: f64) -> Span {
    if by < 0.0 { Span::new(span.high * by, span.low * by) } else { Span::new(span.low * by, span.high * by) }
}

fn sum(a: Span, b: Span) -> Span {
    Span::new(a.low + b.low - SLACK, a.high + b.high + SLACK)
}

fn size(span: Span) -> Span {
    Span::new(span.low.max(-span.high).max(0.0), span.high.max(-span.low))
}

fn length(a: f64, b: f64) -> f64 {
    (a * a + b * b).sqrt()
}

impl<'a> Bearing<'a> {
    pub(crate) fn new(eyes: &'a Eyes, plot: &Plot) -> Self {
        let (to, spread) = (plot.centre - eyes.plot.centre, plot.radius + eyes.plot.radius);
        let distance = to.length();
        let angles = (distance > spread).then(|| {
            let (sin, middle) = (spread / distance, V::new(eyes.forward.dot(to), eyes.forward.perp_dot(to)));
            (middle / distance, V::new((1.0 - sin * sin).sqrt(), sin).rotate(eyes.turn))
        });
        let (flat, rise) =
            (Span::new((distance - spread).max(0.0), distance + spread), scaled(eyes.plot.heights, -1.0));
        Self { eyes, flat, rise: sum(plot.heights, rise), angles }
    }

    /// Metres between the two bodies.
    fn distance(&self, height: f64) -> Span {
        let Some(stature) = self.eyes.stature else { return self.flat };
        let (over, under) = (self.rise, scaled(self.rise, -1.0));
        let gap = |over: f64, under: f64| over.max(under - stature - height).max(0.0);
        Span::new(
            length(self.flat.low, gap(over.low, under.low)),
            length(self.flat.high, gap(over.high, under.high)),
        )
    }

    /// The cosine and the sine of the angle off a shape's axis, to either side.
    fn off_axis(&self, facing: V) -> [Span; 2] {
        let Some((middle, off)) = self.angles else { return [Span::new(-1.0, 1.0), Span::new(0.0, 1.0)] };
        let middle = V::new(facing.dot(middle), facing.perp_dot(middle).abs());
        let (least, most) = (middle.rotate(V::new(off.x, -off.y)), middle.rotate(off));
        let (least, most) =
            (if least.y < 0.0 { V::X } else { least }, if most.y < 0.0 { V::NEG_X } else { most });
        let widest = if least.x >= 0.0 && most.x <= 0.0 { 1.0 } else { least.y.max(most.y) };
        [Span::new(most.x.max(-1.0), least.x), Span::new(least.y.min(most.y), widest)]
    }

    fn held(&self, lobe: &Lobe, height: f64, distance: Span) -> Hold {
        if distance.low > lobe.reach {
            return Hold::Never;
        }
        let [cosine, sine] = self.off_axis(lobe.facing);
        let level = scaled(cosine, self.flat.low).hull(scaled(cosine, self.flat.high));
        let left = Span::new(sine.low * self.flat.low, sine.high * self.flat.high);
        let (cos, sin) = (self.eyes.tilt.x, self.eyes.tilt.y * if lobe.facing.x >= 0.0 { 1.0 } else { -1.0 });
        let aimed = scaled(level, sin / cos.max(1e-9));
        let nearest = |aimed: f64, feet: f64| aimed.clamp(feet, feet + height);
        let up = Span::new(nearest(aimed.low, self.rise.low), nearest(aimed.high, self.rise.high));
        let (ahead, up) =
            (sum(scaled(level, cos), scaled(up, sin)), sum(scaled(up, cos), scaled(level, -sin)));
        let in_reach = distance.high <= lobe.reach;
        match lobe.form {
            Form::Cone { .. } => {
                let (cosine, flat) = if sin == 0.0 {
                    (cosine, self.flat)
                } else {
                    let of = |ahead: f64, left: f64| ahead / length(ahead, left).max(f64::MIN_POSITIVE);
                    let low = of(ahead.low, if ahead.low > 0.0 { left.high } else { left.low });
                    let high = of(ahead.high, if ahead.high > 0.0 { left.low } else { left.high });
                    let flat =
                        Span::new(length(size(ahead).low, left.low), length(size(ahead).high, left.high));
                    (Span::new(low.max(-1.0), high), flat)
                };
                let [across, tall] = lobe.bounds;
                let over = |up: f64, flat: f64| up - tall * length(up, flat);
                hold(
                    (cosine.high >= across - SLACK || flat.low < 0.02)
                        && over(size(up).low, flat.high) <= SLACK,
                    in_reach && cosine.low >= across && over(size(up).high, flat.low) <= 1e-12,
                )
            }
            Form::Coffin { widths: [near, widest, far], widest_at, above, below } => {
                let half = |ahead: f64| {
                    0.5 * if ahead < widest_at {
                        near + (widest - near) * ahead / widest_at.max(1e-9)
                    } else {
                        widest + (far - widest) * (ahead - widest_at) / (lobe.range - widest_at).max(1e-9)
                    }
                };
                let [first, last] = [ahead.low, ahead.high].map(|ahead| ahead.clamp(0.0, lobe.range));
                let [a, b, c] = [first, last, widest_at.clamp(first, last)].map(half);
                hold(
                    (ahead.high >= 0.0 && ahead.low <= lobe.range && left.low <= a.max(b).max(c) + SLACK)
                        && (up.high >= -below && up.low <= above),
                    (in_reach
                        && ahead.low >= 0.0
                        && ahead.high <= lobe.range
                        && left.high <= a.min(b).min(c))
                        && (up.low >= -below && up.high <= above),
                )
            }
        }
    }

    /// The furthest into `lobe` that a body of `height` may be, from 0 to 1, if it is surely in it.
    pub(crate) fn depth(&self, lobe: &Lobe, height: f64) -> Option<f64> {
        let distance = self.distance(height);
        (self.held(lobe, height, distance) == Hold::Always).then(|| (distance.high / lobe.range).min(1.0))
    }

    /// False only if `lobe` holds no body of `height`.
    pub(crate) fn may_be_in(&self, lobe: &Lobe, height: f64) -> bool {
        self.held(lobe, height, self.distance(height)) != Hold::Never
    }
}

impl Senses {
    /// The least share of its first threshold that an idle guard's meter gains in a second, with nothing between.
    pub(crate) fn least_rate(
        &self,
        bearing: &Bearing,
        stance: usize,
        height: f64,
        shown: &Visibility,
    ) -> f64 {
        let (def, distance, mut least) = (&self.def, bearing.distance(height), f64::INFINITY);
        for lobe in self.lobes.iter().filter(|lobe| lobe.applies(Alertness::Idle, Some(stance))) {
            let held = bearing.held(lobe, height, distance);
            if held == Hold::Never {
                continue;
            }
            let shape = &def.shapes[lobe.index];
            let stimulus = shape.acuity * def.sharpen[0] * shown.weighed(shape.light, shape.motion);
            let faintest = if def.rise == Rise::Jump { def.thresholds[0] } else { def.faintest };
            if stimulus < faintest + 1e-12 {
                return 0.0;
            }
            let [near, far] = shape.detect;
            let seconds = |metres: f64| near + (far - near) * (metres / lobe.range).min(1.0);
            least = least.min(match def.rise {
                Rise::Jump => 1.0 / def.reaction[0].max(1e-9),
                Rise::Meter => {
                    stimulus / seconds(distance.low).max(seconds(distance.high)).max(1e-9) / def.thresholds[0]
                }
            });
            if held == Hold::Always {
                return least;
            }
        }
        0.0
    }
}
