//! Finds each part a place to stand, clear of the others' and of any that the guard has failed to reach.

use super::director::NEAR;
use super::spots::{ELBOW, Ring};
use super::*;
use crate::guards::tactics::Post;

/// The most guards who are given a post at one decision, and the most whom the tactics are asked about at once.
const BATCH: usize = 4;
const ASKED: usize = 12;
/// A guard who sees the enemy goes this many metres for cover, and closes in from beyond this many.
const DASH: f64 = 4.0;
const RANGE: f64 = 14.0;
/// Seconds for which a guard stands at a post from which it cannot see an enemy whom others do.
const BLIND: f64 = 1.5;

impl Guards {
    pub(super) fn find_posts(&mut self, facts: &Facts, fight: &mut Fight, team: &[usize]) {
        let at = facts.lead.at;
        let mut needy = self.nearest(team, at, |member| member.archetype.moves);
        needy.retain(|&who| self.needs_post(who, at, fight, team));
        needy.sort_by_key(|&who| fight.role(team, who).planned.is_some());
        for &who in needy.iter().take(BATCH) {
            let mut post = self.seek_post(who, at, fight, team);
            let role = fight.role(team, who);
            if post.is_none() && !matches!(role.acts(), Part::Engage | Part::Shelter) {
                if role.part == Part::Flank {
                    role.give(Part::Engage);
                } else {
                    role.is_spare = true;
                }
                post = self.seek_post(who, at, fight, team);
            }
            let post = post.or_else(|| self.step_aside(who, at, fight, team));
            fight.role(team, who).take(post, at, self.now());
            self.route(who, fight, team);
        }
    }

    /// A guard for whom there is no post stands where it is, unless someone else does.
    fn step_aside(&mut self, who: usize, at: [f64; 3], fight: &Fight, team: &[usize]) -> Option<Post> {
        let (id, here) = (self.crew.members[who].id, self.crew.members[who].at());
        let is_clear = |guards: &Self, spot| {
            team.iter()
                .all(|&other| other == who || apart(guards.crew.members[other].at(), spot) >= 0.7 * ELBOW)
        };
        if is_clear(self, here) {
            return None;
        }
        let ring = Ring::new(here, heading_to(at, here), 3.0);
        self.spot_on(who, ring, here, |guards, spot| fight.is_free(id, spot) && is_clear(guards, spot))
    }

    /// Keeps a guard who is going round, or to an exit, out of the enemy's room on the way.
    pub(super) fn route(&mut self, who: usize, fight: &mut Fight, team: &[usize]) {
        let Some((Situation::Room { area, .. }, _)) = fight.situation else { return };
        let role = fight.role(team, who);
        if let (Part::Flank | Part::Exit, Some(post), None) = (role.acts(), role.post, role.arrived) {
            role.via = self.back_way(who, post.at, area).unwrap_or_default();
        }
    }

    fn needs_post(&self, who: usize, at: [f64; 3], fight: &mut Fight, team: &[usize]) -> bool {
        let (now, member) = (self.now(), &self.crew.members[who]);
        let is_seen = fight.seen.is_some_and(|seen| now - seen < THINKS);
        let may_stop = self.may_stay(who, at, fight, team);
        let role = fight.role(team, who);
        let (part, Some((aim, then))) = (role.acts(), role.planned) else { return role.part != Part::Enter };
        let Some(post) = role.post else { return now - then > 2.0 };
        if part == Part::Engage {
            let blind = role.arrived.map_or(0.0, |arrived| now - arrived.max(role.saw.unwrap_or(arrived)));
            if is_seen && blind > BLIND * (1 + role.failed.len()) as f64 {
                role.give_up_post();
                return true;
            } else if may_stop {
                return role.arrived.is_none() && apart(member.at(), post.at) > DASH + 1.0;
            }
        }
        let slack = match part {
            Part::Maul => 0.7,
            Part::Chase => 1.5,
            Part::Engage | Part::Suppress | Part::Shelter => 3.0,
            _ => 6.0,
        };
        apart(aim, at) > f64::max(slack, 0.2 * apart(member.at(), at))
    }

