//! One guard's state, and the orders that the behaviours give it.

use serde::{Deserialize, Serialize};

use super::leads::{Heeded, Lead};
use super::playbook::Archetype;
use super::*;
use crate::Posture;

/// A guard is at a point when its feet are this close, in metres.
pub(super) const THERE: f64 = 0.4;
/// A guard who has not moved [`THERE`] in this many seconds is not going to arrive. Doors and ladders take less.
const PATIENCE: f64 = 8.0;
/// A brisk walk, as a multiple of a guard's own speed.
const BRISK: f64 = 1.35;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pace {
    Walk,
    Brisk,
    Run,
}

/// How it is getting on with the last point that it was sent to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Going {
    /// It was last seen to move at this time and place.
    UnderWay(f64, [f64; 3]),
    /// Since this time.
    Arrived(f64),
    /// Since this time.
    Failed(f64),
}

impl Going {
    /// When it stopped, there or not.
    pub(super) fn ended(self) -> Option<f64> {
        match self {
            Self::UnderWay(..) => None,
            Self::Arrived(time) | Self::Failed(time) => Some(time),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Member {
    pub id: ObserverId,
    pub team: u8,
    /// As the last step ended.
    pub posture: Posture,
    #[serde(skip)]
    pub archetype: Archetype,
    pub stage: Stage,
    /// The highest stage that it has been at.
    pub worst: Stage,
    pub lead: Option<Lead>,
    pub heeded: Heeded,
    /// The number of its case. It has one whenever it has a lead, once the step has regrouped.
    pub case: Option<u64>,
    pub task: Task,
    /// When it was given that task.
    pub since: f64,
    pub act: Act,
    /// The last point that it was sent to, for its present task.
    pub goal: Option<([f64; 3], Going)>,
    pub home: Option<homing::Home>,
    pub calls: calls::Calls,
    pub beat: search::Beat,
    pub voice: talk::Voice,
    pub stride: mover::Stride,
}

impl Member {
    pub(super) fn new(id: ObserverId, team: u8, posture: Posture, archetype: Archetype, now: f64) -> Self {
        let (heeded, calls, beat, voice, stride) = Default::default();
        let (stage, worst, task, act) = (Stage::Unaware, Stage::Unaware, Task::Patrol, Act::Patrol);
        let (lead, case, goal, home, since) = (None, None, None, None, now);
        Self {
            id,
            team,
            posture,
            archetype,
            stage,
            worst,
            lead,
            heeded,
            case,
            task,
            since,
            act,
            goal,
            home,
            calls,
            beat,
            voice,
            stride,
        }
    }

    pub(super) fn at(&self) -> [f64; 3] {
        self.posture.at
    }

    pub(super) fn speed(&self, pace: Pace) -> f64 {
        let Archetype { speed, hurry, .. } = self.archetype;
        speed
            * match pace {
                Pace::Walk => 1.0,
                Pace::Brisk => BRISK.min(hurry),
                Pace::Run => hurry,
            }
    }
}

impl Guards {
    /// Gives a guard a task and an act. One that cannot move keeps to its routine.
    pub(super) fn order(&mut self, who: usize, task: Task, act: Act) {
        self.set_task(who, task);
        let member = &mut self.crew.members[who];
        member.act = if member.archetype.moves { act } else { Act::Patrol };
    }

    pub(super) fn set_task(&mut self, who: usize, to: Task) {
        let from = self.crew.members[who].task;
        if from != to {
            if from == Task::Patrol {
                self.leave_home(who);
            }
            let now = self.now();
            let member = &mut self.crew.members[who];
            (member.task, member.since, member.goal) = (to, now, None);
            self.tell(who, GuardEventKind::Task { from, to });
        }
    }

    /// Sends a guard to a point, and says how it is getting on. Call it at every step: while the guard is under way
    /// this sets its act, and afterwards it looks straight ahead until the caller orders something better.
    pub(super) fn send(
        &mut self,
        who: usize,
        task: Task,
        to: [f64; 3],
        pace: Pace,
        look: Option<[f64; 3]>,
    ) -> Going {
        self.set_task(who, task);
        let (now, member) = (self.now(), &self.crew.members[who]);
        let (at, speed) = (member.at(), member.speed(pace));
        let going = member.goal.filter(|goal| goal.0 == to).map_or(Going::UnderWay(now, at), |goal| goal.1);
        // The built-in mover goes all the way. A game's may stop short, or stand a little over the floor.
        let near = if self.crew.has_mover { 0.05 } else { THERE };
        let going = match going {
            Going::UnderWay(..) if member.stride.is_busy() => Going::UnderWay(now, at),
            Going::UnderWay(..) if task != Task::Return && member.stride.has_reached(to) => {
                Going::Arrived(now)
            }
            Going::UnderWay(..)
                if apart([at[0], at[1], to[2]], to) <= near && (at[2] - to[2]).abs() < 1.0 =>
            {
                Going::Arrived(now)
            }
            Going::UnderWay(..) if !member.archetype.moves => Going::Failed(now),
            Going::UnderWay(_, was) if apart(at, was) > THERE => Going::UnderWay(now, at),
            Going::UnderWay(then, _) if now - then > PATIENCE => Going::Failed(now),
            going => going,
        };
        let still = Act::Look { at: look.unwrap_or(ahead(at, member.posture.heading, 3.0)) };
        self.order(who, task, if going.ended().is_some() { still } else { Act::Go { to, speed, look } });
        self.crew.members[who].goal = Some((to, going));
        going
    }

    /// The metres' worth of a guard's way to a point. `None` if it has no way.
    pub(super) fn walk_to(&mut self, who: usize, to: [f64; 3]) -> Option<f64> {
        let from = self.crew.members[who].archetype.moves.then(|| self.setting_out(who))?;
        Some(self.finder.shortest(&self.map, from, to).ok()??.cost())
    }

    /// The nearest of the map's places to a point that may be in a wall or in the air, within a few metres.
    pub(super) fn footing(&self, at: [f64; 3]) -> Option<[f64; 3]> {
        use crate::world::geometry::plane::{Rect, V};
        let mut best = (f64::INFINITY, self.map.place_at(at));
        if best.1.is_none() {
            self.map.graph.pins.each(Rect::around([V::from_slice(&at)]).grown(4.0), |pin| {
                let place = self.map.places()[pin.1 as usize];
                // What is in the air belongs to the floor under it, even if the one above is nearer.
                let off = apart(place, at) + if place[2] > at[2] + 0.5 { 10.0 } else { 0.0 };
                best = if off < best.0 { (off, Some(pin.1 as usize)) } else { best };
            });
        }
        best.1.map(|place| self.map.places()[place])
    }
}
