//! The sweep itself: which cells may hold an unnoticed player at each step, and the least of each lane there.

use sneakpath::bulk::Bounds;

use super::Job;
use super::board::Board;
use super::charges::{Assessor, Window};
use super::distances::{FAR, collect};
use super::lanes::{FULL, Lane, Meters, THRESHOLD, lanes};
use super::report::{Ending, Record};
use crate::Error;
use crate::task::report;

/// The most values that the lanes hold.
const MOST_VALUES: usize = 200_000_000;

/// The players who have one set of objectives.
#[derive(Default)]
struct Layer {
    /// Empty until someone has them.
    is_alive: Vec<bool>,
    /// The cells that have come alive or died since the last move.
    changed: Vec<usize>,
    meters: Vec<Meters>,
    /// For each leap, the step from which players come out of it. They may dawdle, so it never stops.
    landings: Vec<usize>,
}

/// What a sweep that goes on past the first arrival keeps.
struct Roaming {
    /// For each cell, whether a player has been there with time left to finish.
    is_useful: Vec<bool>,
    /// The steps left to the horizon, and a few more for the parts of steps at each end.
    left: u32,
    /// The most steps from the end at which a player has been noticed too late to be stopped.
    grace: Option<u32>,
}

pub(super) struct Sweep<'a> {
    job: &'a Job<'a>,
    board: &'a Board,
    assessor: Assessor<'a>,
    lanes: Vec<Lane>,
    layers: Vec<Layer>,
    /// For each block, whether a player has been in it or beside it.
    wanted: Vec<bool>,
    is_entered: Vec<bool>,
    /// For each cell, and false between uses.
    is_marked: Vec<bool>,
    alive: usize,
    values: usize,
    roaming: Option<Roaming>,
    pub record: Record,
}

impl<'a> Sweep<'a> {
    pub(super) fn new(job: &'a Job<'a>, bounds: &'a Bounds, board: &'a Board) -> Self {
        let (blocks, layers) =
            (vec![false; board.blocks.len()], board.to_go.iter().map(|_| Layer::default()));
        Self {
            job,
            board,
            assessor: Assessor::new(bounds, board),
            lanes: lanes(job, bounds, board),
            layers: layers.collect(),
            wanted: blocks.clone(),
            is_entered: blocks,
            is_marked: vec![false; board.plots.len()],
            alive: 0,
            values: 0,
            roaming: None,
            record: Record::default(),
        }
    }

    /// The cells that a successful player may be in at a step, and whether the budget ran out first.
    pub(super) fn roam(mut self, budget: u64) -> Result<(Vec<usize>, bool), Error> {
        let board = self.board;
        let is_limited = matches!(self.watch(budget, |_, _| 0)?, Ending::TooLarge(_));
        let Roaming { is_useful, left, grace } = self.roaming.expect("watching sets it");
        // Nothing more is known of players after they are noticed, or after the sweep stops.
        let unknown = grace.map(|steps| steps.saturating_add(2)).max(is_limited.then_some(left));
        let is_near_end = |cell: usize| {
            let mut to_go = board.to_go.iter().filter_map(|layer| layer.get(cell));
            unknown.is_some_and(|most| to_go.any(|&steps| steps <= most))
        };
        let cells: Vec<usize> =
            (0..is_useful.len()).filter(|&cell| is_useful[cell] || is_near_end(cell)).collect();
        Ok((cells, is_limited))
    }

    /// Sweeps on past the first arrival, and shows itself to `look` at each step. That says what work it did.
    pub(super) fn watch(
        &mut self,
        budget: u64,
        look: impl FnMut(&Self, usize) -> u64,
    ) -> Result<Ending, Error> {
        self.roaming =
            Some(Roaming { is_useful: vec![false; self.board.plots.len()], left: u32::MAX, grace: None });
        self.run_watched(budget, look)
    }

    /// For each set of objectives that a player has, whether one is in each cell, and the steps to go from it.
    pub(super) fn players(&self) -> impl Iterator<Item = (&[bool], &[u32])> {
        let layers =
            self.layers.iter().zip(&self.board.to_go).filter(|(layer, _)| !layer.is_alive.is_empty());
        layers.map(|(layer, to_go)| (&layer.is_alive[..], &to_go[..]))
    }

    /// While it roams, the most steps that a player who finishes in time may have to go.
    pub(super) fn steps_left(&self) -> u32 {
        self.roaming.as_ref().map_or(u32::MAX, |roaming| roaming.left)
    }

    pub(super) fn run(&mut self, budget: u64) -> Result<Ending, Error> {
        self.run_watched(budget, |_, _| 0)
    }

