//! Maps of where a body can go, from a level or from a game's own graph.

pub mod paths;
pub mod unseen;
pub mod watch;

use sneakpath::nav::{DoorState, GraphDef, NavMap, NavOptions, StepDef, Walker};

use crate::areas::{AREAS, SneakpathAreas};
use crate::basics::*;
use crate::data::{LEVELS, SneakpathLevel};
use crate::raw::{self, List, Out};
use crate::status::{Fault, Result, SneakpathStatus, call};
use crate::table::{Kind, Table};
use crate::world::{SneakpathWorld, no_such};

pub(crate) static NAV_MAPS: Table<NavMap> = Table::new(Kind::NavMap, "navigation map");

/// A handle to the places where one kind of body can stand, the steps between them, and the state of the
/// doors.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathNavMap {
    /// 0 for none.
    pub bits: u64,
}

/// Whose rights apply at doors and links.
#[repr(u32)]
pub enum SneakpathWalker {
    /// Those of the guards.
    Guard = 0,
    /// Those of the player.
    Player = 1,
}

/// What a door is to the body that a map is for.
#[repr(u32)]
pub enum SneakpathDoorState {
    /// It costs nothing.
    Open = 0,
    /// It costs the time of opening it.
    Shut = 1,
    /// It is a wall.
    Locked = 2,
}

const WALKERS: [Walker; 2] = [Walker::Guard, Walker::Player];
const DOOR_STATES: [DoorState; 3] = [DoorState::Open, DoorState::Shut, DoorState::Locked];

/// The body that a map of a level is for. Begin with sneakpath_nav_options_default.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathNavOptions {
    /// Its radius in metres, from 0 to 100. 0.3 by default.
    pub radius: f64,
    /// Its speed in m/s, which turns the seconds of a door or a link into metres. 1.5 by default.
    pub speed: f64,
    /// The distance between places in metres. With 0, the default, it is 0.5, or more on a large level.
    pub cell: f64,
    /// A SneakpathWalker. A guard by default.
    pub walker: u32,
    /// Zeros.
    pub reserved: [u32; 7],
}

/// A way between two places of a SneakpathGraphDef. With all else 0, it is straight and leads both ways.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathStepDef {
    /// With `has_length`, the walking distance in metres.
    pub length: f64,
    /// The index of one place.
    pub from: u32,
    /// That of the other.
    pub to: u32,
    /// With `has_door`, the index of the door on it.
    pub door: u32,
    /// Whether `length` counts.
    pub has_length: u32,
    /// Whether `door` counts.
    pub has_door: u32,
    /// Whether it leads only from the first place to the second.
    pub one_way: u32,
    /// Zeros.
    pub reserved: [u32; 2],
}

/// A game's own places and the ways between them, such as the polygons of its navigation mesh.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SneakpathGraphDef {
    /// The rooms that the places are in, or none.
    pub areas: SneakpathAreas,
    /// Where a body can stand.
    pub places: *const SneakpathVec3,
    /// The ways between neighbours.
    pub steps: *const SneakpathStepDef,
    /// For each door, the metres that opening it is worth. All of them begin shut.
    pub doors: *const f64,
    /// How many places.
    pub place_count: u32,
    /// How many steps.
    pub step_count: u32,
    /// How many doors.
    pub door_count: u32,
    /// Zeros.
    pub reserved: [u32; 7],
}

impl SneakpathStepDef {
    fn checked(&self) -> Result<StepDef> {
        unused(&self.reserved)?;
        let mut step = StepDef::new(self.from as usize, self.to as usize);
        (step.length, step.one_way) = (flagged(self.has_length, self.length), self.one_way != 0);
        step.door = flagged(self.has_door, self.door as usize);
        Ok(step)
    }
}

/// A guard's body.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_nav_options_default(options: *mut SneakpathNavOptions) -> SneakpathStatus {
    call(|| {
        let NavOptions { radius, speed, .. } = NavOptions::default();
        Out::new(options, "options")?.set(SneakpathNavOptions { radius, speed, ..Default::default() })
    })
}

/// A map of a level, with its doors as they are at time 0. Make it while loading. `options` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_nav_map_new(
    level: SneakpathLevel,
    options: *const SneakpathNavOptions,
    map: *mut SneakpathNavMap,
) -> SneakpathStatus {
    call(|| {
        let (out, mut body) = (Out::new(map, "map")?, NavOptions::default());
        if let Some(given) = raw::optional(options, "options")? {
            unused(&given.reserved)?;
            (body.radius, body.speed) = (given.radius, given.speed);
            body.cell = Some(given.cell).filter(|&cell| cell != 0.0);
            body.walker = choose(&WALKERS, given.walker, "SneakpathWalker")?;
        }
        out.set(SneakpathNavMap { bits: NAV_MAPS.add(NavMap::new(&LEVELS.get(level.bits)?, body)?)? })
    })
}

/// A map of a game's own places and steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_nav_map_from_graph(
    graph: *const SneakpathGraphDef,
    map: *mut SneakpathNavMap,
) -> SneakpathStatus {
    call(|| {
        let (given, out) = (raw::read(graph, "graph")?, Out::new(map, "map")?);
        unused(&given.reserved)?;
        let places = raw::slice(given.places, given.place_count, "places")?.iter().map(|&place| place.into());
        let steps = convert(raw::slice(given.steps, given.step_count, "steps")?, SneakpathStepDef::checked)?;
        let mut graph = GraphDef::new(places.collect(), steps);
        graph.doors = raw::slice(given.doors, given.door_count, "doors")?.to_vec();
        graph.areas = AREAS.optional(given.areas.bits)?;
        out.set(SneakpathNavMap { bits: NAV_MAPS.add(NavMap::from_graph(&graph)?)? })
    })
}

/// Frees a map. Guards who were given it carry on.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_nav_map_free(map: SneakpathNavMap) -> SneakpathStatus {
    call(|| NAV_MAPS.free(map.bits))
}

/// A door's SneakpathDoorState.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_nav_map_door(
    map: SneakpathNavMap,
    door: u32,
    state: *mut u32,
) -> SneakpathStatus {
    call(|| {
        let found =
            NAV_MAPS.read(map.bits, |map| map.door(door as usize).ok_or_else(|| no_such("door", door)))?;
        Out::new(state, "state")?.set(index(DOOR_STATES.iter().position(|&state| state == found)))
    })
}

/// Gives a door a SneakpathDoorState. Locked or shut is also what it goes back to whenever
/// sneakpath_nav_map_follow shuts it.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_nav_map_set_door(map: SneakpathNavMap, door: u32, state: u32) -> SneakpathStatus {
    call(|| {
        let state = choose(&DOOR_STATES, state, "SneakpathDoorState")?;
        NAV_MAPS.change(map.bits, |map| Ok(map.set_door(door as usize, state)?))
    })
}

/// Opens and shuts a map's doors to match a world's. Call it after each step.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_nav_map_follow(map: SneakpathNavMap, world: SneakpathWorld) -> SneakpathStatus {
    call(|| {
        world.read(|world| {
            NAV_MAPS.change(map.bits, |map| {
                map.follow(world);
                Ok(())
            })
        })
    })
}
