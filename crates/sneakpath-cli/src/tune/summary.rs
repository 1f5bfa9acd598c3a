//! A tuning as a person reads it: the flips, and a table of the steps.

use sneakpath_analysis::Verdict;
use sneakpath_analysis::tune::{Axis, Flip, Trial, Tuning, Value};

use crate::report::{line, row};
use crate::terminal::plain;

/// The JSON has them all.
const MOST_FLIPS: usize = 12;
/// Longer names stick out of their column.
const WIDEST: usize = 60;

pub fn list(values: &[Value]) -> String {
    let width = values.iter().map(|value| value.name.chars().count()).max().unwrap_or(0).min(WIDEST);
    let entry = |value: &Value| format!("{:width$}  {}\n", plain(&value.name), amount(value, value.present));
    values.iter().map(entry).collect()
}

pub fn tell(level: &str, tuning: &Tuning) -> String {
    let range = |axis: &Axis| {
        let [from, to] = axis.ends();
        format!("{} from {from} to {}", axis.value.name, amount(&axis.value, to))
    };
    let ranges: Vec<String> = tuning.axes.iter().map(range).collect();
    let mut text =
        plain(&format!("{level}, within the {} s horizon: {}.", tuning.horizon, ranges.join(", and ")));
    text += "\n";
    let present: Vec<String> =
        tuning.axes.iter().map(|axis| amount(&axis.value, axis.value.present)).collect();
    text += &row("Now", &format!("{} at {}", verdict(&tuning.present), present.join(" and ")));
    text += &flips(tuning);
    text += &match &tuning.axes[..] {
        [across, down] => grid(tuning, across, down),
        _ => steps(tuning),
    };
    if let Some((trial, why)) = tuning.trials.iter().find_map(|trial| Some((trial, trial.invalid.as_ref()?)))
    {
        let values: Vec<String> = trial.values.iter().map(f64::to_string).collect();
        text += &row("Invalid", &format!("at {}: {why}", values.join(" and ")));
    }
    text
}

fn amount(value: &Value, number: f64) -> String {
    format!("{number} {}", value.unit).trim_end().to_owned()
}

fn verdict(trial: &Trial) -> &'static str {
    match trial.verdict {
        Some(Verdict::Sneakable) => "sneakable",
        Some(Verdict::Impossible) => "impossible",
        Some(Verdict::Undecided) => "undecided",
        None => "invalid",
    }
}

fn flips(tuning: &Tuning) -> String {
    if tuning.flips.is_empty() {
        let mut seen: Vec<&str> = tuning.trials.iter().chain(&tuning.probes).map(verdict).collect();
        seen.sort_unstable();
        seen.dedup();
        return row("Flips", &format!("none found: every value tried is {}", seen.join(" or ")));
    }
    let shown = tuning.flips.iter().take(MOST_FLIPS).enumerate();
    let mut text: String =
        shown.map(|(index, one)| row(if index == 0 { "Flips" } else { "" }, &flip(tuning, one))).collect();
    if tuning.flips.len() > MOST_FLIPS {
        text += &row("", &format!("and {} more in the JSON", tuning.flips.len() - MOST_FLIPS));
    }
    if tuning.axes.len() == 1 && tuning.flips.len() > 1 {
        text += &row("", "It flips more than once, so others may lie between the steps: try more --steps.");
    }
    text
}

fn flip(tuning: &Tuning, flip: &Flip) -> String {
    let mut sides = [("sneakable", flip.sneakable[flip.axis]), ("impossible", flip.impossible[flip.axis])];
    sides.sort_by(|a, b| a.1.total_cmp(&b.1));
    let value = &tuning.axes[flip.axis].value;
    let mut text = sides.map(|(verdict, at)| format!("{verdict} at {}", amount(value, at))).join(", ");
    if flip.unsettled > 0 {
        text += ", unsettled between";
    }
    match tuning.axes.get(1 - flip.axis) {
        Some(other) => format!("{} = {}: {text}", other.value.name, flip.sneakable[1 - flip.axis]),
        None => text,
    }
}

fn seconds(time: Option<f64>) -> String {
    time.map_or("-".to_owned(), |time| format!("{time:.1} s"))
}

/// Rounded down, so that it claims no more than was shown.
fn at_least(time: Option<f64>) -> String {
    seconds(time.map(|time| (time * 10.0 + 1e-9).floor() / 10.0))
}

fn steps(tuning: &Tuning) -> String {
    let columns = if tuning.trials.iter().any(|trial| trial.slack.is_some()) { 5 } else { 4 };
    let head = ["value", "verdict", "fastest", "bound", "slack"].map(str::to_owned);
    let rows = tuning.trials.iter().map(|trial| {
        let (value, verdict) = (trial.values[0].to_string(), verdict(trial).to_owned());
        [value, verdict, seconds(trial.fastest), at_least(trial.lower_bound), at_least(trial.slack)]
    });
    table("Steps", [head].into_iter().chain(rows).map(|row| row[..columns].to_vec()).collect())
}

fn grid(tuning: &Tuning, across: &Axis, down: &Axis) -> String {
    let head = [String::new()].into_iter().chain(across.steps.iter().map(f64::to_string)).collect();
    let cell = |trial: &Trial| trial.fastest.map_or(verdict(trial).to_owned(), |time| seconds(Some(time)));
    let rows = tuning.trials.chunks(across.steps.len()).zip(&down.steps);
    let rows = rows.map(|(row, step)| [step.to_string()].into_iter().chain(row.iter().map(cell)).collect());
    row("Fastest", &format!("{} across, {} down", across.value.name, down.value.name))
        + &table("", [head].into_iter().chain(rows).collect())
}

fn table(label: &str, rows: Vec<Vec<String>>) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].len()).map(width).collect();
    let text = |(index, row): (usize, &Vec<String>)| {
        let cells: Vec<String> =
            row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:>width$}")).collect();
        line(if index == 0 { label } else { "" }, &cells.join("  "))
    };
    rows.iter().enumerate().map(text).collect()
}
