//! Idle talk between two guards. It never moves anyone: it runs while their routines keep them together, breaks
//! off when something happens, and is taken up again where it was left.

use super::floor::Urgency;
use super::*;
use crate::guards::playbook::script::{Conversation, Line, Script};

/// Those who are talking carry on to this multiple of the range at which they would begin.
const STRETCH: f64 = 1.25;
/// Seconds after which an interrupted conversation is dropped.
const FORGOTTEN: f64 = 180.0;

/// A conversation that has begun and not ended.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Talk {
    name: String,
    /// By their parts.
    pair: [ObserverId; 2],
    /// The first line that has not been said to its end.
    turn: usize,
    /// Who is saying that line, and until when.
    speaking: Option<(ObserverId, f64)>,
    /// Its last turn, and when that was.
    state: (Chat, f64),
    /// How many reaction, break-out and rejoin lines it has used, and which of them is still to be said.
    asides: [(usize, bool); 3],
}

impl Talk {
    fn is_running(&self) -> bool {
        matches!(self.state.0, Chat::Began | Chat::Rejoined)
    }
}

impl Guards {
    /// The name of a guard's conversation, who that is with, and its last turn.
    pub(in crate::guards) fn conversation_of(&self, guard: ObserverId) -> Option<(String, ObserverId, Chat)> {
        let talks = self.crew.chatter.conversations.iter().filter(|talk| talk.pair.contains(&guard));
        let talk = talks.max_by_key(|talk| talk.is_running())?;
        Some((talk.name.clone(), talk.pair[usize::from(talk.pair[0] == guard)], talk.state.0))
    }

    /// Breaks off, pauses and ends conversations.
    pub(super) fn mind_conversations(&mut self) {
        let mut talks = std::mem::take(&mut self.crew.chatter.conversations);
        talks.retain_mut(|talk| {
            let goes_on = self.mind(talk);
            if !goes_on {
                self.turn_to(talk, Chat::Ended);
                let rests = self.now() + self.playbook.tuning().chat_rest;
                for who in talk.pair.map(|id| self.index(id).ok()).into_iter().flatten() {
                    self.crew.members[who].voice.rests = rests;
                }
            }
            goes_on
        });
        self.crew.chatter.conversations = talks;
    }

    fn mind(&mut self, talk: &mut Talk) -> bool {
        let now = self.now();
        if let Some((speaker, until)) =
            talk.speaking.filter(|line| now >= line.1 || !self.is_chatting(line.0))
        {
            // A line that was cut off is said again.
            talk.turn = talk.turn.saturating_add((now >= until && self.is_chatting(speaker)).into());
            talk.speaking = None;
        }
        let lines = self.playbook.script().conversation(&talk.name).map_or(0, |known| known.lines.len());
        let [a, b] = match talk.pair.map(|id| self.index(id).ok()) {
            _ if talk.turn >= lines => return false,
            [Some(a), Some(b)] => [a, b],
            [Some(who), None] | [None, Some(who)] if talk.is_running() => {
                let id = self.crew.members[who].id;
                let from = talk.speaking.filter(|line| line.0 == id).map_or(now, |line| line.1);
                self.await_answer(who, talk.pair[usize::from(talk.pair[0] == id)], from);
                return false;
            }
            _ => return false,
        };
        let members = [a, b].map(|who| &self.crew.members[who]);
        let is_parted = apart(members[0].at(), members[1].at()) > STRETCH * self.playbook.tuning().chat_range;
        let can_go_on = members.iter().all(|member| member.worst < Stage::Sure && member.archetype.talks);
        if talk.is_running() && members.iter().any(|member| member.lead.is_some()) {
            self.hush(talk.pair);
            (talk.speaking, talk.asides[0].1, talk.asides[1].1) = (None, true, true);
            self.turn_to(talk, Chat::BrokenOff);
        } else if talk.is_running() && is_parted && talk.speaking.is_none() {
            self.turn_to(talk, Chat::Paused);
        }
        can_go_on && (talk.is_running() || now - talk.state.1 < FORGOTTEN)
    }

    fn turn_to(&mut self, talk: &mut Talk, turn: Chat) {
        let (time, [guard, with]) = (self.now(), talk.pair);
        talk.state = (turn, time);
        let kind = GuardEventKind::Conversation { name: talk.name.clone(), with, turn };
        self.crew.untold.push(GuardEvent { time, guard, kind });
    }

