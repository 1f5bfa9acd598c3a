//! What a route does at each landmark. Two routes that differ only in timing or by a few steps read the same.

use std::collections::BTreeSet;

use sneakpath::bulk::{Segment, V};
use sneakpath::{Guard, Level, Route};

use super::landmarks::Landmarks;
use crate::answers::ground::{Stop, Trip, trips};

/// The least stay in an alcove that counts as hiding, in seconds.
const LEAST_STAY: f64 = 1.0;
/// Metres between the points at which a route is looked for in alcoves.
const STEP: f64 = 0.25;
/// The way outside an alcove is taken to be where the route was up to so many of those points before or after.
const OUTSIDE: usize = 6;
/// The moments of a stay at which the guards are asked about.
const MOMENTS: u32 = 24;

/// In order of how much each means to a designer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Choice {
    Link(usize),
    /// It collects the first objective before the second.
    Order(usize, usize),
    /// It lets a guard pass from this alcove.
    Hide(usize),
    Door(usize),
    /// Between two stops, it winds round an obstacle so many more times counter-clockwise than a straight line does.
    Side {
        obstacle: usize,
        ends: [Stop; 2],
        turns: i32,
    },
}

pub(super) struct Reading {
    pub choices: BTreeSet<Choice>,
}

impl Reading {
    pub(super) fn new(landmarks: &Landmarks, route: &Route) -> Self {
        let (mut choices, mut collected) = (BTreeSet::new(), Vec::new());
        for trip in trips(landmarks.level, route) {
            match trip.ends[1] {
                Stop::Link(link, _) => choices.extend([Choice::Link(link)]),
                Stop::Objective(objective) => {
                    choices.extend(collected.iter().map(|&earlier| Choice::Order(earlier, objective)));
                    collected.push(objective);
                }
                _ => {}
            }
            choices.extend(hides(landmarks, &trip));
            let [from, to] = trip.ends.map(|stop| landmarks.place(stop));
            let walked = trip.points.iter().map(|point| V::from_slice(point));
            let path = without_loops([from].into_iter().chain(walked).chain([to]));
            for (door, (_, threshold)) in
                landmarks.thresholds.iter().enumerate().filter(|door| door.1.0 == trip.deck)
            {
                // In and out again is no way through.
                let crossings =
                    path.windows(2).filter(|leg| crosses(&Segment::new(leg[0], leg[1]), threshold));
                choices.extend((crossings.count() % 2 == 1).then_some(Choice::Door(door)));
            }
            for (obstacle, it) in landmarks.obstacles.iter().enumerate().filter(|it| it.1.deck == trip.deck) {
                let turns = passes_north(&path, it.pivot) - passes_north(&[from, to], it.pivot);
                choices.insert(Choice::Side { obstacle, ends: trip.ends, turns });
            }
        }
        Self { choices }
    }

    pub(super) fn has(&self, choice: Choice) -> bool {
        self.choices.contains(&choice)
    }

    /// The choices of alcoves.
    pub(super) fn hides(&self) -> impl Iterator<Item = Choice> + '_ {
        self.choices.range(Choice::Hide(0)..=Choice::Hide(usize::MAX)).copied()
    }
}

/// A point on the line counts as on its right, so a path that stops there crosses once.
fn crosses(a: &Segment, b: &Segment) -> bool {
    let parts = |line: &Segment, other: &Segment| (line.side(other.a) > 0.0) != (line.side(other.b) > 0.0);
    parts(a, b) && parts(b, a)
}

/// Cuts out each stretch that comes back across itself: a turn round a pillar to lose time is no other way.
fn without_loops(points: impl Iterator<Item = V>) -> Vec<V> {
    let mut path: Vec<V> = Vec::new();
    for next in points {
        if let Some(&last) = path.last() {
            let leg = Segment::new(last, next);
            let earlier = path[..path.len() - 1].windows(2).map(|ends| Segment::new(ends[0], ends[1]));
            let meeting = |(index, earlier): (usize, Segment)| {
                let part = crosses(&earlier, &leg).then(|| earlier.meets_at(&leg))??;
                Some((index, earlier.a.lerp(earlier.b, part.clamp(0.0, 1.0))))
            };
            if let Some((index, at)) = earlier.enumerate().find_map(meeting) {
                path.truncate(index + 1);
                path.push(at);
            }
        }
        if path.last() != Some(&next) {
            path.push(next);
        }
    }
    path
}

/// How many more times a path goes west than east across the line north from `pivot`.
fn passes_north(path: &[V], pivot: V) -> i32 {
    let crossing = |leg: &[V]| {
        let (a, b) = (leg[0] - pivot, leg[1] - pivot);
        match (a.x > 0.0, b.x > 0.0) {
            (true, false) if a.perp_dot(b) > 0.0 => 1,
            (false, true) if a.perp_dot(b) < 0.0 => -1,
            _ => 0,
        }
    };
    path.windows(2).map(crossing).sum()
}

/// The alcoves in which a trip stays while a guard watches the way outside.
fn hides(landmarks: &Landmarks, trip: &Trip) -> Vec<Choice> {
    let mut hides = Vec::new();
    if landmarks.alcoves.all.is_empty() {
        return hides;
    }
    let samples: Vec<(Option<usize>, V, f64)> =
        trip.samples(STEP).map(|(at, time)| (landmarks.alcoves.holding(trip.deck, at), at, time)).collect();
    let mut end = 0;
    for stay in samples.chunk_by(|a, b| a.0 == b.0) {
        let (first, (alcove, _, since), until) = (end, stay[0], stay[stay.len() - 1].2);
        end += stay.len();
        let Some(alcove) = alcove.filter(|_| until - since >= LEAST_STAY) else { continue };
        let outside = [first.saturating_sub(OUTSIDE), first.saturating_sub(1), end, end + OUTSIDE]
            .map(|index| samples[index.min(samples.len() - 1)].1);
        let is_watched = |moment: u32| {
            let time = since + (until - since) * (f64::from(moment) + 0.5) / f64::from(MOMENTS);
            landmarks
                .level
                .guards()
                .any(|guard| overlooks(landmarks.level, &guard, trip.deck, &outside, time))
        };
        hides.extend((0..MOMENTS).any(is_watched).then_some(Choice::Hide(alcove)));
    }
    hides
}

/// Whether a guard has any of `spots` in range, with no wall between. Which way it faces is left out, as it may hear.
fn overlooks(level: &Level, guard: &Guard, deck: usize, spots: &[V], time: f64) -> bool {
    let at = guard.timeline().at(time).position(time);
    spots.iter().any(|&spot| {
        at.distance(spot) <= guard.reach()
            && (guard.sight(spot.into(), time).is_caught()
                || level.forgiving_room(deck).walls().near(&Segment::new(at, spot), 1e-6).is_none())
    })
}
