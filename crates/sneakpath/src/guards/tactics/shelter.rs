//! Posts out of an enemy's sight.

use super::assign::{Offer, RESTLESS};
use super::survey::{CROUCH, EYE};
use super::*;

/// The circles round a guard on which shelter is sought, in metres, nearest first.
const RINGS: [f64; 6] = [1.5, 3.0, 5.0, 8.0, 12.0, 18.0];
/// Guards this near each other share a search, in metres. There are at most this many searches.
const TOGETHER: f64 = 6.0;
const MOST_SEARCHES: usize = 4;
const MOST_COVER: usize = 32;
/// What it costs to be hidden only while crouching, and to be each metre nearer the enemy than is safe.
const LOW: f64 = 5.0;
const SAFE: f64 = 7.0;
const NEARER: f64 = 2.0;

impl Guards {
    /// As `exit_posts`, for near posts that someone standing at a point cannot see. At one that `is_cover`, the guard
    /// may have to crouch.
    pub(in crate::guards) fn shelters(&mut self, at: [f64; 3], guards: &[usize]) -> Vec<Option<Post>> {
        let survey = &self.tactics.survey;
        let is_hidden = |spot: [f64; 3], height: f64| {
            let aside =
                (flat(at) - flat(spot)).normalize_or_zero().perp().extend(0.0) * 0.8 * survey.radius();
            [DVec3::ZERO, aside, -aside]
                .iter()
                .all(|off| !self.shows((DVec3::from(spot) + off).into(), height, at))
        };
        let offer = |spot: [f64; 3], is_cover: bool| {
            let stance = if is_hidden(spot, EYE + 0.1) {
                0.0
            } else {
                (is_cover && is_hidden(spot, CROUCH)).then_some(LOW)?
            };
            let is_in_way =
                !is_cover && survey.area_of(spot).is_some_and(|area| survey.is_in_doorway(area, spot));
            (!is_in_way)
                .then(|| Offer::new(spot, at, is_cover, stance + NEARER * (SAFE - apart(spot, at)).max(0.0)))
        };
        let feet: Vec<_> = guards.iter().map(|&who| self.crew.members[who].at()).collect();
        let mut offers: Vec<_> = feet.iter().filter_map(|&spot| offer(spot, false)).collect();
        let mut middles: Vec<[f64; 3]> = Vec::new();
        for &spot in &feet {
            if middles.len() < MOST_SEARCHES && middles.iter().all(|&other| apart(other, spot) > TOGETHER) {
                middles.push(spot);
            }
        }
        let nearest =
            |node: &Node| middles.iter().map(|&spot| apart(spot, node.at)).fold(f64::INFINITY, f64::min);
        let mut cover: Vec<_> = self.cover_near(at, guards).map(|node| (nearest(node), node)).collect();
        cover.sort_by(|a, b| a.0.total_cmp(&b.0));
        offers.extend(cover.iter().take(MOST_COVER).filter_map(|(_, node)| offer(node.tucked, true)));
        let wanted = 2 + 2 * guards.len().div_ceil(middles.len().max(1));
        for &middle in &middles {
            // What is hidden beyond a wall may be a long walk away, so only the guard's own area ends its search.
            let (area, mut found) = (survey.area_of(middle), 0);
            for radius in RINGS {
                self.ring(middle, radius, 8, |spot| {
                    let offer = offer(spot, false);
                    found += usize::from(offer.is_some() && survey.area_of(spot) == area);
                    offers.extend(offer);
                });
                if found >= wanted || offers.len() > 24 + 4 * guards.len() {
                    break;
                }
            }
        }
        self.assign(at, guards, &offers, RESTLESS)
    }
}
