//! Sounds and smells at one tick: how far each carries, who heeds it, and what it does to meters.

use super::mind::Voice;
use super::slots::Key;
use super::state::{Noise, State, distance};
use super::*;
use crate::senses::awareness::threshold;
use crate::{Alertness, Error, SoundKind};

/// Sounds within this many metres of a place that a guard already suspects count towards that place.
const SAME_PLACE: f64 = 3.0;

/// One sound reaching one observer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Heard {
    observer: Key,
    /// Its place in the tick's sounds.
    noise: usize,
    from: [f64; 3],
    strength: f64,
}

impl World {
    /// Makes a sound, which guards hear at the senses' next tick.
    pub fn make_sound(&mut self, sound: Sound) -> Result<(), Error> {
        checks::sound(&sound)?;
        sound.source.map_or(Ok(()), |source| self.watched(source).map(drop))?;
        self.state.sounds.push(Noise { sound, word: None });
        Ok(())
    }

    /// Has `observer` say what it knows of `subject`, in a voice that carries `range` metres. Those of its
    /// team who hear become as sure as it is, after their reaction delay.
    pub fn speak(
        &mut self,
        observer: ObserverId,
        subject: impl Into<Subject>,
        range: f64,
    ) -> Result<(), Error> {
        self.call(observer, subject.into(), SoundKind::Speech, range)
    }

    /// As `speak`, by any kind of sound.
    pub(crate) fn call(
        &mut self,
        observer: ObserverId,
        subject: Subject,
        kind: SoundKind,
        range: f64,
    ) -> Result<(), Error> {
        let watcher = self.watcher(observer)?;
        let unaware =
            || Error::new("the observer is unaware of that subject", "speak of a subject among its links");
        let word = watcher.word(observer.0, subject).ok_or_else(unaware)?;
        let sound = Sound::new(kind, self.eye_now(watcher).at, range);
        checks::sound(&sound)?;
        self.state.sounds.push(Noise { sound, word: Some(word) });
        Ok(())
    }

    pub(super) fn take_in_sounds(&mut self, now: f64) {
        if self.state.sounds.is_empty() {
            return;
        }
        self.spread_sounds();
        let Self { state, scratch, senses, .. } = self;
        let State { observers, targets, sounds, untold, serial, .. } = state;
        // Each sound is one place to all who hear it.
        let first_place = *serial + 1;
        *serial += sounds.len() as u64;
        scratch.heard.sort_unstable_by_key(|heard| (heard.observer, heard.noise));
        for all in scratch.heard.chunk_by(|a, b| a.observer == b.observer) {
            let Some(watcher) = observers.get_mut(all[0].observer) else { continue };
            let profile = &senses[watcher.senses].def;
            let mut voice = Voice { observer: ObserverId(all[0].observer), profile, events: untold };
            let highest = all.iter().map(|heard| sounds[heard.noise].sound.priority).max();
            for heard in all.iter().filter(|heard| Some(sounds[heard.noise].sound.priority) == highest) {
                let Noise { sound, word } = &sounds[heard.noise];
                let same_place = || {
                    let mut places = watcher
                        .mind
                        .memories
                        .iter()
                        .filter(|memory| matches!(memory.subject, Subject::Place(_)));
                    places
                        .find(|memory| distance(memory.at, sound.at) <= SAME_PLACE)
                        .map(|memory| memory.subject)
                };
                let word = word.filter(|word| word.team == watcher.team);
                let subject =
                    word.map(|word| word.subject).or(sound.source.map(Subject::Target)).or_else(same_place);
                let subject = subject.unwrap_or(Subject::Place(first_place + heard.noise as u64));
                voice.say(
                    now,
                    EventKind::Heard { sound: sound.kind, subject, at: heard.from, strength: heard.strength },
                );
                if let Some(word) = word {
                    watcher.be_told(&mut voice, now, &word, Sense::Speech);
                    continue;
                }
                let source = sound.source.and_then(|source| targets.get(source.0));
                let memory = watcher.mind.of(
                    subject,
                    source.map_or(Alertness::Searching, |source| source.ceiling()),
                    now,
                );
                let pulse = profile.alarm[sound.kind.index()] * (1.0 + heard.strength) / 2.0;
                memory.meter.add(profile, now, pulse, threshold(profile, profile.hearing_limit));
                // The dominant sense is the stronger at this tick.
                let seen = watcher.gazes.iter().filter(|gaze| {
                    gaze.sees() && sound.source.is_some_and(|source| gaze.aim == rays::Aim::Target(source.0))
                });
                if seen.map(|gaze| gaze.stimulus).all(|stimulus| pulse > stimulus) {
                    let sense = if sound.kind == SoundKind::Smell { Sense::Smell } else { Sense::Hearing };
                    memory.learn(sound.at, now, sense, 0);
                }
                watcher.mind.settle(&mut voice, now);
            }
        }
        sounds.clear();
    }

    /// Lists who each of the tick's sounds reaches.
    fn spread_sounds(&mut self) {
        let Self { state, scratch, level, areas, senses, .. } = self;
        let masking = |at: [f64; 3]| level.as_ref().map_or(0.0, |level| level.masking(at));
        scratch.heard.clear();
        for (index, Noise { sound, word }) in state.sounds.iter().enumerate() {
            let (is_smell, team) = (
                sound.kind == SoundKind::Smell,
                sound.source.and_then(|id| state.targets.get(id.0)).map(|target| target.def.team),
            );
            let (first, mut most) = (scratch.heard.len(), 0.0f64);
            for (key, watcher) in state.observers.iter() {
                let profile = &senses[watcher.senses].def;
                let keenness = (if is_smell { profile.smell } else { profile.hearing })
                    * profile.sharpen[watcher.mind.alertness as usize];
                let mut range = sound.range * keenness;
                if range == 0.0 || watcher.eye.offset(sound.at).length_squared() > range * range {
                    continue;
                }
                if word.is_some_and(|word| word.speaker == key)
                    || team.is_some_and(|team| !State::heeds(&state.relations, watcher.team, team))
                {
                    continue;
                }
                if watcher.is_dulled && !matches!(sound.kind, SoundKind::Gunfire | SoundKind::Speech) {
                    range /= 2.0;
                }
                if !is_smell {
                    range *=
                        1.0 - watcher.masking.unwrap_or_else(|| masking(watcher.feet)).max(masking(sound.at));
                }
                most = most.max(range);
                // `strength` holds the range until the way is known.
                scratch.heard.push(Heard { observer: key, noise: index, from: sound.at, strength: range });
            }
            let areas = areas.as_ref().filter(|_| scratch.heard.len() > first);
            if let Some(areas) = areas {
                scratch.spread.run(areas, sound.at, most, &scratch.open);
            }
            for heard in &mut scratch.heard[first..] {
                let Some(watcher) = state.observers.get(heard.observer) else { continue };
                // The ear is wherever on the body is level with the sound, so on one floor heights do not count.
                let [x, y, top] = watcher.eye.at;
                let ear = [x, y, sound.at[2].max(watcher.feet[2] + 0.1).min(top)];
                let way = match areas {
                    Some(areas) => {
                        scratch.spread.arrival(areas, ear).map(|arrival| (arrival.distance, arrival.from))
                    }
                    None => Some((distance(sound.at, ear), sound.at)),
                };
                (heard.strength, heard.from) =
                    way.map_or((-1.0, sound.at), |(metres, from)| (1.0 - metres / heard.strength, from));
            }
        }
        scratch.heard.retain(|heard| heard.strength >= 0.0);
    }
}
