//! The generous sweep: a set of cells that is sure to hold every unseen player at each tick.
//!
//! In a tick the player covers at most the side of a cell, so ends in the same cell or one of the eight
//! round it. That alone would let them run 41% too fast on diagonals, so the set is also cut back, every
//! so often, to the cells within a true circle's reach of an earlier set.

use sneakpath::{Level, Zone};

use super::exposure::{CHUNK, Exposure, Mask};
use super::kernels::{Place, add, cross, tiled};
use super::terrain::Terrain;
use crate::Error;
use crate::grid::{Bits, Fit, Grid};
use crate::task::Task;

/// Ticks between cuts. A cut gives away up to a cell, so rare ones suit long runs; but it takes no
/// notice of walls, so frequent ones suit winding runs. At a fine cell the rarest spans a room.
pub(super) const CUTS: [usize; 2] = [12, 36];

pub(crate) fn exposure(level: &Level, grid: Grid, every: usize, memory: usize) -> Exposure<'_> {
    Exposure::new(
        level,
        grid,
        grid.cell / level.def().player.speed * (1.0 - 1e-6),
        Mask::Wholly { every },
        memory,
    )
}

/// How a generous sweep ended.
#[derive(Clone, Debug)]
pub(crate) enum Ending {
    /// It got to the goal. No player does sooner than this.
    Arrives(f64),
    /// Every player is caught by this time. These cells held the last of them.
    DiesOut(f64, Bits),
    /// The horizon came first.
    HeldUp,
}

pub(crate) struct Generous {
    pub ending: Ending,
    pub terrain: Terrain,
    /// Every cell that has been in the set.
    pub visited: Bits,
}

/// The set, and what it was at the last cut of each length.
struct Front {
    now: Bits,
    earlier: [Bits; CUTS.len()],
}

impl Front {
    fn new(now: Bits) -> Self {
        Self { earlier: std::array::from_fn(|_| now.clone()), now }
    }
}

/// Sweeps up to the horizon. With `through`, only players who have been in that zone may arrive.
pub(crate) fn sweep(
    task: &Task,
    exposure: &mut Exposure,
    through: Option<&Zone>,
    mut report: impl FnMut(f64) -> Result<(), Error>,
) -> Result<Generous, Error> {
    let (grid, tick, terrain) = (exposure.grid, exposure.tick, Terrain::generous(task, &exposure.grid));
    let (mut spreader, goal) = (Spreader::new(&grid), terrain.goal.sparse());
    let mut visited = Bits::empty(&grid);
    visited.insert(grid.holding(task.start()));
    // The first front holds every player, and the last those who may arrive.
    let mut fronts = vec![Front::new(visited.clone())];
    let (mut gate, mut finished) = (Bits::empty(&grid), Bits::empty(&grid));
    if let Some(zone) = through {
        fronts.push(Front::new(Bits::empty(&grid)));
        // A visit is at most half a tick, so half a cell, from one of the instants looked at.
        grid.paint_polygon_touching(&mut gate, zone.outline(), grid.cell / 2.0);
        grid.paint_disc(&mut finished, task.goal().0, task.goal().1, Fit::Whole);
    }
    let gate = gate.sparse();
    // The last tick is the one that the horizon falls in.
    let ticks = (task.horizon / tick).ceil() as usize + 1;
    let mut ending = Ending::HeldUp;
    'sweep: for chunk in 0..ticks.div_ceil(CHUNK) {
        report((chunk * CHUNK) as f64 / ticks as f64)?;
        for (index, seen) in (chunk * CHUNK..ticks).zip(exposure.chunk(chunk, &fronts[0].now)) {
            if index > 0 {
                fronts.iter_mut().for_each(|front| spreader.step(front, &terrain.floor, index));
            }
            if let [all, been] = &mut fronts[..] {
                for set in been.earlier.iter_mut().chain([&mut been.now]) {
                    gate.iter().for_each(|&(word, cells)| set[word] |= all.now[word] & cells);
                }
                been.now.keep(&all.now);
            }
            // Before the seen cells go: the player may have arrived at any moment of the tick.
            if goal.iter().any(|&(word, cells)| fronts[fronts.len() - 1].now[word] & cells != 0) {
                ending = Ending::Arrives(index.saturating_sub(1) as f64 * tick);
                break 'sweep;
            }
            if fronts[0].now.iter().zip(seen.iter()).all(|(cells, seen)| cells & !seen == 0) {
                ending = Ending::DiesOut(index as f64 * tick, fronts.swap_remove(0).now);
                break 'sweep;
            }
            for front in &mut fronts {
                front.now.remove(seen);
                if through.is_some() {
                    front.now.remove(&finished);
                }
                let due = CUTS.iter().zip(&mut front.earlier).filter(|(cut, _)| index % **cut == 0);
                due.for_each(|(_, earlier)| earlier.copy_from_slice(&front.now));
            }
            add(&mut visited, &fronts[0].now);
        }
    }
    Ok(Generous { ending, terrain, visited })
}

