//! Steps the runtime, with a host only when the game has something to add to the level.

use bevy::prelude::*;
use sneakpath::{Host, ObserverId, Ray, TargetId};

use crate::roster::{Roster, Watched, Watcher};
use crate::running::Core;
use crate::scenery::{Outlook, Physics};
use crate::{Point, SneakError, Sneakpath};

/// A question for the game's physics: is the line between two points clear?
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SneakRay {
    /// An eye or a lamp.
    pub from: Point,
    /// The point that is looked at or lit.
    pub to: Point,
    /// Who is looking, or the lamp's entity if it has one. Its own body should not block the ray.
    pub source: Option<Entity>,
    /// The target at the other end, if there is one. Its body should not block the ray either.
    pub target: Option<Entity>,
}

struct Answers<'a> {
    outlook: Outlook<'a>,
    observers: &'a Roster<ObserverId, Watcher>,
    targets: &'a Roster<TargetId, Watched>,
}

impl Host for Answers<'_> {
    fn is_clear(&mut self, ray: &Ray) -> bool {
        let ends = [self.observers.entity(ray.observer), ray.target.and_then(|id| self.targets.entity(id))];
        self.outlook.is_clear(ray.from, ray.to, ends)
    }

    fn light(&mut self, target: TargetId, feet: [f64; 3]) -> Option<f64> {
        Some(self.outlook.light(feet, self.targets.entity(target)))
    }
}

pub(crate) fn begin(mut running: ResMut<Sneakpath>, time: Res<Time>) {
    running.due = Some(time.delta_secs_f64());
}

/// Takes the step, unless the game has.
pub(crate) fn finish(mut running: ResMut<Sneakpath>) {
    running.step(None);
}

impl Sneakpath {
    /// Takes the step that is due, with the game's physics answering for sight and shadows. It is asked only
    /// about rays that the level and the occluders let through. Call it from a system in
    /// [`SneakpathPart::Rays`](crate::SneakpathPart::Rays).
    pub fn step_with(&mut self, is_clear: impl Fn(&SneakRay) -> bool) {
        if self.due.is_none() {
            let fix = "call it once a step, from a system in SneakpathPart::Rays of the plugin's schedule";
            self.faults.note(SneakError::new("step_with was called when no step was due", fix));
        }
        self.step(Some(&is_clear));
    }

    fn step(&mut self, physics: Physics) {
        // No time passes while a game that steps in `Update` is paused.
        let Some(seconds) = self.due.take().filter(|&seconds| seconds > 0.0) else { return };
        let result = if physics.is_some() || self.has_scenery() {
            self.step_hosted(seconds, physics)
        } else {
            match &mut self.core {
                Core::Senses(world) => world.step(seconds),
                Core::Guards(guards) => guards.step(seconds),
            }
        };
        self.has_news = result.map_err(|error| self.faults.note(error.into())).is_ok();
    }

    fn step_hosted(&mut self, seconds: f64, physics: Physics) -> Result<(), sneakpath::Error> {
        let doors: Vec<bool> = (0..).map_while(|door| self.world().door(door)).collect();
        let lights: Vec<bool> = (0..).map_while(|light| self.world().light(light)).collect();
        let outlook = Outlook {
            axes: self.axes,
            scenery: &self.scenery,
            level: self.level.as_ref(),
            is_open: &|door| doors.get(door) == Some(&true),
            is_on: &|light| lights.get(light) == Some(&true),
            physics,
        };
        let mut host = Answers { outlook, observers: &self.observers, targets: &self.targets };
        match &mut self.core {
            Core::Senses(world) => world.step_with(seconds, &mut host),
            Core::Guards(guards) => guards.step_with(seconds, &mut host),
        }
    }
}
