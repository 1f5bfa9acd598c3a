//! Who does what when no group behaviour is running.

use super::director::SETTLES;
use super::*;

/// Seconds for which nobody must have seen the enemy before one of them goes after it.
const CHASES: f64 = 0.7;
/// The metres from a doorway at which a guard stops for orders.
const WARY: f64 = 6.0;
/// How many fight an enemy in a room. Any more hold its exits.
const FITS: usize = 4;

impl Guards {
    pub(super) fn cast_plainly(&mut self, facts: &Facts, fight: &mut Fight, team: &[usize]) {
        let (now, at) = (self.now(), facts.lead.at);
        let (situation, since) = fight.situation.unwrap_or((Situation::Open, now));
        let (is_room, is_reachable) =
            (matches!(situation, Situation::Room { .. }), situation != Situation::Unreachable);
        let is_lost = fight.seen.is_none_or(|seen| now - seen > CHASES);
        let mut soldiers = self.nearest(team, at, Member::is_soldier);
        // Nobody runs into a room before the director has had time to think better of it.
        let doorway = match situation {
            Situation::Room { area, choke, is_dead_end }
                if now - since < SETTLES + THINKS && fight.entered != Some(area) =>
            {
                self.mouth(area, choke).filter(|_| is_dead_end || soldiers.len() > 1)
            }
            _ => None,
        };
        soldiers.sort_by_key(|&who| match fight.role(team, who).part {
            Part::Chase => 0,
            Part::Exit => 2,
            _ => 1,
        });
        for (rank, &who) in soldiers.iter().enumerate() {
            let member = &self.crew.members[who];
            let waits = !member.sees() && doorway.is_some_and(|mouth| apart(mouth.0, member.at()) < WARY);
            fight.role(team, who).give(match rank {
                _ if waits => Part::Wait,
                0 if is_lost && is_reachable => Part::Chase,
                FITS.. if is_room => Part::Exit,
                _ => Part::Engage,
            });
        }
        self.cast_dogs(if is_reachable { Part::Maul } else { Part::Engage }, fight, team);
    }

    pub(super) fn cast_dogs(&self, part: Part, fight: &mut Fight, team: &[usize]) {
        let roles = fight.roles.iter_mut().zip(team);
        roles.filter(|(_, who)| !self.crew.members[**who].is_soldier()).for_each(|(role, _)| role.give(part));
    }

    /// The soldiers, with those who see the enemy first, and otherwise the nearest.
    pub(super) fn best_placed(&self, at: [f64; 3], team: &[usize]) -> Vec<usize> {
        let mut soldiers = self.nearest(team, at, Member::is_soldier);
        soldiers.sort_by_key(|&who| !self.crew.members[who].sees());
        soldiers
    }
}