    /// The conversation's own line for a moment, in place of a bark.
    pub(super) fn aside<'a>(&mut self, script: &'a Script, who: usize, moment: Moment) -> Option<&'a Line> {
        let id = self.crew.members[who].id;
        let talk = self.crew.chatter.conversations.iter_mut().find(|talk| talk.pair.contains(&id))?;
        let conversation = script.conversation(&talk.name)?;
        let (lines, (used, is_owed)) = match moment {
            Moment::Notice => (&conversation.reaction, &mut talk.asides[0]),
            Moment::Go | Moment::Volunteer => (&conversation.break_out, &mut talk.asides[1]),
            Moment::Rejoin => (&conversation.rejoin, &mut talk.asides[2]),
            _ => return None,
        };
        let line = lines.get(*used).filter(|_| std::mem::take(is_owed))?;
        *used += 1;
        Some(line)
    }

    pub(super) fn talk_of(&self, who: usize) -> Option<usize> {
        self.crew.chatter.conversations.iter().position(|talk| talk.pair.contains(&self.crew.members[who].id))
    }

    /// Begins or rejoins a conversation, unless another is within earshot, or someone there is following a lead.
    pub(super) fn strike_up(&mut self, a: usize, b: usize) {
        let is_heard = |id| self.index(id).is_ok_and(|who| self.is_in_earshot(who, a));
        let is_busy = |who: usize| self.crew.members[who].lead.is_some() && self.is_in_earshot(who, a);
        let talks = &self.crew.chatter.conversations;
        if [a, b].iter().any(|&who| self.crew.members[who].stage != Stage::Unaware)
            || talks.iter().any(|talk| talk.is_running() && talk.pair.into_iter().any(is_heard))
            || (0..self.crew.members.len()).any(is_busy)
            || !self.has_floor(a, Urgency::Idle)
        {
            return;
        }
        let playbook = self.playbook.clone();
        let talk = match (self.talk_of(a), self.talk_of(b)) {
            (Some(own), Some(other)) if own == other => {
                let mut talk = self.crew.chatter.conversations.remove(own);
                let next =
                    playbook.script().conversation(&talk.name).and_then(|known| known.lines.get(talk.turn));
                let speaker = talk.pair[next.map_or(0, |line| line.by)];
                talk.asides[2].1 = true;
                self.turn_to(&mut talk, Chat::Rejoined);
                self.cue(if speaker == self.crew.members[a].id { a } else { b }, Moment::Rejoin, Cause::Ally);
                talk
            }
            (None, None) => {
                let Some((known, pair)) = self.choose_conversation(playbook.script(), a, b) else { return };
                let (name, state, asides) = (known.name.clone(), (Chat::Began, 0.0), Default::default());
                let mut talk = Talk { name, pair, turn: 0, speaking: None, state, asides };
                self.crew.chatter.used.insert(known.id, self.world.time());
                self.turn_to(&mut talk, Chat::Began);
                talk
            }
            _ => return,
        };
        self.crew.chatter.conversations.push(talk);
    }

    /// One written for these two comes first, then the longest unused, then the first in the file.
    fn choose_conversation<'a>(
        &self,
        script: &'a Script,
        a: usize,
        b: usize,
    ) -> Option<(&'a Conversation, [ObserverId; 2])> {
        let (now, [a, b]) = (self.now(), [a.min(b), a.max(b)].map(|who| &self.crew.members[who]));
        if now < a.voice.rests.max(b.voice.rests) {
            return None;
        }
        let names = [self.cast_name(a.id), self.cast_name(b.id)];
        let fitting = script.conversations.iter().filter_map(|known| {
            let is_taken = self.crew.chatter.conversations.iter().any(|talk| talk.name == known.name);
            let pair = match &known.between {
                _ if is_taken
                    || known.lines.is_empty()
                    || now - self.last_used(known.id) < known.cooldown =>
                {
                    return None;
                }
                Some([first, second]) if [second, first] == [&names[0], &names[1]] => [b.id, a.id],
                Some(between) if *between != names => return None,
                _ => [a.id, b.id],
            };
            Some((known, pair))
        });
        fitting
            .min_by_key(|(known, _)| (known.between.is_none(), !(now - self.last_used(known.id)).to_bits()))
    }

    /// Begins the next line of each conversation that is ready for one.
    pub(super) fn converse(&mut self) {
        for index in 0..self.crew.chatter.conversations.len() {
            let (playbook, talk) = (self.playbook.clone(), &self.crew.chatter.conversations[index]);
            let known = (talk.is_running() && talk.speaking.is_none())
                .then(|| playbook.script().conversation(&talk.name));
            let Some(line) = known.flatten().and_then(|known| known.lines.get(talk.turn)) else { continue };
            let speaker = talk.pair[line.by];
            if let Some(who) = self.index(speaker).ok().filter(|&who| self.has_floor(who, Urgency::Idle))
                && !talk.pair.into_iter().any(|id| self.is_chatting(id))
            {
                let until = self.say(who, line, None, Urgency::Idle);
                self.crew.chatter.conversations[index].speaking = Some((speaker, until));
            }
        }
    }
}
