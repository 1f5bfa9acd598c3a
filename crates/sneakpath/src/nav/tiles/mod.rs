//! Grids of free and blocked cells, the Moving AI files that hold them, and exact shortest paths on them.

mod finder;
mod jumps;
mod level;
mod lines;
mod map_file;
mod parts;
mod scenario;

pub use self::finder::{TileFinder, TilePath};
use self::parts::Parts;
pub use self::scenario::TileScenario;
use crate::Error;

/// The length of a row, doubled, has to fit in a [`jumps::Jump`].
const MAX_SIDE: usize = 30_000;
const MAX_CELLS: usize = 4096 * 4096;

/// A grid of free and blocked cells, ready for a [`TileFinder`].
///
/// A cell is `[column, row]`, counted from 0 at the top left as in a Moving AI map. A grid has at most
/// 30,000 cells a side and 16,777,216 in all, and takes 13 bytes for each.
#[derive(Clone, Debug)]
pub struct Tiles {
    size: [usize; 2],
    /// Row by row inside a border of blocked cells, so that a step is a fixed offset. So are the others.
    free: Vec<bool>,
    jumps: Vec<[jumps::Jump; 4]>,
    parts: Parts,
}

impl Tiles {
    /// A grid of `[columns, rows]`, which asks once of each cell whether it `is_free`.
    pub fn new(size: [usize; 2], mut is_free: impl FnMut([usize; 2]) -> bool) -> Result<Self, Error> {
        check_size(size)?;
        let [columns, rows] = size;
        let count = (columns + 2) * (rows + 2);
        let (free, jumps) = (vec![false; count], vec![Default::default(); count]);
        let mut tiles = Self { size, free, jumps, parts: Parts::default() };
        for row in 0..rows {
            for column in 0..columns {
                let index = tiles.index([column, row]);
                tiles.free[index] = is_free([column, row]);
            }
        }
        tiles.measure_jumps(0..rows, 0..columns);
        tiles.parts = Parts::new(&tiles.free, tiles.stride());
        Ok(tiles)
    }

    /// `[columns, rows]`.
    pub fn size(&self) -> [usize; 2] {
        self.size
    }

    /// Whether a cell can be walked on. None off the grid can.
    pub fn is_free(&self, cell: [usize; 2]) -> bool {
        self.contains(cell) && self.free[self.index(cell)]
    }

    /// Frees or blocks a cell, as a door does. It takes one pass along three rows and three columns.
    ///
    /// Paths follow the change at once. Between cells that it cuts apart, it takes a search to tell that there
    /// is no path, which is otherwise known without one.
    pub fn set_free(&mut self, cell: [usize; 2], free: bool) -> Result<(), Error> {
        self.check_within("the cell", cell)?;
        let index = self.index(cell);
        if std::mem::replace(&mut self.free[index], free) == free {
            return Ok(());
        }
        let [columns, rows] = [0, 1].map(|i| cell[i].saturating_sub(1)..self.size[i].min(cell[i] + 2));
        self.measure_jumps(rows, columns);
        for other in [index - 1, index + 1, index - self.stride(), index + self.stride()] {
            if free && self.free[other] {
                self.parts.join(index, other);
            }
        }
        Ok(())
    }

    fn stride(&self) -> usize {
        self.size[0] + 2
    }

    fn index(&self, [column, row]: [usize; 2]) -> usize {
        (row + 1) * self.stride() + column + 1
    }

    fn contains(&self, [column, row]: [usize; 2]) -> bool {
        column < self.size[0] && row < self.size[1]
    }

    fn check_within(&self, what: &str, cell: [usize; 2]) -> Result<(), Error> {
        if self.contains(cell) {
            return Ok(());
        }
        let [columns, rows] = self.size;
        Err(Error::new(
            format!("{what} {cell:?} is off the map, which is {columns} by {rows}"),
            format!("use a column from 0 to {} and then a row from 0 to {}", columns - 1, rows - 1),
        ))
    }

    fn check_free(&self, what: &str, cell: [usize; 2]) -> Result<(), Error> {
        if self.is_free(cell) {
            return Ok(());
        }
        self.check_within(what, cell)?;
        Err(Error::new(
            format!("{what} {cell:?} is in a wall"),
            "choose a free cell: the column and then the row, counted from 0 at the top left",
        ))
    }
}

fn check_size([columns, rows]: [usize; 2]) -> Result<(), Error> {
    if [columns, rows].iter().all(|side| (1..=MAX_SIDE).contains(side)) && columns * rows <= MAX_CELLS {
        return Ok(());
    }
    Err(Error::new(
        format!("a map cannot be {columns} by {rows} cells"),
        format!("use 1 to {MAX_SIDE} cells a side, and at most {MAX_CELLS} in all"),
    ))
}
