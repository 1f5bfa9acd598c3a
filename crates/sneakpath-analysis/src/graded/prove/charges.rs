//! What one guard is sure to make of a player who begins a step in each cell.
//!
//! During the step the player is in that cell or a neighbour, so each cell takes the least of those. A ray's
//! answer may be some steps old, so the points that count as clear are those of a wider ring.

use sneakpath::bulk::{Bounds, Ears, Segment, Stretch, Temper, V};

use super::board::Board;

/// A window of steps shares one answer while the guard goes this many metres, or turns this many radians.
const STRIDE: f64 = 0.4;
const TURN: f64 = 0.2;
/// Footsteps that carry fewer metres than this are not worth following.
const FAINT: f64 = 1.5;

/// A guard's charges over a window of steps.
#[derive(Default)]
pub(super) struct Window {
    /// The first step after it.
    pub until: usize,
    /// The cells where it sees, each with the share of the threshold that a second adds.
    pub seen: Vec<(usize, f32)>,
    /// The cells where it hears footsteps, each with their strength.
    pub heard: Vec<(usize, f32)>,
}

pub(super) struct Assessor<'a> {
    bounds: &'a Bounds,
    board: &'a Board,
    ears: Option<Ears<'a>>,
    /// For each cell, once it has been asked for.
    light: Vec<Option<f32>>,
    steps: Vec<Option<Option<[f64; 2]>>>,
    /// For each cell, and 0 between uses.
    values: Vec<f32>,
    points: Vec<u8>,
    is_listed: Vec<bool>,
    /// The cells judged so far.
    pub work: u64,
}

/// Whether a guard's hearing can prove anything.
pub(super) fn is_keen(bounds: &Bounds, temper: &Temper) -> bool {
    temper.footstep > 0.0 && temper.hearing * bounds.loudest_step() > FAINT
}

/// A little less, so that narrowing it cannot round it up.
fn narrowed(value: f64) -> f32 {
    (value * (1.0 - 1e-6)) as f32
}

impl<'a> Assessor<'a> {
    pub(super) fn new(bounds: &'a Bounds, board: &'a Board) -> Self {
        let count = board.plots.len();
        let (values, points, is_listed) = (vec![0.0; count], vec![0; count], vec![false; count]);
        let (light, steps) = (vec![None; count], Vec::new());
        Self { bounds, board, ears: None, light, steps, values, points, is_listed, work: 0 }
    }

    /// The window that begins at `step`. A short one takes in only the blocks that are `wanted`.
    pub(super) fn window(
        &mut self,
        guard: sneakpath::Guard,
        step: usize,
        last: usize,
        wanted: &[bool],
    ) -> Window {
        let (bounds, board, temper) = (self.bounds, self.board, self.bounds.temper(guard.index()));
        let (from, mut left) = (step as f64 * board.step(), 1.0);
        // A stretch takes in the ticks before it too, so a guard who has just stopped gets a short one first.
        let is_settled = step > 0 && guard.timeline().at(from).start + 0.15 <= from || step == 1;
        let mut end = from + if is_settled { f64::INFINITY } else { 0.2 };
        for motion in guard.timeline().during(from, (last as f64 * board.step()).min(end)) {
            let pace = (motion.velocity.length() + motion.climb.abs()) / STRIDE + motion.spin.abs() / TURN;
            let (start, seconds) = (motion.start.max(from), left / pace);
            if start + seconds < motion.end || motion.is_still() && motion.end > from + 0.5 {
                end = end.min(motion.end).min(start + seconds);
                break;
            }
            left -= pace * (motion.end - start);
        }
        // No flashlight has lit anything by the very first tick.
        let until = if step == 0 { 1 } else { ((end / board.step()) as usize).clamp(step + 1, last + 1) };
        // A `view` is asked only about the instants at which steps begin.
        let to = (until - usize::from(temper.has_view)) as f64 * board.step();
        let mut window = Window { until, ..Window::default() };
        let Some(stretch) = bounds.stretch(guard.index(), from, to) else { return window };
        let blocks = board.blocks.iter().zip(wanted).filter(|(_, wanted)| **wanted || until > step + 6);
        let blocks = blocks.map(|(block, _)| block);
        let (mut blind, mut cells) = (Segment::new(V::ZERO, V::ZERO), Vec::new());
        for block in blocks.clone().filter(|block| bounds.may_show(&stretch, &block.plot)) {
            self.work += 2 * block.cells.len() as u64;
            cells.extend(
                block
                    .cells
                    .iter()
                    .filter(|&&cell| !bounds.is_screened(&stretch, &board.plots[cell], &mut blind)),
            );
        }
        self.work += (wanted.len() + 40 * cells.len()) as u64;
        if temper.has_view {
            cells.retain(|&cell| bounds.is_caught(&stretch, &board.plots[cell]));
            window.seen = cells.into_iter().map(|cell| (cell, f32::INFINITY)).collect();
            return window;
        }
        cells.retain(|&cell| !board.is_landing[cell] && !bounds.may_jump(&board.plots[cell]));
        window.seen = self.seen(&stretch, &cells, temper.is_lit && step > 0);
        if is_keen(bounds, &temper) {
            let ears = self.ears.get_or_insert_with(|| Ears::new(bounds));
            ears.listen(&stretch);
            self.steps.resize(board.plots.len(), None);
            let cells = blocks.filter(|block| ears.may_hear(&block.plot)).flat_map(|block| &block.cells);
            let heard = cells.filter(|&&cell| !board.is_landing[cell]).filter_map(|&cell| {
                self.work += 20;
                let step = (*self.steps[cell].get_or_insert_with(|| ears.step_on(&board.plots[cell])))?;
                Some((cell, narrowed(ears.strength(&board.plots[cell], step)?)))
            });
            let heard = heard.collect();
            window.heard = self.eroded(heard);
        }
        window
    }

