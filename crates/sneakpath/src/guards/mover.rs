//! The built-in mover: it carries out each intent with no more than a game's own character controller is told.

use serde::{Deserialize, Serialize};

use super::*;
use crate::Posture;

/// The most that a head turns from the body, and the most that a body walks askew, in degrees.
const NECK: f64 = 70.0;
const ASKEW: f64 = 50.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Leg {
    to: [f64; 3],
    link: Option<usize>,
    door: Option<usize>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Stride {
    goal: Option<[f64; 3]>,
    /// The next one last.
    legs: Vec<Leg>,
    /// Seconds spent on the door or the switch in hand.
    worked: f64,
    /// Metres a second along the link that it is on. It gets off before it does anything else.
    climb: Option<f64>,
    /// The door that it has opened, and has yet to shut.
    opened: Option<usize>,
}

impl Stride {
    /// The corners that are still to come.
    pub(super) fn way(&self) -> impl Iterator<Item = [f64; 3]> {
        self.legs.iter().rev().map(|leg| leg.to)
    }
}

impl Guards {
    pub(super) fn carry_out(&mut self, who: usize, seconds: f64) {
        let member = &mut self.crew.members[who];
        let (id, act, mut posture, mut stride) =
            (member.id, member.act, member.posture, std::mem::take(&mut member.stride));
        let most =
            member.archetype.turn_speed * seconds * if member.stage >= Stage::Sure { 2.0 } else { 1.0 };
        let (mut face, mut look) = (None, None);
        match act {
            _ if stride.climb.is_some() => face = self.advance(&mut stride, &mut posture, 1.0, seconds),
            Act::Patrol => return,
            Act::Go { to, speed, look: towards } => {
                if stride.goal != Some(to) && !self.plan(&mut stride, posture.at, to) {
                    self.cannot_reach(id).ok();
                }
                (face, look) = (self.advance(&mut stride, &mut posture, speed, seconds), towards);
            }
            Act::Look { at }
            | Act::Hold { facing: at, .. }
            | Act::Suppress { at }
            | Act::Restore { at, .. } => {
                (face, look, stride.goal) = (Some(at), Some(at), None);
                stride.legs.clear();
            }
        }
        if let Act::Restore { what, .. } = act {
            self.restore_fitting(what);
        }
        self.shut_behind(who, &mut stride);
        let wanted = |point: [f64; 3]| {
            (apart([point[0], point[1], posture.at[2]], posture.at) > 1e-6)
                .then(|| heading_to(posture.at, point))
        };
        let (body, head) = (face.and_then(wanted), look.and_then(wanted));
        posture.heading += body.map_or(0.0, |body| turn(posture.heading, body).clamp(-most, most));
        posture.heading = posture.heading.rem_euclid(360.0);
        let neck = head.map_or(0.0, |head| turn(posture.heading, head).clamp(-NECK, NECK));
        posture.head_turn += (neck - posture.head_turn).clamp(-most, most);
        let pitch = look.map_or(0.0, |at| {
            libm::atan2(at[2] - posture.at[2], apart([at[0], at[1], posture.at[2]], posture.at)).to_degrees()
        });
        posture.head_pitch += (pitch.clamp(-60.0, 60.0) - posture.head_pitch).clamp(-most, most);
        self.world.move_observer(id, posture).ok();
        self.crew.members[who].stride = stride;
    }

    fn plan(&mut self, stride: &mut Stride, from: [f64; 3], to: [f64; 3]) -> bool {
        (stride.goal, stride.worked) = (Some(to), 0.0);
        stride.legs.clear();
        let Ok(Some(path)) = self.finder.shortest(&self.map, from, to) else { return false };
        stride.legs.extend(path.points()[1..].iter().rev().map(|point| Leg {
            to: point.at,
            link: point.link,
            door: point.door,
        }));
        true
    }

    /// Goes along the legs for `seconds`, and gives the point to face.
    fn advance(
        &mut self,
        stride: &mut Stride,
        posture: &mut Posture,
        speed: f64,
        mut seconds: f64,
    ) -> Option<[f64; 3]> {
        while let Some(&leg) = stride.legs.last() {
            let left = apart(posture.at, leg.to);
            let is_askew = apart([leg.to[0], leg.to[1], posture.at[2]], posture.at) > 0.3
                && turn(posture.heading, heading_to(posture.at, leg.to)).abs() > ASKEW;
            if is_askew && stride.climb.is_none() {
                return Some(leg.to);
            }
            let def = self.world.level().map(|level| level.def());
            if let Some(door) = leg.door.filter(|&door| self.world.doors_as_set().get(door) == Some(&false)) {
                if self.map.door(door) == Some(crate::nav::DoorState::Locked) {
                    stride.goal = None;
                    return None;
                }
                stride.worked += seconds;
                if stride.worked >= def.and_then(|def| def.doors.get(door)).map_or(1.0, |door| door.time) {
                    stride.opened.replace(door).into_iter().for_each(|last| drop(self.use_door(last, false)));
                    stride.worked = 0.0;
                    self.use_door(door, true).ok();
                }
                return Some(leg.to);
            }
            if let Some(link) = leg.link.and_then(|link| def?.links.get(link)) {
                stride.climb.get_or_insert(left / link.duration);
            }
            let speed = stride.climb.unwrap_or(speed);
            if left > speed * seconds {
                posture.at = DVec3::from(posture.at).move_towards(leg.to.into(), speed * seconds).into();
                return Some(leg.to);
            }
            (posture.at, seconds) = (leg.to, if left > 0.0 { seconds - left / speed } else { seconds });
            stride.legs.pop();
            if stride.climb.take().is_some() {
                return None;
            }
        }
        None
    }

    /// Shuts the door that it opened once no guard is near it. In an alarm it leaves it open.
    fn shut_behind(&mut self, who: usize, stride: &mut Stride) {
        let Some(door) = stride.opened else { return };
        let at = self
            .world
            .level()
            .filter(|level| door < level.def().doors.len())
            .map(|level| level.door_position(door));
        let is_near =
            |member: &Member| at.is_some_and(|at| apart([at[0], at[1], at[2] - 1.0], member.at()) < 1.3);
        if self.crew.members[who].stage >= Stage::Sure {
            stride.opened = None;
        } else if stride.legs.last().is_none_or(|leg| leg.door != Some(door))
            && !self.crew.members.iter().any(is_near)
        {
            stride.opened = None;
            self.use_door(door, false).ok();
        }
    }

    fn restore_fitting(&mut self, what: Changed) {
        match (what, self.crew.changes.usual(what)) {
            (Changed::Door(door), Some(open)) => drop(self.world.set_door(door, open, None)),
            (Changed::Light(light), Some(on)) => drop(self.world.set_light(light, on)),
            _ => {}
        }
    }
}
