//! Walking distances over a set of cells, to steer by and to describe with. No verdict rests on them.

use super::{Bits, Cell, Grid};

/// The distance of every cell from the nearest of some sources, in fifths of a cell.
pub(crate) struct Field {
    values: Vec<u32>,
    steps: [(isize, u32); 8],
}

impl Field {
    /// The value of a cell that cannot be walked to.
    pub(crate) const FAR: u32 = u32::MAX / 4;

    pub(crate) fn new(grid: &Grid, floor: &Bits, sources: impl IntoIterator<Item = Cell>) -> Self {
        let ways = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];
        let steps = ways.map(|(dx, dy)| (grid.offset(dx, dy), if dx * dy == 0 { 5 } else { 7 }));
        let mut values = vec![Self::FAR; grid.words() * 64];
        // Dial's queue: no step is longer than 7, so eight buckets go round.
        let mut buckets: [Vec<Cell>; 8] = Default::default();
        buckets[0].extend(sources);
        buckets[0].iter().for_each(|&cell| values[cell] = 0);
        let mut distance = 0;
        while buckets.iter().any(|bucket| !bucket.is_empty()) {
            while let Some(cell) = buckets[distance as usize % 8].pop() {
                if values[cell] != distance {
                    continue;
                }
                for (offset, length) in steps {
                    let next = cell.wrapping_add_signed(offset);
                    if distance + length < values[next] && floor.has(next) {
                        values[next] = distance + length;
                        buckets[(distance + length) as usize % 8].push(next);
                    }
                }
            }
            distance += 1;
        }
        Self { values, steps }
    }

    pub(crate) fn at(&self, cell: Cell) -> u32 {
        self.values[cell]
    }

    /// The next cell on a shortest walk to a source.
    pub(crate) fn downhill(&self, cell: Cell) -> Option<Cell> {
        let nexts = self.steps.iter().map(|&(offset, length)| (cell.wrapping_add_signed(offset), length));
        nexts
            .into_iter()
            .find(|&(next, length)| self.at(next) + length == self.at(cell))
            .map(|(next, _)| next)
    }
}
