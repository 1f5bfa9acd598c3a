//! Spots situations, and starts and ends the behaviours that answer them.

use serde::{Deserialize, Serialize};

use super::entry::Entry;
use super::flank::Flank;
use super::group::Group;
use super::siege::Siege;
use super::unreachable::Retreat;

use super::*;
use crate::guards::tactics::Lie;
use crate::guards::talk::Topic;

/// Seconds for which a situation must last to start a behaviour, and to end one.
pub(super) const SETTLES: f64 = 1.0;
const UNSETTLES: f64 = 1.5;
/// An enemy who keeps within this many metres for this many seconds is worth flanking.
const STAYS: f64 = 4.0;
const DIGS_IN: f64 = 2.5;
/// Guards further than this from the enemy, in metres, neither flank it nor enter its room.
pub(super) const NEAR: f64 = 25.0;
/// Seconds for which a loss is a reason to fall back.
const RAW: f64 = 6.0;

/// Where the enemy is, to the guards nearest to it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Situation {
    Open,
    /// In this area, whose nearest way in is this choke.
    Room {
        area: usize,
        choke: usize,
        is_dead_end: bool,
    },
    Unreachable,
}

impl Situation {
    fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::Room { area, .. }, Self::Room { area: other, .. }) => area == other,
            _ => self == other,
        }
    }
}

/// A group behaviour under way.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Play {
    Unreachable(Group),
    Retreat(Retreat),
    Flank(Flank),
    Cornered(Siege),
    Entry(Entry),
}

impl Play {
    pub(super) fn group(&self) -> &Group {
        match self {
            Self::Unreachable(group)
            | Self::Retreat(Retreat { group, .. })
            | Self::Flank(Flank { group, .. })
            | Self::Cornered(Siege { group, .. })
            | Self::Entry(Entry { group, .. }) => group,
        }
    }

    /// The seconds that it adds to the time for which a fight goes on without news.
    pub(super) fn patience(&self) -> f64 {
        match self {
            Self::Flank(_) => 10.0,
            Self::Unreachable(_) => 20.0,
            // These end by themselves.
            Self::Retreat(_) | Self::Cornered(_) | Self::Entry(_) => 60.0,
        }
    }
}

impl Guards {
    pub(super) fn direct(&mut self, facts: &Facts, fight: &mut Fight, team: &[usize]) {
        let (now, at) = (self.now(), facts.lead.at);
        if fight.dug_in.is_none_or(|(place, _)| apart(place, at) > STAYS) {
            fight.dug_in = Some((at, now));
        }
        let situation = self.situation(team, at);
        let since = fight.situation.filter(|old| old.0.is_like(situation)).map_or(now, |old| old.1);
        fight.situation = Some((situation, since));
        let is_loss = std::mem::replace(&mut fight.losses, facts.losses) < facts.losses;
        if is_loss {
            (fight.lost_one, fight.flanked) = (Some(now), None);
        }
        fight.lost_one = fight.lost_one.filter(|&time| now - time < RAW);
        if let Some(mut play) = fight.play.take() {
            let fits = match (&play, situation) {
                (Play::Unreachable(_) | Play::Retreat(_), _) => situation == Situation::Unreachable,
                (Play::Cornered(siege), Situation::Room { area, .. }) => area == siege.area,
                (Play::Cornered(_), _) => false,
                (Play::Flank(_) | Play::Entry(_), _) => situation != Situation::Unreachable,
            };
            let goes_on = (fits || now - since < UNSETTLES) && self.carry_on(&mut play, facts, fight, team);
            fight.play = Some(play);
            if !goes_on {
                self.end_play(fight);
            }
        }
        self.start_play(facts, fight, team, situation, now - since);
        if fight.play.is_none() {
            self.cast_plainly(facts, fight, team);
        }
        // A retreat has words of its own for a loss.
        if is_loss && !matches!(&fight.play, Some(Play::Retreat(retreat)) if retreat.group.began == now) {
            let speakers = self.nearest(team, at, Member::is_soldier);
            if !speakers.is_empty() {
                self.exchange(&speakers, Topic::ManDown, facts.losses > 1, None);
            }
        }
    }

    /// Judged by the nearest three, since one who is shut in or in the room already speaks for nobody else.
    pub(super) fn situation(&mut self, guards: &[usize], at: [f64; 3]) -> Situation {
        let mut judges = self.nearest(guards, at, |member| member.archetype.moves);
        let has_soldier = judges.iter().any(|&who| self.crew.members[who].is_soldier());
        let mut found = if judges.is_empty() { Situation::Open } else { Situation::Unreachable };

        judges.retain(|&who| !has_soldier || self.crew.members[who].is_soldier());
        for &who in judges.iter().take(3) {
            match (self.lie(who, at), self.room_at(at)) {
                (Lie::Unreachable, _) => {}
                (Lie::Open, _) | (_, None) => return Situation::Open,
                (lie @ (Lie::Room(choke) | Lie::DeadEnd(choke)), Some(area)) => {
                    if found == Situation::Unreachable {
                        let Some(choke) = self.way_in(who, area, choke) else { return Situation::Open };
                        found = Situation::Room { area, choke, is_dead_end: matches!(lie, Lie::DeadEnd(_)) };
                    }
                }
            }
        }
        found
    }

