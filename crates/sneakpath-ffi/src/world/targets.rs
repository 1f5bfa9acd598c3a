//! Adding, moving and questioning targets.

use std::ffi::c_char;

use sneakpath::{Target, TargetKind, Visibility};

use super::*;

/// How closely a target is examined.
#[repr(u32)]
pub enum SneakpathTargetKind {
    /// Has a stance and footsteps, gets a ray to each body point, and is what fairness protects.
    Player = 0,
    /// Has a stance and footsteps, and gets one ray.
    Character = 1,
    /// A body or a dropped thing. It gets one ray, and leads to a search at most.
    Object = 2,
}

const KINDS: [TargetKind; 3] = [TargetKind::Player, TargetKind::Character, TargetKind::Object];

/// Something to be sensed. Begin with sneakpath_target_default.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathTarget {
    /// Its feet.
    pub at: SneakpathVec3,
    /// Multiplies how much it shows, from 0 to 1: for size, or a disguise. 1 by default.
    pub exposure: f64,
    /// How far its smell carries, in metres. 0 by default.
    pub smell: f64,
    /// The height of an object, in metres. Others take theirs from their stance. 0.3 by default.
    pub height: f64,
    /// With `has_light`, the light on it from 0 to 1, in place of the level's. Flashlights add to it.
    pub light: f64,
    /// With `has_footing`, what multiplies the range of its footsteps, in place of the level's surfaces.
    pub footing: f64,
    /// A SneakpathTargetKind. A player by default.
    pub kind: u32,
    /// From 0 to 255, and 0 by default.
    pub team: u32,
    /// Whether `light` counts.
    pub has_light: u32,
    /// Whether `footing` counts.
    pub has_footing: u32,
    /// Zeros.
    pub reserved: [u32; 8],
}

/// Where a target will be when the next step ends.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathTargetMove {
    /// Who.
    pub target: SneakpathTargetId,
    /// Its feet.
    pub at: SneakpathVec3,
}

/// How much of a target shows. Each part is from 0 to 1.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathVisibility {
    /// The light at its feet, flashlights included.
    pub light: f64,
    /// Its speed, as a share of the fastest stance's.
    pub motion: f64,
    /// Its stance's visibility times its own.
    pub exposure: f64,
    /// The three as one value, for a light gem.
    pub value: f64,
}

impl From<Visibility> for SneakpathVisibility {
    fn from(all: Visibility) -> Self {
        Self { light: all.light, motion: all.motion, exposure: all.exposure, value: all.value() }
    }
}

impl From<&Target> for SneakpathTarget {
    fn from(target: &Target) -> Self {
        Self {
            at: target.at.into(),
            exposure: target.exposure,
            smell: target.smell,
            height: target.height,
            light: target.light.unwrap_or_default(),
            footing: target.footing.unwrap_or_default(),
            kind: index(KINDS.iter().position(|&kind| kind == target.kind)),
            team: target.team.into(),
            has_light: target.light.is_some().into(),
            has_footing: target.footing.is_some().into(),
            reserved: [0; 8],
        }
    }
}

impl SneakpathTarget {
    fn checked(self) -> Result<Target> {
        unused(&self.reserved)?;
        let mut target = Target::new(choose(&KINDS, self.kind, "SneakpathTargetKind")?, self.at.into());
        (target.exposure, target.smell, target.height) = (self.exposure, self.smell, self.height);
        (target.light, target.footing) =
            (flagged(self.has_light, self.light), flagged(self.has_footing, self.footing));
        target.team = byte(self.team, "a team")?;
        Ok(target)
    }
}

/// Changes one target.
fn change(
    world: SneakpathWorld,
    target: SneakpathTargetId,
    work: impl FnOnce(&mut World, TargetId) -> Result,
) -> SneakpathStatus {
    call(|| world.change(|world| work(world, target.within(world)?)))
}

