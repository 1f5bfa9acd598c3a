//! Jump point search: A* over the corners of walls, along ways that take their diagonal steps first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f64::consts::SQRT_2;

use super::Tiles;
use super::jumps::DIRECTIONS;
use crate::Error;

/// Costs are whole numbers, so that ways of equal length tie exactly. The longest way fits in 61 bits.
const STRAIGHT: u64 = 1 << 36;
const DIAGONAL: u64 = (STRAIGHT as f64 * SQRT_2) as u64;

/// `[column, row]`, or the difference between two cells.
type Cell = [isize; 2];

/// A shortest way over [`Tiles`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TilePath {
    corners: Vec<[usize; 2]>,
    length: f64,
}

impl TilePath {
    /// The start, each cell where it turns, and the goal; or one cell, if the start is the goal. Every leg
    /// runs along a row, a column or a diagonal.
    pub fn corners(&self) -> &[[usize; 2]] {
        &self.corners
    }

    /// Its length in cells.
    pub fn length(&self) -> f64 {
        self.length
    }

    /// Makes this the path through `stops`, which are listed from the goal back to the start. Each is left
    /// diagonally and reached straight.
    fn trace(&mut self, goal: Cell, stops: impl Iterator<Item = Cell>) {
        self.corners.clear();
        self.corners.push(goal.map(isize::cast_unsigned));
        let (mut last, mut heading, mut steps) = (goal, [0, 0], [0, 0]);
        for stop in stops {
            for corner in [bend(stop, last), stop] {
                let leg = between(last, corner);
                if leg == [0, 0] {
                    continue;
                }
                if std::mem::replace(&mut heading, leg.map(isize::signum)) == heading {
                    self.corners.pop();
                }
                self.corners.push(corner.map(isize::cast_unsigned));
                steps[usize::from(!leg.contains(&0))] += leg[0].abs().max(leg[1].abs());
                last = corner;
            }
        }
        self.corners.reverse();
        // Counting steps leaves one rounding, however long the path is.
        self.length = steps[0] as f64 + steps[1] as f64 * SQRT_2;
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Mark {
    cost: u64,
    from: [u16; 2],
    /// The direction of the last step here.
    direction: u8,
    /// The search that reached it.
    round: u16,
}

/// Finds shortest paths on [`Tiles`], in memory that it keeps from one query to the next: 16 bytes a cell.
/// Use one for each thread.
#[derive(Clone, Debug, Default)]
pub struct TileFinder {
    marks: Vec<Mark>,
    /// From the highest bits down: the cost with the estimate, the estimate in whole cells, the row and the
    /// column. So of two that tie, the one nearer the goal comes first.
    open: BinaryHeap<Reverse<u128>>,
    round: u16,
    goal: Cell,
    path: TilePath,
}

impl TileFinder {
    /// The shortest way between two free cells, or `None` if there is none.
    ///
    /// A step goes to one of eight neighbours. A diagonal one costs √2 and needs both cells beside it free.
    pub fn shortest(
        &mut self,
        tiles: &Tiles,
        from: [usize; 2],
        to: [usize; 2],
    ) -> Result<Option<&TilePath>, Error> {
        tiles.check_free("the start", from)?;
        tiles.check_free("the goal", to)?;
        self.make_room(tiles);
        if tiles.parts.root(tiles.index(from)) != tiles.parts.root(tiles.index(to)) {
            return Ok(None);
        }
        let [start, goal] = [from, to].map(|cell| cell.map(usize::cast_signed));
        if is_plain(tiles, start, goal) {
            self.path.trace(goal, [start].into_iter());
        } else if is_plain(tiles, goal, start) {
            self.path.trace(goal, [bend(goal, start), start].into_iter());
        } else if self.search(tiles, start, goal) {
            let before = |&cell: &Cell| {
                (cell != start).then(|| self.marks[index(tiles, cell)].from.map(|part| part as isize))
            };
            self.path.trace(goal, std::iter::successors(Some(goal), before));
        } else {
            return Ok(None);
        }
        Ok(Some(&self.path))
    }

    /// Enough for all but the most tangled searches, so that only a map's first query allocates.
    fn make_room(&mut self, tiles: &Tiles) {
        if self.marks.len() < tiles.free.len() {
            let rim = 2 * (tiles.size[0] + tiles.size[1]);
            self.marks.resize(tiles.free.len(), Mark::default());
            self.open.reserve(4 * rim);
            self.path.corners.reserve(rim);
        }
    }

    fn search(&mut self, tiles: &Tiles, start: Cell, goal: Cell) -> bool {
        if self.round == u16::MAX {
            self.marks.fill(Mark::default());
            self.round = 0;
        }
        (self.round, self.goal) = (self.round + 1, goal);
        self.open.clear();
        self.marks[index(tiles, start)] = Mark { round: self.round, ..Mark::default() };
        (0..4).for_each(|direction| self.run(tiles, start, start, 0, direction));
        [[0, 2], [0, 3], [1, 2], [1, 3]].into_iter().for_each(|pair| self.fan(tiles, start, 0, pair));
        while let Some(Reverse(key)) = self.open.pop() {
            let cell = [key as u16 as isize, (key >> 16) as u16 as isize];
            if cell == goal {
                return true;
            }
            let Mark { cost, direction, .. } = self.marks[index(tiles, cell)];
            if cost + octile(cell, goal) != (key >> 64) as u64 {
                // A shorter way here was found after this one.
                continue;
            }
            let ahead = usize::from(direction);
            self.run(tiles, cell, cell, cost, ahead);
            for side in [ahead ^ 2, ahead ^ 3] {
                if tiles.opens(index(tiles, cell), tiles.offset(ahead), tiles.offset(side)) {
                    self.run(tiles, cell, cell, cost, side);
                    self.fan(tiles, cell, cost, [ahead.min(side), ahead.max(side)]);
                }
            }
        }
        false
    }

    /// Walks the diagonal between a direction along rows and one along columns, running both ways at each step.
    fn fan(&mut self, tiles: &Tiles, from: Cell, mut cost: u64, [across, down]: [usize; 2]) {
        let (mut cell, step) = (from, [DIRECTIONS[across][0], DIRECTIONS[down][1]]);
        while passes(tiles, cell, step) {
            (cell, cost) = ([cell[0] + step[0], cell[1] + step[1]], cost + DIAGONAL);
            self.run(tiles, from, cell, cost, across);
            self.run(tiles, from, cell, cost, down);
        }
    }

    /// Runs straight from `cell`, which is `from` or on a diagonal of it, to the goal or the next corner.
    #[inline(always)]
    fn run(&mut self, tiles: &Tiles, from: Cell, cell: Cell, cost: u64, direction: usize) {
        let (jump, [x, y]) = (tiles.jumps[index(tiles, cell)][direction], DIRECTIONS[direction]);
        let left = between(cell, self.goal);
        let along = left[0] * x + left[1] * y;
        let steps = if left[0] * y == left[1] * x && (0..=jump.steps()).contains(&along) {
            along
        } else if jump.ends_at_corner() {
            jump.steps()
        } else {
            return;
        };
        let (end, cost) = ([cell[0] + steps * x, cell[1] + steps * y], cost + steps as u64 * STRAIGHT);
        let mark = &mut self.marks[index(tiles, end)];
        if mark.round != self.round || cost < mark.cost {
            let from = from.map(|part| part as u16);
            *mark = Mark { cost, from, direction: direction as u8, round: self.round };
            let estimate = octile(end, self.goal);
            let low = (estimate / STRAIGHT) << 32 | (end[1] as u64) << 16 | end[0] as u64;
            self.open.push(Reverse(u128::from(cost + estimate) << 64 | u128::from(low)));
        }
    }
}

fn index(tiles: &Tiles, [column, row]: Cell) -> usize {
    ((row + 1) * tiles.stride() as isize + column + 1) as usize
}

fn between(from: Cell, to: Cell) -> Cell {
    [to[0] - from[0], to[1] - from[1]]
}

/// The cost of the shortest way if there were no walls.
fn octile(from: Cell, to: Cell) -> u64 {
    let [x, y] = between(from, to).map(|part| part.unsigned_abs() as u64);
    x.min(y) * DIAGONAL + x.abs_diff(y) * STRAIGHT
}

/// Where the way that takes its diagonal steps first turns straight.
fn bend(from: Cell, to: Cell) -> Cell {
    let [x, y] = between(from, to);
    let steps = x.abs().min(y.abs());
    [from[0] + steps * x.signum(), from[1] + steps * y.signum()]
}

/// Whether a step from a free cell is allowed.
fn passes(tiles: &Tiles, [column, row]: Cell, [x, y]: Cell) -> bool {
    let free = |cell| tiles.free[index(tiles, cell)];
    free([column + x, row]) & free([column, row + y]) & free([column + x, row + y])
}

/// Whether the way that takes its diagonal steps first is clear. No way is shorter than that one.
fn is_plain(tiles: &Tiles, mut cell: Cell, to: Cell) -> bool {
    for end in [bend(cell, to), to] {
        let step = between(cell, end).map(isize::signum);
        while cell != end {
            if !passes(tiles, cell, step) {
                return false;
            }
            cell = [cell[0] + step[0], cell[1] + step[1]];
        }
    }
    true
}
