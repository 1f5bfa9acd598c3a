//! Square cells over the plan, sets of them as bits, and shapes painted into those sets.

mod bits;
mod field;
mod shapes;
mod views;

pub(crate) use bits::{Bits, Window, has};
pub(crate) use field::Field;
pub(crate) use shapes::Fit;
use sneakpath::bulk::{Rect, V};
pub(crate) use views::Brush;

/// A cell, as the number of its bit in a [`Bits`]. A step to a neighbour adds a constant.
pub(crate) type Cell = usize;

/// How far a move may reach, in cells. Sets have this many empty rows and columns round them, so
/// that the sweeps need no test for the edge.
pub(crate) const BORDER: usize = 2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    /// The centre of the south-west cell.
    pub origin: V,
    /// The side of a cell, in metres.
    pub cell: f64,
    pub width: usize,
    pub height: usize,
    /// Words from one row to the next.
    pub stride: usize,
}

impl Grid {
    /// Cells that cover `area`, one of them centred on `anchor` or a whole number of cells from it.
    pub(crate) fn covering(area: Rect, anchor: V, cell: f64) -> Self {
        let first = ((area.min - anchor) / cell + 0.5 - 1e-6).floor();
        let size = ((area.max - anchor) / cell + 0.5 + 1e-6).floor() - first + 1.0;
        Self::new(anchor + first * cell, cell, size.x as usize, size.y as usize)
    }

    pub(crate) fn new(origin: V, cell: f64, width: usize, height: usize) -> Self {
        Self { origin, cell, width, height, stride: (width + BORDER).div_ceil(64) }
    }

    /// The length of a set's storage.
    pub(crate) fn words(&self) -> usize {
        self.row(self.height) + self.row(0)
    }

    /// The first word of row `y`.
    pub(crate) fn row(&self, y: usize) -> usize {
        (y + BORDER) * self.stride + 1
    }

    pub(crate) fn at(&self, x: usize, y: usize) -> Cell {
        self.row(y) * 64 + x
    }

    pub(crate) fn column_and_row(&self, cell: Cell) -> (usize, usize) {
        let (index, across) = (cell - self.at(0, 0), self.stride * 64);
        (index % across, index / across)
    }

    /// What to add to a cell to go `dx` east and `dy` north.
    pub(crate) fn offset(&self, dx: isize, dy: isize) -> isize {
        dy * 64 * self.stride as isize + dx
    }

    pub(crate) fn centre(&self, cell: Cell) -> V {
        let (x, y) = self.column_and_row(cell);
        self.origin + V::new(x as f64, y as f64) * self.cell
    }

    /// A point in units of cells, with centres at whole numbers.
    pub(crate) fn local(&self, point: V) -> V {
        (point - self.origin) / self.cell
    }

    /// The cell that holds `point`, or the nearest one.
    pub(crate) fn holding(&self, point: V) -> Cell {
        let index = (self.local(point) + 0.5).floor();
        self.at((index.x as usize).min(self.width - 1), (index.y as usize).min(self.height - 1))
    }

    /// The cells whose centres are in `area`.
    pub(crate) fn window(&self, area: Rect) -> Window {
        let (low, high) = (self.local(area.min).ceil(), self.local(area.max).floor() + 1.0);
        let range = |low: f64, high: f64, most: usize| {
            let end = (high as usize).min(most);
            (low as usize).min(end)..end
        };
        Window { columns: range(low.x, high.x, self.width), rows: range(low.y, high.y, self.height) }
    }

    /// The box round all the cells.
    pub(crate) fn rect(&self) -> Rect {
        let last = V::new(self.width as f64 - 1.0, self.height as f64 - 1.0);
        Rect { min: self.origin, max: self.origin + last * self.cell }.grown(self.cell / 2.0)
    }
}
