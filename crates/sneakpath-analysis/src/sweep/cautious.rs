//! The cautious sweep: the centres that the player can reach at each beat without touching a view.
//!
//! Its history is a reel of frames, one set for each beat. When they do not all fit, it holds one
//! stretch at a time, and recomputes the others from checkpoints.

use std::ops::Range;

use sneakpath::Level;
use sneakpath::bulk::Rect;

use super::exposure::{CHUNK, Exposure, Mask};
use super::gait::{Gait, Move};
use super::kernels::{Place, add, add_common, eight_ways, tiled};
use super::terrain::Terrain;
use crate::Error;
use crate::grid::{Bits, Cell, Grid, has};
use crate::routes::judge::{Judge, Point};
use crate::task::Task;

/// The masks for a cautious sweep. Between two beats at which a cell is in the set, the player may be
/// in it for half a diagonal move more, so each mask reaches that far beyond its tick.
pub(crate) fn exposure(level: &Level, grid: Grid, gait: Gait, memory: usize) -> Exposure<'_> {
    let (beat, (straight, diagonal)) = (gait.beat(grid.cell, level.def().player.speed), gait.beats());
    let before = (diagonal as f64 / 2.0 + 0.01) * beat + 1e-5;
    let mask = Mask::Touched { before, after: before + (straight - 1) as f64 * beat };
    Exposure::new(level, grid, straight as f64 * beat, mask, memory)
}

/// Consecutive frames in one allocation.
pub(crate) struct Reel {
    pub words: usize,
    /// The beat of the first frame, which is negative for the empty frames before the start.
    pub first: isize,
    pub data: Vec<u64>,
}

impl Reel {
    pub(crate) fn frame(&self, beat: isize) -> &[u64] {
        &self.data[(beat - self.first) as usize * self.words..][..self.words]
    }

    pub(crate) fn has(&self, beat: isize, cell: Cell) -> bool {
        has(&self.data[(beat - self.first) as usize * self.words..], cell)
    }

    /// The beat after the last frame.
    pub(crate) fn end(&self) -> isize {
        self.first + (self.data.len() / self.words) as isize
    }
}

pub(crate) struct Cautious<'a, 'l> {
    task: &'a Task<'l>,
    exposure: &'a mut Exposure<'l>,
    pub grid: Grid,
    pub gait: Gait,
    /// Seconds in a beat.
    pub beat: f64,
    pub terrain: Terrain,
    /// The goal's words, each with its index.
    pub goal: Vec<(usize, u64)>,
    /// Where the player joins the grid: centres near the start, with the beat at which a run gets there.
    pub seeds: Vec<(usize, Cell)>,
    /// The beats to sweep. It shrinks when the sweep stops early.
    pub beats: usize,
    /// The beats in a stretch: a whole number of chunks.
    stretch: usize,
    /// For each stretch begun, the frames just before it.
    checkpoints: Vec<Vec<u64>>,
    /// The stretch in hand, with the frames before it. Cells of the goal are left out, since a route ends there.
    pub reel: Reel,
    /// For each beat in the reel, the cells of the goal reached at it, word for word as in `goal`.
    arrivals: Vec<u64>,
    /// Cells that have been in the set, sampled at the start of each chunk.
    pub visited: Bits,
}

impl<'a, 'l> Cautious<'a, 'l> {
    pub(crate) fn new(task: &'a Task<'l>, exposure: &'a mut Exposure<'l>, gait: Gait) -> Self {
        let (grid, depth) = (exposure.grid, gait.depth());
        let (terrain, beat, judge) =
            (Terrain::cautious(task, &grid), gait.beat(grid.cell, task.speed()), Judge::new(task));
        let start = Point::new(task.start(), 0.0);
        let mut around = Bits::of(&grid, &grid.window(Rect::around([start.at]).grown(2.5 * grid.cell)));
        around.keep(&terrain.floor);
        let seed = |cell: Cell| {
            let beats = (judge.run(start, grid.centre(cell)).time / beat + 0.5).ceil();
            judge.allows(start, Point::new(grid.centre(cell), beats * beat)).then_some((beats as usize, cell))
        };
        let seeds = around.cells().filter_map(seed).collect();
        let beats = ((task.horizon - 1e-5) / beat) as usize + 1;
        // With this many frames in a stretch, the checkpoints take no more room than it does.
        let fewest = ((beats * depth) as f64).sqrt() as usize;
        let stretch =
            (task.memory / (grid.words() * 8)).max(fewest).max(1).next_multiple_of(CHUNK * gait.beats().0);
        let checkpoints = vec![vec![0; depth * grid.words()]];
        let mut data =
            Vec::with_capacity((stretch.min(beats) + depth + 2 * CHUNK * gait.beats().0) * grid.words());
        data.extend(&checkpoints[0]);
        let reel = Reel { words: grid.words(), first: -(depth as isize), data };
        let (goal, visited, arrivals) = (terrain.goal.sparse(), Bits::empty(&grid), Vec::new());
        Self {
            task,
            exposure,
            grid,
            gait,
            beat,
            terrain,
            goal,
            seeds,
            beats,
            stretch,
            checkpoints,
            reel,
            arrivals,
            visited,
        }
    }

    pub(crate) fn stretches(&self) -> usize {
        self.beats.div_ceil(self.stretch)
    }

    pub(crate) fn beats_of(&self, stretch: usize) -> Range<usize> {
        stretch * self.stretch..((stretch + 1) * self.stretch).min(self.beats)
    }

