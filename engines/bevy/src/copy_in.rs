//! Before a step: tells the runtime of every observer and target that has come, gone, moved or changed.
//!
//! It compares values instead of reading removals and change ticks. Those can be missed by a fixed step,
//! which does not run in every frame, and cannot tell the game's writing from the plugin's.

use bevy::prelude::*;
use sneakpath::{Posture, Target};

use crate::axes::Pose;
use crate::placement::{Hierarchy, Transforms};
use crate::roster::{Watched, Watcher};
use crate::*;

/// Copies in at once, for work that is done between steps.
pub(crate) fn catch_up(world: &mut World) {
    // They can fail only for want of the resource, which the work itself reports.
    if world.contains_resource::<Sneakpath>() {
        world.run_system_cached(observers).ok();
        world.run_system_cached(targets).ok();
    }
}

pub(crate) fn observers(
    mut running: ResMut<Sneakpath>,
    observers: Query<(Entity, &SneakObserver, Option<&Head>, Option<&Elevation>)>,
    transforms: Transforms,
    mut commands: Commands,
) {
    let running = &mut *running;
    for (id, entity) in running.observers.those(|entity, _, _| !observers.contains(entity)) {
        running.observers.leave(entity, running.core.world().time());
        running.world_mut().remove_observer(id).ok();
        commands.entity(entity).try_remove::<SneakIntent>();
    }
    for (entity, observer, head, elevation) in &observers {
        let result = transforms.pose(running.axes, entity, elevation).and_then(|pose| {
            let read = (pose, head.copied().unwrap_or_default());
            // One that cannot take its new profile keeps the old, and is still followed.
            running.move_observer(entity, read).and(running.enrol_observer(entity, observer, read))
        });
        running.faults.check(entity, "SneakObserver", result);
    }
}

pub(crate) fn targets(
    mut running: ResMut<Sneakpath>,
    targets: Query<(Entity, &SneakTarget, Option<&Elevation>)>,
    transforms: Transforms,
) {
    let running = &mut *running;
    for (id, entity) in running.targets.those(|entity, _, _| !targets.contains(entity)) {
        running.targets.leave(entity, running.core.world().time());
        running.world_mut().remove_target(id).ok();
    }
    for (entity, target, elevation) in &targets {
        let result = transforms.pose(running.axes, entity, elevation).and_then(|Pose { at, .. }| {
            running.move_target(entity, at).and(running.enrol_target(entity, target, at))
        });
        running.faults.check(entity, "SneakTarget", result);
    }
}

fn posture((pose, head): (Pose, Head)) -> Posture {
    let pitch = (pose.pitch + f64::from(head.pitch)).clamp(-90.0, 90.0);
    Posture::new(pose.at, pose.heading).with_head(head.turn.into(), pitch)
}

impl Sneakpath {
    fn move_observer(&mut self, entity: Entity, read: (Pose, Head)) -> Result<(), SneakError> {
        // Moving a level's guard takes it off its patrol, so one that the game has not touched is left alone.
        if let Some((id, watcher)) = self.observers.members.get_mut(&entity)
            && watcher.read != read
        {
            self.core.world_mut().move_observer(*id, posture(read))?;
            (watcher.read, watcher.posture) = (read, posture(read));
        }
        Ok(())
    }

    fn enrol_observer(
        &mut self,
        entity: Entity,
        component: &SneakObserver,
        read: (Pose, Head),
    ) -> Result<(), SneakError> {
        if self.observers.members.get(&entity).is_some_and(|(_, watcher)| watcher.component == *component) {
            return Ok(());
        }
        let (world, posture) = (self.core.world_mut(), posture(read));
        let mut observer = sneakpath::Observer::new(&component.profile, posture.at, posture.heading);
        (observer.posture, observer.team) = (posture, component.team);
        let id = world.add_observer(observer)?;
        if let Some(old) = self.observers.leave(entity, world.time()) {
            world.remove_observer(old).ok();
        }
        self.observers.join(entity, id, Watcher { component: component.clone(), read, posture });
        Ok(())
    }

    fn move_target(&mut self, entity: Entity, at: [f64; 3]) -> Result<(), SneakError> {
        if let Some((id, watched)) = self.targets.members.get_mut(&entity)
            && watched.read != at
        {
            self.core.world_mut().move_target(*id, at)?;
            (watched.read, watched.at) = (at, at);
        }
        Ok(())
    }

    fn enrol_target(
        &mut self,
        entity: Entity,
        component: &SneakTarget,
        at: [f64; 3],
    ) -> Result<(), SneakError> {
        let (world, member) = (self.core.world_mut(), self.targets.members.get_mut(&entity));
        if member.as_ref().is_some_and(|(_, watched)| watched.component == *component) {
            return Ok(());
        }
        world.profiles().stance(&component.stance)?;
        let id = if let Some((id, watched)) = member {
            world.change_target(*id, |target| component.fill(target))?;
            watched.component.clone_from(component);
            *id
        } else {
            let mut target = Target::at(at);
            component.fill(&mut target);
            let id = world.add_target(target)?;
            self.targets.join(entity, id, Watched { component: component.clone(), read: at, at });
            id
        };
        Ok(world.set_stance(id, &component.stance)?)
    }
}
