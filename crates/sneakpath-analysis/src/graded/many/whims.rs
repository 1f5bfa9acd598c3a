//! What makes one player's route differ from another's: a place to go by, places to shun, and a late start.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use sneakpath::Route;
use sneakpath::bulk::{Outline, Region, V, Via, passages};
use sneakpath::nav::NavMap;

use crate::graded::Job;

/// How near a place a route must come to go by it, in metres.
const NEAR: f64 = 0.75;

#[derive(Clone)]
pub(super) struct Whim<'a> {
    /// The question, with that place as one more objective and those to shun as avoided.
    pub job: Job<'a>,
    /// Seconds at the start.
    pub delay: f64,
    via: Option<V>,
}

impl Whim<'_> {
    /// Whether a route only goes out to the place and back, which no purposeful player does.
    pub(super) fn doubles_back(&self, route: &Route) -> bool {
        let mut path: Vec<V> = route.points.iter().map(|point| V::from_slice(point)).collect();
        path.dedup();
        let Some(turn) = self.via.and_then(|via| path.iter().position(|at| at.distance(via) <= NEAR)) else {
            return false;
        };
        let heading =
            |other: &V| (other.distance(path[turn]) > 1.5).then(|| (*other - path[turn]).normalize());
        let (back, on) = (path[..turn].iter().rev().find_map(heading), path[turn..].iter().find_map(heading));
        back.zip(on).is_some_and(|(back, on)| back.dot(on) > 0.5)
    }
}

pub(super) struct Whims<'a> {
    job: Job<'a>,
    fastest: &'a Route,
    /// The start, each objective as the fastest route meets it, and the end.
    stops: Vec<[f64; 3]>,
    /// Each place, the count of objectives before it, and a running total of the appeal.
    places: Vec<(Via, usize, f64)>,
}

impl<'a> Whims<'a> {
    pub(super) fn new(job: &Job<'a>, map: &NavMap, fastest: &'a Route) -> Self {
        let meeting = |objective: &Region| {
            let holds =
                |point: &&[f64; 3]| objective.holds(objective.deck.unwrap_or(0), V::from_slice(*point));
            fastest.points.iter().find(holds).map_or(0.0, |point| point[2])
        };
        let mut times: Vec<f64> =
            job.mission.objectives.iter().map(meeting).chain([0.0, fastest.duration()]).collect();
        times.sort_by(f64::total_cmp);
        let walk = job.level.walk(fastest).unwrap_or_default();
        let stops: Vec<[f64; 3]> = times.iter().filter_map(|&time| walk.feet(time)).collect();
        let (mut places, mut total) = (Vec::new(), 0.0);
        for (stage, ends) in stops.windows(2).enumerate() {
            for passage in passages(map, [ends[0], ends[1]], &job.avoid) {
                total += passage.appeal;
                places.push((passage, stage, total));
            }
        }
        let horizon = job.horizon.min(3.0 * fastest.duration() + 30.0);
        Self { job: Job { horizon, ..job.clone() }, fastest, stops, places }
    }

    /// The whim at `index` in a round of `size`, given the routes `found` in earlier rounds.
    pub(super) fn pick(
        &self,
        dice: &mut Pcg64Mcg,
        [index, size]: [usize; 2],
        found: &[(Whim<'a>, Route)],
    ) -> Whim<'a> {
        // Most players set out at once, and some hang back.
        let spare = (0.5 * (self.job.horizon - self.fastest.duration())).min(self.fastest.duration());
        let delay = (dice.random_range(-2.0..1.0f64).max(0.0) * spare * 10.0).floor() / 10.0;
        let mut whim = Whim { job: self.job.clone(), delay, via: None };
        match self.places.last() {
            Some(&(_, _, total)) if index % 4 < 3 => {
                // Evenly spaced picks miss no way that has its share of the appeal.
                let pick =
                    ((index - index / 4) as f64 + dice.random::<f64>()) / (size - size / 4) as f64 * total;
                let chosen = self.places.partition_point(|place| place.2 < pick).min(self.places.len() - 1);
                let (Via { at, deck, .. }, stage, _) = self.places[chosen];
                let via = Region { deck: Some(deck), outline: Outline::Disc(at, 0.9 * NEAR) };
                whim.job.mission.objectives.insert(stage, via);
                whim.via = Some(at);
            }
            _ => {
                // Shutting one more part of a known way finds the narrow ones, such as vents, that picks miss.
                let shunning: Vec<_> = found.iter().filter(|(whim, _)| whim.via.is_none()).collect();
                let model = shunning.get(dice.random_range(0..=shunning.len() as u32) as usize);
                whim.job = model.map_or(whim.job, |model| model.0.job.clone());
                whim.job.avoid.extend(self.blockade(dice, model.map_or(self.fastest, |model| &model.1)));
            }
        }
        whim
    }

    /// A disc on `route` that leaves the stops free.
    fn blockade(&self, dice: &mut Pcg64Mcg, route: &Route) -> Option<Region> {
        let disc = |_| {
            let at = V::from(route.position(dice.random::<f64>() * route.duration())?);
            let room =
                self.stops.iter().map(|stop| V::from_slice(stop).distance(at) - 1.5).reduce(f64::min)?;
            let radius = dice.random_range(1.0..4.0f64).min(room);
            (radius > 0.5).then_some(Region { deck: None, outline: Outline::Disc(at, radius) })
        };
        (0..8).find_map(disc)
    }
}
