//! Where an undisturbed guard is at any time: a timeline of waits, turns and walks.

use std::f64::consts::TAU;

use super::geometry::plane::{Rect, V, bearing, direction};

/// Where a guard stands and which way it faces.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pose {
    /// East and north, in metres.
    pub at: [f64; 2],
    /// Degrees counter-clockwise from east, from 0 up to 360.
    pub heading: f64,
}

/// A stretch of time in which a guard does one thing: stands, turns on the spot, or walks straight ahead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    /// When it begins.
    pub start: f64,
    /// When it ends. Infinite for a guard who has stopped for good.
    pub end: f64,
    /// The position at `start`.
    pub from: V,
    /// Metres a second, along the heading.
    pub velocity: V,
    /// The heading at `start`, in radians.
    pub heading: f64,
    /// The unit vector of `heading`.
    pub facing: V,
    /// Counter-clockwise radians a second.
    pub spin: f64,
}

impl Motion {
    /// The position at `time`.
    pub fn position(&self, time: f64) -> V {
        self.from + self.velocity * (time - self.start)
    }

    /// The heading at `time`, in radians.
    pub fn heading_at(&self, time: f64) -> f64 {
        self.heading + self.spin * (time - self.start)
    }

    /// Whether the guard neither walks nor turns.
    pub fn is_still(&self) -> bool {
        self.spin == 0.0 && self.velocity == V::ZERO
    }
}

/// A whole patrol: a first lap, then one that repeats for ever.
#[derive(Clone, Debug)]
pub struct Timeline {
    motions: Vec<Motion>,
    /// The first motion of the lap that repeats.
    repeat: usize,
    /// How long that lap takes. Infinite if the guard ends up standing still.
    period: f64,
    rect: Rect,
}

impl Timeline {
    /// The motions from the one under way at `time` onwards, for ever. Negative times count as 0.
    pub fn from(&self, time: f64) -> impl Iterator<Item = Motion> + '_ {
        let past = time - self.motions[self.repeat].start;
        let mut laps = if past >= self.period { (past / self.period).floor() } else { 0.0 };
        let local = if laps > 0.0 { time - laps * self.period } else { time };
        let mut index =
            self.motions.partition_point(|motion| motion.end <= local).min(self.motions.len() - 1);
        std::iter::from_fn(move || {
            if index == self.motions.len() {
                if self.period.is_infinite() {
                    return None;
                }
                (index, laps) = (self.repeat, laps + 1.0);
            }
            let motion = self.motions[index];
            index += 1;
            let shift = if laps > 0.0 { laps * self.period } else { 0.0 };
            Some(Motion { start: motion.start + shift, end: motion.end + shift, ..motion })
        })
    }

    /// The motions that overlap the time from `start` to `end`.
    pub fn during(&self, start: f64, end: f64) -> impl Iterator<Item = Motion> + '_ {
        let mut done = false;
        self.from(start).take_while(move |motion| !std::mem::replace(&mut done, motion.end >= end))
    }

    /// The motion under way at `time`.
    pub fn at(&self, time: f64) -> Motion {
        self.from(time).next().unwrap_or(self.motions[0])
    }

    /// The box that the guard never leaves.
    pub fn rect(&self) -> Rect {
        self.rect
    }

    pub(crate) fn pose(&self, time: f64) -> Pose {
        let motion = self.at(time);
        let heading = motion.heading_at(time).rem_euclid(TAU).to_degrees();
        Pose { at: motion.position(time).into(), heading: heading % 360.0 }
    }

    /// The corners of the guard's path, in the order first walked.
    pub(crate) fn path(&self) -> Vec<[f64; 2]> {
        let lap = &self.motions[..(self.repeat + 1).min(self.motions.len())];
        let mut path: Vec<[f64; 2]> = lap.iter().map(|motion| motion.from.into()).collect();
        path.dedup();
        path
    }

    /// Changes of motion each second, once the patrol repeats.
    pub(crate) fn busyness(&self) -> f64 {
        (self.motions.len() - self.repeat) as f64 / self.period
    }
}

/// Acts a patrol out, one order at a time. Headings are in degrees, so that round numbers stay exact.
pub(crate) struct Rehearsal {
    motions: Vec<Motion>,
    time: f64,
    at: V,
    heading: f64,
    speed: f64,
    turn_speed: f64,
}

impl Rehearsal {
    pub(crate) fn new(at: V, heading: f64, speed: f64, turn_speed: f64) -> Self {
        Self { motions: Vec::new(), time: 0.0, at, heading: heading.rem_euclid(360.0), speed, turn_speed }
    }

    fn act(&mut self, seconds: f64, velocity: V, spin: f64) {
        let (start, end, heading) = (self.time, self.time + seconds, self.heading.to_radians());
        if end > start {
            self.motions.push(Motion {
                start,
                end,
                from: self.at,
                velocity,
                heading,
                facing: direction(heading),
                spin,
            });
            self.time = end;
        }
    }

    pub(crate) fn wait(&mut self, seconds: f64) {
        self.act(seconds, V::ZERO, 0.0);
    }

    /// Turns the short way. Within 0.001 degrees of a half turn that is counter-clockwise.
    pub(crate) fn turn_to(&mut self, heading: f64) {
        let turn = (heading - self.heading).rem_euclid(360.0);
        let turn = if turn > 180.001 { turn - 360.0 } else { turn };
        if turn.abs() > 1e-9 {
            self.act(turn.abs() / self.turn_speed, V::ZERO, self.turn_speed.to_radians().copysign(turn));
        }
        self.heading = heading.rem_euclid(360.0);
    }

    pub(crate) fn walk_to(&mut self, to: V) {
        let leg = to - self.at;
        if leg.length() > 0.0 {
            self.turn_to(bearing(leg).to_degrees());
            self.act(leg.length() / self.speed, leg.normalize() * self.speed, 0.0);
            self.at = to;
        }
    }

    /// Acts `lap` once, and again if it `repeats`: the first lap differs by the heading it starts with.
    pub(crate) fn finish(mut self, repeats: bool, lap: impl Fn(&mut Self)) -> Timeline {
        lap(&mut self);
        let (repeat, first_lap) = (self.motions.len(), self.time);
        if repeats {
            lap(&mut self);
        }
        if self.motions[repeat..].iter().all(Motion::is_still) {
            self.motions.truncate(repeat);
            self.time = first_lap;
            self.wait(f64::INFINITY);
        }
        let rect = Rect::around(self.motions.iter().map(|motion| motion.from));
        Timeline { period: self.time - first_lap, motions: self.motions, repeat, rect }
    }
}
