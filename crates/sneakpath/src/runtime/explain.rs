//! Why an observer sees a target or does not, from the data of its last look.

use std::fmt;

use super::looking::Mercy;
use super::rays::{Aim, aim_point};
use super::state::State;
use super::*;
use crate::senses::sight::Look;
use crate::{Error, Obstruction, Visibility};

/// The first test of sight that a target failed, in the order in which they are made, or that it is seen.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Reason {
    /// The observer does not heed the target's team.
    Ignored,
    /// One of the two has been added since the senses' last tick, or its first rays are not answered yet.
    Waiting,
    /// No shape reaches that far.
    TooFar,
    /// Near enough, but in no shape.
    OutOfView,
    /// In a shape, but too dark, still or small for it.
    TooFaint,
    /// It would be examined, but for fairness.
    Spared(Mercy),
    /// Only `clear` points of the `needed` have a clear line. `by` is what is in the way, where the level answers rays.
    Blocked { clear: u8, needed: u8, by: Option<Obstruction> },
    /// Seen, and filling the meter at `rate` each second.
    Seen { rate: f64 },
}

/// What an observer makes of a target.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Explanation {
    /// Whether it is seen, or why not.
    pub reason: Reason,
    /// Metres between the two, seen from above.
    pub distance: f64,
    /// The name of the shape that holds it.
    pub shape: Option<String>,
    /// How much of it shows.
    pub visibility: Visibility,
    /// How strongly it shows in that shape.
    pub stimulus: f64,
    /// What the observer knows of it, by any sense.
    pub link: Option<SenseLink>,
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (distance, shape, stimulus) = (self.distance, self.shape.as_deref().unwrap_or(""), self.stimulus);
        let Visibility { light, motion, exposure } = self.visibility;
        match self.reason {
            Reason::Ignored => write!(f, "not seen: its team is ignored"),
            Reason::Waiting => write!(f, "not seen yet: waiting for its first look"),
            Reason::TooFar => write!(f, "not seen: too far, at {distance:.1} m"),
            Reason::OutOfView => write!(f, "not seen: in no shape, at {distance:.1} m"),
            Reason::TooFaint => write!(
                f,
                "not seen: too faint for {shape:?}, with light {light:.2}, motion {motion:.2} and exposure {exposure:.2}"
            ),
            Reason::Spared(Mercy::NotSeenYet) => {
                write!(f, "not seen: the player has not seen this guard yet")
            }
            Reason::Spared(Mercy::WalkingPast) => {
                write!(f, "not seen: the guard is walking past their cover")
            }
            Reason::Blocked { clear, needed, by } => {
                write!(f, "not seen: {clear} of the {needed} points needed are clear")?;
                match by {
                    Some(Obstruction::Wall(index)) => write!(f, ", behind wall {}", index + 1),
                    Some(Obstruction::Door(index)) => write!(f, ", behind door {}", index + 1),
                    Some(_) => write!(f, ", behind a floor or window"),
                    None => Ok(()),
                }
            }
            Reason::Seen { .. } => {
                write!(f, "seen in {shape:?} at {distance:.1} m, with a stimulus of {stimulus:.2}")
            }
        }
    }
}

impl World {
    /// Why `observer` sees `target` or does not, as of the senses' last tick.
    pub fn explain(&self, observer: ObserverId, target: TargetId) -> Result<Explanation, Error> {
        let (watcher, watched) = (self.watcher(observer)?, self.watched(target)?);
        let (senses, stances) = (&self.senses[watcher.senses], &self.profiles.def().stances);
        let (link, aim) = (self.link(observer, target), Aim::Target(target.0));
        let is_exact = watcher.has_exact_cone(self.scratch.cones_are_exact);
        // A guard with an exact cone keeps no eye from tick to tick.
        let posed = is_exact.then(|| state::Watcher {
            eye: self.eye_now(watcher),
            has_looked: true,
            ..watcher.clone()
        });
        let watcher = posed.as_ref().unwrap_or(watcher);
        let look =
            watcher.assess(senses, watched, &watched.figure(stances), stances, &self.state.settings.fairness);
        let (shape, mut stimulus) = match look {
            Ok(Look::Shows { shape, stimulus, .. } | Look::TooFaint { shape, stimulus }) => {
                (Some(senses.def.shapes[shape].name.clone()), stimulus)
            }
            _ => (None, 0.0),
        };
        let gaze = watcher.gazes.iter().find(|gaze| gaze.aim == aim);
        let is_new = !watcher.has_looked || watched.placed.is_some();
        // A gaze is what the sense acted on, so it comes before the tests, which the game may since have changed.
        let reason = match (gaze, look) {
            (Some(gaze), _) if gaze.sees() => {
                stimulus = gaze.stimulus;
                Reason::Seen { rate: gaze.rate }
            }
            (Some(gaze), _) if gaze.is_settled() => {
                Reason::Blocked { clear: gaze.clear_points(), needed: gaze.needed, by: gaze.blocker }
            }
            _ if is_exact && link.is_some_and(|link| link.in_sight) => Reason::Seen { rate: f64::INFINITY },
            _ if !State::heeds(&self.state.relations, watcher.team, watched.def.team) => Reason::Ignored,
            _ if is_new => Reason::Waiting,
            (_, Err(mercy)) => Reason::Spared(mercy),
            (_, Ok(Look::TooFar)) => Reason::TooFar,
            (_, Ok(Look::OutOfView)) => Reason::OutOfView,
            (_, Ok(Look::TooFaint { .. })) => Reason::TooFaint,
            _ if is_exact => {
                let head = aim_point(&self.state, stances, watcher.eye.at, Aim::Beam(target.0), 0);
                let by =
                    self.level.as_ref().zip(head).and_then(|(level, head)| {
                        level.obstruction(watcher.eye.at, head, &self.scratch.open)
                    });
                by.map_or(Reason::OutOfView, |by| Reason::Blocked { clear: 0, needed: 1, by: Some(by) })
            }
            _ => Reason::Waiting,
        };
        let distance = self.eye_now(watcher).offset(watched.feet).length();
        Ok(Explanation { reason, distance, shape, visibility: watched.visibility, stimulus, link })
    }
}
