//! What each guard does to the level.

use sneakpath_analysis::Reason;
use sneakpath_analysis::answers::{Effect, GuardEffect};

use super::{Analysis, Answers};
use crate::report::row;

/// The most guards named for one effect. The JSON has them all.
const MOST_NAMED: usize = 3;

pub fn rows(analysis: &Analysis, answers: &Answers) -> String {
    let with = |effect| answers.guards.iter().filter(|guard| guard.effect == effect).collect::<Vec<_>>();
    let (closing, mut slowing, unknown) = (with(Effect::Closes), with(Effect::Slows), with(Effect::Unknown));
    // Where there is no way even with no guards, they are beside the point.
    if analysis.reason == Some(Reason::WalledOff)
        || answers.guards.iter().all(|guard| guard.catches.is_none())
    {
        return String::new();
    }
    slowing.sort_by(|a, b| b.saved.unwrap_or(0.0).total_cmp(&a.saved.unwrap_or(0.0)));
    let narrowing = with(Effect::Narrows);
    let mut matter = match (&closing[..], &slowing[..]) {
        ([_, ..], _) => {
            format!("there is a route without {}", listed(&closing, "or", |guard| guard.duration))
        }
        (_, [_, ..]) => format!("time is saved without {}", listed(&slowing, "or", |guard| guard.saved)),
        _ if analysis.fastest.is_some() => "none was found to slow the fastest route by itself".to_owned(),
        _ if unknown.is_empty() => "taking away any one of them leaves it impossible".to_owned(),
        _ => "no route was found by taking away one of them".to_owned(),
    };
    if !narrowing.is_empty() {
        let verb = if narrowing.len() == 1 { "closes" } else { "close" };
        matter += &format!("; {} {verb} other ways", listed(&narrowing, "and", |_| None));
    }
    // On a level with no route, nearly every guard only catches whom another would.
    let redundant = if analysis.fastest.is_some() { with(Effect::Redundant) } else { Vec::new() };
    let idle = [("no effect found", with(Effect::None)), ("redundant", redundant), ("not settled", unknown)];
    let idle = idle.iter().filter(|(_, guards)| !guards.is_empty());
    let idle: Vec<_> =
        idle.map(|(words, guards)| format!("{words}: {}", listed(guards, "and", |_| None))).collect();
    row("Guards", &matter) + &if idle.is_empty() { String::new() } else { row("", &idle.join("; ")) }
}

/// `"a" (2.0 s), "b" or 4 more`.
fn listed(guards: &[&GuardEffect], join: &str, seconds: fn(&GuardEffect) -> Option<f64>) -> String {
    let name = |guard: &&GuardEffect| match seconds(guard) {
        Some(seconds) => format!("\"{}\" ({seconds:.1} s)", guard.name),
        None => format!("\"{}\"", guard.name),
    };
    let mut names: Vec<String> = guards.iter().take(MOST_NAMED).map(name).collect();
    names.extend((guards.len() > MOST_NAMED).then(|| format!("{} more", guards.len() - MOST_NAMED)));
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {join} {last}", others.join(", ")),
        _ => names.concat(),
    }
}
