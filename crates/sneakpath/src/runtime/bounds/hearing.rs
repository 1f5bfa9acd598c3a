//! The bounds on footsteps. They count only sound that reaches a guard on the same level through open air.

use super::super::TICK;
use super::super::step::STILL;
use super::{Bounds, Stretch};
use crate::world::areas::open_air::OpenAir;
use crate::world::areas::spread::Spread;
use crate::world::geometry::plot::Plot;

/// How far above the feet a footstep starts, in metres.
const ANKLE: f64 = 0.1;

/// Listens for footsteps, as one guard at a time.
pub struct Ears<'a> {
    bounds: &'a Bounds,
    air: OpenAir,
    spread: Spread,
    /// Where the guard's feet are, its factor on a range, and the masking there.
    listener: Option<(Plot, f64, f64)>,
}

impl Bounds {
    /// Metres a second at which a player makes no footsteps.
    pub const CREEP: f64 = STILL;

    /// The most seconds of movement from one footstep to the next.
    pub fn longest_stride(&self) -> f64 {
        let strides = self.world.profiles.def().stances.iter().map(|stance| stance.stride);
        (strides.fold(0.0, f64::max) / TICK - 1e-9).ceil().max(1.0) * TICK
    }

    /// The least range of a footstep on the level's loudest surface.
    pub fn loudest_step(&self) -> f64 {
        self.quietest() * self.level.def().surfaces.iter().map(|surface| surface.loudness).fold(1.0, f64::max)
    }

    fn quietest(&self) -> f64 {
        self.world.profiles.def().stances.iter().map(|stance| stance.noise).fold(f64::INFINITY, f64::min)
    }
}

impl<'a> Ears<'a> {
    /// With no guard yet.
    pub fn new(bounds: &'a Bounds) -> Self {
        Self { bounds, air: OpenAir::new(bounds.level.areas()), spread: Spread::default(), listener: None }
    }

    /// The least range of a footstep on `plot`, and the most masking there. `None` where nothing is sure.
    pub fn step_on(&self, plot: &Plot) -> Option<[f64; 2]> {
        let (bounds, level) = (self.bounds, &self.bounds.level);
        let is_plain = plot.heights.low == plot.heights.high
            && !bounds.may_jump(plot)
            && self.air.fills(plot, plot.heights.low + ANKLE);
        is_plain.then(|| [bounds.quietest() * level.least_footing(plot), level.most_masking(plot)])
    }

    /// Takes the place of a guard.
    pub fn listen(&mut self, stretch: &Stretch) {
        let (mut plot, z) = (stretch.origins.clone(), stretch.feet.low + ANKLE);
        let is_plain =
            plot.heights.low == plot.heights.high && plot.heights.low >= z && self.air.fills(&plot, z);
        plot.heights = stretch.feet;
        self.listener = is_plain.then(|| {
            let (hearing, masking) =
                (self.bounds.temper(stretch.guard).hearing, self.bounds.level.most_masking(&plot));
            self.spread.run(
                &self.air.areas,
                plot.centre.extend(z).into(),
                hearing * self.bounds.loudest_step(),
                &[],
            );
            (plot, hearing, masking)
        });
    }

    /// Whether it is worth asking about the parts of `plot`.
    pub fn may_hear(&self, plot: &Plot) -> bool {
        self.listener.as_ref().is_some_and(|(ear, hearing, _)| {
            ear.centre.distance(plot.centre) - plot.radius < hearing * self.bounds.loudest_step()
        })
    }

    /// The least strength, from 0 to 1, of a footstep on `plot` that the guard surely hears. `step` is from
    /// [`step_on`](Self::step_on).
    pub fn strength(&self, plot: &Plot, [range, masking]: [f64; 2]) -> Option<f64> {
        let (ear, hearing, own) = self.listener.as_ref().filter(|(ear, ..)| ear.heights == plot.heights)?;
        let (range, slack) = (range * hearing * (1.0 - masking.max(*own)), plot.radius + ear.radius + 1e-3);
        if ear.centre.distance(plot.centre) + slack >= range {
            return None;
        }
        let way =
            self.spread.arrival(&self.air.areas, plot.centre.extend(plot.heights.low + ANKLE).into())?;
        Some(1.0 - (way.distance + slack) / range).filter(|&strength| strength > 0.0)
    }
}