    /// Keeps a behaviour led and its parts filled, and says whether it goes on.
    fn carry_on(&mut self, play: &mut Play, facts: &Facts, fight: &mut Fight, team: &[usize]) -> bool {
        let at = facts.lead.at;
        match play {
            Play::Unreachable(group) => {
                self.keep_led(group, team, at) && self.surround(group, at, fight, team)
            }
            Play::Retreat(retreat) => {
                self.keep_led(&mut retreat.group, team, at) && self.retreat(retreat, at, fight, team)
            }
            Play::Flank(flank) => {
                self.flank(flank, at, fight, team) && self.keep_led(&mut flank.group, team, at)
            }
            Play::Cornered(siege) => {
                self.keep_led(&mut siege.group, team, at) && self.besiege(siege, fight, team)
            }
            Play::Entry(entry) => {
                self.recruit(entry, at, team);
                self.cast_entry(entry, fight, team);
                true
            }
        }
    }

    /// Starts what a situation that has lasted `seconds` calls for, if anything.
    fn start_play(
        &mut self,
        facts: &Facts,
        fight: &mut Fight,
        team: &[usize],
        situation: Situation,
        seconds: f64,
    ) {
        let (now, at) = (self.now(), facts.lead.at);
        let wait = |behaviour, seconds| self.crew.director.wait(facts.team, behaviour, seconds);
        let is_settled = |behaviour| seconds >= wait(behaviour, SETTLES);
        let is_fresh = now - facts.lead.time <= self.playbook.tuning().lose_after;
        let is_in_sight = fight.seen.is_some_and(|seen| now - seen < SETTLES);
        let is_dug_in = fight.dug_in.is_some_and(|(_, since)| now - since >= wait(Behaviour::Flank, DIGS_IN));
        let is_flanked = fight.flanked.is_some_and(|place| apart(place, at) < 1.5 * STAYS);
        let near = self.nearest(team, at, |member| member.is_soldier() && apart(member.at(), at) <= NEAR);
        let play = match (&fight.play, situation) {
            (Some(Play::Unreachable(_)), Situation::Unreachable) if fight.lost_one.is_some() => {
                self.end_play(fight);
                self.begin_retreat(at, fight, team)
            }
            (Some(Play::Cornered(siege)), Situation::Room { area, choke, .. }) if siege.is_over(now) => {
                self.end_play(fight);
                fight.entered = Some(area);
                self.begin_entry(area, choke, at, &near).map(Play::Entry)
            }
            (Some(_), _) => return,
            (None, _) if !is_fresh => return,
            // A guard alone first gives its shout time to bring others.
            (None, Situation::Unreachable)
                if is_settled(Behaviour::Unreachable) && (team.len() > 1 || seconds >= UNSETTLES) =>
            {
                self.begin_surround(at, fight, team)
            }
            (None, Situation::Room { area, is_dead_end: true, .. }) if fight.entered != Some(area) => {
                if near.is_empty() || !is_settled(Behaviour::Cornered) {
                    return;
                }
                self.begin_siege(area, at, fight, team)
            }
            (None, Situation::Unreachable) => return,
            _ if near.len() < 2 => return,
            (None, Situation::Room { area, choke, .. }) if !is_in_sight && fight.entered != Some(area) => {
                if !is_settled(Behaviour::RoomEntry) {
                    return;
                }
                fight.entered = Some(area);
                self.begin_entry(area, choke, at, &near).map(Play::Entry)
            }
            _ if is_dug_in && is_in_sight && !is_flanked => self.begin_flank(at, &near, fight, team),
            _ => return,
        };
        let mut play = play;
        if let Some(Play::Entry(entry)) = &mut play {
            self.cast_entry(entry, fight, team);
            self.enter(entry, at, team);
        }
        fight.play = play;
    }

    pub(super) fn end_play(&mut self, fight: &mut Fight) {
        if let Some(play) = fight.play.take() {
            self.end_group(play.group());
        }
    }

    /// Those who are not going in hold the exits.
    fn cast_entry(&mut self, entry: &Entry, fight: &mut Fight, team: &[usize]) {
        for (role, &who) in fight.roles.iter_mut().zip(team) {
            let is_held_back = self.crew.members[who].is_soldier() || !entry.is_inside();
            role.give(match () {
                () if entry.has(role.id) => Part::Enter,
                () if is_held_back => Part::Exit,
                () => Part::Maul,
            });
        }
    }
}
