//! Guards who have been in company keep each other in mind. One who stops answering, stays away too long, or is
//! not where it should be is called to, and then looked for.
//!
//! That a partner has been removed is never news in itself: it only means that nobody is seen, and nobody answers.

use super::*;
use crate::Guard;

/// Seconds between a guard's thoughts of its partners, and how many it keeps in mind.
const LOOK: f64 = 0.5;
const MOST: usize = 4;
/// Seconds of silence in a conversation before a call, and after a call before a look.
const SILENCE: f64 = 2.0;
const ANSWERS: f64 = 3.0;
/// How many looks in a row must find a partner's place empty.
const EMPTY: u8 = 3;
/// How many seconds of an overdue partner's round a guard thinks back over, and how many metres off it will look.
const RETRACES: u32 = 60;
const FURTHEST: f64 = 30.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Partner {
    id: ObserverId,
    /// Its routine: which of the level's patrols it walks, or else where the game last had it.
    patrol: Option<usize>,
    post: [f64; 3],
    worry: Worry,
    /// Whether it has been looked for since it was last seen or heard.
    was_sought: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Worry {
    /// It is at its routine, for all that is known. This many looks in a row have not found it there.
    None(u8),
    /// It has stopped answering in a conversation, which is odd from this time.
    Silent(f64),
    /// It has gone to this place, and should be back at its routine by this time.
    Away(f64, [f64; 3]),
    /// It has been called to, and has until this time to answer.
    Called(f64, [f64; 3]),
    Sought,
}

pub(super) fn place(guard: &Guard, time: f64) -> [f64; 3] {
    let pose = guard.pose(time);
    [pose.at[0], pose.at[1], pose.elevation]
}

impl Guards {
    /// The level's name for a guard in lower case, or nothing.
    pub(super) fn cast_name(&self, id: ObserverId) -> String {
        self.world.level_guard(id).map(|guard| guard.def().name.trim().to_lowercase()).unwrap_or_default()
    }

    /// Those whom a guard has a conversation written with.
    pub(super) fn named_partners(&self, who: usize) -> impl Iterator<Item = usize> {
        let pairs = self.playbook.script().conversations.iter().filter_map(|known| known.between.as_ref());
        let own = pairs.clone().next().map(|_| self.cast_name(self.crew.members[who].id)).unwrap_or_default();
        let others =
            pairs.filter_map(move |pair| Some(&pair[1 - pair.iter().position(|name| *name == own)?]));
        others.filter_map(|name| self.crew.members.iter().position(|other| self.cast_name(other.id) == *name))
    }

    /// Has a guard keep in mind another, who is at its routine.
    pub(super) fn befriend(&mut self, who: usize, other: usize) {
        let (id, post) = (self.crew.members[other].id, self.crew.members[other].at());
        let patrol = self.world.patrol_index(id);
        let partners = &mut self.crew.members[who].voice.partners;
        partners.retain(|partner| partner.id != id);
        partners.insert(0, Partner { id, patrol, post, worry: Worry::None(0), was_sought: false });
        partners.truncate(MOST);
    }

    /// Has a guard notice the silence that follows the time `from`.
    pub(super) fn await_answer(&mut self, who: usize, id: ObserverId, from: f64) {
        for partner in self.crew.members[who].voice.partners.iter_mut().filter(|partner| partner.id == id) {
            partner.worry = Worry::Silent(from + SILENCE);
        }
    }

    pub(super) fn mind_partners(&mut self, seconds: f64, sight: Sight) {
        for who in 0..self.crew.members.len() {
            let member = &mut self.crew.members[who];
            if !std::mem::replace(&mut member.voice.is_introduced, true) && member.archetype.talks {
                let is_about = |member: &Member| member.archetype.talks && member.task == Task::Patrol;
                let named = self.named_partners(who).filter(|&other| is_about(&self.crew.members[other]));
                named.collect::<Vec<_>>().into_iter().for_each(|other| self.befriend(who, other));
            }
            // In an alarm nobody is where they should be.
            if self.crew.members[who].stage >= Stage::Sure {
                self.crew.members[who].voice.partners.clear();
            } else if self.is_due(who, LOOK, seconds) {
                let mut partners = std::mem::take(&mut self.crew.members[who].voice.partners);
                partners.iter_mut().for_each(|partner| self.think_of(who, partner, sight));
                self.crew.members[who].voice.partners = partners;
            }
        }
    }

    fn think_of(&mut self, who: usize, partner: &mut Partner, sight: Sight) {
        let (now, other) = (self.now(), self.index(partner.id).ok());
        let is_at_routine = other.is_some_and(|other| self.crew.members[other].task == Task::Patrol);
        if let Some(other) = other.filter(|_| is_at_routine) {
            (partner.patrol, partner.post) =
                (self.world.patrol_index(partner.id), self.crew.members[other].at());
            if let Worry::None(looks) = &mut partner.worry {
                return *looks = 0;
            }
        }
        let is_due = matches!(partner.worry, Worry::Called(due, _) if now >= due);
        let is_found = |&other: &usize| {
            self.would_know(who, self.crew.members[other].at(), sight) || is_due && self.answers(who, other)
        };
        if let Some(other) = other.filter(is_found) {
            if matches!(partner.worry, Worry::Called(..)) {
                self.cue(other, Moment::Answer, Cause::Missing);
            }
            let member = &self.crew.members[other];
            let errand = member.lead.map_or(member.at(), |lead| lead.at);
            let away = Worry::Away(now + self.playbook.tuning().errand_time, errand);
            (partner.worry, partner.was_sought) = (if is_at_routine { Worry::None(0) } else { away }, false);
            return;
        }
        let patrol = partner.patrol.and_then(|index| self.world.level()?.guards().nth(index));
        let routine = patrol.map_or(partner.post, |guard| place(&guard, now));
        partner.worry = match partner.worry {
            worry if self.crew.members[who].lead.is_some() => worry,
            Worry::None(_) if !self.can_see(who, routine, sight) => Worry::None(0),
            Worry::None(looks) if looks < EMPTY - 1 => Worry::None(looks + 1),
            Worry::None(_) => {
                let held_up = patrol.and_then(|guard| self.held_up_at(who, &guard, sight));
                self.call_partner(who, held_up.unwrap_or(routine))
            }
            Worry::Silent(due) if now >= due => self.call_partner(who, partner.post),
            Worry::Away(due, at) if now >= due && self.would_know(who, routine, sight) => {
                self.call_partner(who, at)
            }
            Worry::Called(_, at) if is_due => {
                // A look that settled nothing, because there was no way there or something came up, is not repeated.
                let was_sought = std::mem::replace(&mut partner.was_sought, true);
                self.suspect(
                    who,
                    Cause::Missing,
                    if was_sought { Stage::Sure } else { Stage::Suspicious },
                    at,
                );
                Worry::Sought
            }
            Worry::Sought if other.is_some_and(|other| self.answers(who, other)) => {
                partner.was_sought = false;
                Worry::None(0)
            }
            Worry::Sought => Worry::None(0),
            worry => worry,
        };
    }

    /// Where to look for a partner who has not come walking into view: at its last stop on the stretch of its round
    /// that is out of sight, or else halfway along that. `None` if it should be standing, or there is no such stretch.
    fn held_up_at(&self, who: usize, patrol: &Guard, sight: Sight) -> Option<[f64; 3]> {
        let (now, here) = (self.now(), self.crew.members[who].at());
        let is_stop = |time: f64| apart(place(patrol, time), place(patrol, (time - 0.5).max(0.0))) < 0.01;
        if is_stop(now) {
            return None;
        }
        let times = (1..=RETRACES).map(|back| now - f64::from(back)).take_while(|&time| time >= 0.0);
        let unseen: Vec<f64> = times
            .take_while(|&time| apart(place(patrol, time), here) <= FURTHEST)
            .map(|time| (time, self.would_know(who, place(patrol, time), sight)))
            .skip_while(|&(_, is_seen)| is_seen)
            .map_while(|(time, is_seen)| (!is_seen).then_some(time))
            .collect();
        let time = unseen.iter().find(|&&time| is_stop(time)).or(unseen.get(unseen.len() / 2))?;
        Some(place(patrol, *time))
    }

    fn call_partner(&mut self, who: usize, at: [f64; 3]) -> Worry {
        self.cue(who, Moment::CallPartner, Cause::Missing);
        Worry::Called(self.now() + ANSWERS, at)
    }

    /// Whether it would see someone standing at a place.
    fn can_see(&self, who: usize, at: [f64; 3], sight: Sight) -> bool {
        self.world.glance(self.crew.members[who].id).is_some_and(|glance| glance.at_fitting(at, sight))
    }

    pub(super) fn is_unscreened(&self, who: usize, [x, y, z]: [f64; 3], sight: Sight) -> bool {
        self.world
            .glance(self.crew.members[who].id)
            .is_some_and(|glance| glance.is_clear([x, y, z + 1.5], sight))
    }

    /// Whether a guard would know of a partner at a place, which is in view or so near that it need not be.
    fn would_know(&self, who: usize, at: [f64; 3], sight: Sight) -> bool {
        let is_near = apart(self.crew.members[who].at(), at) < self.playbook.tuning().chat_range;
        is_near && self.is_unscreened(who, at, sight) || self.can_see(who, at, sight)
    }

    /// Whether a call reaches another, aloud or by radio.
    fn answers(&self, who: usize, other: usize) -> bool {
        let (own, member) = (&self.crew.members[who], &self.crew.members[other]);
        let have_radios = own.archetype.radio && member.archetype.radio;
        self.is_in_earshot(who, other)
            || have_radios && apart(own.at(), member.at()) <= self.playbook.tuning().radio_range
    }

    /// Whether the partner that a guard, or anyone on its case, is looking for has still not turned up.
    pub(in crate::guards) fn is_partner_missing(&self, who: usize) -> bool {
        let team = self.crew.members.iter().filter(|member| member.case == self.crew.members[who].case);
        team.flat_map(|member| &member.voice.partners).any(|partner| {
            matches!(partner.worry, Worry::Sought)
                && !self.index(partner.id).is_ok_and(|other| self.answers(who, other))
        })
    }
}
