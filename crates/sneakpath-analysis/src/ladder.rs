//! The resolutions that an analysis may try, coarsest first, and the limits on them.
//!
//! Budgets are counted in cells and ticks, never in seconds, so a result is the same on any machine.

use sneakpath::Level;
use sneakpath::bulk::Rect;

use crate::Error;
use crate::sweep::exposure::Exposure;
use crate::sweep::gait::Gait;
use crate::sweep::{cautious, generous, terrain};
use crate::task::Task;

const MIN_CELL: f64 = 0.002;
const MAX_CELL: f64 = 100.0;
const MAX_CELLS: f64 = 20e6;
const MAX_TICKS: f64 = 1e6;
/// The most work in one sweep.
const MAX_WORK: f64 = 4e11;
/// The analyser starts at a coarser cell than usual rather than go past this much work.
const FIRST_WORK: f64 = 4e10;
/// It refines no further than this much work.
const REFINED_WORK: f64 = 2.5e10;
/// The coarsest cell that it starts at by itself. With a coarser one doorways close.
const COARSEST: f64 = 1.0;
/// It refines no further than this much work to answer for a zone, of which there may be many.
const ZONE_WORK: f64 = 3e9;
/// Routes are drawn over less than the whole horizon rather than go past this much work.
const DRAWING_WORK: f64 = 2e9;
/// Bytes of masks that the cautious and the generous side of the first two rungs keep for later questions.
const KEPT: [[usize; 2]; 2] = [[512 << 20, 8 << 20], [16 << 20, 8 << 20]];

/// How large a sweep is.
#[derive(Clone, Copy)]
pub(crate) struct Size {
    cells: f64,
    ticks: f64,
    /// Cells times ticks, plus what the guards' views cost in the same unit.
    work: f64,
}

impl Size {
    pub(crate) fn new(level: &Level, cell: f64, horizon: f64) -> Self {
        let Rect { min, max } = Rect::from_array(level.def().bounds);
        let sides = ((max - min) / cell).ceil();
        let (cells, ticks) =
            ((sides.x + 2.0).max(64.0) * (sides.y + 4.0), (horizon * level.def().player.speed / cell).ceil());
        let views: f64 =
            level.guards().map(|guard| 8000.0 + 200.0 * (guard.reach() / cell).min(sides.y)).sum();
        Self { cells, ticks, work: (cells + views) * ticks }
    }

    pub(crate) fn work(&self) -> f64 {
        self.work
    }

    fn is_within(&self, work: f64) -> bool {
        self.cells <= MAX_CELLS && self.ticks <= MAX_TICKS && self.work <= work
    }

    /// Whether it is small enough to do unasked.
    pub(crate) fn is_modest(&self) -> bool {
        self.is_within(REFINED_WORK)
    }
}

/// One resolution, with the masks worked out for it so far.
pub(crate) struct Rung<'l> {
    pub gait: Gait,
    pub touched: Exposure<'l>,
    pub wholly: Exposure<'l>,
}

impl<'l> Rung<'l> {
    pub(crate) fn new(level: &'l Level, cell: f64, gait: Gait, memory: [usize; 2]) -> Self {
        let grid = terrain::grid(level, cell);
        Self {
            gait,
            touched: cautious::exposure(level, grid, gait, memory[0]),
            wholly: generous::exposure(level, grid, if gait == Gait::Eight { 2 } else { 1 }, memory[1]),
        }
    }

    /// Whether it is small enough to use for each of many zones.
    pub(crate) fn suits_zones(&self, task: &Task) -> bool {
        Size::new(task.level, self.cell(), task.horizon).is_within(ZONE_WORK)
    }

    /// The time within which to draw routes, given the time of the `fastest`.
    pub(crate) fn drawing_horizon(&self, task: &Task, fastest: f64) -> f64 {
        let affordable = task.horizon * DRAWING_WORK / Size::new(task.level, self.cell(), task.horizon).work;
        affordable.max(1.5 * fastest).max(fastest + 60.0).min(task.horizon)
    }

    pub(crate) fn cell(&self) -> f64 {
        self.touched.grid.cell
    }
}

/// How many of a level's rungs are small enough for each of many side questions. Two always are.
pub(crate) fn light_rungs(level: &Level, horizon: f64) -> Result<usize, Error> {
    let is_light = |rung: &&Rung| Size::new(level, rung.cell(), horizon).is_within(ZONE_WORK);
    Ok(rungs(level, None, horizon, false)?.iter().take_while(is_light).count().max(2))
}

/// The rungs for a level, or a refusal if even the first is past the limits. It takes no memory to speak of.
/// With `keep`, the first rungs keep their masks for later questions.
pub(crate) fn rungs(
    level: &Level,
    fixed: Option<f64>,
    horizon: f64,
    keep: bool,
) -> Result<Vec<Rung<'_>>, Error> {
    let size = |cell: f64| Size::new(level, cell, horizon);
    if let Some(cell) = fixed.filter(|cell| !(MIN_CELL..=MAX_CELL).contains(cell)) {
        return Err(Error::refused(
            format!("a cell of {cell} m is out of range"),
            format!("use {MIN_CELL} to {MAX_CELL} m"),
        ));
    }
    let first = fixed.unwrap_or_else(|| {
        let [x0, y0, x1, y1] = level.def().bounds;
        let mut cell = 0.25;
        while (x1 - x0).max(y1 - y0) < 48.0 * cell && cell > 2.0 * MIN_CELL {
            cell /= 2.0;
        }
        while !size(cell).is_within(FIRST_WORK) && cell < COARSEST {
            cell *= 2.0;
        }
        cell
    });
    if !size(first).is_within(MAX_WORK) {
        let Size { cells, ticks, work } = size(first);
        let shares = [(cells / MAX_CELLS, "cells"), (ticks / MAX_TICKS, "ticks"), (work / MAX_WORK, "work")];
        let (over, what) =
            shares.into_iter().fold((0.0, ""), |most, next| if next.0 > most.0 { next } else { most });
        let message = format!(
            "this level is too much to analyse at cells of {first} m over {horizon} s: {:.1} times the limit on {what}",
            (over * 10.0).ceil() / 10.0
        );
        let coarser = std::iter::successors(Some(0.25 / 64.0), |cell| Some(cell * 2.0));
        let fix =
            match coarser.take_while(|&cell| cell < MAX_CELL).find(|&cell| size(cell).is_within(MAX_WORK)) {
                Some(cell) => {
                    format!("use a cell of {cell} m or more (--cell), a shorter horizon, or smaller bounds")
                }
                None => "use a shorter horizon or fewer guards".to_owned(),
            };
        return Err(Error::refused(message, fix));
    }
    let mut steps = vec![(first, Gait::Eight)];
    if fixed.is_none() {
        let finer = (1..=4).map(|halvings| first / f64::from(1 << halvings));
        steps.extend(
            finer
                .take_while(|&cell| cell >= MIN_CELL && size(cell).is_modest())
                .map(|cell| (cell, Gait::Sixteen)),
        );
    }
    if steps.len() == 1 && size(first).is_modest() {
        steps.push((first, Gait::Sixteen));
    }
    let rung = |(index, (cell, gait))| {
        Rung::new(level, cell, gait, KEPT.get(index).filter(|_| keep).copied().unwrap_or_default())
    };
    Ok(steps.into_iter().enumerate().map(rung).collect())
}
