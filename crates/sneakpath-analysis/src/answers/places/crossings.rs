//! Finds where all known routes come together, and asks for a route that keeps out of a disc there.
//!
//! If there is provably none, every route crosses the disc. If there is one, it joins the known routes.

use std::f64::consts::PI;

use sneakpath::bulk::{Region, Segment, V, direction};
use sneakpath::{Level, Route};

use super::Crossing;
use crate::Error;
use crate::answers::Showing;
use crate::answers::ground::{Ground, deck_of_leg, floor_name, rounded, trips, zones_at};
use crate::task::Task;

const MOST: usize = 4;
/// The largest radius, and the least gap between a disc and the start, the goal or an objective, in metres.
const WIDEST: f64 = 3.0;
const CLEARANCE: f64 = 1.0;
/// The least distance between two crossings, in metres.
const APART: f64 = 6.0;
/// Places are tried this many metres apart along the fastest route, or further so that there are about so many.
const STEP: f64 = 0.5;
const MOST_TRIED: f64 = 400.0;
/// What a disc needs beyond the routes for its whole cells to close the way, in cells.
const MARGIN: f64 = 2.0;

/// Looks for a route that keeps out of the disc with this deck, centre and radius.
pub(super) type Without<'a> = &'a mut (dyn FnMut(usize, V, f64) -> Result<Showing, Error> + Send);

#[derive(Clone, Copy)]
struct Candidate {
    deck: usize,
    at: V,
    time: f64,
    /// Half the width of the gap between walls that it is in the middle of, if any.
    gap: Option<f64>,
    /// Every known route comes this near.
    spread: f64,
    /// The largest radius allowed.
    room: f64,
}

impl Candidate {
    fn radius(&self, margin: f64) -> f64 {
        (10.0 * (self.spread.max(self.gap.unwrap_or(0.0)) + margin)).ceil() / 10.0
    }

    /// Routes also bunch where they only round a corner, so a gap between walls goes first.
    fn promise(&self) -> f64 {
        self.gap.map_or(self.spread + WIDEST, |gap| self.spread.max(gap))
    }
}

/// `routes` begins with the fastest. `without` is asked up to `questions` times.
pub(super) fn find(
    task: &Task,
    ground: &Ground,
    routes: &[&Route],
    mut questions: usize,
    without: Without,
) -> Result<Vec<Crossing>, Error> {
    let (level, margin, all) = (task.level, MARGIN * ground.grid.cell, questions as f64);
    let (mut candidates, mut found) = (candidates(level, ground, routes[0]), Vec::new());
    routes.iter().for_each(|route| narrow(level, &mut candidates, route, margin));
    while found.len() < MOST && questions > 0 {
        let Some(&best) = candidates.iter().min_by(|a, b| a.promise().total_cmp(&b.promise())) else { break };
        let (tight, mut outcome) = (best.radius(margin), None);
        // A second try, with the widest disc, either proves the place or finds a route that rules out all near it.
        for radius in [Some(tight), (best.room > tight).then_some(best.room)].into_iter().flatten() {
            if questions == 0 {
                break;
            }
            task.report("Looking for places that every route crosses", 1.0 - questions as f64 / all)?;
            questions -= 1;
            match without(best.deck, best.at, radius)? {
                Showing::None => outcome = Some((radius, true)),
                Showing::Open => outcome = outcome.or(Some((radius, false))),
                Showing::Route(route) => {
                    outcome = None;
                    narrow(level, &mut candidates, &route, margin);
                    found.retain(|(_, it): &(Candidate, Crossing)| {
                        it.proved
                            || distance(&legs(level, &route), level.deck_named(&it.floor), it.at.into())
                                <= it.radius
                    });
                }
            }
            if outcome.is_some_and(|(_, proved)| proved) {
                break;
            }
        }
        let apart = if outcome.is_some() { APART } else { STEP };
        candidates.retain(|other| other.deck != best.deck || other.at.distance(best.at) >= apart);
        found.extend(outcome.map(|(radius, proved)| {
            let (floor, zones) = (floor_name(level, best.deck), zones_at(level, best.deck, best.at));
            (best, Crossing { at: best.at.into(), floor, radius, zones, proved })
        }));
    }
    found.sort_by(|a, b| a.0.time.total_cmp(&b.0.time));
    Ok(found.into_iter().map(|(_, crossing)| crossing).collect())
}

