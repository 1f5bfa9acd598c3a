//! The places in the middles of a deck's cells, each joined to its eight neighbours, and any added between.

use super::graph::{Draft, Gate};
use super::ground::Ground;
use crate::world::geometry::plane::{Rect, Segment, V};

const NONE: u32 = u32::MAX;

/// The cells that cover a deck. They line up with the south-west corner of the bounds.
pub(super) struct Frame {
    origin: V,
    pub cell: f64,
    columns: usize,
    rows: usize,
}

impl Frame {
    pub(super) fn new(ground: &Ground, deck: usize, cell: f64) -> Self {
        let (corner, extent) = (V::from_slice(&ground.level.def().bounds), ground.extent(deck));
        let origin = corner + ((extent.min - corner) / cell).floor() * cell;
        let size = ((extent.max - origin) / cell).ceil().max(V::ONE);
        Self { origin, cell, columns: size.x as usize, rows: size.y as usize }
    }

    pub(super) fn len(&self) -> usize {
        self.columns * self.rows
    }

    /// The column and row of the cell that holds a point, or of the nearest.
    fn holding(&self, at: V) -> [usize; 2] {
        let cells = (at - self.origin) / self.cell;
        [(cells.x as usize).min(self.columns - 1), (cells.y as usize).min(self.rows - 1)]
    }

    fn cells_in(&self, area: Rect) -> impl Iterator<Item = usize> + use<> {
        let ([west, south], [east, north], columns) =
            (self.holding(area.min), self.holding(area.max), self.columns);
        (south..=north).flat_map(move |row| row * columns + west..=row * columns + east)
    }
}

pub(super) struct Lattice<'a> {
    pub draft: &'a mut Draft,
    pub ground: &'a Ground,
    pub deck: usize,
    pub frame: Frame,
    /// The deck's first place.
    first: u32,
    /// For each cell, the place that was added to it last.
    latest: Vec<u32>,
    /// For each of the deck's places, the one that was added to its cell before it.
    earlier: Vec<u32>,
}

impl<'a> Lattice<'a> {
    pub(super) fn lay(draft: &'a mut Draft, ground: &'a Ground, deck: usize, cell: f64) -> Self {
        let (frame, first) = (Frame::new(ground, deck, cell), draft.places.len() as u32);
        let (origin, columns, latest) = (frame.origin, frame.columns, vec![NONE; frame.len()]);
        let mut lattice = Self { draft, ground, deck, frame, first, latest, earlier: Vec::new() };
        let (room, mut faces) = (ground.room(deck), Vec::new());
        let (gap, limits) = (room.radius() - 1e-8, room.limits().grown(1e-8));
        for index in 0..lattice.frame.len() {
            let (column, row) = (index % columns, index / columns);
            let at = origin + V::new(column as f64 + 0.5, row as f64 + 0.5) * cell;
            let Some(top) = ground.top(deck, at).filter(|_| limits.contains(at)) else { continue };
            // One search of the walls serves the place and all its steps.
            room.walls().gather(Rect::around([at]).grown(cell + room.radius()), &mut faces);
            let passes = |to: V| {
                let path = Segment::new(at, to);
                limits.contains(to) && !faces.iter().any(|face| path.closer_than(face, gap))
            };
            let neighbours = [(-1, 0), (-1, -1), (0, -1), (1, -1)].map(|(dx, dy)| {
                let (x, y) = (column.checked_add_signed(dx)?, row.checked_add_signed(dy)?);
                let other = if x < columns { lattice.latest[y * columns + x] } else { NONE };
                (other != NONE && passes(lattice.draft.flat(other))).then_some(other)
            });
            if neighbours.iter().any(Option::is_some) || passes(at) && room.walls().holding(at).is_none() {
                let place = lattice.insert(at, top);
                let mut by_door = false;
                ground.doors_near(deck, &Segment::new(at, at), cell + room.radius(), |_, _| by_door = true);
                neighbours.into_iter().flatten().for_each(|other| lattice.walk(other, place, by_door));
            }
        }
        lattice
    }

    /// Adds a place where the body fits, with no steps.
    pub(super) fn add(&mut self, at: V) -> u32 {
        self.insert(at, self.ground.top(self.deck, at).unwrap_or_default())
    }

    fn insert(&mut self, at: V, top: f64) -> u32 {
        let (place, [column, row]) = (self.draft.add([at.x, at.y, top], self.deck), self.frame.holding(at));
        self.earlier.push(std::mem::replace(&mut self.latest[row * self.frame.columns + column], place));
        place
    }

    /// Joins two places between which the body can walk straight.
    pub(super) fn walk(&mut self, from: u32, to: u32, by_door: bool) {
        let path = Segment::new(self.draft.flat(from), self.draft.flat(to));
        let gate = if by_door { self.ground.gate(self.deck, &path) } else { Gate::default() };
        self.draft.join(from, to, path.along().length(), false, gate);
    }

    /// The places within `reach` of a point, each with its squared distance.
    pub(super) fn near(&self, at: V, reach: f64) -> impl Iterator<Item = (f64, u32)> {
        let known = |place: u32| Some(place).filter(|&place| place != NONE);
        let earlier = move |&place: &u32| known(self.earlier[(place - self.first) as usize]);
        (self.frame.cells_in(Rect::around([at]).grown(reach)))
            .flat_map(move |cell| std::iter::successors(known(self.latest[cell]), earlier))
            .map(move |place| (self.draft.flat(place).distance_squared(at), place))
            .filter(move |&(apart, _)| apart <= reach * reach)
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use crate::nav::{NavMap, NavOptions};
    use crate::{Level, LevelDef, Shape, WallDef};

    #[test]
    fn on_tiles_the_places_are_the_free_tiles() {
        for (seed, radius) in [(0, 0.0), (1, 0.1), (2, 0.3), (3, 0.45)] {
            let mut rng = rand_pcg::Pcg64::seed_from_u64(seed);
            let free: Vec<bool> = (0..900).map(|tile| tile == 0 || rng.random_bool(0.75)).collect();
            let mut def = LevelDef::new([0.0, 0.0, 30.0, 30.0], [0.5, 0.5], [0.5, 0.5]);
            for [x, y] in (0..900).filter(|&i| !free[i]).map(|i| [(i % 30) as f64, (i / 30) as f64]) {
                def.walls.push(WallDef::new(Shape::Rect([x, y, x + 1.0, y + 1.0])));
            }
            let options = NavOptions { radius, cell: Some(1.0), ..NavOptions::default() };
            let map = NavMap::new(&Level::new(def).unwrap(), options).unwrap();
            assert_eq!(map.places().len(), free.iter().filter(|&&free| free).count());
            assert!(map.places().iter().all(|&[x, y, _]| free[y as usize * 30 + x as usize]));
        }
    }
}
