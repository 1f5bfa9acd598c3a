//! What every group behaviour has: a beginning, a variation, a leader and an end.

use serde::{Deserialize, Serialize};

use super::director::NEAR;
use super::*;
use crate::guards::talk::Topic;

const VARIATIONS: u32 = 2;
/// The share of its waiting time that a team takes over something that it has done before.
const QUICKER: f64 = 0.5;

/// What is remembered from one fight to the next: how often each team has begun each behaviour.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(in crate::guards) struct Director {
    counts: Vec<(u8, Behaviour, u32)>,
}

impl Director {
    pub(super) fn count(&self, team: u8, behaviour: Behaviour) -> u32 {
        self.counts.iter().find(|known| (known.0, known.1) == (team, behaviour)).map_or(0, |known| known.2)
    }

    /// The variation that comes next.
    pub(super) fn variation(&self, team: u8, behaviour: Behaviour) -> u8 {
        (self.count(team, behaviour) % VARIATIONS) as u8
    }

    /// How long a team takes over a wait of `seconds` before a behaviour.
    pub(super) fn wait(&self, team: u8, behaviour: Behaviour, seconds: f64) -> f64 {
        if self.count(team, behaviour) > 0 { QUICKER * seconds } else { seconds }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Group {
    pub behaviour: Behaviour,
    pub variation: u8,
    pub is_again: bool,
    pub leader: ObserverId,
    pub began: f64,
}

impl Group {
    pub(super) fn is_sound(&self) -> bool {
        u32::from(self.variation) < VARIATIONS
    }

    /// How long it takes over a wait of `seconds`.
    pub(super) fn wait(&self, seconds: f64) -> f64 {
        if self.is_again { QUICKER * seconds } else { seconds }
    }
}

impl Guards {
    /// Begins a behaviour against an enemy `at` a point. `None` if none of `guards` can move.
    pub(super) fn begin_group(
        &mut self,
        behaviour: Behaviour,
        guards: &[usize],
        at: [f64; 3],
    ) -> Option<Group> {
        let who = self.elect(guards, at)?;
        let Member { id: leader, team, .. } = self.crew.members[who];
        let director = &mut self.crew.director;
        let (count, variation) = (director.count(team, behaviour), director.variation(team, behaviour));
        director.counts.retain(|known| (known.0, known.1) != (team, behaviour));
        director.counts.push((team, behaviour, count.wrapping_add(1)));
        let (is_again, place) = (count > 0, self.tag_at(at).map(str::to_owned));
        self.tell(who, GuardEventKind::GroupBegan { behaviour, variation, is_again, place });
        Some(Group { behaviour, variation, is_again, leader, began: self.now() })
    }

    /// Elects another leader if the old one has gone or is outranked. Says whether anyone is left to lead.
    pub(super) fn keep_led(&mut self, group: &mut Group, guards: &[usize], at: [f64; 3]) -> bool {
        let Some(best) = self.elect(guards, at) else { return false };
        let members = &self.crew.members;
        let old = guards.iter().map(|&who| &members[who]).find(|member| member.id == group.leader);
        let rank = |member: &Member| (member.archetype.talks, member.archetype.rank);
        if old.is_none_or(|old| rank(old) < rank(&members[best])) {
            group.leader = members[best].id;
            self.tell(best, GuardEventKind::GroupLed { behaviour: group.behaviour });
        }
        true
    }

    pub(super) fn end_group(&mut self, group: &Group) {
        self.drop_exchange(group.leader);
        let kind = GuardEventKind::GroupEnded { behaviour: group.behaviour };
        self.crew.untold.push(GuardEvent { time: self.now(), guard: group.leader, kind });
    }

    /// Has the leader talk something over with the rest of `guards`, who answer in that order.
    pub(super) fn confer(&mut self, group: &Group, topic: Topic, guards: &[usize], at: [f64; 3]) {
        let members = &self.crew.members;
        let mut speakers: Vec<usize> =
            guards.iter().copied().filter(|&who| members[who].is_soldier()).collect();
        speakers.sort_by_key(|&who| members[who].id != group.leader);
        if !speakers.is_empty() {
            let place = self.tag_at(at).map(str::to_owned);
            self.exchange(&speakers, topic, group.is_again, place.as_deref());
        }
    }

    /// The highest in standing. Of equals it is the first, so that one guard leads one behaviour after another.
    fn elect(&self, guards: &[usize], at: [f64; 3]) -> Option<usize> {
        let members = &self.crew.members;
        let movers = guards.iter().copied().filter(|&who| members[who].archetype.moves);
        movers.max_by_key(|&who| (standing(&members[who], at), std::cmp::Reverse(who)))
    }
}

/// Rank counts only among those who can speak, and are near enough to the enemy to see what is going on.
fn standing(member: &Member, at: [f64; 3]) -> (bool, bool, u8) {
    (member.archetype.talks, apart(member.at(), at) <= NEAR, member.archetype.rank)
}