    fn run_watched(
        &mut self,
        budget: u64,
        mut look: impl FnMut(&Self, usize) -> u64,
    ) -> Result<Ending, Error> {
        let (job, board) = (self.job, self.board);
        let (last, stage) = ((job.horizon / board.step() + 1e-3) as usize, "Trying to rule every route out");
        let mut windows: Vec<Window> = job.level.guards().map(|_| Window::default()).collect();
        board.start.iter().for_each(|&cell| self.put(0, cell, None));
        for step in 0..=last {
            report(job.watcher, stage, step as f64 / (last + 1) as f64)?;
            if let Some(roaming) = &mut self.roaming {
                roaming.left = (last - step + 3) as u32;
            }
            (0..self.layers.len()).for_each(|done| self.leap_and_collect(done, step));
            self.assessor.work += look(self, step);
            if self.record.least == Some(0) && self.roaming.is_none() {
                return Ok(Ending::Arrives(step));
            }
            for (window, guard) in windows.iter_mut().zip(job.level.guards()) {
                if window.until <= step {
                    *window = self.assessor.window(guard, step, last, &self.wanted);
                }
                if self.assessor.work > budget {
                    return Ok(Ending::TooLarge(step));
                }
            }
            for done in 0..self.layers.len() {
                if !self.layers[done].is_alive.is_empty() {
                    if self.charge(done, &windows) {
                        return Ok(Ending::Arrives(step));
                    }
                    self.spread(done);
                }
            }
            if self.values > MOST_VALUES {
                return Ok(Ending::TooLarge(step));
            }
            if self.alive == 0
                && self.layers.iter().flat_map(|layer| &layer.landings).all(|&at| at == usize::MAX)
            {
                return Ok(Ending::DiesOut(step));
            }
        }
        Ok(Ending::RunsOut)
    }

    fn bring_alive(&mut self, done: usize, cell: usize) {
        let (layer, board) = (&mut self.layers[done], self.board);
        layer.is_alive[cell] = true;
        layer.changed.push(cell);
        self.alive += 1;
        self.record.reach(board.to_go[done][cell], cell);
        if let Some(roaming) = &mut self.roaming {
            roaming.is_useful[cell] |= board.to_go[done][cell] <= roaming.left;
        }
        if !std::mem::replace(&mut self.is_entered[board.block_of[cell]], true) {
            let entered = &board.blocks[board.block_of[cell]].plot;
            for (wanted, block) in self.wanted.iter_mut().zip(&board.blocks) {
                *wanted |= block.plot.centre.distance(entered.centre) < 13.0 * board.cell;
            }
        }
    }

    /// Adds a player to a cell, with empty meters or with those of sight that another layer has there.
    fn put(&mut self, done: usize, cell: usize, source: Option<usize>) {
        if self.board.to_go[done][cell] == FAR {
            return;
        }
        if self.layers[done].is_alive.is_empty() {
            self.layers[done] = Layer {
                is_alive: vec![false; self.board.plots.len()],
                changed: Vec::new(),
                meters: vec![Meters::default(); self.lanes.len()],
                landings: vec![usize::MAX; self.board.leaps.len()],
            };
        }
        let was_alive = self.layers[done].is_alive[cell];
        for (index, lane) in self.lanes.iter().enumerate() {
            let source = source.filter(|_| lane.earshot.is_none());
            let value = source.map_or(0, |source| self.layers[source].meters[index].get(cell));
            let meters = &mut self.layers[done].meters[index];
            let value = if was_alive { value.min(meters.get(cell)) } else { value };
            self.values += meters.set(cell, value, self.board.plots.len());
        }
        if !was_alive {
            self.bring_alive(done, cell);
        }
    }

    fn leap_and_collect(&mut self, done: usize, step: usize) {
        let (board, mut is_busy) = (self.board, !self.layers[done].is_alive.is_empty());
        // A link that takes less than a step may lead straight to another.
        while std::mem::take(&mut is_busy) {
            for (index, leap) in board.leaps.iter().enumerate() {
                let Layer { is_alive, landings, .. } = &mut self.layers[done];
                if landings[index] == usize::MAX && leap.from.iter().any(|&cell| is_alive[cell]) {
                    (landings[index], is_busy) = (step + leap.steps, true);
                }
                if landings[index] <= step {
                    leap.to.iter().for_each(|&cell| self.put(done, cell, None));
                }
            }
        }
        self.assessor.work += board.prizes.len() as u64;
        for &(cell, offered) in &board.prizes {
            if self.layers[done].is_alive.get(cell) == Some(&true) {
                let more = collect(&self.job.mission, done, offered);
                if more != done {
                    self.put(more, cell, Some(done));
                }
            }
        }
    }

