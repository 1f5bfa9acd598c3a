//! Saving a world's state as bytes, and carrying on from them.
//!
//! It holds no level, profiles or areas: those are the game's data, and may have been patched since.

use serde::{Deserialize, Serialize};

use super::frame::{Frame, damaged};
use super::sanity::HIGHEST_COUNT;
use super::state::State;
use super::*;
use crate::Error;

#[derive(Serialize, Deserialize)]
struct Saved {
    /// What the state's indices mean.
    cast: Cast,
    stances: Vec<String>,
    state: State,
}

/// The names of a level's guards, doors and lights.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Cast([Vec<String>; 3]);

impl World {
    fn cast(&self) -> Cast {
        let Some(def) = self.level.as_ref().map(|level| level.def()) else { return Cast::default() };
        Cast([
            def.guards.iter().map(|guard| guard.name.clone()).collect(),
            def.doors.iter().map(|door| door.name.clone()).collect(),
            def.lights.iter().map(|light| light.name.clone()).collect(),
        ])
    }

    /// The world's whole state, for [`restore`](Self::restore).
    pub fn snapshot(&self) -> Vec<u8> {
        let stances = self.profiles.def().stances.iter().map(|stance| stance.name.clone()).collect();
        Frame::WORLD.seal(&Saved { cast: self.cast(), stances, state: self.state.clone() })
    }

    /// Carries on from a snapshot, with the same ids. Make the world from the same level first, and give it its
    /// profiles and areas. On an error the world is as it was.
    pub fn restore(&mut self, snapshot: &[u8]) -> Result<(), Error> {
        let Saved { cast, stances, mut state } = Frame::WORLD.open(snapshot)?;
        if cast != self.cast() {
            let fix = "make the world from a level with the same guards, doors and lights, in the same order";
            return Err(Error::new("the snapshot is of another level", fix));
        }
        let [guards, doors, lights] = cast.0.each_ref().map(Vec::len);
        let in_step = (state.ticks as f64 * TICK - state.time).abs() <= 2.0 * TICK;
        let known = state.observers.iter().all(|(_, watcher)| {
            watcher.guard.map_or(watcher.profile.is_some() && !watcher.on_patrol, |guard| guard < guards)
                && watcher.gazes.iter().all(|gaze| (1..=8).contains(&gaze.points))
                && watcher.postures.iter().all(|posture| checks::posture(posture).is_ok())
        });
        if !(in_step
            && known
            && state.serial <= HIGHEST_COUNT
            && state.doors.len() >= doors
            && state.lights.len() == lights
            && state
                .targets
                .iter()
                .all(|(_, target)| target.stance < stances.len() && checks::target(&target.def).is_ok()))
        {
            return Err(damaged());
        }
        checks::settings(&state.settings)?;
        state.doors.resize(state.doors.len().max(self.state.doors.len()), false);
        let stances: Vec<&str> = stances.iter().map(String::as_str).collect();
        self.senses = tuning::bind(&mut state, self.level.as_ref(), &self.profiles, &stances)?;
        self.state = state;
        self.events.clear();
        self.update_doors(self.state.time);
        Ok(())
    }
}
