//! Where one kind of body can go, and the state of the doors.

mod areas;
pub(super) mod def;
pub(crate) mod graph;
pub(crate) mod ground;
mod of_graph;
mod of_level;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use glam::DVec3;

use self::def::{DoorState, GraphDef, NavOptions, Walker};
use self::graph::{Graph, Step};
use crate::runtime::checks::{number, point};
use crate::world::geometry::plane::{Rect, Segment, V};
use crate::{Error, Level, World};

/// The places where one kind of body can stand, the steps between them, and the state of the doors.
///
/// Clones share the places and steps, and each has its own doors.
#[derive(Clone, Debug)]
pub struct NavMap {
    pub(crate) graph: Arc<Graph>,
    doors: Vec<DoorState>,
    /// For each gate, the metres that it adds to a step. Endless if it is locked.
    tolls: Vec<f32>,
    stamp: u64,
}

impl NavMap {
    /// A map of a level, with its doors as they are at time 0.
    pub fn new(level: &Level, options: NavOptions) -> Result<Self, Error> {
        number("a radius", options.radius, 0.0..=100.0)?;
        number("a speed", options.speed, 0.01..=1000.0)?;
        number("a cell", options.cell.unwrap_or(1.0), 0.01..=1000.0)?;
        let mut map = Self::of(of_level::graph(level, options));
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

    fn of(graph: Graph) -> Self {
        let (doors, tolls) = (vec![DoorState::Shut; graph.door_tolls.len()], vec![0.0; graph.gates.len()]);
        let mut map = Self { graph: Arc::new(graph), doors, tolls, stamp: 0 };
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

    /// Opens, shuts or locks a door.
    pub fn set_door(&mut self, door: usize, state: DoorState) -> Result<(), Error> {
        let count = self.doors.len();
        let missing =
            || Error::new(format!("there is no door {door}"), format!("use an index under {count}"));
        if std::mem::replace(self.doors.get_mut(door).ok_or_else(missing)?, state) != state {
            self.reckon();
        }
        Ok(())
    }

    /// Opens and shuts the doors to match a world's. A locked door stays locked while it is shut there.
    pub fn follow(&mut self, world: &World) {
        let mut changed = false;
        for door in 0..self.doors.len() {
            let state = match (world.door(door), self.doors[door]) {
                (Some(true), _) => DoorState::Open,
                (Some(false), DoorState::Open) => self.closed(door),
                (_, state) => state,
            };
            changed |= std::mem::replace(&mut self.doors[door], state) != state;
        }
        if changed {
            self.reckon();
        }
    }

    /// The nearest place that a body at `at` can walk straight to. `None` if `at` is in a wall or off the map.
    pub fn place_at(&self, at: [f64; 3]) -> Option<usize> {
        point(at).ok()?;
        let (graph, flat) = (&*self.graph, V::from_slice(&at));
        let deck = graph.ground.as_ref().map_or(0, |ground| ground.deck_at(at));
        let room = graph.ground.as_ref().map(|ground| ground.room(deck).slimmed(0.0));
        if room.is_some_and(|room| room.walls().holding(flat).is_some()) {
            return None;
        }
        let (mut reach, limit) = (graph.cell, if room.is_some() { 4.0 * graph.cell } else { 1e7 });
        loop {
            let mut best = (reach, None);
            graph.pins.each(Rect::around([flat]).grown(reach), |pin| {
                let apart = DVec3::from(at).distance(graph.places[pin.1 as usize].into());
                let is_clear = || room.is_none_or(|room| room.passes(&Segment::new(flat, pin.0)));
                if apart < best.0 && graph.decks[pin.1 as usize] == deck as u32 && is_clear() {
                    best = (apart, Some(pin.1 as usize));
                }
            });
            if best.1.is_some() || reach >= limit {
                return best.1;
            }
            reach *= 2.0;
        }
    }

    /// As `place_at`, with an error that calls the point `what`, such as "the start".
    pub(crate) fn locate(&self, what: &str, at: [f64; 3]) -> Result<u32, Error> {
        point(at)?;
        self.place_at(at).map(|place| place as u32).ok_or_else(|| {
            Error::new(
                format!("{what}, [{}, {}], is in a wall or off the map", at[0], at[1]),
                "move it to free floor",
            )
        })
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

    /// What a door is to this body when it is not open.
    fn closed(&self, door: usize) -> DoorState {
        let may = self.graph.ground.as_ref().is_none_or(|ground| {
            let users = ground.level.def().doors[door].opened_by;
            if ground.options.walker == Walker::Player { users.player } else { users.guards }
        });
        if may { DoorState::Shut } else { DoorState::Locked }
    }

    fn toll(&self, door: u32, share: f32) -> f32 {
        match self.doors[door as usize] {
            DoorState::Open => 0.0,
            DoorState::Shut => self.graph.door_tolls[door as usize] * share,
            DoorState::Locked => f32::INFINITY,
        }
    }

    fn reckon(&mut self) {
        for gate in 0..self.tolls.len() {
            let doors = &self.graph.gates[gate].doors;
            self.tolls[gate] = doors.iter().fold(0.0, |sum, &(door, share)| sum + self.toll(door, share));
        }
        let mut hasher = DefaultHasher::new();
        self.doors.iter().for_each(|&state| (state as u8).hash(&mut hasher));
        self.stamp = hasher.finish();
    }
}
