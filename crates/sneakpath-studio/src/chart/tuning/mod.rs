//! How verdict, time and slack change with one value of a level, or with two.

mod curves;
mod grids;

use sneakpath::{Difficulty, Level};
use sneakpath_analysis::Verdict;
use sneakpath_analysis::tune::{Axis, Trial, Tuning};

use super::*;
use crate::page::heading::Heading;
use crate::paint::text::number;

/// They differ in lightness as well as in hue.
const VERDICTS: [(Option<Verdict>, Ink, &str); 4] = [
    (Some(Verdict::Sneakable), ink::NEVER_SEEN, "Sneakable"),
    (Some(Verdict::Impossible), ink::GUARD, "Impossible"),
    (Some(Verdict::Undecided), ink::BLAME, "Undecided"),
    (None, ink::LOW_WALL, "Invalid"),
];

/// The bytes of a PNG: curves for one value, and grids for two. `tuning` must be one of `level`.
pub fn draw_tuning(level: &Level, tuning: &Tuning) -> Vec<u8> {
    let names: Vec<String> =
        tuning.axes.iter().map(|axis| Font::BODY.shortened(&axis.value.name, 330.0)).collect();
    let caption = format!("How the level changes with {}.", names.join(" and "));
    let heading = Heading::titled(&level.def().name, None, &caption, &terms(tuning), WIDTH);
    let top = heading.height() + 16.0;
    let height = if tuning.axes.len() == 2 { grids::HEIGHT } else { curves::height(tuning) };
    let mut canvas = Canvas::new([WIDTH as u32, (top + height + LEGEND_ROW + 12.0) as u32]);
    heading.draw(&mut canvas);

    let is_used = |verdict| tuning.trials.iter().chain(&tuning.probes).any(|trial| trial.verdict == verdict);
    let keys: Vec<_> = VERDICTS.iter().filter(|key| is_used(key.0)).map(|key| (key.1, key.2)).collect();
    let y = top + height + LEGEND_ROW / 2.0;
    let legend = [patches(&mut canvas, &keys, [MARGIN, y]), y];
    match &tuning.axes[..] {
        [across, up] => grids::draw(&mut canvas, tuning, [across, up], top, legend),
        _ => curves::draw(&mut canvas, tuning, top, legend),
    }
    canvas.to_png()
}

/// What the verdicts are for.
fn terms(tuning: &Tuning) -> String {
    let mut text = format!("Flips found: {}. Horizon: {} s.", tuning.flips.len(), number(tuning.horizon, 3));
    if tuning.difficulty != Difficulty::Normal {
        text += &format!(" Difficulty: {}.", tuning.difficulty.name());
    }
    if tuning.strict {
        text += " No glimpse is allowed.";
    }
    if let Some(start) = &tuning.start {
        text += &format!(" From {start}.");
    }
    if !tuning.avoid.is_empty() {
        text += &format!(" Avoiding {}.", tuning.avoid.join(", "));
    }
    text
}

fn ink_of(trial: &Trial) -> Ink {
    VERDICTS.iter().find(|key| key.0 == trial.verdict).map_or(ink::LOW_WALL, |key| key.1)
}

fn has_slack(tuning: &Tuning) -> bool {
    tuning.trials.iter().any(|trial| trial.slack.is_some())
}

/// The name with its unit, in at most `width` pixels.
fn title(axis: &Axis, width: f64) -> String {
    let unit = if axis.value.unit.is_empty() { String::new() } else { format!(" ({})", axis.value.unit) };
    Font::SMALL.shortened(&axis.value.name, width - Font::SMALL.width(&unit)) + &unit
}

/// Where a value lies along its axis: 0 at one end and 1 at the other.
fn share(axis: &Axis, value: f64) -> f64 {
    let [from, to] = axis.ends();
    (value - from) / (to - from)
}
