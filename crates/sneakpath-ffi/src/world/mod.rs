//! A world of senses: making one, stepping it and saving it. With guards attached, the same calls cover them
//! too.

pub mod events;
pub mod explain;
pub mod host;
pub mod observers;
pub mod settings;
pub mod sounds;
pub mod targets;

use sneakpath::guards::Guards;
use sneakpath::{ObserverId, Subject, TargetId, World};

use self::host::SneakpathHost;
use crate::basics::*;
use crate::data::{LEVELS, PROFILES, SneakpathLevel, SneakpathProfiles};
use crate::raw::{self, List, Out};
use crate::status::{Fault, Result, SneakpathStatus, call};
use crate::table::{Kind, Table};

pub(crate) static WORLDS: Table<Game> = Table::new(Kind::World, "world");

/// A handle to observers who see, hear and become aware, the things that they sense, and any guards'
/// behaviour.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathWorld {
    /// 0 for none.
    pub bits: u64,
}

/// `Guards` owns its world, so one handle stands for either. That way a world with guards cannot be stepped
/// or restored behind their backs.
#[allow(clippy::large_enum_variant, reason = "the table boxes it")]
pub(crate) enum Game {
    Senses { world: World, has_level: bool },
    Guards(Guards),
}

impl Game {
    fn world(&self) -> &World {
        match self {
            Self::Senses { world, .. } => world,
            Self::Guards(guards) => guards.world(),
        }
    }

    fn world_mut(&mut self) -> &mut World {
        match self {
            Self::Senses { world, .. } => world,
            Self::Guards(guards) => guards.world_mut(),
        }
    }
}

impl SneakpathWorld {
    #[inline]
    pub(crate) fn read<R>(self, work: impl FnOnce(&World) -> Result<R>) -> Result<R> {
        WORLDS.read(self.bits, |game| work(game.world()))
    }

    #[inline]
    pub(crate) fn change<R>(self, work: impl FnOnce(&mut World) -> Result<R>) -> Result<R> {
        WORLDS.change(self.bits, |game| work(game.world_mut()))
    }
}

// The runtime's errors are words alone, so ids are tried here to give a stale one its own status.
impl SneakpathObserverId {
    pub(crate) fn within(self, world: &World) -> Result<ObserverId> {
        let id = ObserverId::from_bits(self.bits);
        world.alertness(id).map(|_| id).ok_or_else(|| Fault::stale("observer"))
    }
}

impl SneakpathTargetId {
    pub(crate) fn within(self, world: &World) -> Result<TargetId> {
        let id = TargetId::from_bits(self.bits);
        world.target(id).map(|_| id).ok_or_else(|| Fault::stale("target"))
    }

    fn optional(self, world: &World) -> Result<Option<TargetId>> {
        (self.bits != 0).then(|| self.within(world)).transpose()
    }
}

impl SneakpathSubject {
    fn within(self, world: &World) -> Result<Subject> {
        match (self.target.bits, self.place) {
            (1.., 0) => Ok(self.target.within(world)?.into()),
            (0, 1..) => Ok(Subject::Place(self.place)),
            _ => Err(Fault::invalid("a subject is a target or a place", "set one, and leave the other at 0")),
        }
    }
}

/// A world with a level's walls, doors, lights and profiles, and its guards on their patrols.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_new(
    level: SneakpathLevel,
    world: *mut SneakpathWorld,
) -> SneakpathStatus {
    call(|| {
        let out = Out::new(world, "world")?;
        let world = World::new(&LEVELS.get(level.bits)?)?;
        out.set(SneakpathWorld { bits: WORLDS.add(Game::Senses { world, has_level: true })? })
    })
}

/// A world of open air in full light, to which the game may give its own rays, light and areas. With no
/// `profiles` it has the built-in ones: guard, heavy, dog and camera.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_without_level(
    profiles: SneakpathProfiles,
    world: *mut SneakpathWorld,
) -> SneakpathStatus {
    call(|| {
        let out = Out::new(world, "world")?;
        let world = World::without_level(PROFILES.optional(profiles.bits)?.unwrap_or_default());
        out.set(SneakpathWorld { bits: WORLDS.add(Game::Senses { world, has_level: false })? })
    })
}

