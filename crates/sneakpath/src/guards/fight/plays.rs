//! Who does what in the plain fight and in each group behaviour, and for how long.

use serde::{Deserialize, Serialize};

use super::director::{NEAR, SETTLES};
use super::group::Group;
use super::roles::Part;
use super::*;
use crate::guards::talk::Topic;

/// Seconds for which nobody must have seen the enemy before one of them goes after it.
const CHASES: f64 = 0.7;
/// The metres from a doorway at which a guard stops for orders.
const WARY: f64 = 6.0;
/// How many fight an enemy in a room. Any more hold its exits.
const FITS: usize = 4;
/// The least and the most seconds of covering fire, and the seconds for which a retreat lasts.
const COVERS: [f64; 2] = [3.0, 8.0];
const LIES_LOW: f64 = 20.0;
/// Seconds between guards who fall back one at a time.
const PEELS: f64 = 1.0;
/// A flanking move lasts this many seconds at most, and is off once the enemy has moved this many metres.
const FLANKS: f64 = 20.0;
const SLIPS: f64 = 6.0;
/// Seconds for which a dead end's choke is held in each variation, and the most that getting there may take.
const HOLDS: [f64; 2] = [8.0, 5.0];
const GATHERS: f64 = 12.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Retreat {
    pub group: Group,
    /// Whether the covering fire is over.
    is_covered: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Flank {
    pub group: Group,
    /// Where the enemy was as it began.
    at: [f64; 3],
}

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

    fn cast_dogs(&self, part: Part, fight: &mut Fight, team: &[usize]) {
        let roles = fight.roles.iter_mut().zip(team);
        roles.filter(|(_, who)| !self.crew.members[**who].is_soldier()).for_each(|(role, _)| role.give(part));
    }

    /// The soldiers, with those who see the enemy first, and otherwise the nearest.
    fn best_placed(&self, at: [f64; 3], team: &[usize]) -> Vec<usize> {
        let mut soldiers = self.nearest(team, at, Member::is_soldier);
        soldiers.sort_by_key(|&who| !self.crew.members[who].sees());
        soldiers
    }

    pub(super) fn begin_surround(&mut self, at: [f64; 3], fight: &mut Fight, team: &[usize]) -> Option<Play> {
        let group = self.begin_group(Behaviour::Unreachable, team, at)?;
        fight.is_recast = true;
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
                fight.role(team, exposed[0]).give(Part::Suppress)
            }
            None => retreat.is_covered = true,
        }
        let roles = fight.roles.iter_mut();
        roles
            .filter(|role| role.part != Part::Suppress || retreat.is_covered)
            .for_each(|role| role.give(Part::Shelter));
        now - began < LIES_LOW
    }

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
        let mut goers: Vec<usize> =
            soldiers.iter().rev().take((soldiers.len() / 2).min(3)).copied().collect();
        let mut posts = self.flank_posts(at, self.crew.members[front].at(), &goers).into_iter();
        goers.retain(|&who| {
            let role = fight.role(team, who);
            let post = posts.next().flatten().filter(|post| !role.has_failed(post.at));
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

    pub(super) fn begin_siege(
        &mut self,
        area: usize,
        at: [f64; 3],
        fight: &mut Fight,
        team: &[usize],
    ) -> Option<Play> {
        let mut siege = Siege { group: self.begin_group(Behaviour::Cornered, team, at)?, area, held: None };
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
