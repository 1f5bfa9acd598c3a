//! The [`World`]: observers and targets, stepped by a game, with events afterwards.
//!
//! Each tick of its clock runs one pipeline: targets' visibility (`step`), the cheap tests of sight
//! (`looking`), rays (`rays`), pulses (`pulses`, `hearing`), and then meters and alertness (`mind`).

mod behaviour;
pub(crate) mod bounds;
pub(crate) mod checks;
mod cones;
mod debug;
mod defs;
mod event;
mod explain;
mod eyes;
pub(crate) mod forecast;
pub(crate) mod frame;
mod glance;
mod hearing;
mod looking;
mod mind;
mod observers;
mod outlook;
pub(crate) mod probe;
mod pulses;
mod rays;
pub(crate) mod sanity;
mod slots;
mod snapshot;
mod state;
mod step;
mod targets;
mod tuning;
pub(crate) mod watch;

pub use debug::{DebugKind, DebugLine};
pub use defs::{Fairness, Observer, Posture, Settings, Sound, Target, TargetKind};
pub use event::{Event, EventKind, Sense, SenseLink, Subject};
pub use explain::{Explanation, Reason};
pub(crate) use glance::Glance;
pub use looking::Mercy;
pub use rays::{Host, Ray, RayId};
pub use slots::{ObserverId, TargetId};

use self::slots::Key;
use self::state::{State, Watcher};
use crate::senses::sight::{Figure, Senses};
use crate::world::areas::spread::Spread;
use crate::{Areas, Error, Level, Profiles, SoundKind};

/// Seconds between ticks of the senses' own clock.
const TICK: f64 = 1.0 / 60.0;

/// Guards who see, hear and become aware, and the things that they sense.
///
/// A game moves things, calls [`step`](Self::step), and reads [`events`](Self::events). A call that gives an
/// error changes nothing.
#[derive(Debug)]
pub struct World {
    level: Option<Level>,
    areas: Option<Areas>,
    profiles: Profiles,
    /// One for each profile, then one for each guard with a `view`.
    senses: Vec<Senses>,
    state: State,
    events: Vec<Event>,
    scratch: Scratch,
}

/// Working memory, kept between steps so that a steady one allocates nothing.
#[derive(Debug, Default)]
struct Scratch {
    /// For each door, whether it is open at this tick, and whether it was at the last.
    open: Vec<bool>,
    was_open: Vec<bool>,
    /// Whether the level answers this step's rays.
    cones_are_exact: bool,
    /// Whether any observer has other senses than an exact cone.
    has_graded: bool,
    /// Each target at this tick, and whether it is a player.
    targets: Vec<(Key, Figure, bool)>,
    /// Observers whose alarm shows, each with its team.
    alarmed: Vec<(Key, u8, Figure)>,
    /// Gazes that want a ray, in the order of their turns: the observer, the gaze's place and its number.
    wanted: Vec<(Key, usize, u64)>,
    /// Observers with anything in view or in mind.
    busy: Vec<Key>,
    passings: Vec<cones::Passing>,
    /// What one cone newly catches: when, whom, how alert that makes it, and where.
    catches: Vec<(f64, Key, crate::Alertness, [f64; 3])>,
    words: Vec<state::Word>,
    heard: Vec<hearing::Heard>,
    spread: Spread,
    order: Vec<usize>,
}

impl World {
    /// A world with a level's walls, doors, lights and profiles, and its guards on their patrols.
    pub fn new(level: &Level) -> Result<Self, Error> {
        let mut world = Self::without_areas(level)?;
        world.set_areas(level.areas().clone());
        Ok(world)
    }

    /// As `new`, for questions of sight alone: finding a level's areas takes time.
    #[doc(hidden)]
    pub fn without_areas(level: &Level) -> Result<Self, Error> {
        let (def, mut world) = (level.def(), Self::without_level(level.profiles()));
        world.state.settings.difficulty = def.difficulty;
        world.state.doors = def.doors.iter().map(|door| door.open).collect();
        world.state.lights = def.lights.iter().map(|light| light.on).collect();
        for (index, guard) in def.guards.iter().enumerate() {
            let posture = Posture::new(level.0.patrols[index].place(0.0).0, 0.0);
            let watcher = Watcher {
                guard: Some(index),
                on_patrol: true,
                ..Watcher::new(0, guard.senses.clone(), posture, 1, 0.0)
            };
            world.state.observers.add(watcher);
        }
        world.senses = tuning::bind(&mut world.state, Some(level), &world.profiles, &[])?;
        world.level = Some(level.clone());
        Ok(world)
    }

    /// A world of open air in full light. The game may give it rays, light and areas of its own.
    pub fn without_level(profiles: Profiles) -> Self {
        let (state, def) = (State::default(), profiles.def());
        let senses = def
            .profiles
            .iter()
            .map(|profile| Senses::new(profile, &def.stances, state.settings.difficulty))
            .collect();
        let scratch = Scratch { cones_are_exact: true, catches: Vec::with_capacity(4), ..Scratch::default() };
        Self { level: None, areas: None, profiles, senses, state, events: Vec::new(), scratch }
    }

    /// The seconds stepped so far.
    pub fn time(&self) -> f64 {
        self.state.time
    }

    /// Whether the door at this index in the level is open, by the game's doing or a patrol's.
    pub fn door(&self, door: usize) -> Option<bool> {
        let mut open = *self.state.doors.get(door)?;
        if let Some(level) = &self.level {
            for guard in self
                .state
                .observers
                .iter()
                .filter_map(|(_, watcher)| watcher.guard.filter(|_| watcher.on_patrol))
            {
                level.patrol_holds_open(guard, self.state.time, |held| open |= held == door);
            }
        }
        Some(open)
    }

    /// Opens or shuts a door. Moved `by` a target, a door of the level makes its noise and gives them away.
    pub fn set_door(&mut self, door: usize, open: bool, by: Option<TargetId>) -> Result<(), Error> {
        let was_open = *switch(&mut self.state.doors, "door", door)?;
        by.map_or(Ok(()), |by| self.watched(by).map(drop))?;
        let level = self.level.as_ref().filter(|level| open != was_open && door < level.def().doors.len());
        if let Some((level, by)) = level.zip(by) {
            self.make_sound(
                Sound::new(SoundKind::Door, level.door_position(door), level.def().doors[door].noise).by(by),
            )?;
        }
        self.state.doors[door] = open;
        Ok(())
    }

    /// Whether the light at this index in the level is on.
    pub fn light(&self, light: usize) -> Option<bool> {
        self.state.lights.get(light).copied()
    }

    /// Switches the light at this index in the level.
    pub fn set_light(&mut self, light: usize, on: bool) -> Result<(), Error> {
        *switch(&mut self.state.lights, "light", light)? = on;
        self.state.targets.iter_mut().for_each(|(_, target)| target.lamplight = None);
        Ok(())
    }
}

fn switch<'a>(switches: &'a mut [bool], kind: &str, index: usize) -> Result<&'a mut bool, Error> {
    let count = switches.len();
    switches.get_mut(index).ok_or_else(|| {
        Error::new(format!("there is no {kind} {index}"), format!("the world has {count}, counted from 0"))
    })
}
