//! The summary's rows for the answers, what matters most first. The JSON has the rest.

mod bots;
mod effects;
mod families;
mod places;
mod risk;
mod slack;
mod warnings;

use sneakpath_analysis::Analysis;
use sneakpath_analysis::answers::Answers;

pub fn rows(analysis: &Analysis, answers: &Answers) -> String {
    let parts =
        [warnings::rows, families::rows, slack::rows, risk::rows, bots::rows, effects::rows, places::rows];
    parts.iter().map(|rows| rows(analysis, answers)).collect()
}
