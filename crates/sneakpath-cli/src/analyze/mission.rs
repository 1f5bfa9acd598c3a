//! The lines of a summary that tell on what terms it holds, and what the fastest route does.

use sneakpath::{DeedKind, Difficulty, Level, Route};
use sneakpath_analysis::{Analysis, Reason, StartVerdict, Verdict};

use crate::report::{line, row};

/// The most doors, links and objectives told. The JSON has them all.
const MOST_DEEDS: usize = 12;

/// Whatever is not as usual.
pub fn terms(level: &Level, analysis: &Analysis) -> String {
    let is_one_of_several = analysis.starts.len() == 1 && !level.def().starts.is_empty();
    let terms = [
        is_one_of_several.then(|| format!("from start \"{}\"", analysis.start)),
        (analysis.start_time > 0.0)
            .then(|| format!("setting off {} s into the patrols", analysis.start_time)),
        (analysis.difficulty != Difficulty::Normal).then(|| format!("on {}", analysis.difficulty.name())),
    ];
    let terms: Vec<String> = terms.into_iter().flatten().collect();
    if terms.is_empty() { String::new() } else { row("Played", &terms.join(", ")) }
}

/// Each start's verdict, if several were tried.
pub fn starts(analysis: &Analysis) -> String {
    if analysis.starts.len() < 2 {
        return String::new();
    }
    let width = analysis.starts.iter().map(|start| start.name.chars().count()).max().unwrap_or(0).min(30);
    let told = |(index, start): (usize, &StartVerdict)| {
        let verdict = match (start.verdict, start.reason) {
            (Verdict::Sneakable, _) => format!("sneakable in {:.1} s", start.duration.unwrap_or_default()),
            (Verdict::Undecided, _) => "undecided".to_owned(),
            (_, Some(Reason::WalledOff)) => "impossible: walled off".to_owned(),
            (_, Some(Reason::OutOfTime)) => "impossible: out of time".to_owned(),
            _ => "impossible: guarded".to_owned(),
        };
        let mark = if start.name == analysis.start { " (told below)" } else { "" };
        line(if index == 0 { "Starts" } else { "" }, &format!("{:width$}  {verdict}{mark}", start.name))
    };
    analysis.starts.iter().enumerate().map(told).collect()
}

/// The time in each stance, and then the doors, links and objectives.
pub fn way(route: &Route) -> String {
    let mut stances: Vec<(&str, f64)> = Vec::new();
    for (name, leg) in route.stances.iter().zip(route.points.windows(2)) {
        match stances.iter_mut().find(|known| known.0 == name) {
            Some(known) => known.1 += leg[1][2] - leg[0][2],
            None => stances.push((name, leg[1][2] - leg[0][2])),
        }
    }
    stances.sort_by(|a, b| b.1.total_cmp(&a.1));
    let stances = stances.iter().map(|(name, seconds)| format!("{name} {seconds:.1} s")).collect();
    let deeds = route.deeds.iter().take(MOST_DEEDS).map(|deed| {
        let verb = match deed.kind {
            DeedKind::Door => "opens",
            DeedKind::Link => "takes",
            _ => "collects",
        };
        format!("{verb} \"{}\" at {:.1} s", deed.name, deed.time)
    });
    let more = route.deeds.len().saturating_sub(MOST_DEEDS);
    let deeds = deeds.chain((more > 0).then(|| format!("and {more} more in the JSON"))).collect();
    let rows: [(&str, Vec<String>); 2] = [("Stances", stances), ("Way", deeds)];
    rows.iter()
        .filter(|(_, parts)| !parts.is_empty())
        .map(|(label, parts)| row(label, &parts.join(", ")))
        .collect()
}

pub fn left_out(analysis: &Analysis) -> String {
    let actions: Vec<String> =
        analysis.left_out.iter().map(|action| action.name().replace('-', " ")).collect();
    row("Left out", &actions.join(", "))
}
