//! The places that a player might go by between two others, guards aside.

use crate::nav::NavMap;
use crate::nav::map::graph::Step;
use crate::nav::search::Search;
use crate::world::geometry::plane::{Segment, V};
use crate::world::level::mission::Region;

/// A place that can be reached from one end and leads to the other.
#[derive(Clone, Copy, Debug)]
pub struct Via {
    /// Where it is, seen from above.
    pub at: V,
    /// Its deck.
    pub deck: usize,
    /// How likely a player is to go by it, beside the others: less on a long way, and far less in a dead end.
    pub appeal: f64,
}

/// Every such place between two pairs of feet, on ways that enter none of `avoid`.
pub fn passages(map: &NavMap, ends: [[f64; 3]; 2], avoid: &[Region]) -> Vec<Via> {
    let graph = &*map.graph;
    let spread = |end: [f64; 3], is_start: bool| {
        let mut search = Search::default();
        let cost = |_: &Search, from: u32, step: &Step| {
            let (deck, path) =
                (graph.decks[from as usize], Segment::new(graph.flat(from), graph.flat(step.to)));
            let leads = if is_start { step.out } else { step.back };
            let is_free = leads && !avoid.iter().any(|region| region.meets(deck as usize, &path));
            if is_free { map.cost(step) } else { f32::INFINITY }
        };
        search.run(map, map.place_at(end).map(|place| (place as u32, 0.0)), cost, |_| 0.0, |_, _| false);
        search
    };
    let (from_start, to_end) = (spread(ends[0], true), spread(ends[1], false));
    let metres = |place: u32| [&from_start, &to_end].map(|search| f64::from(search.cost_so_far(place)));
    let length = |place: u32| metres(place).iter().sum::<f64>() + graph.cell;
    let places = (0..graph.places.len() as u32).filter(|&place| length(place).is_finite());
    let shortest = places.clone().map(length).fold(f64::INFINITY, f64::min);
    let passage = |place: u32| {
        // On a way through, a step towards the start is a step away from the end. In a dead end it is not.
        let through = from_start.before(place).map_or(0.0, |back| {
            let (here, there) = (metres(place), metres(back));
            ((there[1] - here[1]) / (here[0] - there[0]).max(1e-3)).clamp(-1.0, 1.0)
        });
        let (detour, onward) = (2.0 * (length(place) / shortest - 1.0), (through + 0.5).max(0.0));
        let appeal = (0.03 + onward * onward) / (1.0 + detour * detour);
        Via { at: graph.flat(place), deck: graph.decks[place as usize] as usize, appeal }
    };
    places.map(passage).collect()
}
