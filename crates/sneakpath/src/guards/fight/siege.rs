//! An enemy in a dead end: they hold the only way out for a while, before a room entry.

use serde::{Deserialize, Serialize};

use super::group::Group;
use super::*;
use crate::guards::talk::Topic;

/// Seconds for which a dead end's choke is held in each variation, and the most that getting there may take.
const HOLDS: [f64; 2] = [8.0, 5.0];
const GATHERS: f64 = 12.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Siege {
    pub group: Group,
    pub area: usize,
    /// When the first of them was in place.
    held: Option<f64>,
}

impl Siege {
    pub(super) fn is_over(&self, now: f64) -> bool {
        let held = self.held.unwrap_or(f64::INFINITY).min(self.group.began + GATHERS);
        now - held >= self.group.wait(HOLDS[usize::from(self.group.variation)])
    }
}

impl Guards {
    pub(super) fn begin_siege(
        &mut self,
        area: usize,
        at: [f64; 3],
        fight: &mut Fight,
        team: &[usize],
    ) -> Option<Play> {
        let mut siege = Siege { group: self.begin_group(Behaviour::Cornered, team, at)?, area, held: None };
        fight.roles.iter_mut().for_each(Role::reopen);
        self.besiege(&mut siege, fight, team);
        self.confer(&siege.group, Topic::Cornered, &self.best_placed(at, team), at);
        Some(Play::Cornered(siege))
    }

    /// All hold the choke. In variation 1 the leader fires through it.
    pub(super) fn besiege(&mut self, siege: &mut Siege, fight: &mut Fight, team: &[usize]) -> bool {
        for (role, &who) in fight.roles.iter_mut().zip(team) {
            let fires = siege.group.variation == 1 && role.id == siege.group.leader;
            role.give(if fires { Part::Pin } else { Part::Exit });
            if role.arrived.is_some() && self.crew.members[who].is_soldier() {
                siege.held.get_or_insert(self.now());
            }
        }
        team.iter().any(|&who| self.crew.members[who].is_soldier())
    }
}
