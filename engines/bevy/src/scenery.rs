//! Rays and light from the level, the game's occluders and lamps, and its physics, all taken together.

use bevy::math::DVec3;
use bevy::prelude::*;
use sneakpath::{Level, LightDef};

use crate::error::in_range;
use crate::occluders::Occluders;
use crate::placement::{Hierarchy, Transforms};
use crate::{Axes, Elevation, Point, SneakAmbient, SneakLight, SneakRay, Sneakpath};

/// A lamp's rays begin this many metres from it, so that it can be mounted on a wall's face, as a level's do.
const BULB: f64 = 0.01;
/// Shadows are taken this many metres above the feet where there is no level to give a step's height.
const SHIN: f64 = 0.3;

#[derive(Debug)]
pub(crate) struct Scenery {
    pub occluders: Occluders,
    /// Those that are lit.
    pub lamps: Vec<(Entity, LightDef)>,
    ambient: f64,
}

impl Default for Scenery {
    fn default() -> Self {
        Self { occluders: default(), lamps: Vec::new(), ambient: 1.0 }
    }
}

pub(crate) fn copy_in(
    mut running: ResMut<Sneakpath>,
    lights: Query<(Entity, &SneakLight, Option<&Elevation>)>,
    ambient: Option<Res<SneakAmbient>>,
    transforms: Transforms,
) {
    let Sneakpath { scenery, faults, axes, .. } = &mut *running;
    match in_range("SneakAmbient", ambient.map_or(1.0, |ambient| ambient.0), [0.0, 1.0]) {
        Ok(ambient) => scenery.ambient = ambient,
        Err(error) => faults.note(error),
    }
    scenery.lamps.clear();
    for (entity, light, elevation) in lights.iter().filter(|(_, light, _)| light.on) {
        let result = transforms.pose(*axes, entity, elevation).and_then(|pose| {
            let range = in_range("its range", light.range, [0.0, 10_000.0])?;
            let mut lamp = LightDef::new("", [pose.at[0], pose.at[1]], range);
            lamp.brightness = in_range("its brightness", light.brightness, [0.0, 1000.0])?;
            lamp.angle = in_range("its angle", light.angle, [0.0, 360.0])?;
            (lamp.height, lamp.direction, lamp.pitch) = (pose.at[2], pose.heading, pose.pitch);
            scenery.lamps.push((entity, lamp));
            Ok(())
        });
        faults.check(entity, "SneakLight", result);
    }
}

pub(crate) type Physics<'a> = Option<&'a dyn Fn(&SneakRay) -> bool>;

/// Everything that answers, with the level's doors and lights as they stand.
pub(crate) struct Outlook<'a> {
    pub axes: Axes,
    pub scenery: &'a Scenery,
    pub level: Option<&'a Level>,
    pub is_open: &'a dyn Fn(usize) -> bool,
    pub is_on: &'a dyn Fn(usize) -> bool,
    pub physics: Physics<'a>,
}

impl Outlook<'_> {
    /// `ends` are the entities that the ray is from and to.
    pub fn is_clear(&self, from: [f64; 3], to: [f64; 3], ends: [Option<Entity>; 2]) -> bool {
        self.is_clear_past(from, to, ends, &|entity| ends.contains(&Some(entity)))
    }

    /// The same, through the occluders of any entity that `is_ignored`.
    pub fn is_clear_past(
        &self,
        from: [f64; 3],
        to: [f64; 3],
        [source, target]: [Option<Entity>; 2],
        is_ignored: &dyn Fn(Entity) -> bool,
    ) -> bool {
        let ray = || SneakRay { from: self.axes.to_bevy(from), to: self.axes.to_bevy(to), source, target };
        from.iter().chain(&to).all(|value| value.is_finite())
            && self.level.is_none_or(|level| level.is_clear(from, to, self.is_open))
            && self.scenery.occluders.is_clear(from, to, is_ignored)
            && self.physics.is_none_or(|is_clear| is_clear(&ray()))
    }

    pub fn light(&self, feet: [f64; 3], target: Option<Entity>) -> f64 {
        let mut light = self.level.map_or(self.scenery.ambient, |level| {
            level.light_at(feet, self.is_on, |from, to| self.is_clear(from, to, [None, target]))
        });
        let shin =
            DVec3::from(feet) + DVec3::Z * (self.level.map_or(SHIN, |level| level.def().step_height) + 0.001);
        for (entity, lamp) in &self.scenery.lamps {
            let at = DVec3::new(lamp.at[0], lamp.at[1], lamp.height);
            if light < 1.0 && at.distance_squared(feet.into()) < lamp.range * lamp.range {
                let (given, from) = (lamp.light_at(feet), at.move_towards(shin, BULB));
                if given > 0.0 && self.is_clear(from.into(), shin.into(), [Some(*entity), target]) {
                    light += given;
                }
            }
        }
        light.min(1.0)
    }
}

impl Sneakpath {
    /// Whether components make any ray or light other than the runtime would find by itself.
    pub(crate) fn has_scenery(&self) -> bool {
        let Scenery { occluders, lamps, ambient } = &self.scenery;
        occluders.tree.size() > 0 || !lamps.is_empty() || self.level.is_none() && *ambient < 1.0
    }

    pub(crate) fn with_outlook<T>(&self, ask: impl FnOnce(&Outlook) -> T) -> T {
        ask(&Outlook {
            axes: self.axes,
            scenery: &self.scenery,
            level: self.level.as_ref(),
            is_open: &|door| self.world().door(door) == Some(true),
            is_on: &|light| self.world().light(light) == Some(true),
            physics: None,
        })
    }

    /// Whether nothing blocks sight between two points: the level, or occluders as at the last step.
    pub fn is_clear(&self, from: impl Into<Point>, to: impl Into<Point>) -> bool {
        let (from, to) = (self.axes.to_sneakpath(from), self.axes.to_sneakpath(to));
        self.with_outlook(|outlook| outlook.is_clear(from, to, [None; 2]))
    }

    /// The light on feet at a point, from 0 to 1, by the level and by components as at the last step.
    /// Flashlights are left out.
    pub fn light_at(&self, feet: impl Into<Point>) -> f32 {
        let feet = self.axes.to_sneakpath(feet);
        self.with_outlook(|outlook| outlook.light(feet, None)) as f32
    }
}
