//! What follows the verdict: a try with more time, the many routes, and the zones.

use std::time::Instant;

use sneakpath::bulk::MAX_HORIZON;
use sneakpath::{Route, Zone};

use super::find::Finder;
use super::{Job, many, zones};
use crate::analyze::milliseconds;
use crate::*;

/// The most hops in the search with a longer horizon.
const BUDGET: usize = 100_000;

/// Refuses a sampler that knows nothing of meters, stances or floors.
pub(super) fn check(options: &Options) -> Result<(), Error> {
    let message =
        "the sampler `rrt` works only on a flat plan with one round goal, where every guard has a `view`";
    let is_used = options.sampler == Sampler::Rrt && !options.verdict_only;
    if is_used { Err(Error::refused(message, "use the sampler `guided`")) } else { Ok(()) }
}

/// Changes the reason from `guarded` to `out-of-time` if a longer horizon is seen to help.
pub(super) fn try_longer(job: &Job, finder: &mut Finder, analysis: &mut Analysis) -> Result<(), Error> {
    let Some(obstacle) = analysis.obstacle.as_mut().filter(|_| analysis.reason == Some(Reason::Guarded))
    else {
        return Ok(());
    };
    let patient = Job { horizon: (3.0 * job.horizon).clamp(120.0, MAX_HORIZON), ..job.clone() };
    let map = finder.map(job.level, 0)?;
    if let Some(route) = many::search(&patient, &map, 0.0, BUDGET, "Trying a longer horizon")? {
        obstacle.text += &format!(" With more time there is a route, of {:.1} s.", route.duration());
        analysis.reason = Some(Reason::OutOfTime);
    }
    Ok(())
}

/// Adds the routes and the zones to a verdict.
pub(super) fn complete(
    job: &Job,
    finder: &mut Finder,
    options: &Options,
    analysis: &mut Analysis,
) -> Result<(), Error> {
    let began = Instant::now();
    // The cell at which the fastest route was found.
    let rung = (0..finder.rungs()).rfind(|&rung| finder.cell(rung) >= analysis.cell).unwrap_or(0);
    if let Some(fastest) = analysis.fastest.as_mut().filter(|_| options.routes > 0) {
        analysis.routes =
            many::draw(job, &finder.map(job.level, rung)?, fastest, options.routes, options.seed)?;
        analysis.sampling =
            Some(Sampling { sampler: options.sampler, runs: options.routes, success_rate: 1.0 });
        let quickest = analysis.routes.iter().min_by(|a, b| a.duration().total_cmp(&b.duration()));
        if let Some(route) = quickest.filter(|route| route.duration() < fastest.duration()) {
            *fastest = route.clone();
        }
    }
    analysis.timings.routes = milliseconds(began);
    if options.skips_zones {
        return Ok(());
    }

    let began = Instant::now();
    let is_allowed = |zone: &&Zone| !analysis.avoid.iter().any(|name| name == zone.name());
    let allowed: Vec<&Zone> = job.level.zones().iter().filter(is_allowed).collect();
    let known: Vec<&Route> = analysis.fastest.iter().chain(&analysis.routes).collect();
    let mut needs = match analysis.verdict {
        Verdict::Sneakable => {
            let map = finder.map(job.level, rung)?;
            zones::needs(job, finder, &map, &allowed, &known)?
        }
        Verdict::Impossible => vec![Need::Unusable; allowed.len()],
        Verdict::Undecided => vec![Need::Undecided; allowed.len()],
    }
    .into_iter();
    let zone_use = |zone: &Zone| {
        let entries = analysis.routes.iter().filter(|route| zone.is_entered_by(route)).count();
        ZoneUse {
            name: zone.name().to_owned(),
            need: is_allowed(&zone).then(|| needs.next()).flatten().unwrap_or(Need::Unusable),
            share: entries as f64 / analysis.routes.len().max(1) as f64,
        }
    };
    analysis.zones = job.level.zones().iter().map(zone_use).collect();
    analysis.timings.zones = milliseconds(began);
    Ok(())
}
