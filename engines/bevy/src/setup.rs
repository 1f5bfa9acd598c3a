//! What the world is made from. This starts it when the files are there, and passes on their changes.

use bevy::ecs::entity_disabling::Disabled;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use sneakpath::guards::{Guards, Playbook};
use sneakpath::nav::NavMap;
use sneakpath::{Areas, Level, Profiles};

use crate::copy_out::{adopt_observer, drop_components, insert_if_different, intents};
use crate::running::Core;
use crate::*;

/// What observers do about what they sense.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Conduct {
    /// Nothing: that is up to the game. A level's guards walk their patrols.
    #[default]
    Senses,
    /// Each has a [`SneakIntent`], which the game carries out by moving its `Transform`.
    Intents,
    /// The built-in mover carries out each intent, and writes the `Transform`.
    Mover,
}

/// What the world is made from: by default open air, the built-in profiles, and observers who only sense.
///
/// Inserting or changing it ends the world in the next frame, and starts a new one once its files have
/// loaded.
#[derive(Resource, Clone, Debug, Default)]
pub struct SneakpathSetup {
    level: Option<Handle<LevelAsset>>,
    profiles: Option<Handle<ProfilesAsset>>,
    playbook: Option<Handle<PlaybookAsset>>,
    areas: Option<Areas>,
    map: Option<NavMap>,
    conduct: Conduct,
}

impl SneakpathSetup {
    /// With a level's walls, doors, lamps and profiles. Each of its guards is spawned as a [`LevelGuard`].
    pub fn with_level(self, level: Handle<LevelAsset>) -> Self {
        Self { level: Some(level), ..self }
    }

    /// With these profiles, in place of the built-in ones or the level's.
    pub fn with_profiles(self, profiles: Handle<ProfilesAsset>) -> Self {
        Self { profiles: Some(profiles), ..self }
    }

    /// With this playbook, in place of the built-in one.
    pub fn with_playbook(self, playbook: Handle<PlaybookAsset>) -> Self {
        Self { playbook: Some(playbook), ..self }
    }

    /// With the game's own areas for sound and tactics, in the runtime's axes.
    pub fn with_areas(self, areas: Areas) -> Self {
        Self { areas: Some(areas), ..self }
    }

    /// With the game's own map for guards and [`Navigator`]s, in the runtime's axes.
    pub fn with_map(self, map: NavMap) -> Self {
        Self { map: Some(map), ..self }
    }

    /// With observers who act. That needs a level or a map.
    pub fn with_conduct(self, conduct: Conduct) -> Self {
        Self { conduct, ..self }
    }

    fn build(&self, Data { level, profiles, playbook }: &Data) -> Result<Core, SneakError> {
        let open_air = || Ok(sneakpath::World::without_level(Profiles::default()));
        let mut world = level.as_ref().map_or_else(open_air, sneakpath::World::new)?;
        world.set_profiles(profiles.clone())?;
        self.areas.iter().for_each(|areas| world.set_areas(areas.clone()));
        let mut guards = match (self.conduct, &self.map, level) {
            (Conduct::Senses, ..) => return Ok(Core::Senses(Box::new(world))),
            (_, Some(map), _) => Guards::with_map(world, map.clone(), playbook.clone()),
            (_, None, Some(_)) => Guards::new(world, playbook.clone())?,
            (_, None, None) => {
                let fix = "give the SneakpathSetup a level or a map";
                return Err(SneakError::new("guards who act have nowhere to find their way", fix));
            }
        };
        guards.set_mover(self.conduct == Conduct::Mover);
        Ok(Core::Guards(Box::new(guards)))
    }

    /// Puts changed files to use in a running world. If they do not fit it, it stays as it was.
    fn reload(&self, running: &mut Sneakpath, data: Data) -> Result<(), SneakError> {
        if running.level.as_ref().map(Level::def) != data.level.as_ref().map(Level::def) {
            let mut core = self.build(&data)?;
            core.restore(&running.core.snapshot()).map_err(|_| {
                SneakError::new(
                    "it has other guards, doors or lights than the world, or lacks a profile or stance in use",
                    "undo that, or insert the SneakpathSetup again to start a new world",
                )
            })?;
            (running.core, running.level) = (core, data.level);
            running.edition += 1;
            return Ok(());
        }
        if *running.world().profiles() != data.profiles {
            running.world_mut().set_profiles(data.profiles)?;
        }
        Ok(())
    }
}

struct Data {
    level: Option<Level>,
    profiles: Profiles,
    playbook: Playbook,
}

/// One kind of file.
#[derive(SystemParam)]
pub(crate) struct Shelf<'w, 's, A: Asset> {
    assets: Res<'w, Assets<A>>,
    events: MessageReader<'w, 's, AssetEvent<A>>,
}