/// Frees a world, and its guards.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_world_free(world: SneakpathWorld) -> SneakpathStatus {
    call(|| WORLDS.free(world.bits))
}

/// Moves the world on by `seconds`, more than 0 and at most 10, and has any guards think once. Whatever was
/// moved since the last step travels there steadily during this one. With a NULL `host`, the level answers
/// rays and light.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_step(
    world: SneakpathWorld,
    seconds: f64,
    host: *const SneakpathHost,
) -> SneakpathStatus {
    call(|| {
        let mut host = raw::optional(host, "host")?.map(|host| host.checked()).transpose()?;
        WORLDS.change(world.bits, |game| {
            Ok(match (game, &mut host) {
                (Game::Senses { world, .. }, None) => world.step(seconds),
                (Game::Senses { world, .. }, Some(host)) => world.step_with(seconds, host),
                (Game::Guards(guards), None) => guards.step(seconds),
                (Game::Guards(guards), Some(host)) => guards.step_with(seconds, host),
            }?)
        })
    })
}

/// The seconds stepped so far.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_time(world: SneakpathWorld, seconds: *mut f64) -> SneakpathStatus {
    call(|| world.read(|world| Out::new(seconds, "seconds")?.set(world.time())))
}

pub(crate) fn no_such(kind: &str, index: u32) -> Fault {
    Fault::invalid(format_args!("there is no {kind} {index}"), "use an index that exists, counting from 0")
}

/// Whether the door at this index is open, by the game's doing or a patrol's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_door(
    world: SneakpathWorld,
    door: u32,
    is_open: *mut u32,
) -> SneakpathStatus {
    call(|| {
        let state = world.read(|world| world.door(door as usize).ok_or_else(|| no_such("door", door)))?;
        Out::new(is_open, "is_open")?.set(state.into())
    })
}

/// Opens or shuts a door. Moved `by` a target, it makes its noise and gives them away. `by` may be none.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_world_set_door(
    world: SneakpathWorld,
    door: u32,
    is_open: u32,
    by: SneakpathTargetId,
) -> SneakpathStatus {
    call(|| world.change(|world| Ok(world.set_door(door as usize, is_open != 0, by.optional(world)?)?)))
}

/// Whether the level's light at this index is on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_light(
    world: SneakpathWorld,
    light: u32,
    is_on: *mut u32,
) -> SneakpathStatus {
    call(|| {
        let state = world.read(|world| world.light(light as usize).ok_or_else(|| no_such("light", light)))?;
        Out::new(is_on, "is_on")?.set(state.into())
    })
}

/// Switches the level's light at this index.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_world_set_light(
    world: SneakpathWorld,
    light: u32,
    is_on: u32,
) -> SneakpathStatus {
    call(|| world.change(|world| Ok(world.set_light(light as usize, is_on != 0)?)))
}

/// The whole state of the world and of any guards, for sneakpath_world_restore.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_snapshot(
    world: SneakpathWorld,
    bytes: *mut u8,
    capacity: u32,
    count: *mut u32,
) -> SneakpathStatus {
    call(|| {
        let list = List::new(bytes, capacity, count, "bytes")?;
        list.fill(WORLDS.read(world.bits, |game| {
            Ok(match game {
                Game::Senses { world, .. } => world.snapshot(),
                Game::Guards(guards) => guards.snapshot(),
            })
        })?)
    })
}

/// Carries on from a snapshot, with the same ids and the same events. First make the world from the same
/// level, profiles and areas, and attach guards if it had them. Bytes that are cut off, damaged or foreign
/// are refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_restore(
    world: SneakpathWorld,
    bytes: *const u8,
    length: u32,
) -> SneakpathStatus {
    call(|| {
        let bytes = raw::slice(bytes, length, "bytes")?;
        WORLDS.change(world.bits, |game| {
            Ok(match game {
                Game::Senses { world, .. } => world.restore(bytes),
                Game::Guards(guards) => guards.restore(bytes),
            }?)
        })
    })
}
