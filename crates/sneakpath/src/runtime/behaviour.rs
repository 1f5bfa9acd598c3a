//! What guards' behaviour needs of a world besides its public calls.

use super::mind::Voice;
use super::*;
use crate::{Alertness, Guard};

impl World {
    pub(crate) fn level(&self) -> Option<&Level> {
        self.level.as_ref()
    }

    pub(crate) fn areas(&self) -> Option<&Areas> {
        self.areas.as_ref()
    }

    pub(crate) fn team(&self, id: ObserverId) -> Option<u8> {
        Some(self.state.observers.get(id.0)?.team)
    }

    /// `None` for a guard with a `view`.
    pub(crate) fn profile_name(&self, id: ObserverId) -> Option<&str> {
        self.state.observers.get(id.0)?.profile.as_deref()
    }

    pub(crate) fn level_guard(&self, id: ObserverId) -> Option<Guard<'_>> {
        Some(Guard::new(self.level.as_ref()?, self.state.observers.get(id.0)?.guard?))
    }

    /// Which of the level's patrols the world is moving it along.
    pub(crate) fn patrol_index(&self, id: ObserverId) -> Option<usize> {
        self.state.observers.get(id.0).filter(|watcher| watcher.on_patrol)?.guard
    }

    pub(crate) fn is_on_patrol(&self, id: ObserverId) -> bool {
        self.state.observers.get(id.0).is_some_and(|watcher| watcher.on_patrol)
    }

    /// Which doors are open, not counting those that patrols are holding.
    pub(crate) fn doors_as_set(&self) -> &[bool] {
        &self.state.doors
    }

    pub(crate) fn lights_as_set(&self) -> &[bool] {
        &self.state.lights
    }

    /// A relaxed guard senses things a little late, which would tell its behaviour how far off the player is.
    pub(crate) fn stop_relaxing(&mut self) {
        self.state.settings.relax_beyond = f64::INFINITY;
    }

    /// Keeps an observer at least this alert, until told otherwise.
    pub(crate) fn hold_alertness(&mut self, id: ObserverId, least: Alertness) {
        // A stale id has nothing to hold.
        self.think(id, |mind, voice, now| {
            mind.held = least;
            mind.settle(voice, now);
        })
        .ok();
    }

    /// Tells `listeners` what `speaker` knows of `subject`, at any distance. False if it knows nothing.
    pub(crate) fn radio(
        &mut self,
        speaker: ObserverId,
        subject: Subject,
        listeners: impl Iterator<Item = ObserverId>,
    ) -> bool {
        let State { observers, untold, time, .. } = &mut self.state;
        let Some(word) = observers.get(speaker.0).and_then(|watcher| watcher.word(speaker.0, subject)) else {
            return false;
        };
        for observer in listeners {
            if let Some(watcher) = observers.get_mut(observer.0) {
                let mut voice = Voice { observer, profile: &self.senses[watcher.senses].def, events: untold };
                watcher.be_told(&mut voice, *time, &word, Sense::Speech);
            }
        }
        true
    }
}
