//! The terrain of a level's own needs and objects.

use super::Terrain;
use super::def::Object;
use crate::nav::NavMap;
use crate::{Error, Level, ObjectDef};

impl Terrain {
    /// A terrain with a level's needs and objects, on a map of that level.
    pub fn from_level(map: &NavMap, level: &Level) -> Result<Self, Error> {
        let mut terrain = Self::new(map, &level.def().needs)?;
        for ObjectDef { name, at: [x, y], floor, meets, signal, restock } in
            level.def().objects.iter().cloned()
        {
            let at = [x, y, level.0.floors.named(&floor).elevation];
            terrain.place(Object { name, at, meets, signal, restock })?;
        }
        terrain.refill();
        Ok(terrain)
    }
}
