//! One observer's senses taken step by step, for tools that show why. None of it is part of the public API.

use super::rays::body_point;
use super::*;
use crate::senses::sight::{Eye, Look};
use crate::world::geometry::plane::{TOUCH, V};
use crate::{Obstruction, SightShape, Visibility};

/// An observer as it is now, or as it would be elsewhere. Like [`Watch`](crate::nav::Watch), it judges a body
/// at its stance's top speed. Stances are given by index, and `open` is for each door.
#[derive(Clone, Copy, Debug)]
pub struct Probe<'a> {
    world: &'a World,
    watcher: &'a Watcher,
    senses: &'a Senses,
    eye: Eye,
    feet: [f64; 3],
}

impl World {
    /// `None` if the observer has been removed.
    #[doc(hidden)]
    pub fn probe(&self, observer: ObserverId) -> Option<Probe<'_>> {
        let watcher = self.state.observers.get(observer.0)?;
        let (senses, feet) = (&self.senses[watcher.senses], self.posture_now(watcher).at);
        Some(Probe { world: self, watcher, senses, eye: self.eye_now(watcher), feet })
    }
}

impl<'a> Probe<'a> {
    /// The same observer in another posture.
    #[must_use]
    pub fn placed(self, posture: Posture) -> Self {
        Self { eye: self.watcher.eye_in(&posture, self.senses), feet: posture.at, ..self }
    }

    /// The same, with its pitch kept, standing at the origin and looking east.
    #[must_use]
    pub fn centred(self) -> Self {
        let (at, body) = ([0.0, 0.0, self.eye.at[2] - self.feet[2]], self.eye.body.map(|z| z - self.feet[2]));
        let eye = Eye { at, body, forward: [1.0, 0.0], before: [1.0, 0.0], ..self.eye };
        Self { eye, feet: [0.0; 3], ..self }
    }

    /// Where it stands.
    pub fn feet(&self) -> [f64; 3] {
        self.feet
    }

    /// Where it looks from.
    pub fn eye(&self) -> [f64; 3] {
        self.eye.at
    }

    /// The unit vector along which its shapes point.
    pub fn forward(&self) -> V {
        self.eye.forward.into()
    }

    /// Equal for two observers whose shapes are the same once they are centred.
    pub fn kind(&self) -> (usize, u8, [i32; 2]) {
        let tilt_and_height = [self.eye.tilt[1] * 100.0, (self.eye.at[2] - self.feet[2]) * 100.0];
        let state = 2 * self.watcher.mind.alertness as u8 + u8::from(self.is_lit());
        (self.watcher.senses, state, tilt_and_height.map(|part| part.round() as i32))
    }

    /// The furthest off that it sees, lights or bumps into anyone.
    pub fn reach(&self) -> f64 {
        self.senses.reach.max(self.contact())
    }

    /// The distance within which a guard with a `view`, on its patrol, bumps into the player.
    pub fn contact(&self) -> f64 {
        if self.watcher.has_exact_cone(true) { self.watcher.contact } else { 0.0 }
    }

