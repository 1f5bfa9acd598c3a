//! A map's places in connected groups of a few square metres, so that a search is planned over few of them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::nav::NavMap;
use crate::nav::map::graph::{Graph, Pin, Step};
use crate::world::geometry::index::Index;
use crate::world::geometry::plane::V;

/// The side of the square that holds a patch, in metres.
pub(super) const SIDE: f64 = 2.0;
/// A searcher is taken to find what is within this many metres' walk of where it goes.
pub(super) const NEAR: f32 = 6.0;

#[derive(Debug)]
pub(super) struct Patch {
    pub places: Vec<u32>,
    /// Its place nearest to its middle.
    pub centre: u32,
    /// To other patches, from centre to centre.
    pub steps: Vec<Step>,
    /// The patches within [`NEAR`] with no door or link between, itself included, and how far each is.
    pub near: Vec<(u32, f32)>,
}

#[derive(Debug)]
pub(super) struct Patches {
    pub all: Vec<Patch>,
    /// For each place.
    pub of: Vec<u32>,
    pub centres: Index<Pin>,
    /// The greatest sum, over the patches near one, of [`NEAR`] less their distance.
    pub most_near: f32,
}

impl Patches {
    pub(super) fn new(map: &NavMap) -> Self {
        let graph = &*map.graph;
        let (mut all, mut of) = (Vec::new(), vec![u32::MAX; graph.places.len()]);
        for first in 0..of.len() as u32 {
            if of[first as usize] == u32::MAX {
                all.push(grow(graph, first, all.len() as u32, &mut of));
            }
        }
        for index in 0..all.len() {
            all[index].steps = steps(graph, &all, &of, index);
        }
        let centres = (0..).zip(&all).map(|(index, patch)| Pin(graph.flat(patch.centre), index)).collect();
        let mut patches = Self { all, of, centres: Index::new(centres), most_near: 0.0 };
        let mut flood = Flood::default();
        for index in 0..patches.all.len() {
            let (mut near, plain) =
                (Vec::new(), |step: &Step| if step.gate == 0 { step.length } else { f32::INFINITY });
            flood.run(&patches, index as u32, plain, |patch, metres| {
                near.extend((metres < NEAR).then_some((patch, metres)));
                metres < NEAR
            });
            patches.most_near = patches.most_near.max(near.iter().map(|(_, metres)| NEAR - metres).sum());
            patches.all[index].near = near;
        }
        patches
    }
}

/// The places of one square that plain steps join to `first`.
fn grow(graph: &Graph, first: u32, index: u32, of: &mut [u32]) -> Patch {
    let square = |place| (graph.flat(place) / SIDE).floor();
    let (mut places, mut next) = (vec![first], 0);
    of[first as usize] = index;
    while let Some(&place) = places.get(next) {
        for step in graph.steps(place).iter().filter(|step| step.gate == 0 && step.out && step.back) {
            if of[step.to as usize] == u32::MAX && square(step.to) == square(first) {
                of[step.to as usize] = index;
                places.push(step.to);
            }
        }
        next += 1;
    }
    let middle = places.iter().map(|&place| graph.flat(place)).sum::<V>() / places.len() as f64;
    let off = |place: &u32| graph.flat(*place).distance_squared(middle);
    let centre = places.iter().copied().min_by(|a, b| off(a).total_cmp(&off(b))).unwrap_or(first);
    Patch { places, centre, steps: Vec::new(), near: Vec::new() }
}

/// The shortest way from one patch into each neighbour, by each gate.
fn steps(graph: &Graph, all: &[Patch], of: &[u32], index: usize) -> Vec<Step> {
    let to_centre =
        |place: u32| graph.flat(place).distance(graph.flat(all[of[place as usize] as usize].centre)) as f32;
    let mut steps = Vec::new();
    for &place in &all[index].places {
        for step in graph.steps(place).iter().filter(|step| step.out && of[step.to as usize] != index as u32)
        {
            let length = to_centre(place) + step.length + to_centre(step.to);
            steps.push(Step { to: of[step.to as usize], length, ..*step });
        }
    }
    steps.sort_by(|a, b| (a.to, a.gate).cmp(&(b.to, b.gate)).then(a.length.total_cmp(&b.length)));
    steps.dedup_by_key(|step| (step.to, step.gate));
    steps
}

/// Dijkstra's search over patches.
#[derive(Clone, Debug, Default)]
pub(super) struct Flood {
    distances: Vec<f32>,
    touched: Vec<u32>,
    open: BinaryHeap<Reverse<(u32, u32)>>,
}

impl Flood {
    /// Calls `visit` with each patch and its distance, nearest first, for as long as it says to go on.
    pub(super) fn run(
        &mut self,
        patches: &Patches,
        start: u32,
        cost: impl Fn(&Step) -> f32,
        mut visit: impl FnMut(u32, f32) -> bool,
    ) {
        self.touched.drain(..).for_each(|patch| self.distances[patch as usize] = f32::INFINITY);
        self.distances.resize(patches.all.len(), f32::INFINITY);
        self.open.clear();
        self.reach(start, 0.0);
        while let Some(Reverse((bits, patch))) = self.open.pop() {
            let metres = f32::from_bits(bits);
            if metres > self.distances[patch as usize] {
                continue;
            }
            if !visit(patch, metres) {
                return;
            }
            patches.all[patch as usize]
                .steps
                .iter()
                .for_each(|step| self.reach(step.to, metres + cost(step)));
        }
    }

    fn reach(&mut self, patch: u32, metres: f32) {
        let known = &mut self.distances[patch as usize];
        if metres < *known {
            self.touched.extend(known.is_infinite().then_some(patch));
            *known = metres;
            self.open.push(Reverse((metres.to_bits(), patch)));
        }
    }
}
