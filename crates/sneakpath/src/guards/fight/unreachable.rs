//! An enemy whom they cannot get to: they cover the exits, and fall back when they are being picked off.

use serde::{Deserialize, Serialize};

use super::group::Group;
use super::*;
use crate::guards::talk::Topic;

/// The least and the most seconds of covering fire, and the seconds for which a retreat lasts.
const COVERS: [f64; 2] = [5.0, 9.0];
const LIES_LOW: f64 = 20.0;
/// Seconds between guards who fall back one at a time.
const PEELS: f64 = 1.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Retreat {
    pub group: Group,
    /// Whether the covering fire is over.
    is_covered: bool,
}

impl Guards {
    pub(super) fn begin_surround(&mut self, at: [f64; 3], fight: &mut Fight, team: &[usize]) -> Option<Play> {
        let group = self.begin_group(Behaviour::Unreachable, team, at)?;
        fight.is_recast = true;
        fight.roles.iter_mut().for_each(Role::reopen);
        self.surround(&group, at, fight, team);
        if fight.lost_one.is_none() {
            self.confer(&group, Topic::Unreachable, &self.best_placed(at, team), at);
        }
        Some(Play::Unreachable(group))
    }

    /// One watches the enemy, or in variation 1 half of them do. The rest cover the exits.
    pub(super) fn surround(
        &mut self,
        group: &Group,
        at: [f64; 3],
        fight: &mut Fight,
        team: &[usize],
    ) -> bool {
        if fight.is_recast {
            let mut soldiers = self.best_placed(at, team);
            soldiers.sort_by_key(|&who| fight.role(team, who).part == Part::Exit);
            let watchers = if group.variation == 0 { 1 } else { soldiers.len().div_ceil(2) };
            for (rank, &who) in soldiers.iter().enumerate() {
                fight.role(team, who).give(if rank < watchers { Part::Engage } else { Part::Exit });
            }
            self.cast_dogs(Part::Engage, fight, team);
        }
        true
    }

    pub(super) fn begin_retreat(&mut self, at: [f64; 3], fight: &mut Fight, team: &[usize]) -> Option<Play> {
        let group = self.begin_group(Behaviour::Retreat, team, at)?;
        let mut retreat = Retreat { group, is_covered: false };
        let mut soldiers = self.best_placed(at, team);
        // Whoever gives the cover needs a line to the enemy. In variation 0 it is the leader, if that has one.
        soldiers.sort_by_key(|&who| {
            let member = &self.crew.members[who];
            let has_line = member.sees() || self.has_line(member.at(), at);
            (!has_line, (member.id == group.leader) != (group.variation == 0))
        });
        fight.roles.iter_mut().for_each(|role| role.give(Part::Shelter));
        for (rank, &who) in soldiers.iter().enumerate().filter(|_| soldiers.len() > 1) {
            let role = fight.role(team, who);
            match rank.checked_sub(1) {
                None => role.give(Part::Suppress),
                Some(turn) => {
                    role.leaves = group.began + f64::from(group.variation) * PEELS * turn.min(3) as f64
                }
            }
        }
        self.retreat(&mut retreat, at, fight, team);
        // The leader gives the order, whatever its part, and only those who run answer it.
        soldiers.retain(|&who| {
            self.crew.members[who].id == group.leader || fight.role(team, who).part != Part::Suppress
        });
        self.confer(&group, Topic::Retreat, &soldiers, at);
        Some(Play::Retreat(retreat))
    }

    pub(super) fn retreat(
        &mut self,
        retreat: &mut Retreat,
        at: [f64; 3],
        fight: &mut Fight,
        team: &[usize],
    ) -> bool {
        let (now, began) = (self.now(), retreat.group.began);
        fight.lost_one = None;
        let mut exposed = self.best_placed(at, team);
        exposed.retain(|&who| {
            let role = fight.role(team, who);
            role.part != Part::Suppress && (role.part != Part::Shelter || role.arrived.is_none())
        });
        match fight.roles.iter().find(|role| role.part == Part::Suppress) {
            Some(role) => {
                let fired = role.arrived.map_or(0.0, |arrived| now - arrived);
                retreat.is_covered = fired >= COVERS[0] && exposed.is_empty() || now - began >= COVERS[1];
            }
            // The suppressor has gone, and someone who is still in the open takes over.
            None if !retreat.is_covered && exposed.len() > 1 => {
                fight.role(team, exposed[0]).give(Part::Suppress);
                // It may have been about to say that it is running.
                self.drop_exchange(self.crew.members[exposed[0]].id);
            }
            None => retreat.is_covered = true,
        }
        let roles = fight.roles.iter_mut();
        roles
            .filter(|role| role.part != Part::Suppress || retreat.is_covered)
            .for_each(|role| role.give(Part::Shelter));
        now - began < LIES_LOW
    }
}
