//! An analysis in a few lines for a level designer.

use std::path::Path;

use sneakpath::{Level, Route};
use sneakpath_analysis::{Analysis, Need, Sampler, Sampling, Verdict, ZoneUse};

use super::mission;
use crate::report::{level_name, line, percent, row};
use crate::terminal::plain;

/// The most zones listed. The JSON has them all.
const MOST_ZONES: usize = 20;

/// The verdict, and then what supports it. `file` names a level that has no name of its own.
pub fn findings(file: &Path, level: &Level, analysis: &Analysis) -> String {
    let name = level_name(file, level);
    let mut text = plain(&headline(&name, level, analysis)) + "\n";
    text += &mission::terms(level, analysis);
    text += &mission::starts(analysis);
    if let Some(obstacle) = &analysis.obstacle {
        let advice =
            if analysis.verdict == Verdict::Undecided { " A finer --cell may settle it too." } else { "" };
        text += &row("Why", &(obstacle.text.clone() + advice));
    }
    // Rounded down, so that it is still a bound.
    let bound =
        analysis.lower_bound.map(|bound| format!("no route can beat {:.1} s", (bound * 10.0).floor() / 10.0));
    match (&analysis.fastest, bound) {
        (Some(route), Some(bound)) => text += &row("Fastest", &format!("{:.1} s; {bound}", route.duration())),
        (_, Some(bound)) => text += &row("Fastest", &format!("none found; {bound}")),
        (_, None) => {}
    }
    if let Some(route) = &analysis.fastest {
        text += &mission::way(route);
    }
    if let Some(sampling) = &analysis.sampling {
        text += &row("Routes", &routes(sampling, &analysis.routes));
    }
    if analysis.verdict != Verdict::Impossible {
        text += &zones(&analysis.zones, !analysis.routes.is_empty());
    }
    text +=
        &analysis.answers.as_ref().map_or(String::new(), |answers| super::answers::rows(analysis, answers));
    text + &mission::left_out(analysis)
}

fn headline(name: &str, level: &Level, analysis: &Analysis) -> String {
    // A guard who hears notices without seeing, so a strict route is both.
    let unseen = match level.def().guards.iter().any(|guard| guard.senses.is_some()) {
        true if !analysis.strict => "unnoticed",
        true => "unseen and unnoticed",
        false => "unseen",
    };
    let within = format!("within the {} s horizon", analysis.horizon);
    let avoiding = match analysis.avoid.join("\" and \"") {
        zones if zones.is_empty() => zones,
        zones => format!(", avoiding \"{zones}\""),
    };
    match analysis.verdict {
        Verdict::Sneakable => format!("Sneakable: {name} can be crossed {unseen} {within}{avoiding}."),
        Verdict::Impossible => format!("Impossible: {name} cannot be crossed {unseen} {within}{avoiding}."),
        Verdict::Undecided => {
            format!("Undecided: no route through {name} was found or ruled out {within}{avoiding}.")
        }
    }
}

fn routes(sampling: &Sampling, routes: &[Route]) -> String {
    let mut text = match sampling.sampler {
        Sampler::Rrt => {
            let rate = percent(sampling.success_rate);
            format!("{} from {} RRT runs, a success rate of {rate}", routes.len(), sampling.runs)
        }
        _ => format!("{} drawn", routes.len()),
    };
    let mut times: Vec<f64> = routes.iter().map(Route::duration).collect();
    times.sort_by(f64::total_cmp);
    match times[..] {
        [] if sampling.sampler == Sampler::Rrt && sampling.runs > 0 => text += "; try more --attempts",
        [] => {}
        [only] => text += &format!(", taking {only:.1} s"),
        [least, .., most] => {
            let median = f64::midpoint(times[(times.len() - 1) / 2], times[times.len() / 2]);
            text += &format!(", taking {least:.1} to {most:.1} s (median {median:.1} s)");
        }
    }
    text
}

fn zones(zones: &[ZoneUse], any_routes: bool) -> String {
    let listed = &zones[..zones.len().min(MOST_ZONES)];
    let width = listed.iter().map(|zone| zone.name.chars().count()).max().unwrap_or(0).min(30);
    let mut text = String::new();
    for (index, zone) in listed.iter().enumerate() {
        let need = match zone.need {
            Need::Required => "required",
            Need::Unusable => "unusable",
            Need::Optional => "optional",
            Need::Undecided => "undecided",
        };
        let share = if any_routes { format!("{:>4} of routes", percent(zone.share)) } else { String::new() };
        text +=
            &line(if index == 0 { "Zones" } else { "" }, &format!("{:width$}  {need:9} {share}", zone.name));
    }
    if zones.len() > listed.len() {
        text += &line("", &format!("and {} more in the JSON", zones.len() - listed.len()));
    }
    text
}
