//! Making a [`Timeline`] from the orders of a patrol.

use super::{Motion, Timeline};
use crate::world::geometry::plane::{Rect, V, bearing, direction};

/// Acts a patrol out, one order at a time. Headings are in degrees, so that round numbers stay exact.
pub(crate) struct Rehearsal {
    motions: Vec<Motion>,
    time: f64,
    at: V,
    elevation: f64,
    held: Vec<usize>,
    /// The part of `held` that is open now.
    holding: [u32; 2],
    heading: f64,
    speed: f64,
    turn_speed: f64,
}

impl Rehearsal {
    pub(crate) fn new(at: V, elevation: f64, heading: f64, speed: f64, turn_speed: f64) -> Self {
        Self {
            motions: Vec::new(),
            time: 0.0,
            at,
            elevation,
            held: Vec::new(),
            holding: [0; 2],
            heading: heading.rem_euclid(360.0),
            speed,
            turn_speed,
        }
    }

    fn act(&mut self, seconds: f64, velocity: V, spin: f64, climb: f64) {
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
                elevation: self.elevation,
                climb,
                is_on_link: false,
                held: self.holding,
            });
            self.time = end;
        }
    }

    pub(crate) fn wait(&mut self, seconds: f64) {
        self.act(seconds, V::ZERO, 0.0, 0.0);
    }

    /// Turns the short way. Within 0.001 degrees of a half turn that is counter-clockwise.
    pub(crate) fn turn_to(&mut self, heading: f64) {
        let turn = (heading - self.heading).rem_euclid(360.0);
        let turn = if turn > 180.001 { turn - 360.0 } else { turn };
        if turn.abs() > 1e-9 {
            self.act(turn.abs() / self.turn_speed, V::ZERO, self.turn_speed.to_radians().copysign(turn), 0.0);
        }
        self.heading = heading.rem_euclid(360.0);
    }

    pub(crate) fn face(&mut self, point: V) {
        if point != self.at {
            self.turn_to(bearing(point - self.at).to_degrees());
        }
    }

    /// Walks at `elevation`, or at the same height as before.
    pub(crate) fn walk_to(&mut self, to: V, elevation: Option<f64>) {
        let leg = to - self.at;
        if leg.length() > 0.0 {
            self.face(to);
            self.elevation = elevation.unwrap_or(self.elevation);
            self.act(leg.length() / self.speed, leg.normalize() * self.speed, 0.0, 0.0);
            self.at = to;
        }
    }

    /// Takes a link.
    pub(crate) fn cross_to(&mut self, to: V, elevation: f64, seconds: f64) {
        self.face(to);
        let before = self.motions.len();
        self.act(seconds, (to - self.at) / seconds, 0.0, (elevation - self.elevation) / seconds);
        self.motions[before..].iter_mut().for_each(|motion| motion.is_on_link = true);
        (self.at, self.elevation) = (to, elevation);
    }

    /// Holds just these doors open from now on.
    pub(crate) fn hold(&mut self, doors: &[usize]) {
        let first = self.held.len() as u32;
        self.held.extend(doors);
        self.holding = [first, self.held.len() as u32];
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
        let mut path: Vec<[f64; 2]> =
            self.motions[..=repeat].iter().map(|motion| motion.from.into()).collect();
        path.dedup();
        Timeline { period: self.time - first_lap, motions: self.motions, repeat, rect, path, held: self.held }
    }
}
