//! What the rays' answers do to meters: sightings, free knowledge, and what is learnt from allies.

use super::mind::{Memory, Voice};
use super::rays::Aim;
use super::state::{State, Watcher, Word};
use super::*;
use crate::Awareness;
use crate::senses::awareness::{Pulse, level_of, threshold};

impl Watcher {
    /// Takes in what an ally knows, unless it has come too far or is old news.
    pub(super) fn be_told(&mut self, voice: &mut Voice, now: f64, word: &Word, sense: Sense) {
        let known = self.mind.find(word.subject);
        let knows_better = |memory: &Memory| {
            let is_echo =
                memory.meter.level == word.awareness && memory.time >= word.time && memory.hops < word.hops;
            memory.meter.is_fed() || memory.meter.level > word.awareness || is_echo
        };
        if word.hops > voice.profile.cascade || known.is_some_and(knows_better) {
            return;
        }
        // An ally may make it surer, but does not replace a place with an older one.
        let (at, time) = known
            .filter(|memory| memory.time > word.time)
            .map_or((word.at, word.time), |memory| (memory.at, memory.time));
        let memory = self.mind.of(word.subject, word.ceiling, now);
        memory.meter.add(voice.profile, now, 1.0, threshold(voice.profile, word.awareness));
        memory.learn(at, time, sense, word.hops);
        self.mind.settle(voice, now);
    }
}

impl World {
    /// Turns what the rays found into pulses.
    pub(super) fn take_in_sights(&mut self, now: f64) {
        let Self { state, scratch, senses, .. } = self;
        let State { observers, targets, untold, .. } = state;
        for &key in &scratch.busy {
            let Some(watcher) = observers.get(key) else { continue };
            scratch.words.clear();
            scratch.words.extend(
                watcher.gazes.iter().filter(|gaze| gaze.sees() && gaze.fresh_since.is_some()).filter_map(
                    |gaze| {
                        let Aim::Ally(ally) = gaze.aim else { return None };
                        let word =
                            observers.get(ally)?.word(ally, observers.get(ally)?.mind.foremost()?.subject)?;
                        // Watching someone react says less than they know, which also keeps two from alarming each other for ever.
                        Some(Word { awareness: Awareness::ALL[word.awareness as usize - 1], ..word })
                    },
                ),
            );
            let Some(watcher) = observers.get_mut(key) else { continue };
            let profile = &senses[watcher.senses].def;
            let mut voice = Voice { observer: ObserverId(key), profile, events: untold };
            let Watcher { gazes, mind, .. } = &mut *watcher;
            for gaze in gazes.iter_mut() {
                let waited = if gaze.is_settled() { gaze.fresh_since.take() } else { None };
                match gaze.aim {
                    Aim::Beam(key) if gaze.sees() => {
                        targets.get_mut(key).into_iter().for_each(|target| target.beams += gaze.rate)
                    }
                    Aim::Target(key) if gaze.sees() => {
                        let Some(target) = targets.get(key) else { continue };
                        let memory = mind.of(TargetId(key).into(), target.ceiling(), now);
                        // A meter that was being fed has counted the wait already.
                        let waited = waited.filter(|_| !memory.meter.is_fed());
                        memory.see(
                            profile,
                            now,
                            Pulse { rate: gaze.rate, level: level_of(profile, gaze.stimulus) },
                        );
                        memory.learn(target.feet, now, Sense::Sight, 0);
                        if let Some(since) = waited.filter(|&since| since < now) {
                            memory.meter.backdate(profile, now, now - since);
                        }
                    }
                    _ => {}
                }
            }
            let free = profile.free_knowledge[mind.alertness as usize];
            for memory in &mut mind.memories {
                let Subject::Target(TargetId(key)) = memory.subject else { continue };
                if gazes.iter().any(|gaze| gaze.aim == Aim::Target(key) && gaze.sees()) {
                    continue;
                }
                memory.see(profile, now, Pulse::default());
                let guesses = memory.meter.level > Awareness::Unaware
                    && memory.hidden_since.is_some_and(|since| now - since < free);
                if let Some(target) = targets.get(key).filter(|_| guesses) {
                    memory.learn(target.feet, now, Sense::FreeKnowledge, 0);
                }
            }
            mind.settle(&mut voice, now);
            for word in scratch.words.iter().filter(|word| word.awareness > Awareness::Unaware) {
                watcher.be_told(&mut voice, now, word, Sense::Observation);
            }
        }
    }
}
