//! Steps between numbered points: first as they are added, then packed for searching.

use std::collections::BTreeMap;

use super::graph::{Gate, Step};

const NONE: u32 = u32::MAX;

#[derive(Debug)]
pub(crate) struct Net {
    /// The steps of point `i` are `steps[first[i]..first[i + 1]]`.
    first: Vec<u32>,
    steps: Vec<Step>,
}

impl Net {
    pub(crate) fn steps(&self, point: u32) -> &[Step] {
        &self.steps[self.first[point as usize] as usize..self.first[point as usize + 1] as usize]
    }
}

struct Join {
    ends: [u32; 2],
    /// For each end, the join that was added there before this one.
    earlier: [u32; 2],
    length: f32,
    gate: u32,
    one_way: bool,
}

/// A net in the making.
#[derive(Default)]
pub(super) struct Joins {
    /// For each point.
    latest: Vec<u32>,
    all: Vec<Join>,
}

impl Joins {
    pub(super) fn add_point(&mut self) -> u32 {
        self.latest.push(NONE);
        self.latest.len() as u32 - 1
    }

    pub(super) fn join(&mut self, from: u32, to: u32, length: f64, one_way: bool, gate: u32) {
        if from != to {
            let index = self.all.len() as u32;
            let earlier = [from, to].map(|end| std::mem::replace(&mut self.latest[end as usize], index));
            self.all.push(Join { ends: [from, to], earlier, length: length as f32, gate, one_way });
        }
    }

    /// From the latest to the first.
    pub(super) fn steps(&self, point: u32) -> impl Iterator<Item = Step> {
        let mut next = self.latest[point as usize];
        std::iter::from_fn(move || {
            let &Join { ends, earlier, length, gate, one_way } = self.all.get(next as usize)?;
            let side = usize::from(ends[1] == point);
            next = earlier[side];
            let (out, back) = (side == 0 || !one_way, side == 1 || !one_way);
            Some(Step { to: ends[1 - side], length, gate, out, back })
        })
    }

    pub(super) fn pack(self) -> Net {
        let (mut first, mut steps) = (vec![0], Vec::with_capacity(2 * self.all.len()));
        for point in 0..self.latest.len() as u32 {
            let start = steps.len();
            steps.extend(self.steps(point));
            steps[start..].reverse();
            first.push(steps.len() as u32);
        }
        Net { first, steps }
    }
}

/// The different gates, each with a number. Plain floor is 0.
#[derive(Default)]
pub(super) struct Gates {
    all: Vec<Gate>,
    /// By doors and link. A share is held as its bits.
    numbers: BTreeMap<(Vec<[u32; 2]>, Option<u32>), u32>,
}

impl Gates {
    pub(super) fn number(&mut self, gate: Gate) -> u32 {
        if gate == Gate::default() {
            return 0;
        }
        let doors = gate.doors.iter().map(|&(door, share)| [door, share.to_bits()]).collect();
        *self.numbers.entry((doors, gate.link)).or_insert_with(|| {
            self.all.push(gate);
            self.all.len() as u32
        })
    }

    pub(super) fn into_list(self) -> Vec<Gate> {
        [Gate::default()].into_iter().chain(self.all).collect()
    }
}
