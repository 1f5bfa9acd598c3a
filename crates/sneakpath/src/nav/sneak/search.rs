//! A* over places, times and objectives. A hop is judged only when it is next in line: in the fastest gait and the
//! one that the body is in, and in a slower one only if those are sensed.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::lattice::{Lattice, Scope};
use super::reached::Reached;
use super::trial::{Body, Hop, Trial};
use crate::nav::search::Search;

/// The seconds that a change of gait is worth. Without it a route bobs down for each footstep.
const CHANGE: f32 = 0.35;
/// The seconds left that a full meter is worth to a search in haste, which would otherwise try each place again
/// and again with emptier meters.
const WARY: f32 = 0.4;

#[derive(Clone, Debug)]
pub(super) struct State {
    pub body: Body,
    pub point: u32,
    /// About the metres to the end.
    pub left: f32,
    /// The gait that it last moved in, and what its changes of gait are worth.
    gait: u8,
    fuss: f32,
    /// The state before, and the hop from there.
    from: Option<(u32, Hop)>,
}

/// A hop that has not been judged, after the bits of the soonest end by way of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Offer {
    soonest: u32,
    /// Later states first, since they are nearer the end.
    from: Reverse<u32>,
    to: u32,
    link: Option<u32>,
    gait: u8,
}

/// What a search works in, which the next can use again.
#[derive(Clone, Debug, Default)]
pub(crate) struct Memory {
    pub(super) states: Vec<State>,
    reached: Reached,
    offers: BinaryHeap<Reverse<Offer>>,
    hops: Vec<(u32, Option<u32>)>,
    field: Search,
}

impl Memory {
    /// The hops to one of the last search's states.
    pub(super) fn trail(&self, state: usize) -> Vec<Hop> {
        let back = std::iter::successors(self.states[state].from, |from| self.states[from.0 as usize].from);
        let mut hops: Vec<Hop> = back.map(|from| from.1).collect();
        hops.reverse();
        hops
    }
}

struct Searcher<'a, 'b> {
    trial: &'b mut Trial<'a>,
    memory: &'b mut Memory,
    lattice: Lattice,
    /// The seconds of one wait. Arrivals within one such span count as the same.
    span: f64,
    /// A place and time is tried again only with meters this many hundredths lower.
    better: u8,
}

/// The hops to the end, if it finds them before it has judged all of `budget`, from which it takes what it uses.
pub(super) fn run(
    trial: &mut Trial,
    memory: &mut Memory,
    scope: Scope,
    budget: &mut usize,
    goes_on: &dyn Fn(f64) -> bool,
) -> Option<Vec<Hop>> {
    let lattice = Lattice::new(trial, std::mem::take(&mut memory.field), scope);
    memory.reached.begin(lattice.len(), usize::from(trial.mission.all()) + 1);
    memory.states.clear();
    memory.offers.clear();
    let hop = trial.map.graph.cell / trial.gaits.first().map_or(1.0, |gait| gait.1);
    // A search that lets meters come close is after narrow timing, so it tells more arrivals apart. One that is
    // only after safety has no use for waiting.
    let (span, better) = match scope {
        Scope::Nothing => (1.0, 25),
        _ if trial.caution.fill > 0.8 => (hop.clamp(0.1, 0.4), 10),
        _ => ((1.5 * hop).clamp(0.1, 0.7), 25),
    };
    let mut this = Searcher { trial, memory, lattice, span, better };
    let is_found = this.seek(budget, goes_on);
    this.memory.field = this.lattice.to_goal;
    is_found.then(|| memory.trail(memory.states.len() - 1))
}

impl Searcher<'_, '_> {
    /// Whether the newest state is the end.
    fn seek(&mut self, budget: &mut usize, goes_on: &dyn Fn(f64) -> bool) -> bool {
        let (body, point, whole) = (self.trial.start, self.lattice.start(), *budget as f64);
        let left = self.lattice.left(self.trial, point, body.done);
        let mut next = Some(State { body, point, left, gait: 0, fuss: 0.0, from: None });
        loop {
            if let Some(state) = next.take() {
                let body = state.body;
                self.memory.states.push(state);
                if self.trial.has_arrived(body) {
                    if self.trial.can_stay(body) {
                        return true;
                    }
                    *budget = budget.saturating_sub(self.trial.stay as usize);
                }
                self.expand();
            }
            let Some(Reverse(offer)) = self.memory.offers.pop() else { return false };
            if self.is_worth(offer).is_some() {
                if *budget == 0 || budget.is_multiple_of(4096) && !goes_on(1.0 - *budget as f64 / whole) {
                    return false;
                }
                (*budget, next) = (*budget - 1, self.judge(offer));
            }
        }
    }

