//! Where one kind of body can go, and the state of the doors.

mod areas;
pub(super) mod corners;
pub(super) mod def;
mod footing;
mod gaps;
pub(crate) mod graph;
pub(crate) mod ground;
mod islands;
mod lattice;
mod net;
mod of_graph;
mod of_level;
pub(super) mod outline;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use self::def::{DoorState, GraphDef, NavOptions, Walker};
pub(crate) use self::footing::Footing;
use self::graph::{Graph, Step};
use self::outline::Outline;
use crate::runtime::checks::number;
use crate::world::geometry::plane::Segment;
use crate::{Error, Level, World};

/// The places where one kind of body can stand, the steps between them, and the state of the doors.
///
/// Clones share the places and steps, and each has its own doors.
#[derive(Clone, Debug)]
pub struct NavMap {
    pub(crate) graph: Arc<Graph>,
    doors: Vec<DoorState>,
    /// For each door, the last lock (true) or unlocking that the game gave it. It outlasts being open.
    locks: Vec<Option<bool>>,
    /// For each gate, the metres that it adds to a step. Endless if it is locked.
    tolls: Vec<f32>,
    /// For each island, the lowest that it is joined to, whatever the direction, by steps that are not locked.
    shores: Vec<u32>,
    stamp: u64,
}

impl NavMap {
    /// A map of a level, with its doors as they are at time 0. Make it while loading, and clone it for more.
    pub fn new(level: &Level, options: NavOptions) -> Result<Self, Error> {
        Self::of_level(level, options, true)
    }

    /// The same with no runs between corners, which take longest to find and which only shortest paths use.
    #[doc(hidden)]
    pub fn of_places(level: &Level, options: NavOptions) -> Result<Self, Error> {
        Self::of_level(level, options, false)
    }

    fn of_level(level: &Level, options: NavOptions, has_corners: bool) -> Result<Self, Error> {
        number("a radius", options.radius, 0.0..=100.0)?;
        number("a speed", options.speed, 0.01..=1000.0)?;
        number("a cell", options.cell.unwrap_or(1.0), 0.01..=1000.0)?;
        let mut map = Self::of(of_level::graph(level, options, has_corners)?);
        for (door, def) in level.def().doors.iter().enumerate() {
            map.doors[door] = if def.open { DoorState::Open } else { map.closed(door) };
        }
        map.reckon();
        Ok(map)
    }

    /// A map of a game's own places and steps.
    pub fn from_graph(def: &GraphDef) -> Result<Self, Error> {
        of_graph::graph(def).map(Self::of)
    }

    fn of(mut graph: Graph) -> Self {
        graph.outline = Outline::new(&graph);
        let (doors, tolls) = (vec![DoorState::Shut; graph.door_tolls.len()], vec![0.0; graph.gates.len()]);
        let locks = vec![None; doors.len()];
        let mut map = Self { graph: Arc::new(graph), doors, locks, tolls, shores: Vec::new(), stamp: 0 };
        map.reckon();
        map
    }

    /// Where the body can stand. A place is known by its index here.
    pub fn places(&self) -> &[[f64; 3]] {
        &self.graph.places
    }

    /// The state of a door. `None` if there is no such door.
    pub fn door(&self, door: usize) -> Option<DoorState> {
        self.doors.get(door).copied()
    }

    /// Opens, shuts or locks a door. `Locked` or `Shut` is also what the door goes back to whenever
    /// [`follow`](Self::follow) shuts it, whatever the level says. `Open` leaves that as it was.
    pub fn set_door(&mut self, door: usize, state: DoorState) -> Result<(), Error> {
        let count = self.doors.len();
        let missing =
            || Error::new(format!("there is no door {door}"), format!("use an index under {count}"));
        if std::mem::replace(self.doors.get_mut(door).ok_or_else(missing)?, state) != state {
            self.reckon();
        }
        if state != DoorState::Open {
            self.locks[door] = Some(state == DoorState::Locked);
        }
        Ok(())
    }

    /// Opens and shuts the doors to match a world's. A door that shuts is locked or not as it was before it opened.
    pub fn follow(&mut self, world: &World) {
        let mut changed = false;
        for door in 0..self.doors.len() {
            let state = match (world.door(door), self.doors[door]) {
                (Some(true), _) => DoorState::Open,
                (Some(false), DoorState::Open) => match self.locks[door] {
                    Some(true) => DoorState::Locked,
                    Some(false) => DoorState::Shut,
                    None => self.closed(door),
                },
                (_, state) => state,
            };
            changed |= std::mem::replace(&mut self.doors[door], state) != state;
        }
        if changed {
            self.reckon();
        }
    }

    /// Whether there may be a way between two places. If not, there is none in either direction.
    pub(crate) fn may_connect(&self, from: u32, to: u32) -> bool {
        let shore = |place| self.shores[self.graph.islands.of(place)];
        shore(from) == shore(to)
    }

    /// The metres that a step is worth in either direction, doors included. Endless through a locked door.
    pub(crate) fn cost(&self, step: &Step) -> f32 {
        step.length + self.tolls[step.gate as usize]
    }

    /// The metres that doors add to a straight walk on a deck. `None` if a wall or a locked door is in the
    /// way, and on a game's own graph, where only its steps are known to be free.
    pub(crate) fn straight(&self, deck: u32, path: &Segment) -> Option<f32> {
        let ground = self.graph.ground.as_ref().filter(|ground| ground.room(deck as usize).passes(path))?;
        let mut toll = 0.0;
        ground.doors_on(deck as usize, path, |door, share| toll += self.toll(door, share));
        toll.is_finite().then_some(toll)
    }

    /// The same for the same doors, so that what was worked out from them knows when it is stale.
    pub(crate) fn stamp(&self) -> u64 {
        self.stamp
    }

    /// For each door, whether the game last locked or unlocked it. `None` if it has done neither.
    pub(crate) fn locks(&self) -> &[Option<bool>] {
        &self.locks
    }

    /// What the level makes a door to this body when it is not open.
    pub(crate) fn closed(&self, door: usize) -> DoorState {
        let may = self.graph.ground.as_ref().is_none_or(|ground| {
            let users = ground.level.def().doors[door].opened_by;
            if ground.options.walker == Walker::Player { users.player } else { users.guards }
        });
        if may { DoorState::Shut } else { DoorState::Locked }
    }

    /// The metres that a share of a door is worth now. Any share of a locked one is endless.
    pub(crate) fn toll(&self, door: u32, share: f32) -> f32 {
        match self.doors[door as usize] {
            DoorState::Open => 0.0,
            DoorState::Shut => self.graph.door_tolls[door as usize] * share,
            DoorState::Locked => f32::INFINITY,
        }
    }

    fn reckon(&mut self) {
        let mut relocked = self.shores.is_empty();
        for gate in 0..self.tolls.len() {
            let doors = &self.graph.gates[gate].doors;
            let toll = doors.iter().fold(0.0, |sum, &(door, share)| sum + self.toll(door, share));
            relocked |= std::mem::replace(&mut self.tolls[gate], toll).is_finite() != toll.is_finite();
        }
        if relocked {
            self.graph.islands.join(|gate| self.tolls[gate as usize].is_finite(), &mut self.shores);
        }
        let mut hasher = DefaultHasher::new();
        self.doors.iter().for_each(|&state| (state as u8).hash(&mut hasher));
        self.stamp = hasher.finish();
    }
}
