//! Posts with a line of sight to an enemy.

use super::assign::{NO_COVER, Offer};
use super::survey::EYE;
use super::ways::beyond;
use super::*;

/// The metres from which guards will fire, and those from which they like to.
const RANGE: [f64; 2] = [2.0, 20.0];
const LIKED: [f64; 2] = [5.0, 12.0];
/// The circles round the enemy on which open ground is tried: metres, and how many points.
const RINGS: [(f64, u32); 4] = [(3.0, 8), (5.5, 12), (8.0, 14), (11.5, 14)];
/// Only this many areas' nodes are looked at, and this many cover points.
const MOST_AREAS: usize = 10;
const MOST_COVER: usize = 48;
/// A flank is at least this many degrees from the front, as the enemy sees it.
const FLANK: f64 = 50.0;
/// A post this near another way in is at it, in metres, and is worth this much more.
const BY_WAY: f64 = 2.5;
const OTHER_WAY: f64 = 30.0;

impl Guards {
    /// As `exit_posts`, for posts with a line of sight to someone standing at a point, in cover if there is any.
    pub(in crate::guards) fn firing_posts(&mut self, at: [f64; 3], guards: &[usize]) -> Vec<Option<Post>> {
        let offers = self.firing_offers(at, guards, &[], |_| Some(0.0));
        self.assign(at, guards, &offers)
    }

    /// The same, but well to the side of the line from `front` to the point, and by another way in if there is one.
    pub(in crate::guards) fn flank_posts(
        &mut self,
        at: [f64; 3],
        front: [f64; 3],
        guards: &[usize],
    ) -> Vec<Option<Post>> {
        let others = self.other_ways_in(at, front);
        let cost = |spot: [f64; 3]| {
            let angle = turn(heading_to(at, front), heading_to(at, spot)).abs();
            let is_by_way = others.iter().any(|&way| apart(way, spot) < BY_WAY);
            (angle >= FLANK).then(|| (angle - 90.0).abs() / 8.0 + if is_by_way { 0.0 } else { OTHER_WAY })
        };
        let offers = self.firing_offers(at, guards, &others, cost);
        self.assign(at, guards, &offers)
    }

    /// The ways into the area round a point, besides the one from `front`, that can be reached from outside it.
    fn other_ways_in(&self, at: [f64; 3], front: [f64; 3]) -> Vec<[f64; 3]> {
        let survey = &self.tactics.survey;
        let Some((area, own)) = survey.area_of(at).zip(survey.area_of(front)) else { return Vec::new() };
        let Some((taken, _)) = self.ways_to(area, at, &[own]).steps(own).last() else { return Vec::new() };
        let way = |&index: &usize| {
            let choke = &survey.areas.chokes()[index];
            let outside = beyond(choke, area);
            let leads_round = || {
                self.flood(outside, MOST_AREAS, |_, other| other != area)
                    .is_none_or(|rooms| rooms.contains(&own))
            };
            let middle = V::from(choke.ends[0]).midpoint(choke.ends[1].into()).extend(0.0);
            (index != taken && self.lets_guard(choke, outside) && leads_round())
                .then(|| survey.mouth(choke, area, middle.into()))
        };
        survey.areas.chokes_of(area).iter().filter_map(way).take(4).collect()
    }

    /// The cover points round a point and round the guards, in the areas that they are in and those next to the point's.
    pub(super) fn cover_near(&self, at: [f64; 3], guards: &[usize]) -> impl Iterator<Item = &Node> {
        let (survey, mut areas) = (&self.tactics.survey, Vec::new());
        let own = survey.area_of(at);
        let manned = guards.iter().filter_map(|&who| survey.area_of(self.crew.members[who].at()));
        let next = own.into_iter().flat_map(|area| {
            survey.areas.chokes_of(area).iter().map(move |&choke| beyond(&survey.areas.chokes()[choke], area))
        });
        for area in own.into_iter().chain(next.clone().take(MOST_AREAS / 2)).chain(manned).chain(next) {
            if areas.len() < MOST_AREAS && !areas.contains(&area) {
                areas.push(area);
            }
        }
        areas
            .into_iter()
            .flat_map(|area| self.tactics.nodes(area))
            .filter(|node| node.kind == NodeKind::Cover)
    }

    /// `cost` is what a spot costs besides its range and cover, or `None` to pass it over.
    fn firing_offers(
        &self,
        at: [f64; 3],
        guards: &[usize],
        doorways: &[[f64; 3]],
        cost: impl Fn([f64; 3]) -> Option<f64>,
    ) -> Vec<Offer> {
        let survey = &self.tactics.survey;
        let offer = |spot: [f64; 3], is_cover: &dyn Fn() -> bool| {
            let range = apart(spot, at);
            let cost = (RANGE[0]..=RANGE[1]).contains(&range).then(|| cost(spot))??;
            let is_cover = self.shows(spot, EYE, at).then(is_cover)?;
            let off = 2.0 * (LIKED[0] - range).max(0.0) + (range - LIKED[1]).max(0.0);
            Some(Offer::new(spot, at, is_cover, cost + off + if is_cover { 0.0 } else { NO_COVER }))
        };
        let is_covered = |spot| survey.is_covered(spot, raised(at, EYE));
        let mut cover: Vec<_> = self.cover_near(at, guards).map(|node| (apart(node.at, at), node)).collect();
        cover.retain(|cover| cover.0 <= RANGE[1]);
        cover.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut offers: Vec<_> = (cover.iter().take(4 * MOST_COVER))
            .filter_map(|(_, node)| offer(node.at, &|| node.is_edited || is_covered(node.at)))
            .filter(|offer| offer.post.is_cover)
            .take(MOST_COVER)
            .collect();
        let is_in_way = |spot| survey.area_of(spot).is_some_and(|area| survey.is_in_doorway(area, spot));
        let mut open = |spot| offers.extend(offer(spot, &|| false).filter(|_| !is_in_way(spot)));
        guards.iter().for_each(|&who| open(self.crew.members[who].at()));
        RINGS.into_iter().for_each(|(radius, count)| self.ring(at, radius, count, &mut open));
        doorways.iter().for_each(|&doorway| self.ring(doorway, 1.7, 8, &mut open));
        offers
    }
}
