//! A route cut into its walks on one deck, from one fixed place to the next.

use sneakpath::bulk::V;
use sneakpath::{DeedKind, Level, Route};

/// A place at which a trip begins or ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stop {
    Start,
    Objective(usize),
    /// With whether it is the `to` end.
    Link(usize, bool),
    Goal,
}

pub(crate) struct Trip {
    pub deck: usize,
    pub ends: [Stop; 2],
    /// As in a route. There are two at least.
    pub points: Vec<[f64; 3]>,
}

impl Trip {
    /// Every point with its time, and more between them, no over `step` metres apart.
    pub(crate) fn samples(&self, step: f64) -> impl Iterator<Item = (V, f64)> + '_ {
        self.points.windows(2).flat_map(move |leg| {
            let (from, to) = (V::from_slice(&leg[0]), V::from_slice(&leg[1]));
            let count = (from.distance(to) / step).ceil().max(1.0);
            let parts = (0..=count as usize).map(move |index| index as f64 / count);
            parts.map(move |part| (from.lerp(to, part), leg[0][2] + (leg[1][2] - leg[0][2]) * part))
        })
    }
}

/// The deck on which a leg ends.
pub(crate) fn deck_of_leg(level: &Level, route: &Route, leg: usize) -> usize {
    level.deck_named(&route.floors.get(leg).or(level.def().player.floor.as_ref()).cloned())
}

/// All of a route but its links, which it must have among its deeds.
pub(crate) fn trips(level: &Level, route: &Route) -> Vec<Trip> {
    let (mut trips, mut from, mut since) = (Vec::new(), Stop::Start, 0.0);
    let mut deck = level.deck_named(&level.def().player.floor);
    let mut end = |deck: usize, ends: [Stop; 2], since: f64, until: f64| {
        let point = |time: f64| route.position(time.min(route.duration())).map(|[x, y]| [x, y, time]);
        let between = route.points.iter().copied().filter(|point| since < point[2] && point[2] < until);
        let points: Vec<_> = point(since).into_iter().chain(between).chain(point(until.max(since))).collect();
        trips.extend((points.len() > 1).then_some(Trip { deck, ends, points }));
    };
    for deed in &route.deeds {
        if deed.kind == DeedKind::Objective {
            end(deck, [from, Stop::Objective(deed.index)], since, deed.time);
            (from, since) = (Stop::Objective(deed.index), deed.time.max(since));
        } else if deed.kind == DeedKind::Link {
            let next = route.points.partition_point(|point| point[2] <= deed.time + 1e-6);
            let Some(&[x, y, time]) = route.points.get(next) else { break };
            let (link, landing) =
                (&level.def().links[deed.index], deck_of_leg(level, route, next.saturating_sub(1)));
            let is_onwards = level.deck_named(&link.to.floor) == landing
                && V::new(x, y).distance(link.to.at.into()) <= V::new(x, y).distance(link.from.at.into());
            end(deck, [from, Stop::Link(deed.index, !is_onwards)], since, deed.time);
            (from, since, deck) = (Stop::Link(deed.index, is_onwards), time, landing);
        }
    }
    end(deck, [from, Stop::Goal], since, route.duration());
    trips
}
