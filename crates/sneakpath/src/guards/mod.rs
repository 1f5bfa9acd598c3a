//! What guards do with what they sense: investigating, searching, talking and working together.
//!
//! [`Guards`] advises and the game moves. Nothing here reads where a target really is: a guard acts on its own
//! [links](crate::World::links) alone.
//!
//! One step runs one pipeline: the built-in mover (`mover`), the senses, who is there (`roster`), changed objects
//! (`changes`), what is news to each guard (`leads`), who is on which case (`cases`), each case's work (`inquiry`,
//! `search`, `fight`), the way back to the patrol (`homing`), alarms (`calls`), and speech (`talk`).

mod calls;
mod cases;
mod changes;
mod combing;
mod debug;
mod event;
mod explain;
mod feedback;
mod fight;
mod homing;
mod inquiry;
mod intent;
mod leads;
mod member;
mod mover;
mod playbook;
mod roster;
mod search;
mod snapshot;
mod step;
mod tactics;
mod talk;

use glam::DVec3;
use serde::{Deserialize, Serialize};

pub use self::changes::Changed;
pub use self::debug::{Chance, GuardLine, GuardLineKind};
pub use self::event::{Behaviour, Call, Chat, GuardEvent, GuardEventKind};
pub use self::explain::{Account, Belief};
pub use self::intent::{Act, Cause, Intent, Stage, Task};
pub use self::playbook::Playbook;
pub use self::tactics::{Access, Node};

use self::cases::Case;
use self::member::Member;
use self::tactics::Tactics;
use crate::nav::{NavMap, NavOptions, Pathfinder, Whereabouts};
use crate::{Error, ObserverId, World};

/// A [`World`] whose observers act on what they sense.
///
/// A game moves things, calls [`step`](Self::step), and follows each guard's [`intent`](Self::intent). A call
/// that gives an error changes nothing.
#[derive(Debug)]
pub struct Guards {
    world: World,
    map: NavMap,
    tactics: Tactics,
    playbook: Playbook,
    crew: Crew,
    events: Vec<GuardEvent>,
    finder: Pathfinder,
    /// Works on the chances of one search after another.
    whereabouts: Whereabouts,
    /// The members of the case in hand.
    team: Vec<usize>,
    /// Of the map and of the level, which never change, and take long to sum when they are large.
    checksums: std::sync::OnceLock<[crc32fast::Hasher; 2]>,
}

/// Everything besides the world that changes, which is exactly what a snapshot adds to the world's.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Crew {
    /// One for each observer, in the order of their ids. An index into it is good for one step.
    members: Vec<Member>,
    cases: Vec<Case>,
    changes: changes::Changes,
    director: fight::Director,
    chatter: talk::Chatter,
    /// For each of the map's doors, whether it is locked while shut, where the game has said.
    locks: Vec<Option<bool>>,
    has_mover: bool,
    /// The last number given to a case.
    serial: u64,
    /// Events made since the last were told.
    untold: Vec<GuardEvent>,
}

impl Guards {
    /// Takes over a world that has a level. Guards find their way on a map for the widest of the level's guards.
    pub fn new(world: World, playbook: Playbook) -> Result<Self, Error> {
        let level = world.level().ok_or_else(|| {
            Error::new("the world has no level to find ways in", "give `Guards::with_map` a map of your own")
        })?;
        let options = NavOptions { radius: tactics::widest_guard(level), ..NavOptions::default() };
        // A coarse map makes searching cheap, and paths on it are as good.
        let map = NavMap::new(level, NavOptions { cell: Some(1.0), ..options })
            .or_else(|_| NavMap::new(level, options))?;
        Ok(Self::with_map(world, map, playbook))
    }

    /// Takes over any world, with a map for its guards' bodies. Tactics use the world's areas, so set those first.
    pub fn with_map(mut world: World, map: NavMap, playbook: Playbook) -> Self {
        world.stop_relaxing();
        let (tactics, whereabouts) = (Tactics::new(&world, &map), Whereabouts::blank(&map));
        let crew = Crew { changes: changes::Changes::new(&world), ..Crew::default() };
        let (events, finder, team, checksums) = Default::default();
        let mut guards =
            Self { world, map, tactics, playbook, crew, events, finder, whereabouts, team, checksums };
        guards.adopt_locks();
        guards.take_roll();
        guards
    }

    /// The senses.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The senses, to add, move and remove things. Step and restore through the guards, not through this.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    /// Has the built-in mover carry out every intent, or leaves that to the game, which is the default.
    pub fn set_mover(&mut self, is_on: bool) {
        if std::mem::replace(&mut self.crew.has_mover, is_on) != is_on {
            self.crew.members.iter_mut().for_each(|member| member.stride = Default::default());
        }
    }

    /// What a guard should be doing. `None` for a stale id, and for a new one until the next step.
    pub fn intent(&self, guard: ObserverId) -> Option<Intent<'_>> {
        let who = self.index(guard).ok()?;
        let Member { act, task, stage, .. } = self.crew.members[who];
        Some(Intent { act, task, stage, say: self.saying(who) })
    }

    /// What the guards did in the last step, and between it and the one before, in order.
    pub fn events(&self) -> &[GuardEvent] {
        &self.events
    }

    /// The index of a guard who is still in the world.
    fn index(&self, guard: ObserverId) -> Result<usize, Error> {
        let found = self.crew.members.binary_search_by_key(&guard, |member| member.id).ok();
        found
            .filter(|_| self.world.alertness(guard).is_some())
            .ok_or_else(|| crate::runtime::checks::stale("guard"))
    }

    fn now(&self) -> f64 {
        self.world.time()
    }

    fn tell(&mut self, who: usize, kind: GuardEventKind) {
        self.crew.untold.push(GuardEvent { time: self.now(), guard: self.crew.members[who].id, kind });
    }
}

fn apart(a: [f64; 3], b: [f64; 3]) -> f64 {
    DVec3::from(a).distance(b.into())
}

/// The heading from one point to another, in degrees.
fn heading_to(from: [f64; 3], to: [f64; 3]) -> f64 {
    libm::atan2(to[1] - from[1], to[0] - from[0]).to_degrees()
}

/// The point `metres` from `from` along a heading in degrees.
fn ahead(from: [f64; 3], heading: f64, metres: f64) -> [f64; 3] {
    let way = crate::world::geometry::plane::direction(heading.to_radians()) * metres;
    [from[0] + way.x, from[1] + way.y, from[2]]
}

/// The short turn from one heading to another, from -180 to 180 degrees.
fn turn(from: f64, to: f64) -> f64 {
    (to - from + 180.0).rem_euclid(360.0) - 180.0
}
