//! The game's boxes in an R-tree, so that a ray tests only those near it. Only what has changed is put in
//! again.

use bevy::ecs::entity::EntityHashMap;
use bevy::math::{DAffine3, DMat3, DVec3};
use bevy::prelude::*;
use rstar::{AABB, RTree, RTreeObject, SelectionFunction};

use crate::error::in_range;
use crate::placement::{Hierarchy, Transforms, metres_up};
use crate::{Axes, Elevation, SneakError, SneakOccluder, Sneakpath};

/// Half the height of a 2D wall that has none, in metres. It is as far as the runtime's coordinates go.
const ENDLESS: f64 = 1e6;

/// A box in the runtime's axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Solid {
    entity: Entity,
    /// To the space in which it reaches from `-half` to `half`.
    pub undo: DAffine3,
    pub half: DVec3,
    bounds: AABB<[f64; 3]>,
}

impl Solid {
    /// `None` for one that is scaled to nothing.
    fn new(
        axes: Axes,
        entity: Entity,
        global: DAffine3,
        occluder: &SneakOccluder,
        elevation: f32,
    ) -> Result<Option<Self>, SneakError> {
        let side = |side| in_range("its size", side, [0.0, 1e9]).map(|side| side / 2.0);
        let (size, DMat3 { x_axis, y_axis, z_axis }) = (occluder.size, global.matrix3);
        let [x, y, z] = [x_axis, y_axis, z_axis].map(|axis| DVec3::from(axes.metres(axis, 0.0)));
        let centre = DVec3::from(axes.metres(global.translation, elevation));
        let (z, deep, centre) = match occluder.height {
            _ if !axes.is_flat() => (z, side(size.z)?, centre),
            None => (DVec3::Z, ENDLESS, centre),
            Some(height) => {
                let half = in_range("its height", height, [0.0, 1e6])? / 2.0;
                (DVec3::Z, half, centre + DVec3::Z * half)
            }
        };
        let (place, half) =
            (DAffine3::from_cols(x, y, z, centre), DVec3::new(side(size.x)?, side(size.y)?, deep));
        let reach = place.matrix3.abs() * half;
        // The tree multiplies the sides of its boxes together, which must not overflow.
        in_range("its furthest corner, in metres,", (centre.abs() + reach).max_element() as f32, [0.0, 1e9])?;
        if !place.matrix3.determinant().is_normal() {
            return Ok(None);
        }
        let bounds = AABB::from_corners((centre - reach).into(), (centre + reach).into());
        Ok(Some(Self { entity, undo: place.inverse(), half, bounds }))
    }
}

impl RTreeObject for Solid {
    type Envelope = AABB<[f64; 3]>;

    fn envelope(&self) -> Self::Envelope {
        self.bounds
    }
}

#[derive(Clone, Copy)]
struct Segment(DVec3, DVec3);

impl Segment {
    /// Whether it meets a box anywhere but at its own ends.
    fn meets(self, low: DVec3, high: DVec3) -> bool {
        let (from, way) = (self.0, self.1 - self.0);
        let (mut enters, mut leaves) = (f64::NEG_INFINITY, f64::INFINITY);
        for axis in 0..3 {
            if way[axis] != 0.0 {
                let [a, b] = [low, high].map(|side| (side[axis] - from[axis]) / way[axis]);
                (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
            } else if from[axis] < low[axis] || from[axis] > high[axis] {
                return false;
            }
        }
        enters <= leaves && enters < 1.0 && leaves > 0.0
    }
}

impl SelectionFunction<Solid> for Segment {
    fn should_unpack_parent(&self, bounds: &AABB<[f64; 3]>) -> bool {
        self.meets(bounds.lower().into(), bounds.upper().into())
    }

    fn should_unpack_leaf(&self, solid: &Solid) -> bool {
        let [from, to] = [self.0, self.1].map(|end| solid.undo.transform_point3(end));
        Self(from, to).meets(-solid.half, solid.half)
    }
}

#[derive(Debug, Default)]
struct Entry {
    solid: Option<Solid>,
    ancestors: Vec<Entity>,
    /// What it was made from, besides transforms. `None` while that is at fault.
    read: Option<(SneakOccluder, Option<Elevation>)>,
}

#[derive(Debug, Default)]
pub(crate) struct Occluders {
    pub tree: RTree<Solid>,
    entries: EntityHashMap<Entry>,
}

impl Occluders {
    /// Whether no box is between two points, apart from those of an entity that `is_ignored` and its
    /// descendants.
    pub fn is_clear(&self, from: [f64; 3], to: [f64; 3], is_ignored: &dyn Fn(Entity) -> bool) -> bool {
        self.tree.locate_with_selection_function(Segment(from.into(), to.into())).all(|solid| {
            let ancestors = self.entries.get(&solid.entity).map_or(&[][..], |entry| &entry.ancestors);
            is_ignored(solid.entity) || ancestors.iter().any(|&ancestor| is_ignored(ancestor))
        })
    }

    fn replace(&mut self, old: &[Solid], new: Vec<Solid>) {
        // Building afresh is quicker than many single changes.
        if old.len() + new.len() > self.tree.size() / 8 {
            self.tree = RTree::bulk_load(self.entries.values().filter_map(|entry| entry.solid).collect());
            return;
        }
        for solid in old {
            self.tree.remove(solid);
        }
        new.into_iter().for_each(|solid| self.tree.insert(solid));
    }
}

type Parts<'a> = (Entity, &'a SneakOccluder, Option<&'a Elevation>, Option<Ref<'a, Transform>>, Has<ChildOf>);

pub(crate) fn copy_in(mut running: ResMut<Sneakpath>, boxes: Query<Parts>, transforms: Transforms) {
    let Sneakpath { scenery, faults, axes, .. } = &mut *running;
    let occluders = &mut scenery.occluders;
    let (mut old, mut new, mut count) = (Vec::new(), Vec::new(), 0);
    for (entity, occluder, elevation, transform, has_parent) in &boxes {
        count += 1;
        let (entry, read) =
            (occluders.entries.entry(entity).or_default(), Some((*occluder, elevation.copied())));
        let ancestors = || transforms.lineage(entity).skip(1).map(|(ancestor, _)| ancestor);
        let has_same_parents = if has_parent {
            ancestors().eq(entry.ancestors.iter().copied())
        } else {
            entry.ancestors.is_empty()
        };
        if entry.read == read
            && transform.is_some_and(|transform| !transform.is_changed())
            && has_same_parents
            && !entry.ancestors.iter().any(|&ancestor| transforms.has_changed(ancestor))
        {
            continue;
        }
        let made = transforms.global(entity);
        let made = made.and_then(|global| Solid::new(*axes, entity, global, occluder, metres_up(elevation)?));
        (entry.read, entry.ancestors) = (read.filter(|_| made.is_ok()), ancestors().collect());
        let change = |solid| {
            if solid != entry.solid {
                old.extend(std::mem::replace(&mut entry.solid, solid));
                new.extend(solid);
            }
        };
        faults.check(entity, "SneakOccluder", made.map(change));
    }
    if count < occluders.entries.len() {
        let gone = occluders.entries.extract_if(|&entity, _| !boxes.contains(entity));
        old.extend(gone.filter_map(|(_, entry)| entry.solid));
    }
    occluders.replace(&old, new);
}
