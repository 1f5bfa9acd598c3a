//! Reads and writes where entities are in the world. `GlobalTransform` is a frame old in a fixed step, so
//! this goes through the parents itself.

use bevy::ecs::entity_disabling::Disabled;
use bevy::ecs::system::SystemParam;
use bevy::math::DAffine3;
use bevy::prelude::*;

use crate::axes::Pose;
use crate::{Axes, Elevation, SneakError};

/// The most parents that are followed, which ends a ring of them.
const DEEPEST: usize = 1000;

/// Somewhere to look up transforms.
pub(crate) trait Hierarchy {
    /// An entity's own transform, and its parent.
    fn local(&self, entity: Entity) -> Option<(Transform, Option<Entity>)>;

    /// An entity and then its ancestors, for as long as they have transforms.
    fn lineage(&self, entity: Entity) -> impl Iterator<Item = (Entity, Transform)> {
        let mut next = Some(entity);
        let step = move || {
            let entity = next?;
            let (transform, parent) = self.local(entity)?;
            next = parent;
            Some((entity, transform))
        };
        std::iter::from_fn(step).take(DEEPEST)
    }

    fn global(&self, entity: Entity) -> Result<DAffine3, SneakError> {
        let global = self.lineage(entity).map(|(_, own)| affine(own)).reduce(|child, parent| parent * child);
        match global {
            Some(global) if global.is_finite() => Ok(global),
            Some(_) => Err(SneakError::new(
                "its Transform, or a parent's, holds NaN, infinity or a rotation of no length",
                "look for a division by zero, or a zero vector that was normalised",
            )),
            None => Err(SneakError::new("it has no Transform", "give it one")),
        }
    }

    fn pose(&self, axes: Axes, entity: Entity, elevation: Option<&Elevation>) -> Result<Pose, SneakError> {
        Ok(axes.pose(&self.global(entity)?, metres_up(elevation)?))
    }
}

pub(crate) fn metres_up(elevation: Option<&Elevation>) -> Result<f32, SneakError> {
    let metres = elevation.map_or(0.0, |elevation| elevation.0);
    crate::error::in_range("its Elevation", metres, [-1e6, 1e6]).map(|_| metres)
}

fn affine(Transform { translation, rotation, scale }: Transform) -> DAffine3 {
    let rotation = rotation.as_dquat();
    let length = rotation.length();
    if !length.is_normal() {
        return DAffine3::NAN;
    }
    DAffine3::from_scale_rotation_translation(scale.as_dvec3(), rotation / length, translation.as_dvec3())
}

#[derive(SystemParam)]
pub(crate) struct Transforms<'w, 's>(Query<'w, 's, Link, Allow<Disabled>>);

type Link = (Ref<'static, Transform>, Option<&'static ChildOf>);

impl Transforms<'_, '_> {
    /// Whether an entity's own transform has changed since the system last ran.
    pub fn has_changed(&self, entity: Entity) -> bool {
        self.0.get(entity).is_ok_and(|(transform, _)| transform.is_changed())
    }
}

impl Hierarchy for Transforms<'_, '_> {
    fn local(&self, entity: Entity) -> Option<(Transform, Option<Entity>)> {
        self.0.get(entity).ok().map(|(transform, parent)| (*transform, parent.map(ChildOf::parent)))
    }
}

impl Hierarchy for World {
    fn local(&self, entity: Entity) -> Option<(Transform, Option<Entity>)> {
        Some((*self.get::<Transform>(entity)?, self.get::<ChildOf>(entity).map(ChildOf::parent)))
    }
}

/// Puts an entity's feet `at` a place in the world, and turns it to a heading and pitch if there are any. Its
/// scale stays, and so does its z in 2D. Gives the pose that it then reads as, which 32 bits make a little
/// different.
pub(crate) fn put(
    world: &mut World,
    axes: Axes,
    entity: Entity,
    at: [f64; 3],
    facing: Option<[f64; 2]>,
) -> Option<Pose> {
    let (mut own, parent) = world.local(entity)?;
    let parent = parent.filter(|&parent| world.local(parent).is_some());
    let undo = parent.map_or(Ok(DAffine3::IDENTITY), |parent| world.global(parent)).ok()?.inverse();
    if axes.is_flat() {
        own.translation = undo.transform_point3(axes.units(at)).as_vec3().with_z(own.translation.z);
        if let Some(mut elevation) = world.get_mut::<Elevation>(entity) {
            elevation.set_if_neq(Elevation(at[2] as f32));
        }
    } else {
        let origin = [at[0], at[1], at[2] - f64::from(metres_up(world.get(entity)).ok()?)];
        own.translation = undo.transform_point3(axes.units(origin)).as_vec3();
    }
    if let Some([heading, pitch]) = facing {
        own.rotation = axes.rotation_under(undo.matrix3, heading, pitch);
        // A mirrored sprite or model faces backwards, so it is turned round once more.
        if axes.is_flat() && own.scale.x < 0.0 {
            own.rotate_local_z(std::f32::consts::PI);
        } else if !axes.is_flat() && own.scale.z < 0.0 {
            own.rotate_local_y(std::f32::consts::PI);
        }
    }
    // Under a parent of no size there is no way to say where it is.
    if own.is_finite() {
        world.get_mut::<Transform>(entity)?.set_if_neq(own);
    }
    world.pose(axes, entity, world.get(entity)).ok()
}