/// Points along the fastest route, each moved to the middle of the gap that it is in.
fn candidates(level: &Level, ground: &Ground, fastest: &Route) -> Vec<Candidate> {
    let (def, mission, mut candidates) = (level.def(), level.mission(), Vec::new());
    let length: f64 = legs(level, fastest).iter().map(|leg| leg.1.along().length()).sum();
    for trip in trips(level, fastest) {
        let deck = trip.deck;
        for (on_route, time) in trip.samples(STEP.max(length / MOST_TRIED)) {
            let gap = narrowest(ground, deck, on_route);
            let at = gap.map_or(on_route, |gap| gap.a.midpoint(gap.b)).map(rounded);
            let aims = mission.objectives.iter().chain([&mission.goal]).filter(|aim| aim.deck == Some(deck));
            let start = (level.deck_named(&def.player.floor) == deck).then_some(V::from(def.player.start));
            let nearest =
                aims.map(|aim: &Region| aim.nearest(at, 0.0)).chain(start).map(|end| end.distance(at));
            let room =
                (10.0 * nearest.fold(WIDEST, |room, metres| room.min(metres - CLEARANCE))).floor() / 10.0;
            let gap = gap.map(|gap| 0.5 * gap.along().length());
            candidates.push(Candidate { deck, at, time, gap, spread: 0.0, room });
        }
    }
    candidates
}

/// The shortest line through a point that has a wall at each end, if a disc can span it.
fn narrowest(ground: &Ground, deck: usize, at: V) -> Option<Segment> {
    let (grid, floor) = (&ground.grid, &ground.deck(deck)?.floor);
    let end = |way: V| {
        let steps =
            (1..=(4.0 * WIDEST / grid.cell) as u32).map(|step| at + way * f64::from(step) * 0.5 * grid.cell);
        { steps }.find(|&point| !grid.rect().contains(point) || !floor.has(grid.holding(point)))
    };
    let ways = (0..8).map(|index| direction(PI * f64::from(index) / 8.0));
    let lines = ways.filter_map(|way| Some(Segment::new(end(way)?, end(-way)?)));
    let shortest = lines.min_by(|a, b| a.along().length().total_cmp(&b.along().length()));
    shortest.filter(|line| line.along().length() + 2.0 * MARGIN * grid.cell < 2.0 * WIDEST)
}

/// Each leg with its deck, as zones count it.
fn legs(level: &Level, route: &Route) -> Vec<(usize, Segment)> {
    let leg = |(leg, ends): (usize, &[[f64; 3]])| {
        (deck_of_leg(level, route, leg), Segment::new(V::from_slice(&ends[0]), V::from_slice(&ends[1])))
    };
    route.points.windows(2).enumerate().map(leg).collect()
}

fn distance(legs: &[(usize, Segment)], deck: usize, at: V) -> f64 {
    legs.iter()
        .filter(|leg| leg.0 == deck)
        .map(|leg| leg.1.distance_squared(at))
        .fold(f64::INFINITY, f64::min)
        .sqrt()
}

/// Widens each candidate to take in `route`, and drops those that grow too wide.
fn narrow(level: &Level, candidates: &mut Vec<Candidate>, route: &Route, margin: f64) {
    let legs = legs(level, route);
    candidates.retain_mut(|candidate| {
        candidate.spread = candidate.spread.max(distance(&legs, candidate.deck, candidate.at));
        candidate.radius(margin) <= candidate.room
    });
}
