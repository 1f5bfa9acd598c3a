//! Changing the data that a running world works from: profiles, settings, areas and relations.

use super::mind::Voice;
use super::state::State;
use super::*;
use crate::senses::sight::Senses;
use crate::{Areas, Error, Level, Profiles};

/// Makes the senses for `state`, and points its observers and targets into `profiles`. `stances` names the
/// stances as its targets count them now. On an error, `state` is half changed and must be dropped.
pub(super) fn bind(
    state: &mut State,
    level: Option<&Level>,
    profiles: &Profiles,
    stances: &[&str],
) -> Result<Vec<Senses>, Error> {
    let (def, difficulty) = (profiles.def(), state.settings.difficulty);
    let mut senses: Vec<Senses> =
        def.profiles.iter().map(|profile| Senses::new(profile, &def.stances, difficulty)).collect();
    for (_, watcher) in state.observers.iter_mut() {
        let view = watcher.guard.and_then(|guard| level?.def().guards[guard].view);
        let guard = watcher.guard.zip(level).map(|(index, level)| crate::Guard::new(level, index));
        watcher.eye_height = guard.and_then(|guard| guard.def().eye_height);
        watcher.contact = guard.map_or(0.0, |guard| guard.cone().contact);
        watcher.senses = match (&watcher.profile, view) {
            (Some(name), _) => profiles.profile_index(name)?,
            (None, Some(view)) => {
                senses.push(Senses::new(&cones::profile(view), &def.stances, difficulty));
                senses.len() - 1
            }
            (None, None) => {
                return Err(Error::new(
                    "a guard has changed from a `view` to `senses`",
                    "use the level as it was",
                ));
            }
        };
    }
    for (_, target) in state.targets.iter_mut() {
        target.stance = profiles.stance_index(stances[target.stance])?;
    }
    Ok(senses)
}

impl World {
    /// The profiles in use.
    pub fn profiles(&self) -> &Profiles {
        &self.profiles
    }

    /// Swaps the profiles, at any time. Meters and alertness carry on. Every profile and stance in use must still be there.
    pub fn set_profiles(&mut self, profiles: Profiles) -> Result<(), Error> {
        self.retune(profiles, self.state.settings)
    }

    /// The settings in use.
    pub fn settings(&self) -> Settings {
        self.state.settings
    }

    /// Changes settings, at any time. A change that is out of range is not made.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) -> Result<(), Error> {
        let (before, mut settings) = (self.state.settings, self.state.settings);
        change(&mut settings);
        checks::settings(&settings)?;
        if settings.difficulty != before.difficulty {
            self.retune(self.profiles.clone(), settings)?;
        }
        if settings.batch_rays != before.batch_rays {
            self.withdraw_rays();
        }
        self.state.settings = settings;
        Ok(())
    }

    fn retune(&mut self, profiles: Profiles, settings: Settings) -> Result<(), Error> {
        let (mut state, now) = (State { settings, ..self.state.clone() }, self.state.time);
        // Each meter's line so far was drawn by the old profile.
        for (_, watcher) in state.observers.iter_mut() {
            watcher
                .mind
                .memories
                .iter_mut()
                .for_each(|memory| memory.meter.anchor(&self.senses[watcher.senses].def, now));
        }
        let stances: Vec<&str> =
            self.profiles.def().stances.iter().map(|stance| stance.name.as_str()).collect();
        let senses = bind(&mut state, self.level.as_ref(), &profiles, &stances)?;
        for (key, watcher) in state.observers.iter_mut() {
            watcher.mind.settle(
                &mut Voice {
                    observer: ObserverId(key),
                    profile: &senses[watcher.senses].def,
                    events: &mut state.untold,
                },
                now,
            );
        }
        (self.state, self.senses, self.profiles) = (state, senses, profiles);
        Ok(())
    }

    /// Gives sounds the game's own areas and chokes to travel through, in place of the level's or of open air.
    /// Doors that only its chokes name begin shut.
    pub fn set_areas(&mut self, areas: Areas) {
        self.state.doors.resize(self.state.doors.len().max(areas.door_count()), false);
        self.areas = Some(areas);
    }

    /// Says whether observers of one team heed targets of another. By default they heed all but their own.
    pub fn set_relation(&mut self, observers: u8, targets: u8, heeds: bool) {
        self.state.relations.retain(|(teams, _)| *teams != [observers, targets]);
        self.state.relations.push(([observers, targets], heeds));
    }
}
