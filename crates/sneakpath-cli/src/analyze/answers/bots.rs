//! How many simulated players get through, and who stops the most.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use sneakpath_analysis::answers::{BotCatch, BotSkill, Bots};

use super::{Analysis, Answers};
use crate::report::{percent, row};

pub fn rows(_analysis: &Analysis, answers: &Answers) -> String {
    let Some(bots) = &answers.bots else { return String::new() };
    let rate = |skill: &BotSkill| {
        let [low, high] = skill.interval.map(|share| share * 100.0);
        format!("{} {} ({low:.0}-{high:.0})", skill.name, percent(skill.success_rate))
    };
    let rates: Vec<String> = bots.skills.iter().map(rate).collect();
    let runs = bots.skills.first().map_or(0, |skill| skill.runs);
    let mut text = format!("simulated success, {runs} of each");
    if runs < bots.asked {
        text += &format!(" ({} are too much work here)", bots.asked);
    }
    let text = format!("{text}, with 95% intervals:");
    row("Bots", &text)
        + &row("", &rates.join(", "))
        + &catcher(bots).map_or(String::new(), |text| row("", &text))
}

/// The guard who catches the most, with the middle one of its catches in time.
fn catcher(bots: &Bots) -> Option<String> {
    let mut by_guard: BTreeMap<&str, Vec<&BotCatch>> = BTreeMap::new();
    for catch in bots.skills.iter().flat_map(|skill| &skill.catches) {
        by_guard.entry(&catch.guard).or_default().push(catch);
    }
    let all: usize = by_guard.values().map(Vec::len).sum();
    let (guard, mut catches) = by_guard.into_iter().min_by_key(|(_, catches)| Reverse(catches.len()))?;
    catches.sort_by(|a, b| a.time.total_cmp(&b.time));
    let BotCatch { at: [x, y, _], time, .. } = catches[catches.len() / 2];
    let share = match catches.len() {
        _ if all == 1 => "the only catch,".to_owned(),
        own if own == all => format!("all {all} catches, as"),
        own => format!("{own} of the {all} catches, as"),
    };
    Some(format!("\"{guard}\" makes {share} at ({x:.1}, {y:.1}), {time:.1} s in"))
}