    /// Gives each cell the least value among its neighbours, and drops those left with none.
    fn eroded(&mut self, cells: Vec<(usize, f32)>) -> Vec<(usize, f32)> {
        cells.iter().for_each(|&(cell, value)| self.values[cell] = value);
        let least = |cell: usize| {
            self.board.near(cell).iter().fold(f32::INFINITY, |least, &near| least.min(self.values[near]))
        };
        let kept =
            cells.iter().map(|&(cell, _)| (cell, least(cell))).filter(|&(_, value)| value > 0.0).collect();
        cells.iter().for_each(|&(cell, _)| self.values[cell] = 0.0);
        kept
    }

    fn seen(&mut self, stretch: &Stretch, cells: &[usize], is_lit: bool) -> Vec<(usize, f32)> {
        let (bounds, board) = (self.bounds, self.board);
        let beams = cells
            .iter()
            .filter(|_| is_lit)
            .map(|&cell| (cell, narrowed(bounds.beam(stretch, &board.plots[cell]))));
        let mut beams = self.eroded(beams.collect()).into_iter().peekable();
        let rates = cells.iter().map(|&cell| {
            let lamps = *self.light[cell].get_or_insert_with(|| narrowed(bounds.light(&board.plots[cell])));
            let beam = beams.next_if(|&(lit, _)| lit == cell).map_or(0.0, |(_, beam)| beam);
            (cell, narrowed(bounds.rate(stretch, &board.plots[cell], f64::from(lamps) + f64::from(beam))))
        });
        let rates = rates.filter(|&(_, rate)| rate > 0.0).collect();
        let mut seen = self.eroded(rates);

        // `asked` grows by a ring at a time, and `rings` notes where each ends.
        let (mut asked, mut rings) = (seen.iter().map(|&(cell, _)| cell).collect::<Vec<_>>(), vec![0]);
        asked.iter().for_each(|&cell| self.is_listed[cell] = true);
        for ring in 0..bounds.lag().div_ceil(board.ticks).max(1) {
            rings.push(asked.len());
            for index in rings[ring]..asked.len() {
                for near in board.near(asked[index]) {
                    if !std::mem::replace(&mut self.is_listed[near], true) {
                        asked.push(near);
                    }
                }
            }
        }
        self.work += 100 * asked.len() as u64;
        for &cell in &asked {
            let points =
                if board.is_landing[cell] { 0 } else { bounds.clear_points(stretch, &board.plots[cell]) };
            (self.points[cell], self.is_listed[cell]) = (points, false);
        }
        for &end in rings[1..].iter().rev() {
            let common =
                |&cell: &usize| board.near(cell).iter().fold(!0, |bits, &near| bits & self.points[near]);
            let shared: Vec<u8> = asked[..end].iter().map(common).collect();
            asked.iter().zip(shared).for_each(|(&cell, bits)| self.points[cell] = bits);
        }
        seen.retain(|&(cell, _)| bounds.is_enough(self.points[cell]));
        seen
    }
}
