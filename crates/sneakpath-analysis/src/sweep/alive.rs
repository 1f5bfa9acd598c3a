//! The backward sweep: of the states that the cautious player can reach, those that still lead to the goal.

use super::cautious::{Cautious, Reel};
use super::gait::Move;
use super::kernels::{Place, add, add_common, eight_ways, tiled};
use crate::Error;
use crate::grid::Bits;

pub(crate) struct Alive<'a, 'l> {
    pub forward: Cautious<'a, 'l>,
    /// The living states of the stretch in hand, and of the frames just after it.
    pub reel: Reel,
    loaded: Option<usize>,
    /// For each stretch, the frames just after it.
    checkpoints: Vec<Vec<u64>>,
    /// The cells that are alive at any beat.
    pub ever: Bits,
}

impl<'a, 'l> Alive<'a, 'l> {
    /// Sweeps to the horizon and back. `None` if the cautious player never arrives.
    pub(crate) fn new(mut forward: Cautious<'a, 'l>) -> Result<Option<Self>, Error> {
        let task = forward.task();
        if forward.run(false, |done| task.report("Finding where the player can be", done))?.is_none() {
            return Ok(None);
        }
        let (words, count) = (forward.reel.words, forward.stretches());
        let history = forward.gait.depth() * words;
        let mut checkpoints = vec![Vec::new(); count];
        checkpoints[count - 1] = vec![0; history];
        let (reel, ever) = (Reel { words, first: 0, data: Vec::new() }, Bits::empty(&forward.grid));
        let mut alive = Self { forward, reel, loaded: None, checkpoints, ever };
        for stretch in (0..count).rev() {
            task.report("Finding what still leads to the goal", 1.0 - (stretch + 1) as f64 / count as f64)?;
            alive.load(stretch);
            alive.reel.data.chunks(words).for_each(|frame| add(&mut alive.ever, frame));
            if stretch > 0 {
                alive.checkpoints[stretch - 1] = alive.reel.data[..history].to_vec();
            }
        }
        Ok(Some(alive))
    }

    /// Brings `stretch` into both reels.
    pub(crate) fn load(&mut self, stretch: usize) {
        let (grid, gait) = (self.forward.grid, self.forward.gait);
        self.forward.load(stretch, gait.depth());
        if self.loaded.replace(stretch) == Some(stretch) {
            return;
        }
        let (forward, words, (straight, diagonal)) = (&self.forward, self.reel.words, gait.beats());
        let beats = forward.beats_of(stretch);
        self.reel.first = beats.start as isize;
        self.reel.data.clear();
        self.reel.data.reserve_exact((beats.len() + gait.depth()) * words);
        self.reel.data.resize(beats.len() * words, 0);
        self.reel.data.extend(&self.checkpoints[stretch]);
        let knights: Vec<_> =
            gait.moves().into_iter().filter_map(|step| Some((step, step.passes()?))).collect();
        let nothing = Bits::empty(&grid);
        for beat in beats.clone().rev() {
            let (out, later) = self.reel.data[(beat - beats.start) * words..].split_at_mut(words);
            let ahead = |beats: usize| &later[(beats - 1) * words..][..words];
            let reached = |beats: usize| forward.reel.frame((beat + beats) as isize);
            tiled(out, grid.row(0)..grid.row(grid.height), |start, out| {
                let at = Place { start, len: out.len(), stride: grid.stride };
                let undone = |step: Move| Move { dx: -step.dx, dy: -step.dy, ..step };
                for &(step, passes) in &knights {
                    let [first, second] = passes.map(|by| (reached(by.beats), undone(by)));
                    add_common(out, at, [(ahead(step.beats), undone(step)), first, second]);
                }
                eight_ways(out, at, [ahead(1), ahead(straight), ahead(diagonal)], reached(0), &nothing);
            });
            forward
                .goal
                .iter()
                .zip(forward.arrivals(beat))
                .for_each(|(&(word, _), cells)| out[word] |= cells);
        }
    }
}
