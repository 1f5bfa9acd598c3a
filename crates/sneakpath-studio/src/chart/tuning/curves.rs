//! One value: a band of verdicts, over curves of time and slack.

use super::*;
use crate::plan::projection::round_step;

const LEFT: f64 = 150.0;
const RIGHT: f64 = WIDTH - MARGIN - 20.0;
/// The heights of the two rows of labels, the band and a panel, and of the gap above a panel and the axis below.
const LABELS: f64 = 44.0;
const BAND: f64 = 34.0;
const PANEL: f64 = 180.0;
const GAP: f64 = 22.0;
const AXIS: f64 = 56.0;
const DASH: [f32; 2] = [5.0, 4.0];

pub(super) fn height(tuning: &Tuning) -> f64 {
    LABELS + BAND + (GAP + PANEL) * if has_slack(tuning) { 2.0 } else { 1.0 } + AXIS
}

pub(super) fn draw(canvas: &mut Canvas, tuning: &Tuning, top: f64, legend: Point) {
    let present =
        Some(&tuning.present).filter(|trial| (0.0..=1.0).contains(&share(&tuning.axes[0], trial.values[0])));
    let mut all: Vec<&Trial> = tuning.trials.iter().chain(&tuning.probes).chain(present).collect();
    all.sort_by(|a, b| a.values[0].total_cmp(&b.values[0]));
    let chart = Chart { tuning, axis: &tuning.axes[0], all };
    let band = Area::new([LEFT, top + LABELS], [RIGHT - LEFT, BAND]);
    Font::STRONG.write(canvas, "Verdict", [MARGIN, band.centre()[1]], ink::TEXT);
    canvas.fill_area(band, ink::TOO_FAINT);
    chart.verdicts(canvas, band, 1.0);
    for trial in &chart.all {
        let tick = [chart.x(trial.values[0]).round() - 1.0, band.max[1]];
        canvas.fill_area(Area::new(tick, [2.0, 6.0]), ink_of(trial));
    }

    let mut area = Area::new([LEFT, band.max[1] + GAP], [RIGHT - LEFT, PANEL]);
    let times = chart.all.iter().flat_map(|trial| [trial.fastest, trial.lower_bound]);
    let y = chart.panel(canvas, area, "Time", times.flatten().fold(0.0, f64::max));
    for run in chart.runs(&chart.all, |trial| trial.lower_bound, &y).iter().filter(|run| run.len() > 1) {
        canvas.dash(&Figure::line(run), ink::CROWD, 2.0, DASH);
    }
    curve(canvas, chart.runs(&chart.all, |trial| trial.fastest, &y), ink::FASTEST);
    if has_slack(tuning) {
        area = Area::new([LEFT, area.max[1] + GAP], area.size());
        // A sneakable probe has no slack, but is no break in the curve.
        let known = chart.all.iter().filter(|trial| trial.slack.is_some() || trial.fastest.is_none());
        let known: Vec<&Trial> = known.copied().collect();
        let most = known.iter().filter_map(|trial| trial.slack).fold(0.0, f64::max);
        let y = chart.panel(canvas, area, "Slack", most);
        curve(canvas, chart.runs(&known, |trial| trial.slack, &y), ink::ZONE);
    }
    chart.scale(canvas, area.max[1]);
    chart.marks(canvas, top, area.max[1]);
    keys(canvas, legend);
}

fn curve(canvas: &mut Canvas, runs: Vec<Vec<Point>>, ink: Ink) {
    for run in runs {
        canvas.stroke(&Figure::line(&run), ink, 2.0);
        canvas.fill(&Figure::circles(run, 3.0), ink);
    }
}

fn keys(canvas: &mut Canvas, [x, y]: Point) {
    let sample = |x: f64| Figure::line(&[[x, y], [x + 24.0, y]]);
    canvas.stroke(&sample(x), ink::FASTEST, 2.0);
    Font::SMALL.write(canvas, "Fastest route found", [x + 32.0, y], ink::TEXT);
    canvas.dash(&sample(x + 184.0), ink::CROWD, 2.0, DASH);
    Font::SMALL.write(canvas, "No route can beat", [x + 216.0, y], ink::TEXT);
}

struct Chart<'a> {
    tuning: &'a Tuning,
    axis: &'a Axis,
    /// Steps, probes and the level as it stands, in rising order.
    all: Vec<&'a Trial>,
}

