//! A small suspicion: everyone who has it stops and looks, one or two go and see, and then it is dismissed.

use serde::{Deserialize, Serialize};

use super::cases::Facts;
use super::member::{Going, Pace};
use super::talk::Moment;
use super::*;

/// Seconds for which a guard looks about on arrival, and for which those who stay behind watch.
pub(super) const LOOKS_ABOUT: f64 = 3.6;
const WATCHES: f64 = 5.0;
/// Nobody walks further than this many metres for a suspicion, or spends more seconds on one.
const FURTHEST: f64 = 50.0;
const LONGEST: f64 = 60.0;
/// Seconds allowed for putting back what was changed.
const RESTORES: f64 = 3.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Inquiry {
    /// When the last choice of who goes was made, and for which place.
    chosen: Option<(f64, [f64; 3])>,
    /// Those who go, the one who leads first, each with where it will stand.
    goers: Vec<(ObserverId, [f64; 3])>,
}

impl Guards {
    /// Says whether the case goes on.
    pub(super) fn inquire(&mut self, facts: &Facts, inquiry: &mut Inquiry, team: &[usize]) -> bool {
        let (now, at) = (self.now(), facts.lead.at);
        let before = inquiry.goers.len();
        inquiry.goers.retain(|goer| team.iter().any(|&who| self.crew.members[who].id == goer.0));
        let is_stale = inquiry.chosen.is_none_or(|(time, place)| now - time > 0.5 && apart(place, at) > 1.5);
        if now - facts.began >= self.playbook.tuning().pause
            && (is_stale || before > 0 && inquiry.goers.is_empty())
        {
            self.choose_goers(facts, inquiry, team);
        }
        let mut is_done = now - facts.lead.time > LONGEST;
        for &who in team {
            let Member { id, lead: Some(lead), act, .. } = self.crew.members[who] else { continue };
            let Some(rank) = inquiry.goers.iter().position(|goer| goer.0 == id) else {
                self.order(who, Task::Watch, Act::Look { at: lead.towards });
                if inquiry.chosen.is_some() && now - lead.time.max(self.crew.members[who].since) > WATCHES {
                    self.stand_down(who);
                }
                continue;
            };
            let is_near = apart(self.crew.members[who].at(), at) < 6.0;
            let going =
                self.send(who, Task::Investigate, inquiry.goers[rank].1, Pace::Walk, is_near.then_some(at));
            let Some(stood) = going.ended().map(|ended| now - ended.max(facts.lead.time)) else { continue };
            self.look_about(who, at, stood);
            if rank == 0 && stood > LOOKS_ABOUT {
                let change =
                    self.crew.changes.claimed_near(at).filter(|_| matches!(going, Going::Arrived(_)));
                match change.filter(|_| stood < LOOKS_ABOUT + RESTORES) {
                    Some((what, at)) => self.order(who, Task::Investigate, Act::Restore { what, at }),
                    None => {
                        if let (Act::Restore { what, .. }, None) = (act, change)
                            && let Some(to) = self.crew.changes.usual(what)
                        {
                            self.tell(who, GuardEventKind::Restored { what, to });
                        }
                        is_done = true;
                        self.end_inquiry(who, facts);
                    }
                }
            }
        }
        !is_done
    }

    /// A partner who is not where they should be is no small matter.
    fn end_inquiry(&mut self, who: usize, facts: &Facts) {
        if facts.lead.cause == Cause::Missing && self.is_partner_missing(who) {
            self.suspect(who, Cause::Missing, Stage::Sure, facts.lead.at);
        } else {
            self.cue(who, Moment::Dismiss, facts.lead.cause);
        }
    }

    /// Looks at a point, then to one side of it and the other. `stood` is the seconds since it began.
    pub(super) fn look_about(&mut self, who: usize, at: [f64; 3], stood: f64) {
        let Member { task, posture, .. } = self.crew.members[who];
        let side = [0.0, 70.0, -70.0][(stood / LOOKS_ABOUT * 3.0) as usize % 3];
        let heading = if apart(posture.at, at) > 0.2 { heading_to(posture.at, at) } else { 0.0 };
        self.order(who, task, Act::Look { at: ahead(posture.at, heading + side, 3.0) });
    }

    /// Whoever has the shortest walk goes, but a witness sooner than one who only heard of it, and a leader
    /// sends another. Guards who have been alarmed go in twos.
    fn choose_goers(&mut self, facts: &Facts, inquiry: &mut Inquiry, team: &[usize]) {
        let at = facts.lead.at;
        inquiry.chosen = Some((self.now(), at));
        let Some(spot) = self.footing(at) else { return inquiry.goers.clear() };
        let mut offers: Vec<(f64, usize)> = Vec::new();
        for &who in team {
            let Member { id, lead: Some(lead), archetype, .. } = self.crew.members[who] else { continue };
            let has_gone = inquiry.goers.iter().any(|goer| goer.0 == id);
            let reluctance = 6.0 * f64::from(archetype.rank) + if lead.is_first_hand { 0.0 } else { 20.0 };
            let walk = self.walk_to(who, spot).filter(|&walk| walk <= FURTHEST);
            offers.extend(walk.map(|walk| (if has_gone { walk - 1000.0 } else { walk + reluctance }, who)));
        }
        offers.sort_by(|a, b| a.0.total_cmp(&b.0));
        let is_alarmed = offers.iter().any(|offer| self.crew.members[offer.1].worst >= Stage::Sure);
        let is_first = inquiry.goers.is_empty();
        inquiry.goers.clear();
        for (&(_, who), short) in offers.iter().take(1 + usize::from(is_alarmed)).zip([0.9, 2.5]) {
            let stand = self.short_of(who, spot, at, short);
            inquiry.goers.push((self.crew.members[who].id, stand));
        }
        if let (true, Some(&(_, who))) = (is_first, offers.first()) {
            self.cue(who, if team.len() > 1 { Moment::Volunteer } else { Moment::Go }, facts.lead.cause);
        }
    }

    /// The first point on a guard's way to `spot` from which no more than about `metres` are left to `at`.
    pub(super) fn short_of(&mut self, who: usize, spot: [f64; 3], at: [f64; 3], metres: f64) -> [f64; 3] {
        let from = self.crew.members[who].at();
        let Ok(Some(path)) = self.finder.shortest(&self.map, from, spot) else { return spot };
        let [.., before, last] = path.points() else { return spot };
        let (back, leg) = (metres - apart(spot, [at[0], at[1], spot[2]]), apart(before.at, last.at));
        // Only a level says that the ground between two places can be stood on.
        if last.link.is_some() || self.map.graph.ground.is_none() || back <= 0.0 || leg == 0.0 {
            return spot;
        }
        // Nobody stands in a doorway.
        let share = if last.door.is_some() { 1.0 } else { (back / leg).min(1.0) };
        let [x, y, _] = DVec3::from(last.at).lerp(before.at.into(), share).into();
        [x, y, if share < 1.0 { last.at[2] } else { before.at[2] }]
    }
}
