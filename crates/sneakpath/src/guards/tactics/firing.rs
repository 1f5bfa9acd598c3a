//! Posts with a line of sight to an enemy.

use super::assign::{NO_COVER, Offer, RESTLESS, SETTLED};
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
/// Each way that is tried costs a path.
const MOST_WAYS: usize = 3;

impl Guards {
    /// As `exit_posts`, for posts with a line of sight to someone standing at a point, in cover if there is any.
    pub(in crate::guards) fn firing_posts(&mut self, at: [f64; 3], guards: &[usize]) -> Vec<Option<Post>> {
        let offers = self.firing_offers(at, guards, &[], |_| Some(0.0));
        self.assign(at, guards, &offers, RESTLESS)
    }

    /// The same, but well to the side of the line from `front` to the point, and by another way in if there is one.
    pub(in crate::guards) fn flank_posts(
        &mut self,
        at: [f64; 3],
        front: [f64; 3],
        guards: &[usize],
    ) -> Vec<Option<Post>> {
        let others = self.other_ways_in(at, front, guards);
        let cost = |spot: [f64; 3]| {
            let angle = turn(heading_to(at, front), heading_to(at, spot)).abs();
            let is_by_way = others.iter().any(|&way| apart(way, spot) < BY_WAY);
            (angle >= FLANK).then(|| (angle - 90.0).abs() / 8.0 + if is_by_way { 0.0 } else { OTHER_WAY })
        };
        let offers = self.firing_offers(at, guards, &others, cost);
        self.assign(at, guards, &offers, SETTLED)
    }

    /// The ways into the area round a point, besides the one from `front`, that a guard's shortest path would take.
    fn other_ways_in(&mut self, at: [f64; 3], front: [f64; 3], guards: &[usize]) -> Vec<[f64; 3]> {
        let survey = &self.tactics.survey;
        let Some(((area, own), &who)) = survey.area_of(at).zip(survey.area_of(front)).zip(guards.first())
        else {
            return Vec::new();
        };
        let Some(&(taken, _)) = self.steps((own, front), (area, at)).last() else { return Vec::new() };
        let (from, chokes) = (self.crew.members[who].at(), survey.areas.chokes());
        let is_way =
            |&index: &usize| index != taken && self.lets_guard(&chokes[index], beyond(&chokes[index], area));
        let nodes = self.tactics.nodes(area).iter().take_while(|node| node.kind == NodeKind::Choke);
        let mut ways: Vec<_> =
            nodes.filter(|node| node.choke.as_ref().is_some_and(is_way)).map(|node| node.at).collect();
        ways.sort_by(|&a, &b| apart(a, from).total_cmp(&apart(b, from)));
        ways.truncate(MOST_WAYS);
        ways.retain(|&way| {
            let is_short_cut = |leg: &[crate::nav::Waypoint]| {
                let middle = DVec3::from(leg[0].at).midpoint(leg[1].at.into()).into();
                apart(middle, way) > 1.0 && survey.area_of(middle) == Some(area)
            };
            let path = self.finder.shortest(&self.map, from, way).ok().flatten();
            path.is_some_and(|path| !path.points().windows(2).any(is_short_cut))
        });
        ways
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
            .filter_map(|(_, node)| offer(node.at, &|| node.edited || is_covered(node.at)))
            .filter(|offer| offer.post.is_cover)
            .take(MOST_COVER)
            .collect();
        if offers.len() < 2 * guards.len() {
            // A corner's own points serve only some directions.
            let corners = cover
                .iter()
                .take(MOST_COVER / 2)
                .filter_map(|(_, node)| Some((survey.area_of(node.at)?, node.corner?)));
            let peeks = corners.filter_map(|(area, corner)| survey.peek(area, corner, at));
            offers.extend(peeks.filter_map(|spot| offer(spot, &|| true)));
        }
        let is_in_way = |spot| survey.area_of(spot).is_some_and(|area| survey.is_in_doorway(area, spot));
        let mut open = |spot| offers.extend(offer(spot, &|| false).filter(|_| !is_in_way(spot)));
        guards.iter().for_each(|&who| open(self.crew.members[who].at()));
        RINGS.into_iter().for_each(|(radius, count)| self.ring(at, radius, count, &mut open));
        doorways.iter().for_each(|&doorway| self.ring(doorway, 1.7, 8, &mut open));
        offers
    }
}
