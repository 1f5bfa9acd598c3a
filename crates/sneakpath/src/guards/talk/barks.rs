//! Single lines, from a matrix by moment, cause and mood. The specific ones tell a player what gave them away, and
//! would grate if repeated, so each tier gives way to a more generic one as it is used up.

use super::floor::Urgency;
use super::*;
use crate::guards::playbook::script::{Line, Script, cell};

/// Seconds for which a bark waits its turn.
const KEEPS: f64 = 3.0;
/// An alarm is spoken even if all its lines are cooling down, with one that is at least this many seconds old.
const ECHO: f64 = 10.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Cue {
    moment: Moment,
    cause: Cause,
    mood: Mood,
    in_group: bool,
    time: f64,
}

impl Cue {
    /// How much a player needs to hear it.
    fn weight(&self) -> u8 {
        match self.moment {
            Moment::Shout => 3,
            Moment::Notice if self.cause != Cause::Ally => 2,
            Moment::Radio => 1,
            _ => 0,
        }
    }
}

/// A bark that was said `at` a place, and that nobody near there echoes `until` a time.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Recent {
    cue: Cue,
    at: [f64; 3],
    until: f64,
}

impl Guards {
    /// Has a guard say something when its turn comes, in place of anything lesser that it was waiting to say.
    pub(in crate::guards) fn cue(&mut self, who: usize, moment: Moment, cause: Cause) {
        let (members, time) = (&self.crew.members, self.now());
        let Member { id, case, archetype, .. } = members[who];
        let is_mate = |other: &Member| other.id != id && other.case == case && other.archetype.talks;
        let in_group = case.is_some() && members.iter().any(is_mate);
        let new = Cue { moment, cause, mood: self.mood(who), in_group, time };
        let cue = &mut self.crew.members[who].voice.cue;
        if archetype.talks && cue.is_none_or(|old| old.weight() <= new.weight() || old.mood != new.mood) {
            *cue = Some(new);
        }
    }

    pub(super) fn bark(&mut self) {
        let now = self.now();
        self.crew.chatter.recent.retain(|recent| now < recent.until);
        let cue_of = |(who, member): (usize, &Member)| Some((who, member.voice.cue?));
        let mut cues: Vec<(usize, Cue)> = self.crew.members.iter().enumerate().filter_map(cue_of).collect();
        // One who was in a conversation has a line of its own for this.
        cues.sort_by_key(|&(who, cue)| {
            std::cmp::Reverse((cue.mood.urgency(), cue.weight(), self.talk_of(who).is_some()))
        });
        for (who, cue) in cues {
            // A fight's last words are no more urgent than the hunt's first.
            let mood = self.mood(who);
            let urgency =
                if cue.moment == Moment::Rejoin { Urgency::Idle } else { cue.mood.min(mood).urgency() };
            let is_parting = matches!(cue.moment, Moment::Lost | Moment::GiveUp) && mood < cue.mood;
            let is_stale = now - cue.time > KEEPS || mood != cue.mood && !is_parting;
            if !is_stale && self.awaits_call(who, &cue) {
                // A fight moves on too quickly for a reply to keep.
                let time = if mood == Mood::Combat { cue.time } else { now };
                self.crew.members[who].voice.cue = Some(Cue { time, ..cue });
                continue;
            }
            if !is_stale && !self.is_echo(who, &cue) {
                if !self.has_floor(who, urgency) {
                    continue;
                }
                self.speak(who, cue, urgency);
            }
            self.crew.members[who].voice.cue = None;
        }
    }

    /// Whether this is a reply to an alarm whose words are not out yet. The caller may be beyond the earshot in
    /// which guards take turns.
    fn awaits_call(&self, who: usize, cue: &Cue) -> bool {
        let members = &self.crew.members;
        let is_calling = |(other, member): (usize, &Member)| {
            let has_call =
                member.voice.cue.is_some_and(|cue| matches!(cue.moment, Moment::Shout | Moment::Radio));
            other != who
                && member.case == members[who].case
                && (has_call
                    || member.lead.is_some_and(|lead| lead.is_first_hand) && self.saying(other).is_some())
        };
        (cue.moment, cue.cause) == (Moment::Notice, Cause::Ally)
            && cue.mood >= Mood::Sure
            && members.iter().enumerate().any(is_calling)
    }

    /// Whether someone near has only just said as much.
    fn is_echo(&self, who: usize, cue: &Cue) -> bool {
        let (at, earshot) = (self.crew.members[who].at(), self.playbook.tuning().earshot);
        self.crew.chatter.recent.iter().any(|recent| {
            (recent.cue.moment, recent.cue.cause) == (cue.moment, cue.cause)
                && recent.cue.mood >= cue.mood
                && apart(recent.at, at) <= earshot
        })
    }

    fn speak(&mut self, who: usize, cue: Cue, urgency: Urgency) {
        let (playbook, now) = (self.playbook.clone(), self.now());
        let script = playbook.script();
        let own = (cue.mood == Mood::Calm).then(|| self.aside(script, who, cue.moment)).flatten();
        let chosen = own.map(|line| (line, None)).or_else(|| self.choose_line(script, &cue));
        if let Some((line, tier)) = chosen {
            self.say(who, line, tier, urgency);
            let (at, until) =
                (self.crew.members[who].at(), now + script.moment_cooldowns[cue.moment as usize]);
            self.crew.chatter.used.insert(line.id, now);
            self.crew.chatter.recent.push(Recent { cue, at, until });
        }
    }

    /// Lines never yet said come first, by tier. Then come those that have cooled down, by tier and age.
    fn choose_line<'a>(&self, script: &'a Script, cue: &Cue) -> Option<(&'a Line, Option<u8>)> {
        let barks = script.barks.iter().filter(|bark| {
            bark.moment == cue.moment
                && bark.cells & cell(cue.cause, cue.mood) != 0
                && bark.in_group != Some(!cue.in_group)
        });
        let is_alarm = cue.weight() > 0 && cue.mood >= Mood::Sure;
        let offers = barks.flat_map(|bark| bark.lines.iter().map(|line| (line, bark.tier)));
        let ranked = offers.filter_map(|(line, tier)| {
            let age = self.now() - self.last_used(line.id);
            let rank = match () {
                () if age.is_infinite() => (0, tier),
                () if age >= script.tier_cooldowns[usize::from(tier) - 1] => (1, tier),
                () if age >= ECHO && is_alarm => (2, 3 - tier),
                () => return None,
            };
            // A time that is not negative sorts as its bits do.
            Some(((rank, !age.to_bits(), self.lot(line.id)), line, tier))
        });
        ranked.min_by_key(|offer| offer.0).map(|(_, line, tier)| (line, Some(tier)))
    }
}
