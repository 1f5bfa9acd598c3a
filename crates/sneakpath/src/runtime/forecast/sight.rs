//! What would be seen of a body.

use super::{Forecast, LANES, Lookout, Meters, crosses};
use crate::runtime::rays::body_point;
use crate::senses::sight::{Eye, Figure, Look};
use crate::world::geometry::plane::{Segment, V};
use crate::{Guard, Level, Rise, TargetKind, Visibility};

/// A body at one moment.
#[derive(Clone, Copy)]
pub(crate) struct Showing<'a> {
    pub feet: [f64; 3],
    pub stance: usize,
    pub speed: f64,
    /// The doors that it is holding open.
    pub held: &'a [u32],
}

impl Forecast<'_> {
    /// Whether a guard with a `view` catches a body that goes straight from one time and place to another.
    pub(crate) fn is_caught(
        &mut self,
        from: ([f64; 3], f64),
        to: ([f64; 3], f64),
        stance: usize,
        held: &[u32],
    ) -> bool {
        let ((a, start), (b, end)) = (from, to);
        // A door counts as open throughout if it is at either end.
        self.open_doors(start, held);
        (0..self.open.len()).for_each(|door| self.open[door] |= Self::is_open(self.world, door, end, held));
        let height = self.world.profiles.def().stances[stance].height();
        let catches = |guard: Guard, z: f64| {
            guard
                .catches_at_height([a[0], a[1], start], [b[0], b[1], end], z, z + height, &self.open)
                .is_some()
        };
        let mut cones =
            self.lookouts.iter().filter(|lookout| lookout.heeds).filter_map(|lookout| lookout.cone);
        cones.any(|guard| catches(guard, b[2]) || a[2] != b[2] && catches(guard, a[2]))
    }

    /// What each meter gains in a second from the sight of a body that may be `margin` metres to either side,
    /// and 0.1 m more than that nearer.
    pub(crate) fn sight(&mut self, moment: u32, body: Showing, margin: f64) -> Meters {
        let (first, time, world) = (self.prepare(moment), self.time(moment), self.world);
        let (mut light, mut rates) = (None, [0.0; LANES]);
        let (Some(level), stance) = (world.level.as_ref(), &world.profiles.def().stances[body.stance]) else {
            return rates;
        };
        let is_open = |door| Self::is_open(world, door, time, body.held);
        let figure = Figure { feet: body.feet, height: stance.height(), stance: Some(body.stance) };
        let (motion, exposure) =
            ((body.speed / self.fastest).min(1.0), stance.visibility * self.target.exposure);
        let (full, top) = (Visibility { light: 1.0, motion, exposure }, [[0.0, figure.height]]);
        let (side, nearer) = (margin.max(0.0), (0.1 + margin).max(0.0));
        for index in 0..self.lookouts.len() {
            let (Lookout { watcher, senses, cone, heeds, .. }, eye) =
                (&self.lookouts[index], &self.eyes[first + index]);
            let (offset, senses, alertness) = (eye.offset(body.feet), *senses, watcher.mind.alertness);
            let reach = senses.reach + side + nearer;
            if cone.is_some() || !heeds || offset.length_squared() > reach * reach {
                continue;
            }
            let by_points = self.target.kind == TargetKind::Player && watcher.profile.is_some();
            let (points, needed) =
                if by_points { (&stance.points[..], stance.needed) } else { (&top[..], 1) };
            let (along, most) = (offset.normalize_or_zero(), &mut rates[index % LANES]);
            for aside in [side, -side].into_iter().take(if side > 0.0 { 2 } else { 1 }) {
                let shifted = |by: V| [body.feet[0] + by.x, body.feet[1] + by.y, body.feet[2]];
                let feet = shifted(along.perp() * aside);
                let near = Figure {
                    feet: shifted(along.perp() * aside - along * offset.length().min(nearer)),
                    ..figure
                };
                let rate = |visibility: &Visibility| match senses.look(eye, alertness, &near, visibility, 1.0)
                {
                    Look::Shows { .. } if senses.def.rise == Rise::Jump => {
                        (1.0 / senses.def.reaction[0].max(1e-9)) as f32
                    }
                    Look::Shows { rate, .. } => (rate / senses.def.thresholds[0]) as f32,
                    _ => 0.0,
                };
                let (lit, points) =
                    (rate(&full), points.iter().map(|&point| body_point(eye.at, feet, point)));
                if lit <= *most || is_screened(level, eye.at, points.clone(), &mut self.lookouts[index].blind)
                {
                    continue;
                }
                let clear = points.filter(|&point| level.obstruction_with(eye.at, point, is_open).is_none());
                if clear.take(needed).count() == needed {
                    let light = *light.get_or_insert_with(|| self.light(level, first, &figure, &is_open));
                    *most = most.max(if light < 1.0 { rate(&Visibility { light, ..full }) } else { lit });
                }
            }
        }
        rates
    }

    /// The light on a figure from lamps and flashlights, at the moment whose eyes begin at `first`.
    fn light(&self, level: &Level, first: usize, figure: &Figure, is_open: &impl Fn(usize) -> bool) -> f64 {
        let head = [figure.feet[0], figure.feet[1], figure.feet[2] + figure.height];
        let beam = |(lookout, eye): (&Lookout, &Eye)| {
            lookout
                .senses
                .beam_on(eye, figure)
                .filter(|_| level.obstruction_with(eye.at, head, is_open).is_none())
        };
        let lit = self.lookouts.iter().zip(&self.eyes[first..]).filter(|(lookout, _)| lookout.is_lit);
        let lamps = level.light_with(figure.feet, &self.world.state.lights, is_open);
        // The game's own figure for the light is known only for where the body is now.
        (lamps.max(self.target.light.unwrap_or(0.0)) + lit.filter_map(beam).sum::<f64>()).min(1.0)
    }
}

/// Whether one wall of full height hides all the points. It tries `blind` first, and leaves there what it finds.
fn is_screened(
    level: &Level,
    eye: [f64; 3],
    points: impl Iterator<Item = [f64; 3]> + Clone,
    blind: &mut Segment,
) -> bool {
    let mut lines = points.map(|point| Segment::new(V::from_slice(&eye), V::from_slice(&point)));
    let Some(line) = lines.next() else { return true };
    if !crosses(blind, &line) {
        let Some(face) =
            level.0.walls.occluders.all.faces.find_along(&line, 0.0, |face| crosses(&face.line, &line))
        else {
            return false;
        };
        *blind = face.line;
    }
    lines.all(|line| crosses(blind, &line))
}
