//! What the player can get at from where they stand.

use sneakpath::bulk::{V, deck_under, gap, landing, slide};
use sneakpath::{Shape, Spot};

use super::stage::Stage;
use super::{apart, raised};

/// In metres: from the body to a door, a window or a link, between the feet in a takedown, and the longest throw.
pub(super) const ARM: f64 = 1.0;
pub(super) const LUNGE: f64 = 1.5;
pub(super) const THROW: f64 = 30.0;
/// The heights over the feet that a shot leaves from, and that it may hit, in metres.
pub(super) const MUZZLE: f64 = 1.5;
const MARKS: [f64; 2] = [1.65, 1.0];

/// A guard who is standing.
pub(super) struct Victim {
    pub guard: usize,
    pub at: [f64; 3],
    pub metres: f64,
    /// Whether it can be taken down now.
    pub is_open: bool,
}

impl Stage<'_> {
    /// The metres from the player's body to an outline. `None` if that is on another floor.
    pub(super) fn gap_to(&self, shape: &Shape, floor: &Option<String>) -> Option<f64> {
        let [x, y, _] = self.feet;
        self.is_level_with(floor).then(|| gap(shape, [x, y]) - self.level.def().player.radius)
    }

    pub(super) fn is_level_with(&self, floor: &Option<String>) -> bool {
        self.level.elevation(floor.as_deref()).is_none_or(|own| (own - self.feet[2]).abs() <= 1.0)
    }

    /// Where a move would take the player's feet.
    pub(super) fn slid(&self, by: V) -> [f64; 3] {
        slide(self.level, self.feet, by, |door| self.guards.world().door(door) == Some(false))
    }

    /// The end of a link that the player can step straight to and enter by, and then its other end.
    pub(super) fn way_over(&self, link: usize) -> Option<[[f64; 3]; 2]> {
        let (level, here) = (self.level, V::from_slice(&self.feet));
        let link = &level.def().links[link];
        let away = |end: &Spot| here.distance(end.at.into());
        let is_near = |end: &Spot| {
            away(end) <= level.def().player.radius + ARM
                && level.deck_named(&end.floor) == deck_under(level, self.feet)
                && V::from_slice(&self.slid(V::from(end.at) - here)).distance(end.at.into()) < 1e-4
        };
        let feet = |end: &Spot| {
            landing(level, [0.0, 0.0, level.elevation(end.floor.as_deref()).unwrap_or(0.0)], end.at.into())
        };
        let ways = [[&link.from, &link.to], [&link.to, &link.from]].into_iter();
        let ways = ways.take(if link.one_way { 1 } else { 2 }).filter(|way| is_near(way[0]));
        ways.min_by(|a, b| away(a[0]).total_cmp(&away(b[0]))).map(|way| way.map(feet))
    }

    /// The guard `named`, or else the nearest that can be taken down, or else the nearest.
    pub(super) fn victim(&self, named: Option<usize>, by_shot: bool) -> Option<Victim> {
        let world = self.guards.world();
        let weigh = |guard: usize| {
            let (at, eyes) = (world.posture(self.ids[guard])?.at, self.level.def().guards[guard].eye_height);
            let is_clear = |mark: f64| world.is_clear(raised(self.feet, MUZZLE), raised(at, mark));
            let metres = apart(self.feet, at);
            let is_open = (by_shot || metres <= LUNGE) && MARKS.into_iter().chain(eyes).any(is_clear);
            Some(Victim { guard, at, metres, is_open })
        };
        let choices = named.map_or(0..self.ids.len(), |guard| guard..guard + 1).filter_map(weigh);
        choices.min_by(|a, b| b.is_open.cmp(&a.is_open).then(a.metres.total_cmp(&b.metres)))
    }
}
