//! Having a world's observers act on what they sense, and what the game tells them in return.

pub mod events;
pub mod explain;
pub mod intents;

use sneakpath::guards::{Changed, Guards};
use sneakpath::{ObserverId, Profiles, World};

use crate::basics::*;
use crate::data::{PLAYBOOKS, SneakpathPlaybook};
use crate::nav::{NAV_MAPS, SneakpathNavMap};
use crate::raw::{List, Out};
use crate::status::{Fault, Result, SneakpathStatus, call};
use crate::world::{Game, SneakpathWorld, WORLDS, no_such};

/// What kind of thing has changed.
#[repr(u32)]
#[derive(Clone, Copy)]
pub enum SneakpathChangedKind {
    /// A door.
    Door = 0,
    /// A window.
    Window = 1,
    /// A light.
    Light = 2,
    /// A body.
    Body = 3,
}

/// Something that has changed, which a guard may notice.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathChanged {
    /// A SneakpathChangedKind.
    pub kind: u32,
    /// The index of the door, window or light.
    pub index: u32,
    /// The target that is the body.
    pub body: SneakpathTargetId,
}

impl From<Changed> for SneakpathChanged {
    fn from(changed: Changed) -> Self {
        use SneakpathChangedKind as Kind;
        let fitting =
            |kind: Kind, index: usize| Self { kind: kind as u32, index: index as u32, ..Self::default() };
        match changed {
            Changed::Door(door) => fitting(Kind::Door, door),
            Changed::Window(window) => fitting(Kind::Window, window),
            Changed::Light(light) => fitting(Kind::Light, light),
            Changed::Body(body) => Self { body: body.into(), ..fitting(Kind::Body, 0) },
            _ => Self { kind: SNEAKPATH_NONE, ..Self::default() },
        }
    }
}

impl SneakpathChanged {
    fn within(self, world: &World) -> Result<Changed> {
        use SneakpathChangedKind::*;
        let index = self.index as usize;
        Ok(match choose(&[Door, Window, Light, Body], self.kind, "SneakpathChangedKind")? {
            Door => Changed::Door(index),
            Window => Changed::Window(index),
            Light => Changed::Light(index),
            Body => Changed::Body(self.body.within(world)?),
        })
    }
}

fn no_guards() -> Fault {
    Fault::invalid("the world has no guards attached", "call sneakpath_guards_attach first")
}

fn read<R>(world: SneakpathWorld, work: impl FnOnce(&Guards) -> Result<R>) -> Result<R> {
    WORLDS.read(
        world.bits,
        |game| if let Game::Guards(guards) = game { work(guards) } else { Err(no_guards()) },
    )
}

fn change(world: SneakpathWorld, work: impl FnOnce(&mut Guards) -> Result) -> SneakpathStatus {
    let work =
        |game: &mut Game| if let Game::Guards(guards) = game { work(guards) } else { Err(no_guards()) };
    call(|| WORLDS.change(world.bits, work))
}

/// Has a world's observers investigate, search, talk and work together from now on. Its steps and snapshots
/// then cover that too. With no `playbook` they use the built-in one. They find their way on a copy of `map`,
/// which may be none if the world has a level.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_guards_attach(
    world: SneakpathWorld,
    playbook: SneakpathPlaybook,
    map: SneakpathNavMap,
) -> SneakpathStatus {
    call(|| {
        let playbook = PLAYBOOKS.optional(playbook.bits)?.unwrap_or_default();
        let map = NAV_MAPS.optional(map.bits)?;
        WORLDS.change(world.bits, |game| {
            let Game::Senses { world, has_level } = game else {
                return Err(Fault::invalid("the world has guards already", "attach them once"));
            };
            if map.is_none() && !*has_level {
                let fix = "pass a map from sneakpath_nav_map_from_graph";
                return Err(Fault::invalid("the world has no level to find ways in", fix));
            }
            let world = std::mem::replace(world, World::without_level(Profiles::default()));
            *game = Game::Guards(match map {
                Some(map) => Guards::with_map(world, map, playbook),
                // A failure here would take the world with it, so it has to retire the handle, as a panic
                // does.
                None => Guards::new(world, playbook).expect("every checked level has a map"),
            });
            Ok(())
        })
    })
}

/// Has the built-in mover carry out every intent, or leaves that to the game, which is the default.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_guards_set_mover(world: SneakpathWorld, is_on: u32) -> SneakpathStatus {
    change(world, |guards| {
        guards.set_mover(is_on != 0);
        Ok(())
    })
}

/// Swaps the playbook, as after its file was edited. Everyone carries on with what they were doing.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_guards_set_playbook(
    world: SneakpathWorld,
    playbook: SneakpathPlaybook,
) -> SneakpathStatus {
    change(world, |guards| PLAYBOOKS.get(playbook.bits).map(|playbook| guards.set_playbook(playbook)))
}

/// Says that a guard cannot get to where it was sent. Its group plans round that.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_guards_cannot_reach(
    world: SneakpathWorld,
    guard: SneakpathObserverId,
) -> SneakpathStatus {
    change(world, |guards| Ok(guards.cannot_reach(guard.within(guards.world())?)?))
}

/// Removes a guard, cutting off any alarm that it has not yet raised, and leaves its `body` as a target. To
/// leave none, use sneakpath_world_remove_observer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_guards_take_down(
    world: SneakpathWorld,
    guard: SneakpathObserverId,
    body: *mut SneakpathTargetId,
) -> SneakpathStatus {
    change(world, |guards| {
        Out::new(body, "body")?.set(guards.take_down(guard.within(guards.world())?)?.into())
    })
}

/// Says that a guard has fired. Its allies in earshot learn what it knows.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_guards_fire(
    world: SneakpathWorld,
    guard: SneakpathObserverId,
) -> SneakpathStatus {
    change(world, |guards| Ok(guards.fire(guard.within(guards.world())?)?))
}

/// Says that something standing on the floor `at` a point has changed. Doors and lights that are worked
/// through the world, and the bodies that sneakpath_guards_take_down leaves, need no such call.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_guards_report(
    world: SneakpathWorld,
    what: SneakpathChanged,
    at: SneakpathVec3,
) -> SneakpathStatus {
    change(world, |guards| Ok(guards.report(what.within(guards.world())?, at.into())?))
}

/// Opens or shuts a door as a guard's doing, so that no guard wonders at it.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_guards_use_door(
    world: SneakpathWorld,
    door: u32,
    is_open: u32,
) -> SneakpathStatus {
    change(world, |guards| Ok(guards.use_door(door as usize, is_open != 0)?))
}

/// Locks a door against the guards for whenever it is shut, or unlocks it. Patrols take no notice.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_guards_lock_door(
    world: SneakpathWorld,
    door: u32,
    is_locked: u32,
) -> SneakpathStatus {
    change(world, |guards| Ok(guards.lock_door(door as usize, is_locked != 0)?))
}
