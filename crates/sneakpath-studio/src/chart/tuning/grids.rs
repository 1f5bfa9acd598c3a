//! Two values: grids of verdict, time and slack, side by side.

use super::*;
use crate::paint::ink::Ramp;

/// The height of a grid, and the room above it, below it and at its left for words.
const SIDE: f64 = 300.0;
const ABOVE: f64 = 52.0;
const BELOW: f64 = 60.0;
const BESIDE: f64 = 56.0;
pub(super) const HEIGHT: f64 = ABOVE + SIDE + BELOW;

pub(super) fn draw(canvas: &mut Canvas, tuning: &Tuning, axes: [&Axis; 2], top: f64, [x, y]: Point) {
    let width = (WIDTH - 2.0 * MARGIN) / if has_slack(tuning) { 3.0 } else { 2.0 };
    let grid = |column: f64| Grid {
        tuning,
        axes,
        area: Area::new([MARGIN + column * width + BESIDE, top + ABOVE], [width - BESIDE - 12.0, SIDE]),
    };
    grid(0.0).verdicts(canvas);
    grid(1.0).seconds(canvas, "Fastest route", false, |trial| trial.fastest);
    if has_slack(tuning) {
        // Rounded down, so that it claims no more than was shown.
        grid(2.0).seconds(canvas, "Slack", true, |trial| Some((trial.slack? * 10.0 + 1e-9).floor() / 10.0));
    }
    ring(canvas, [x + 12.0, y]);
    let is_shown = grid(0.0).present().is_some();
    let words = if is_shown { "The level now" } else { "The level now (outside the ranges)" };
    Font::SMALL.write(canvas, words, [x + 28.0, y], ink::TEXT);
    let x = x + 50.0 + Font::SMALL.width(words);
    stroke(canvas, [[x, y], [x + 20.0, y]]);
    Font::SMALL.write(canvas, "The verdict flips within this", [x + 30.0, y], ink::TEXT);
}

fn ring(canvas: &mut Canvas, at: Point) {
    canvas.stroke(&Figure::circles([at], 7.0), ink::PAPER, 5.0);
    canvas.stroke(&Figure::circles([at], 7.0), ink::PLAYER, 2.5);
}

fn stroke(canvas: &mut Canvas, ends: [Point; 2]) {
    for (ink, width) in [(ink::PAPER, 8.0), (ink::TEXT, 5.0)] {
        canvas.stroke(&Figure::line(&ends), ink, width);
        canvas.fill(&Figure::circles(ends, width / 2.0), ink);
    }
}

struct Grid<'a> {
    tuning: &'a Tuning,
    /// Across, and up.
    axes: [&'a Axis; 2],
    area: Area,
}

impl Grid<'_> {
    fn cell(&self) -> [f64; 2] {
        [0, 1].map(|i| self.area.size()[i] / self.axes[i].steps.len() as f64)
    }

    /// Each step is in the middle of its cell.
    fn place(&self, values: &[f64]) -> Point {
        let (cell, size) = (self.cell(), self.area.size());
        let [x, y] = [0, 1].map(|i| cell[i] / 2.0 + (size[i] - cell[i]) * share(self.axes[i], values[i]));
        [self.area.min[0] + x, self.area.max[1] - y]
    }

    fn present(&self) -> Option<Point> {
        Some(self.place(&self.tuning.present.values)).filter(|&at| self.area.contains(at))
    }

    fn fill(&self, canvas: &mut Canvas, trial: &Trial, ink: Ink) {
        let Area { min, max } = Area::centred(self.place(&trial.values), self.cell());
        canvas.fill_area(Area { min: min.map(f64::round), max: max.map(|edge| edge.round() - 1.0) }, ink);
    }

    fn verdicts(&self, canvas: &mut Canvas) {
        self.frame(canvas, "Verdict");
        self.tuning.trials.iter().for_each(|trial| self.fill(canvas, trial, ink_of(trial)));
        for flip in &self.tuning.flips {
            stroke(canvas, [self.place(&flip.sneakable), self.place(&flip.impossible)]);
        }
        if let Some(at) = self.present() {
            ring(canvas, at);
        }
    }

    /// Darker is harder for the player in every grid.
    fn seconds(
        &self,
        canvas: &mut Canvas,
        name: &str,
        is_more_easier: bool,
        seconds: impl Fn(&Trial) -> Option<f64>,
    ) {
        let all = || self.tuning.trials.iter().filter_map(&seconds);
        let (least, most) = (all().fold(f64::INFINITY, f64::min), all().fold(0.0, f64::max));
        let (light, dark) = if is_more_easier { (most, least) } else { (least, most) };
        let title = match least <= most {
            true => format!("{name}: {light:.1} (light) to {dark:.1} s"),
            false => format!("{name}: none"),
        };
        self.frame(canvas, &title);
        for trial in &self.tuning.trials {
            let Some(seconds) = seconds(trial) else {
                self.fill(canvas, trial, ink::FLOOR);
                continue;
            };
            // A difference too small to print gets no colour.
            let (depth, text) = ((seconds - light).abs() / (most - least).max(0.5), format!("{seconds:.1}"));
            self.fill(canvas, trial, Ramp::cool(&[]).ink(depth));
            if Font::SMALL.width(&text) + 2.0 < self.cell()[0] {
                let lettering = if depth > 0.5 { ink::PAPER } else { ink::TEXT };
                write_centred(canvas, Font::SMALL, &text, self.place(&trial.values), lettering);
            }
        }
    }

    fn frame(&self, canvas: &mut Canvas, name: &str) {
        let (Area { min, max }, [across, up], cell) = (self.area, self.axes, self.cell());
        let (left, width) = (min[0] - BESIDE, self.area.size()[0]);
        Font::STRONG.write(canvas, name, [left, min[1] - 40.0], ink::TEXT);
        Font::SMALL.write(canvas, &title(up, width + BESIDE), [left, min[1] - 14.0], ink::TEXT);
        write_centred(
            canvas,
            Font::SMALL,
            &title(across, width),
            [self.area.centre()[0], max[1] + 34.0],
            ink::TEXT,
        );
        let widest = across.steps.iter().map(|step| Font::SMALL.width(&step.to_string())).fold(0.0, f64::max);
        for &step in across.steps.iter().step_by(((widest + 6.0) / cell[0]).ceil() as usize) {
            let x = self.place(&[step, up.steps[0]])[0];
            write_centred(canvas, Font::SMALL, &step.to_string(), [x, max[1] + 12.0], ink::QUIET);
        }
        for &step in up.steps.iter().step_by((18.0 / cell[1]).ceil() as usize) {
            let (y, label) = (self.place(&[across.steps[0], step])[1], step.to_string());
            let label = Font::SMALL.shortened(&label, BESIDE);
            write_before(canvas, Font::SMALL, &label, [min[0] - 6.0, y], ink::QUIET);
        }
    }
}