    /// Those of its profile. A `view` is one shape.
    pub fn shapes(&self) -> &'a [SightShape] {
        &self.senses.def.shapes
    }

    /// Whether its flashlight is lit.
    pub fn is_lit(&self) -> bool {
        self.watcher.is_lit(self.senses)
    }

    /// The light that its flashlight would add to a body, with nothing between.
    pub fn beam(&self, feet: [f64; 3], stance: usize) -> Option<f64> {
        self.senses.beam_on(&self.eye, &self.figure(feet, stance)).filter(|_| self.is_lit())
    }

    /// What it would make of a body in this light with nothing between, and in which of its shapes.
    pub fn look(&self, feet: [f64; 3], stance: usize, light: f64) -> (Reason, Option<usize>) {
        let stances = &self.world.profiles.def().stances;
        let fastest = stances.iter().map(|stance| stance.speed).fold(0.0, f64::max);
        let (motion, exposure) = (stances[stance].speed / fastest, stances[stance].visibility);
        let (figure, visibility) = (self.figure(feet, stance), Visibility { light, motion, exposure });
        let bumps = || {
            self.eye.offset(feet).length() <= self.contact() - TOUCH
                && (feet[2] - self.feet[2]).abs() < crate::world::level::floors::HEADROOM
        };
        match self.senses.look(&self.eye, self.watcher.mind.alertness, &figure, &visibility, 1.0) {
            Look::Shows { shape, rate, .. } => (Reason::Seen { rate }, Some(shape)),
            Look::TooFaint { shape, .. } => (Reason::TooFaint, Some(shape)),
            _ if bumps() => (Reason::Seen { rate: f64::INFINITY }, None),
            Look::OutOfView => (Reason::OutOfView, None),
            Look::TooFar => (Reason::TooFar, None),
        }
    }

    /// Something that hides too much of a body for it to be seen.
    pub fn blocker(&self, feet: [f64; 3], stance: usize, open: &[bool]) -> Option<Obstruction> {
        if self.watcher.profile.is_none() {
            return self.blocker_of_head(feet, stance, open);
        }
        let (level, stance) = (self.world.level.as_ref()?, &self.world.profiles.def().stances[stance]);
        let (mut clear, mut blocker) = (0, None);
        for (tried, &point) in stance.points.iter().enumerate() {
            if clear == stance.needed || clear + stance.points.len() - tried < stance.needed {
                break;
            }
            match level.obstruction(self.eye.at, body_point(self.eye.at, feet, point), open) {
                Some(found) => blocker = blocker.or(Some(found)),
                None => clear += 1,
            }
        }
        blocker.filter(|_| clear < stance.needed)
    }

    /// Something that hides a body's head, which is all that a `view` or a flashlight needs.
    pub fn blocker_of_head(&self, [x, y, z]: [f64; 3], stance: usize, open: &[bool]) -> Option<Obstruction> {
        let head = [x, y, z + self.figure([x, y, z], stance).height];
        self.world.level.as_ref()?.obstruction(self.eye.at, head, open)
    }

    /// Two heights over a body's feet. What hides both hides the body, but for its width.
    pub fn telling_heights(&self, stance: usize) -> [f64; 2] {
        let stance = &self.world.profiles.def().stances[stance];
        if self.watcher.profile.is_none() {
            return [stance.height(); 2];
        }
        let mut heights: Vec<f64> = stance.points.iter().map(|point| point[1]).collect();
        heights.sort_by(f64::total_cmp);
        [heights[heights.len() - stance.needed], heights[stance.needed - 1]]
    }

    /// The factor on the range of a sound made at a place, for its hearing and for background noise.
    pub fn keenness(&self, at: [f64; 3]) -> f64 {
        let masking = |at| self.world.level.as_ref().map_or(0.0, |level| level.masking(at));
        let profile = &self.senses.def;
        profile.hearing
            * profile.sharpen[self.watcher.mind.alertness as usize]
            * (1.0 - masking(self.feet).max(masking(at)))
    }

    fn figure(&self, feet: [f64; 3], stance: usize) -> Figure {
        Figure { feet, height: self.world.profiles.def().stances[stance].height(), stance: Some(stance) }
    }
}

/// How far one footstep has to travel to each listener. Keep one for each thread.
#[derive(Debug, Default)]
pub struct Footfall {
    spread: Spread,
    height: f64,
}

impl Footfall {
    /// Follows the sound of a step at `feet` for `most` metres.
    pub fn follow(&mut self, level: &Level, [x, y, z]: [f64; 3], most: f64, open: &[bool]) {
        self.height = z + 0.1;
        self.spread.run(level.areas(), [x, y, self.height], most, open);
    }

    /// The metres that it counts as, with what doors and windows take, if it gets there.
    pub fn way_to(&self, level: &Level, listener: &Probe) -> Option<f64> {
        let [x, y, top] = listener.eye.at;
        let ear = [x, y, self.height.max(listener.feet[2] + 0.1).min(top)];
        self.spread.arrival(level.areas(), ear).map(|arrival| arrival.distance)
    }
}
