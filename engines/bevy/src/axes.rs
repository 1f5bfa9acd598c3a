//! Between Bevy's axes and the runtime's, which are east, north and up in metres.

use std::ops::Deref;

use bevy::math::{DAffine3, DMat3, DVec3};
use bevy::prelude::*;

use crate::error::{SneakError, in_range};

/// How the game's space lies. The plugin keeps it as a resource.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Axes {
    is_flat: bool,
    units_per_metre: f32,
}

/// A place in Bevy's axes. Any `Vec2` or `Vec3` makes one, and it dereferences to its translation.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// In 2D its z is only an order of drawing: the plugin ignores it, and gives 0.
    pub translation: Vec3,
    /// Metres further up. In 2D this is the whole height, and in 3D the plugin gives 0.
    pub elevation: f32,
}

impl From<Vec3> for Point {
    fn from(translation: Vec3) -> Self {
        Self { translation, elevation: 0.0 }
    }
}

impl From<Vec2> for Point {
    fn from(translation: Vec2) -> Self {
        translation.extend(0.0).into()
    }
}

impl Deref for Point {
    type Target = Vec3;

    fn deref(&self) -> &Vec3 {
        &self.translation
    }
}

/// Where an entity is and which way it points, as the runtime counts them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Pose {
    pub at: [f64; 3],
    pub heading: f64,
    pub pitch: f64,
}

impl Axes {
    /// Seen from above: x is east and y is north. An entity faces along its own x.
    pub const fn two_d(pixels_per_metre: f32) -> Self {
        Self { is_flat: true, units_per_metre: pixels_per_metre }
    }

    /// x is east, y is up and -z is north. An entity faces along its own -z, which is Bevy's forward.
    pub const fn three_d(units_per_metre: f32) -> Self {
        Self { is_flat: false, units_per_metre }
    }

    /// How many of Bevy's units make a metre.
    pub fn units_per_metre(self) -> f32 {
        self.units_per_metre
    }

    /// A place as the runtime and its files have it.
    pub fn to_sneakpath(self, point: impl Into<Point>) -> [f64; 3] {
        let point = point.into();
        self.metres(point.translation.as_dvec3(), point.elevation)
    }

    /// One of the runtime's places in Bevy's axes.
    pub fn to_bevy(self, at: [f64; 3]) -> Point {
        let elevation = if self.is_flat { at[2] as f32 } else { 0.0 };
        Point { translation: self.units(at).as_vec3(), elevation }
    }

    /// The rotation of something upright that faces `heading`, in degrees counter-clockwise from east.
    pub fn rotation(self, heading: f64) -> Quat {
        self.rotation_under(DMat3::IDENTITY, heading, 0.0)
    }

    pub(crate) fn is_flat(self) -> bool {
        self.is_flat
    }

    pub(crate) fn check(self) -> Result<(), SneakError> {
        in_range("the units in a metre", self.units_per_metre, [1e-6, 1e6]).map(drop)
    }

    /// One of Bevy's directions as east, north and up.
    pub(crate) fn turned(self, way: DVec3) -> DVec3 {
        // Subtracting from zero never gives a negative zero, which would turn a heading of 180 into -180.
        if self.is_flat { way.with_z(0.0) } else { DVec3::new(way.x, 0.0 - way.z, way.y) }
    }

    fn unturned(self, way: DVec3) -> DVec3 {
        if self.is_flat { way.with_z(0.0) } else { DVec3::new(way.x, way.z, 0.0 - way.y) }
    }

    pub(crate) fn metres(self, at: DVec3, elevation: f32) -> [f64; 3] {
        let at = self.turned(at) / f64::from(self.units_per_metre);
        [at.x, at.y, at.z + f64::from(elevation)]
    }

    pub(crate) fn units(self, at: [f64; 3]) -> DVec3 {
        self.unturned(at.into()) * f64::from(self.units_per_metre)
    }

    pub(crate) fn pose(self, global: &DAffine3, elevation: f32) -> Pose {
        let DMat3 { x_axis, y_axis, z_axis } = global.matrix3;
        let ahead = self.turned(if self.is_flat { x_axis } else { -z_axis });
        let level = ahead.truncate().length();
        // Looking straight down, the top of the head points the way that the body faces.
        let facing =
            if level < 1e-6 * ahead.z.abs() { self.turned(y_axis) * -ahead.z.signum() } else { ahead };
        // A 32-bit quaternion is good to about 0.00002 degrees. Rounding makes a right angle exactly that.
        let degrees = |radians: f64| (radians.to_degrees() * 1000.0).round() / 1000.0;
        Pose {
            at: self.metres(global.translation, elevation),
            heading: degrees(facing.y.atan2(facing.x)),
            pitch: degrees(ahead.z.atan2(level)),
        }
    }

    /// The rotation that points a child this way in the world, given what undoes its parents.
    pub(crate) fn rotation_under(self, undo: DMat3, heading: f64, pitch: f64) -> Quat {
        let ((north, east), (up, level)) = (heading.to_radians().sin_cos(), pitch.to_radians().sin_cos());
        let ahead = undo * self.unturned(DVec3::new(east * level, north * level, up));
        if self.is_flat {
            return Quat::from_rotation_z(ahead.y.atan2(ahead.x) as f32);
        }
        let top = undo * self.unturned(DVec3::new(-east * up, -north * up, level));
        Transform::IDENTITY.looking_to(ahead.as_vec3(), top.as_vec3()).rotation
    }
}
