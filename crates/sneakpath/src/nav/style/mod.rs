//! Paths with a character: Coleman's three styles, a covert one, hiding places, and the measures of a path.
//!
//! A style is a price for each metre of floor. The search finds the cheapest chain of places, and
//! straightening then takes out every corner that the price does not pay for.

#[cfg(test)]
mod coleman;
mod hiding;
mod measure;
mod price;
mod straighten;

pub use self::measure::Measures;
use self::price::{Memo, Prices};
use self::straighten::Corners;
use super::map::graph::Step;
use super::path::legs::Pen;
use super::search::Search;
use super::{NavMap, Path, Pathfinder, Watch};
use crate::Error;
use crate::runtime::checks::number;
use crate::runtime::watch::Onlooker;

/// What a path cares about besides its length.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Style<'a> {
    /// Nothing: the shortest path.
    Standard,
    /// Long straight legs, well clear of walls.
    Aesthetic,
    /// With the stealth effect gamma, from -0.9 to 0.9: a metre along a wall counts as 1 - gamma metres. Above 0
    /// it hugs walls, below 0 it shuns them, and at 0 it is the standard path.
    Stealthy(f64),
    /// In the dark and out of sight, as things stand now. Where it has to be seen, it is for as little as it can.
    Covert(Watch<'a>),
}

/// Working memory, kept between queries.
#[derive(Clone, Debug, Default)]
pub(crate) struct Styling {
    onlookers: Vec<Onlooker>,
    /// Those on the way to a hiding place.
    doors: Vec<usize>,
    memo: Memo,
    corners: Corners,
}

impl Pathfinder {
    /// A way between two points in a style, or `None` if there is no way. A style never closes one.
    ///
    /// A game's own graph has no walls, so there the aesthetic and stealthy paths are the standard one, and the
    /// covert path goes from place to place.
    pub fn styled(
        &mut self,
        map: &NavMap,
        from: [f64; 3],
        to: [f64; 3],
        style: Style,
    ) -> Result<Option<&Path>, Error> {
        if let Style::Stealthy(gamma) = style {
            number("gamma", gamma, -0.9..=0.9)?;
        }
        let has_walls = map.graph.ground.is_some();
        match style {
            Style::Standard | Style::Stealthy(0.0) => return self.shortest(map, from, to),
            Style::Aesthetic | Style::Stealthy(_) if !has_walls => return self.shortest(map, from, to),
            _ => {}
        }
        let ends = [map.footing("the start", from)?, map.footing("the goal", to)?];
        let [start, goal] = ends.map(|end| end.place);
        if !map.may_connect(start, goal) {
            return Ok(None);
        }
        self.reserve_legs();
        let (graph, Styling { onlookers, memo, corners, .. }) = (&*map.graph, &mut self.styling);
        let prices = Prices::new(map, style, onlookers);
        memo.begin(graph.places.len());
        let cost = |_: &Search, place, step: &Step| {
            let plain = map.cost(step);
            if step.out && plain.is_finite() {
                step.length * prices.of_step(memo, place, step.to) + (plain - step.length)
            } else {
                f32::INFINITY
            }
        };
        let least = graph.directness * prices.least();
        let estimate = |place| (graph.flat(place).distance(graph.flat(goal)) * least) as f32;
        if self.search.run(map, [(start, 0.0)], cost, estimate, |place, _| place == goal).is_none() {
            return Ok(None);
        }
        self.places.clear();
        self.places.extend(self.search.trail(goal));
        self.places.reverse();
        if !has_walls {
            return Ok(Some(self.trace(map, from, to)));
        }
        corners.straighten(&prices, ends, &self.places, Pen::new(map, &mut self.path, &mut self.cuts, from));
        Ok(Some(&self.path))
    }
}
