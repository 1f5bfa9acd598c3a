//! What can be tuned in a running world.

use sneakpath::{Difficulty, Settings};

use super::*;
use crate::areas::{AREAS, SneakpathAreas};

/// Which version of each profile is in force.
#[repr(u32)]
pub enum SneakpathDifficulty {
    /// The gentlest.
    Easy = 0,
    /// The usual.
    Normal = 1,
    /// The sharpest.
    Hard = 2,
}

/// How a world does its work. Begin with sneakpath_world_settings.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathSettings {
    /// A guard further than this many metres from every player, and unable to see that far, looks about only
    /// ten times a second. 40 by default, and it may be infinite. Guards who are attached turn it off.
    pub relax_beyond: f64,
    /// With `has_off_screen_beyond`, a guard who is off screen and further than this many metres from every
    /// player has half the range for most sounds, and for seeing objects and allies.
    pub off_screen_beyond: f64,
    /// A SneakpathDifficulty.
    pub difficulty: u32,
    /// The most rays in one step. 0, the default, is no limit.
    pub ray_budget: u32,
    /// Whether rays wait in sneakpath_world_pending_rays for the game to answer.
    pub batch_rays: u32,
    /// Whether `off_screen_beyond` counts.
    pub has_off_screen_beyond: u32,
    /// Whether a guard sees no player until it has been on screen once.
    pub seen_first: u32,
    /// Whether a walking guard who is not yet searching overlooks a player in cover.
    pub walk_past_cover: u32,
    /// Zeros.
    pub reserved: [u32; 8],
}

/// The settings in use.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_settings(
    world: SneakpathWorld,
    settings: *mut SneakpathSettings,
) -> SneakpathStatus {
    call(|| {
        let Settings { difficulty, fairness, ray_budget, batch_rays, relax_beyond, .. } =
            world.read(|world| Ok(world.settings()))?;
        Out::new(settings, "settings")?.set(SneakpathSettings {
            relax_beyond,
            off_screen_beyond: fairness.off_screen_beyond.unwrap_or_default(),
            difficulty: difficulty as u32,
            ray_budget: ray_budget.map_or(0, |budget| budget.try_into().unwrap_or(u32::MAX)),
            batch_rays: batch_rays.into(),
            has_off_screen_beyond: fairness.off_screen_beyond.is_some().into(),
            seen_first: fairness.seen_first.into(),
            walk_past_cover: fairness.walk_past_cover.into(),
            reserved: [0; 8],
        })
    })
}

/// Changes the settings, at any time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_world_change_settings(
    world: SneakpathWorld,
    settings: *const SneakpathSettings,
) -> SneakpathStatus {
    call(|| {
        let given = raw::read(settings, "settings")?;
        unused(&given.reserved)?;
        let difficulty = choose(&Difficulty::ALL, given.difficulty, "SneakpathDifficulty")?;
        let change = |settings: &mut Settings| {
            (settings.difficulty, settings.relax_beyond) = (difficulty, given.relax_beyond);
            settings.ray_budget = flagged(given.ray_budget, given.ray_budget as usize);
            settings.batch_rays = given.batch_rays != 0;
            settings.fairness.off_screen_beyond =
                flagged(given.has_off_screen_beyond, given.off_screen_beyond);
            settings.fairness.seen_first = given.seen_first != 0;
            settings.fairness.walk_past_cover = given.walk_past_cover != 0;
        };
        world.change(|world| Ok(world.change_settings(change)?))
    })
}

/// Swaps the profiles, as after their file was edited. Meters and alertness carry on. Every profile and
/// stance in use must still be there.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_world_set_profiles(
    world: SneakpathWorld,
    profiles: SneakpathProfiles,
) -> SneakpathStatus {
    call(|| world.change(|world| Ok(world.set_profiles(PROFILES.get(profiles.bits)?)?)))
}

/// Gives sounds the game's own areas to travel through, in place of the level's or of open air. Guards plan
/// over the areas that the world had when they were attached, so it is refused after that.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_world_set_areas(world: SneakpathWorld, areas: SneakpathAreas) -> SneakpathStatus {
    call(|| {
        WORLDS.change(world.bits, |game| match game {
            Game::Senses { world, .. } => AREAS.get(areas.bits).map(|areas| world.set_areas(areas)),
            Game::Guards(_) => Err(Fault::invalid(
                "the world has guards already",
                "set the areas before sneakpath_guards_attach",
            )),
        })
    })
}

/// Says whether observers of one team heed targets of another. By default they heed all but their own.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_world_set_relation(
    world: SneakpathWorld,
    observers: u32,
    targets: u32,
    heeds: u32,
) -> SneakpathStatus {
    call(|| {
        let (observers, targets) = (byte(observers, "a team")?, byte(targets, "a team")?);
        world.change(|world| {
            world.set_relation(observers, targets, heeds != 0);
            Ok(())
        })
    })
}
