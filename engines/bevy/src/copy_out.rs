//! After a step: writes to entities whatever the runtime has moved or decided, and sends its events.

use bevy::prelude::*;
use sneakpath::{ObserverId, Posture, TargetId};

use crate::axes::Pose;
use crate::placement::{Hierarchy, put};
use crate::roster::{Watched, Watcher};
use crate::running::running;
use crate::*;

pub(crate) fn entities(world: &mut World) {
    let Some(Sneakpath { core, observers, targets, .. }) = world.get_resource() else { return };
    let senses = core.world();
    let observers = observers.those(|_, id, watcher| senses.posture(id) != Some(watcher.posture));
    let targets = targets.those(|_, id, watched| {
        senses.target(id).is_none_or(|target| target.at != watched.at)
            || senses.stance(id).is_some_and(|stance| !stance.eq_ignore_ascii_case(&watched.component.stance))
    });
    for (id, entity) in targets {
        target(world, entity, id);
    }
    for (id, entity) in observers {
        observer(world, entity, id);
    }
    intents(world);
}

pub(crate) fn messages(
    mut running: ResMut<Sneakpath>,
    mut sensed: MessageWriter<SenseMessage>,
    mut done: MessageWriter<GuardMessage>,
    mut errors: MessageWriter<SneakError>,
) {
    errors.write_batch(running.faults.take_news().into_iter().map(SneakError::logged));
    if std::mem::take(&mut running.has_news) {
        sensed.write_batch(running.world().events().iter().filter_map(|event| running.sensed(event)));
        let events = running.guards().map_or(&[][..], |guards| guards.events());
        done.write_batch(events.iter().filter_map(|event| running.done(event)));
    }
    let now = running.world().time();
    running.observers.forget_the_long_gone(now);
    running.targets.forget_the_long_gone(now);
}

fn observer(world: &mut World, entity: Entity, id: ObserverId) -> Option<()> {
    let mut before = running(world).ok()?;
    let (axes, now) = (before.axes, before.world().time());
    let Some(posture) = before.world().posture(id) else {
        before.observers.leave(entity, now);
        drop_components::<(SneakObserver, SneakIntent)>(world, entity);
        return None;
    };
    let read = stand(world, axes, entity, posture, 0.0);
    let (_, watcher) = running(world).ok()?.into_inner().observers.members.get_mut(&entity)?;
    (watcher.read, watcher.posture) = (read.unwrap_or(watcher.read), posture);
    Some(())
}

fn target(world: &mut World, entity: Entity, id: TargetId) -> Option<()> {
    let Sneakpath { core, targets, axes, .. } = running(world).ok()?.into_inner();
    let Some((target, stance)) = core.world().target(id).zip(core.world().stance(id)) else {
        targets.leave(entity, core.world().time());
        drop_components::<SneakTarget>(world, entity);
        return None;
    };
    let (_, watched) = targets.members.get_mut(&entity)?;
    let (axes, at, has_moved) =
        (*axes, target.at, std::mem::replace(&mut watched.at, target.at) != target.at);
    if !stance.eq_ignore_ascii_case(&watched.component.stance) {
        let stance = stance.to_owned();
        watched.component.stance.clone_from(&stance);
        world.get_mut::<SneakTarget>(entity)?.stance = stance;
    }
    if has_moved {
        let read = put(world, axes, entity, at, None)?.at;
        running(world).ok()?.targets.members.get_mut(&entity)?.1.read = read;
    }
    Some(())
}

/// Leaves an intent untouched while it is the same, so that `Changed<SneakIntent>` means something.
pub(crate) fn intents(world: &mut World) {
    let Some(running) = world.get_resource::<Sneakpath>() else { return };
    let Some(guards) = running.guards() else { return };
    let new = running.world().observers().filter_map(|id| {
        let (entity, intent) = (running.observer_entity(id)?, running.intent(guards.intent(id)?)?);
        (world.get(entity) != Some(&intent)).then_some((entity, intent))
    });
    for (entity, intent) in new.collect::<Vec<_>>() {
        insert_if_different(world, entity, intent);
    }
}

pub(crate) fn drop_components<B: Bundle>(world: &mut World, entity: Entity) {
    if let Ok(mut entity) = world.get_entity_mut(entity) {
        entity.remove::<B>();
    }
}

/// Gives an entity a posture, with `tilt` degrees of the pitch in its transform and the rest in its head.
fn stand(world: &mut World, axes: Axes, entity: Entity, posture: Posture, tilt: f64) -> Option<(Pose, Head)> {
    let now = world.pose(axes, entity, world.get(entity));
    let is_facing = now.is_ok_and(|pose| (pose.heading, pose.pitch) == (posture.heading, tilt));
    let pose = put(world, axes, entity, posture.at, (!is_facing).then_some([posture.heading, tilt]))?;
    let Some(mut head) = world.get_mut::<Head>(entity) else { return Some((pose, Head::default())) };
    head.set_if_neq(Head { turn: posture.head_turn as f32, pitch: (posture.head_pitch - tilt) as f32 });
    Some((pose, *head))
}

/// Makes an entity stand for an observer that the runtime already has.
pub(crate) fn adopt_observer(
    world: &mut World,
    entity: Entity,
    id: ObserverId,
    component: SneakObserver,
    tilt: f64,
) -> Option<()> {
    world.get_entity_mut(entity).ok()?.insert_if_new((Transform::default(), Head::default(), Elevation(0.0)));
    let before = world.get_resource::<Sneakpath>()?;
    let (axes, posture) = (before.axes, before.world().posture(id)?);
    // It stands in its place before anything that watches for the component hears of it.
    let read = stand(world, axes, entity, posture, tilt).unwrap_or_default();
    running(world).ok()?.observers.join(entity, id, Watcher { component: component.clone(), read, posture });
    insert_if_different(world, entity, component);
    Some(())
}

/// The same for a target.
pub(crate) fn adopt_target(world: &mut World, entity: Entity, id: TargetId) -> Option<()> {
    world.get_entity_mut(entity).ok()?.insert_if_new((Transform::default(), Elevation(0.0)));
    let before = world.get_resource::<Sneakpath>()?;
    let (target, stance) = before.world().target(id).zip(before.world().stance(id))?;
    let (axes, component, at) = (before.axes, SneakTarget::of(target, stance), target.at);
    let read = put(world, axes, entity, at, None).map_or(at, |pose| pose.at);
    running(world).ok()?.targets.join(entity, id, Watched { component: component.clone(), read, at });
    insert_if_different(world, entity, component);
    Some(())
}

pub(crate) fn insert_if_different<C: Component + PartialEq>(world: &mut World, entity: Entity, component: C) {
    if let Ok(mut entity) = world.get_entity_mut(entity)
        && entity.get::<C>() != Some(&component)
    {
        entity.insert(component);
    }
}
