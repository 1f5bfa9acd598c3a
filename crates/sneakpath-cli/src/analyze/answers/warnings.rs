//! The summary's rows for likely mistakes.

use super::{Analysis, Answers};
use crate::report::row;

/// The JSON has them all.
const MOST_SHOWN: usize = 2;

pub fn rows(_analysis: &Analysis, answers: &Answers) -> String {
    let (shown, rest) = answers.warnings.split_at(answers.warnings.len().min(MOST_SHOWN));
    let more = if rest.is_empty() { String::new() } else { format!(" ({} more in the JSON)", rest.len()) };
    let tail = |index: usize| if index + 1 == shown.len() { more.as_str() } else { "" };
    shown.iter().enumerate().map(|(index, one)| row("Warning", &(one.text.clone() + tail(index)))).collect()
}
