//! The walls and doors that a map's body meets on each deck of a level.

use super::def::NavOptions;
use crate::world::geometry::index::Index;
use crate::world::geometry::layer::{Layer, Prism};
use crate::world::geometry::plane::{Rect, Segment, V};
use crate::world::way::Room;
use crate::{Level, Obstruction};

#[derive(Debug)]
pub(crate) struct Ground {
    pub level: Level,
    pub options: NavOptions,
    /// For each floor that names a deck: its walls without the doors, and its doors.
    decks: Vec<Option<(Layer, Index<Prism>)>>,
}

impl Ground {
    pub(super) fn new(level: &Level, options: NavOptions) -> Self {
        let built = &level.0;
        let deck = |deck: usize| {
            let is_fixed = |prism: &&Prism| !matches!(Obstruction::from_id(prism.id), Obstruction::Door(_));
            let walls = built.walls.decks[deck].guards.solid.prisms().iter().filter(is_fixed);
            let doors = built.walls.doors.iter().filter(|door| built.floors.is_barred(deck, door));
            (Layer::new(walls.cloned().collect()), Index::new(doors.cloned().collect()))
        };
        let decks = (0..built.floors.len()).map(|i| (built.floors[i].deck == i).then(|| deck(i))).collect();
        Self { level: level.clone(), options, decks }
    }

    pub(crate) fn decks(&self) -> impl Iterator<Item = usize> {
        (0..self.decks.len()).filter(|&deck| self.decks[deck].is_some())
    }

    fn deck(&self, deck: usize) -> &(Layer, Index<Prism>) {
        self.decks[deck].as_ref().expect("a place's deck is one of `decks`")
    }

    /// The space on a deck with every door open.
    pub(crate) fn room(&self, deck: usize) -> Room<'_> {
        let radius = self.options.radius;
        Room::new(&self.deck(deck).0, Rect::from_array(self.level.def().bounds).grown(-radius), radius)
    }

    /// The deck that feet at `at` stand on.
    pub(crate) fn deck_at(&self, at: [f64; 3]) -> usize {
        let floors = &self.level.0.floors;
        let height = floors.beneath(at);
        let holds = |&i: &usize| floors[i].elevation == height && floors[i].holds(V::from_slice(&at));
        (0..floors.len()).find(holds).map_or(0, |i| floors[i].deck)
    }

    /// Calls `visit` with each door that the body touches on `path`, and the share of its toll that is due:
    /// half on coming up to it, and half on leaving it.
    pub(crate) fn doors_on(&self, deck: usize, path: &Segment, mut visit: impl FnMut(u32, f32)) {
        let radius = self.room(deck).radius() - 1e-7;
        self.deck(deck).1.each_along(path, radius, |door| {
            if let Obstruction::Door(index) = Obstruction::from_id(door.id)
                && (door.outline.touches(path) || door.outline.sides().any(|s| path.closer_than(&s, radius)))
            {
                let clear = [path.a, path.b].into_iter().filter(|&end| !door.outline.is_within(end, radius));
                visit(index as u32, 0.5 * clear.count() as f32);
            }
        });
    }
}
