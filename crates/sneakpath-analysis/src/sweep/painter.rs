//! Turns what one guard covers during some ticks into cells.

use sneakpath::Guard;
use sneakpath::bulk::{Coverage, Motion, Patch, Rect, Span};

use super::exposure::{CHUNK, Mask};
use super::stamps::Stamps;
use crate::grid::{Bits, Brush, Grid, Window};

pub(super) struct Painter<'a> {
    grid: &'a Grid,
    tick: f64,
    coverage: Coverage,
    /// Empty between uses.
    scratch: Bits,
}

impl<'a> Painter<'a> {
    pub(super) fn new(grid: &'a Grid, tick: f64) -> Self {
        Self { grid, tick, coverage: Coverage::default(), scratch: Bits::empty(grid) }
    }

    /// Adds the guard to `masks`, which are of the ticks from `first` on.
    pub(super) fn paint(&mut self, guard: &Guard, mask: Mask, first: usize, masks: &mut [Bits]) {
        let (mut stamp, mut standing) = (Vec::new(), None);
        for (tick, bits) in (first..).zip(masks) {
            if self.stamp(guard, mask, tick, (&mut stamp, &mut standing), Some(bits)) {
                stamp.iter().for_each(|&(word, cells)| bits[word] |= cells);
            }
        }
    }

    /// What `paint` would add to the masks of the chunk that begins at tick `first`.
    pub(super) fn stamps(&mut self, guard: &Guard, mask: Mask, first: usize) -> Stamps {
        let (mut stamp, mut standing, mut stamps) = (Vec::new(), None, Stamps::default());
        for tick in first..first + CHUNK {
            let is_due = self.stamp(guard, mask, tick, (&mut stamp, &mut standing), None);
            stamps.push(if is_due { &stamp } else { &[] });
        }
        stamps
    }

    /// Brings `stamp` up to `tick`, and says whether it is to be added. It is kept while the guard has been `standing`
    /// since the same time. A view that moves is painted straight into `bits`, if they are given, which is quicker.
    fn stamp(
        &mut self,
        guard: &Guard,
        mask: Mask,
        tick: usize,
        (stamp, standing): (&mut Vec<(usize, u64)>, &mut Option<f64>),
        bits: Option<&mut Bits>,
    ) -> bool {
        let time = tick as f64 * self.tick;
        let span = match mask {
            Mask::Touched { before, after } => Span::new((time - before).max(0.0), time + after),
            Mask::Wholly { every } if tick.is_multiple_of(every) => Span::new(time, time),
            Mask::Wholly { .. } => return false,
        };
        let motion = guard.timeline().at(span.low);
        let still = (motion.is_still() && motion.end > span.high).then_some(motion.start);
        if let (None, Mask::Touched { .. }, Some(bits)) = (still, mask, bits) {
            let brush = Brush::cells(self.grid, 0.0);
            self.coverage.during(guard, span).iter().for_each(|slice| brush.touching(bits, slice));
            return false;
        }
        if still.is_none() || still != *standing {
            stamp.clear();
            match mask {
                Mask::Touched { .. } => self.stamp_touched(guard, span, stamp),
                Mask::Wholly { .. } => self.stamp_whole(guard, &motion, time, stamp),
            }
            *standing = still;
        }
        true
    }

    fn stamp_touched(&mut self, guard: &Guard, span: Span, stamp: &mut Vec<(usize, u64)>) {
        let (brush, slices) = (Brush::cells(self.grid, 0.0), self.coverage.during(guard, span));
        slices.iter().for_each(|slice| brush.touching(&mut self.scratch, slice));
        let area = Rect::around(slices.iter().flat_map(|slice| slice.rect().corners()));
        lift(self.grid, &mut self.scratch, &self.grid.window(area.grown(self.grid.cell)), stamp);
    }

    fn stamp_whole(&mut self, guard: &Guard, motion: &Motion, time: f64, stamp: &mut Vec<(usize, u64)>) {
        let Self { grid, scratch, coverage, tick } = self;
        let mut add = |patch: Patch, margin: f64| {
            let window = Brush::cells(grid, margin).whole(scratch, &patch);
            lift(grid, scratch, &window, stamp);
        };
        coverage.at(guard, time, |patch| add(patch, 0.0));
        // A beam that turns further than its own width in a tick would be stepped over. In two ticks a
        // player stays within two cells, and is caught if the beam passed over all of those.
        let since = (time - 2.0 * *tick).max(motion.start);
        if motion.spin.abs() * *tick > 0.5 * guard.def().view.map_or(0.0, |view| view.angle.to_radians())
            && since < time
        {
            add(
                coverage.passed_over(guard, motion, Span::new(since, time)),
                (time - since) / *tick * grid.cell,
            );
        }
    }
}

/// Moves the cells of `window` out of `scratch` and into `stamp`.
fn lift(grid: &Grid, scratch: &mut Bits, window: &Window, stamp: &mut Vec<(usize, u64)>) {
    let words = window.words(grid).flatten().map(|word| (word, std::mem::take(&mut scratch[word])));
    stamp.extend(words.filter(|&(_, cells)| cells != 0));
}
