//! What the observers of a world would make of a body at any place in the time to come, if those on patrol keep
//! to it and the rest stay as they are. It asks the same shapes, rays and sounds as a step does.
//!
//! Meters are given as shares of the first threshold, so that 1 is noticed by any observer.

mod echoes;
mod hearing;
mod sight;

pub(crate) use self::sight::Showing;
use super::step::Instant;
use super::*;
use crate::Guard;
use crate::senses::sight::Eye;
use crate::world::geometry::plane::{Segment, V};

/// Seconds between the moments at which graded sight is judged.
pub(crate) const MOMENTS: f64 = 0.1;
/// Ticks of the senses' clock in a second.
pub(crate) const TICKS: f64 = 1.0 / TICK;
/// Slower than this, in metres a second, a body makes no footsteps.
pub(crate) const STILL: f64 = super::step::STILL;
/// The meters that are told apart. Observers beyond that many share one, which gains the most that any of them
/// does and loses the least.
pub(crate) const LANES: usize = 8;

/// A value for each meter.
pub(crate) type Meters = [f32; LANES];

struct Lookout<'a> {
    watcher: &'a Watcher,
    senses: &'a Senses,
    /// A `view` on patrol, which is asked about whole legs.
    cone: Option<Guard<'a>>,
    heeds: bool,
    is_lit: bool,
    /// The wall that last hid the body from it.
    blind: Segment,
}

pub(crate) struct Forecast<'a> {
    world: &'a World,
    /// The body, as it is now.
    pub target: Target,
    /// Its meters, and its ticks of movement since the last footstep.
    pub present: (Meters, u32),
    /// What each meter loses in a second.
    pub drains: Meters,
    lookouts: Vec<Lookout<'a>>,
    /// For each moment from the world's time on, each lookout's eye.
    eyes: Vec<Eye>,
    spread: Spread,
    echoes: echoes::Echoes,
    open: Vec<bool>,
    /// The lookouts that a sound may reach, each with how far it hears it.
    hearers: Vec<(usize, f64)>,
    /// The level, if no sound can pass through one of its walls of full height.
    sealed: Option<&'a Level>,
    fastest: f64,
}

impl<'a> Forecast<'a> {
    /// For one of the world's targets, or else for a player who is new to it.
    pub(crate) fn new(world: &'a World, id: Option<TargetId>) -> Result<Self, Error> {
        let watched = id.map(|id| world.watched(id)).transpose()?;
        let target = watched.map_or(Target::at([0.0; 3]), |watched| watched.def.clone());
        let lookout = |(_, watcher): (Key, &'a Watcher)| {
            let senses = &world.senses[watcher.senses];
            let guard =
                watcher.guard.zip(world.level.as_ref()).map(|(index, level)| Guard::new(level, index));
            let heeds = State::heeds(&world.state.relations, watcher.team, target.team);
            let (cone, blind) =
                (guard.filter(|_| watcher.has_exact_cone(true)), Segment::new(V::ZERO, V::ZERO));
            Lookout { watcher, senses, cone, heeds, is_lit: watcher.is_lit(senses), blind }
        };
        let lookouts: Vec<Lookout> = world.state.observers.iter().map(lookout).collect();
        let (mut meters, mut drains) = ([0.0f32; LANES], [1e9f32; LANES]);
        for (index, lookout) in lookouts.iter().enumerate().filter(|(_, lookout)| lookout.cone.is_none()) {
            let (profile, lane) = (&lookout.senses.def, index % LANES);
            let memory = id.and_then(|id| lookout.watcher.mind.find(id.into()));
            let meter = memory.map_or(0.0, |memory| memory.meter.value(profile, world.time()));
            meters[lane] = meters[lane].max((meter / profile.thresholds[0]) as f32);
            drains[lane] = drains[lane].min((1.0 / profile.decay[0]) as f32);
        }
        let fastest = world.profiles.def().stances.iter().map(|stance| stance.speed).fold(0.0, f64::max);
        let present = (meters, watched.map_or(0, |watched| watched.strides));
        let (eyes, spread, echoes, open, hearers) = Default::default();
        let sealed = world.level.as_ref().filter(|level| hearing::is_sealed(world, level));
        Ok(Self {
            sealed,
            world,
            target,
            present,
            drains,
            lookouts,
            eyes,
            spread,
            echoes,
            open,
            hearers,
            fastest,
        })
    }

    /// Whether a door is open without a patrol's holding it.
    pub(crate) fn stands_open(&self, door: u32) -> bool {
        self.world.state.doors[door as usize]
    }

    /// Whether any guard has a `view`.
    pub(crate) fn has_cones(&self) -> bool {
        self.lookouts.iter().any(|lookout| lookout.cone.is_some())
    }

    /// The time of a moment.
    pub(crate) fn time(&self, moment: u32) -> f64 {
        self.world.time() + f64::from(moment) * MOMENTS
    }

    /// Where in `eyes` a moment begins.
    fn prepare(&mut self, moment: u32) -> usize {
        let count = self.lookouts.len();
        while self.eyes.len() < (moment as usize + 1) * count {
            let Lookout { watcher, senses, .. } = self.lookouts[self.eyes.len() % count];
            let now = Instant { time: self.time((self.eyes.len() / count) as u32), part: 1.0 };
            let eye = watcher.eye_in(&watcher.posture(self.world.level.as_ref(), now), senses);
            let before =
                self.eyes.len().checked_sub(count).map_or(eye.forward, |last| self.eyes[last].forward);
            self.eyes.push(Eye { before, ..eye });
        }
        moment as usize * count
    }

    fn is_open(world: &World, door: usize, time: f64, held: &[u32]) -> bool {
        world.state.doors[door]
            || held.contains(&(door as u32))
            || world.level.as_ref().is_some_and(|level| level.0.is_held(door, time))
    }

    fn open_doors(&mut self, time: f64, held: &[u32]) {
        self.open.clear();
        self.open.extend(
            (0..self.world.state.doors.len()).map(|door| Self::is_open(self.world, door, time, held)),
        );
    }
}

/// Whether two lines cross, and do not merely touch.
fn crosses(face: &Segment, line: &Segment) -> bool {
    line.side(face.a) * line.side(face.b) < 0.0 && face.side(line.a) * face.side(line.b) < 0.0
}
