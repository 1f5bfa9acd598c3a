//! The resource that holds the runtime, and the ways through it to the runtime's own API.

use bevy::prelude::*;
use sneakpath::guards::Guards;
use sneakpath::nav::NavMap;
use sneakpath::{Level, ObserverId, TargetId};

use crate::error::Faults;
use crate::roster::{Roster, Watched, Watcher};
use crate::scenery::Scenery;
use crate::{Axes, SneakError};

/// The running world, with entities in place of ids and [`Point`](crate::Point)s in place of coordinates.
///
/// It exists once the files of the [`SneakpathSetup`](crate::SneakpathSetup) have loaded, so a system that
/// may run sooner takes it as `If<Res<Sneakpath>>`. `resource_added::<Sneakpath>` tells of each new world. An
/// entity joins it at the first step after it gets its component.
#[derive(Resource, Debug)]
pub struct Sneakpath {
    pub(crate) core: Core,
    pub(crate) axes: Axes,
    pub(crate) level: Option<Level>,
    /// The game's own, if it gave one.
    pub(crate) map: Option<NavMap>,
    /// Differs whenever the level or the map may.
    pub(crate) edition: u64,
    pub(crate) observers: Roster<ObserverId, Watcher>,
    pub(crate) targets: Roster<TargetId, Watched>,
    pub(crate) scenery: Scenery,
    pub(crate) faults: Faults,
    /// The seconds of a step that has yet to be taken.
    pub(crate) due: Option<f64>,
    /// Whether the runtime holds events that have not been sent.
    pub(crate) has_news: bool,
}

#[derive(Debug)]
pub(crate) enum Core {
    Senses(Box<sneakpath::World>),
    Guards(Box<Guards>),
}

impl Core {
    pub fn world(&self) -> &sneakpath::World {
        match self {
            Self::Senses(world) => world,
            Self::Guards(guards) => guards.world(),
        }
    }

    pub fn world_mut(&mut self) -> &mut sneakpath::World {
        match self {
            Self::Senses(world) => world,
            Self::Guards(guards) => guards.world_mut(),
        }
    }

    pub fn snapshot(&self) -> Vec<u8> {
        match self {
            Self::Senses(world) => world.snapshot(),
            Self::Guards(guards) => guards.snapshot(),
        }
    }

    pub fn restore(&mut self, snapshot: &[u8]) -> Result<(), sneakpath::Error> {
        match self {
            Self::Senses(world) => world.restore(snapshot),
            Self::Guards(guards) => guards.restore(snapshot),
        }
    }
}

impl Sneakpath {
    /// The game's axes.
    pub fn axes(&self) -> Axes {
        self.axes
    }

    /// The level, if there is one.
    pub fn level(&self) -> Option<&Level> {
        self.level.as_ref()
    }

    /// The runtime's senses, in its own axes and ids.
    pub fn world(&self) -> &sneakpath::World {
        self.core.world()
    }

    /// The same, for settings, relations, lights and whatever else has no call here. What is moved or removed
    /// through it shows in the entity after the next step. Leave adding, stepping and restoring to the
    /// plugin.
    pub fn world_mut(&mut self) -> &mut sneakpath::World {
        self.core.world_mut()
    }

    /// The runtime's guards, unless the [`Conduct`](crate::Conduct) is `Senses`.
    pub fn guards(&self) -> Option<&Guards> {
        match &self.core {
            Core::Senses(_) => None,
            Core::Guards(guards) => Some(guards),
        }
    }

    /// The same, for working and locking doors.
    pub fn guards_mut(&mut self) -> Result<&mut Guards, SneakError> {
        match &mut self.core {
            Core::Senses(_) => Err(SneakError::new(
                "the observers only sense, and do not act",
                "give the SneakpathSetup another Conduct",
            )),
            Core::Guards(guards) => Ok(guards),
        }
    }

    /// The runtime's id for an entity with a [`SneakObserver`](crate::SneakObserver).
    pub fn observer_id(&self, entity: Entity) -> Result<ObserverId, SneakError> {
        self.observers.id(entity).ok_or_else(|| absent(entity, "SneakObserver"))
    }

    /// The runtime's id for an entity with a [`SneakTarget`](crate::SneakTarget).
    pub fn target_id(&self, entity: Entity) -> Result<TargetId, SneakError> {
        self.targets.id(entity).ok_or_else(|| absent(entity, "SneakTarget"))
    }

    /// The entity of an observer's id.
    pub fn observer_entity(&self, id: ObserverId) -> Option<Entity> {
        self.observers.entity(id)
    }

    /// The entity of a target's id.
    pub fn target_entity(&self, id: TargetId) -> Option<Entity> {
        self.targets.entity(id)
    }

    /// The entity of the level's guard of this name, unless it has been removed or taken down.
    pub fn guard(&self, name: &str) -> Option<Entity> {
        self.observer_entity(self.world().guard(name)?)
    }
}

fn absent(entity: Entity, component: &str) -> SneakError {
    SneakError::new("it is not in the world", &format!("give it a {component}, and wait for one step"))
        .of(entity)
}

/// The resource, for a short borrow. It is never lifted out of Bevy's world, because the game's own hooks and
/// observers may want it whenever the plugin changes an entity.
pub(crate) fn running(world: &mut World) -> Result<Mut<'_, Sneakpath>, SneakError> {
    world.get_resource_mut().ok_or_else(not_started)
}

pub(crate) fn not_started() -> SneakError {
    SneakError::new("the world has not started", "wait until the Sneakpath resource exists")
}
