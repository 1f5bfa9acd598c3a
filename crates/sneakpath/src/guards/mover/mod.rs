//! The built-in mover: it carries out each intent with no more than a game's own character controller is told.
//!
//! A guard runs on a rail, which is its path (`way`), and stands a little aside of it to clear the others (`crowd`).
//! The rail always goes on, so nobody is held up for good. `doors` works whatever is in the way.

mod crowd;
mod doors;
mod way;

use serde::{Deserialize, Serialize};

use super::*;
use crate::Posture;
use crate::world::geometry::plane::V;

/// The most that a head turns from the body and tilts, in degrees.
const NECK: f64 = 70.0;
const NOD: f64 = 60.0;
/// A guard slows from when its way is this many degrees off its heading, and stands to turn from the second.
const ASKEW: [f64; 2] = [30.0, 80.0];
/// It faces the first corner that is this many metres off, and shuffles to any that is nearer.
const SHUFFLE: f64 = 0.3;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Leg {
    to: [f64; 3],
    /// The seconds that are left of it, if it is a link.
    link: Option<f64>,
    door: Option<usize>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Stride {
    /// Where it is on its way, and how far aside of that it stands.
    rail: [f64; 3],
    aside: [f64; 2],
    /// Where it stood after the last step, and whether it had moved to get there.
    stood: Option<[f64; 3]>,
    is_moving: bool,
    /// What the legs were planned for. The next one is last.
    goal: Option<[f64; 3]>,
    legs: Vec<Leg>,
    /// Since when it has been waiting for a plan.
    asked: Option<f64>,
    /// Whether it has set out on the link that is its next leg. It gets off before it does anything else.
    is_climbing: bool,
    /// Seconds spent on the door in hand, and behind another guard.
    worked: f64,
    queued: f64,
    /// The doors that it has yet to shut, and the open ones that its body is in.
    opened: Vec<usize>,
    astride: Vec<usize>,
}

impl Stride {
    /// Whoever is climbing has a link to climb.
    pub(super) fn is_sound(&self) -> bool {
        !self.is_climbing || self.legs.last().is_some_and(|leg| leg.link.is_some())
    }

    /// The corners that are still to come.
    pub(super) fn way(&self) -> impl Iterator<Item = [f64; 3]> {
        self.legs.iter().rev().map(|leg| leg.to)
    }

    /// The end of the link that it is on.
    pub(super) fn landing(&self) -> Option<[f64; 3]> {
        self.way().next().filter(|_| self.is_climbing)
    }

    /// Whether it is on a link or opening a door, however long that takes.
    pub(super) fn is_busy(&self) -> bool {
        self.is_climbing || self.worked > 0.0
    }

    /// Whether it has come to a point, though it may be standing aside for another guard.
    pub(super) fn has_reached(&self, to: [f64; 3]) -> bool {
        self.goal == Some(to) && self.legs.is_empty() && is_by(self.rail, to)
    }

    /// Drops its plan, but not the link that it is on.
    pub(super) fn forget_way(&mut self) {
        self.legs.drain(..self.legs.len() - usize::from(self.is_climbing));
        (self.goal, self.worked) = (None, 0.0);
    }
}

fn flat(at: [f64; 3]) -> V {
    V::from_slice(&at)
}

fn is_by(a: [f64; 3], b: [f64; 3]) -> bool {
    flat(a).distance(flat(b)) <= member::THERE && (a[2] - b[2]).abs() < 1.0
}

impl Guards {
    pub(super) fn move_guards(&mut self, seconds: f64) {
        (0..self.crew.members.len()).for_each(|who| self.take_stock(who));
        self.plan_ways(seconds);
        for who in 0..self.crew.members.len() {
            let mut stride = std::mem::take(&mut self.crew.members[who].stride);
            if self.crew.members[who].act != Act::Patrol || stride.is_climbing {
                self.carry_out(who, &mut stride, seconds);
            }
            self.shut_behind(who, &mut stride);
            self.crew.members[who].stride = stride;
        }
    }

    /// Starts afresh from wherever a patrol or the game has put a guard.
    fn take_stock(&mut self, who: usize) {
        let Member { id, act, posture, stride, .. } = &mut self.crew.members[who];
        let (id, is_on_patrol) = (*id, self.world.is_on_patrol(*id));
        let was_moved = stride.stood.replace(posture.at).is_none_or(|stood| apart(stood, posture.at) > 1e-6);
        if was_moved || is_on_patrol || *act == Act::Patrol && !stride.is_climbing {
            (stride.rail, stride.aside) = (posture.at, [0.0; 2]);
            (stride.is_moving, stride.is_climbing) = (was_moved, false);
            stride.forget_way();
        }
        if is_on_patrol && *act != Act::Patrol {
            let now = self.now();
            if let Some((to, left)) = self.world.level_guard(id).and_then(|guard| guard.crossing(now)) {
                let stride = &mut self.crew.members[who].stride;
                stride.legs.push(Leg { to, link: Some(left), door: None });
                stride.is_climbing = true;
            }
            self.take_over_doors(who);
        }
        self.keep_doors_open(who);
    }

    fn carry_out(&mut self, who: usize, stride: &mut Stride, seconds: f64) {
        let Member { id, act, mut posture, archetype, stage, .. } = self.crew.members[who];
        let most = archetype.turn_speed * seconds * if stage >= Stage::Sure { 2.0 } else { 1.0 };
        let look = match act {
            Act::Patrol => None,
            Act::Go { look, .. } => look,
            Act::Look { at }
            | Act::Hold { facing: at, .. }
            | Act::Suppress { at }
            | Act::Restore { at, .. } => Some(at),
        };
        let speed = if let Act::Go { speed, .. } = act { Some(speed) } else { None };
        if speed.is_none() {
            stride.forget_way();
        }
        let is_far = |to: &[f64; 3]| flat(*to).distance(flat(stride.rail)) > SHUFFLE;
        let face = match stride.landing() {
            Some(landing) => Some(landing).filter(is_far),
            None if speed.is_some() => stride.way().find(is_far),
            None => look,
        };
        let from = if speed.is_some() { stride.rail } else { posture.at };
        let askew = turn_towards(&mut posture, from, face, look, most);
        let pace = speed.unwrap_or(0.0) * ((ASKEW[1] - askew) / (ASKEW[1] - ASKEW[0])).clamp(0.0, 1.0);
        let at = self.advance(who, stride, pace, seconds);
        (stride.is_moving, stride.stood, posture.at) = (at != posture.at, Some(at), at);
        match act {
            Act::Go { to, .. }
                if stride.goal == Some(to) && stride.legs.is_empty() && !stride.has_reached(to) =>
            {
                self.cannot_reach(id).ok();
            }
            Act::Restore { what, .. } if askew < ASKEW[0] => self.put_back(what),
            _ => {}
        }
        if self.world.move_observer(id, posture).is_ok() {
            self.crew.members[who].posture = posture;
        }
    }
}

/// Turns a body to `face` a point as seen `from` another, and its head, which is quicker and leads the way, to
/// `look` at one. Gives the degrees that the body has yet to turn.
fn turn_towards(
    posture: &mut Posture,
    from: [f64; 3],
    face: Option<[f64; 3]>,
    look: Option<[f64; 3]>,
    most: f64,
) -> f64 {
    let bearing = |from, to| (flat(from).distance(flat(to)) > 1e-6).then(|| heading_to(from, to));
    let body = face.and_then(|face| bearing(from, face));
    let head = look.and_then(|look| bearing(posture.at, look)).or(body);
    let wanted = body.map_or(0.0, |body| turn(posture.heading, body));
    posture.heading = (posture.heading + wanted.clamp(-most, most)).rem_euclid(360.0);
    let neck = head.map_or(0.0, |head| turn(posture.heading, head).clamp(-NECK, NECK));
    posture.head_turn += (neck - posture.head_turn).clamp(-most, most);
    let pitch = look.map_or(0.0, |at| {
        libm::atan2(at[2] - posture.at[2], flat(at).distance(flat(posture.at)).max(1.0)).to_degrees()
    });
    posture.head_pitch += (pitch.clamp(-NOD, NOD) - posture.head_pitch).clamp(-most, most);
    (wanted.abs() - most).max(0.0)
}
