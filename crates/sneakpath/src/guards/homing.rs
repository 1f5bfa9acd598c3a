//! The way back to a routine. A level's guard heads its own patrol off and steps back into it, so that it is
//! once more exactly where the analyser has it.

use serde::{Deserialize, Serialize};

use super::member::{Going, Pace, THERE};
use super::*;
use crate::{Guard, Posture};

/// Seconds between the moments of a patrol that are tried, and how far ahead they go.
const TRIES: f64 = 0.5;
const FORESIGHT: f64 = 600.0;
/// Degrees allowed for turning, besides the walk.
const TURNING: f64 = 270.0;
/// Seconds before a guard who has no way home tries again.
const RETRIES: f64 = 3.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Home {
    /// How it stood when it left.
    left: Posture,
    /// Whether the world was moving it along the level's patrol.
    was_on_patrol: bool,
    /// How it should stand, and when, to take up its routine.
    pub meeting: Option<(Posture, f64)>,
    /// It makes no new plan before this time.
    rests: f64,
}

impl Guards {
    pub(super) fn leave_home(&mut self, who: usize) {
        let member = &mut self.crew.members[who];
        let was_on_patrol = self.world.is_on_patrol(member.id);
        member.home = Some(Home { left: member.posture, was_on_patrol, meeting: None, rests: 0.0 });
    }

    pub(super) fn go_home(&mut self, who: usize) {
        let (now, member) = (self.now(), &mut self.crew.members[who]);
        let Some(home) = &mut member.home else { return };
        if member.lead.is_some() {
            return home.meeting = None;
        }
        if !member.archetype.moves || home.was_on_patrol && self.world.is_on_patrol(member.id) {
            return self.settle(who);
        }
        let (mut home, posture) = (home.clone(), member.posture);
        if home.meeting.is_none() && now >= home.rests {
            self.crew.members[who].goal = None;
            (home.meeting, home.rests) = (self.meeting(who, &home), now + RETRIES);
        }
        match home.meeting {
            None => self.order(
                who,
                Task::Return,
                Act::Look { at: ahead(posture.at, posture.heading + 20.0, 3.0) },
            ),
            Some((there, time)) => {
                let pace = if time > 0.0 && self.patrols(who).is_some_and(|guard| guard.path().len() > 1) {
                    Pace::Brisk
                } else {
                    Pace::Walk
                };
                match self.send(who, Task::Return, there.at, pace, None) {
                    Going::Arrived(since) => {
                        self.order(who, Task::Return, Act::Look { at: ahead(there.at, there.heading, 3.0) });
                        let has_turned = turn(posture.heading, there.heading).abs() < 5.0
                            || now - since > self.turning(who);
                        let due =
                            self.patrols(who).filter(|_| home.was_on_patrol).map(|guard| place(&guard, now));
                        let is_met = due.is_none_or(|due| {
                            apart(due.at, there.at) <= THERE && turn(due.heading, there.heading).abs() < 30.0
                        });
                        if is_met && has_turned && (now >= time || due == Some(there)) {
                            return self.settle(who);
                        } else if !is_met && now >= time {
                            (home.meeting, home.rests) = (None, now);
                        }
                    }
                    Going::UnderWay(..) if now <= time + 1.0 || time == 0.0 => {}
                    Going::UnderWay(..) => (home.meeting, home.rests) = (None, now),
                    Going::Failed(_) => home.meeting = None,
                }
            }
        }
        self.crew.members[who].home = Some(home);
    }

    /// In seconds. A game's own mover may be slower than a quick guard's figure.
    fn turning(&self, who: usize) -> f64 {
        (TURNING / self.crew.members[who].archetype.turn_speed).max(1.5)
    }

    fn patrols(&self, who: usize) -> Option<Guard<'_>> {
        self.world.level_guard(self.crew.members[who].id)
    }

    /// The soonest moment of its patrol that it can be in place for. With no patrol it goes back to where it
    /// left off, at time 0.
    fn meeting(&mut self, who: usize, home: &Home) -> Option<(Posture, f64)> {
        let (now, member) = (self.now(), &self.crew.members[who]);
        let (from, speed) = (member.at(), member.speed(Pace::Brisk));
        if !home.was_on_patrol {
            return self.walk_to(who, home.left.at).map(|_| (home.left, 0.0));
        }
        let (mut wait, mut searches, turning) = (TRIES, 0, self.turning(who));
        while wait < FORESIGHT && searches < 12 {
            let guard = self.patrols(who)?;
            let (there, is_plain) = (place(&guard, now + wait), guard.is_on_plain_floor(now + wait));
            let mut late = apart(from, there.at) / speed + turning - wait;
            if late <= 0.0 && is_plain {
                searches += 1;
                late = self.walk_to(who, there.at).map_or(8.0, |walk| 1.1 * walk / speed + turning - wait);
                if late <= 0.0 {
                    return Some((there, now + wait));
                }
            }
            // The patrol may be coming this way, so the gap can close at twice the speed.
            wait += (late / if searches < 8 { 2.0 } else { 0.5 }).max(TRIES);
        }
        None
    }

    fn settle(&mut self, who: usize) {
        self.order(who, Task::Patrol, Act::Patrol);
        let member = &mut self.crew.members[who];
        if member.home.take().is_some_and(|home| home.was_on_patrol) {
            // Only a damaged snapshot could give it a patrol that it has not got.
            self.world.resume_patrol(member.id).ok();
        }
    }
}

fn place(guard: &Guard, time: f64) -> Posture {
    let pose = guard.pose(time);
    Posture::new([pose.at[0], pose.at[1], pose.elevation], pose.heading)
}
