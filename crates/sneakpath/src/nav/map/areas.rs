//! Which area each place is in.

use std::collections::VecDeque;

use super::graph::Graph;
use crate::Areas;

/// Metres above the feet at which a place's area is looked up, so that it is not on the edge of two storeys.
const ANKLE: f64 = 0.01;

impl Graph {
    /// The level's areas, or those that came with a game's own graph.
    pub(crate) fn areas(&self) -> Option<&Areas> {
        self.ground.as_ref().map(|ground| ground.level.areas()).or(self.given_areas.as_ref())
    }

    /// The area of a place. One outside them all, as in a doorway, has that of the fewest steps away.
    ///
    /// The first call works it out for every place.
    pub(crate) fn area_of(&self, place: u32) -> Option<u32> {
        let areas = self.areas()?;
        self.place_areas.get_or_init(|| self.sort_into(areas))[place as usize]
    }

    fn sort_into(&self, areas: &Areas) -> Vec<Option<u32>> {
        let area_at = |&[x, y, z]: &[f64; 3]| areas.area_at([x, y, z + ANKLE]).map(|area| area as u32);
        let mut found: Vec<_> = self.places.iter().map(area_at).collect();
        let mut queue: VecDeque<_> =
            (0..found.len() as u32).filter(|&place| found[place as usize].is_some()).collect();
        while let Some(place) = queue.pop_front() {
            for step in self.steps(place) {
                if found[step.to as usize].is_none() {
                    found[step.to as usize] = found[place as usize];
                    queue.push_back(step.to);
                }
            }
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use crate::Level;
    use crate::nav::{NavMap, NavOptions};

    #[test]
    fn every_place_has_the_area_of_its_side_of_the_door() {
        let level = Level::from_toml(
            "version = 1\nbounds = [0, 0, 20, 10]\nplayer = { start = [1, 1] }\ngoal = { at = [19, 1] }
            wall = [{ rect = [9.5, 0, 10.5, 4] }, { rect = [9.5, 6, 10.5, 10] }]
            door = [{ name = 'd', rect = [9.5, 4, 10.5, 6] }]",
        )
        .unwrap();
        let [west, east] = [1.0, 19.0].map(|x| level.areas().area_at([x, 5.0, 0.0]).map(|area| area as u32));
        assert!(west.is_some() && east.is_some() && west != east);
        let map = NavMap::new(&level, NavOptions::default()).unwrap();
        for (at, place) in map.places().iter().zip(0..).filter(|(at, _)| (at[0] - 10.0).abs() > 0.2) {
            assert_eq!(map.graph.area_of(place), if at[0] < 10.0 { west } else { east }, "{at:?}");
        }
    }
}
