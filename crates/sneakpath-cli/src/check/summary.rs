//! The report for a person: a line for each rule, and the evidence against each that did not pass.

use sneakpath::{DeedKind, Level, Route};
use sneakpath_analysis::rules::Outcome;

use super::results::{Counts, LevelResult, Results, Rule};
use crate::report::{line, row};
use crate::terminal::plain;

/// The most waits and deeds, and the most zones, told of a route. Its JSON has everything.
const MOST_TOLD: usize = 8;
/// A shorter stop, in seconds, is not worth telling.
const LEAST_WAIT: f64 = 0.2;

pub fn tell(results: &Results) -> String {
    results.levels.iter().map(level).collect::<String>() + &totals(results)
}

fn level(level: &LevelResult) -> String {
    let note = match (level.rules.is_empty(), &level.error) {
        (true, Some(_)) => ": not checked, because of an error",
        (true, None) => ": has no rules",
        (false, _) => "",
    };
    let rules: String = level.rules.iter().map(|rule| heading(rule) + &details(level, rule)).collect();
    format!("{}{note}\n{rules}", plain(&level.file))
}

fn heading(rule: &Rule) -> String {
    let label = match rule.result.outcome {
        Outcome::Passed if rule.result.sampled.is_empty() => "passed",
        Outcome::Passed => "sampled",
        Outcome::Broken => "BROKEN",
        Outcome::Undecided => "UNPROVED",
    };
    row(label, rule.title())
}

/// Empty for a rule that passed with nothing more to say.
pub fn details(level: &LevelResult, rule: &Rule) -> String {
    let (result, mut text) = (&rule.result, String::new());
    let sentence = |words: &str| row("", &level.coordinates.retold(words));
    if result.outcome != Outcome::Passed {
        text += &line("", &format!("{}: {}", level.place_of(rule), result.statement));
        text += &sentence(&result.why);
    }
    text.extend(rule.story.iter().map(|story| sentence(story)));
    text.extend(result.warnings.iter().map(|warning| sentence(&format!("Warning: {warning}"))));
    if !result.sampled.is_empty() {
        text += &row("", &result.why);
    }
    text.extend(rule.picture.iter().map(|path| line("", &format!("Picture: {path}"))));
    text.extend(rule.route_file.iter().map(|path| line("", &format!("Route: {path}"))));
    text
}

fn totals(results: &Results) -> String {
    let Counts { passed, broken, undecided, errors } = results.counts;
    let counted = |count: usize, thing: &str| format!("{count} {thing}{}", if count == 1 { "" } else { "s" });
    let rules = || results.levels.iter().flat_map(|level| &level.rules).map(|rule| &rule.result);
    let read = results.levels.iter().filter(|level| level.error.is_none() || !level.rules.is_empty());
    let mut text = format!(
        "{} in {}: {passed} passed, {broken} broken, {undecided} undecided.",
        counted(passed + broken + undecided, "rule"),
        counted(read.count(), "level")
    );
    for (count, thing, words) in [
        (rules().filter(|rule| !rule.warnings.is_empty()).count(), "rule", "passed with a warning"),
        (rules().filter(|rule| !rule.sampled.is_empty()).count(), "rule", "passed on samples only"),
        (errors, "file", "had an error"),
        (results.skipped.len(), "other TOML file", "skipped"),
    ] {
        if count > 0 {
            text += &format!(" {} {words}.", counted(count, thing));
        }
    }
    text + "\n"
}

/// Where a route goes, where it waits and what it does.
pub fn story(level: &Level, route: &Route) -> String {
    let entered = || level.zones().iter().filter(|zone| zone.is_entered_by(route));
    let mut events: Vec<(f64, String)> = Vec::new();
    for stop in route.points.chunk_by(|a, b| a[..2] == b[..2]) {
        let ([x, y, from], until) = (stop[0], stop[stop.len() - 1][2]);
        let zone = entered().find(|zone| zone.contains([x, y]));
        let zone = zone.map_or(String::new(), |zone| format!(" in \"{}\"", zone.name()));
        if until - from >= LEAST_WAIT {
            events.push((from, format!("waits{zone} at ({x:.1}, {y:.1}) from {from:.1} to {until:.1} s")));
        }
    }
    events.extend(route.deeds.iter().map(|deed| {
        let verb = match deed.kind {
            DeedKind::Door => "opens",
            DeedKind::Link => "takes",
            _ => "collects",
        };
        (deed.time, format!("{verb} \"{}\" at {:.1} s", deed.name, deed.time))
    }));
    events.sort_by(|a, b| a.0.total_cmp(&b.0));
    let told = |mut parts: Vec<String>| {
        if parts.len() > MOST_TOLD {
            let more = parts.split_off(MOST_TOLD).len();
            parts.push(format!("{more} more not told here"));
        }
        parts
    };
    let zones = told(entered().map(|zone| format!("\"{}\"", zone.name())).collect());
    let mut parts = told(events.into_iter().map(|event| event.1).collect());
    if parts.is_empty() {
        parts.push("never stops".to_owned());
    }
    let zones = match &zones[..] {
        [] if level.zones().is_empty() => String::new(),
        [] => " It enters no zone.".to_owned(),
        _ => format!(" It enters {}.", zones.join(", ")),
    };
    format!("The route {}, and arrives at {:.1} s.{zones}", parts.join(", "), route.duration())
}
