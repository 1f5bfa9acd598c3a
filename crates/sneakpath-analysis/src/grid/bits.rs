//! A set of cells, one bit each, row by row.

use std::ops::{Deref, DerefMut, Range};

use super::{Cell, Grid};

/// A box of cells.
#[derive(Clone, Debug)]
pub(crate) struct Window {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Window {
    /// For each row, the words that hold any of its cells.
    pub(crate) fn words(&self, grid: &Grid) -> impl Iterator<Item = Range<usize>> {
        let (first, end) = (self.columns.start / 64, self.columns.end.div_ceil(64));
        self.rows.clone().map(move |y| grid.row(y) + first..grid.row(y) + end)
    }
}

/// Whether `cell` is in the set that `words` hold.
pub(crate) fn has(words: &[u64], cell: Cell) -> bool {
    words[cell / 64] >> (cell % 64) & 1 != 0
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bits(Vec<u64>);

impl Deref for Bits {
    type Target = [u64];

    fn deref(&self) -> &[u64] {
        &self.0
    }
}

impl DerefMut for Bits {
    fn deref_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }
}

impl Bits {
    pub(crate) fn empty(grid: &Grid) -> Self {
        Self(vec![0; grid.words()])
    }

    pub(crate) fn of(grid: &Grid, window: &Window) -> Self {
        let mut bits = Self::empty(grid);
        window.rows.clone().for_each(|y| bits.paint::<true>(grid.row(y), window.columns.clone()));
        bits
    }

    pub(crate) fn has(&self, cell: Cell) -> bool {
        has(self, cell)
    }

    pub(crate) fn insert(&mut self, cell: Cell) {
        self[cell / 64] |= 1 << (cell % 64);
    }

    /// Adds (`ON`) or removes `columns` of the row that begins at word `row`.
    #[inline(always)]
    pub(crate) fn paint<const ON: bool>(&mut self, row: usize, columns: Range<usize>) {
        if columns.is_empty() {
            return;
        }
        let last = columns.end - 1;
        let (mut word, mut mask) = (columns.start / 64, !0 << (columns.start % 64));
        let mut apply = |word: usize, mask: u64| {
            if ON { self.0[row + word] |= mask } else { self.0[row + word] &= !mask }
        };
        while word < last / 64 {
            apply(word, mask);
            (word, mask) = (word + 1, !0);
        }
        apply(word, mask & !0 >> (63 - last % 64));
    }

    pub(crate) fn add(&mut self, other: &[u64]) {
        self.iter_mut().zip(other).for_each(|(word, other)| *word |= other);
    }

    pub(crate) fn keep(&mut self, other: &[u64]) {
        self.iter_mut().zip(other).for_each(|(word, other)| *word &= other);
    }

    pub(crate) fn remove(&mut self, other: &[u64]) {
        self.iter_mut().zip(other).for_each(|(word, other)| *word &= !other);
    }

    /// Whether any cell of `window` is in the set.
    pub(crate) fn meets(&self, grid: &Grid, window: &Window) -> bool {
        let Range { start, end } = window.columns;
        start < end
            && window.words(grid).any(|words| {
                let (first, last) = (!0 << (start % 64), !0 >> (63 - (end - 1) % 64));
                let mask = |i: usize| {
                    (if i == words.start { first } else { !0 }) & if i + 1 == words.end { last } else { !0 }
                };
                words.clone().any(|i| self[i] & mask(i) != 0)
            })
    }

    /// The words that hold any cell, each with its index.
    pub(crate) fn sparse(&self) -> Vec<(usize, u64)> {
        self.iter().copied().enumerate().filter(|&(_, word)| word != 0).collect()
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.iter().enumerate().flat_map(|(index, &word)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            rests.take_while(|&rest| rest != 0).map(move |rest| index * 64 + rest.trailing_zeros() as usize)
        })
    }
}
