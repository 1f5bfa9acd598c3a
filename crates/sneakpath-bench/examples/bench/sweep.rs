//! What the cautious sweep costs for each cell, beside the speed of this machine's memory.

use std::hint::black_box;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::time::Instant;

use sneakpath::{Level, LevelDef};
use sneakpath_analysis::analyze_with;

use crate::table::{Table, figure, median};
use crate::{Result, on_threads};

const SIDE: f64 = 128.0;
const CELL: f64 = 0.25;
/// The sweep keeps two frames of one bit a cell for each tick.
const BYTES_A_CELL: f64 = 2.0 / 8.0;

pub fn compare(table: &mut Table) -> Result<()> {
    // With no guards nothing is painted. By halfway the player can be anywhere, so every row is swept.
    let mut def = LevelDef::new([0.0, 0.0, SIDE, SIDE], [SIDE / 2.0; 2], [1.0, 1.0]);
    def.horizon = 300.0;
    let cells = (SIDE / CELL).powi(2) * def.horizon * def.player.speed / CELL;
    let (level, mut options) = (Level::new(def)?, on_threads(1));
    (options.routes, options.cell) = (1, Some(CELL));
    let run = |_| {
        let reports = Mutex::new(Vec::new());
        analyze_with(&level, &options, &|progress| {
            if progress.stage == "Finding where the player can be" && progress.done >= 0.5 {
                reports.lock().expect("no thread panics").push((progress.done, Instant::now()));
            }
            ControlFlow::Continue(())
        })?;
        let reports = reports.into_inner()?;
        let (first, last) = reports.first().zip(reports.last()).ok_or("the sweep made no report")?;
        Ok((last.1 - first.1).as_secs_f64() / ((last.0 - first.0) * cells))
    };
    let seconds = median((0..5).map(run).collect::<Result<Vec<_>>>()?);
    let written = figure(BYTES_A_CELL / seconds / 1e9);
    table.row(
        "The sweep alone, one thread",
        format!("{} ps a cell a tick, writing {written} GB/s", figure(seconds * 1e12)),
    );

    let (from, mut to) = (vec![1u8; 512 << 20], vec![2u8; 512 << 20]);
    let copy = |_| {
        let began = Instant::now();
        black_box(&mut to).copy_from_slice(black_box(&from));
        from.len() as f64 / began.elapsed().as_secs_f64() / 1e9
    };
    table.row("Copying 512 MB, one thread", format!("{} GB/s", figure(median((0..5).map(copy)))));
    Ok(())
}
