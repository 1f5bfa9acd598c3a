//! How far a straight run goes from each cell before something happens.
//!
//! These are the straight distances of JPS+ (Harabor and Grastien). Its diagonal ones are left out: a change
//! of one cell could alter them all over the map.

use std::ops::Range;

use super::Tiles;

/// The straight directions, as `[columns, rows]`. A direction is an index into this.
pub(super) const DIRECTIONS: [[isize; 2]; 4] = [[1, 0], [-1, 0], [0, 1], [0, -1]];

/// A straight run, which ends before a wall or just past a corner that a shortest path might go round.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Jump(u16);

impl Jump {
    const STEP: u16 = 2;
    const CORNER: u16 = 1;

    pub(super) fn steps(self) -> isize {
        (self.0 / Self::STEP) as isize
    }

    pub(super) fn ends_at_corner(self) -> bool {
        self.0 & Self::CORNER != 0
    }
}

impl Tiles {
    /// What a step in a direction adds to an index.
    pub(super) fn offset(&self, direction: usize) -> isize {
        let [across, down] = DIRECTIONS[direction];
        across + down * self.stride() as isize
    }

    /// Whether a wall beside the way has just ended, for one who reached `index` by the offset `ahead`.
    pub(super) fn opens(&self, index: usize, ahead: isize, side: isize) -> bool {
        self.free[index.wrapping_add_signed(side)] && !self.free[index.wrapping_add_signed(side - ahead)]
    }

    /// Works out the jumps along `rows`, and those along `columns`. Each follows from that of the cell ahead.
    pub(super) fn measure_jumps(&mut self, rows: Range<usize>, columns: Range<usize>) {
        let [width, height] = self.size;
        for row in rows {
            (0..width).rev().for_each(|column| self.measure([column, row], 0));
            (0..width).for_each(|column| self.measure([column, row], 1));
        }
        for row in 0..height {
            columns.clone().for_each(|column| self.measure([column, height - 1 - row], 2));
            columns.clone().for_each(|column| self.measure([column, row], 3));
        }
    }

    #[inline]
    fn measure(&mut self, cell: [usize; 2], direction: usize) {
        let (index, ahead, side) = (self.index(cell), self.offset(direction), self.offset(direction ^ 2));
        let next = index.wrapping_add_signed(ahead);
        self.jumps[index][direction] = if !self.free[next] {
            Jump(0)
        } else if self.opens(next, ahead, side) || self.opens(next, ahead, -side) {
            Jump(Jump::STEP + Jump::CORNER)
        } else {
            Jump(self.jumps[next][direction].0 + Jump::STEP)
        };
    }
}
