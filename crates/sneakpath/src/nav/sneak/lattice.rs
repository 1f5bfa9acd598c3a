//! The points that a search goes between: the map's places, the start, and a way into each objective and the goal
//! from the places beside it. It also says how far each is from the end.

use super::trial::Trial;
use crate::nav::map::graph::Step;
use crate::nav::search::Search;
use crate::world::geometry::plane::{Rect, Segment, V};
use crate::world::level::mission::Region;

/// How far inside a region a route aims, in metres.
pub(super) const INSET: f64 = 1e-4;
/// A short trip measures the ways that are up to this many metres longer than the shortest.
const DETOUR: f32 = 3.0;

/// How much of the map is measured before a search.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scope {
    Whole,
    /// Only what lies between the start and the goal, and no more than this many places.
    Trip(usize),
    /// Nothing, as anywhere will do.
    Nothing,
}

pub(super) struct Lattice {
    /// The points that are not places, each with a place beside it. They are numbered after the places.
    extras: Vec<(V, u32)>,
    /// Walks from or to those, in order.
    walks: Vec<(u32, u32)>,
    places: u32,
    scope: Scope,
    /// The metres to the goal from each place that is settled.
    pub to_goal: Search,
    /// No way from the start to the goal by a place that is not settled is shorter than this.
    beyond: f32,
    /// For each objective, the metres to it from each place.
    fields: Vec<Vec<f32>>,
    /// For each set of objectives in hand and the one collected last, the least that is left.
    onwards: Vec<f32>,
}

impl Lattice {
    /// `search` is memory to use.
    pub(super) fn new(trial: &Trial, search: Search, scope: Scope) -> Self {
        let (graph, start) = (&*trial.map.graph, trial.start.flat());
        let (places, (extras, walks, fields, onwards)) = (graph.places.len() as u32, Default::default());
        let mut this =
            Self { extras, walks, places, scope, to_goal: search, beyond: f32::INFINITY, fields, onwards };
        let own = trial.map.find_footing(trial.start.at);
        this.extras.push((start, own.map_or(0, |own| own.place)));
        // A game's body may overlap a wall, and then steps clear of it.
        let is_usable = |place| trial.quest.target.is_some() || is_free(trial, place, start);
        this.walks.extend(own.filter(|own| is_usable(own.place)).map(|own| (places, own.place)));
        graph.pins.each(Rect::around([start]).grown(reach(trial)), |pin| {
            let is_next = graph.decks[pin.1 as usize] == trial.start.deck && is_free(trial, pin.1, start);
            this.walks.extend(is_next.then_some((places, pin.1)));
        });
        if scope != Scope::Nothing && places > 0 {
            let near: Vec<_> =
                trial.mission.objectives.iter().map(|region| this.ways_in(trial, region)).collect();
            for ends in &near {
                this.measure(trial, ends);
                this.fields.push((0..places).map(|place| this.to_goal.cost_so_far(place)).collect());
            }
            let ends = this.ways_in(trial, &trial.mission.goal);
            this.measure(trial, &ends);
            this.plan_tours(trial, &near);
        } else {
            this.scope = Scope::Nothing;
        }
        this.walks.sort_unstable();
        this.walks.dedup();
        this
    }

    /// The places in or beside a region, each with the metres into it.
    fn ways_in(&mut self, trial: &Trial, region: &Region) -> Vec<(u32, f32)> {
        let (graph, reach, mut ends) = (&*trial.map.graph, reach(trial), Vec::new());
        graph.pins.each(region.rect().grown(reach), |pin| {
            let (deck, edge) = (graph.decks[pin.1 as usize], region.nearest(pin.0, INSET));
            let holds = |at: V| region.holds(deck as usize, at) && trial.is_beside_goal(deck, at);
            if holds(pin.0) {
                return ends.push((pin.1, 0.0));
            }
            // The nearest edge may be too close to a wall where the middle is not.
            let middle = region.rect().min.midpoint(region.rect().max);
            let suits = |&at: &V| at.distance(pin.0) <= reach && holds(at) && is_free(trial, pin.1, at);
            if let Some(at) = [edge, middle].into_iter().find(suits) {
                let extra = self.places + self.extras.len() as u32;
                self.extras.push((at, pin.1));
                self.walks.extend([(pin.1, extra), (extra, pin.1)]);
                ends.push((pin.1, at.distance(pin.0) as f32));
            }
        });
        ends
    }

