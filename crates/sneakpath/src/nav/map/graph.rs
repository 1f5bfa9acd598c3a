//! Places and steps in flat arrays. Nothing here changes once it is built.

use std::sync::OnceLock;

use super::corners::Corners;
use super::ground::Ground;
use super::islands::Islands;
use super::net::{Gates, Joins, Net};
use super::outline::Outline;
use crate::Areas;
use crate::world::geometry::index::{Boxed, Index};
use crate::world::geometry::plane::{Rect, V};

/// A way from one place to a neighbour. It is stored at both ends, even if it leads one way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub to: u32,
    /// In metres.
    pub length: f32,
    /// An index into the gates. Gate 0 is plain floor.
    pub gate: u32,
    /// Whether it leads to `to`.
    pub out: bool,
    /// Whether it leads back from `to`.
    pub back: bool,
}

/// What a step meets on its way.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Gate {
    /// The doors that it touches, each with the share of the door's toll that this step pays.
    pub doors: Vec<(u32, f32)>,
    /// The level's link that it stands for.
    pub link: Option<u32>,
}

#[derive(Debug)]
pub(crate) struct Pin(pub V, pub u32);

impl Boxed for Pin {
    fn rect(&self) -> Rect {
        Rect { min: self.0, max: self.0 }
    }
}

#[derive(Debug)]
pub(crate) struct Graph {
    pub places: Vec<[f64; 3]>,
    /// For each place, its deck. 0 on a game's own graph.
    pub decks: Vec<u32>,
    net: Net,
    pub gates: Vec<Gate>,
    /// For each door, the metres that opening it is worth.
    pub door_tolls: Vec<f32>,
    /// The usual distance between neighbours.
    pub cell: f64,
    /// No step is shorter than this share of the straight line between its ends, seen from above.
    pub directness: f64,
    pub pins: Index<Pin>,
    /// `None` on a game's own graph.
    pub ground: Option<Ground>,
    /// What shortest paths are found on. `None` on a game's own graph, and on a level with too many corners.
    pub corners: Option<Corners>,
    /// What long paths are first planned on. `None` where that would not pay.
    pub outline: Option<Outline>,
    pub(super) islands: Islands,
    /// The areas that came with a game's own graph.
    pub(super) given_areas: Option<Areas>,
    /// For each place, worked out on first use.
    pub(super) place_areas: OnceLock<Vec<Option<u32>>>,
}

/// A graph in the making.
#[derive(Default)]
pub(super) struct Draft {
    pub places: Vec<[f64; 3]>,
    pub decks: Vec<u32>,
    pub joins: Joins,
    pub gates: Gates,
}

impl Draft {
    pub(super) fn add(&mut self, at: [f64; 3], deck: usize) -> u32 {
        self.places.push(at);
        self.decks.push(deck as u32);
        self.joins.add_point()
    }

    pub(super) fn join(&mut self, from: u32, to: u32, length: f64, one_way: bool, gate: Gate) {
        self.joins.join(from, to, length, one_way, self.gates.number(gate));
    }

    pub(super) fn flat(&self, place: u32) -> V {
        V::from_slice(&self.places[place as usize])
    }

    pub(super) fn finish(self, cell: f64, door_tolls: Vec<f32>, ground: Option<Ground>) -> Graph {
        let (net, count) = (self.joins.pack(), self.places.len() as u32);
        let flat = |place: u32| V::from_slice(&self.places[place as usize]);
        let share = |from: u32, step: &Step| f64::from(step.length) / flat(from).distance(flat(step.to));
        let shares = (0..count).flat_map(|from| net.steps(from).iter().map(move |step| share(from, step)));
        Graph {
            directness: shares.fold(1.0, f64::min),
            pins: Index::new((0..count).map(|i| Pin(flat(i), i)).collect()),
            islands: Islands::new(&net, count),
            net,
            gates: self.gates.into_list(),
            places: self.places,
            decks: self.decks,
            door_tolls,
            cell,
            ground,
            corners: None,
            outline: None,
            given_areas: None,
            place_areas: OnceLock::new(),
        }
    }
}

impl Graph {
    pub(crate) fn steps(&self, place: u32) -> &[Step] {
        self.net.steps(place)
    }

    /// A place seen from above.
    pub(crate) fn flat(&self, place: u32) -> V {
        V::from_slice(&self.places[place as usize])
    }
}
