//! Sets of indices that are joined two at a time.

use std::collections::BTreeMap;

/// For each index, a lower one of its set, or itself.
#[derive(Clone)]
pub(super) struct Groups(Vec<usize>);

impl Groups {
    pub(super) fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    /// The lowest index of its set.
    pub(super) fn root(&mut self, mut index: usize) -> usize {
        while self.0[index] != index {
            self.0[index] = self.0[self.0[index]];
            index = self.0[index];
        }
        index
    }

    pub(super) fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a.max(b)] = a.min(b);
    }

    /// Sorts `indices` into their sets.
    pub(super) fn all(&mut self, indices: impl Iterator<Item = usize>) -> Vec<Vec<usize>> {
        let mut sets = BTreeMap::<usize, Vec<usize>>::new();
        indices.for_each(|index| sets.entry(self.root(index)).or_default().push(index));
        sets.into_values().collect()
    }
}
