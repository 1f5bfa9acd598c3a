//! Plain places to stand, for when the tactics have none to offer.

use super::*;
use crate::guards::tactics::Post;

/// The least distance between two guards' posts, in metres.
pub(super) const ELBOW: f64 = 1.0;
/// A guard who falls back goes no more than this many metres towards the enemy, if it has a choice.
const FORWARD: f64 = 3.0;
/// A guard has fallen back once it is this many metres from the enemy. From any nearer, it goes at least the second.
const CLEAR: [f64; 2] = [15.0, 4.0];
/// The circles round the enemy on which such a place is sought, in metres, and how many points each has.
const REFUGES: [f64; 4] = [16.0, 19.0, 22.0, 26.0];
const BEARINGS: u32 = 48;
/// The most ways that are sought for one spot.
const TRIES: usize = 4;

/// Points round a centre: those on a heading and at the full distance first, then to its sides, then nearer in.
#[derive(Clone, Copy)]
pub(super) struct Ring {
    centre: [f64; 3],
    heading: f64,
    metres: f64,
}

impl Ring {
    pub(super) fn new(centre: [f64; 3], heading: f64, metres: f64) -> Self {
        Self { centre, heading, metres }
    }

    fn points(self) -> impl Iterator<Item = [f64; 3]> {
        const FRONT: &[f64] = &[0.0, 20.0, -20.0, 40.0, -40.0, 65.0, -65.0];
        const BACK: &[f64] = &[90.0, -90.0, 120.0, -120.0, 150.0, -150.0, 180.0];
        let arcs = [
            (1.0, FRONT),
            (0.6, FRONT),
            (1.0, BACK),
            (0.6, BACK),
            (0.3, FRONT),
            (0.3, BACK),
            (1.6, FRONT),
            (1.6, BACK),
        ];
        arcs.into_iter().flat_map(move |(share, sides)| {
            sides.iter().map(move |side| ahead(self.centre, self.heading + side, share * self.metres))
        })
    }
}

impl Guards {
    /// The first place on a ring that `suits`, and that a guard has a way to.
    pub(super) fn spot_on(
        &mut self,
        who: usize,
        ring: Ring,
        facing: [f64; 3],
        suits: impl Fn(&Self, [f64; 3]) -> bool,
    ) -> Option<Post> {
        let places = ring.points().filter_map(|point| Some(self.map.places()[self.map.place_at(point)?]));
        let spots: Vec<[f64; 3]> = places.filter(|&spot| suits(self, spot)).take(TRIES).collect();
        let at = spots.into_iter().find(|&spot| self.walk_to(who, spot).is_some())?;
        Some(Post { at, facing, is_cover: false })
    }

    /// Where to fall back to from an enemy `at` a point. The shelter on `offer` may be at the foot of the enemy's own
    /// wall, where staying is no retreat and running there looks like a charge, so one that is well clear comes first.
    pub(super) fn way_back(
        &mut self,
        who: usize,
        at: [f64; 3],
        offer: Option<Post>,
        is_free: impl Fn([f64; 3]) -> bool,
    ) -> Option<Post> {
        let here = self.crew.members[who].at();
        let is_back =
            |spot| is_free(spot) && (apart(spot, at) > apart(here, at) || apart(spot, here) < FORWARD);
        let away = |metres| Ring::new(here, heading_to(at, here), metres);
        let is_hidden = |guards: &Self, spot| is_back(spot) && !guards.has_line(spot, at);
        let is_clear = |spot| {
            is_back(spot)
                && apart(spot, at) >= CLEAR[0]
                && (apart(here, at) >= CLEAR[0] || apart(spot, here) >= CLEAR[1])
        };
        (offer.filter(|post| is_clear(post.at)))
            .or_else(|| self.refuge(who, at, is_clear))
            .or(offer.filter(|post| is_back(post.at)))
            .or_else(|| {
                [10.0, 14.0].into_iter().find_map(|metres| self.spot_on(who, away(metres), at, is_hidden))
            })
            .or(offer)
            .or_else(|| {
                self.spot_on(who, away(10.0), at, |_, spot| is_back(spot) && apart(spot, here) >= FORWARD)
            })
    }

    /// The nearest place that `suits`, on circles round an enemy `at` a point, where a whole body is hidden from it.
    fn refuge(&mut self, who: usize, at: [f64; 3], suits: impl Fn([f64; 3]) -> bool) -> Option<Post> {
        let here = self.crew.members[who].at();
        let points = REFUGES.into_iter().flat_map(|metres| {
            (0..BEARINGS).map(move |i| {
                ahead([at[0], at[1], here[2]], f64::from(i) * 360.0 / f64::from(BEARINGS), metres)
            })
        });
        let places = points.filter_map(|point| Some(self.map.places()[self.map.place_at(point)?]));
        let mut spots: Vec<[f64; 3]> = places.filter(|&spot| suits(spot)).collect();
        spots.sort_by(|&a, &b| apart(a, here).total_cmp(&apart(b, here)));
        let is_hidden = |&[x, y, z]: &[f64; 3]| {
            let (head, across) = ([x, y, z + 0.3], heading_to(at, [x, y, z]) + 90.0);
            [0.0, 0.4, -0.4].into_iter().all(|aside| !self.has_line(ahead(head, across, aside), at))
        };
        let spots: Vec<[f64; 3]> = spots.into_iter().filter(is_hidden).take(TRIES).collect();
        let spot = spots.into_iter().find(|&spot| self.walk_to(who, spot).is_some())?;
        Some(Post { at: spot, facing: at, is_cover: false })
    }

    /// Whether someone standing at one point could see someone at another. With no level, an area is all in sight.
    pub(in crate::guards) fn has_line(&self, from: [f64; 3], to: [f64; 3]) -> bool {
        let [from, to] = [from, to].map(|[x, y, z]| [x, y, z + 1.5]);
        match self.world.level() {
            Some(level) => level.obstruction(from, to, self.world.doors_as_set()).is_none(),
            None => self.world.areas().is_none_or(|areas| areas.area_at(from) == areas.area_at(to)),
        }
    }
}
