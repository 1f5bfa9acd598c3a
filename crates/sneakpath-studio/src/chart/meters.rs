//! Each guard's meter over the time of a simulation, under the light on the player.

use sneakpath::{Awareness, EventKind, Level};
use sneakpath_analysis::simulate::{GuardTrace, Simulation};

use super::*;
use crate::page::heading::{Badge, Heading};
use crate::paint::text::number;
use crate::plan::projection::round_step;

/// With more guards than this whose meters moved, those who noticed first and then the fullest are drawn.
const MOST_ROWS: usize = 12;
const LEFT: f64 = 200.0;
const RIGHT: f64 = WIDTH - MARGIN - 76.0;
const LIGHT_ROW: f64 = 48.0;
const ROW: f64 = 84.0;
/// Under each row, with room for the marks of what was sensed.
const GAP: f64 = 30.0;

/// The bytes of a PNG. `simulation` must be one of `level`.
pub fn draw_meters(level: &Level, simulation: &Simulation) -> Vec<u8> {
    let mut rows: Vec<(usize, &GuardTrace)> = simulation.guards.iter().enumerate().collect();
    let noticed = |guard: &GuardTrace| guard.noticed_at.unwrap_or(f64::INFINITY);
    rows.sort_by(|(_, a), (_, b)| noticed(a).total_cmp(&noticed(b)).then(b.peak.total_cmp(&a.peak)));
    let stirred = rows.iter().filter(|(_, guard)| guard.peak > 0.0).count();
    rows.truncate(if rows.len() <= 6 { 6 } else { stirred.min(MOST_ROWS) });

    let badge = match simulation.noticed_at {
        Some(_) => Badge { text: "Noticed", ground: ink::GUARD, lettering: ink::PAPER },
        None => Badge { text: "Unnoticed", ground: ink::ZONE, lettering: ink::PAPER },
    };
    let caption = "How aware each guard is of the player along the route.";
    let heading =
        Heading::titled(&level.def().name, Some(badge), caption, &finding(simulation, &rows, stirred), WIDTH);
    let top = heading.height() + 24.0;
    let bottom = top + LIGHT_ROW + GAP + rows.len() as f64 * (ROW + GAP);
    let mut canvas = Canvas::new([WIDTH as u32, (bottom + 30.0 + LEGEND_ROW + 12.0) as u32]);
    heading.draw(&mut canvas);

    let chart = Chart { simulation, length: simulation.duration.max(0.1) };
    chart.light(&mut canvas, Area::new([LEFT, top], [RIGHT - LEFT, LIGHT_ROW]));
    for (row, &(index, guard)) in rows.iter().enumerate() {
        let area = Area::new([LEFT, top + LIGHT_ROW + GAP + row as f64 * (ROW + GAP)], [RIGHT - LEFT, ROW]);
        chart.guard(
            &mut canvas,
            area,
            guard,
            level.def().guards.get(index).and_then(|def| def.senses.as_deref()),
        );
        chart.marks(&mut canvas, area.max[1] + 4.0, index);
    }
    for time in chart.ticks() {
        write_centred(
            &mut canvas,
            Font::SMALL,
            &format!("{} s", number(time, 3)),
            [chart.x(time), bottom],
            ink::QUIET,
        );
    }
    legend(&mut canvas, bottom + 30.0 + LEGEND_ROW / 2.0);
    canvas.to_png()
}

fn finding(simulation: &Simulation, rows: &[(usize, &GuardTrace)], stirred: usize) -> String {
    let mut text = match (rows.first(), simulation.noticed_at) {
        (Some((_, guard)), Some(time)) => {
            format!("First noticed at {time:.2} s, by {}. ", Font::BODY.shortened(&guard.name, 300.0))
        }
        _ => "Nobody notices. ".to_owned(),
    };
    text += &format!(
        "The route takes {} s. Difficulty: {}.",
        number(simulation.duration, 1),
        simulation.difficulty.name()
    );
    let (stirred_too, still) =
        (stirred.saturating_sub(rows.len()), simulation.guards.len() - stirred.max(rows.len()));
    if stirred_too > 0 {
        text += &format!(" Not drawn: {stirred_too} more who sensed the player later or less.");
    }
    if still > 0 {
        text += &format!(" Guards who sensed nothing: {still}.");
    }
    text
}

fn legend(canvas: &mut Canvas, y: f64) {
    let keys: Vec<_> =
        ink::AWARENESS.into_iter().zip(["Unaware", "Suspicious", "Convinced", "Certain"]).collect();
    let x = patches(canvas, &keys, [LEFT, y]);
    canvas.fill_area(Area::new([x, y - 2.0], [24.0, 4.0]), ink::WALL);
    Font::SMALL.write(canvas, "Sees the player", [x + 32.0, y], ink::TEXT);
    canvas.disc([x + 165.0, y], 2.5, ink::CURTAIN);
    Font::SMALL.write(canvas, "Hears them", [x + 176.0, y], ink::TEXT);
}

struct Chart<'a> {
    simulation: &'a Simulation,
    /// Seconds across.
    length: f64,
}

