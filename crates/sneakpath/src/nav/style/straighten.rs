//! Turns a chain of places into a few long legs that cost no more in their style.

use glam::DVec3;

use super::price::Prices;
use crate::nav::{Path, Waypoint};
use crate::world::geometry::plane::{Segment, V};

#[derive(Clone, Copy, Debug)]
struct Corner {
    at: [f64; 3],
    deck: u32,
    /// The link that leads here, and the metres that it is worth.
    link: Option<(u32, f32)>,
    /// What the leg that ends here costs in the style.
    price: f64,
}

impl Corner {
    fn flat(&self) -> V {
        V::from_slice(&self.at)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Corners {
    chain: Vec<Corner>,
    kept: Vec<Corner>,
    /// The ends, in `chain`, of the stretches that are still to be tried. The nearest is last.
    ends: Vec<usize>,
}

impl Corners {
    /// Makes `path` go from `from` to `to` by way of `places`, which are on a level.
    pub(super) fn straighten(
        &mut self,
        prices: &Prices,
        from: [f64; 3],
        places: &[u32],
        to: [f64; 3],
        path: &mut Path,
    ) {
        self.string(prices, from, places, to);
        self.split(prices);
        while self.drop_corners(prices) | self.merge_corners(prices) {}
        self.write(prices, path);
    }

    fn string(&mut self, prices: &Prices, from: [f64; 3], places: &[u32], to: [f64; 3]) {
        let (map, graph) = (prices.map, &*prices.map.graph);
        let plain = |at, place: u32| Corner { at, deck: graph.decks[place as usize], link: None, price: 0.0 };
        self.chain.clear();
        self.chain.extend([plain(from, places[0]), plain(graph.places[places[0] as usize], places[0])]);
        self.chain.extend(places.windows(2).map(|pair| {
            let steps = graph.steps(pair[0]).iter().filter(|step| step.out && step.to == pair[1]);
            let step = steps.min_by(|a, b| map.cost(a).total_cmp(&map.cost(b)));
            let link = step.and_then(|step| Some((graph.gates[step.gate as usize].link?, map.cost(step))));
            Corner { link, ..plain(graph.places[pair[1] as usize], pair[1]) }
        }));
        self.chain.push(plain(to, places[places.len() - 1]));
        self.chain.dedup_by(|later, earlier| later.at == earlier.at && later.link.is_none());
        for i in 1..self.chain.len() {
            let (a, b) = (self.chain[i - 1], self.chain[i]);
            if b.link.is_none() {
                // A start that is pressed against a wall has no free leg, and any that gets it clear is better.
                let leg = Segment::new(a.flat(), b.flat());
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
        kept.push(chain[0]);
        ends.clear();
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
                let line = Segment::new(chain[start].flat(), chain[end].flat());
                let off = |&i: &usize| line.distance_squared(chain[i].flat());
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

    /// Replaces two corners by one, where the legs before and after them would meet.
    fn merge_corners(&mut self, prices: &Prices) -> bool {
        let (count, mut i) = (self.kept.len(), 1);
        while let Some(&[a, b, c, d]) = self.kept.get(i - 1..i + 3) {
            let merged = || {
                let (out, back) = (b.flat() - a.flat(), c.flat() - d.flat());
                let reach = (d.flat() - a.flat()).perp_dot(back) / out.perp_dot(back);
                let at = Some(a.flat() + out * reach).filter(|at| reach > 0.0 && at.is_finite())?;
                let mut corner = Corner { at: [at.x, at.y, prices.height(b.deck, at)?], ..b };
                let budget = b.price + c.price + d.price + prices.of_turn();
                corner.price = leg(prices, &a, &corner, budget)?;
                Some((corner, leg(prices, &corner, &d, budget - corner.price)?))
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

    fn write(&self, prices: &Prices, path: &mut Path) {
        path.points.clear();
        path.points.push(self.kept[0].at.into());
        (path.length, path.cost) = (0.0, 0.0);
        for pair in self.kept.windows(2) {
            let (Corner { at, deck, link, .. }, leg) =
                (pair[1], Segment::new(pair[0].flat(), pair[1].flat()));
            let length = DVec3::from(pair[0].at).distance(at.into());
            let walk = || length + prices.map.straight(deck, &leg).map_or(0.0, f64::from);
            let door = link.map_or_else(|| doors(prices, deck, &leg).0, |_| None);
            path.points.push(Waypoint { link: link.map(|link| link.0 as usize), door, ..at.into() });
            path.length += length;
            path.cost += link.map_or_else(walk, |link| f64::from(link.1));
        }
    }
}

/// The price of going straight from one corner to another, if the body can and it is within `budget`.
fn leg(prices: &Prices, from: &Corner, to: &Corner, budget: f64) -> Option<f64> {
    let leg = Segment::new(from.flat(), to.flat());
    let toll = f64::from(prices.map.straight(to.deck, &leg)?);
    // A waypoint names one door.
    (doors(prices, to.deck, &leg).1 <= 1)
        .then(|| toll + prices.of_leg(to.deck, &leg, budget - toll))
        .filter(|&price| price <= budget)
}

/// A door that a leg meets, and how many it meets.
fn doors(prices: &Prices, deck: u32, leg: &Segment) -> (Option<usize>, usize) {
    let mut met = (None, 0);
    if let Some(ground) = &prices.map.graph.ground {
        ground.doors_on(deck as usize, leg, |door, _| met = (met.0.or(Some(door as usize)), met.1 + 1));
    }
    met
}
