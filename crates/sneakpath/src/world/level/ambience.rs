//! How light it is at a place, how loud a step is there, and how much background noise there is.

use std::sync::Arc;

use super::check::outline;
use super::def::{LevelDef, LightDef, Shape};
use super::floors::{Floors, HEADROOM};
use crate::error::Place;
use crate::world::geometry::index::{Boxed, Index};
use crate::world::geometry::plane::{Rect, Segment, Span, V, direction};
use crate::world::geometry::plot::{Bundle, Plot};
use crate::world::geometry::polygon::Polygon;
use crate::{Error, Level};
use glam::DVec3;

/// A lamp's rays begin this far from it, in metres, so that it can be mounted on a wall's face.
const BULB: f64 = 0.01;

#[derive(Debug)]
struct Lamp {
    index: usize,
    at: DVec3,
    range: f64,
    brightness: f64,
    /// The beam's unit axis, and the cosine of half its angle. `None` for a point lamp.
    beam: Option<(DVec3, f64)>,
}

impl Boxed for Lamp {
    fn rect(&self) -> Rect {
        Rect::around([self.at.truncate()]).grown(self.range)
    }
}

impl Lamp {
    fn new(index: usize, def: &LightDef, elevation: f64) -> Self {
        let pitch = direction(def.pitch.to_radians());
        let axis = (direction(def.direction.to_radians()) * pitch.x).extend(pitch.y);
        Self {
            index,
            at: V::from(def.at).extend(elevation + def.height),
            range: def.range,
            brightness: def.brightness,
            beam: (def.angle < 360.0).then(|| (axis, direction(def.angle.to_radians() / 2.0).x)),
        }
    }

    /// What it gives at `point` with nothing between.
    fn unshaded(&self, point: DVec3) -> f64 {
        let (to, distance) = (point - self.at, point.distance(self.at));
        let in_beam = self.beam.is_none_or(|(axis, edge)| axis.dot(to) >= edge * distance - 1e-12);
        if distance < self.range && in_beam { self.brightness * (1.0 - distance / self.range) } else { 0.0 }
    }
}

impl LightDef {
    /// What this lamp gives at `feet` when it is on and nothing is between, if its floor is at height 0.
    pub fn light_at(&self, feet: [f64; 3]) -> f64 {
        Lamp::new(0, self, 0.0).unshaded(feet.into())
    }
}

/// A surface or a noise.
#[derive(Debug)]
struct Region {
    index: usize,
    outline: Arc<Polygon>,
    elevation: f64,
}

impl Boxed for Region {
    fn rect(&self) -> Rect {
        self.outline.rect()
    }
}

#[derive(Debug)]
pub(crate) struct Ambience {
    lamps: Index<Lamp>,
    surfaces: Index<Region>,
    noises: Index<Region>,
}

impl Ambience {
    pub(super) fn new(def: &LevelDef, floors: &Floors) -> Result<Self, Error> {
        let regions = |list, placed: Vec<(&Shape, &Option<String>)>| {
            let region = |(index, (shape, floor))| {
                let outline = outline(&Place::of(list).item(index), shape)?;
                Ok(Region { index, outline, elevation: floors.named(floor).elevation })
            };
            placed.into_iter().enumerate().map(region).collect::<Result<_, Error>>().map(Index::new)
        };
        Ok(Self {
            lamps: Index::new(
                def.lights
                    .iter()
                    .enumerate()
                    .map(|(i, def)| Lamp::new(i, def, floors.named(&def.floor).elevation))
                    .collect(),
            ),
            surfaces: regions("surface", def.surfaces.iter().map(|s| (&s.shape, &s.floor)).collect())?,
            noises: regions("noise", def.noises.iter().map(|n| (&n.shape, &n.floor)).collect())?,
        })
    }
}

impl Level {
    /// The light at `feet`, from 0 to 1. `on` is for each light, and `open` for each door.
    pub(crate) fn light(&self, feet: [f64; 3], on: &[bool], open: &[bool]) -> f64 {
        self.light_with(feet, on, |door| open.get(door) == Some(&true))
    }

    /// The same, asking about only the doors that are in a lamp's way.
    pub(crate) fn light_with(&self, feet: [f64; 3], on: &[bool], open: impl Fn(usize) -> bool) -> f64 {
        let is_clear = |from, to| self.obstruction_with(from, to, &open).is_none();
        self.light_at(feet, |light| on.get(light) == Some(&true), is_clear)
    }

