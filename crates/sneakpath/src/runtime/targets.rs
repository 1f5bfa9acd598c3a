//! Adding, moving and questioning targets.

use super::mind::Voice;
use super::rays::Aim;
use super::state::Watched;
use super::*;
use crate::{Error, Visibility};

impl World {
    pub(super) fn watched(&self, id: TargetId) -> Result<&Watched, Error> {
        self.state.targets.get(id.0).ok_or_else(|| checks::stale("target"))
    }

    fn watched_mut(&mut self, id: TargetId) -> Result<&mut Watched, Error> {
        self.state.targets.get_mut(id.0).ok_or_else(|| checks::stale("target"))
    }

    /// Adds something to be sensed.
    pub fn add_target(&mut self, target: Target) -> Result<TargetId, Error> {
        checks::target(&target)?;
        Ok(TargetId(self.state.targets.add(Watched {
            was: target.at,
            stance: self.profiles.stance_index("walk")?,
            placed: Some(self.state.time),
            feet: target.at,
            visibility: Visibility::default(),
            beams: 0.0,
            is_flashlit: false,
            lamplight: None,
            strides: 0,
            def: target,
        })))
    }

    /// Removes a target. The next step's events end every observer's awareness of it.
    pub fn remove_target(&mut self, id: TargetId) -> Result<(), Error> {
        self.state.targets.remove(id.0).ok_or_else(|| checks::stale("target"))?;
        let state::State { observers, sounds, untold, time, .. } = &mut self.state;
        for (key, watcher) in observers.iter_mut() {
            watcher.gazes.retain(|gaze| gaze.aim != Aim::Target(id.0) && gaze.aim != Aim::Beam(id.0));
            if watcher.mind.find(id.into()).is_some() {
                let mut voice = Voice {
                    observer: ObserverId(key),
                    profile: &self.senses[watcher.senses].def,
                    events: untold,
                };
                watcher.mind.forget(&mut voice, *time, |subject| subject == id.into());
            }
        }
        // A sound that it has made is still heard, as a place.
        sounds.retain(|noise| noise.word.is_none_or(|word| word.subject != id.into()));
        sounds
            .iter_mut()
            .for_each(|noise| noise.sound.source = noise.sound.source.filter(|&source| source != id));
        self.drop_stale_rays();
        Ok(())
    }

    /// Every target.
    pub fn targets(&self) -> impl Iterator<Item = TargetId> + '_ {
        self.state.targets.iter().map(|(key, _)| TargetId(key))
    }

    /// A target as it was added or last changed.
    pub fn target(&self, id: TargetId) -> Option<&Target> {
        Some(&self.state.targets.get(id.0)?.def)
    }

    /// Says where a target's feet will be when the next step ends. At over 100 m/s it is put there at once.
    pub fn move_target(&mut self, id: TargetId, at: [f64; 3]) -> Result<(), Error> {
        self.change_target(id, |target| target.at = at)
    }

    /// Changes anything about a target, such as the light on it. A change that is out of range is not made.
    pub fn change_target(&mut self, id: TargetId, change: impl FnOnce(&mut Target)) -> Result<(), Error> {
        let watched = self.watched_mut(id)?;
        let mut changed = watched.def.clone();
        change(&mut changed);
        checks::target(&changed)?;
        watched.def = changed;
        Ok(())
    }

    /// The name of a target's stance.
    pub fn stance(&self, id: TargetId) -> Option<&str> {
        Some(&self.profiles.def().stances[self.state.targets.get(id.0)?.stance].name)
    }

    /// Changes a target's stance, by name.
    pub fn set_stance(&mut self, id: TargetId, stance: &str) -> Result<(), Error> {
        let stance = self.profiles.stance_index(stance)?;
        self.watched_mut(id).map(|watched| watched.stance = stance)
    }

    /// How much of a target showed at the senses' last tick.
    pub fn visibility(&self, id: TargetId) -> Option<Visibility> {
        Some(self.state.targets.get(id.0)?.visibility)
    }
}
