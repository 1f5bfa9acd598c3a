//! Where an undisturbed guard is at any time: a timeline of waits, turns and walks.

mod rehearsal;

use std::f64::consts::TAU;

pub(crate) use self::rehearsal::Rehearsal;
use super::geometry::plane::{Rect, V, direction};

/// Where a guard stands and which way it faces.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pose {
    /// East and north, in metres.
    pub at: [f64; 2],
    /// Degrees counter-clockwise from east, from 0 up to 360.
    pub heading: f64,
    /// The height of its feet in the level, in metres.
    pub elevation: f64,
}

/// A stretch of time in which a guard does one thing: stands, turns on the spot, or goes straight ahead.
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
    /// The height of the feet at `start`.
    pub elevation: f64,
    /// Metres a second upwards. Only on a link is it not 0.
    pub climb: f64,
    /// Whether it is on a link, which may be level.
    pub(crate) is_on_link: bool,
    /// Where the doors that the guard holds open begin and end in its timeline's list.
    held: [u32; 2],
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

    /// The height of the feet at `time`.
    pub fn elevation_at(&self, time: f64) -> f64 {
        self.elevation + self.climb * (time - self.start)
    }

    /// The unit vector of the heading at `time`.
    pub fn facing_at(&self, time: f64) -> V {
        if self.spin == 0.0 { self.facing } else { direction(self.heading_at(time)) }
    }

    /// Whether the guard neither moves nor turns.
    pub fn is_still(&self) -> bool {
        self.spin == 0.0 && self.velocity == V::ZERO && self.climb == 0.0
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
    /// The corners of the first lap.
    path: Vec<[f64; 2]>,
    /// The doors held open, in a run for each motion that holds any.
    held: Vec<usize>,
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

    /// When the lap that repeats begins, and how long it takes: for ever, if the guard ends up standing still.
    pub fn repeating_lap(&self) -> (f64, f64) {
        (self.motions[self.repeat].start, self.period)
    }

    /// The box that the guard never leaves.
    pub fn rect(&self) -> Rect {
        self.rect
    }

    pub(crate) fn pose(&self, time: f64) -> Pose {
        let motion = self.at(time);
        let heading = motion.heading_at(time).rem_euclid(TAU).to_degrees();
        Pose {
            at: motion.position(time).into(),
            heading: heading % 360.0,
            elevation: motion.elevation_at(time),
        }
    }

    /// The feet, and the heading in radians.
    pub(crate) fn place(&self, time: f64) -> ([f64; 3], f64) {
        let motion = self.at(time);
        (motion.position(time).extend(motion.elevation_at(time)).into(), motion.heading_at(time))
    }

    /// Every door that the guard ever holds open, some more than once.
    pub(crate) fn doors(&self) -> &[usize] {
        &self.held
    }

    /// The doors that the guard holds open during one of its motions.
    pub(crate) fn held_in(&self, motion: &Motion) -> &[usize] {
        &self.held[motion.held[0] as usize..motion.held[1] as usize]
    }

    /// The same patrol, begun `seconds` before time 0.
    pub(crate) fn skipping(mut self, mut seconds: f64) -> Self {
        if seconds == 0.0 {
            return self;
        }
        let shifted =
            |motion: &Motion, by: f64| Motion { start: motion.start + by, end: motion.end + by, ..*motion };
        let repeat_start = self.motions[self.repeat].start;
        if self.period.is_finite() && seconds >= repeat_start {
            // The lap that is cut short cannot be the one that repeats.
            seconds = repeat_start + (seconds - repeat_start) % self.period;
            let lap: Vec<Motion> =
                self.motions[self.repeat..].iter().map(|m| shifted(m, self.period)).collect();
            self.repeat = self.motions.len();
            self.motions.extend(lap);
        }
        let past = self.motions.partition_point(|motion| motion.end <= seconds).min(self.repeat);
        self.motions = self.motions[past..].iter().map(|motion| shifted(motion, -seconds)).collect();
        self.repeat -= past;
        let first = self.motions[0];
        let (from, heading, elevation) =
            (first.position(0.0), first.heading_at(0.0), first.elevation_at(0.0));
        self.motions[0] =
            Motion { start: 0.0, from, heading, facing: direction(heading), elevation, ..first };
        self
    }

    /// The corners of the guard's path, in the order first walked.
    pub(crate) fn path(&self) -> Vec<[f64; 2]> {
        self.path.clone()
    }

    /// Changes of motion each second, once the patrol repeats.
    pub(crate) fn busyness(&self) -> f64 {
        (self.motions.len() - self.repeat) as f64 / self.period
    }
}

/// The motion last looked up in a timeline, since the next question is nearly always about the same one.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bookmark(Option<Motion>);

impl Bookmark {
    /// As [`Timeline::at`], to the bit: near either end of a motion, where rounding decides, it looks again.
    pub(crate) fn at(&mut self, timeline: &Timeline, time: f64) -> &Motion {
        if !self.0.as_ref().is_some_and(|motion| motion.start + 1e-6 < time && time < motion.end - 1e-6) {
            self.0 = None;
        }
        self.0.get_or_insert_with(|| timeline.at(time))
    }
}
