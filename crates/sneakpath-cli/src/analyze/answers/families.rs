//! The ways through, the most used first.

use sneakpath_analysis::answers::Family;

use super::{Analysis, Answers};
use crate::report::{percent, row};

/// The most families told. The JSON and the picture have them all.
const MOST_TOLD: usize = 3;

pub fn rows(_analysis: &Analysis, answers: &Answers) -> String {
    let (families, mut text) = (&answers.families, String::new());
    let more = families.len().saturating_sub(MOST_TOLD);
    for (index, family) in families.iter().take(MOST_TOLD).enumerate() {
        let mut told = format!("{} {}{}", percent(family.share), family.name, longest_wait(family));
        if more > 0 && index + 1 == MOST_TOLD {
            told += &format!("; and {more} more");
        }
        text += &row(if index == 0 { "Families" } else { "" }, &told);
    }
    text
}

fn longest_wait(family: &Family) -> String {
    let Some(wait) = family.waits.iter().max_by(|a, b| a.seconds.total_cmp(&b.seconds)) else {
        return String::new();
    };
    let place = match &wait.zone {
        Some(zone) if family.name.ends_with(&format!("hiding in \"{zone}\"")) => "there".to_owned(),
        Some(zone) => format!("in \"{zone}\""),
        None => format!("at ({:.1}, {:.1})", wait.at[0], wait.at[1]),
    };
    format!(": wait {:.1} s {place} from {:.1} s", wait.seconds, wait.time)
}
