//! The values that the sweep carries for each cell, in 16 bits and rounded in the player's favour.
//!
//! Lanes are kept apart, and each takes its own least over the ways into a cell. A lane of sight holds a guard's
//! meter. A change of cell proves no movement, so a lane of hearing holds instead how much nearer the end the player
//! has come while in earshot, less what creeping and pausing allow. Enough of that takes enough footsteps.

use sneakpath::bulk::Bounds;

use super::Job;
use super::board::Board;
use super::charges::is_keen;

/// A lane at this value has been noticed.
pub(super) const FULL: i32 = 60_000;
/// What the threshold counts as, so that rounding in the runtime cannot matter.
pub(super) const THRESHOLD: f64 = 59_990.0;

pub(super) struct Lane {
    pub guard: usize,
    /// For hearing, the least strength that counts as earshot, and what each cell of progress adds.
    pub earshot: Option<(f32, i32)>,
    /// What a step takes off.
    pub drain: i32,
    /// The steps in which the player can still finish after filling it.
    pub grace: u32,
}

/// One lane's value in each cell, and the cells where that may not be 0.
#[derive(Clone, Default)]
pub(super) struct Meters {
    pub values: Vec<u16>,
    pub raised: Vec<usize>,
    pub is_listed: Vec<bool>,
}

impl Meters {
    pub(super) fn get(&self, cell: usize) -> u16 {
        self.values.get(cell).copied().unwrap_or(0)
    }

    /// Room for all the `cells` is made on the first rise. Gives how many values that added.
    pub(super) fn set(&mut self, cell: usize, value: u16, cells: usize) -> usize {
        let before = self.values.len();
        if before == 0 {
            if value == 0 {
                return 0;
            }
            (self.values, self.is_listed) = (vec![0; cells], vec![false; cells]);
        }
        self.values[cell] = value;
        if value > 0 && !std::mem::replace(&mut self.is_listed[cell], true) {
            self.raised.push(cell);
        }
        cells - before
    }
}

pub(super) fn lanes(job: &Job, bounds: &Bounds, board: &Board) -> Vec<Lane> {
    let (mut lanes, step) = (Vec::new(), board.step());
    for guard in 0..job.level.def().guards.len() {
        let temper = bounds.temper(guard);
        let (grace, drain) =
            ((temper.reaction / step + 1.001) as u32, (temper.drain * step * THRESHOLD).ceil());
        let drain = drain.min(f64::from(FULL)) as i32;
        lanes.push(Lane { guard, earshot: None, drain, grace: if job.is_strict { 1 } else { grace } });
        let (stride, enough) =
            (bounds.longest_stride() * job.level.def().player.speed, 2.002 / temper.footstep - 1.0);
        let strengths = [0.0, 0.4, 0.7].into_iter().filter(|&strength| strength < enough);
        for strength in
            strengths.chain((enough < 0.9).then_some(enough.max(0.0))).filter(|_| is_keen(bounds, &temper))
        {
            // Each stride brings a footstep, but for the first, which may have been taken just out of earshot.
            let strides = stride / (temper.footstep * (1.0 + strength) / 2.0);
            let (metres, speed) = match strength >= enough {
                true => (stride, Bounds::CREEP),
                false => (stride + strides, Bounds::CREEP + temper.drain * strides),
            };
            let unit = THRESHOLD / (metres + board.cell + speed * step);
            let (earshot, drain) = (Some((strength as f32, (board.cell * unit) as i32)), speed * step * unit);
            lanes.push(Lane { guard, earshot, drain: drain.ceil() as i32, grace });
        }
    }
    lanes
}
