//! The inner loops. Each reads whole sets at fixed offsets, which the compiler turns into vector
//! instructions; the widest that the processor has are chosen when the program runs.

use std::ops::Range;

use multiversion::multiversion;
use rayon::prelude::*;

use super::gait::Move;

/// Words in a tile: a band of rows whose inputs fit the cache. Tiles of one set go to different threads.
const TILE: usize = 8192;

/// Calls `work` with the first index and the words of each tile of `out[range]`.
pub(super) fn tiled(out: &mut [u64], range: Range<usize>, work: impl Fn(usize, &mut [u64]) + Sync) {
    let start = range.start;
    if range.len() < 2 * TILE {
        work(start, &mut out[range]);
    } else {
        out[range]
            .par_chunks_mut(TILE)
            .enumerate()
            .for_each(|(tile, words)| work(start + tile * TILE, words));
    }
}

/// A set seen from `dx` cells west and `dy` cells south: word `i` holds the cells that a move brings there.
#[derive(Clone, Copy)]
struct Moved<'a> {
    low: &'a [u64],
    high: &'a [u64],
    shift: u32,
}

impl<'a> Moved<'a> {
    #[inline(always)]
    fn new(set: &'a [u64], at: Place, dx: isize, dy: isize) -> Self {
        let first = at.start.wrapping_add_signed(-dy * at.stride as isize - isize::from(dx > 0));
        Self {
            low: &set[first..][..at.len],
            high: &set[first + 1..][..at.len],
            shift: (-dx).rem_euclid(64) as u32,
        }
    }

    #[inline(always)]
    fn get(&self, i: usize) -> u64 {
        // Shifting twice gives 0, not an overflow, when there is nothing to shift.
        self.low[i] >> self.shift | self.high[i] << 1 << (63 - self.shift)
    }
}

/// Which words a kernel works on.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub start: usize,
    pub len: usize,
    pub stride: usize,
}

/// `out` becomes the cells of `within`, less those of `unless`, that a wait from `waited`, a straight
/// move from `straight` or a diagonal move from `diagonal` leads to, or that are in `out` already.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub(super) fn eight_ways(
    out: &mut [u64],
    at: Place,
    [waited, straight, diagonal]: [&[u64]; 3],
    within: &[u64],
    unless: &[u64],
) {
    let (out, waited) = (&mut out[..at.len], &waited[at.start..][..at.len]);
    let (within, unless) = (&within[at.start..][..at.len], &unless[at.start..][..at.len]);
    let s = |dx, dy| Moved::new(straight, at, dx, dy);
    let d = |dx, dy| Moved::new(diagonal, at, dx, dy);
    let (e, n, w, so) = (s(1, 0), s(0, 1), s(-1, 0), s(0, -1));
    let (ne, nw, sw, se) = (d(1, 1), d(-1, 1), d(-1, -1), d(1, -1));
    for i in 0..at.len {
        let straight = e.get(i) | n.get(i) | w.get(i) | so.get(i);
        let diagonal = ne.get(i) | nw.get(i) | sw.get(i) | se.get(i);
        out[i] = (out[i] | waited[i] | straight | diagonal) & within[i] & !unless[i];
    }
}

/// Adds to `out` the cells that are in all three sets once each is moved as given.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub(super) fn add_common(out: &mut [u64], at: Place, sets: [(&[u64], Move); 3]) {
    let out = &mut out[..at.len];
    let moved = |i: usize| Moved::new(sets[i].0, at, sets[i].1.dx, sets[i].1.dy);
    let (a, b, c) = (moved(0), moved(1), moved(2));
    for (i, word) in out.iter_mut().enumerate() {
        *word |= a.get(i) & b.get(i) & c.get(i);
    }
}

/// `out` becomes the cells of `within` in or east or west of `along_x`, or in or north or south of `along_y`.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub(super) fn cross(out: &mut [u64], at: Place, along_x: &[u64], along_y: &[u64], within: &[u64]) {
    let (out, within) = (&mut out[..at.len], &within[at.start..][..at.len]);
    let (x, y) = (|dx| Moved::new(along_x, at, dx, 0), |dy| Moved::new(along_y, at, 0, dy));
    let (west, middle, east, south, centre, north) = (x(-1), x(0), x(1), y(-1), y(0), y(1));
    for i in 0..at.len {
        out[i] = (west.get(i) | middle.get(i) | east.get(i) | south.get(i) | centre.get(i) | north.get(i))
            & within[i];
    }
}

/// Adds `set` to `out`, which is as long.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub(super) fn add(out: &mut [u64], set: &[u64]) {
    out.iter_mut().zip(set).for_each(|(word, other)| *word |= other);
}
