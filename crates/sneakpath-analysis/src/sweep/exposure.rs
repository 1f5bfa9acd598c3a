//! Which cells the guards see at each tick. It is worked out a few ticks at a time, in parallel, and
//! only for guards near where the player could be.

use rayon::prelude::*;
use sneakpath::bulk::{Motion, Rect};
use sneakpath::{Guard, Level};

use super::kernels::add;
use super::painter::Painter;
use super::stamps::Album;
use crate::grid::{Bits, Grid};

/// The ticks worked out at a time.
pub(crate) const CHUNK: usize = 16;

/// What a tick's mask holds.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Mask {
    /// Every cell touched by a view at any moment from `before` the tick's instant to `after` it.
    Touched { before: f64, after: f64 },
    /// Only cells in which a player is sure to have been caught by the tick's instant. Leaving ticks
    /// empty favours the player, so only one in `every` need be worked out.
    Wholly { every: usize },
}

struct Chunk {
    index: usize,
    masks: Vec<Bits>,
    /// For each guard, whether it is in the masks.
    painted: Vec<bool>,
    /// All the masks in one, once that is asked for and until they change.
    union: Option<Bits>,
}

pub(crate) struct Exposure<'a> {
    level: &'a Level,
    pub grid: Grid,
    /// Seconds from one tick to the next.
    pub tick: f64,
    mask: Mask,
    /// Chunks in order of time, as many as there is room for. The last is used over and over for the rest.
    chunks: Vec<Chunk>,
    room: usize,
    /// How many later ticks each mask takes in, and the last chunk made so.
    lateness: usize,
    widened: Vec<Bits>,
    /// Where to look for views that copies of the level have painted.
    pub album: Option<Album>,
}

impl<'a> Exposure<'a> {
    /// Keeps up to `memory` bytes of masks for the next sweep.
    pub(crate) fn new(level: &'a Level, grid: Grid, tick: f64, mask: Mask, memory: usize) -> Self {
        let room = memory / (grid.words() * 8 * CHUNK);
        Self {
            level,
            grid,
            tick,
            mask,
            chunks: Vec::new(),
            room,
            lateness: 0,
            widened: Vec::new(),
            album: None,
        }
    }

    /// From now on each mask also holds those of the next `ticks` ticks, for a player who may be that late.
    /// This is slow unless there is memory for every mask.
    pub(crate) fn widen(&mut self, ticks: usize) {
        self.lateness = ticks;
    }

    /// The masks of chunk `index`. They are right wherever a player who is in `near` as the chunk begins can get.
    pub(crate) fn chunk(&mut self, index: usize, near: &Bits) -> &[Bits] {
        let late = self.lateness;
        if late == 0 {
            return self.punctual(index, near);
        }
        let (mut widened, mut common) = (std::mem::take(&mut self.widened), Bits::empty(&self.grid));
        widened.resize(CHUNK, common.clone());
        // Mask `i` is of ticks `i` to `i + late`: the rest of this chunk, and then more and more of what follows.
        let own = self.punctual(index, near);
        for tick in (0..CHUNK).rev() {
            let (wide, after) = widened[tick..].split_first_mut().expect("there is one for each tick");
            wide.copy_from_slice(&own[tick]);
            match after.first().filter(|_| tick + late >= CHUNK - 1) {
                Some(rest) => add(wide, rest),
                None => own[tick + 1..].iter().take(late).for_each(|mask| add(wide, mask)),
            }
        }
        for ahead in 1..(late + CHUNK).div_ceil(CHUNK) {
            if (ahead + 1) * CHUNK <= late {
                add(&mut common, self.union(index + ahead, near));
                continue;
            }
            for (tick, mask) in (ahead * CHUNK..late + CHUNK).zip(self.punctual(index + ahead, near)) {
                add(&mut common, mask);
                tick.checked_sub(late).into_iter().for_each(|last| add(&mut widened[last], &common));
            }
        }
        self.widened = widened;
        &self.widened
    }

    /// Every cell of any mask of a chunk.
    fn union(&mut self, index: usize, near: &Bits) -> &Bits {
        self.punctual(index, near);
        let Chunk { masks, union, .. } = &mut self.chunks[index.min(self.room)];
        union.get_or_insert_with(|| {
            let mut union = Bits::empty(&self.grid);
            masks.iter().for_each(|mask| add(&mut union, mask));
            union
        })
    }

    fn punctual(&mut self, index: usize, near: &Bits) -> &[Bits] {
        let (slot, grid, tick, mask) = (index.min(self.room), self.grid, self.tick, self.mask);
        while self.chunks.len() <= slot {
            let (masks, painted) = (vec![Bits::empty(&grid); CHUNK], vec![false; self.level.guards().len()]);
            self.chunks.push(Chunk { index: self.chunks.len(), masks, painted, union: None });
        }
        let chunk = &mut self.chunks[slot];
        if chunk.index != index {
            (chunk.index, chunk.union) = (index, None);
            chunk.masks.iter_mut().for_each(|mask| mask.fill(0));
            chunk.painted.fill(false);
        }
        let first = index * CHUNK;
        let (start, end) = ((first as f64 - 3.0).max(0.0) * tick, (first + CHUNK + 3) as f64 * tick);
        let matters = |guard: &Guard| {
            let ends = |motion: Motion| {
                [motion.position(motion.start.max(start)), motion.position(motion.end.min(end))]
            };
            let walked = Rect::around(guard.timeline().during(start, end).flat_map(ends));
            // The extra walk is for a mask that reaches further than the view does, by the guard's step.
            let reach = guard.reach() + guard.def().speed * 3.0 * tick + (CHUNK + 4) as f64 * grid.cell;
            near.meets(&grid, &grid.window(walked.grown(reach)))
        };
        let guards: Vec<Guard> =
            self.level.guards().filter(|g| !chunk.painted[g.index()] && matters(g)).collect();
        guards.iter().for_each(|guard| chunk.painted[guard.index()] = true);
        if guards.is_empty() {
            return &chunk.masks;
        }
        chunk.union = None;
        if let Some(album) = &self.album {
            let stamps = |painter: &mut Option<_>, guard: &Guard| {
                album.get(&guard.def().name, [grid.cell, tick], mask, index, || {
                    painter.get_or_insert_with(|| Painter::new(&grid, tick)).stamps(guard, mask, first)
                })
            };
            let all: Vec<_> = guards.par_iter().with_min_len(4).map_init(|| None, stamps).collect();
            all.iter().for_each(|stamps| stamps.add_to(&mut chunk.masks));
        } else {
            let share = CHUNK.div_ceil(rayon::current_num_threads());
            chunk.masks.par_chunks_mut(share).enumerate().for_each(|(part, masks)| {
                let mut painter = Painter::new(&grid, tick);
                guards.iter().for_each(|guard| painter.paint(guard, mask, first + part * share, masks));
            });
        }
        &chunk.masks
    }
}