impl<A: Asset> Shelf<'_, '_, A> {
    /// `None` while a file that is wanted is not there.
    fn get(&self, handle: &Option<Handle<A>>) -> Option<Option<&A>> {
        handle.as_ref().map_or(Some(None), |handle| self.assets.get(handle).map(Some))
    }

    /// The name of the file, if it has changed.
    fn changed(&mut self, handle: &Option<Handle<A>>) -> Option<String> {
        let is_news =
            |event: &&AssetEvent<A>| handle.as_ref().is_some_and(|handle| event.is_modified(handle));
        let handle = self.events.read().filter(is_news).last().and(handle.as_ref())?;
        Some(handle.path().map_or_else(|| A::short_type_path().into(), ToString::to_string))
    }
}

#[derive(Default)]
pub(crate) struct Progress {
    is_waiting: bool,
    /// How many worlds have been started.
    starts: u64,
}

pub(crate) fn load(
    (setup, axes): (Res<SneakpathSetup>, Res<Axes>),
    (mut levels, mut profiles, mut playbooks): (
        Shelf<LevelAsset>,
        Shelf<ProfilesAsset>,
        Shelf<PlaybookAsset>,
    ),
    running: Option<ResMut<Sneakpath>>,
    mut progress: Local<Progress>,
    mut errors: MessageWriter<SneakError>,
    mut commands: Commands,
) {
    let changed = profiles.changed(&setup.profiles).or(levels.changed(&setup.level));
    let has_new_playbook = playbooks.changed(&setup.playbook).is_some();
    let is_new = setup.is_changed() || axes.is_changed();
    if is_new {
        commands.queue(end);
    }
    // A start that failed is tried again when a file changes.
    progress.is_waiting |= is_new || running.is_none() && changed.is_some();
    if !progress.is_waiting && changed.is_none() && !has_new_playbook {
        return;
    }
    let (Some(level), Some(profiles), Some(playbook)) =
        (levels.get(&setup.level), profiles.get(&setup.profiles), playbooks.get(&setup.playbook))
    else {
        return;
    };
    let level = level.map(|level| level.0.clone());
    let profiles =
        profiles.map(|profiles| profiles.0.clone()).or_else(|| level.as_ref().map(Level::profiles));
    let playbook = playbook.map(|playbook| playbook.0.clone()).unwrap_or_default();
    let data = Data { level, profiles: profiles.unwrap_or_default(), playbook };

    let result = if std::mem::take(&mut progress.is_waiting) {
        progress.starts += 1;
        let core = axes.check().and_then(|()| setup.build(&data));
        let running = core.map(|core| Sneakpath {
            core,
            axes: *axes,
            level: data.level,
            map: setup.map.clone(),
            // The low half counts reloads.
            edition: progress.starts << 32,
            observers: default(),
            targets: default(),
            scenery: default(),
            faults: default(),
            due: None,
            has_news: false,
        });
        running
            .map(|running| commands.queue(|world: &mut World| start(world, running)))
            .map_err(|error| error.within("the world cannot start"))
    } else if let Some(mut running) = running {
        if has_new_playbook && let Ok(guards) = running.guards_mut() {
            guards.set_playbook(data.playbook.clone());
        }
        changed.map_or(Ok(()), |file| {
            setup.reload(&mut running, data).map_err(|error| error.within(format!("{file} was not reloaded")))
        })
    } else {
        Ok(())
    };
    errors.write_batch(result.err().map(SneakError::logged));
}

/// Every level's guard, disabled or not.
fn level_guards(world: &mut World) -> Vec<Entity> {
    world.query_filtered::<Entity, (With<LevelGuard>, Allow<Disabled>)>().iter(world).collect()
}

fn end(world: &mut World) {
    if let Some(running) = world.remove_resource::<Sneakpath>() {
        running.observers.members.keys().for_each(|&entity| drop_components::<SneakIntent>(world, entity));
    }
    for guard in level_guards(world) {
        world.try_despawn(guard).ok();
    }
}

/// Comes last, so that the game finds the guard complete when it hears of the marker.
pub(crate) fn mark_level_guard(world: &mut World, entity: Entity, name: &str) {
    insert_if_different(world, entity, Name::new(name.to_owned()));
    insert_if_different(world, entity, LevelGuard(name.into()));
}

fn start(world: &mut World, running: Sneakpath) {
    let guards = running.level.iter().flat_map(|level| &level.def().guards);
    let guards: Vec<_> = running.world().observers().zip(guards.cloned()).collect();
    world.insert_resource(running);
    for (id, guard) in guards {
        let entity = world.spawn_empty().id();
        adopt_observer(world, entity, id, SneakObserver::new(guard.senses.unwrap_or_default()), 0.0);
        mark_level_guard(world, entity, &guard.name);
    }
    intents(world);
}
