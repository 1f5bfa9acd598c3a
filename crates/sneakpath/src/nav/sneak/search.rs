//! A* over places, times and objectives. A hop is judged only when it is next in line, in the fastest gait first,
//! and in a slower one only if that raises the meter.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Outcome;
use super::lattice::Lattice;
use super::trial::{Body, Hop, Trial};

/// A place and time is tried again only with a meter this many hundredths lower.
const BETTER: u8 = 15;
/// The weight on what is left. Over 1, it spares the search the many ways that are all as long.
const HASTE: f64 = 1.05;

struct State {
    body: Body,
    point: u32,
    /// The state before, and the hop from there.
    from: Option<(u32, Hop)>,
}

/// A hop that has not been judged, after the bits of the soonest end by way of it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Offer {
    soonest: u32,
    /// Later states first, since they are nearer the end.
    from: Reverse<u32>,
    to: u32,
    link: Option<u32>,
    gait: u8,
}

/// For each set of objectives, span of time and point, the lowest meter in hundredths that has got there.
struct Reached {
    rows: Vec<Vec<Vec<u8>>>,
    points: usize,
    start: f64,
    span: f64,
}

impl Reached {
    fn cell(&mut self, point: u32, time: f64, done: u8) -> &mut u8 {
        let (rows, span) =
            (&mut self.rows[usize::from(done)], ((time - self.start) / self.span + 1e-6) as usize);
        rows.resize(rows.len().max(span + 1), Vec::new());
        rows[span].resize(self.points, u8::MAX);
        &mut rows[span][point as usize]
    }

    fn is_new(&mut self, point: u32, time: f64, done: u8, meter: f64) -> bool {
        let (known, meter) = (*self.cell(point, time, done), (meter.max(0.0) * 100.0) as u8);
        known == u8::MAX || meter.saturating_add(BETTER) < known
    }
}

struct Searcher<'a, 'b> {
    trial: &'b mut Trial<'a>,
    lattice: Lattice,
    reached: Reached,
    states: Vec<State>,
    offers: BinaryHeap<Reverse<Offer>>,
    hops: Vec<(u32, Option<u32>)>,
}

pub(super) fn run(trial: &mut Trial, goes_on: &dyn Fn(f64) -> bool) -> Result<Vec<Hop>, Outcome> {
    let (lattice, start, budget) = (Lattice::new(trial), trial.start, trial.quest.budget);
    let span = trial.map.graph.cell / trial.gaits.first().map_or(1.0, |gait| gait.1);
    let rows = vec![Vec::new(); usize::from(trial.quest.mission.all()) + 1];
    let reached = Reached { rows, points: lattice.len(), start: start.time, span };
    let mut next = Some(State { body: start, point: lattice.start(), from: None });
    let mut this =
        Searcher { trial, lattice, reached, states: Vec::new(), offers: BinaryHeap::new(), hops: Vec::new() };
    let (mut nearest, mut judged) = ((f32::INFINITY, (start.at, start.time)), 0);
    loop {
        if let Some(state) = next.take() {
            let (body, left) = (state.body, this.lattice.left(state.point, state.body.done));
            nearest = if left < nearest.0 { (left, (body.at, body.time)) } else { nearest };
            this.states.push(state);
            if this.trial.is_over(body) {
                let last = this.states.last().and_then(|state| state.from);
                let back = std::iter::successors(last, |from| this.states[from.0 as usize].from);
                return Ok(back.map(|from| from.1).collect::<Vec<_>>().into_iter().rev().collect());
            }
            this.expand();
        }
        let Some(Reverse(offer)) = this.offers.pop() else { return Err(Outcome::Exhausted(nearest.1)) };
        if this.is_worth(offer).is_some() {
            judged += 1;
            if judged > budget || judged % 4096 == 0 && !goes_on(judged as f64 / budget as f64) {
                return Err(Outcome::Spent(nearest.1));
            }
            next = this.judge(offer);
        }
    }
}

impl Searcher<'_, '_> {
    /// Offers every hop from the newest state.
    fn expand(&mut self) {
        let from = Reverse(self.states.len() as u32 - 1);
        let point = self.states[from.0 as usize].point;
        let mut hops = std::mem::take(&mut self.hops);
        hops.extend(self.lattice.next(self.trial, point).chain([(point, None)]));
        hops.drain(..).for_each(|(to, link)| self.offer(Offer { soonest: 0, from, to, link, gait: 0 }));
        self.hops = hops;
    }

    fn offer(&mut self, offer: Offer) {
        let Some(time) = self.is_worth(offer) else { return };
        let left = self.lattice.left(offer.to, self.states[offer.from.0 as usize].body.done);
        let (taken, left) = (time - self.trial.start.time, f64::from(left) / self.trial.gaits[0].1);
        // Steps in eight directions are up to 8% longer than the straight way that they will become.
        if taken + 0.9 * left <= self.trial.quest.within {
            self.offers.push(Reverse(Offer { soonest: ((taken + HASTE * left) as f32).to_bits(), ..offer }));
        }
    }

    /// When a hop would end with no door in the way, unless it can do no better than one already made.
    fn is_worth(&mut self, offer: Offer) -> Option<f64> {
        let State { body, point, .. } = self.states[offer.from.0 as usize];
        let speed = self.trial.gaits.get(usize::from(offer.gait))?.1;
        let seconds = match offer.link {
            _ if offer.to == point => self.reached.span,
            Some(link) => self.trial.ground.level.def().links[link as usize].duration,
            None => self.lattice.flat(self.trial, offer.to).distance(body.flat()) / speed,
        };
        let (time, best) = (body.time + seconds, body.meter - self.trial.forecast.drain * seconds);
        let is_late = time - self.trial.start.time > self.trial.quest.within;
        (!is_late && self.reached.is_new(offer.to, time, body.done, best)).then_some(time)
    }

    fn judge(&mut self, offer: Offer) -> Option<State> {
        let State { body: before, point, .. } = self.states[offer.from.0 as usize];
        let (to, gait) = (self.lattice.flat(self.trial, offer.to), usize::from(offer.gait));
        let hop = match offer.link {
            _ if offer.to == point => Hop::Wait { until: before.time + self.reached.span },
            Some(link) => Hop::Cross { link, to, deck: self.trial.map.graph.decks[offer.to as usize], gait },
            None => Hop::Walk { to, gait },
        };
        let body = self.trial.follow(before, hop);
        if offer.to != point && body.is_none_or(|body| body.meter > 0.0 && body.meter >= before.meter) {
            self.offer(Offer { gait: offer.gait + 1, ..offer });
        }
        let body = body.filter(|body| self.reached.is_new(offer.to, body.time, body.done, body.meter))?;
        *self.reached.cell(offer.to, body.time, body.done) = (body.meter * 100.0) as u8;
        Some(State { body, point: offer.to, from: Some((offer.from.0, hop)) })
    }
}
