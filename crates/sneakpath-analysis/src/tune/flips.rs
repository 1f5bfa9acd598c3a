//! Narrows each change of verdict by bisection, and reads the flips off the trials.

use super::plan::tidy;
use super::result::{Axis, Flip, Trial};
use crate::{Error, Verdict};

/// A change is narrowed to one part in this many of its range, with one value and with two.
const PARTS: [f64; 2] = [500.0, 50.0];
/// The most trials between steps. The widest gaps get them.
const MOST_PROBES: usize = 200;

/// Trials that differ in the value of one axis alone, in rising order.
struct Line {
    axis: usize,
    trials: Vec<Trial>,
}

/// The probes that were tried, and the flips. `try_all` gives a trial for each list of values, in order.
pub(super) fn narrow(
    axes: &[Axis],
    trials: &[Trial],
    present: &Trial,
    try_all: impl Fn(Vec<Vec<f64>>) -> Result<Vec<Trial>, Error>,
) -> Result<(Vec<Trial>, Vec<Flip>), Error> {
    let (mut lines, mut probes) = (lines(axes, trials), Vec::new());
    // The level as it stands may be the one trial that falls in a narrow window.
    if let [axis] = axes
        && (axis.ends()[0]..axis.ends()[1]).contains(&axis.value.present)
    {
        lines[0].insert(present);
    }
    loop {
        let mut wanted: Vec<(usize, f64, Vec<f64>)> = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            wanted.extend(line.middles(axes).map(|(gap, values)| (index, gap, values)));
        }
        wanted.sort_by(|a, b| b.1.total_cmp(&a.1));
        wanted.truncate(MOST_PROBES - probes.len());
        if wanted.is_empty() {
            return Ok((probes, lines.iter().flat_map(Line::flips).collect()));
        }
        let found = try_all(wanted.iter().map(|(.., values)| values.clone()).collect())?;
        for ((index, ..), trial) in wanted.iter().zip(&found) {
            lines[*index].insert(trial);
        }
        probes.extend(found);
    }
}

fn lines(axes: &[Axis], trials: &[Trial]) -> Vec<Line> {
    let width = axes[0].steps.len();
    let rows = trials.chunks(width).map(|row| Line { axis: 0, trials: row.to_vec() });
    let column =
        |first: usize| Line { axis: 1, trials: trials[first..].iter().step_by(width).cloned().collect() };
    rows.chain((0..if axes.len() > 1 { width } else { 0 }).map(column)).collect()
}

impl Line {
    fn insert(&mut self, trial: &Trial) {
        let order = |other: &Trial| other.values[self.axis].total_cmp(&trial.values[self.axis]);
        if let Err(place) = self.trials.binary_search_by(order) {
            self.trials.insert(place, trial.clone());
        }
    }

    /// For each change that is still wide, its share of the range and the values halfway. Both edges of an
    /// undecided band are changes, so they close in on it from either side.
    fn middles(&self, axes: &[Axis]) -> impl Iterator<Item = (f64, Vec<f64>)> {
        let (axis, [from, to], parts) = (self.axis, axes[self.axis].ends(), PARTS[axes.len() - 1]);
        self.trials.windows(2).filter_map(move |pair| {
            let (low, high, mut values) =
                (pair[0].values[axis], pair[1].values[axis], pair[0].values.clone());
            let gap = (high - low) / (to - from);
            values[axis] = tidy(low.midpoint(high), to - from);
            let is_change = pair[0].verdict != pair[1].verdict && pair.iter().any(Trial::is_proved);
            let is_wide = gap * parts > 1.0 && low < values[axis] && values[axis] < high;
            (is_change && is_wide).then_some((gap, values))
        })
    }

    fn flips(&self) -> Vec<Flip> {
        let proved: Vec<_> = self.trials.iter().enumerate().filter(|(_, trial)| trial.is_proved()).collect();
        let flip = |pair: &[(usize, &Trial)]| {
            let with = |verdict| pair.iter().find(|(_, trial)| trial.verdict == Some(verdict));
            Some(Flip {
                axis: self.axis,
                sneakable: with(Verdict::Sneakable)?.1.values.clone(),
                impossible: with(Verdict::Impossible)?.1.values.clone(),
                unsettled: pair[1].0 - pair[0].0 - 1,
            })
        };
        proved.windows(2).filter_map(flip).collect()
    }
}
