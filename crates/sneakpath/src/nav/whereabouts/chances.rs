//! The probabilities themselves, and the two ways in which they move.
//!
//! The quarry first runs, by the shortest way, to a place that it picked as it was lost. That part is exact: a
//! look at a corridor while it would be passing counts against everywhere beyond. It then lies low, and
//! drifts to the next patch now and then.

use serde::{Deserialize, Serialize};

use super::Quarry;
use super::patches::Patches;
use crate::nav::NavMap;
use crate::nav::map::graph::Step;
use crate::nav::search::Search;

/// Seconds between drifts.
const DRIFT: f64 = 0.5;
/// It runs no further than this many times its usual distance.
const FURTHEST: f64 = 6.0;

/// The last step of the shortest way to one place.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Leg {
    from: u32,
    to: u32,
    /// Metres from where the run began.
    distance: f32,
    /// The share of those still running at `from` who come this way, and the share of these who stop at `to`.
    comes: f32,
    stops: f32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Chances {
    pub(super) quarry: Quarry,
    /// For each place, the chance that it is there, unfound: lying low, and on the run.
    pub(super) places: Vec<[f32; 2]>,
    /// For each patch, the sum of its places.
    pub(super) patches: Vec<f32>,
    /// For each patch, the longest run that ends in it.
    furthest: Vec<f32>,
    /// The legs not yet run, the next one last.
    flight: Vec<Leg>,
    seconds: f64,
    drifts: u64,
}

impl Chances {
    /// Makes it certain that the quarry is at `start`, and about to run.
    pub(super) fn begin(&mut self, map: &NavMap, patches: &Patches, search: &mut Search, start: u32) {
        let (limit, usual) = ((FURTHEST * self.quarry.run) as f32, self.quarry.run.max(1e-6) as f32);
        for (list, count) in [(&mut self.patches, patches.all.len()), (&mut self.furthest, patches.all.len())]
        {
            list.clear();
            list.resize(count, 0.0);
        }
        self.places.clear();
        self.places.resize(patches.of.len(), [0.0; 2]);
        self.flight.clear();
        (self.seconds, self.drifts) = (0.0, 0);
        let cost = |_: &Search, _, step: &Step| if step.out { map.cost(step) } else { f32::INFINITY };
        let settle = |to, distance| {
            self.flight.extend((distance <= limit).then_some(Leg {
                from: to,
                to,
                distance,
                comes: 1.0,
                stops: 1.0,
            }));
            distance > limit
        };
        search.run(map, [(start, 0.0)], cost, |_| 0.0, settle);
        self.flight.reverse();
        // Until the run begins, each place holds the weight of the ends that lie beyond it.
        for leg in &mut self.flight {
            let own = libm::expf(-leg.distance / usual);
            let all = own + std::mem::take(&mut self.places[leg.to as usize][1]);
            leg.from = search.before(leg.to).unwrap_or(leg.to);
            let beyond = &mut self.places[leg.from as usize][1];
            *beyond += all;
            (leg.comes, leg.stops) = (all / *beyond, own / all);
            let furthest = &mut self.furthest[patches.of[leg.to as usize] as usize];
            *furthest = furthest.max(leg.distance);
        }
        self.places[start as usize] = [0.0, 1.0];
        self.patches[patches.of[start as usize] as usize] = 1.0;
    }

    /// Whether they have an entry for each place and patch, name no others, and are no drifts behind.
    pub(super) fn fit(&self, patches: &Patches) -> bool {
        let (places, count) = (patches.of.len(), patches.all.len());
        [self.places.len(), self.patches.len(), self.furthest.len()] == [places, count, count]
            && self.flight.iter().all(|leg| (leg.from.max(leg.to) as usize) < places)
            && (self.drifts as f64 * DRIFT - self.seconds).abs() <= 2.0 * DRIFT
            && self.quarry.check().is_ok()
    }

