//! Adding, moving and questioning observers, and editing what they know.

use super::mind::{Mind, Voice};
use super::rays::Aim;
use super::state::Watcher;
use super::step::Instant;
use super::*;
use crate::senses::sight::Eye;
use crate::{Alertness, Awareness, Error};

impl World {
    pub(super) fn watcher(&self, id: ObserverId) -> Result<&Watcher, Error> {
        self.state.observers.get(id.0).ok_or_else(|| checks::stale("observer"))
    }

    fn watcher_mut(&mut self, id: ObserverId) -> Result<&mut Watcher, Error> {
        self.state.observers.get_mut(id.0).ok_or_else(|| checks::stale("observer"))
    }

    pub(super) fn posture_now(&self, watcher: &Watcher) -> Posture {
        watcher.posture(self.level.as_ref(), Instant { time: self.state.time, part: 1.0 })
    }

    pub(super) fn eye_now(&self, watcher: &Watcher) -> Eye {
        watcher.eye_in(&self.posture_now(watcher), &self.senses[watcher.senses])
    }

    /// Changes an observer's mind between steps.
    pub(super) fn think(
        &mut self,
        id: ObserverId,
        change: impl FnOnce(&mut Mind, &mut Voice, f64),
    ) -> Result<(), Error> {
        let watcher = self.state.observers.get_mut(id.0).ok_or_else(|| checks::stale("observer"))?;
        let mut voice =
            Voice { observer: id, profile: &self.senses[watcher.senses].def, events: &mut self.state.untold };
        change(&mut watcher.mind, &mut voice, self.state.time);
        Ok(())
    }

    /// Adds an observer that the game moves.
    pub fn add_observer(&mut self, observer: Observer) -> Result<ObserverId, Error> {
        checks::posture(&observer.posture)?;
        let senses = self.profiles.profile_index(&observer.profile)?;
        let watcher =
            Watcher::new(senses, Some(observer.profile), observer.posture, observer.team, self.state.time);
        Ok(ObserverId(self.state.observers.add(watcher)))
    }

    /// Removes an observer. The next step's events end whatever it was aware of, and what it was saying is cut off.
    pub fn remove_observer(&mut self, id: ObserverId) -> Result<(), Error> {
        self.think(id, |mind, voice, now| mind.forget(voice, now, |_| true))?;
        self.state.observers.remove(id.0);
        self.state.sounds.retain(|noise| noise.word.is_none_or(|word| word.speaker != id.0));
        self.state
            .observers
            .iter_mut()
            .for_each(|(_, watcher)| watcher.gazes.retain(|gaze| gaze.aim != Aim::Ally(id.0)));
        self.drop_stale_rays();
        Ok(())
    }

