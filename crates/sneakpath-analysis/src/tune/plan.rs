//! What to vary, and the checks that come before any work.

use sneakpath::Level;

use super::names;
use super::result::Axis;
use crate::Error;

/// The usual and the most steps along each range, with one value and with two.
const STEPS: [(usize, usize); 2] = [(11, 101), (6, 21)];
const NARROWEST: f64 = 1e-6;

/// One value and the range to try it over.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Vary {
    /// One of the level's [`values`](super::values).
    pub name: String,
    /// The least to try.
    pub from: f64,
    /// The most to try.
    pub to: f64,
}

impl Vary {
    /// The value of this name, over a range that includes both ends.
    pub fn new(name: impl Into<String>, from: f64, to: f64) -> Self {
        Self { name: name.into(), from, to }
    }
}

/// What to try.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Plan {
    /// One value or two.
    pub vary: Vec<Vary>,
    /// How many evenly spaced values of each range: 2 to 101 and 11 by default, or with two ranges 2 to 21 and 6.
    pub steps: Option<usize>,
    /// Whether to find the slack at each step, as by default. It takes longer than the verdict.
    pub slack: bool,
}

impl Plan {
    /// With the usual steps, and slack.
    pub fn new(vary: Vec<Vary>) -> Self {
        Self { vary, steps: None, slack: true }
    }

    pub(super) fn axes(&self, level: &Level) -> Result<Vec<Axis>, Error> {
        let count = self.vary.len();
        let Some(&(usual, most)) = STEPS.get(count.wrapping_sub(1)) else {
            return Err(Error::refused(format!("{count} values are to be varied"), "vary one or two"));
        };
        let steps = self.steps.unwrap_or(usual);
        if !(2..=most).contains(&steps) {
            return Err(Error::refused(format!("{steps} steps is out of range"), format!("use 2 to {most}")));
        }
        let axes = self.vary.iter().map(|vary| axis(level, vary, steps)).collect::<Result<Vec<_>, _>>()?;
        match &axes[..] {
            [a, b] if a.value.key == b.value.key => {
                Err(Error::refused(format!("`{}` is varied twice", a.value.name), "give it one range"))
            }
            _ => Ok(axes),
        }
    }
}

fn axis(level: &Level, &Vary { ref name, from, to }: &Vary, steps: usize) -> Result<Axis, Error> {
    let value = names::find(level, name)?;
    let (name, (limits, unit)) = (&value.name, value.key.limits());
    if let Some(end) = [from, to].into_iter().find(|end| !limits.contains(end)) {
        let shown = if end.abs() < 1e15 { end.to_string() } else { format!("{end:e}") };
        let fix = format!("use {} to {} {unit}", limits.start(), limits.end());
        return Err(Error::refused(format!("`{name}` cannot be {shown}"), fix.trim_end()));
    }
    if to - from < NARROWEST {
        let fix = match from - to >= NARROWEST {
            true => format!("put the smaller first: {to}..{from}"),
            false => format!("give two ends that are at least {NARROWEST} apart"),
        };
        return Err(Error::refused(format!("the range {from}..{to} of `{name}` is empty"), fix));
    }
    let step = |index: usize| tidy(from + (to - from) * index as f64 / (steps - 1) as f64, to - from);
    let steps = [from].into_iter().chain((1..steps - 1).map(step)).chain([to]).collect();
    Ok(Axis { value, steps })
}

/// `value` with only the decimals that tell apart a thousandth of `span`, so that what is printed is what was tried.
pub(super) fn tidy(value: f64, span: f64) -> f64 {
    let decimals = (3.0 - libm::log10(span)).ceil().max(0.0) as usize;
    format!("{value:.decimals$}").parse().unwrap_or(value)
}
