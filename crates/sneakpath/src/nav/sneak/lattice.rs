//! The points that a search goes between: the map's places, the start, and a way into each objective and the goal
//! from the places beside it. It also says how far each is from the end.

use super::trial::Trial;
use crate::nav::map::graph::Step;
use crate::nav::search::Search;
use crate::world::geometry::plane::{Rect, Segment, V};

/// How far inside a region a route aims, in metres.
pub(super) const INSET: f64 = 1e-4;

pub(super) struct Lattice {
    /// The points that are not places, each with a place beside it. They are numbered after the places.
    extras: Vec<(V, u32)>,
    /// Walks from or to those, in order.
    walks: Vec<(u32, u32)>,
    places: u32,
    /// For each objective and then the goal, the metres to it from each place.
    fields: Vec<Vec<f32>>,
    /// For each objective, the least that is left after it.
    onwards: Vec<f32>,
}

impl Lattice {
    pub(super) fn new(trial: &Trial) -> Self {
        let (graph, mission, mut search) = (&*trial.map.graph, &trial.quest.mission, Search::default());
        let (places, reach) = (graph.places.len() as u32, 1.5 * graph.cell + trial.ground.options.radius);
        let mut lattice =
            Self { extras: Vec::new(), walks: Vec::new(), places, fields: Vec::new(), onwards: Vec::new() };
        let (start, mut near) = (trial.start.flat(), Vec::new());
        let is_free = |place: u32, at: V| {
            trial.map.straight(graph.decks[place as usize], &Segment::new(graph.flat(place), at)).is_some()
        };
        let own = trial.map.place_at(trial.start.at).unwrap_or_default() as u32;
        lattice.extras.push((start, own));
        lattice.walks.push((places, own));
        graph.pins.each(Rect::around([start]).grown(reach), |pin| {
            let is_next = graph.decks[pin.1 as usize] == trial.start.deck && is_free(pin.1, start);
            lattice.walks.extend(is_next.then_some((places, pin.1)));
        });
        for region in mission.objectives.iter().chain([&mission.goal]) {
            let mut ends = Vec::new();
            graph.pins.each(region.rect().grown(reach), |pin| {
                let (deck, at) = (graph.decks[pin.1 as usize] as usize, region.nearest(pin.0, INSET));
                if region.holds(deck, pin.0) {
                    ends.push((pin.1, 0.0));
                } else if region.holds(deck, at) && at.distance(pin.0) <= reach && is_free(pin.1, at) {
                    let extra = places + lattice.extras.len() as u32;
                    lattice.extras.push((at, pin.1));
                    lattice.walks.extend([(pin.1, extra), (extra, pin.1)]);
                    ends.push((pin.1, at.distance(pin.0) as f32));
                }
            });
            lattice.fields.push(field(trial, &mut search, &ends));
            near.push(ends);
        }
        lattice.walks.sort_unstable();
        lattice.walks.dedup();
        let count = mission.objectives.len();
        lattice.onwards = vec![0.0; count];
        for objective in (0..count).rev() {
            let next = if mission.in_order { objective + 1 } else { count };
            let least = near[objective]
                .iter()
                .map(|end| lattice.fields[next][end.0 as usize])
                .fold(f32::INFINITY, f32::min);
            lattice.onwards[objective] = least + lattice.onwards.get(next).unwrap_or(&0.0);
        }
        lattice
    }

    pub(super) fn len(&self) -> usize {
        self.places as usize + self.extras.len()
    }

    pub(super) fn start(&self) -> u32 {
        self.places
    }

    pub(super) fn flat(&self, trial: &Trial, point: u32) -> V {
        point
            .checked_sub(self.places)
            .map_or_else(|| trial.map.graph.flat(point), |extra| self.extras[extra as usize].0)
    }

    /// The points that are one hop from a point, each with the link that leads there if it is not a walk.
    pub(super) fn next(&self, trial: &Trial, point: u32) -> impl Iterator<Item = (u32, Option<u32>)> {
        let (map, first) = (trial.map, self.walks.partition_point(|walk| walk.0 < point));
        let steps = if point < self.places { map.graph.steps(point) } else { &[] };
        let steps = steps.iter().filter(|step| step.out && map.cost(step).is_finite());
        let walks =
            self.walks[first..].iter().take_while(move |walk| walk.0 == point).map(|walk| (walk.1, None));
        steps.map(|step| (step.to, map.graph.gates[step.gate as usize].link)).chain(walks)
    }

    /// About the metres from a point to the end, for a body with the objectives in `done`.
    pub(super) fn left(&self, point: u32, done: u8) -> f32 {
        let (place, is_way_in) = match point.checked_sub(self.places) {
            Some(extra) => (self.extras[extra as usize].1 as usize, extra > 0),
            None => (point as usize, false),
        };
        let wanted = (0..self.onwards.len()).filter(|objective| done >> objective & 1 == 0);
        let direct = self.fields[self.onwards.len()][place];
        let most = wanted
            .map(|objective| self.fields[objective][place] + self.onwards[objective])
            .fold(direct, f32::max);
        if is_way_in { (most - 1.0).max(0.0) } else { most }
    }
}

fn field(trial: &Trial, search: &mut Search, ends: &[(u32, f32)]) -> Vec<f32> {
    let (map, mut metres) = (trial.map, vec![f32::INFINITY; trial.map.places().len()]);
    let cost = |_: &Search, from: u32, step: &Step| {
        let path = Segment::new(map.graph.flat(step.to), map.graph.flat(from));
        if step.back && !trial.is_forbidden(map.graph.decks[from as usize], &path) {
            map.cost(step)
        } else {
            f32::INFINITY
        }
    };
    let settle = |place: u32, cost| {
        metres[place as usize] = cost;
        false
    };
    search.run(map, ends.iter().copied(), cost, |_| 0.0, settle);
    metres
}
