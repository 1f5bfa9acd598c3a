//! Where an observer's eye is at an instant, from its patrol or from the game's postures.

use super::state::{Watcher, between, distance};
use super::step::{Instant, STILL};
use super::*;
use crate::Level;
use crate::senses::sight::{Eye, Senses};
use crate::world::geometry::plane::{V, direction};

/// The short way from one heading to another, `part` of the way.
fn turned(from: f64, to: f64, part: f64) -> f64 {
    if from == to || part >= 1.0 { to } else { from + ((to - from + 180.0).rem_euclid(360.0) - 180.0) * part }
}

impl Watcher {
    pub(super) fn posture(&self, level: Option<&Level>, now: Instant) -> Posture {
        if let (Some(guard), Some(level), true) = (self.guard, level, self.on_patrol) {
            let (at, heading) = level.0.patrols[guard].place(now.time);
            return Posture::new(at, heading.to_degrees().rem_euclid(360.0));
        }
        let [from, to] = self.postures;
        Posture::new(between(from.at, to.at, now.part), turned(from.heading, to.heading, now.part)).with_head(
            turned(from.head_turn, to.head_turn, now.part),
            from.head_pitch + (to.head_pitch - from.head_pitch) * now.part,
        )
    }

    /// Its eye in `posture`, with no sweep behind it.
    pub(super) fn eye_in(&self, posture: &Posture, senses: &Senses) -> Eye {
        let follows_head = self.mind.alertness >= senses.def.head_from;
        let (turn, pitch) = if follows_head { (posture.head_turn, posture.head_pitch) } else { (0.0, 0.0) };
        self.eye_at(posture.at, direction((posture.heading + turn).to_radians()), pitch, senses)
    }

    fn eye_at(&self, [x, y, z]: [f64; 3], forward: V, pitch: f64, senses: &Senses) -> Eye {
        let pitch = (pitch + senses.def.pitch).clamp(-90.0, 90.0);
        let tilt = if pitch == 0.0 { V::X } else { direction(pitch.to_radians()) };
        let at = [x, y, z + self.eye_height.unwrap_or(senses.def.eye_height)];
        // The range of a `view` is measured from above, as replay does.
        let body = if self.profile.is_some() { [z, at[2]] } else { [f64::NEG_INFINITY, f64::INFINITY] };
        Eye { at, forward: forward.into(), before: forward.into(), tilt: tilt.into(), body }
    }

    /// Moves its eye to where it is `now`.
    pub(super) fn turn_to(&mut self, now: Instant, senses: &Senses, level: Option<&Level>) {
        let (feet, eye) = if let (Some(guard), Some(level), true) = (self.guard, level, self.on_patrol) {
            // The same as `posture` gives, without the trigonometry of going through degrees.
            let motion = self.bookmark.at(&level.0.patrols[guard], now.time);
            let feet = motion.position(now.time).extend(motion.elevation_at(now.time)).into();
            let forward = motion.facing_at(now.time);
            (feet, self.eye_at(feet, forward, 0.0, senses))
        } else {
            let posture = self.posture(level, now);
            (posture.at, self.eye_in(&posture, senses))
        };
        if self.has_looked {
            self.is_walking = distance(self.feet, feet) > STILL * TICK;
        }
        self.eye = Eye { before: if self.has_looked { self.eye.forward } else { eye.forward }, ..eye };
        (self.feet, self.has_looked) = (feet, true);
    }
}
