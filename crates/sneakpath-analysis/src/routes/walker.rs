//! Follows the cautious sweep's states from one to the next, backwards to the start or on to the goal.

use super::judge::{Point, Waypoint};
use crate::grid::{Cell, Field};
use crate::sweep::alive::Alive;
use crate::sweep::cautious::Cautious;
use crate::sweep::gait::Move;

/// A cell at a beat.
pub(crate) type State = (usize, Cell);

pub(crate) struct Walker {
    /// The states at which the move changed, in the order walked, and last the present one.
    trail: Vec<State>,
    /// The last move, with its offset.
    last: Option<(Move, isize)>,
    /// Every move with its offset, in this walker's order of liking.
    moves: Vec<(Move, isize)>,
    ended: bool,
}

impl Walker {
    /// `liking` turns the order in which equally good moves are tried.
    pub(crate) fn new(sweep: &Cautious, from: State, liking: usize) -> Self {
        let mut moves: Vec<_> =
            sweep.gait.moves().into_iter().map(|m| (m, sweep.grid.offset(m.dx, m.dy))).collect();
        let turn = liking % moves.len();
        moves.rotate_left(turn);
        moves.push((Move::WAIT, 0));
        Self { trail: vec![from], last: None, moves, ended: false }
    }

    fn state(&self) -> State {
        self.trail[self.trail.len() - 1]
    }

    fn take(&mut self, step: Move, to: State) {
        if self.last.is_some_and(|(last, _)| last == step) {
            self.trail.pop();
        } else {
            self.last = self.moves.iter().copied().find(|(known, _)| *known == step);
        }
        self.trail.push(to);
    }

    /// Of the moves that `possible` allows, the one that goes down `field` fastest. `sign` is -1 to undo them.
    fn steepest(
        &self,
        field: &Field,
        sign: isize,
        possible: impl Fn(Move, Cell) -> bool,
    ) -> Option<(Move, Cell)> {
        let (cell, mut best, mut best_gain) = (self.state().1, None, f32::MIN);
        // Most beats carry on a run that still loses no ground, or a wait that is worth a new look only now and then.
        if let Some((step, offset)) = self.last {
            let next = cell.wrapping_add_signed(sign * offset);
            let length = 5 * step.dx.abs().max(step.dy.abs()) + 2 * step.dx.abs().min(step.dy.abs());
            let pays = if step == Move::WAIT {
                !self.state().0.is_multiple_of(4)
            } else {
                field.at(next) + length as u32 <= field.at(cell)
            };
            if pays && possible(step, next) {
                return Some((step, next));
            }
        }
        for &(step, offset) in &self.moves {
            let next = cell.wrapping_add_signed(sign * offset);
            let drop = i64::from(field.at(cell)) - i64::from(field.at(next));
            // A sidestep that gains nothing is worse than a wait.
            let bias = if step == Move::WAIT { 0.2 } else { 0.0 };
            let gain = drop as f32 / step.beats as f32 + bias;
            if gain > best_gain && possible(step, next) {
                (best, best_gain) = (Some((step, next)), gain);
            }
        }
        best
    }

    /// Goes back through the stretch in the reel, which begins at beat `first`, heading down `to_start`.
    pub(crate) fn retreat(&mut self, sweep: &Cautious, first: usize, to_start: &Field) {
        while !self.ended && self.state().0 >= first {
            let beat = self.state().0 as isize;
            let possible = |step: Move, from: Cell| {
                let left = beat - step.beats as isize;
                sweep.reel.has(left, from) && sweep.can_pass(left, from, step)
            };
            match self.steepest(to_start, -1, possible) {
                Some((step, from)) => self.take(step, (beat as usize - step.beats, from)),
                // Only a seed comes from nowhere.
                None => self.ended = true,
            }
        }
    }

    /// Goes on through the stretch in the reel, which ends before beat `end`, heading down `to_goal`.
    pub(crate) fn proceed(&mut self, alive: &Alive, end: usize, to_goal: &Field) {
        while self.state().0 < end && !alive.forward.terrain.goal.has(self.state().1) {
            let (beat, cell) = self.state();
            let possible = |step: Move, to: Cell| {
                alive.reel.has((beat + step.beats) as isize, to)
                    && alive.forward.can_pass(beat as isize, cell, step)
            };
            // A living state always has a living successor. Were it not so, replay would refuse the route.
            let Some((step, to)) = self.steepest(to_goal, 1, possible) else { break };
            self.take(step, (beat + step.beats, to));
        }
    }

    /// The way from the start that this walker retreated along, and then the one that `onwards` took.
    pub(crate) fn way(&self, sweep: &Cautious, onwards: Option<&Self>) -> Vec<Waypoint> {
        let states = self.trail.iter().rev().chain(onwards.into_iter().flat_map(|walker| &walker.trail[1..]));
        let mut way = vec![Waypoint::passing(Point::new(sweep.task().start(), 0.0))];
        for point in states.map(|&(beat, cell)| Point::new(sweep.grid.centre(cell), beat as f64 * sweep.beat))
        {
            match way.last_mut() {
                Some(last) if last.at == point.at => last.leave = point.time,
                _ => way.push(Waypoint::passing(point)),
            }
        }
        way
    }
}

/// The way to `arrival`, which the sweep reached.
pub(crate) fn trace(sweep: &mut Cautious, arrival: State) -> Result<Vec<Waypoint>, crate::Error> {
    let to_start = Field::new(&sweep.grid, &sweep.terrain.floor, sweep.seeds.iter().map(|seed| seed.1));
    let (mut walker, count) = (Walker::new(sweep, arrival, 0), sweep.stretches());
    for stretch in (0..count).rev() {
        sweep.task().report("Tracing the route", 1.0 - (stretch + 1) as f64 / count as f64)?;
        sweep.load(stretch, 0);
        walker.retreat(sweep, sweep.beats_of(stretch).start, &to_start);
    }
    Ok(walker.way(sweep, None))
}
