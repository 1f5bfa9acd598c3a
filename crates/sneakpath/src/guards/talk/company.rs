//! Which guards their routines keep together.

use super::*;

/// Seconds between a guard's looks round for company.
const LOOK: f64 = 0.5;
/// Two guards are in company when they are near each other for this many seconds.
const LINGER: f64 = 3.0;

impl Guards {
    /// Finds who is with whom. Those in company become partners, and talk if they are at ease.
    pub(super) fn keep_company(&mut self, seconds: f64, sight: Sight) {
        for who in 0..self.crew.members.len() {
            if !self.is_due(who, LOOK, seconds) {
                continue;
            }
            let (now, other) = (self.now(), self.companion(who, sight));
            let id = other.map(|other| self.crew.members[other].id);
            let company = &mut self.crew.members[who].voice.company;
            *company = id.map(|id| company.filter(|old| old.0 == id).unwrap_or((id, now)));
            if let Some((other, (_, since))) = other.zip(*company)
                && self.will_linger(who, other).unwrap_or(now - since >= LINGER)
            {
                self.befriend(who, other);
                self.befriend(other, who);
                self.strike_up(who, other);
            }
        }
    }

    /// Of the talkers at their routines nearby: the one that it has a conversation with, else one that is free.
    fn companion(&self, who: usize, sight: Sight) -> Option<usize> {
        let (members, range) = (&self.crew.members, self.playbook.tuning().chat_range);
        let is_about =
            |member: &Member| member.archetype.talks && member.task == Task::Patrol && member.lead.is_none();
        let own = Some(&members[who]).filter(|own| is_about(own))?;
        let near = (0..members.len()).filter(|&other| {
            let member = &members[other];
            other != who
                && member.team == own.team
                && is_about(member)
                && apart(member.at(), own.at()) < range
        });
        let best = near.min_by_key(|&other| {
            let (member, talk) = (&members[other], self.talk_of(other));
            let is_mine = talk.is_some() && talk == self.talk_of(who);
            let is_named = || self.named_partners(who).any(|named| named == other);
            (!is_mine, talk.is_some(), !is_named(), apart(member.at(), own.at()).to_bits())
        });
        best.filter(|&other| self.is_unscreened(who, members[other].at(), sight))
    }

    /// Whether their patrols keep two guards together for long enough. `None` if the game moves either.
    fn will_linger(&self, a: usize, b: usize) -> Option<bool> {
        let ids = [a, b].map(|who| self.crew.members[who].id);
        let [a, b] = ids.map(|id| self.world.level_guard(id).filter(|_| self.world.is_on_patrol(id)));
        let (a, b) = (a?, b?);
        let gap = |time| apart(partners::place(&a, time), partners::place(&b, time));
        Some(
            [0.5, 1.0]
                .iter()
                .all(|share| gap(self.now() + share * LINGER) < self.playbook.tuning().chat_range),
        )
    }
}
