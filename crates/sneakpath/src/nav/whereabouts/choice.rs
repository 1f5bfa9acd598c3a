//! Where to look next, by expected distance.
//!
//! The target is in one place only, so the chance of not having met it within t metres is 1 less the sum of the
//! chances within t, and the expected distance up to a horizon is the mean of the distances, each cut off there.

use super::Whereabouts;
use super::patches::NEAR;
use crate::Error;
use crate::nav::NavMap;
use crate::nav::map::graph::Step;
use crate::nav::search::Search;
use crate::runtime::checks::number;
use crate::world::geometry::plane::{Rect, V};

impl Whereabouts {
    /// The expected walk from a point to the target, in metres, counting any over `horizon` as that.
    pub fn expected_distance(&mut self, map: &NavMap, from: [f64; 3], horizon: f64) -> Result<f64, Error> {
        self.check(map)?;
        number("a horizon", horizon, 0.0..=1e6)?;
        let (start, total, mut saved) = (map.locate("the start", from)?, self.remaining(), 0.0);
        let cost = |_: &Search, _, step: &Step| if step.out { map.cost(step) } else { f32::INFINITY };
        let settle = |place, metres: f32| {
            saved += f64::from(self.chances.at(place)) * (horizon - f64::from(metres)).max(0.0);
            f64::from(metres) > horizon
        };
        self.search.run(map, [(start, 0.0)], cost, |_| 0.0, settle);
        Ok(horizon - saved / total.max(f64::MIN_POSITIVE))
    }

    /// The place that a searcher at `from` should go and look at: where the expected distance falls furthest
    /// for each metre of the walk. What is near the points in `taken`, where others are going, is left to them.
    /// `None` if no possible place can be reached. Keep to the answer until it is reached or cleared.
    pub fn best_place(
        &mut self,
        map: &NavMap,
        from: [f64; 3],
        taken: &[[f64; 3]],
    ) -> Result<Option<[f64; 3]>, Error> {
        self.check(map)?;
        let start = map.locate("the start", from)?;
        let taken = taken.iter().filter_map(|&at| map.place_at(at)).map(|place| place as u32);
        Ok(self.choose(map, start, taken).map(|place| map.places()[place as usize]))
    }

    /// Calls `visit` for each patch within `reach` of a point that has more than `least`, with its likeliest
    /// place and its chance.
    pub(crate) fn each_patch(&self, near: V, reach: f64, least: f32, mut visit: impl FnMut([f64; 3], f32)) {
        self.patches.centres.each(Rect::around([near]).grown(reach), |pin| {
            let chance = self.chances.patches[pin.1 as usize];
            if chance > least && pin.0.distance_squared(near) <= reach * reach {
                let places = self.patches.all[pin.1 as usize].places.iter().copied();
                let place = places.max_by(|a, b| self.chances.at(*a).total_cmp(&self.chances.at(*b)));
                place.into_iter().for_each(|place| visit(self.graph.places[place as usize], chance));
            }
        });
    }

    /// As `best_place`, by the places' indices.
    pub(crate) fn choose(
        &mut self,
        map: &NavMap,
        start: u32,
        taken: impl Iterator<Item = u32>,
    ) -> Option<u32> {
        let Self { patches, chances, flood, flows, .. } = self;
        // Only the first of each pair is used: the patch's chance, less what others will look at.
        flows.clear();
        flows.extend(chances.patches.iter().map(|&chance| [chance, 0.0]));
        for place in taken {
            for &(patch, metres) in &patches.all[patches.of[place as usize] as usize].near {
                flows[patch as usize][0] *= 0.05 + 0.25 * metres / NEAR;
            }
        }
        let most = flows.iter().map(|left| left[0]).fold(0.0, f32::max);
        let (mut best, ceiling) = ((0.0, None), most * patches.most_near);
        // Early in a search few patches are possible, and there is no need to flood the map beyond the last.
        let mut unmet = flows.iter().filter(|left| left[0] > 0.0).count();
        flood.run(
            patches,
            patches.of[start as usize],
            |step| map.cost(step),
            |patch, walk| {
                let own = flows[patch as usize][0];
                if own > 0.0 {
                    unmet -= 1;
                    let near = patches.all[patch as usize].near.iter();
                    let saved: f32 =
                        near.map(|&(other, metres)| flows[other as usize][0] * (NEAR - metres)).sum();
                    // A patch that is itself nearly ruled out is no place to look from: what is left is round a corner.
                    let worth = saved.min(own * patches.most_near) / (walk + NEAR);
                    best = if worth > best.0 { (worth, Some(patch)) } else { best };
                }
                unmet > 0 && ceiling / (walk + NEAR) > best.0
            },
        );
        let patch = &patches.all[best.1? as usize];
        let likeliest = |a: &u32, b: &u32| chances.at(*a).total_cmp(&chances.at(*b));
        let place = patch.places.iter().copied().max_by(likeliest)?;
        Some(if chances.at(patch.centre) >= 0.5 * chances.at(place) { patch.centre } else { place })
    }
}
