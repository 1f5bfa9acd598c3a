//! A rule in a designer's words.

use sneakpath::{Level, RuleDef, StartTime};

/// `"a"`, or `"a", "b" and "c"` with `word` before the last.
pub(super) fn zones(names: &[String], word: &str) -> String {
    let names: Vec<String> = names.iter().map(|name| format!("\"{name}\"")).collect();
    match &names[..] {
        [others @ .., last] if !others.is_empty() => format!("{} {word} {last}", others.join(", ")),
        _ => names.concat(),
    }
}

pub(super) fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// The evidence for a rule that passed on samples.
pub(super) fn only_at(times: &[f64]) -> String {
    let times: Vec<String> = times.iter().map(f64::to_string).collect();
    format!(
        "Only these start times were tried: {} s. It holds at each, and is not proved between them.",
        times.join(", ")
    )
}

/// `samples` is the number of start times to which a pass is limited, or 0.
pub(super) fn of(level: &Level, rule: &RuleDef, samples: usize) -> String {
    let listed = |names: &[String], word| (!names.is_empty()).then(|| zones(names, word));
    let claims = [
        rule.sneakable.map(|is| format!("the level is {}", if is { "sneakable" } else { "impossible" })),
        listed(&rule.must_pass, "and").map(|zones| format!("every route enters {zones}")),
        listed(&rule.must_pass_one_of, "or").map(|zones| format!("every route enters {zones}")),
        listed(&rule.never_needs, "and").map(|zones| format!("some route keeps out of {zones}")),
        match (rule.min_fastest, rule.max_fastest) {
            (Some(least), Some(most)) => Some(format!("{least} to {most}")),
            (Some(least), None) => Some(format!("at least {least}")),
            (None, most) => most.map(|most| format!("at most {most}")),
        }
        .map(|range| format!("the fastest route takes {range} s")),
        rule.min_families
            .map(|least| format!("routes fall into at least {}", counted(least, "family", "families"))),
        rule.min_slack.map(|least| format!("some route has {least} s of slack")),
    ];
    let conditions = [
        match &rule.start {
            Some(name) => Some(format!("from start \"{name}\"")),
            None => (!level.def().starts.is_empty()).then(|| "from each start".to_owned()),
        },
        match rule.start_time {
            Some(StartTime::At(time)) => Some(format!("setting off at {time} s")),
            Some(StartTime::Between(first, last)) if samples > 0 => {
                Some(format!("setting off at only {samples} sampled times from {first} to {last} s"))
            }
            _ if samples > 0 => {
                Some(format!("setting off at only {samples} sampled times in the patrols' lap"))
            }
            Some(StartTime::Between(first, last)) => Some(format!("setting off from {first} to {last} s")),
            other => other.map(|_| "setting off at any time in the patrols' lap".to_owned()),
        },
        rule.difficulty.map(|difficulty| format!("on {}", difficulty.name())),
        rule.strict.then(|| "with no glimpse".to_owned()),
    ];
    let claims = claims.into_iter().flatten().collect::<Vec<_>>().join("; ");
    [claims].into_iter().chain(conditions.into_iter().flatten()).collect::<Vec<_>>().join(", ")
}
