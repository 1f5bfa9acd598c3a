//! What a metre of floor costs in each style, where 1 is a plain metre.

use super::Style;
use crate::nav::NavMap;
use crate::runtime::watch::Onlooker;
use crate::world::geometry::plane::{Rect, Segment, V};

/// A body with no more than this gap to a wall is along it, in metres. On a coarser map it is one cell.
const ALONG: f64 = 0.5;
/// The gap that an aesthetic path likes to keep, as a multiple of that, and what it adds to touch a wall.
const ROOMY: f64 = 3.0;
const CRAMPED: f64 = 4.0;
/// What a covert path adds for full light, for being seen at all, and for being detected within a second.
const LIT: f64 = 3.0;
const SEEN: f64 = 25.0;
const DETECTED: f64 = 25.0;
/// What it adds beside a place that is seen, since a step between two unseen places can cut a view's corner.
const BESIDE_SEEN: f32 = 2.0;
/// Bounds the work on one leg, however long.
const MOST_SAMPLES: f64 = 100_000.0;

impl NavMap {
    /// The widest gap to a wall that counts as along it.
    pub(super) fn band(&self) -> f64 {
        ALONG.max(self.graph.cell)
    }

    /// Metres between the body and the nearest wall, ledge or bound, up to `limit`.
    fn gap(&self, deck: u32, at: V, limit: f64) -> f64 {
        let Some(room) = self.graph.ground.as_ref().map(|ground| ground.room(deck as usize)) else {
            return limit;
        };
        let (limits, reach) = (room.limits(), limit + room.radius());
        let mut nearest = f64::INFINITY;
        room.walls().faces.each(Rect::around([at]).grown(reach), |face| {
            nearest = nearest.min(face.line.distance_squared(at));
        });
        let to_bounds = (at - limits.min).min(limits.max - at).min_element();
        (nearest.sqrt() - room.radius()).min(to_bounds).clamp(0.0, limit)
    }

    pub(super) fn is_along_wall(&self, deck: u32, at: V) -> bool {
        // The margin keeps a row of places at exactly that gap from flickering in and out by rounding.
        let band = self.band() - 1e-6;
        self.gap(deck, at, band) < band
    }

    /// How many equal parts a leg is judged in, and how far along it the middle of each is.
    pub(super) fn samples(&self, length: f64) -> (f64, impl Iterator<Item = f64> + use<>) {
        let count = (5.0 * length / self.band()).ceil().clamp(1.0, MOST_SAMPLES);
        (count, (0..count as u32).map(move |i| (f64::from(i) + 0.5) / count))
    }
}

/// The prices of the places that one search has asked about.
#[derive(Clone, Debug, Default)]
pub(super) struct Memo {
    /// Each with the round in which it was worked out.
    prices: Vec<(u32, f32)>,
    round: u32,
}

impl Memo {
    pub(super) fn begin(&mut self, places: usize) {
        if self.prices.len() < places || self.round == u32::MAX {
            (self.prices, self.round) = (vec![(0, 0.0); places], 0);
        }
        self.round += 1;
    }
}

/// One style on one map.
pub(super) struct Prices<'a> {
    pub map: &'a NavMap,
    style: Style<'a>,
    onlookers: &'a [Onlooker],
}

impl<'a> Prices<'a> {
    pub(super) fn new(map: &'a NavMap, style: Style<'a>, onlookers: &'a mut Vec<Onlooker>) -> Self {
        onlookers.clear();
        if let Style::Covert(watch) = style {
            onlookers.extend(watch.onlookers());
        }
        Self { map, style, onlookers }
    }

    /// No metre costs less.
    pub(super) fn least(&self) -> f64 {
        match self.style {
            Style::Stealthy(gamma) => 1.0 - gamma.max(0.0),
            Style::Covert(watch) => 1.0 + LIT * watch.least_light(),
            Style::Standard | Style::Aesthetic => 1.0,
        }
    }

    /// What it is worth to be rid of a corner.
    pub(super) fn of_turn(&self) -> f64 {
        let bands = match self.style {
            Style::Aesthetic => 10.0,
            // Less than one sample that is seen, so that no corner is cut through a view.
            Style::Covert(_) => 0.2,
            Style::Standard | Style::Stealthy(_) => 0.6,
        };
        bands * self.map.band() * self.least()
    }

    /// The price of each metre of a step.
    pub(super) fn of_step(&self, memo: &mut Memo, from: u32, to: u32) -> f32 {
        let graph = &self.map.graph;
        let mut of_place = |place: u32| {
            let (round, price) = &mut memo.prices[place as usize];
            if std::mem::replace(round, memo.round) != memo.round {
                *price = self
                    .at(graph.decks[place as usize], graph.flat(place), || graph.places[place as usize][2])
                    as f32;
            }
            *price
        };
        let price = 0.5 * (of_place(from) + of_place(to));
        let may_graze = matches!(self.style, Style::Covert(_)) && graph.ground.is_some();
        let grazes = may_graze && graph.steps(to).iter().any(|step| of_place(step.to) > SEEN as f32);
        if grazes { price + BESIDE_SEEN } else { price }
    }

    /// The price of a whole leg, without its doors. It stops counting once that is over `limit`.
    pub(super) fn of_leg(&self, deck: u32, leg: &Segment, limit: f64) -> f64 {
        let length = leg.along().length();
        let ((count, parts), least) = (self.map.samples(length), self.least());
        let mut total = least * length;
        for at in parts.map(|part| leg.a.lerp(leg.b, part)) {
            if total > limit {
                break;
            }
            total += (self.at(deck, at, || self.height(deck, at).unwrap_or(0.0)) - least) * length / count;
        }
        total
    }

    fn height(&self, deck: u32, at: V) -> Option<f64> {
        self.map.graph.ground.as_ref()?.level.0.floors.top(deck as usize, at)
    }

    fn at(&self, deck: u32, at: V, height: impl FnOnce() -> f64) -> f64 {
        match self.style {
            Style::Stealthy(gamma) if self.map.is_along_wall(deck, at) => 1.0 - gamma,
            Style::Standard | Style::Stealthy(_) => 1.0,
            Style::Aesthetic => {
                let roomy = ROOMY * self.map.band();
                let cramp = 1.0 - self.map.gap(deck, at, roomy) / roomy;
                1.0 + CRAMPED * cramp * cramp * cramp
            }
            Style::Covert(watch) => {
                let showing = watch.judge(self.onlookers.iter().copied(), [at.x, at.y, height()]);
                1.0 + LIT * showing.light + showing.rate.map_or(0.0, |rate| SEEN + DETECTED * rate.min(1.0))
            }
        }
    }
}