    /// Takes every lane to the end of the step. True if a player who fills one may finish before it matters.
    fn charge(&mut self, done: usize, windows: &[Window]) -> bool {
        let (board, Layer { is_alive, changed, meters, .. }) = (self.board, &mut self.layers[done]);
        let (per_rate, mut noticed) = (board.step() * THRESHOLD, Vec::new());
        for (lane, meters) in self.lanes.iter().zip(meters.iter_mut()) {
            let window = &windows[lane.guard];
            let cells = if lane.earshot.is_some() { &window.heard } else { &window.seen };
            let least = lane.earshot.map_or(0.0, |(strength, _)| strength);
            self.assessor.work += (cells.len() + 10 * meters.raised.len()) as u64;
            for &(cell, charge) in cells.iter().filter(|&&(cell, charge)| is_alive[cell] && charge > least) {
                let value = match (lane.earshot, i32::from(meters.get(cell))) {
                    // 1 marks a player in earshot who owes nothing yet.
                    (Some(_), value) => (value - lane.drain).max(1),
                    (None, _) if self.job.is_strict => FULL,
                    (None, value) => value.saturating_add((f64::from(charge) * per_rate) as i32),
                };
                if value >= FULL {
                    noticed.push((cell, lane));
                } else {
                    self.values += meters.set(cell, value as u16, board.plots.len());
                    self.is_marked[cell] = value > 0;
                }
            }
            meters.raised.retain(|&cell| {
                let value = &mut meters.values[cell];
                if !std::mem::take(&mut self.is_marked[cell]) {
                    *value = if lane.earshot.is_some() { 0 } else { value.saturating_sub(lane.drain as u16) };
                }
                meters.is_listed[cell] = *value > 0;
                *value > 0
            });
        }
        // Whoever fills several lanes has only the shortest grace.
        noticed.sort_by_key(|(_, lane)| lane.grace);
        for (cell, lane) in noticed {
            let to_go = board.to_go[done][cell];
            self.record.blame((lane.guard, lane.earshot.is_some()), to_go, cell);
            if std::mem::take(&mut is_alive[cell]) {
                if to_go <= lane.grace {
                    let Some(roaming) = &mut self.roaming else { return true };
                    roaming.grace = roaming.grace.max(Some(lane.grace));
                }
                changed.push(cell);
                self.alive -= 1;
            }
        }
        false
    }

    /// Moves every player by up to a cell.
    fn spread(&mut self, done: usize) {
        let (board, Layer { is_alive, changed, meters, .. }) = (self.board, &mut self.layers[done]);
        let (to_go, mut born) = (&board.to_go[done], Vec::new());
        self.assessor.work += (changed.len() * (10 + self.lanes.len())) as u64;
        for cell in changed.drain(..).flat_map(|cell| board.near(cell)) {
            if !is_alive[cell] && !self.is_marked[cell] && board.near(cell).iter().any(|&from| is_alive[from])
            {
                self.is_marked[cell] = true;
                born.push(cell);
            }
        }
        born.iter().for_each(|&cell| self.is_marked[cell] = false);
        let leader = born.iter().copied().min_by_key(|&cell| to_go[cell]);
        for (lane, meters) in self.lanes.iter().zip(meters).filter(|(_, meters)| !meters.raised.is_empty()) {
            let progress = lane.earshot.map_or(0, |(_, progress)| progress);
            let least = |cell: usize| {
                let mut least = None;
                for from in board.near(cell).into_iter().filter(|&from| is_alive[from]) {
                    let value = i32::from(meters.values[from]);
                    if value == 0 {
                        return 0;
                    }
                    let value = value + progress * to_go[from].wrapping_sub(to_go[cell]) as i32;
                    least = Some(least.map_or(value, |least: i32| least.min(value)));
                }
                least.unwrap_or(0).clamp(0, u16::MAX.into()) as u16
            };
            // A live cell at 0 stays there, since the player may stand still.
            let moved: Vec<_> = meters.raised.iter().chain(&born).map(|&cell| (cell, least(cell))).collect();
            for (cell, value) in moved {
                meters.set(cell, value, board.plots.len());
            }
            if let Some(cell) = leader {
                let share = f64::from(meters.get(cell)) / THRESHOLD;
                self.record.press((lane.guard, lane.earshot.is_some()), to_go[cell], cell, share);
            }
        }
        born.into_iter().for_each(|cell| self.bring_alive(done, cell));
    }
}
