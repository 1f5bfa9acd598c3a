//! Growing sets of cells, and taking them apart.

use crate::grid::{Bits, Cell, Grid};

/// Moves the piece of `rest` that holds `seed` into a list.
fn take(rest: &mut Bits, seed: Cell, steps: &[isize]) -> Vec<Cell> {
    let mut lift = |cell: Cell| {
        let was_there = rest.has(cell);
        rest[cell / 64] &= !(1 << (cell % 64));
        was_there.then_some(cell)
    };
    let (mut piece, mut next) = (Vec::from_iter(lift(seed)), 0);
    while let Some(&cell) = piece.get(next) {
        piece.extend(steps.iter().filter_map(|&step| lift(cell.wrapping_add_signed(step))));
        next += 1;
    }
    piece
}

/// The four straight steps, and then the diagonal ones.
fn steps(grid: &Grid) -> [isize; 8] {
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)].map(|(x, y)| grid.offset(x, y))
}

/// The cells of `within` that straight steps lead to from `seeds`.
pub(crate) fn flood(grid: &Grid, within: &Bits, seeds: impl Iterator<Item = Cell>) -> Bits {
    let (mut rest, mut reached, steps) = (within.clone(), within.clone(), steps(grid));
    seeds.for_each(|seed| drop(take(&mut rest, seed, &steps[..4])));
    reached.remove(&rest);
    reached
}

/// The parts of `set` that hang together, by their sides or `diagonally` too.
pub(crate) fn pieces(grid: &Grid, set: &Bits, diagonally: bool) -> Vec<Vec<Cell>> {
    let (mut rest, steps) = (set.clone(), steps(grid));
    let steps = &steps[..if diagonally { 8 } else { 4 }];
    set.cells().map(|seed| take(&mut rest, seed, steps)).filter(|piece| !piece.is_empty()).collect()
}

/// `set` with what lies up to `cells` steps of eight directions from it, going only through `within`.
pub(crate) fn grown(grid: &Grid, set: &Bits, cells: usize, within: &Bits) -> Bits {
    let (mut set, mut wide) = (set.clone(), Bits::empty(grid));
    let rows = grid.row(0)..grid.row(grid.height);
    for _ in 0..cells {
        for i in rows.clone() {
            wide[i] = set[i] | set[i] << 1 | set[i] >> 1 | set[i - 1] >> 63 | set[i + 1] << 63;
        }
        for i in rows.clone() {
            set[i] |= (wide[i] | wide[i - grid.stride] | wide[i + grid.stride]) & within[i];
        }
    }
    set
}
