//! What a map is made from, as plain data.

use crate::Areas;

/// Whose rights apply at doors and links.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Walker {
    /// Those of the guards.
    Guard,
    /// Those of the player.
    Player,
}

/// The body that a map of a level is for.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct NavOptions {
    /// Whose rights it has. A guard's by default.
    pub walker: Walker,
    /// Its radius in metres, from 0 to 100. 0.3 by default.
    pub radius: f64,
    /// Its speed in m/s, from 0.01 to 1000, which turns the seconds of a door or a link into metres. 1.5 by default.
    pub speed: f64,
    /// The distance between places in metres, from 0.01 to 1000. The floors may have 2,000,000 cells in all.
    /// By default it is 0.5, doubled until they have no more than 300,000.
    pub cell: Option<f64>,
}

impl Default for NavOptions {
    fn default() -> Self {
        Self { walker: Walker::Guard, radius: 0.3, speed: 1.5, cell: None }
    }
}

/// What a door is to the body that a map is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DoorState {
    /// It costs nothing.
    Open,
    /// It costs the time of opening it.
    Shut,
    /// It is a wall.
    Locked,
}

/// A game's own places and the ways between them, such as the polygons of its navigation mesh.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct GraphDef {
    /// Where a body can stand.
    pub places: Vec<[f64; 3]>,
    /// The ways between neighbours.
    pub steps: Vec<StepDef>,
    /// For each door, the metres that opening it is worth. All of them begin shut.
    pub doors: Vec<f64>,
    /// The rooms that the places are in. None by default.
    pub areas: Option<Areas>,
}

impl GraphDef {
    /// A graph with no doors and no areas.
    pub fn new(places: Vec<[f64; 3]>, steps: Vec<StepDef>) -> Self {
        Self { places, steps, doors: Vec::new(), areas: None }
    }
}

/// A way between two places of a [`GraphDef`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct StepDef {
    /// The places, by index.
    pub ends: [usize; 2],
    /// The walking distance in metres. By default, that of the straight line.
    pub length: Option<f64>,
    /// Whether it leads only from the first place to the second.
    pub one_way: bool,
    /// The door on it, by index.
    pub door: Option<usize>,
}

impl StepDef {
    /// A straight way in both directions.
    pub fn new(from: usize, to: usize) -> Self {
        Self { ends: [from, to], length: None, one_way: false, door: None }
    }
}