impl Chart<'_> {
    fn x(&self, time: f64) -> f64 {
        LEFT + (RIGHT - LEFT) * time / self.length
    }

    fn ticks(&self) -> impl Iterator<Item = f64> {
        let step = round_step(self.length / 6.0);
        (0..=(self.length / step + 1e-9) as u32).map(move |tick| f64::from(tick) * step)
    }

    fn ground(&self, canvas: &mut Canvas, area: Area, name: &str, note: &str) {
        canvas.fill_area(area, ink::FLOOR);
        for time in self.ticks() {
            canvas.fill_area(
                Area::new([self.x(time).round(), area.min[1]], [1.0, area.size()[1]]),
                ink::WALL.faded(0.12),
            );
        }
        let (y, room) = (area.centre()[1], LEFT - MARGIN - 46.0);
        Font::STRONG.write(canvas, &Font::STRONG.shortened(name, room), [MARGIN, y - 9.0], ink::TEXT);
        Font::SMALL.write(canvas, &Font::SMALL.shortened(note, room), [MARGIN, y + 10.0], ink::QUIET);
        write_before(canvas, Font::SMALL, "100%", [LEFT - 6.0, area.min[1] + 4.0], ink::QUIET);
        write_before(canvas, Font::SMALL, "0", [LEFT - 6.0, area.max[1] - 4.0], ink::QUIET);
    }

    /// The line through one value for each sample, from time 0.
    fn line(&self, area: Area, value: impl Fn(usize) -> f32) -> Vec<Point> {
        let times = [(0, &0.0)].into_iter().chain(self.simulation.times.iter().enumerate());
        times
            .map(|(sample, &time)| [self.x(time), area.max[1] - area.size()[1] * f64::from(value(sample))])
            .collect()
    }

    fn light(&self, canvas: &mut Canvas, area: Area) {
        self.ground(canvas, area, "Light", "on the player");
        let line = self.line(area, |sample| self.simulation.light.get(sample).copied().unwrap_or(0.0));
        canvas.fill(&under(&line, area), ink::CROWD.faded(0.35));
        canvas.stroke(&Figure::line(&line), ink::PLAYER, 1.5);
    }

    fn guard(&self, canvas: &mut Canvas, area: Area, guard: &GuardTrace, profile: Option<&str>) {
        self.ground(canvas, area, &guard.name, profile.unwrap_or("one cone"));
        let sample = |index: usize| guard.samples.get(index).copied().unwrap_or((0.0, Awareness::Unaware));
        let line = self.line(area, |index| sample(index).0);
        // The stretch from point `i` of the line to the next ends at sample `i`.
        let stretches: Vec<usize> = (0..line.len() - 1).collect();
        for run in stretches.chunk_by(|&a, &b| sample(a).1 == sample(b).1) {
            canvas.fill(
                &under(&line[run[0]..=run[0] + run.len()], area),
                ink::AWARENESS[sample(run[0]).1 as usize],
            );
        }
        // A plain cone is certain at once, so the lower thresholds mean nothing to it.
        let mut last_label = f64::NEG_INFINITY;
        for (threshold, level) in guard
            .thresholds
            .iter()
            .zip(&Awareness::ALL[1..])
            .rev()
            .take(if profile.is_some() { 3 } else { 1 })
        {
            let y = (area.max[1] - ROW * threshold).round() + 0.5;
            canvas.dash(&Figure::line(&[[LEFT, y], [RIGHT, y]]), ink::WALL.faded(0.6), 1.0, [4.0, 4.0]);
            last_label = y.max(last_label + 14.0);
            Font::SMALL.write(canvas, level.name(), [RIGHT + 8.0, last_label], ink::QUIET);
        }
        canvas.stroke(&Figure::line(&line), ink::TEXT, 1.5);
        if let Some(time) = guard.noticed_at {
            let (x, text) = (self.x(time), format!("noticed at {time:.2} s"));
            canvas.fill_area(Area::new([x.round() - 1.0, area.min[1]], [2.0, ROW]), ink::GUARD);
            let size = [Font::SMALL.width(&text) + 14.0, 19.0];
            let label = Area::new(
                [if x - size[0] - 8.0 > LEFT { x - size[0] - 5.0 } else { x + 5.0 }, area.min[1] + 5.0],
                size,
            );
            canvas.fill(&Figure::pill(label), ink::PAPER.faded(0.9));
            Font::SMALL.write(canvas, &text, [label.min[0] + 7.0, label.centre()[1]], ink::GUARD);
        }
    }

    /// When the guard saw and heard the player, in two thin rows from `y` down.
    fn marks(&self, canvas: &mut Canvas, y: f64, guard: usize) {
        for glimpse in self.simulation.glimpses.iter().filter(|glimpse| glimpse.guard == guard) {
            let (from, to) = (self.x(glimpse.from), self.x(glimpse.to));
            canvas.fill_area(Area::new([from, y], [(to - from).max(2.0), 4.0]), ink::WALL);
        }
        let heard = self
            .simulation
            .events
            .iter()
            .filter(|event| event.guard == guard && matches!(event.kind, EventKind::Heard { .. }));
        let mut dots: Vec<Point> = heard.map(|event| [self.x(event.time).round(), y + 9.0]).collect();
        dots.dedup();
        canvas.fill(&Figure::circles(dots, 2.5), ink::CURTAIN);
    }
}

/// The region between a line and the bottom of `area`.
fn under(line: &[Point], area: Area) -> Figure {
    let feet = [line.last(), line.first()].into_iter().flatten().map(|point| [point[0], area.max[1]]);
    Figure::polygon(&line.iter().copied().chain(feet).collect::<Vec<_>>())
}
