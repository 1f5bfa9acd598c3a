//! Turns a chain of places into a few long legs that cost no more in their style.

use super::price::Prices;
use crate::nav::map::Footing;
use crate::nav::map::graph::Step;
use crate::nav::path::legs::{Pen, step_to};
use crate::world::geometry::plane::{Segment, V};

/// How far along one of its legs a corner is tried, as shares of that leg.
const SLIDES: [f64; 5] = [0.75, 0.5, 0.25, 0.12, 0.05];
/// There is room from the first query for a chain of this many places. A longer one makes more.
const USUAL_PLACES: usize = 2048;
/// Bounds the work on one path. Nearly all are done sooner.
const MOST_PASSES: usize = 6;

#[derive(Clone, Copy, Debug)]
struct Corner {
    at: V,
    deck: u32,
    /// The step over a link that leads here.
    link: Option<Step>,
    /// What the leg that ends here costs in the style.
    price: f64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Corners {
    chain: Vec<Corner>,
    kept: Vec<Corner>,
    /// The ends, in `chain`, of the stretches that are still to be tried. The nearest is last.
    ends: Vec<usize>,
}

impl Corners {
    /// Draws the way between `ends` through `places`, which are on a level.
    pub(super) fn straighten(&mut self, prices: &Prices, ends: [Footing; 2], places: &[u32], mut pen: Pen) {
        self.string(prices, ends, places);
        self.split(prices);
        for _ in 0..MOST_PASSES {
            if !(self.drop_corners(prices) | self.merge_corners(prices) | self.slide_corners(prices)) {
                break;
            }
        }
        self.kept.iter().for_each(|corner| pen.take(corner.link.as_ref(), corner.deck, corner.at));
    }

    fn string(&mut self, prices: &Prices, [start, goal]: [Footing; 2], places: &[u32]) {
        let (map, graph) = (prices.map, &*prices.map.graph);
        let plain = |at, place: u32| Corner { at, deck: graph.decks[place as usize], link: None, price: 0.0 };
        self.chain.clear();
        self.chain.reserve(USUAL_PLACES);
        self.chain.extend([plain(start.at, start.place), plain(graph.flat(start.place), start.place)]);
        self.chain.extend(places.windows(2).map(|pair| {
            let step = step_to(map, graph.steps(pair[0]), pair[1]).copied();
            let link = step.filter(|step| graph.gates[step.gate as usize].link.is_some());
            Corner { link, ..plain(graph.flat(pair[1]), pair[1]) }
        }));
        self.chain.push(plain(goal.at, goal.place));
        self.chain.dedup_by(|later, earlier| later.at == earlier.at && later.link.is_none());
        for i in 1..self.chain.len() {
            let (a, b) = (self.chain[i - 1], self.chain[i]);
            if b.link.is_none() {
                // An end that is squeezed between walls has no free leg to its place.
                let leg = Segment::new(a.at, b.at);
                let toll = map.straight(b.deck, &leg).map_or(0.0, f64::from);
                self.chain[i].price = toll + prices.of_leg(b.deck, &leg, f64::INFINITY);
            }
        }
    }

    /// Keeps one leg for each stretch where that is as cheap, and otherwise splits it at the place furthest from
    /// that leg, as Douglas and Peucker do. That puts the corners where the chain really turns.
    fn split(&mut self, prices: &Prices) {
        let Self { chain, kept, ends } = self;
        kept.clear();
        kept.reserve(USUAL_PLACES);
        kept.push(chain[0]);
        ends.clear();
        ends.reserve(USUAL_PLACES);
        let is_end =
            |&i: &usize| chain[i].link.is_some() || chain.get(i + 1).is_none_or(|next| next.link.is_some());
        ends.extend((1..chain.len()).rev().filter(is_end));
        let mut start = 0;
        while let Some(&end) = ends.last() {
            let budget = chain[start + 1..=end].iter().map(|corner| corner.price).sum::<f64>();
            let price = if end == start + 1 {
                Some(budget)
            } else {
                leg(prices, &chain[start], &chain[end], budget + 1e-6)
            };
            if let Some(price) = price {
                kept.push(Corner { price, ..chain[end] });
                start = end;
                ends.pop();
            } else {
                let line = Segment::new(chain[start].at, chain[end].at);
                let off = |&i: &usize| line.distance_squared(chain[i].at);
                ends.extend((start + 1..end).max_by(|a, b| off(a).total_cmp(&off(b))));
            }
        }
    }

