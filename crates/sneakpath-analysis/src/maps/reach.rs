//! Where the player can be at each moment, sampled from a sweep.

use std::ops::ControlFlow;

use sneakpath::Level;
use sneakpath::bulk::{Rect, V};

use crate::analyze::{MEMORY, avoided};
use crate::grid::Grid;
use crate::ladder::{Rung, Size, rungs};
use crate::sweep::alive::Alive;
use crate::sweep::cautious::{Cautious, Reel};
use crate::sweep::gait::Gait;
use crate::task::Task;
use crate::{Analysis, Error, Options, Progress, Verdict, graded};

/// The most cells in a frame, with all its storeys, and in all frames.
const FRAME_CELLS: f64 = 40_000.0;
const ALL_CELLS: f64 = 16e6;
/// The most frames, and the least seconds between two.
const MOST_FRAMES: f64 = 1200.0;
const LEAST_STEP: f64 = 0.1;
/// The most work in a cautious sweep, in the unit of [`Size`]. Past it the sweep stops before the horizon.
const WORK: f64 = 3e9;

/// Frames of cells, each cell as it is at its middle.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reach {
    /// The south-west corner of the first cell.
    pub origin: [f64; 2],
    /// The side of a cell, in metres.
    pub cell: f64,
    /// Cells from west to east.
    pub width: usize,
    /// Cells from south to north.
    pub height: usize,
    /// The seconds from one frame to the next. The first is at 0.
    pub step: f64,
    /// Storey by storey, and row by row from the south: 0, [`Self::THERE`] or [`Self::FINISHING`].
    pub frames: Vec<Vec<u8>>,
    /// Whether these are the cells that a proof cannot rule out. Otherwise a cautious player gets to each.
    pub is_generous: bool,
    /// Whether [`Self::FINISHING`] is told from [`Self::THERE`].
    pub tells_finishers: bool,
    /// Whether the work ran out before the horizon.
    pub is_cut_short: bool,
}

impl Reach {
    /// The player can be here.
    pub const THERE: u8 = 1;
    /// They can go on to the goal too, or if it [is generous](Self::is_generous), they have the time to.
    pub const FINISHING: u8 = 2;

    /// With no frames yet, for a sweep over `area` whose cells and ticks are of these sizes. With it come the
    /// sweep's cells along a side of one here, which is odd so that they have a middle, and its ticks in a frame.
    pub(crate) fn blank(
        area: Rect,
        cell: f64,
        tick: f64,
        horizon: f64,
        storeys: usize,
    ) -> (Self, usize, usize) {
        let size = ((area.max - area.min) / cell - 1e-6).ceil().max(V::ONE);
        let least = (size.x * size.y * storeys as f64 / FRAME_CELLS).sqrt().max(size.max_element() / 4000.0);
        let across = least.ceil() as usize | 1;
        let [width, height] = [size.x, size.y].map(|side| (side as usize).div_ceil(across));
        let frames = (ALL_CELLS / (width * height * storeys) as f64).min(MOST_FRAMES);
        let ticks = ((horizon / frames).max(LEAST_STEP) / tick).ceil().max(1.0);
        let reach = Self {
            origin: area.min.into(),
            cell: cell * across as f64,
            width,
            height,
            step: ticks * tick,
            frames: Vec::new(),
            is_generous: false,
            tells_finishers: false,
            is_cut_short: false,
        };
        (reach, across, ticks as usize)
    }
}

/// Where the player of `analysis` can be, on `level` as it was analysed. `storeys` are the heights at which each
/// begins, from the ground up. `None` if the level is too large, or has graded senses and no way at all.
pub fn reach(
    level: &Level,
    analysis: &Analysis,
    storeys: &[f64],
    watcher: &(dyn Fn(Progress) -> ControlFlow<()> + Sync),
) -> Result<Option<Reach>, Error> {
    let (horizon, is_sneakable) = (analysis.horizon, analysis.verdict == Verdict::Sneakable);
    let task = Task { level, horizon, avoid: avoided(level, &analysis.avoid)?, watcher, memory: MEMORY };
    if !super::is_plain(level) {
        let options = Options { strict: analysis.strict, ..Options::default() };
        return graded::reach_over_time(&task, &options, storeys, analysis.verdict != Verdict::Impossible);
    }
    let Ok(ladder) = rungs(level, None, horizon, false) else { return Ok(None) };
    let affordable = |cell: f64| horizon * (WORK / Size::new(level, cell, horizon).work()).min(1.0);
    // A level that was only found sneakable on finer cells needs them here too.
    let cells = ladder.iter().map(Rung::cell).filter(|&cell| is_sneakable && affordable(cell) >= horizon);
    for cell in cells {
        let mut rung = Rung::new(level, cell, Gait::Sixteen, [0; 2]);
        if let Some(mut alive) = Alive::new(Cautious::new(&task, &mut rung.touched, rung.gait))? {
            let mut film = Film::new(&alive.forward, horizon);
            for stretch in 0..alive.forward.stretches() {
                alive.load(stretch);
                film.shoot(&alive.forward, stretch, Some(&alive.reel))?;
            }
            return Ok(Some(Reach { tells_finishers: true, ..film.end(horizon) }));
        }
    }
    let (cell, until) = (ladder[0].cell(), affordable(ladder[0].cell()));
    let (task, mut rung) = (Task { horizon: until, ..task }, Rung::new(level, cell, Gait::Sixteen, [0; 2]));
    let mut forward = Cautious::new(&task, &mut rung.touched, rung.gait);
    // A sweep with no goal would not set out, so it is given one that holds no cell.
    forward.goal.push((0, 0));
    forward.run(false, |done| task.report(STAGE, done))?;
    let mut film = Film::new(&forward, until);
    for stretch in 0..forward.stretches() {
        forward.load(stretch, 0);
        film.shoot(&forward, stretch, None)?;
    }
    Ok(Some(Reach { is_cut_short: until < horizon, ..film.end(until) }))
}

const STAGE: &str = "Finding where the player can be";

/// The frames taken so far from a cautious sweep.
struct Film {
    reach: Reach,
    /// The sweep's cell at the middle of each of a frame's, and its beats in a frame.
    middles: Vec<usize>,
    beats: usize,
}

impl Film {
    fn new(sweep: &Cautious, horizon: f64) -> Self {
        let grid: Grid = sweep.grid;
        let (reach, across, beats) = Reach::blank(grid.rect(), grid.cell, sweep.beat, horizon, 1);
        let middle = |index: usize, most: usize| (index * across + across / 2).min(most - 1);
        let row = |y| (0..reach.width).map(move |x| grid.at(middle(x, grid.width), middle(y, grid.height)));
        Self { middles: (0..reach.height).flat_map(row).collect(), reach, beats }
    }

    fn shoot(&mut self, sweep: &Cautious, stretch: usize, living: Option<&Reel>) -> Result<(), Error> {
        for beat in sweep.beats_of(stretch).filter(|beat| beat % self.beats == 0) {
            sweep.task().report(STAGE, beat as f64 / sweep.beats as f64)?;
            let state = |&cell: &usize| match living.is_some_and(|living| living.has(beat as isize, cell)) {
                true => Reach::FINISHING,
                false => Reach::THERE * u8::from(sweep.reel.has(beat as isize, cell)),
            };
            self.reach.frames.push(self.middles.iter().map(state).collect());
        }
        Ok(())
    }

    /// A sweep stops once the player is nowhere, and so they stay.
    fn end(mut self, horizon: f64) -> Reach {
        self.reach.frames.resize((horizon / self.reach.step) as usize + 1, vec![0; self.middles.len()]);
        self.reach
    }
}
