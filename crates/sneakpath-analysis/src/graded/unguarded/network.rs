//! Least times over the start, the ends of links, the objectives and the goal.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use sneakpath::Spot;
use sneakpath::bulk::Region;

use super::distances::{Point, between, between_regions, to_region};
use crate::Error;
use crate::graded::Job;
use crate::task::report;

/// Past this many points on one deck, the ways between them are taken as straight, as there is one for each pair.
const MOST_EXACT: usize = 40;
/// Seconds taken off a link, for the rounding that a replay forgives.
const HASTE: f64 = 5e-4;

/// The player is at a point, or has walked on from it into a region. Either way they are where it leads on foot.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    /// A bit for each objective collected.
    done: u8,
    point: usize,
    region: Option<usize>,
}

/// A stretch on foot. Each is as long one way as the other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stretch {
    Points(usize, usize),
    PointAndRegion(usize, usize),
    Regions { deck: usize, a: usize, b: usize },
}

pub(super) struct Network<'a> {
    job: &'a Job<'a>,
    /// The start, and then the ends of the links.
    points: Vec<Point>,
    /// From one point to another, in seconds.
    links: Vec<(usize, usize, f64)>,
    /// The objectives, and then the goal.
    pub regions: Vec<&'a Region>,
    seconds: BTreeMap<Stretch, f64>,
}

impl<'a> Network<'a> {
    pub(super) fn new(job: &'a Job<'a>) -> Self {
        let (level, def) = (job.level, job.level.def());
        let mut points =
            vec![Point { deck: level.deck_named(&def.player.floor), at: def.player.start.into() }];
        let mut links = Vec::new();
        for link in def.links.iter().filter(|link| link.used_by.player) {
            let (from, seconds) = (points.len(), (link.duration - HASTE).max(0.0));
            let point = |end: &Spot| Point { deck: level.deck_named(&end.floor), at: end.at.into() };
            points.extend([point(&link.from), point(&link.to)]);
            links.push((from, from + 1, seconds));
            links.extend((!link.one_way).then_some((from + 1, from, seconds)));
        }
        let regions = job.mission.objectives.iter().chain([&job.mission.goal]).collect();
        Self { job, points, links, regions, seconds: BTreeMap::new() }
    }

    fn seconds(&mut self, stretch: Stretch) -> f64 {
        let Self { job: Job { level, .. }, points, regions, seconds, .. } = self;
        let is_exact =
            |of: usize| points.iter().filter(|point| point.deck == points[of].deck).count() <= MOST_EXACT;
        *seconds.entry(stretch).or_insert_with(|| {
            let metres = match stretch {
                Stretch::Points(a, b) => between(level, points[a], points[b], is_exact(a)),
                Stretch::PointAndRegion(a, b) => to_region(level, points[a], regions[b], is_exact(a)),
                Stretch::Regions { deck, a, b } => between_regions(level, deck, regions[a], regions[b]),
            };
            metres / level.def().player.speed
        })
    }

    /// The soonest that each region can be entered, with no thought for the others.
    pub(super) fn soonest(&mut self) -> Result<Vec<f64>, Error> {
        let (mut times, mut soonest) =
            (vec![f64::INFINITY; self.points.len()], vec![f64::INFINITY; self.regions.len()]);
        let mut open: BTreeSet<usize> = (0..times.len()).collect();
        times[0] = 0.0;
        while let Some(point) = open.iter().copied().min_by(|&a, &b| times[a].total_cmp(&times[b])) {
            let now = times[point];
            if soonest.iter().all(|&time| time <= now) {
                break;
            }
            open.remove(&point);
            report(
                self.job.watcher,
                "Finding the shortest way",
                1.0 - open.len() as f64 / times.len() as f64,
            )?;
            for (region, time) in soonest.iter_mut().enumerate() {
                *time = time.min(now + self.seconds(Stretch::PointAndRegion(point, region)));
            }
            for &next in &open {
                times[next] =
                    times[next].min(now + self.seconds(Stretch::Points(point.min(next), point.max(next))));
            }
            for &(_, next, seconds) in self.links.iter().filter(|link| link.0 == point) {
                times[next] = times[next].min(now + seconds);
            }
        }
        Ok(soonest)
    }

    /// The least time for the whole mission. If it cannot be done, the bits of the most objectives on one way.
    pub(super) fn tour(&mut self, soonest: &[f64]) -> Result<f64, u8> {
        let (mission, goal) = (&self.job.mission, self.regions.len() - 1);
        // The bits of a time that is not negative are in its order.
        let mut queue = BinaryHeap::from([Reverse((0, State { done: 0, point: 0, region: None }))]);
        let (mut best, mut most) = (BTreeMap::new(), 0u8);
        while let Some(Reverse((bits, state @ State { done, point, region }))) = queue.pop() {
            let now = f64::from_bits(bits);
            if region == Some(goal) {
                return Ok(now);
            } else if best.get(&state).is_some_and(|&known| known < bits) {
                continue;
            }
            most = if done.count_ones() > most.count_ones() { done } else { most };
            let mut offer = |time: f64, state: State| {
                if time.is_finite() && best.get(&state).is_none_or(|&known| time.to_bits() < known) {
                    best.insert(state, time.to_bits());
                    queue.push(Reverse((time.to_bits(), state)));
                }
            };
            let is_due = |&next: &usize| match next == goal {
                true => done == mission.all(),
                false => done >> next & 1 == 0 && (!mission.in_order || done.count_ones() as usize == next),
            };
            for next in (0..=goal).filter(is_due) {
                let (direct, deck) =
                    (self.seconds(Stretch::PointAndRegion(point, next)), self.points[point].deck);
                let seconds = match region {
                    Some(a) if direct.is_finite() => {
                        self.seconds(Stretch::Regions { deck, a: a.min(next), b: a.max(next) })
                    }
                    _ => direct,
                };
                let done = if next == goal { done } else { done | 1 << next };
                offer((now + seconds).max(soonest[next]), State { done, point, region: Some(next) });
            }
            for link in 0..self.links.len() {
                let (from, to, crossing) = self.links[link];
                if self.points[from].deck != self.points[point].deck {
                    continue;
                }
                let direct = self.seconds(Stretch::Points(point.min(from), point.max(from)));
                let seconds = match region {
                    Some(region) if direct.is_finite() => self.seconds(Stretch::PointAndRegion(from, region)),
                    _ => direct,
                };
                offer(now + seconds + crossing, State { done, point: to, region: None });
            }
        }
        Err(most)
    }
}
