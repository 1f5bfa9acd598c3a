//! Where a moving target may be: a probability map that spreads at its speed, and is cleared by looking.

mod chances;
mod choice;
mod patches;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use self::chances::Chances;
use self::patches::{Flood, Patches, SIDE};
use super::NavMap;
use super::search::Search;
use crate::Error;
use crate::runtime::checks::{number, point};
use crate::world::geometry::plane::{Rect, V};

/// How a lost target is thought to move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Quarry {
    /// Its speed in m/s, from 0 to 100. 3 by default.
    pub speed: f64,
    /// How far it tends to run before it hides, from 0 to 1,000 m: a place this much further off is e times
    /// less likely. 10 by default.
    pub run: f64,
    /// The share of its time that it then spends moving, from 0 to 1. 0.1 by default.
    pub restlessness: f64,
}

impl Default for Quarry {
    fn default() -> Self {
        Self { speed: 3.0, run: 10.0, restlessness: 0.1 }
    }
}

impl Quarry {
    fn check(&self) -> Result<(), Error> {
        number("a quarry's speed", self.speed, 0.0..=100.0)?;
        number("a quarry's run", self.run, 0.0..=1000.0)?;
        number("a quarry's restlessness", self.restlessness, 0.0..=1.0)
    }
}

/// The chance that one lost target is at each place of a map.
///
/// Give every call the map that it was made with, or a clone of that. Clones of it are cheaper than new ones.
#[derive(Clone, Debug)]
pub struct Whereabouts {
    patches: Arc<Patches>,
    /// Kept only to tell it from other maps.
    graph: Arc<super::map::graph::Graph>,
    chances: Chances,
    search: Search,
    flood: Flood,
    flows: Vec<[f32; 2]>,
}

impl Whereabouts {
    /// A target that has just been lost `at` a point.
    pub fn new(map: &NavMap, at: [f64; 3], quarry: Quarry) -> Result<Self, Error> {
        let mut whereabouts = Self::blank(map);
        whereabouts.restart(map, at, quarry)?;
        Ok(whereabouts)
    }

    /// With no chances at all, to be cloned and restarted.
    pub(crate) fn blank(map: &NavMap) -> Self {
        let (patches, graph) = (Arc::new(Patches::new(map)), map.graph.clone());
        let (chances, search, flood, flows) = Default::default();
        Self { patches, graph, chances, search, flood, flows }
    }

    /// Forgets everything: the target has just been lost again.
    pub fn restart(&mut self, map: &NavMap, at: [f64; 3], quarry: Quarry) -> Result<(), Error> {
        self.check(map)?;
        quarry.check()?;
        let start = map.locate("the target's last place", at)?;
        self.chances.quarry = quarry;
        self.chances.begin(map, &self.patches, &mut self.search, start);
        Ok(())
    }

    /// Lets up to 600 seconds pass.
    pub fn spread(&mut self, map: &NavMap, seconds: f64) -> Result<(), Error> {
        self.check(map)?;
        number("the seconds to spread for", seconds, 0.0..=600.0)?;
        self.pass(map, seconds);
        Ok(())
    }

    pub(crate) fn pass(&mut self, map: &NavMap, seconds: f64) {
        self.chances.pass(map, &self.patches, seconds, &mut self.flows);
    }

    /// Whether a snapshot's chances are of this map. Those of a search that has not begun are blank.
    pub(crate) fn suits(&self, chances: &Chances, has_begun: bool) -> bool {
        chances.fit(&self.patches) || !has_begun && chances.places.is_empty() && chances.patches.is_empty()
    }

    /// Trades its chances for others of the same map, so that one of these serves many searches.
    pub(crate) fn swap(&mut self, chances: &mut Chances) {
        std::mem::swap(&mut self.chances, chances);
    }

    /// The chance that the target is at a place, unfound.
    pub(crate) fn chance_at(&self, place: u32) -> f32 {
        self.chances.at(place)
    }

    /// The middle of the likeliest patch.
    pub(crate) fn likeliest(&self) -> Option<[f64; 3]> {
        let (patch, _) =
            self.patches.all.iter().zip(&self.chances.patches).max_by(|a, b| a.1.total_cmp(b.1))?;
        Some(self.graph.places[patch.centre as usize])
    }

    /// Counts a look that found nothing. `found` is asked about each possible place within `reach` metres of
    /// `near`, seen from above, and gives the chance that the look would have found a target there.
    /// A chance outside 0 to 1 is clamped to that range, and NaN counts as 0.
    pub fn clear(
        &mut self,
        near: [f64; 3],
        reach: f64,
        found: impl FnMut([f64; 3]) -> f64,
    ) -> Result<(), Error> {
        point(near)?;
        number("a look's reach", reach, 0.0..=1e6)?;
        self.clear_places(V::from_slice(&near), reach, 0.0, found);
        Ok(())
    }

    /// As `clear`, passing over the places whose chance is no more than `least`.
    pub(crate) fn clear_places(
        &mut self,
        near: V,
        reach: f64,
        least: f32,
        mut found: impl FnMut([f64; 3]) -> f64,
    ) {
        let Self { patches, graph, chances, .. } = self;
        patches.centres.each(Rect::around([near]).grown(reach + SIDE), |pin| {
            if chances.patches[pin.1 as usize] <= least {
                return;
            }
            for &place in &patches.all[pin.1 as usize].places {
                if chances.at(place) > least && graph.flat(place).distance_squared(near) <= reach * reach {
                    let found = found(graph.places[place as usize]);
                    let missed = if found > 0.0 { (1.0 - found).max(0.0) as f32 } else { 1.0 };
                    chances.places[place as usize] = chances.places[place as usize].map(|part| part * missed);
                }
            }
            chances.add_up(patches, pin.1);
        });
    }

    /// The chance that all the looks so far have missed the target. Searchers give up when it is small.
    pub fn remaining(&self) -> f64 {
        self.chances.patches.iter().map(|&chance| f64::from(chance)).sum()
    }

    /// For each of the map's places, the chance that the target is there. They add up to 1, or are all 0 once
    /// everywhere has been ruled out.
    pub fn probabilities(&self) -> impl Iterator<Item = f64> + '_ {
        self.chances.shares()
    }

    fn check(&self, map: &NavMap) -> Result<(), Error> {
        if Arc::ptr_eq(&self.graph, &map.graph) {
            return Ok(());
        }
        Err(Error::new("these whereabouts are of another map", "pass the map that they were made with"))
    }
}
