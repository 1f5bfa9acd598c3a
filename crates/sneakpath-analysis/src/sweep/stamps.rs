//! Guards' painted views, shared by copies of one level that differ only in which guards they have.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::exposure::Mask;
use crate::grid::Bits;

/// The most bytes that an album keeps. What is painted after that is not shared.
const MOST_BYTES: usize = 192 << 20;

/// One guard's cells in each tick of a chunk, as words of a set with their indices.
#[derive(Default)]
pub(super) struct Stamps {
    indices: Vec<u32>,
    words: Vec<u64>,
    ends: Vec<usize>,
}

impl Stamps {
    pub(super) fn push(&mut self, stamp: &[(usize, u64)]) {
        self.indices.extend(stamp.iter().map(|&(index, _)| index as u32));
        self.words.extend(stamp.iter().map(|&(_, word)| word));
        self.ends.push(self.words.len());
    }

    pub(super) fn add_to(&self, masks: &mut [Bits]) {
        let (mut words, mut start) = (self.indices.iter().zip(&self.words), 0);
        for (mask, &end) in masks.iter_mut().zip(&self.ends) {
            words.by_ref().take(end - start).for_each(|(&index, word)| mask[index as usize] |= word);
            start = end;
        }
    }
}

/// A guard's name, the bits of the cell and the tick, the kind of mask, and the chunk.
type Key = (String, [u64; 2], usize, usize);

/// Stamps by guard.
#[derive(Clone, Default)]
pub(crate) struct Album(Arc<Mutex<Pages>>);

#[derive(Default)]
struct Pages {
    stamps: HashMap<Key, Arc<Stamps>>,
    bytes: usize,
}

impl Album {
    #[cfg(test)]
    pub(crate) fn bytes(&self) -> usize {
        self.0.lock().unwrap().bytes
    }

    pub(super) fn get(
        &self,
        guard: &str,
        [cell, tick]: [f64; 2],
        mask: Mask,
        chunk: usize,
        paint: impl FnOnce() -> Stamps,
    ) -> Arc<Stamps> {
        // The span of a touched mask follows from the cell and the tick.
        let kind = if let Mask::Wholly { every } = mask { every } else { 0 };
        let key = (guard.to_owned(), [cell, tick].map(f64::to_bits), kind, chunk);
        let lock = || self.0.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        if let Some(known) = lock().stamps.get(&key) {
            return known.clone();
        }
        let mut stamps = paint();
        stamps.indices.shrink_to_fit();
        stamps.words.shrink_to_fit();
        let (stamps, mut pages) = (Arc::new(stamps), lock());
        if pages.bytes < MOST_BYTES {
            pages.bytes += 12 * stamps.words.len() + 400;
            pages.stamps.insert(key, stamps.clone());
        }
        stamps
    }
}
