//! A fight: guards who know where an enemy is.
//!
//! A few times a second the `director` judges the situation and starts or ends a `group` behaviour, the behaviour
//! hands out parts (`unreachable`, `flank`, `siege`, `entry`, or else `plain`), and parts get places to stand
//! (`posting`). At every step each guard plays its part (`roles`).

mod director;
mod doorways;
mod entry;
mod flank;
mod group;
mod plain;
mod posting;
mod roles;
mod siege;
mod spots;
mod unreachable;

use serde::{Deserialize, Serialize};

pub(super) use self::doorways::Doorstep;
pub(super) use self::group::Director;

use self::director::{Play, Situation};
use self::roles::{Part, Role};
use super::cases::{Case, Facts, Work};
use super::talk::Moment;
use super::*;

/// Seconds between a fight's decisions.
const THINKS: f64 = 0.25;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Fight {
    /// One for each of the team, in the team's order.
    roles: Vec<Role>,
    /// Whether anyone has come or gone since parts were last handed out.
    is_recast: bool,
    thought: Option<f64>,
    /// When any of them last saw the enemy.
    seen: Option<f64>,
    /// Where the enemy has stayed near, and since when.
    dug_in: Option<([f64; 3], f64)>,
    /// How things stand, and since when.
    situation: Option<(Situation, f64)>,
    play: Option<Play>,
    /// Where the enemy was when it was last flanked, and the room that was last entered. Neither is done twice.
    flanked: Option<[f64; 3]>,
    entered: Option<usize>,
    /// How many losses have been called out, and the time of the last if nothing has been done about it.
    losses: u32,
    lost_one: Option<f64>,
}

impl Guards {
    /// Says whether the fight goes on. When it does not, its members hunt. `team` is empty if they have all gone.
    pub(super) fn fight(&mut self, facts: &Facts, fight: &mut Fight, team: &[usize]) -> bool {
        let (now, lose_after) = (self.now(), self.playbook.tuning().lose_after);
        let is_lost = |fight: &Fight| {
            now - facts.lead.time > lose_after + fight.play.as_ref().map_or(0.0, Play::patience)
        };
        self.call_roll(fight, team);
        if let Some(Play::Entry(entry)) = &mut fight.play
            && !self.enter(entry, facts.lead.at, team)
        {
            self.end_play(fight);
            // They have fanned out round the enemy already.
            (fight.flanked, fight.is_recast) = (Some(facts.lead.at), true);
        }
        let thinks = fight.is_recast || fight.thought.is_none_or(|then| now - then >= THINKS);
        if thinks && !team.is_empty() {
            self.direct(facts, fight, team);
        }
        if team.is_empty() || is_lost(fight) {
            self.end_play(fight);
            let speaker = self.nearest(team, facts.lead.at, |member| member.archetype.talks);
            speaker.first().into_iter().for_each(|&who| self.cue(who, Moment::Lost, facts.lead.cause));
            return false;
        }
        if thinks {
            self.find_posts(facts, fight, team);
            (fight.thought, fight.is_recast) = (Some(now), false);
        }
        for (role, &who) in fight.roles.iter_mut().zip(team) {
            self.play_role(who, role, facts.lead.at);
        }
        true
    }

    /// Keeps one role for each of the team, and notes who sees the enemy.
    fn call_roll(&self, fight: &mut Fight, team: &[usize]) {
        let ids = || team.iter().map(|&who| self.crew.members[who].id);
        if !ids().eq(fight.roles.iter().map(|role| role.id)) {
            let mut old = std::mem::take(&mut fight.roles);
            let role = |id| match old.iter().position(|role| role.id == id) {
                Some(index) => old.swap_remove(index),
                None => Role::new(id),
            };
            (fight.roles, fight.is_recast) = (ids().map(role).collect(), true);
            if old.iter().any(|gone| matches!(gone.acts(), Part::Exit | Part::Pin)) {
                fight.roles.iter_mut().for_each(Role::reopen);
            }
        }
        for (role, &who) in fight.roles.iter_mut().zip(team) {
            if self.crew.members[who].sees() {
                (role.saw, fight.seen) = (Some(self.now()), Some(self.now()));
            }
        }
    }

    /// Those of `guards` who pass a test, the nearest to a point first.
    fn nearest(&self, guards: &[usize], at: [f64; 3], test: impl Fn(&Member) -> bool) -> Vec<usize> {
        let members = &self.crew.members;
        let mut found: Vec<usize> = guards.iter().copied().filter(|&who| test(&members[who])).collect();
        found.sort_by(|&a, &b| apart(members[a].at(), at).total_cmp(&apart(members[b].at(), at)));
        found
    }
}

impl Fight {
    /// Whether a snapshot's fight is one that can go on.
    pub(super) fn is_sound(&self) -> bool {
        match &self.play {
            Some(Play::Entry(entry)) => entry.is_sound(),
            play => play.as_ref().is_none_or(|play| play.group().is_sound()),
        }
    }

    /// Whether a spot is clear of the other guards' posts, and is not one that this guard has given up.
    fn is_free(&self, guard: ObserverId, spot: [f64; 3]) -> bool {
        self.roles.iter().all(|role| match role.id == guard {
            true => !role.has_failed(spot),
            false => role.post.is_none_or(|post| apart(post.at, spot) >= spots::ELBOW),
        })
    }

    /// The role of a guard who is one of `team`.
    fn role(&mut self, team: &[usize], who: usize) -> &mut Role {
        &mut self.roles[team.partition_point(|&other| other < who)]
    }
}

impl Case {
    /// The group behaviour that it is running, and who leads that.
    pub(super) fn behaviour(&self) -> Option<(Behaviour, ObserverId)> {
        let group = match &self.work {
            Work::Fight(fight) => fight.play.as_ref()?.group(),
            Work::Search(search) => search.doorstep.group()?,
            Work::Inquiry(_) => return None,
        };
        Some((group.behaviour, group.leader))
    }
}

impl Member {
    fn sees(&self) -> bool {
        self.lead.is_some_and(|lead| lead.in_sight)
    }

    /// Whether it can follow a plan, as a dog or a camera cannot.
    fn is_soldier(&self) -> bool {
        self.archetype.moves && self.archetype.talks
    }
}
