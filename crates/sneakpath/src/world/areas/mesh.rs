//! All the areas as triangles, and the search for the one that holds a point.

use crate::world::geometry::index::{Boxed, Index};
use crate::world::geometry::plane::{Rect, Segment, Span, V};

/// How far inside a cell a sound is placed, in metres, so that it is never exactly on an edge.
const NUDGE: f64 = 1e-6;

/// A triangle of open space.
#[derive(Debug)]
pub(super) struct Cell {
    /// Counter-clockwise.
    pub corners: [V; 3],
    /// The cell of the same area across the side that leaves each corner.
    pub next: [Option<u32>; 3],
    pub area: u32,
}

impl Cell {
    pub(super) fn sides(&self) -> [Segment; 3] {
        let [a, b, c] = self.corners;
        [Segment::new(a, b), Segment::new(b, c), Segment::new(c, a)]
    }

    fn nearest(&self, point: V) -> V {
        let sides = self.sides();
        if sides.iter().all(|side| side.side(point) >= 0.0) {
            return point;
        }
        let closer = |a: V, b: V| if b.distance_squared(point) < a.distance_squared(point) { b } else { a };
        sides.iter().map(|side| side.nearest(point)).fold(self.corners[0], closer)
    }
}

/// A place in a cell.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Spot {
    /// Distances are measured from here.
    pub at: V,
    /// Lines are drawn from here: next to `at`, and strictly inside the cell.
    pub eye: V,
    pub cell: u32,
}

#[derive(Debug)]
struct Tile(Rect, u32);

impl Boxed for Tile {
    fn rect(&self) -> Rect {
        self.0
    }
}

#[derive(Debug)]
pub(super) struct Mesh {
    pub cells: Vec<Cell>,
    /// For each area.
    pub heights: Vec<Span>,
    tiles: Index<Tile>,
}

impl Mesh {
    pub(super) fn new(cells: Vec<Cell>, heights: Vec<Span>) -> Self {
        let tiles = cells.iter().zip(0..).map(|(cell, i)| Tile(Rect::around(cell.corners), i)).collect();
        Self { tiles: Index::new(tiles), cells, heights }
    }

    pub(super) fn cell(&self, cell: u32) -> &Cell {
        &self.cells[cell as usize]
    }

    /// The place in `cell` that is nearest to `point`.
    pub(super) fn spot(&self, cell: u32, point: V) -> Spot {
        let triangle = self.cell(cell);
        let at = triangle.nearest(point);
        let inwards = triangle.corners.iter().map(|&corner| corner - at).sum::<V>() / 3.0;
        Spot { at, eye: at + inwards.clamp_length_max(NUDGE), cell }
    }

    /// Calls `visit` with each cell of `area` whose box overlaps `rect`.
    pub(super) fn each(&self, area: usize, rect: Rect, mut visit: impl FnMut(u32)) {
        self.tiles.each(rect, |&Tile(_, cell)| {
            if self.cell(cell).area as usize == area {
                visit(cell);
            }
        });
    }

    /// The place in `area` nearest to `point`, if there is one within `reach`.
    pub(super) fn nearest_in(&self, area: usize, point: V, reach: f64) -> Option<Spot> {
        self.search(point, reach, |other| (other == area).then_some(0.0))
    }

    /// The place in any area nearest to a point, if there is one within `reach`.
    pub(super) fn nearest(&self, [x, y, z]: [f64; 3], reach: f64) -> Option<Spot> {
        let gap = |heights: Span| (heights.low - z).max(z - heights.high).max(0.0);
        self.search(V::new(x, y), reach, |area| Some(gap(self.heights[area]))).filter(|_| z.is_finite())
    }

    /// `gap` is how far above or below the point an area is, or `None` to pass it over. On a tie the higher
    /// floor wins, since feet on a floor are also at the ceiling of the room below.
    fn search(&self, point: V, reach: f64, gap: impl Fn(usize) -> Option<f64>) -> Option<Spot> {
        if !point.is_finite() {
            return None;
        }
        let mut radius = NUDGE;
        loop {
            let mut best: Option<((f64, f64), u32)> = None;
            self.tiles.each(Rect::around([point]).grown(radius), |&Tile(_, index)| {
                let cell = self.cell(index);
                let Some(gap) = gap(cell.area as usize) else { return };
                let squared = cell.nearest(point).distance_squared(point) + gap * gap;
                let rank = (squared, -self.heights[cell.area as usize].low);
                if squared <= radius * radius && best.is_none_or(|(least, _)| rank < least) {
                    best = Some((rank, index));
                }
            });
            if best.is_some() || radius >= reach {
                return best.map(|(_, cell)| self.spot(cell, point));
            }
            radius = (radius * 2.0).max(0.5).min(reach);
        }
    }
}