    /// Leaves out each corner that is not worth its turn, and says whether there was one.
    fn drop_corners(&mut self, prices: &Prices) -> bool {
        let (count, kept, mut i) = (self.kept.len(), &mut self.kept, 1);
        while let Some(&[a, b, c]) = kept.get(i - 1..i + 2) {
            let walked = b.link.is_none() && c.link.is_none();
            match walked.then(|| leg(prices, &a, &c, b.price + c.price + prices.of_turn())).flatten() {
                Some(price) => {
                    kept[i + 1].price = price;
                    kept.remove(i);
                }
                None => i += 1,
            }
        }
        kept.len() < count
    }

    /// Replaces two corners by one, between them or where the legs before and after them would meet.
    fn merge_corners(&mut self, prices: &Prices) -> bool {
        let (count, mut i) = (self.kept.len(), 1);
        while let Some(&[a, b, c, d]) = self.kept.get(i - 1..i + 3) {
            let merged = || {
                let (out, back) = (b.at - a.at, c.at - d.at);
                let reach = (d.at - a.at).perp_dot(back) / out.perp_dot(back);
                let meeting = Some(a.at + out * reach).filter(|at| reach > 0.0 && at.is_finite());
                let budget = b.price + c.price + d.price + prices.of_turn();
                let spots = meeting.into_iter().chain([b.at.midpoint(c.at)]);
                let ways = spots.filter_map(|at| by_way_of(prices, &a, Corner { at, ..b }, &d, budget));
                ways.min_by(|x, y| (x.0.price + x.1).total_cmp(&(y.0.price + y.1)))
            };
            match [b, c, d].iter().all(|corner| corner.link.is_none()).then(merged).flatten() {
                Some((corner, price)) => {
                    (self.kept[i], self.kept[i + 2].price) = (corner, price);
                    self.kept.remove(i + 1);
                }
                None => i += 1,
            }
        }
        self.kept.len() < count
    }

    /// Moves corners along their legs where that is clearly cheaper. Steps in eight directions leave them
    /// anywhere in the open, and not at what the path goes round.
    fn slide_corners(&mut self, prices: &Prices) -> bool {
        let (mut has_moved, gain) = (false, 0.5 * prices.map.band() * prices.least());
        for i in 1..self.kept.len().saturating_sub(1) {
            let [a, b, c] = [self.kept[i - 1], self.kept[i], self.kept[i + 1]];
            let spots = SLIDES.into_iter().flat_map(|share| [a, c].map(|end| b.at.lerp(end.at, share)));
            let mut spots = spots.filter(|_| b.link.is_none() && c.link.is_none());
            let slid = |at| by_way_of(prices, &a, Corner { at, ..b }, &c, b.price + c.price - gain);
            if let Some((corner, price)) = spots.find_map(slid) {
                (self.kept[i], self.kept[i + 1].price, has_moved) = (corner, price, true);
            }
        }
        has_moved
    }
}

/// The price of going straight from one corner to another, if the body can and it is within `budget`.
fn leg(prices: &Prices, from: &Corner, to: &Corner, budget: f64) -> Option<f64> {
    let leg =
        Some(Segment::new(from.at, to.at)).filter(|leg| leg.along().length() * prices.least() <= budget)?;
    let toll = f64::from(prices.map.straight(to.deck, &leg)?);
    Some(toll + prices.of_leg(to.deck, &leg, budget - toll)).filter(|&price| price <= budget)
}

/// The same for two legs: the corner `via` with its price, and the price from there on.
fn by_way_of(prices: &Prices, from: &Corner, via: Corner, to: &Corner, budget: f64) -> Option<(Corner, f64)> {
    let price = leg(prices, from, &via, budget - via.at.distance(to.at) * prices.least())?;
    Some((Corner { price, ..via }, leg(prices, &via, to, budget - price)?))
}
