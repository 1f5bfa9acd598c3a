//! Darkness, and what the observers of a running world see, both as the runtime judges them.

use sneakpath::nav::Watch;

use super::Plan;
use crate::page::legend::Key;
use crate::paint::ink::{self, Ink};

/// Past this many pixels of floor, one question serves a square of four.
const MOST_ASKED: f64 = 5e5;

impl Plan<'_> {
    /// Shades the floor where it is dark. With `seen`, also tints and outlines where a body would be seen.
    pub fn darkness(&mut self, watch: &Watch, seen: bool) {
        let (view, ask, [stride, _]) = (self.view, watch.in_bulk(), self.canvas.size());
        let ([left, top], [width, height]) =
            (view.area.min.map(|v| v as usize), view.area.size().map(|v| v as usize));
        let step = if (width * height) as f64 > MOST_ASKED { 2 } else { 1 };
        let (columns, rows) = (width.div_ceil(step), height.div_ceil(step));
        let answer = |index: usize| {
            let middle = |start: usize, cell: usize| start as f64 + (cell as f64 + 0.5) * step as f64;
            let place = view.place([middle(left, index % columns), middle(top, index / columns)]);
            self.storey.feet(self.level, place).map_or((1.0, false), &ask)
        };
        let answers: Vec<(f64, bool)> = (0..columns * rows).map(answer).collect();
        let at = |x: usize, y: usize| answers[y.min(height - 1) / step * columns + x.min(width - 1) / step];
        let pixels = self.canvas.pixels_mut();
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let (pixel, (light, is_seen)) = (&mut pixels[(top + y) * stride + left + x], at(x, y));
            let mut colour = ink::dark(light).over(Ink(*pixel));
            if seen && is_seen {
                let round = [(x + 1, y), (x, y + 1), (x.saturating_sub(1), y), (x, y.saturating_sub(1))];
                let is_edge = round.into_iter().any(|(x, y)| !at(x, y).1);
                colour = if is_edge { ink::SEEN.faded(0.6) } else { ink::WATCHED }.over(colour);
            }
            *pixel = colour.0;
        }
        self.keys.extend(answers.iter().any(|answer| answer.0 < 1.0).then_some(Key::Dark));
        self.keys.extend((seen && answers.iter().any(|answer| answer.1)).then_some(Key::Watched));
    }
}
