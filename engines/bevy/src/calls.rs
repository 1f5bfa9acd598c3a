//! What a game asks of the running world, and tells it, between steps.

use bevy::prelude::*;
use sneakpath::guards::Account;
use sneakpath::{Alertness, Awareness, Explanation, Sense, Sound, SoundKind};

use crate::copy_out::{adopt_target, drop_components};
use crate::running::running;
use crate::*;

/// One sound.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SneakSound {
    /// What it means.
    pub kind: SoundKind,
    /// Where it is made.
    pub at: Point,
    /// How far it carries in the open for ordinary hearing, in metres.
    pub range: f32,
    /// In place of the priority of its kind.
    pub priority: Option<u8>,
    /// The target that it gives away. With `None`, guards become aware of the place.
    pub source: Option<Entity>,
}

impl SneakSound {
    /// A sound that gives nobody away.
    pub fn new(kind: SoundKind, at: impl Into<Point>, range: f32) -> Self {
        Self { kind, at: at.into(), range, priority: None, source: None }
    }

    /// The same sound, made by `target`.
    pub fn by(self, target: Entity) -> Self {
        Self { source: Some(target), ..self }
    }
}

/// What one observer knows of one subject.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SneakLink {
    /// Of what.
    pub subject: Subject,
    /// How sure it is.
    pub awareness: Awareness,
    /// From 0 to 1, for a detection arc.
    pub meter: f32,
    /// Where it believes the subject is.
    pub at: Point,
    /// When that was so, in the world's seconds.
    pub time: f64,
    /// How it knows.
    pub sense: Sense,
    /// Whether it sees the subject now.
    pub in_sight: bool,
    /// How many other observers the knowledge passed through.
    pub hops: u8,
}

impl Sneakpath {
    /// Makes a sound, which guards hear at the senses' next tick.
    pub fn make_sound(&mut self, sound: SneakSound) -> Result<(), SneakError> {
        let mut made = Sound::new(sound.kind, self.axes.to_sneakpath(sound.at), sound.range.into());
        made.priority = sound.priority.unwrap_or(made.priority);
        made.source = sound.source.map(|source| self.target_id(source)).transpose()?;
        Ok(self.world_mut().make_sound(made)?)
    }

    /// Opens or shuts the level's door at this index. Moved `by` a target, it makes its noise and gives them
    /// away.
    pub fn set_door(&mut self, door: usize, open: bool, by: Option<Entity>) -> Result<(), SneakError> {
        let by = by.map(|by| self.target_id(by)).transpose()?;
        Ok(self.world_mut().set_door(door, open, by)?)
    }

    /// Switches the level's light at this index.
    pub fn set_light(&mut self, light: usize, on: bool) -> Result<(), SneakError> {
        Ok(self.world_mut().set_light(light, on)?)
    }

    /// How alert an observer is.
    pub fn alertness(&self, observer: Entity) -> Option<Alertness> {
        self.world().alertness(self.observers.id(observer)?)
    }

    /// Everything that an observer has on its meters.
    pub fn links(&self, observer: Entity) -> impl Iterator<Item = SneakLink> + '_ {
        self.observers.id(observer).into_iter().flat_map(|id| self.world().links(id)).filter_map(|link| {
            Some(SneakLink {
                subject: self.subject(link.subject)?,
                awareness: link.awareness,
                meter: link.meter as f32,
                at: self.axes.to_bevy(link.at),
                time: link.time,
                sense: link.sense,
                in_sight: link.in_sight,
                hops: link.hops,
            })
        })
    }

    /// What an observer knows of a target. `None` while its meter is empty.
    pub fn link(&self, observer: Entity, target: Entity) -> Option<SneakLink> {
        self.links(observer).find(|link| link.subject == Subject::Target(target))
    }

    /// How much of a target showed at the senses' last tick. Its `value()` is the light gem.
    pub fn visibility(&self, target: Entity) -> Option<sneakpath::Visibility> {
        self.world().visibility(self.targets.id(target)?)
    }

    /// Why an observer does or does not see a target, for printing. Its places are in the runtime's axes.
    pub fn explain(&self, observer: Entity, target: Entity) -> Result<Explanation, SneakError> {
        Ok(self.world().explain(self.observer_id(observer)?, self.target_id(target)?)?)
    }

    /// What a guard believes and is doing about it, for printing. Its places are in the runtime's axes.
    pub fn explain_guard(&self, guard: Entity) -> Option<Account> {
        self.guards()?.explain(self.observers.id(guard)?).ok()
    }

    /// Says that a guard cannot get to where it was sent.
    pub fn cannot_reach(&mut self, guard: Entity) -> Result<(), SneakError> {
        let id = self.observer_id(guard)?;
        Ok(self.guards_mut()?.cannot_reach(id)?)
    }

    /// Says that a guard has fired.
    pub fn fire(&mut self, guard: Entity) -> Result<(), SneakError> {
        let id = self.observer_id(guard)?;
        Ok(self.guards_mut()?.fire(id)?)
    }
}

/// A command that takes a guard down. Its entity stays as the body: it loses its [`SneakObserver`] and gains
/// a [`SneakTarget`], to be dragged away or despawned. If that cannot be done, a [`SneakError`] is sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TakeDown(pub Entity);

impl Command for TakeDown {
    type Out = ();

    fn apply(self, world: &mut World) {
        if let Err(error) = take_down(world, self.0) {
            world.write_message(error.within("TakeDown").of(self.0).logged());
        }
    }
}

fn take_down(world: &mut World, entity: Entity) -> Result<(), SneakError> {
    // The game may have moved it, or only just spawned it.
    crate::copy_in::catch_up(world);
    let mut running = running(world)?;
    let (guard, now) = (running.observer_id(entity)?, running.world().time());
    let body = running.guards_mut()?.take_down(guard)?;
    running.observers.leave(entity, now);
    if let Some(alive) = running.targets.leave(entity, now) {
        running.world_mut().remove_target(alive).ok();
    }
    drop_components::<(SneakObserver, SneakIntent)>(world, entity);
    adopt_target(world, entity, body);
    Ok(())
}
