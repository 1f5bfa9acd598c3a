//! Probabilistic smart terrain, after John Sullins: objects advertise needs with probabilities, and characters
//! walk down the expected distance to one that meets theirs.

pub(crate) mod check;
mod decide;
pub(super) mod def;
mod of_level;
pub(super) mod seeker;
mod snapshot;
mod table;

use std::sync::Arc;

use self::check::MAX_OBJECTS;
use self::def::{NeedDef, Object, ObjectId, Signal};
use self::table::Table;
use super::search::Search;
use super::{NavMap, field};
use crate::Error;
use crate::error::Place;
use crate::runtime::checks::stale;

/// The most places times objects. Each pair takes 6 bytes.
const MAX_DISTANCES: usize = 200_000_000;

/// Needs, the objects that may meet them, and each object's distance from every place of a map.
///
/// All characters share one, and each has a [`Seeker`](super::Seeker) of its own. Deciding and learning change
/// only the seeker, so any number of threads may do both at once.
#[derive(Clone, Debug)]
pub struct Terrain {
    /// With the doors that the table was worked out for.
    map: NavMap,
    needs: Vec<NeedDef>,
    slots: Vec<Option<Placed>>,
    /// The last one given to an object.
    serial: u32,
    table: Table,
    search: Search,
}

#[derive(Clone, Debug)]
struct Placed {
    id: ObjectId,
    object: Object,
    place: u32,
    /// For each need.
    chances: Vec<f64>,
}

impl Terrain {
    /// A terrain with no objects yet, for up to 64 needs.
    pub fn new(map: &NavMap, needs: &[NeedDef]) -> Result<Self, Error> {
        check::needs(needs)?;
        let (table, search) = Default::default();
        Ok(Self { map: map.clone(), needs: needs.to_vec(), slots: Vec::new(), serial: 0, table, search })
    }

    /// Adds an object, at the cost of one search of the whole map. There may be 2,000.
    pub fn add(&mut self, object: Object) -> Result<ObjectId, Error> {
        let id = self.place(object)?;
        let (mut distances, goals) = (vec![0.0; self.map.places().len()], self.goals(id.slot));
        field::fill_sloped(&self.map, &mut self.search, &goals, &mut distances);
        self.table.insert(id.slot, &distances);
        Ok(id)
    }

    /// Removes an object. Every character forgets it.
    pub fn remove(&mut self, id: ObjectId) -> Result<(), Error> {
        self.placed(id)?;
        self.slots[usize::from(id.slot)] = None;
        self.table.remove(id.slot);
        Ok(())
    }

    /// An object. `None` if it has been removed.
    pub fn object(&self, id: ObjectId) -> Option<&Object> {
        self.placed(id).ok().map(|placed| &placed.object)
    }

    /// Every object, in the order of adding unless some were removed.
    pub fn objects(&self) -> impl Iterator<Item = (ObjectId, &Object)> {
        self.slots.iter().flatten().map(|placed| (placed.id, &placed.object))
    }

    /// Takes over the doors of the map that it was made from, or of a clone of that. It costs nothing if they
    /// are as before, and otherwise one search of the whole map for each object.
    pub fn follow(&mut self, map: &NavMap) -> Result<(), Error> {
        if !Arc::ptr_eq(&self.map.graph, &map.graph) {
            let fix = "pass the map that the terrain was made from, or a clone of it";
            return Err(Error::new("this is not the terrain's map", fix));
        }
        if self.map.stamp() != map.stamp() {
            self.map.clone_from(map);
            self.refill();
        }
        Ok(())
    }

    /// The metres at which decisions cut off an expected distance: 1 more than the longest way to any object.
    pub fn horizon(&self) -> f64 {
        f64::from(self.table.farthest) + 1.0
    }

    fn placed(&self, id: ObjectId) -> Result<&Placed, Error> {
        let placed = self.slots.get(usize::from(id.slot)).and_then(Option::as_ref);
        placed.filter(|placed| placed.id == id).ok_or_else(|| stale("object"))
    }

    /// Checks an object and gives it a slot, but no field yet.
    fn place(&mut self, object: Object) -> Result<ObjectId, Error> {
        let what = format!("object \"{}\"", object.name);
        let chances = check::advert(&Place::default(), &self.needs, &object.meets, object.restock)
            .map_err(|error| Error::new(format!("{what}: {}", error.message()), error.fix()))?;
        if self.objects().any(|(_, other)| other.name == object.name) {
            return Err(Error::new(format!("there is already an {what}"), "give this one another name"));
        }
        let (count, places) = (self.objects().count() + 1, self.map.places().len());
        let most = MAX_OBJECTS.min(MAX_DISTANCES / places.max(1));
        if count > most {
            let message = format!("{what} is one too many: a map of {places} places may have {most}");
            return Err(Error::new(message, "remove some objects, or use a map with fewer places"));
        }
        let place = self.map.locate(&what, object.at)?;
        if object.signal != Signal::Level && self.area(place).is_none() {
            let fix = "move it into one of the map's areas, or let its signal reach the whole level";
            return Err(Error::new(format!("{what} signals by room, but stands in no area"), fix));
        }
        let slot = self.slots.iter().position(Option::is_none).unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() - 1
        });
        self.serial = self.serial.wrapping_add(1).max(1);
        let id = ObjectId { slot: slot as u16, serial: self.serial };
        self.slots[slot] = Some(Placed { id, object, place, chances });
        Ok(id)
    }

    fn area(&self, place: u32) -> Option<u32> {
        self.map.graph.area_of(place)
    }

    /// The places at which a slot's object is reached. An attractor has its whole area, so the way to it ends
    /// just inside whichever entrance is nearest.
    fn goals(&self, slot: u16) -> Vec<u32> {
        match &self.slots[usize::from(slot)] {
            Some(placed) if placed.object.signal == Signal::Entrances => {
                let area = self.area(placed.place);
                (0..self.map.places().len() as u32).filter(|&place| self.area(place) == area).collect()
            }
            placed => placed.iter().map(|placed| placed.place).collect(),
        }
    }

    fn refill(&mut self) {
        let slots: Vec<u16> = self.objects().map(|(id, _)| id.slot).collect();
        let mut search = std::mem::take(&mut self.search);
        // Dropped first, so that there are never two in memory.
        self.table = Table::default();
        self.table = Table::new(self.map.places().len(), &slots, |slot, distances| {
            field::fill_sloped(&self.map, &mut search, &self.goals(slot), distances);
        });
        self.search = search;
    }
}
