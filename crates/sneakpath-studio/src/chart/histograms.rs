//! The distribution of G for each test of the fractal experiment.

use sneakpath_analysis::fractal::{Comparison, Experiment};

use super::*;
use crate::page::heading::Heading;
use crate::plan::projection::round_step;

const PANEL: [f64; 2] = [(WIDTH - 2.0 * MARGIN) / 2.0, 280.0];
/// The most bars that the values may span, but for rounding.
const BARS: f64 = 20.0;
/// The colours of the worlds in which G is below 0, 0 and above 0.
const SIGNS: [Ink; 3] = [ink::SEEN, ink::TOO_FAINT, ink::PLAYER];

/// The bytes of a PNG with a histogram for each of the experiment's comparisons, all on the same scale of G.
pub fn draw_histograms(experiment: &Experiment) -> Vec<u8> {
    let comparisons = experiment.comparisons();
    let values = |of: &Comparison| -> Vec<f64> {
        experiment.trials().iter().map(|trial| trial.beauty(of.path, of.reference)).collect()
    };
    let bins = Bins::around(comparisons.iter().flat_map(values));
    let caption = "G is the dimension with one path less that with another. Each bar counts worlds.";
    let source = experiment.finder().map_or("from the file".to_owned(), |by| format!("by \"{}\"", by.name()));
    let detail = format!("Worlds: {}. Paths {source}.", experiment.trials().len());
    let heading = Heading::titled("Fractal beauty of stealthy paths", None, caption, &detail, WIDTH);
    let top = heading.height() + 16.0;
    let bottom = top + comparisons.len().div_ceil(2) as f64 * PANEL[1];
    let mut canvas = Canvas::new([WIDTH as u32, (bottom + LEGEND_ROW + 12.0) as u32]);
    heading.draw(&mut canvas);
    for (index, comparison) in comparisons.iter().enumerate() {
        let [x, y] = [MARGIN + (index % 2) as f64 * PANEL[0], top + (index / 2) as f64 * PANEL[1]];
        let Comparison { path, reference, successes, failures, mean, deviation, .. } = comparison;
        let title = format!("G({}, {})", path.name(), reference.name());
        let note =
            format!("Above 0 in {successes} of {}. Mean {mean:.4} ± {deviation:.4}", successes + failures);
        Font::STRONG.write(&mut canvas, &title, [x + 44.0, y + 12.0], ink::TEXT);
        Font::SMALL.write(&mut canvas, &note, [x + 44.0, y + 32.0], ink::QUIET);
        let area = Area::new([x + 44.0, y + 48.0], [PANEL[0] - 68.0, PANEL[1] - 88.0]);
        bins.draw(&mut canvas, area, &values(comparison));
    }
    let keys: Vec<_> = SIGNS.into_iter().zip(["Below 0", "Exactly 0", "Above 0"]).collect();
    patches(&mut canvas, &keys, [MARGIN + 44.0, bottom + LEGEND_ROW / 2.0]);
    canvas.to_png()
}

/// Equal stretches of G. Bin `i` runs from `i` widths to `i + 1`, so none holds both signs.
struct Bins {
    width: f64,
    first: i64,
    count: usize,
}

impl Bins {
    fn around(values: impl Iterator<Item = f64>) -> Self {
        let (low, high) = values.fold((0.0, 1e-3), |(low, high), value| (value.min(low), value.max(high)));
        let width = round_step(2.0 * (high - low) / BARS);
        let [first, last] = [low, high].map(|value| (value / width).floor() as i64);
        Self { width, first: first - 1, count: (last - first + 3) as usize }
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, values: &[f64]) {
        let mut counts = vec![0.0; self.count];
        for value in values.iter().filter(|&&value| value != 0.0) {
            counts[((value / self.width).floor() as i64 - self.first) as usize] += 1.0;
        }
        let ties = values.iter().filter(|&&value| value == 0.0).count() as f64;
        let most = counts.iter().copied().fold(ties, f64::max);
        let step = round_step((most / 2.5).max(1.0));
        let lines = (most / step).ceil();
        let x =
            |bin: f64| (area.min[0] + area.size()[0] * (bin - self.first as f64) / self.count as f64).round();
        let y = |count: f64| (area.max[1] - area.size()[1] * count / (lines * step)).round();

        canvas.fill_area(area, ink::FLOOR);
        for count in (0..=lines as u32).map(|line| f64::from(line) * step) {
            canvas.fill_area(Area::new([area.min[0], y(count)], [area.size()[0], 1.0]), ink::OPEN_WALL);
            write_before(
                canvas,
                Font::SMALL,
                &format!("{count:.0}"),
                [area.min[0] - 6.0, y(count)],
                ink::QUIET,
            );
        }
        let mut bar = |from: f64, to: f64, count: f64, ink: Ink| {
            if count > 0.0 {
                let top = y(count).min(area.max[1] - 1.0);
                canvas.fill_area(Area { min: [from, top], max: [to, area.max[1]] }, ink);
            }
        };
        bar(x(0.0) - 4.0, x(0.0) + 4.0, ties, SIGNS[1]);
        for (bin, &count) in (self.first..).zip(&counts) {
            // The bars on both sides of 0 leave room for that of the ties.
            let gap = |edge: i64| if edge == 0 && ties > 0.0 { 5.0 } else { 1.0 };
            let ink = if bin < 0 { SIGNS[0] } else { SIGNS[2] };
            bar(x(bin as f64) + gap(bin), x(bin as f64 + 1.0) - gap(bin + 1), count, ink);
        }
        let every = (round_step(self.width * self.count as f64 / 3.5) / self.width).round().max(1.0) as i64;
        for edge in (self.first..=self.first + self.count as i64).filter(|edge| edge % every == 0) {
            let (x, label) = (x(edge as f64), crate::paint::text::number(edge as f64 * self.width, 5));
            canvas.fill_area(Area::new([x, area.max[1]], [1.0, 5.0]), ink::WALL);
            write_centred(canvas, Font::SMALL, &label, [x, area.max[1] + 15.0], ink::QUIET);
        }
    }
}
