//! Tactical lines, as a few turns between the guards of a group, so that they sound agreed and not announced.

use super::floor::{BREATH, Urgency};
use super::*;
use crate::guards::playbook::script::{Exchange, Line, PLACE, Script};

/// Seconds for which an exchange waits its turn, and before the same one is had again.
const KEEPS: f64 = 6.0;
const ECHO: f64 = 15.0;

/// An exchange that a group is having, or waiting to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Parley {
    topic: Topic,
    is_again: bool,
    tag: Option<String>,
    /// By their parts, and then those who have none.
    speakers: Vec<ObserverId>,
    /// The variation's id, once the first line has been said.
    chosen: Option<u32>,
    turn: usize,
    /// When the next line may begin.
    due: f64,
    /// Whether its group has something newer to settle, which leaves it no more than its first line.
    is_overtaken: bool,
}

impl Guards {
    /// Has a group talk something over, its leader first. `place` is the tag of where the enemy is.
    pub(in crate::guards) fn exchange(
        &mut self,
        speakers: &[usize],
        topic: Topic,
        is_again: bool,
        place: Option<&str>,
    ) {
        let members = speakers.iter().map(|&who| &self.crew.members[who]);
        let speakers: Vec<_> =
            members.filter(|member| member.archetype.talks).map(|member| member.id).collect();
        for old in &mut self.crew.chatter.exchanges {
            old.is_overtaken |= old.speakers.iter().any(|id| speakers.contains(id));
        }
        let (tag, due) = (place.map(str::trim).filter(|tag| !tag.is_empty()).map(str::to_owned), self.now());
        let parley =
            Parley { topic, is_again, tag, speakers, chosen: None, turn: 0, due, is_overtaken: false };
        self.crew.chatter.exchanges.push(parley);
    }

    /// Leaves unsaid the rest of what a group was settling, now that it is no longer doing that.
    pub(in crate::guards) fn drop_exchange(&mut self, leader: ObserverId) {
        let is_moot = |parley: &Parley| parley.topic != Topic::ManDown && parley.speakers.contains(&leader);
        self.crew.chatter.exchanges.retain(|parley| !is_moot(parley));
    }

    /// The oldest goes first.
    pub(super) fn run_exchanges(&mut self) {
        let mut parleys = std::mem::take(&mut self.crew.chatter.exchanges);
        parleys.retain_mut(|parley| self.take_turn(parley).is_some());
        self.crew.chatter.exchanges = parleys;
    }

    /// `None` when it is over.
    fn take_turn(&mut self, parley: &mut Parley) -> Option<()> {
        let (playbook, now) = (self.playbook.clone(), self.now());
        let script = playbook.script();
        if now < parley.due {
            return Some(());
        } else if now > parley.due + KEEPS || parley.is_overtaken && parley.turn > 0 {
            return None;
        }
        let exchange = match parley.chosen {
            Some(id) => script.exchanges.iter().find(|exchange| exchange.id == id)?,
            None => {
                parley.speakers.retain(|&id| self.speaker(id).is_some());
                self.choose_exchange(script, parley)?
            }
        };
        let line = exchange.lines.get(parley.turn)?;
        // One who has no part takes over that of one who has gone. Nobody answers themselves.
        let (part, who) = std::iter::once(line.by)
            .chain(exchange.speakers()..parley.speakers.len())
            .find_map(|part| Some((part, self.speaker(*parley.speakers.get(part)?)?)))?;
        parley.speakers.swap(line.by, part);
        let urgency = self.mood(who).urgency().max(Urgency::Alarmed);
        if self.has_floor(who, urgency) {
            parley.due = BREATH + self.say(who, &filled(line, script, parley.tag.as_deref()), None, urgency);
            (parley.chosen, parley.turn) = (Some(exchange.id), parley.turn + 1);
            self.crew.chatter.used.insert(exchange.id, now);
        }
        Some(())
    }

    /// The index of a guard who is still there, and still has something to follow up.
    fn speaker(&self, id: ObserverId) -> Option<usize> {
        self.index(id).ok().filter(|&who| self.crew.members[who].lead.is_some())
    }

    /// The right one of first-time and "again", for a group if there is one, and the longest unused. One that
    /// names the place comes before one that does not.
    fn choose_exchange<'a>(&self, script: &'a Script, parley: &Parley) -> Option<&'a Exchange> {
        let fitting = script.exchanges.iter().filter(|exchange| {
            exchange.topic == parley.topic
                && (parley.is_again || !exchange.is_again)
                && exchange.speakers() <= parley.speakers.len()
                && (parley.tag.is_some() || !exchange.names_place())
                && self.now() - self.last_used(exchange.id) >= ECHO
        });
        fitting.max_by_key(|exchange| {
            let age = (self.now() - self.last_used(exchange.id)).to_bits();
            (exchange.is_again, exchange.speakers() > 1, age, exchange.names_place(), self.lot(exchange.id))
        })
    }
}

/// The line with the place's words in its text, and the tag itself in its key.
fn filled(line: &Line, script: &Script, tag: Option<&str>) -> Line {
    let tag = tag.unwrap_or_default();
    let words =
        script.places.get(&tag.to_lowercase()).cloned().unwrap_or_else(|| tag.replace(['-', '_'], " "));
    let key = line.key.as_ref().map(|key| key.replace(PLACE, tag));
    Line { text: line.text.replace(PLACE, &words), key, ..*line }
}