    /// Offers every hop from the newest state.
    fn expand(&mut self) {
        let from = Reverse(self.memory.states.len() as u32 - 1);
        let State { point, gait: own, .. } = self.memory.states[from.0 as usize];
        let mut hops = std::mem::take(&mut self.memory.hops);
        hops.extend(self.lattice.next(self.trial, point));
        for (to, link) in hops.drain(..) {
            for gait in [0, own].into_iter().take(if own > 0 { 2 } else { 1 }) {
                self.offer(Offer { soonest: 0, from, to, link, gait });
            }
        }
        self.offer(Offer { soonest: 0, from, to: point, link: None, gait: own });
        self.memory.hops = hops;
    }

    fn offer(&mut self, offer: Offer) {
        let Some(time) = self.is_worth(offer) else { return };
        let left =
            self.lattice.left(self.trial, offer.to, self.memory.states[offer.from.0 as usize].body.done);
        let (taken, left) = (time - self.trial.start.time, f64::from(left) / self.trial.gaits[0].1);
        // Steps in eight directions are up to 8% longer than the straight way that they will become.
        if taken + 0.9 * left <= self.trial.within {
            let risk = WARY
                * self.memory.states[offer.from.0 as usize].body.load()
                * (self.trial.haste as f32 - 1.0);
            let soonest = ((taken + self.trial.haste * left) as f32 + self.fuss(offer) + risk).to_bits();
            self.memory.offers.push(Reverse(Offer { soonest, ..offer }));
        }
    }

    fn fuss(&self, offer: Offer) -> f32 {
        let state = &self.memory.states[offer.from.0 as usize];
        state.fuss + if offer.gait == state.gait { 0.0 } else { CHANGE }
    }

    fn span_of(&self, time: f64) -> usize {
        ((time - self.trial.start.time) / self.span + 1e-6) as usize
    }

    /// When a hop would end with no door in the way, unless it can do no better than one already made.
    fn is_worth(&self, offer: Offer) -> Option<f64> {
        let State { body, point, .. } = &self.memory.states[offer.from.0 as usize];
        let speed = self.trial.gaits.get(usize::from(offer.gait))?.1;
        let seconds = match offer.link {
            _ if offer.to == *point => self.span,
            Some(link) => self.trial.ground.level.def().links[link as usize].duration,
            None => self.lattice.flat(self.trial, offer.to).distance(body.flat()) / speed,
        };
        let (time, best) = (body.time + seconds, self.trial.drained(body, seconds));
        let is_new =
            || self.memory.reached.is_new((body.done, offer.to), self.span_of(time), best, self.better);
        (time - self.trial.start.time <= self.trial.within && is_new()).then_some(time)
    }

    fn judge(&mut self, offer: Offer) -> Option<State> {
        let State { body: before, point, gait: own, .. } = self.memory.states[offer.from.0 as usize];
        let (to, gait) = (self.lattice.flat(self.trial, offer.to), usize::from(offer.gait));
        let hop = match offer.link {
            _ if offer.to == point => Hop::Wait { until: before.time + self.span },
            Some(link) => Hop::Cross { link, to, deck: self.trial.map.graph.decks[offer.to as usize], gait },
            None => Hop::Walk { to, gait },
        };
        let body = self.trial.follow(before, hop);
        let is_sensed = body.is_none_or(|body| self.trial.was_sensed(&before, &body));
        if offer.to != point && offer.gait + 1 != own && is_sensed {
            self.offer(Offer { gait: offer.gait + 1, ..offer });
        }
        let body = body?;
        let (key, span) = ((body.done, offer.to), self.span_of(body.time));
        self.memory.reached.is_new(key, span, body.load(), self.better).then(|| {
            self.memory.reached.mark(key, span, body.load());
            let (left, fuss) = (self.lattice.left(self.trial, offer.to, body.done), self.fuss(offer));
            State { body, point: offer.to, left, gait: offer.gait, fuss, from: Some((offer.from.0, hop)) }
        })
    }
}
