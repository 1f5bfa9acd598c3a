//! Flanking: some hold the front while others go round.

use serde::{Deserialize, Serialize};

use super::director::NEAR;
use super::group::Group;
use super::*;
use crate::guards::talk::Topic;

/// A flanking move lasts this many seconds at most, and is off once the enemy has moved this many metres.
const FLANKS: f64 = 20.0;
const SLIPS: f64 = 6.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Flank {
    pub group: Group,
    /// Where the enemy was as it began.
    at: [f64; 3],
}

impl Guards {
    pub(super) fn begin_flank(
        &mut self,
        at: [f64; 3],
        near: &[usize],
        fight: &mut Fight,
        team: &[usize],
    ) -> Option<Play> {
        fight.flanked = Some(at);
        let flankers = self.send_round(at, near, fight, team);
        if flankers.is_empty() {
            return None;
        }
        let mut flank = Flank { group: self.begin_group(Behaviour::Flank, team, at)?, at };
        self.flank(&mut flank, at, fight, team);
        let others = near.iter().filter(|who| !flankers.contains(who));
        let speakers: Vec<usize> = flankers.iter().chain(others).copied().collect();
        self.confer(&flank.group, Topic::Flank, &speakers, at);
        Some(Play::Flank(flank))
    }

    /// Sends up to half of `near` round, but not the one who is best placed to hold the front. Gives those who go.
    fn send_round(&mut self, at: [f64; 3], near: &[usize], fight: &mut Fight, team: &[usize]) -> Vec<usize> {
        let mut soldiers = self.best_placed(at, near);
        soldiers.sort_by_key(|&who| {
            let member = &self.crew.members[who];
            (!member.sees(), std::cmp::Reverse(member.archetype.rank))
        });
        let Some(&front) = soldiers.first() else { return Vec::new() };
        let mut goers = soldiers[1..].to_vec();
        goers.sort_by_key(|&who| (self.crew.members[who].sees(), self.crew.members[who].archetype.rank));
        goers.truncate((soldiers.len() / 2).min(3));
        let mut posts = self.flank_posts(at, self.crew.members[front].at(), &goers).into_iter();
        goers.retain(|&who| {
            let post =
                posts.next().flatten().filter(|post| fight.is_free(self.crew.members[who].id, post.at));
            let role = fight.role(team, who);
            if post.is_some() {
                role.give(Part::Flank);
                role.take(post, at, self.now());
                self.route(who, fight, team);
            }
            post.is_some()
        });
        goers
    }

    /// The front engages, or in variation 1 one of the front keeps the enemy's head down.
    pub(super) fn flank(
        &mut self,
        flank: &mut Flank,
        at: [f64; 3],
        fight: &mut Fight,
        team: &[usize],
    ) -> bool {
        let now = self.now();
        let is_flanker = |role: &Role| role.part == Part::Flank;
        if !fight.roles.iter().any(is_flanker) {
            let near = self.nearest(team, at, |member| member.is_soldier() && apart(member.at(), at) <= NEAR);
            if self.send_round(at, &near, fight, team).is_empty() {
                return false;
            }
        }
        let (flankers, mut front): (Vec<usize>, Vec<usize>) =
            self.best_placed(at, team).into_iter().partition(|&who| is_flanker(fight.role(team, who)));
        if front.is_empty() {
            // One of those who were going round has to hold the front, if that leaves any to go.
            let [first, _, ..] = flankers[..] else { return false };
            front.push(first);
        }
        front.sort_by_key(|&who| fight.role(team, who).part != Part::Suppress);
        for (rank, &who) in front.iter().enumerate() {
            let suppresses = rank == 0 && flank.group.variation == 1;
            fight.role(team, who).give(if suppresses { Part::Suppress } else { Part::Engage });
        }
        self.cast_dogs(Part::Maul, fight, team);
        let is_there = |role: &Role| role.arrived.is_some_and(|arrived| now - arrived > 2.0);
        let is_done = fight.roles.iter().filter(|role| is_flanker(role)).all(is_there);
        !is_done && now - flank.group.began < FLANKS && apart(flank.at, at) < SLIPS
    }
}
