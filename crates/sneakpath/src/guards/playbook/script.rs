//! What guards can say.

use std::collections::BTreeMap;

use crate::guards::Cause;
use crate::guards::talk::{Moment, Mood, Topic};

/// Stands in an exchange's lines for where the enemy is.
pub(in crate::guards) const PLACE: &str = "{place}";

#[derive(Clone, Debug, PartialEq)]
pub(in crate::guards) struct Line {
    /// A hash of the text, so that the same words are used up wherever they stand.
    pub id: u32,
    pub text: String,
    pub key: Option<String>,
    pub seconds: Option<f64>,
    /// Which of the speakers says it, from 0.
    pub by: usize,
}

/// Lines for some of one moment's cells in the matrix.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::guards) struct Bark {
    pub moment: Moment,
    /// The sum of each [`cell`].
    pub cells: u128,
    /// From 1 to 3.
    pub tier: u8,
    /// Whether the lines are only for a guard who is working with others, or only for one who is not.
    pub in_group: Option<bool>,
    pub lines: Vec<Line>,
}

/// The bit of one cause and mood.
pub(in crate::guards) fn cell(cause: Cause, mood: Mood) -> u128 {
    const _: () = assert!(Cause::WORDS.len() * Mood::WORDS.len() <= 128);
    1 << (cause as usize * Mood::WORDS.len() + mood as usize)
}

/// One way of talking a topic over. It has at least one line.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::guards) struct Exchange {
    /// A hash of all its text.
    pub id: u32,
    pub topic: Topic,
    pub is_again: bool,
    pub lines: Vec<Line>,
}

impl Exchange {
    pub fn speakers(&self) -> usize {
        self.lines.iter().map(|line| line.by + 1).max().unwrap_or(0)
    }

    pub fn names_place(&self) -> bool {
        self.lines.iter().any(|line| line.text.contains(PLACE))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::guards) struct Conversation {
    /// A hash of its name.
    pub id: u32,
    pub name: String,
    /// The level's names for its two speakers, in lower case.
    pub between: Option<[String; 2]>,
    /// Seconds from its beginning until anyone may have it again.
    pub cooldown: f64,
    pub lines: Vec<Line>,
    /// One of each for the first interruption, one for the second, and so on.
    pub reaction: Vec<Line>,
    pub break_out: Vec<Line>,
    pub rejoin: Vec<Line>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::guards) struct Script {
    /// Seconds before a line of each tier is said again.
    pub tier_cooldowns: [f64; 3],
    /// Seconds before anyone in earshot speaks again at each moment, for the same cause.
    pub moment_cooldowns: [f64; Moment::WORDS.len()],
    pub barks: Vec<Bark>,
    pub exchanges: Vec<Exchange>,
    /// What to call each tag, which is in lower case.
    pub places: BTreeMap<String, String>,
    pub conversations: Vec<Conversation>,
}

impl Script {
    pub fn conversation(&self, name: &str) -> Option<&Conversation> {
        self.conversations.iter().find(|conversation| conversation.name == name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::guards::Playbook;

    #[test]
    fn the_built_in_barks_cover_every_cell_alone_and_in_a_group() {
        let playbook = Playbook::default();
        for &(_, moment) in Moment::WORDS {
            for (&(_, cause), &(_, mood)) in
                Cause::WORDS.iter().flat_map(|cause| Mood::WORDS.iter().map(move |mood| (cause, mood)))
            {
                for in_group in [false, true] {
                    let barks = playbook.script().barks.iter().filter(|bark| {
                        (bark.moment, bark.tier) == (moment, 3)
                            && bark.cells & cell(cause, mood) != 0
                            && bark.in_group != Some(!in_group)
                    });
                    let count: usize = barks.map(|bark| bark.lines.len()).sum();
                    assert!(count >= 3, "{moment:?} {cause:?} {mood:?} has {count} generic lines");
                }
            }
        }
    }

    #[test]
    fn the_built_in_barks_name_every_cause_when_it_is_first_noticed() {
        let playbook = Playbook::default();
        for &(_, cause) in Cause::WORDS {
            let moods = match cause {
                Cause::Gunfire => &[Mood::Hunting][..],
                Cause::Body => &[Mood::Sure, Mood::Hunting],
                _ => &[Mood::Calm, Mood::OnEdge, Mood::Sure, Mood::Hunting],
            };
            for &mood in moods {
                let names = |bark: &Bark| {
                    (bark.moment, bark.tier) == (Moment::Notice, 1) && bark.cells & cell(cause, mood) != 0
                };
                assert!(playbook.script().barks.iter().any(names), "{cause:?} {mood:?}");
            }
        }
    }

    #[test]
    fn the_built_in_exchanges_cover_every_topic_alone_in_a_group_and_again() {
        let playbook = Playbook::default();
        for &(_, topic) in Topic::WORDS {
            for (is_again, is_solo) in [(false, false), (false, true), (true, false), (true, true)] {
                let fits = |exchange: &Exchange| {
                    (exchange.topic, exchange.is_again) == (topic, is_again)
                        && exchange.speakers() == if is_solo { 1 } else { 2 }
                        && !exchange.names_place()
                };
                assert!(playbook.script().exchanges.iter().any(fits), "{topic:?} {is_again} {is_solo}");
            }
        }
    }
}
