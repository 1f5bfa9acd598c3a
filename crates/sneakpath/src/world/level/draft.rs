//! What an importer asks of a level that may not pass its checks yet.

use super::check;
use super::def::{LevelDef, Shape};
use super::floors::Floors;
use super::walls::Walls;
use crate::Error;
use crate::error::Place;
use crate::text::value::read_document;
use crate::world::geometry::plane::{Rect, V};
use crate::world::way::Room;

/// Reads the text of a level file, and checks only its keys and their types.
pub fn read_unchecked(text: &str) -> Result<LevelDef, Error> {
    read_document(text, super::read::level)
}

/// Whether a level accepts this as an outline.
pub fn is_outline(shape: &Shape) -> bool {
    check::outline(&Place::default(), shape).is_ok()
}

/// Where bodies fit among a definition's walls. A floor that it is asked about must be one of the definition's.
pub struct Clearance {
    floors: Floors,
    walls: Walls,
    bounds: Rect,
    radius: f64,
}

impl Clearance {
    /// Room to spare, in metres, so that a place still fits once it is rounded.
    const SPARE: f64 = 0.01;

    /// Checks the definition's values, floors and walls.
    pub fn new(def: &LevelDef) -> Result<Self, Error> {
        check::values(def)?;
        let floors = Floors::new(def)?;
        let walls = Walls::new(def, &floors)?;
        Ok(Self { floors, walls, bounds: Rect::from_array(def.bounds), radius: def.player.radius })
    }

    fn player(&self, floor: &Option<String>, spare: f64) -> Room<'_> {
        let (solid, radius) =
            (&self.walls.decks[self.floors.named(floor).deck].player.solid, self.radius + spare);
        Room::new(solid, self.bounds.grown(-radius), radius)
    }

    /// `at` if the player fits there, or else the nearest place within `reach` where they do.
    pub fn for_player(&self, at: [f64; 2], floor: &Option<String>, reach: f64) -> Option<[f64; 2]> {
        if self.player(floor, 0.0).fits(at.into()) {
            return Some(at);
        }
        self.player(floor, Self::SPARE).nearest_fit(at.into(), reach).map(Into::into)
    }

    /// `at` if it is in no wall, or else the nearest place within `reach` where a guard of `radius` fits.
    pub fn for_guard(
        &self,
        at: [f64; 2],
        floor: &Option<String>,
        radius: f64,
        reach: f64,
    ) -> Option<[f64; 2]> {
        let solid = &self.walls.decks[self.floors.named(floor).deck].guards.solid;
        if solid.holding(at.into()).is_none() {
            return Some(at);
        }
        let anywhere = Rect::around([V::from(at)]).grown(2.0 * reach);
        Room::new(solid, anywhere, radius + Self::SPARE).nearest_fit(at.into(), reach).map(Into::into)
    }

    /// Whether the player fits anywhere in `shape`.
    pub fn has_room_in(&self, shape: &Shape, floor: &Option<String>) -> bool {
        let outline = check::outline(&Place::default(), shape);
        outline.is_ok_and(|outline| self.player(floor, 0.0).fits_in(&outline, |_| true))
    }
}