impl Chart<'_> {
    fn x(&self, value: f64) -> f64 {
        LEFT + (RIGHT - LEFT) * share(self.axis, value)
    }

    /// Colours each stretch whose trials agree, and leaves what lies between two that differ.
    fn verdicts(&self, canvas: &mut Canvas, area: Area, opacity: f64) {
        for run in self.all.chunk_by(|a, b| a.verdict == b.verdict) {
            let [from, to] = [run[0], run[run.len() - 1]].map(|trial| self.x(trial.values[0]).round());
            let stretch = Area { min: [from, area.min[1]], max: [to.max(from + 1.0), area.max[1]] };
            canvas.fill_area(stretch, ink_of(run[0]).faded(opacity));
        }
    }

    /// Draws the ground for seconds from 0 to `most`, and gives the height of each.
    fn panel(&self, canvas: &mut Canvas, area: Area, name: &str, most: f64) -> impl Fn(f64) -> f64 + use<> {
        let step = round_step(most.max(0.1) / 2.5);
        let lines = (most.max(0.1) * 1.02 / step).ceil();
        let y = move |seconds: f64| area.max[1] - PANEL * seconds / (lines * step);
        Font::STRONG.write(canvas, name, [MARGIN, area.centre()[1]], ink::TEXT);
        self.verdicts(canvas, area, 0.14);
        for seconds in (0..=lines as u32).map(|line| f64::from(line) * step) {
            canvas.fill_area(Area::new([LEFT, y(seconds).round()], [RIGHT - LEFT, 1.0]), ink::OPEN_WALL);
            let label = format!("{} s", number(seconds, 3));
            write_before(canvas, Font::SMALL, &label, [LEFT - 8.0, y(seconds)], ink::QUIET);
        }
        y
    }

    /// The points of a curve, broken wherever a trial has no such number.
    fn runs(
        &self,
        trials: &[&Trial],
        seconds: impl Fn(&Trial) -> Option<f64>,
        y: impl Fn(f64) -> f64,
    ) -> Vec<Vec<Point>> {
        let point = |trial: &&Trial| Some([self.x(trial.values[0]), y(seconds(trial)?)]);
        let runs = trials.split(|trial| seconds(trial).is_none()).filter(|run| !run.is_empty());
        runs.map(|run| run.iter().filter_map(point).collect()).collect()
    }

    fn scale(&self, canvas: &mut Canvas, y: f64) {
        let [from, to] = self.axis.ends();
        let step = round_step((to - from) / 5.0);
        for tick in (from / step - 1e-6).ceil() as i64..=(to / step + 1e-6).floor() as i64 {
            let (x, label) = (self.x(tick as f64 * step), number(tick as f64 * step, 7));
            canvas.fill_area(Area::new([x.round(), y], [1.0, 5.0]), ink::WALL);
            write_centred(canvas, Font::SMALL, &label, [x, y + 16.0], ink::QUIET);
        }
        let middle = [LEFT.midpoint(RIGHT), y + 38.0];
        write_centred(canvas, Font::SMALL, &title(self.axis, RIGHT - LEFT), middle, ink::TEXT);
    }

    /// The present value in the upper row of labels, and the flips in the lower, as many as fit.
    fn marks(&self, canvas: &mut Canvas, top: f64, bottom: f64) {
        let room = Area { min: [MARGIN, top], max: [WIDTH - MARGIN, bottom] };
        let label =
            |text: &str, at: Point| Area::centred(at, [Font::SMALL.width(text), 14.0]).pushed_into(&room);
        let present = self.axis.value.present;
        let (x, is_inside) = (self.x(present).round(), (0.0..=1.0).contains(&share(self.axis, present)));
        let text = format!("now {present}{}", if is_inside { "" } else { ", outside the range" });
        let place = label(&text, [x.clamp(LEFT, RIGHT), top + 8.0]);
        Font::SMALL.write(canvas, &text, [place.min[0], top + 8.0], ink::PLAYER);
        if is_inside {
            canvas.dash(&Figure::line(&[[x, top + 18.0], [x, bottom]]), ink::PLAYER, 2.0, [2.0, 4.0]);
        }
        let mut taken = f64::NEG_INFINITY;
        for flip in &self.tuning.flips {
            let (a, b) = (flip.sneakable[0], flip.impossible[0]);
            for x in [a, b].map(|value| self.x(value).round()) {
                canvas.fill_area(Area { min: [x, top + LABELS - 6.0], max: [x + 1.0, bottom] }, ink::TEXT);
            }
            let text = format!("flips between {} and {}", a.min(b), a.max(b));
            let place = label(&text, [self.x(a.midpoint(b)), top + 28.0]);
            if place.min[0] > taken {
                canvas.fill_area(place.grown(1.0), ink::PAPER);
                Font::SMALL.write(canvas, &text, [place.min[0], top + 28.0], ink::TEXT);
                taken = place.max[0] + 12.0;
            }
        }
    }
}