    /// The light at `feet`, from 0 to 1, given which lights are on, by index, and which lines from them are clear.
    /// A [`Host`](crate::Host) whose own things cast shadows tests those as well as [`is_clear`](Self::is_clear).
    pub fn light_at(
        &self,
        feet: [f64; 3],
        is_on: impl Fn(usize) -> bool,
        is_clear: impl Fn([f64; 3], [f64; 3]) -> bool,
    ) -> f64 {
        let (mut light, feet) = (self.def().ambient, DVec3::from(feet));
        // Shadows are taken just over a step, or a kerb that the feet are crossing would hide them.
        let shin = feet + DVec3::Z * (self.def().step_height + 0.001);
        if light < 1.0 && feet.is_finite() {
            self.0.ambience.lamps.find(Rect::around([feet.truncate()]), |lamp| {
                let given = if is_on(lamp.index) { lamp.unshaded(feet) } else { 0.0 };
                if given > 0.0 && is_clear(lamp.at.move_towards(shin, BULB).into(), shin.into()) {
                    light += given;
                }
                light >= 1.0
            });
        }
        light.min(1.0)
    }

    /// The factor on the range of a footstep at `feet`.
    pub(crate) fn footing(&self, feet: [f64; 3]) -> f64 {
        let mut last = None;
        self.regions_at(&self.0.ambience.surfaces, feet, |index, above| {
            if above == 0.0 {
                last = last.max(Some(index));
            }
        });
        last.map_or(1.0, |index| self.def().surfaces[index].loudness)
    }

    /// The share of a sound's range that background noise takes from a listener at `at`.
    pub(crate) fn masking(&self, at: [f64; 3]) -> f64 {
        let mut most: f64 = 0.0;
        self.regions_at(&self.0.ambience.noises, at, |index, above| {
            if (0.0..HEADROOM).contains(&above) {
                most = most.max(self.def().noises[index].masking);
            }
        });
        most
    }

    /// No more than the light anywhere on `plot`, so long as the doors that `open` lists are open.
    pub(crate) fn least_light(&self, plot: &Plot, on: &[bool], open: &[bool]) -> f64 {
        let (mut light, shin) = (self.def().ambient, self.def().step_height + 0.001);
        let middle = plot.centre.extend(0.5 * (plot.heights.low + plot.heights.high));
        let spread = V::new(plot.radius, plot.heights.high - middle.z).length();
        self.0.ambience.lamps.each(plot.rect(), |lamp| {
            let (to, bulb) = (middle - lamp.at, Span::new(lamp.at.z, lamp.at.z));
            let (near, far) = ((to.length() - spread).max(0.0), to.length() + spread);
            let in_beam =
                lamp.beam.is_none_or(|(axis, edge)| axis.dot(to) - spread >= (edge * near).max(edge * far));
            if light < 1.0 && on[lamp.index] && far < lamp.range && in_beam {
                let bulb = Plot::new(vec![lamp.at.truncate()], bulb);
                let skip = (BULB / (far + shin)).min(1.0);
                let rays = Bundle { skip, ..Bundle::new(&bulb, plot, Span::new(shin, shin)) };
                if self.0.walls.occluders.spares(&rays, |door| open[door]) {
                    light += lamp.brightness * (1.0 - far / lamp.range);
                }
            }
        });
        light.min(1.0)
    }

    /// No more than the footing anywhere on `plot`, which is level.
    pub(crate) fn least_footing(&self, plot: &Plot) -> f64 {
        let (floor, mut touched) =
            (self.0.floors.beneath(plot.centre.extend(plot.heights.low).into()), Vec::new());
        self.0.ambience.surfaces.each(plot.rect(), |region| {
            if region.elevation == floor && plot.may_touch(&region.outline) {
                touched.push((region.index, plot.is_inside(&region.outline)));
            }
        });
        touched.sort_unstable();
        touched.into_iter().fold(1.0, |least, (index, covers)| {
            let loudness = self.def().surfaces[index].loudness;
            if covers { loudness } else { loudness.min(least) }
        })
    }

    /// No less than the masking anywhere on `plot`.
    pub(crate) fn most_masking(&self, plot: &Plot) -> f64 {
        let mut most: f64 = 0.0;
        self.0.ambience.noises.each(plot.rect(), |region| {
            if plot.may_touch(&region.outline) {
                most = most.max(self.def().noises[region.index].masking);
            }
        });
        most
    }

    /// Visits the regions whose outline holds `at`, with how far above theirs the floor under `at` is.
    fn regions_at(&self, regions: &Index<Region>, at: [f64; 3], mut visit: impl FnMut(usize, f64)) {
        let spot = Segment::new(V::new(at[0], at[1]), V::new(at[0], at[1]));
        regions.each(spot.rect(), |region| {
            if region.outline.touches(&spot) {
                visit(region.index, self.0.floors.beneath(at) - region.elevation);
            }
        });
    }
}
