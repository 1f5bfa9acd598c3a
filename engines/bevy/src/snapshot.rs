//! Saving the runtime with a key for each id, and matching those with entities again.
//!
//! The bytes are a tag, a 32-bit version, a CRC-32 of the rest, and then [`Saved`] in postcard's format.

use std::collections::BTreeMap;
use std::hash::Hash;

use bevy::ecs::entity_disabling::Disabled;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use sneakpath::{ObserverId, TargetId};

use crate::copy_out::{adopt_observer, adopt_target, drop_components, insert_if_different, intents};
use crate::placement::Hierarchy;
use crate::roster::Roster;
use crate::running::{not_started, running};
use crate::setup::mark_level_guard;
use crate::*;

const TAG: &[u8] = b"SNEAKBVY";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Key {
    Guard(String),
    Own(String),
}

impl Key {
    fn of(world: &World, entity: Entity) -> Option<Self> {
        let guard = world.get::<LevelGuard>(entity).map(|guard| Self::Guard(guard.0.clone()));
        guard.or_else(|| world.get::<SaveKey>(entity).map(|key| Self::Own(key.0.clone())))
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Roles {
    /// With its profile, its team and the pitch of its transform.
    observer: Option<(ObserverId, String, u8, f64)>,
    target: Option<TargetId>,
}

impl Roles {
    fn give(self, world: &mut World, entity: Entity) {
        if let Some((id, profile, team, tilt)) = self.observer {
            adopt_observer(world, entity, id, SneakObserver { profile, team }, tilt);
        } else {
            drop_components::<(SneakObserver, SneakIntent)>(world, entity);
        }
        if let Some(id) = self.target {
            adopt_target(world, entity, id);
        } else {
            drop_components::<SneakTarget>(world, entity);
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Saved {
    runtime: Vec<u8>,
    cast: BTreeMap<Key, Roles>,
    /// Removed ids that may still be owed events.
    old_observers: Vec<(ObserverId, Key)>,
    old_targets: Vec<(TargetId, Key)>,
}

impl Saved {
    fn seal(&self) -> Result<Vec<u8>, SneakError> {
        let body = postcard::to_stdvec(self).map_err(SneakError::plain)?;
        Ok([TAG, &VERSION.to_le_bytes(), &crc32fast::hash(&body).to_le_bytes(), &body].concat())
    }

    fn open(bytes: &[u8]) -> Result<Self, SneakError> {
        let damaged = || SneakError::new("the snapshot is cut off or damaged", "use an earlier one");
        let rest = bytes.strip_prefix(TAG).ok_or_else(|| {
            SneakError::new("this is not a snapshot of the plugin's", "pass what Sneakpath::snapshot gave")
        })?;
        let (version, rest) = rest.split_first_chunk().ok_or_else(damaged)?;
        let (sum, body) = rest.split_first_chunk().ok_or_else(damaged)?;
        let version = u32::from_le_bytes(*version);
        if version > VERSION {
            let message = format!("the snapshot is version {version}, and this plugin reads up to {VERSION}");
            return Err(SneakError::new(message, "use the release that saved it, or a newer one"));
        }
        let is_whole = version == VERSION && u32::from_le_bytes(*sum) == crc32fast::hash(body);
        is_whole.then(|| postcard::from_bytes(body).ok()).flatten().ok_or_else(damaged)
    }
}

/// Every entity that has a key.
fn keyed(world: &mut World) -> Result<BTreeMap<Key, Entity>, SneakError> {
    let mut all = world.query_filtered::<Entity, (Or<(With<LevelGuard>, With<SaveKey>)>, Allow<Disabled>)>();
    let mut keyed = BTreeMap::new();
    for (key, entity) in all.iter(world).filter_map(|entity| Some((Key::of(world, entity)?, entity))) {
        if let Some(other) = keyed.insert(key.clone(), entity) {
            let (Key::Guard(text) | Key::Own(text)) = key;
            let message = format!("its key \"{text}\" is also that of entity {other}");
            return Err(SneakError::new(message, "give each a SaveKey of its own").of(entity));
        }
    }
    Ok(keyed)
}

fn departed<Id: Copy + Ord + Hash, T>(world: &World, roster: &Roster<Id, T>) -> Vec<(Id, Key)> {
    roster.departed().filter_map(|(id, entity)| Some((id, Key::of(world, entity)?))).collect()
}

fn fresh_roster<Id: Copy + Ord + Hash, T>(
    departed: Vec<(Id, Key)>,
    entities: &BTreeMap<Key, Entity>,
    now: f64,
) -> Roster<Id, T> {
    let mut roster = Roster::default();
    for (id, key) in departed {
        entities.get(&key).into_iter().for_each(|&entity| roster.remember(entity, id, now));
    }
    roster
}

impl Sneakpath {
    /// The state of the senses and guards, and of every observer and target, for [`restore`](Self::restore).
    /// Each of those needs a [`SaveKey`] or a [`LevelGuard`]. Occluders and lights are the game's to save.
    pub fn snapshot(world: &mut World) -> Result<Vec<u8>, SneakError> {
        crate::copy_in::catch_up(world);
        keyed(world)?;
        let running = world.get_resource::<Self>().ok_or_else(not_started)?;
        let key = |entity| {
            let keyless = || SneakError::new("it could not be found again", "give it a SaveKey").of(entity);
            Key::of(world, entity).ok_or_else(keyless)
        };
        let mut cast = BTreeMap::<Key, Roles>::new();
        for (&entity, (id, watcher)) in &running.observers.members {
            let SneakObserver { profile, team } = watcher.component.clone();
            cast.entry(key(entity)?).or_default().observer = Some((*id, profile, team, watcher.read.0.pitch));
        }
        for (&entity, (id, _)) in &running.targets.members {
            cast.entry(key(entity)?).or_default().target = Some(*id);
        }
        let (old_observers, old_targets) =
            (departed(world, &running.observers), departed(world, &running.targets));
        Saved { runtime: running.core.snapshot(), cast, old_observers, old_targets }.seal()
    }

    /// Carries on from a snapshot, in this app or in another with the same setup. On an error nothing
    /// changes.
    ///
    /// Each saved entity is found by its key, and gets back its place and the plugin's components. One that
    /// is not found is spawned, and returned for the game to dress. A level's guard that had gone by then is
    /// despawned. Any other observer or target that was not saved joins afresh at the next step.
    pub fn restore(world: &mut World, snapshot: &[u8]) -> Result<Vec<Entity>, SneakError> {
        let Saved { runtime, cast, old_observers, old_targets } = Saved::open(snapshot)?;
        let mut entities = keyed(world)?;
        let mut before = running(world)?;
        before.core.restore(&runtime)?;
        before.has_news = false;
        let unsaved = std::mem::take(&mut before.observers).members.into_keys();
        let is_saved =
            |world: &World, entity| Key::of(world, entity).is_some_and(|key| cast.contains_key(&key));
        for entity in unsaved.filter(|&entity| !is_saved(world, entity)).collect::<Vec<_>>() {
            drop_components::<SneakIntent>(world, entity);
        }
        for (key, &entity) in &entities {
            if matches!(key, Key::Guard(_)) && !cast.contains_key(key) {
                world.try_despawn(entity).ok();
            }
        }
        let mut spawned = Vec::new();
        for key in cast.keys() {
            if entities.get(key).is_none_or(|&entity| world.get_entity(entity).is_err()) {
                let entity = world.spawn_empty().id();
                entities.insert(key.clone(), entity);
                spawned.push((entity, key.clone()));
            }
        }
        let mut after = running(world)?;
        let now = after.world().time();
        after.observers = fresh_roster(old_observers, &entities, now);
        after.targets = fresh_roster(old_targets, &entities, now);

        // Parents go first, since moving one moves its children.
        let mut cast: Vec<_> = cast.into_iter().map(|(key, roles)| (entities[&key], roles)).collect();
        cast.sort_by_key(|(entity, _)| world.lineage(*entity).count());
        cast.into_iter().for_each(|(entity, roles)| roles.give(world, entity));
        for (entity, key) in &spawned {
            match key {
                Key::Guard(name) => mark_level_guard(world, *entity, name),
                Key::Own(key) => insert_if_different(world, *entity, SaveKey::new(key)),
            }
        }
        intents(world);
        Ok(spawned.into_iter().map(|(entity, _)| entity).collect())
    }
}
