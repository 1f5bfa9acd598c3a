//! Plain places to stand, for when the tactics have none to offer.

use super::*;
use crate::guards::tactics::Post;

/// The least distance between two guards' posts, in metres.
pub(super) const ELBOW: f64 = 1.0;
/// A guard who falls back goes no more than this many metres towards the enemy, if it has a choice.
const FORWARD: f64 = 3.0;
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
    /// wall, and running there looks like a charge, so one that is further off comes first.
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
        (offer.filter(|post| is_back(post.at)))
            .or_else(|| {
                [10.0, 14.0].into_iter().find_map(|metres| self.spot_on(who, away(metres), at, is_hidden))
            })
            .or(offer)
            .or_else(|| {
                self.spot_on(who, away(10.0), at, |_, spot| is_back(spot) && apart(spot, here) >= FORWARD)
            })
    }

    /// Whether someone standing at one point could see someone at another. With no level, an area is all in sight.
    pub(super) fn has_line(&self, from: [f64; 3], to: [f64; 3]) -> bool {
        let [from, to] = [from, to].map(|[x, y, z]| [x, y, z + 1.5]);
        match self.world.level() {
            Some(level) => level.obstruction(from, to, self.world.doors_as_set()).is_none(),
            None => self.world.areas().is_none_or(|areas| areas.area_at(from) == areas.area_at(to)),
        }
    }
}
