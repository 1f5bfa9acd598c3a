//! The generous sweep's cells at each moment, for showing.

use sneakpath::bulk::{Bounds, Rect, V};

use super::report::Ending;
use super::sweep::Sweep;
use super::{Job, board};
use crate::Error;
use crate::maps::Reach;

/// A tenth of what a verdict's proof may take.
const BUDGET: u64 = super::BUDGET / 10;

/// `None` if the level is too large, or walled off, since the sweep then does not set out.
pub(in crate::graded) fn film(job: &Job, storeys: &[f64], may_finish: bool) -> Result<Option<Reach>, Error> {
    let bounds = Bounds::new(job.level)?;
    let Some(board) = board(job, &bounds) else { return Ok(None) };
    let Rect { min, max } = Rect::from_array(job.level.def().bounds);
    let (area, count) = (Rect { min: (min / board.cell).floor() * board.cell, max }, storeys.len().max(1));
    let (mut reach, across, steps) = Reach::blank(area, board.cell, board.step(), job.horizon, count);
    let (width, height) = (reach.width, reach.height);

    // The board's cells that lie at the middle of a frame's, each with the index of that.
    let place = |cell: usize| {
        let V { x, y } = ((board.square(cell).1.min - area.min) / board.cell).round();
        let (column, row) = (x as usize / across, y as usize / across);
        let is_middle = [x, y].iter().all(|&at| at >= 0.0 && at as usize % across == across / 2);
        let storey =
            storeys.iter().rposition(|&low| low <= board.plots[cell].heights.low + 1e-3).unwrap_or(0);
        (is_middle && column < width && row < height)
            .then(|| (cell, (storey * height + row) * width + column))
    };
    let middles: Vec<(usize, usize)> = (0..board.plots.len()).filter_map(place).collect();
    let empty = vec![0; count * height * width];

    let mut sweep = Sweep::new(job, &bounds, &board);
    let ending = sweep.watch(BUDGET, |sweep, step| {
        if step % steps != 0 {
            return 0;
        }
        let (mut frame, left) = (empty.clone(), sweep.steps_left());
        for (is_alive, to_go) in sweep.players() {
            for &(cell, index) in middles.iter().filter(|(cell, _)| is_alive[*cell]) {
                let state = if may_finish && to_go[cell] <= left { Reach::FINISHING } else { Reach::THERE };
                frame[index] = frame[index].max(state);
            }
        }
        reach.frames.push(frame);
        (middles.len() * sweep.players().count()) as u64
    })?;
    reach.is_cut_short = matches!(ending, Ending::TooLarge(_));
    if !reach.is_cut_short {
        reach.frames.resize((job.horizon / reach.step) as usize + 1, empty);
    }
    Ok(sweep.record.least.map(|_| Reach { is_generous: true, tells_finishers: may_finish, ..reach }))
}
