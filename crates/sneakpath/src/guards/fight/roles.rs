//! One guard's part in a fight, and the orders that carry it out.
//!
//! A guard stands with [`Task::Engage`] only while it sees the enemy, so a game may take that as the cue to shoot.

use serde::{Deserialize, Serialize};

use super::*;
use crate::guards::member::{Going, Pace};
use crate::guards::tactics::Post;

/// Seconds for which a guard carries on as if it saw the enemy, so that a flicker changes nothing.
const LINGERS: f64 = 0.4;
/// A guard who is pushed this many metres off its post goes back.
const PUSHED: f64 = 1.5;
/// A guard has passed a point on its way when it is this near, in metres.
pub(super) const PASSES: f64 = 0.8;
/// How many posts that were no good a guard remembers.
const REMEMBERS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Part {
    /// Get a sight of the enemy, and keep it.
    Engage,
    /// Stop short of a doorway while the director makes up its mind.
    Wait,
    /// Go to the last known place.
    Chase,
    /// Get right up to the enemy.
    Maul,
    Exit,
    /// Hold an exit, and fire through it.
    Pin,
    Flank,
    Suppress,
    Shelter,
    /// The room entry gives the orders.
    Enter,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Role {
    pub id: ObserverId,
    pub part: Part,
    /// Whether there was no post for its part, so that it engages instead.
    pub is_spare: bool,
    pub post: Option<Post>,
    /// The points to go by on the way there, the next one last.
    pub via: Vec<[f64; 3]>,
    /// Where the enemy was when a post was last sought, and when.
    pub planned: Option<([f64; 3], f64)>,
    /// It does not set off before this time.
    pub leaves: f64,
    pub arrived: Option<f64>,
    /// When it last saw the enemy.
    pub saw: Option<f64>,
    /// Posts that it could not reach, or that were no use.
    pub failed: Vec<[f64; 3]>,
}

impl Role {
    pub(super) fn new(id: ObserverId) -> Self {
        let (post, via, planned, arrived, saw, failed) = Default::default();
        Self {
            id,
            part: Part::Engage,
            is_spare: false,
            post,
            via,
            planned,
            leaves: 0.0,
            arrived,
            saw,
            failed,
        }
    }

    pub(super) fn give(&mut self, part: Part) {
        if part != self.part {
            *self =
                Self { part, saw: self.saw, failed: std::mem::take(&mut self.failed), ..Self::new(self.id) };
        }
    }

    /// The part that it is really playing.
    pub(super) fn acts(&self) -> Part {
        if self.is_spare { Part::Engage } else { self.part }
    }

    /// Takes up a post against an enemy `at` a point.
    pub(super) fn take(&mut self, post: Option<Post>, at: [f64; 3], now: f64) {
        self.via.clear();
        let is_same = self.post.map(|post| post.at) == post.map(|post| post.at);
        (self.post, self.planned, self.arrived) = (post, Some((at, now)), self.arrived.filter(|_| is_same));
    }

    /// Has the exits shared out afresh, if it is one of those who hold them.
    pub(super) fn reopen(&mut self) {
        if matches!(self.part, Part::Exit | Part::Pin) {
            (self.is_spare, self.post, self.planned, self.arrived) = (false, None, None, None);
        }
    }

    pub(super) fn give_up_post(&mut self) {
        if self.failed.len() == REMEMBERS {
            self.failed.remove(0);
        }
        self.failed.extend(self.post.take().map(|post| post.at));
        (self.planned, self.arrived) = (None, None);
    }

    pub(super) fn has_failed(&self, at: [f64; 3]) -> bool {
        self.failed.iter().any(|&failed| apart(failed, at) < 1.0)
    }
}

impl Guards {
    /// `known` is where the group last knew the enemy to be.
    pub(super) fn play_role(&mut self, who: usize, role: &mut Role, known: [f64; 3]) {
        let (now, member, part) = (self.now(), &self.crew.members[who], role.acts());
        let (here, heading, moves) = (member.at(), member.posture.heading, member.archetype.moves);
        let sees = role.saw.is_some_and(|saw| now - saw <= LINGERS);
        let at = member.lead.filter(|lead| lead.in_sight).map_or(known, |lead| lead.at);
        if !moves {
            return self.order(who, Task::Watch, Act::Look { at });
        } else if part == Part::Enter {
            return;
        }
        let Some(post) = role.post.filter(|_| now >= role.leaves) else {
            let task = if sees { Task::Engage } else { Task::Watch };
            let at = if sees || self.has_line(here, at) { at } else { ahead(here, heading, 3.0) };
            return self.order(who, task, Act::Look { at });
        };
        let task = match part {
            Part::Exit | Part::Pin => Task::HoldExit,
            Part::Flank => Task::Flank,
            Part::Suppress => Task::Suppress,
            Part::Shelter => Task::FallBack,
            _ => Task::Engage,
        };
        if post.at == here {
            role.arrived.get_or_insert(now);
        } else if role.arrived.is_none() || apart(here, post.at) > PUSHED {
            let is_near =
                apart(here, post.at) < 4.0 && matches!(part, Part::Engage | Part::Flank | Part::Chase);
            let look = (sees && part != Part::Shelter || is_near).then_some(at);
            role.arrived = None;
            role.via.pop_if(|point| apart(*point, here) < PASSES);
            match self.send(who, task, role.via.last().copied().unwrap_or(post.at), Pace::Run, look) {
                Going::UnderWay(..) => return,
                Going::Failed(_) => {
                    role.give_up_post();
                    return self.order(who, if sees { Task::Engage } else { Task::Watch }, Act::Look { at });
                }
                Going::Arrived(_) if role.via.pop().is_some() => return,
                Going::Arrived(_) => (role.arrived, self.crew.members[who].goal) = (Some(now), None),
            }
        }
        let hold = |facing| Act::Hold { facing, in_cover: post.is_cover };
        let (task, act) = match part {
            Part::Suppress => (task, Act::Suppress { at }),
            Part::Shelter => (task, hold(post.facing)),
            _ if sees => (Task::Engage, if post.is_cover { hold(at) } else { Act::Look { at } }),
            Part::Pin => (Task::Suppress, Act::Suppress { at: post.facing }),
            Part::Exit => (task, hold(post.facing)),
            Part::Chase | Part::Maul => {
                self.set_task(who, Task::Watch);
                return self.look_about(who, post.facing, 2.0 * (now - role.arrived.unwrap_or(now)));
            }
            _ => (Task::Watch, hold(post.facing)),
        };
        self.order(who, task, act);
    }
}
