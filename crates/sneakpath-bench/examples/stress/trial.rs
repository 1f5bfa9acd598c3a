//! One level, analysed at several resolutions, with every result held against the others and against the runtime.

use sneakpath::{Level, Route};
use sneakpath_analysis::simulate::{Playback, simulate};
use sneakpath_analysis::{Analysis, Need, Options, Verdict, analyze};

const ROUTES: usize = 4;

pub struct Outcome {
    /// At the analyser's own choice of cells.
    pub verdict: Verdict,
    pub verdicts: usize,
    pub routes: usize,
}

pub fn trial(level: &Level, seed: u64) -> Result<Outcome, String> {
    let is_graded = level.def().guards.iter().any(|guard| guard.view.is_none());
    let cells: &[f64] = if is_graded { &[0.4] } else { &[0.6, 0.23, 0.1] };
    let at = |cell: Option<f64>| {
        let mut options = Options::default();
        (options.cell, options.verdict_only, options.routes, options.seed) =
            (cell, cell.is_some(), ROUTES, seed);
        options.strict = is_graded && seed.is_multiple_of(7);
        analyze(level, &options).map_err(|error| error.to_string())
    };
    let cells = [None].into_iter().chain(cells.iter().copied().map(Some));
    let analyses = cells.map(at).collect::<Result<Vec<Analysis>, _>>()?;

    let routes: Vec<&Route> = analyses.iter().flat_map(|one| one.fastest.iter().chain(&one.routes)).collect();
    for analysis in &analyses {
        let (cell, bound) = (analysis.cell, analysis.lower_bound.unwrap_or(f64::INFINITY));
        if (analysis.verdict == Verdict::Sneakable) != analysis.fastest.is_some() {
            return Err(format!("at {cell} m the verdict and the route disagree"));
        }
        if let Some(route) = routes.iter().find(|route| route.duration() < bound) {
            let (seconds, verdict) = (route.duration(), analysis.verdict);
            return Err(format!(
                "a route takes {seconds} s, but at {cell} m it is {verdict:?} with a bound of {bound} s"
            ));
        }
    }
    let whole = &analyses[0];
    if whole.verdict == Verdict::Sneakable && whole.routes.len() != ROUTES {
        return Err(format!("{} of {ROUTES} draws gave a route", whole.routes.len()));
    }
    for (zone, found) in level.zones().iter().zip(&whole.zones) {
        let denies = |route: &&Route| match found.need {
            Need::Required => !zone.is_entered_by(route),
            Need::Unusable => zone.is_entered_by(route),
            _ => false,
        };
        if routes.iter().any(denies) {
            return Err(format!("a route shows that zone {:?} is not {:?}", found.name, found.need));
        }
    }
    for route in &routes {
        let held = if is_graded { plays(level, route, whole.strict) } else { replays(level, route) };
        held.map_err(|fault| format!("{fault}, on {:?}", route.points))?;
        if route.duration() > level.def().horizon {
            return Err(format!("a route takes {} s, which is past the horizon", route.duration()));
        }
    }
    Ok(Outcome { verdict: whole.verdict, verdicts: analyses.len(), routes: routes.len() })
}

/// Replays, and then looks every 10 ms too, which shares none of replay's solving for times.
fn replays(level: &Level, route: &Route) -> Result<(), String> {
    level.replay(route).map_err(|fault| fault.to_string())?;
    // A guard's `sight` is of an upright player on the start's floor, who opens no door.
    if !(level.def().doors.is_empty() && level.def().floors.is_empty() && route.stances.is_empty()) {
        return Ok(());
    }
    let is_seen = |&time: &f64| {
        route.position(time).is_some_and(|at| level.guards().any(|guard| guard.sight(at, time).is_caught()))
    };
    let seen = (0..(route.duration() * 100.0) as u32).map(|step| f64::from(step) / 100.0).find(is_seen);
    seen.map_or(Ok(()), |time| Err(format!("replay passes, but it is seen at {time} s")))
}

/// Plays it in a world at two frame rates, neither of which is the senses' own.
fn plays(level: &Level, route: &Route, is_strict: bool) -> Result<(), String> {
    for rate in [30.0, 144.0] {
        let mut playback = Playback::default();
        playback.rate = rate;
        let run = simulate(level, route, &playback).map_err(|error| error.to_string())?;
        if run.noticed_at.is_some() || !run.warnings.is_empty() || is_strict && !run.glimpses.is_empty() {
            return Err(format!(
                "at {rate} Hz it is noticed at {:?} or glimpsed: {:?}",
                run.noticed_at, run.warnings
            ));
        }
    }
    Ok(())
}
