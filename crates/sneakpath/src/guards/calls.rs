//! How an alarm spreads: by shout and by radio, each after a delay in which the guard can be silenced.

use serde::{Deserialize, Serialize};

use super::leads::Lead;
use super::talk::Moment;
use super::*;
use crate::SoundKind;

/// A guard calls again when what it knows has moved this many metres, or in a fight this many seconds on.
const MOVED: f64 = 4.0;
const AGAIN: f64 = 2.0;

/// A shout from within this many metres of the last reaches much the same ears.
const BESIDE: f64 = 10.0;

/// When a call went out, where from, and the place that it told of.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Called(f64, [f64; 3], [f64; 3]);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Calls {
    /// When the next shout and the next radio call go out.
    pub due: [Option<f64>; 2],
    /// What each last told of.
    last: [Option<Lead>; 2],
}

impl Calls {
    pub(super) fn is_pending(&self) -> bool {
        self.due != [None; 2]
    }
}

impl Guards {
    /// A guard passes on only what it has sensed for itself, so that no rumour goes round for ever.
    pub(super) fn plan_calls(&mut self, who: usize, lead: &Lead) {
        let (now, tuning) = (self.now(), self.playbook.tuning());
        let Member { calls, archetype, .. } = &mut self.crew.members[who];
        let is_grave = lead.stage >= Stage::Hunting || lead.cause == Cause::Body;
        let wanted = [archetype.shouts && lead.stage >= Stage::Sure, archetype.radio && is_grave];
        for (way, delay) in [tuning.shout_after, tuning.radio_after].into_iter().enumerate() {
            let is_news = calls.last[way].is_none_or(|last| {
                let stale = if lead.stage == Stage::Combat { AGAIN - delay } else { tuning.search_time };
                lead.stage > last.stage || apart(lead.at, last.at) > MOVED || lead.time - last.time > stale
            });
            if wanted[way] && lead.is_first_hand && is_news {
                calls.due[way].get_or_insert(now + delay);
            }
        }
    }

    pub(super) fn make_calls(&mut self, who: usize) {
        for (way, by) in [Call::Shout, Call::Radio].into_iter().enumerate() {
            let (now, tuning) = (self.now(), self.playbook.tuning());
            let Member { id, team, lead, calls, posture, case, .. } = &mut self.crew.members[who];
            let (id, team, at) = (*id, *team, posture.at);
            let Some(lead) = calls.due[way].take_if(|due| *due <= now + 1e-9).and(*lead) else { continue };
            calls.last[way] = Some(lead);
            let case = self.crew.cases.iter_mut().find(|own| Some(own.facts.number) == *case);
            let Some(called) = case.map(|case| &mut case.facts.called[way]) else { continue };
            // Nobody repeats what one of the same group has only just called out.
            let lasts =
                if by == Call::Shout && lead.stage == Stage::Combat { 0.75 * AGAIN } else { 4.0 * AGAIN };
            let is_echo = |Called(time, from, told): Called| {
                now - time < lasts
                    && apart(told, lead.at) <= MOVED
                    && (by == Call::Radio || apart(from, at) < BESIDE)
            };
            if called.is_some_and(is_echo) {
                continue;
            }
            let is_first = called.replace(Called(now, at, lead.at)).is_none();
            let told = if by == Call::Shout {
                self.world.call(id, lead.subject, SoundKind::Speech, tuning.shout_range).is_ok()
            } else {
                let hears = |other: &&Member| {
                    other.id != id
                        && other.team == team
                        && other.archetype.radio
                        && apart(other.at(), at) <= tuning.radio_range
                };
                self.world.radio(
                    id,
                    lead.subject,
                    self.crew.members.iter().filter(hears).map(|other| other.id),
                )
            };
            if told && is_first {
                self.cue(who, if by == Call::Shout { Moment::Shout } else { Moment::Radio }, lead.cause);
            }
            if told {
                self.tell(who, GuardEventKind::Called { by });
            }
        }
    }
}