/// The cells that, at some tick, may hold an unseen player who goes on to arrive. It keeps a set for every tick.
pub(crate) fn there_and_back(task: &Task, exposure: &mut Exposure) -> Result<Bits, Error> {
    let (grid, Terrain { floor, goal }) = (exposure.grid, Terrain::generous(task, &exposure.grid));
    let (mut spreader, mut ever) = (Spreader::new(&grid), Bits::empty(&grid));
    let mut front = Front::new(ever.clone());
    front.now.insert(grid.holding(task.start()));
    let ticks = (task.horizon / exposure.tick).ceil() as usize + 1;
    let mut frames = Vec::with_capacity(ticks);
    for chunk in 0..ticks.div_ceil(CHUNK) {
        task.report("Finding where no route can go", (chunk * CHUNK) as f64 / ticks as f64)?;
        for (index, seen) in (chunk * CHUNK..ticks).zip(exposure.chunk(chunk, &front.now)) {
            if index > 0 {
                spreader.step(&mut front, &floor, index);
            }
            // A player who arrived during the tick is past being seen.
            let mut frame = front.now.clone();
            frame.keep(&goal);
            front.now.remove(seen);
            frame.add(&front.now);
            frames.push(frame);
            let due = CUTS.iter().zip(&mut front.earlier).filter(|(cut, _)| index % **cut == 0);
            due.for_each(|(_, earlier)| earlier.copy_from_slice(&front.now));
        }
    }
    front.now.fill(0);
    for frame in frames.iter().rev() {
        // Steps are the same both ways. No cut falls on tick 1, and leaving cuts out favours the player.
        spreader.step(&mut front, &floor, 1);
        front.now.add(&goal);
        front.now.keep(frame);
        ever.add(&front.now);
    }
    Ok(ever)
}

/// Working memory for spreading a set.
struct Spreader<'a> {
    grid: &'a Grid,
    everywhere: Bits,
    nothing: Bits,
    scratch: [Bits; 3],
}

impl<'a> Spreader<'a> {
    fn new(grid: &'a Grid) -> Self {
        let (everywhere, nothing) = (Bits::of(grid, &grid.window(grid.rect())), Bits::empty(grid));
        Self { grid, everywhere, scratch: std::array::from_fn(|_| nothing.clone()), nothing }
    }

    fn step(&mut self, front: &mut Front, floor: &Bits, index: usize) {
        // A diagonal step goes by way of a side cell, so none slips between two solid cells that meet.
        let [sideways, upwards, _] = &mut self.scratch;
        spread(self.grid, sideways, &front.now, &self.nothing, floor);
        spread(self.grid, upwards, &self.nothing, &front.now, floor);
        spread(self.grid, &mut front.now, upwards, sideways, floor);
        for (&ticks, earlier) in
            CUTS.iter().zip(&front.earlier).filter(|(cut, _)| index.is_multiple_of(**cut))
        {
            front.now.keep(self.within_reach(earlier, ticks));
        }
    }

    /// The cells with a point less than `reach` cells from a point in a cell of `set`.
    fn within_reach(&mut self, set: &Bits, reach: usize) -> &Bits {
        let (grid, [wide, wider, disc]) = (self.grid, &mut self.scratch);
        let (first, end) = (grid.row(0), grid.row(grid.height));
        wide.copy_from_slice(set);
        disc.fill(0);
        let mut width = 0;
        for rows in (0..=reach).rev() {
            // Cells `n` apart have points only `n - 1` apart.
            while width < reach && width * width + rows.saturating_sub(1).pow(2) < reach * reach {
                spread(grid, wider, wide, &self.nothing, &self.everywhere);
                std::mem::swap(wide, wider);
                width += 1;
            }
            let shift = rows.min(grid.height) * grid.stride;
            add(&mut disc[first + shift..end], &wide[first..end - shift]);
            add(&mut disc[first..end - shift], &wide[first + shift..end]);
        }
        disc
    }
}

fn spread(grid: &Grid, out: &mut [u64], along_x: &[u64], along_y: &[u64], within: &[u64]) {
    tiled(out, grid.row(0)..grid.row(grid.height), |start, out| {
        cross(out, Place { start, len: out.len(), stride: grid.stride }, along_x, along_y, within);
    });
}
