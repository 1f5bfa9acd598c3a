//! Remembers answers about legs. Routes drawn from one set of states share many of theirs.

use std::cell::Cell;

/// Answers kept, as a power of two. A new one replaces whichever has its slot.
const BITS: u32 = 12;

/// A leg as the bits of its ends, and the answer for it.
type Entry = Option<([u64; 6], bool)>;

pub(crate) struct Memo(Vec<Cell<Entry>>);

impl Memo {
    pub(crate) fn new() -> Self {
        Self(vec![Cell::new(None); 1 << BITS])
    }

    /// What `answer` gives, which must depend on `leg` alone.
    pub(crate) fn ask(&self, leg: [f64; 6], answer: impl FnOnce() -> bool) -> bool {
        let key = leg.map(f64::to_bits);
        let hash = key
            .iter()
            .fold(0u64, |hash, bits| (hash.rotate_left(23) ^ bits).wrapping_mul(0x9E37_79B9_7F4A_7C15));
        let slot = &self.0[(hash >> (64 - BITS)) as usize];
        let is_same =
            |held: &[u64; 6]| held.iter().zip(&key).fold(0, |differs, (a, b)| differs | (a ^ b)) == 0;
        if let Some((_, known)) = slot.get().filter(|(held, _)| is_same(held)) {
            return known;
        }
        let known = answer();
        slot.set(Some((key, known)));
        known
    }
}
