//! The same level from another start, at another time or at another difficulty.

use super::Level;
use super::def::{Spot, StartDef};
use super::limits::DURATION;
use crate::error::Place;
use crate::text::suggestion;
use crate::{Difficulty, Error};

/// How a level is begun. Whatever is `None` is as the level has it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Outset {
    /// The name of one of the level's starts.
    pub start: Option<String>,
    /// Seconds that the patrols have already run at time 0, from 0 to 1,000,000.
    pub start_time: Option<f64>,
    /// The difficulty at which the profiles are used.
    pub difficulty: Option<Difficulty>,
}

impl Level {
    /// The names of its starts, the player's own first.
    pub fn start_names(&self) -> impl Iterator<Item = &str> {
        let others = self.def().starts.iter().map(|start| start.name.as_str());
        [self.def().player.start_name.as_str()].into_iter().chain(others)
    }

    /// The level as `outset` begins it. The start chosen changes places with the player's own.
    ///
    /// This costs as much as checking a level, unless nothing changes.
    pub fn begun(&self, outset: &Outset) -> Result<Self, Error> {
        let own = self.def();
        let start = outset.start.as_ref().filter(|name| **name != own.player.start_name);
        let time = outset.start_time.unwrap_or(own.player.start_time);
        let difficulty = outset.difficulty.unwrap_or(own.difficulty);
        if start.is_none() && time == own.player.start_time && difficulty == own.difficulty {
            return Ok(self.clone());
        }
        if !DURATION.contains(&time) {
            let (message, most) = (format!("a start time of {time} s is out of range"), DURATION.end());
            return Err(Place::of("player").key("start_time").error(message, format!("use 0 to {most} s")));
        }
        let mut def = own.clone();
        (def.player.start_time, def.difficulty) = (time, difficulty);
        if let Some(name) = start {
            let Some(other) = def.starts.iter_mut().find(|start| start.name == *name) else {
                let fix = suggestion(name, &self.start_names().collect::<Vec<_>>());
                return Err(Place::of("start").error(format!("there is no start named \"{name}\""), fix));
            };
            let player = &mut def.player;
            let former =
                StartDef::new(&player.start_name, Spot { at: player.start, floor: player.floor.take() });
            let StartDef { name, spot } = std::mem::replace(other, former);
            (player.start_name, player.start, player.floor) = (name, spot.at, spot.floor);
        }
        Self::build(def, self.0.profiles.clone())
    }
}