/// Asks one thing of a target.
fn ask<T>(
    world: SneakpathWorld,
    target: SneakpathTargetId,
    question: impl FnOnce(&World, TargetId) -> Option<T>,
) -> Result<T> {
    world
        .read(|world| question(world, TargetId::from_bits(target.bits)).ok_or_else(|| Fault::stale("target")))
}

/// A player at the origin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_target_default(target: *mut SneakpathTarget) -> SneakpathStatus {
    call(|| Out::new(target, "target")?.set((&Target::at([0.0; 3])).into()))
}

/// Adds something to be sensed, in the stance "walk".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_add_target(
    world: SneakpathWorld,
    target: *const SneakpathTarget,
    id: *mut SneakpathTargetId,
) -> SneakpathStatus {
    call(|| {
        let (target, out) = (raw::read(target, "target")?.checked()?, Out::new(id, "id")?);
        world.change(|world| out.set(world.add_target(target)?.into()))
    })
}

/// Removes a target. The next step's events end every observer's awareness of it.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_world_remove_target(
    world: SneakpathWorld,
    target: SneakpathTargetId,
) -> SneakpathStatus {
    change(world, target, |world, id| Ok(world.remove_target(id)?))
}

/// Every target.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_targets(
    world: SneakpathWorld,
    ids: *mut SneakpathTargetId,
    capacity: u32,
    count: *mut u32,
) -> SneakpathStatus {
    call(|| world.read(|world| List::new(ids, capacity, count, "ids")?.fill(world.targets().map(Into::into))))
}

/// A target as it was added or last changed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_target(
    world: SneakpathWorld,
    id: SneakpathTargetId,
    target: *mut SneakpathTarget,
) -> SneakpathStatus {
    call(|| Out::new(target, "target")?.set(ask(world, id, |world, id| world.target(id).map(Into::into))?))
}

/// Changes everything about a target but its stance. Read it with sneakpath_world_target first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_change_target(
    world: SneakpathWorld,
    id: SneakpathTargetId,
    target: *const SneakpathTarget,
) -> SneakpathStatus {
    change(world, id, |world, id| {
        let changed = raw::read(target, "target")?.checked()?;
        Ok(world.change_target(id, |target| *target = changed)?)
    })
}

/// Says where a target's feet will be when the next step ends. At over 100 m/s it is put there at once.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_world_move_target(
    world: SneakpathWorld,
    target: SneakpathTargetId,
    at: SneakpathVec3,
) -> SneakpathStatus {
    change(world, target, |world, id| Ok(world.move_target(id, at.into())?))
}

/// The same for many at once. Each good move is made, and the status is the first bad one's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_move_targets(
    world: SneakpathWorld,
    moves: *const SneakpathTargetMove,
    count: u32,
) -> SneakpathStatus {
    call(|| {
        let moves = raw::slice(moves, count, "moves")?;
        world.change(|world| {
            each(moves, |item| {
                let moved = world.move_target(TargetId::from_bits(item.target.bits), item.at.into());
                moved.map_err(|error| item.target.within(world).err().unwrap_or_else(|| error.into()))
            })
        })
    })
}

/// The name of a target's stance.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_stance(
    world: SneakpathWorld,
    target: SneakpathTargetId,
    text: *mut c_char,
    capacity: u32,
    count: *mut u32,
) -> SneakpathStatus {
    call(|| {
        let list = List::new(text, capacity, count, "text")?;
        ask(world, target, |world, id| world.stance(id).map(|stance| list.write(stance)))?
    })
}

/// Changes a target's stance, by name. The built-in ones are walk, run, crouch and cover.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_set_stance(
    world: SneakpathWorld,
    target: SneakpathTargetId,
    stance: *const c_char,
) -> SneakpathStatus {
    change(world, target, |world, id| Ok(world.set_stance(id, raw::string(stance, "stance")?)?))
}

/// How much of a target showed at the senses' last tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_visibility(
    world: SneakpathWorld,
    target: SneakpathTargetId,
    visibility: *mut SneakpathVisibility,
) -> SneakpathStatus {
    call(|| Out::new(visibility, "visibility")?.set(ask(world, target, World::visibility)?.into()))
}
