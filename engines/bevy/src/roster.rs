//! Which entity has which of the runtime's ids, and what the two last agreed on.

use std::collections::VecDeque;
use std::hash::Hash;

use bevy::ecs::entity::EntityHashMap;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use sneakpath::Posture;

use crate::axes::Pose;
use crate::{Head, SneakObserver, SneakTarget};

/// Seconds for which a removed id still names its entity. Most of what it is owed comes with the next step,
/// but a conversation that it was in may end later.
const REMEMBERED: f64 = 600.0;

/// An observer on both sides. Whichever side differs from this has been changed, and is copied to the other.
#[derive(Debug)]
pub(crate) struct Watcher {
    pub component: SneakObserver,
    pub read: (Pose, Head),
    pub posture: Posture,
}

/// The same for a target.
#[derive(Debug)]
pub(crate) struct Watched {
    pub component: SneakTarget,
    pub read: [f64; 3],
    pub at: [f64; 3],
}

#[derive(Debug)]
pub(crate) struct Roster<Id, T> {
    pub members: EntityHashMap<(Id, T)>,
    entities: HashMap<Id, Entity>,
    /// Removed ids, each with the time of that, the oldest first.
    departed: VecDeque<(Id, f64)>,
}

impl<Id, T> Default for Roster<Id, T> {
    fn default() -> Self {
        Self { members: default(), entities: default(), departed: default() }
    }
}

impl<Id: Copy + Ord + Hash, T> Roster<Id, T> {
    pub fn id(&self, entity: Entity) -> Option<Id> {
        self.members.get(&entity).map(|(id, _)| *id)
    }

    /// The entity of an id, even of one that has lately been removed.
    pub fn entity(&self, id: Id) -> Option<Entity> {
        self.entities.get(&id).copied()
    }

    pub fn join(&mut self, entity: Entity, id: Id, member: T) {
        self.members.insert(entity, (id, member));
        self.entities.insert(id, entity);
    }

    pub fn leave(&mut self, entity: Entity, now: f64) -> Option<Id> {
        let (id, _) = self.members.remove(&entity)?;
        self.remember(entity, id, now);
        Some(id)
    }

    pub fn remember(&mut self, entity: Entity, id: Id, since: f64) {
        self.entities.insert(id, entity);
        self.departed.push_back((id, since));
    }

    pub fn departed(&self) -> impl Iterator<Item = (Id, Entity)> {
        self.departed.iter().filter_map(|&(id, _)| Some((id, self.entity(id)?)))
    }

    pub fn forget_the_long_gone(&mut self, now: f64) {
        while let Some((id, _)) = self.departed.pop_front_if(|(_, since)| now - *since > REMEMBERED) {
            self.entities.remove(&id);
        }
    }

    /// The members that pass a test, in the order of their ids, so that no outcome hangs on a hash.
    pub fn those(&self, test: impl Fn(Entity, Id, &T) -> bool) -> Vec<(Id, Entity)> {
        let passed = self.members.iter().filter(|(entity, (id, member))| test(**entity, *id, member));
        let mut those: Vec<_> = passed.map(|(entity, (id, _))| (*id, *entity)).collect();
        those.sort_unstable();
        those
    }
}