    /// Lets time pass. The result does not depend on how the time is cut up.
    pub(super) fn pass(&mut self, map: &NavMap, patches: &Patches, seconds: f64, flows: &mut Vec<[f32; 2]>) {
        self.seconds += seconds;
        while (self.drifts + 1) as f64 * DRIFT <= self.seconds + 1e-9 {
            self.drifts += 1;
            let metres = (self.drifts as f64 * DRIFT * self.quarry.speed) as f32;
            self.run(map, patches, metres);
            if self.quarry.restlessness > 0.0 {
                self.drift(map, patches, metres, flows);
            }
        }
        self.run(map, patches, (self.seconds * self.quarry.speed) as f32);
    }

    fn run(&mut self, map: &NavMap, patches: &Patches, metres: f32) {
        while let Some(leg) = self.flight.pop_if(|leg| leg.distance <= metres) {
            let moved = self.places[leg.from as usize][1] * leg.comes;
            let is_open = |step: &Step| step.to == leg.to && step.out && map.cost(step).is_finite();
            // Behind a door that has been locked since, the run is over.
            let (to, stops) = if leg.from == leg.to || map.graph.steps(leg.from).iter().any(is_open) {
                (leg.to, leg.stops)
            } else {
                (leg.from, 1.0)
            };
            self.places[leg.from as usize][1] -= moved;
            self.places[to as usize][0] += moved * stops;
            self.places[to as usize][1] += moved * (1.0 - stops);
            let [left, entered] = [leg.from, to].map(|place| patches.of[place as usize]);
            if left != entered {
                [left, entered].into_iter().for_each(|patch| self.add_up(patches, patch));
            }
        }
    }

    /// Moves a little of what lies low to the next patches, as far as `metres` from the start. Equal chances
    /// for each place stay equal. `flows` is, for each patch, the share that leaves and the amount that comes.
    fn drift(&mut self, map: &NavMap, patches: &Patches, metres: f32, flows: &mut Vec<[f32; 2]>) {
        let stride = (self.quarry.restlessness * self.quarry.speed * DRIFT) as f32;
        flows.clear();
        flows.resize(patches.all.len(), [0.0; 2]);
        for (index, patch) in patches.all.iter().enumerate().filter(|(index, _)| self.patches[*index] > 0.0) {
            let low: f32 = patch.places.iter().map(|&place| self.places[place as usize][0]).sum();
            let ways = patch.steps.len().max(8) as f32;
            for step in patch.steps.iter().filter(|step| self.furthest[step.to as usize] <= metres) {
                let room = patches.all[step.to as usize].places.len() as f32 / patch.places.len() as f32;
                let share = (stride / map.cost(step)).min(1.0) * room.min(1.0) / ways;
                flows[index][0] += share;
                flows[step.to as usize][1] += low * share;
            }
        }
        for (index, &[leaves, comes]) in flows.iter().enumerate().filter(|(_, flow)| **flow != [0.0; 2]) {
            let places = &patches.all[index].places;
            for &place in places {
                let low = &mut self.places[place as usize][0];
                *low = *low * (1.0 - leaves).max(0.0) + comes / places.len() as f32;
                // Denormal numbers are slow, and mean nothing here.
                *low = if *low < 1e-20 { 0.0 } else { *low };
            }
            self.add_up(patches, index as u32);
        }
    }

    /// For each place, its share of what has not been ruled out.
    pub(crate) fn shares(&self) -> impl Iterator<Item = f64> + '_ {
        let total = self.patches.iter().map(|&chance| f64::from(chance)).sum::<f64>().max(f64::MIN_POSITIVE);
        (0..self.places.len() as u32).map(move |place| f64::from(self.at(place)) / total)
    }

    pub(super) fn at(&self, place: u32) -> f32 {
        self.places[place as usize][0] + self.places[place as usize][1]
    }

    pub(super) fn add_up(&mut self, patches: &Patches, patch: u32) {
        self.patches[patch as usize] =
            patches.all[patch as usize].places.iter().map(|&place| self.at(place)).sum();
    }
}
