//! For each set of objectives, point and span of time, the least on the meters with which a search has got there.

const NEVER: u8 = u8::MAX;

/// One point with one set of objectives.
#[derive(Clone, Debug, Default)]
struct Row {
    key: (u8, u32),
    /// The span that `loads` begins with.
    first: usize,
    /// In hundredths.
    loads: Vec<u8>,
}

/// Its memory follows what has been reached, and is kept from one search to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Reached {
    /// For each set and point, one more than the index of its row, or 0.
    heads: Vec<Vec<u32>>,
    rows: Vec<Row>,
    used: usize,
    points: usize,
}

fn hundredths(load: f32) -> u8 {
    ((load * 100.0) as u8).min(NEVER - 1)
}

impl Reached {
    pub(super) fn begin(&mut self, points: usize, sets: usize) {
        for row in &self.rows[..std::mem::take(&mut self.used)] {
            self.heads[usize::from(row.key.0)][row.key.1 as usize] = 0;
        }
        self.heads.resize(self.heads.len().max(sets), Vec::new());
        self.points = points;
    }

    /// Whether nothing has got there with a load that is under `load` and `better` hundredths more.
    pub(super) fn is_new(&self, (done, point): (u8, u32), span: usize, load: f32, better: u8) -> bool {
        let head = self.heads[usize::from(done)].get(point as usize).and_then(|head| head.checked_sub(1));
        let row = head.map(|index| &self.rows[index as usize]);
        let known = row.and_then(|row| row.loads.get(span.checked_sub(row.first)?));
        known.is_none_or(|&known| known == NEVER || hundredths(load).saturating_add(better) < known)
    }

    pub(super) fn mark(&mut self, key: (u8, u32), span: usize, load: f32) {
        let heads = &mut self.heads[usize::from(key.0)];
        heads.resize(heads.len().max(self.points), 0);
        if heads[key.1 as usize] == 0 {
            self.rows.resize(self.rows.len().max(self.used + 1), Row::default());
            let row = &mut self.rows[self.used];
            (row.key, row.first, self.used) = (key, span, self.used + 1);
            row.loads.clear();
            heads[key.1 as usize] = self.used as u32;
        }
        let row = &mut self.rows[heads[key.1 as usize] as usize - 1];
        if span < row.first {
            row.loads.splice(..0, std::iter::repeat_n(NEVER, row.first - span));
            row.first = span;
        }
        row.loads.resize(row.loads.len().max(span - row.first + 1), NEVER);
        row.loads[span - row.first] = hundredths(load);
    }
}
