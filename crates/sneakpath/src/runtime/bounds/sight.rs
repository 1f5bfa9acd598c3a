//! The bounds on shapes, light and rays.

use super::{Bounds, Stretch};
use crate::Visibility;
use crate::senses::least::Bearing;
use crate::world::geometry::plane::{Segment, Span, V};
use crate::world::geometry::plot::{Bundle, Plot};
use crate::world::level::floors::HEADROOM;

impl Bounds {
    fn spares(&self, bundle: &Bundle) -> bool {
        self.level.0.walls.occluders.spares(bundle, |door| self.world.state.doors[door])
    }

    /// Whether a wall of full height stands between the middles of the eyes and `plot`: a quick way to learn
    /// that nothing there is sure. It tries `blind` first, and leaves there what it finds.
    pub fn is_screened(&self, stretch: &Stretch, plot: &Plot, blind: &mut Segment) -> bool {
        let line = Segment::new(stretch.eyes.plot.centre, plot.centre);
        let hides = |face: &Segment| {
            line.side(face.a) * line.side(face.b) < 0.0 && face.side(line.a) * face.side(line.b) < 0.0
        };
        let faces = &self.level.0.walls.occluders.all.faces;
        hides(blind)
            || faces.find_along(&line, 0.0, |face| hides(&face.line)).map(|face| *blind = face.line).is_some()
    }

    /// Whether it is worth asking about the parts of `plot`.
    pub fn may_show(&self, stretch: &Stretch, plot: &Plot) -> bool {
        let ((watcher, senses), apart) =
            (self.senses(stretch.guard), plot.centre.distance(stretch.eyes.plot.centre));
        let bearing = || Bearing::new(&stretch.eyes, plot);
        apart <= watcher.contact + plot.radius
            || apart <= senses.reach + plot.radius
                && senses.lobes.iter().any(|lobe| bearing().may_be_in(lobe, self.statures.high))
    }

    /// The least light from lamps on `plot`. A door that starts shut counts as shut.
    pub fn light(&self, plot: &Plot) -> f64 {
        self.level.least_light(plot, &self.world.state.lights, &self.world.state.doors)
    }

    /// The least light that the guard's flashlight adds at the tick after the player is on `plot`.
    pub fn beam(&self, stretch: &Stretch, plot: &Plot) -> f64 {
        let ((watcher, senses), bearing) = (self.senses(stretch.guard), Bearing::new(&stretch.eyes, plot));
        // The shortest body is part of every other, so it is the last to be held and the furthest off.
        let depth = senses.beam.as_ref().and_then(|beam| bearing.depth(beam, self.statures.low));
        let lit = depth.zip(senses.def.flashlight).filter(|_| {
            watcher.is_lit(senses) && self.spares(&Bundle::new(&stretch.eyes.plot, plot, self.statures))
        });
        lit.map_or(0.0, |(depth, lamp)| lamp.brightness * (1.0 - depth))
    }

    /// The least share of the first threshold gained in a second from a player on `plot` in at least `light`,
    /// while [`is_enough`](Self::is_enough) holds.
    pub fn rate(&self, stretch: &Stretch, plot: &Plot, light: f64) -> f64 {
        let ((_, senses), bearing) = (self.senses(stretch.guard), Bearing::new(&stretch.eyes, plot));
        let mut least = f64::INFINITY;
        for &index in &self.faintest[stretch.guard] {
            let stance = &self.world.profiles.def().stances[index];
            let shown = Visibility { light: light.min(1.0), motion: 0.0, exposure: stance.visibility };
            least = least.min(senses.least_rate(&bearing, index, stance.height(), &shown));
            if least == 0.0 {
                break;
            }
        }
        least
    }

    /// One bit for each body point to which the ray is surely clear, cast in the stretch or up to
    /// [`lag`](Self::lag) ticks before it.
    pub fn clear_points(&self, stretch: &Stretch, plot: &Plot) -> u8 {
        let (from, all) = (&stretch.origins, ((1u16 << self.points.len()) - 1) as u8);
        let [right, up] =
            [0, 1].map(|axis| self.points.iter().fold(Span::EMPTY, |span, point| span.hull(point[axis])));
        if all == 0
            || self.spares(&Bundle { blur: right.high.max(-right.low), ..Bundle::new(from, plot, up) })
        {
            return all;
        }
        // The body turns to face the eye, so `swing` is the most that the unit vector to its right can stray.
        let (to, spread) = (plot.centre - from.centre, plot.radius + from.radius);
        let (side, swing) = match spread / to.length() {
            sin if sin < 0.7 => (-to.normalize().perp(), (2.0 - 2.0 * (1.0 - sin * sin).sqrt()).sqrt()),
            _ => (V::ZERO, 1.0),
        };
        let is_clear = |&[right, up]: &[Span; 2]| {
            let middle = 0.5 * (right.low + right.high);
            let blur = middle.abs() * swing + right.high - middle;
            self.spares(&Bundle { aside: side * middle, blur, ..Bundle::new(from, plot, up) })
        };
        self.points
            .iter()
            .enumerate()
            .fold(0, |bits, (index, point)| bits | u8::from(is_clear(point)) << index)
    }

    /// Whether these clear points are enough in every stance.
    pub fn is_enough(&self, points: u8) -> bool {
        self.world.profiles.def().stances.iter().all(|stance| points.count_ones() as usize >= stance.needed)
    }

    /// Whether a guard with a `view` catches a player on `plot` at every instant of the stretch.
    pub fn is_caught(&self, stretch: &Stretch, plot: &Plot) -> bool {
        let ((watcher, senses), eyes) = (self.senses(stretch.guard), &stretch.eyes);
        let bumps = plot.centre.distance(eyes.plot.centre) + plot.radius + eyes.plot.radius < watcher.contact
            && (plot.heights.high - stretch.feet.low).max(stretch.feet.high - plot.heights.low) < HEADROOM;
        (bumps || Bearing::new(eyes, plot).depth(&senses.lobes[0], 0.0).is_some())
            && self.spares(&Bundle::new(&eyes.plot, plot, self.statures))
    }
}