    /// Whether a guard has the enemy in sight and in range, and room to itself.
    fn may_stay(&self, who: usize, at: [f64; 3], fight: &Fight, team: &[usize]) -> bool {
        let member = &self.crew.members[who];
        let crowds = |role: &Role| {
            role.id != member.id && role.post.is_some_and(|post| apart(post.at, member.at()) < ELBOW)
        };
        let is_alone_in_seeing =
            || team.iter().all(|&other| other == who || !self.crew.members[other].sees());
        member.sees()
            && (apart(member.at(), at) <= RANGE || fight.play.is_some() && is_alone_in_seeing())
            && !fight.roles.iter().any(crowds)
    }

    fn seek_post(&mut self, who: usize, at: [f64; 3], fight: &mut Fight, team: &[usize]) -> Option<Post> {
        let (role, here) = (fight.role(team, who).clone(), self.crew.members[who].at());
        let part = role.acts();
        let others = || fight.roles.iter().zip(team).filter(|(other, _)| other.id != role.id);
        let is_free = |spot| fight.is_free(role.id, spot);
        let stay = Post { at: here, facing: at, is_cover: false };
        if let (Part::Wait, Some((Situation::Room { area, choke, .. }, _))) = (part, fight.situation) {
            return Some(Post { facing: self.mouth(area, choke)?.0, ..stay });
        } else if part == Part::Suppress
            && is_free(here)
            && apart(here, at) <= NEAR
            && (self.crew.members[who].sees() || self.has_line(here, at))
        {
            return Some(stay);
        }
        // The tactics share posts out, so they are asked about everyone who has this part.
        let is_alike =
            |other: Part| other == part || [other, part].iter().all(|p| matches!(p, Part::Exit | Part::Pin));
        let alike = others()
            .filter(|(other, who)| is_alike(other.acts()) && self.crew.members[**who].archetype.moves);
        let guards: Vec<usize> = [who].into_iter().chain(alike.map(|(_, &who)| who)).take(ASKED).collect();
        let offers = match part {
            Part::Engage | Part::Suppress => self.firing_posts(at, &guards),
            Part::Exit | Part::Pin => self.exit_posts(at, &guards),
            Part::Shelter => self.shelters(at, &guards),
            Part::Flank => {
                let front = others().find(|(other, _)| other.part != Part::Flank);
                let front = front.map_or(here, |(_, &who)| self.crew.members[who].at());
                self.flank_posts(at, front, &guards)
            }
            _ => Vec::new(),
        };
        let is_own =
            |rank: usize| rank == 0 || offers[0].is_some() || role.post.is_none() && !role.failed.is_empty();
        let offer =
            offers.iter().enumerate().filter_map(|(rank, post)| post.filter(|_| is_own(rank))).find(|post| {
                is_free(post.at) && (Some(*post) == offers[0] || self.walk_to(who, post.at).is_some())
            });
        if part == Part::Engage && self.may_stay(who, at, fight, team) {
            let is_near = |post: &Post| self.walk_to(who, post.at).is_some_and(|walk| walk <= DASH);
            return offer.filter(|post| post.is_cover).filter(is_near).or(Some(stay));
        } else if part == Part::Shelter {
            return self.way_back(who, at, offer, is_free);
        }
        let situation = fight.situation.map_or(Situation::Open, |situation| situation.0);
        let floor = if situation == Situation::Unreachable { here[2] } else { at[2] };
        let ring = |metres| Ring::new([at[0], at[1], floor], heading_to(at, here), metres);
        offer.or_else(|| match (part, situation) {
            (Part::Chase, _) => {
                let spot =
                    self.footing(at).filter(|&spot| is_free(spot) && self.walk_to(who, spot).is_some());
                spot.map(|spot| Post {
                    at: spot,
                    facing: ahead(spot, heading_to(here, at), 3.0),
                    is_cover: false,
                })
            }
            (Part::Maul, _) => {
                self.spot_on(who, ring(1.0), at, |_, spot| is_free(spot) && apart(spot, at) > 0.4)
            }
            (Part::Engage | Part::Suppress, _) => {
                let reach = if situation == Situation::Unreachable { 9.0 } else { 6.0 };
                self.spot_on(who, ring(reach), at, |guards, spot| is_free(spot) && guards.has_line(spot, at))
            }
            (Part::Exit | Part::Pin, Situation::Room { area, choke, .. }) => {
                self.choke_post(who, area, choke, is_free)
            }
            _ => None,
        })
    }
}
