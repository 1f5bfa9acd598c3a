//! Which cells may be connected, so that most queries with no path need no search.

/// Disjoint sets of cells. They are joined and never split, so cells in different sets have no path between
/// them, while cells in one set may have been cut apart since.
#[derive(Clone, Debug, Default)]
pub(super) struct Parts(
    /// For each cell, another of its set that is nearer the root, or at a root minus the set's size.
    Vec<i32>,
);

impl Parts {
    /// A diagonal step needs both side cells free, so it connects nothing that straight steps do not.
    pub(super) fn new(free: &[bool], stride: usize) -> Self {
        let mut parts = Self(vec![-1; free.len()]);
        for index in (0..free.len()).filter(|&index| free[index]) {
            let (left, above) = (index - 1, index - stride);
            if free[left] {
                parts.join(index, left);
            }
            if free[above] && !(free[left] && free[above - 1]) {
                parts.join(index, above);
            }
        }
        parts
    }

    pub(super) fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.root(a), self.root(b));
        if a != b {
            let (larger, smaller) = if self.0[a] < self.0[b] { (a, b) } else { (b, a) };
            self.0[larger] += self.0[smaller];
            self.0[smaller] = larger as i32;
        }
    }

    pub(super) fn root(&self, mut index: usize) -> usize {
        while let Ok(next) = usize::try_from(self.0[index]) {
            index = next;
        }
        index
    }
}
