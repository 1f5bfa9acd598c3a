//! The generous sweep over meters, which proves that there is no route.
//!
//! Its player moves a cell a step in eight directions, which no real one outruns, and is charged only what the
//! runtime's `Bounds` are sure of. So every unnoticed route has a shadow that survives here. If none survives,
//! there is no route.

mod board;
mod charges;
mod distances;
mod film;
mod lanes;
mod report;
mod sweep;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod walks;

use sneakpath::bulk::Bounds;

use self::board::Board;
pub(super) use self::film::film;
use self::sweep::Sweep;
use super::{Job, Reach};
use crate::{Error, Obstacle};

pub(super) enum Proof {
    /// There is certainly no route, as this cell shows.
    Closed { obstacle: Obstacle, cell: f64 },
    /// There is none even with no guards.
    WalledOff { obstacle: Obstacle, cell: f64 },
    /// A player given every benefit of the doubt gets through, in no less than these seconds.
    Open { obstacle: Obstacle, seconds: f64 },
}

/// The most cells in the bounds of a level. A larger one gets larger cells.
const MOST_CELLS: f64 = 600_000.0;
/// The most cells that one sweep handles, counting each again at every step.
const BUDGET: u64 = 2_000_000_000;

pub(super) fn prove(job: &Job) -> Result<Proof, Error> {
    prove_within(job, BUDGET)
}

pub(super) fn prove_within(job: &Job, budget: u64) -> Result<Proof, Error> {
    let bounds = Bounds::new(job.level)?;
    let Some(board) = board(job, &bounds) else { return Ok(report::too_large(job, 0.0)) };
    let mut sweep = Sweep::new(job, &bounds, &board);
    let ending = sweep.run(budget)?;
    Ok(report::proof(job, &board, &sweep.record, ending))
}

/// Where a successful route may walk. `None` if the level is too large.
pub(super) fn reach(job: &Job, budget: u64) -> Result<Option<Reach>, Error> {
    let bounds = Bounds::new(job.level)?;
    let Some(board) = board(job, &bounds) else { return Ok(None) };
    let (cells, is_limited) = Sweep::new(job, &bounds, &board).roam(budget)?;
    // Between two steps a player is in a cell beside the one that they were in.
    let boxes = board.widened(&cells).into_iter().map(|cell| board.square(cell)).collect();
    Ok(Some(Reach { boxes, is_limited }))
}

fn board(job: &Job, bounds: &Bounds) -> Option<Board> {
    let def = job.level.def();
    let ([x0, y0, x1, y1], pace) = (def.bounds, def.player.speed * Bounds::TICK * (1.0 + 1e-6));
    // With a diagonal under the radius, the cells that a wall rules out leave no way through it.
    let wanted = job.cell.unwrap_or((0.67 * def.player.radius).clamp(0.1, 0.25));
    let least = ((x1 - x0) * (y1 - y0) / MOST_CELLS).sqrt();
    let ticks = (wanted / pace + 1e-3).floor().max((least / pace).ceil()).max(1.0);
    Board::new(job, bounds, ticks * pace, ticks as usize)
}