    /// Fills `to_goal` with the metres to the nearest of `ends`.
    fn measure(&mut self, trial: &Trial, ends: &[(u32, f32)]) {
        let (map, own) = (trial.map, self.extras[0].1);
        let cost = |_: &Search, from: u32, step: &Step| {
            let path = Segment::new(map.graph.flat(step.to), map.graph.flat(from));
            let is_open = step.back && !trial.is_forbidden(map.graph.decks[from as usize], &path);
            // A door's toll is spread over the steps through it, so it would still count once it had been paid.
            if is_open && map.cost(step).is_finite() { step.length } else { f32::INFINITY }
        };
        let Scope::Trip(mut most) = self.scope else {
            self.to_goal.run(map, ends.iter().copied(), cost, |_| 0.0, |_, _| false);
            return;
        };
        let (ends, mut enough) = (ends.iter().filter(|end| map.may_connect(own, end.0)), f32::INFINITY);
        let is_done = |place: u32, metres: f32| {
            self.beyond = metres + from_start(trial, place);
            enough = if place == own { self.beyond + DETOUR } else { enough };
            most = most.saturating_sub(1);
            self.beyond > enough || most == 0
        };
        if self.to_goal.run(map, ends.copied(), cost, |place| from_start(trial, place), is_done).is_none() {
            self.beyond = f32::INFINITY;
        }
    }

    /// Works out `onwards`, from the fullest sets down. `near` has the places by each objective.
    fn plan_tours(&mut self, trial: &Trial, near: &[Vec<(u32, f32)>]) {
        let (count, all) = (near.len(), trial.mission.all());
        let apart = |from: usize, metres: &dyn Fn(u32) -> f32| {
            near[from].iter().map(|end| metres(end.0)).fold(f32::INFINITY, f32::min)
        };
        let between = |pair: usize| apart(pair / count, &|place| self.fields[pair % count][place as usize]);
        let between: Vec<f32> = (0..count * count).map(between).collect();
        self.onwards = vec![0.0; (usize::from(all) + 1) * count];
        for (done, last) in (0..=all).rev().flat_map(|done| (0..count).map(move |last| (done, last))) {
            self.onwards[usize::from(done) * count + last] = match done == all {
                true => apart(last, &|place| self.to_goal.cost_so_far(place)),
                false => self.tour(trial, done, |next| between[last * count + next]),
            };
        }
    }

    /// The least metres by way of the objectives that are not in `done`, given those to each.
    fn tour(&self, trial: &Trial, done: u8, to: impl Fn(usize) -> f32) -> f32 {
        let count = self.fields.len();
        let due = (0..count).filter(|next| done >> next & 1 == 0).take(if trial.mission.in_order {
            1
        } else {
            count
        });
        due.map(|next| to(next) + self.onwards[usize::from(done | 1 << next) * count + next])
            .fold(f32::INFINITY, f32::min)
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
    pub(super) fn left(&self, trial: &Trial, point: u32, done: u8) -> f32 {
        if self.scope == Scope::Nothing {
            return 0.0;
        }
        let (place, spared) = point.checked_sub(self.places).map_or((point, 0.0), |extra| {
            let (at, place) = self.extras[extra as usize];
            (place, if extra > 0 { at.distance(trial.map.graph.flat(place)) as f32 } else { 0.0 })
        });
        let metres = if done != trial.mission.all() {
            self.tour(trial, done, |next| self.fields[next][place as usize])
        } else if self.to_goal.is_settled(place) {
            self.to_goal.cost_so_far(place)
        } else {
            let at = trial.map.graph.flat(place);
            let straight = at.distance(trial.mission.goal.nearest(at, 0.0)) as f32;
            straight.max(self.beyond - from_start(trial, place))
        };
        (metres - spared).max(0.0)
    }
}

/// How far from a place the start or a way in may be.
fn reach(trial: &Trial) -> f64 {
    1.5 * trial.map.graph.cell + trial.ground.options.radius
}

fn is_free(trial: &Trial, place: u32, at: V) -> bool {
    let graph = &trial.map.graph;
    trial.map.straight(graph.decks[place as usize], &Segment::new(graph.flat(place), at)).is_some()
}

/// No way from the start to a place is shorter.
fn from_start(trial: &Trial, place: u32) -> f32 {
    (trial.map.graph.flat(place).distance(trial.start.flat()) * trial.map.graph.directness) as f32
}