    /// Every observer. A level's guards come first, in the level's order, until some are removed.
    pub fn observers(&self) -> impl Iterator<Item = ObserverId> + '_ {
        self.state.observers.iter().map(|(key, _)| ObserverId(key))
    }

    /// The level's guard of this name, unless it has been removed.
    pub fn guard(&self, name: &str) -> Option<ObserverId> {
        self.observers().find(|&id| self.guard_name(id) == Some(name))
    }

    /// The name of an observer that is one of the level's guards.
    pub fn guard_name(&self, id: ObserverId) -> Option<&str> {
        Some(&self.level.as_ref()?.def().guards[self.state.observers.get(id.0)?.guard?].name)
    }

    /// Says how an observer will stand when the next step ends. A level's guard leaves its patrol.
    pub fn move_observer(&mut self, id: ObserverId, posture: Posture) -> Result<(), Error> {
        checks::posture(&posture)?;
        let patrolling = Some(self.watcher(id)?)
            .filter(|watcher| watcher.on_patrol)
            .map(|watcher| self.posture_now(watcher));
        let watcher = self.watcher_mut(id)?;
        (watcher.postures, watcher.on_patrol) = ([patrolling.unwrap_or(watcher.postures[0]), posture], false);
        Ok(())
    }

    /// Puts a level's guard back where its patrol has got to.
    pub fn resume_patrol(&mut self, id: ObserverId) -> Result<(), Error> {
        let now = self.state.time;
        let watcher = self.watcher_mut(id)?;
        if watcher.guard.is_none() {
            return Err(Error::new("this observer has no patrol", "only a level's guards have one"));
        }
        if !watcher.on_patrol {
            (watcher.placed, watcher.has_looked, watcher.on_patrol) = (Some(now), false, true);
        }
        Ok(())
    }

    /// How an observer stands.
    pub fn posture(&self, id: ObserverId) -> Option<Posture> {
        Some(self.posture_now(self.state.observers.get(id.0)?))
    }

    /// How alert an observer is.
    pub fn alertness(&self, id: ObserverId) -> Option<Alertness> {
        Some(self.state.observers.get(id.0)?.mind.alertness)
    }

    /// Sets an observer's alertness, even below its floor. It then calms as usual.
    pub fn set_alertness(&mut self, id: ObserverId, alertness: Alertness) -> Result<(), Error> {
        self.think(id, |mind, voice, now| mind.set_alertness(voice, now, alertness))
    }

    /// Whether an observer's flashlight is lit.
    pub fn flashlight(&self, id: ObserverId) -> Option<bool> {
        self.state.observers.get(id.0).map(|watcher| watcher.is_lit(&self.senses[watcher.senses]))
    }

    /// Switches the flashlight of an observer whose profile has one. `None` leaves it to its alertness.
    pub fn set_flashlight(&mut self, id: ObserverId, lit: Option<bool>) -> Result<(), Error> {
        self.watcher_mut(id).map(|watcher| watcher.flashlight = lit)
    }

    /// Says whether the player can see an observer, for [`Fairness`]. Until told, they cannot.
    pub fn set_on_screen(&mut self, id: ObserverId, on_screen: bool) -> Result<(), Error> {
        let watcher = self.watcher_mut(id)?;
        (watcher.on_screen, watcher.has_been_on_screen) =
            (on_screen, on_screen || watcher.has_been_on_screen);
        Ok(())
    }

    /// Sets the share of a sound's range that noise round an observer takes. `None` leaves it to the level.
    pub fn set_masking(&mut self, id: ObserverId, masking: Option<f64>) -> Result<(), Error> {
        checks::number("masking", masking.unwrap_or(0.0), 0.0..=1.0)?;
        self.watcher_mut(id).map(|watcher| watcher.masking = masking)
    }

    /// Everything that an observer has on its meters. Nothing, for a stale id.
    pub fn links(&self, id: ObserverId) -> impl Iterator<Item = SenseLink> + '_ {
        self.state.observers.get(id.0).into_iter().flat_map(|watcher| {
            watcher
                .mind
                .memories
                .iter()
                .map(|memory| memory.link(&self.senses[watcher.senses].def, self.state.time))
        })
    }

    /// What an observer knows of one subject. `None` while its meter is empty.
    pub fn link(&self, id: ObserverId, subject: impl Into<Subject>) -> Option<SenseLink> {
        let subject = subject.into();
        self.links(id).find(|link| link.subject == subject)
    }

    /// A new place for [`set_link`](Self::set_link) to make observers aware of.
    pub fn new_place(&mut self) -> Subject {
        self.state.serial += 1;
        Subject::Place(self.state.serial)
    }

    /// Makes an observer exactly this sure that `subject` is `at` a place, with no delay. It then decays as
    /// usual. [`Awareness::Unaware`] wipes the link.
    pub fn set_link(
        &mut self,
        id: ObserverId,
        subject: impl Into<Subject>,
        awareness: Awareness,
        at: [f64; 3],
    ) -> Result<(), Error> {
        checks::point(at)?;
        let subject = subject.into();
        let ceiling = if let Subject::Target(target) = subject {
            self.watched(target)?.ceiling()
        } else {
            Alertness::Searching
        };
        self.think(id, |mind, voice, now| {
            let memory = mind.of(subject, ceiling, now);
            memory.meter.set(voice.profile, now, awareness);
            memory.learn(at, now, Sense::Game, 0);
            mind.settle(voice, now);
        })
    }
}