    /// The cells of the goal reached at `beat`, which is in the reel, word for word as in `goal`.
    pub(crate) fn arrivals(&self, beat: usize) -> &[u64] {
        let first = (self.reel.first + self.gait.depth() as isize) as usize;
        &self.arrivals[(beat - first) * self.goal.len()..][..self.goal.len()]
    }

    /// Sweeps to the horizon, or with `first_only` to the first arrival. Gives that arrival.
    pub(crate) fn run(
        &mut self,
        first_only: bool,
        mut report: impl FnMut(f64) -> Result<(), Error>,
    ) -> Result<Option<(usize, Cell)>, Error> {
        let (mut arrival, mut next) = (None, 0);
        while next < self.beats && !self.goal.is_empty() {
            report(next as f64 / self.beats as f64)?;
            if next == self.checkpoints.len() * self.stretch {
                let history = self.gait.depth() * self.reel.words;
                self.checkpoints.push(self.reel.data[self.reel.data.len() - history..].to_vec());
                self.rewind(self.checkpoints.len() - 1);
            }
            let alive = self.advance();
            let end = (self.reel.end() as usize).min(self.beats);
            arrival = arrival.or_else(|| {
                (next..end).find_map(|beat| {
                    let (cells, (word, _)) =
                        self.arrivals(beat).iter().zip(&self.goal).find(|(cells, _)| **cells != 0)?;
                    Some((beat, word * 64 + cells.trailing_zeros() as usize))
                })
            });
            next = end;
            if !alive || first_only && arrival.is_some() {
                break;
            }
        }
        self.beats = next;
        Ok(arrival)
    }

    /// Brings `stretch` into the reel, with at least `beyond` frames after it. `run` must have passed it.
    pub(crate) fn load(&mut self, stretch: usize, beyond: usize) {
        if self.reel.first + self.gait.depth() as isize != (stretch * self.stretch) as isize {
            self.rewind(stretch);
        }
        while (self.reel.end() as usize) < self.beats_of(stretch).end + beyond {
            self.advance();
        }
    }

    fn rewind(&mut self, stretch: usize) {
        self.reel.first = (stretch * self.stretch) as isize - self.gait.depth() as isize;
        self.reel.data.clear();
        self.reel.data.extend(&self.checkpoints[stretch]);
        self.arrivals.clear();
    }

    /// Adds a chunk of frames to the reel, and says whether the player was still anywhere as it began.
    fn advance(&mut self) -> bool {
        let (grid, depth, (straight, diagonal)) = (self.grid, self.gait.depth(), self.gait.beats());
        let (first, words) = (self.reel.end() as usize, self.reel.words);
        let mut near = Bits::empty(&grid);
        (1..=depth).for_each(|back| add(&mut near, self.reel.frame(first as isize - back as isize)));
        self.seeds.iter().filter(|(beat, _)| *beat >= first).for_each(|&(_, cell)| near.insert(cell));
        self.visited.add(&near);
        // Only rows that the set can spread to in this chunk are worked on.
        let margin = (CHUNK + 3) * grid.stride;
        let (low, high) = (near.iter().position(|&w| w != 0), near.iter().rposition(|&w| w != 0));
        let active = low.zip(high).map_or(0..0, |(low, high)| {
            low.saturating_sub(margin).max(grid.row(0))..(high + margin).min(grid.row(grid.height))
        });
        let knights: Vec<_> =
            self.gait.moves().into_iter().filter_map(|step| Some((step, step.passes()?))).collect();
        let masks = self.exposure.chunk(first / straight / CHUNK, &near);
        for (index, beat) in (first..first + CHUNK * straight).enumerate() {
            let (filled, seen) = (self.reel.data.len(), &masks[index / straight]);
            self.reel.data.resize(filled + words, 0);
            let (past, out) = self.reel.data.split_at_mut(filled);
            let back = |beats: usize| &past[filled - beats * words..][..words];
            for &(_, cell) in self.seeds.iter().filter(|seed| seed.0 == beat) {
                out[cell / 64] |= 1 << (cell % 64);
            }
            if !active.is_empty() {
                tiled(out, active.clone(), |start, out| {
                    let at = Place { start, len: out.len(), stride: grid.stride };
                    for &(step, passes) in &knights {
                        let rest = |by: Move| {
                            (
                                back(step.beats - by.beats),
                                Move { dx: step.dx - by.dx, dy: step.dy - by.dy, ..by },
                            )
                        };
                        add_common(out, at, [(back(step.beats), step), rest(passes[0]), rest(passes[1])]);
                    }
                    eight_ways(out, at, [back(1), back(straight), back(diagonal)], &self.terrain.floor, seen);
                });
            }
            for &(word, cells) in &self.goal {
                self.arrivals.push(out[word] & cells);
                out[word] &= !cells;
            }
        }
        !active.is_empty()
    }

    /// Whether the cells that `step` passes through are free, if it leaves `cell` at `beat`.
    pub(crate) fn can_pass(&self, beat: isize, cell: Cell, step: Move) -> bool {
        let free = |by: &Move| {
            self.reel.has(beat + by.beats as isize, cell.wrapping_add_signed(self.grid.offset(by.dx, by.dy)))
        };
        step.passes().is_none_or(|passes| passes.iter().all(free))
    }

    pub(crate) fn task(&self) -> &'a Task<'l> {
        self.task
    }
}
