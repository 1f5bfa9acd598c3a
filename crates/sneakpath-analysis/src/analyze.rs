//! A whole analysis, stage by stage.

use std::ops::ControlFlow;
use std::time::Instant;

use sneakpath::bulk::{MAX_HORIZON, nearest_name};
use sneakpath::{Level, Route, Zone};

use crate::answers::Asking;
use crate::decide::{Decision, Finding, Unguarded, Wanted, decide};
use crate::explain::explain;
use crate::ladder::{Rung, rungs};
use crate::routes::guided::{Guide, vary};
use crate::routes::rrt;
use crate::sweep::alive::Alive;
use crate::sweep::cautious::Cautious;
use crate::task::{Task, Watcher};
use crate::*;

const MAX_ROUTES: usize = 100_000;
const MAX_BOTS: usize = 10_000;
const MAX_ATTEMPTS: usize = 10_000_000;
pub(crate) const MAX_THREADS: usize = 1024;

/// Bytes of frames that a sweep holds at once.
pub(crate) const MEMORY: usize = 64 << 20;

/// Works out whether `level` can be crossed unseen, how, and where players will go.
///
/// Apart from its timings, the result depends only on the level and the options.
pub fn analyze(level: &Level, options: &Options) -> Result<Analysis, Error> {
    analyze_with(level, options, &|_| ControlFlow::Continue(()))
}

/// As [`analyze`], calling `progress` now and then from any thread. It may break to cancel the work.
pub fn analyze_with(
    level: &Level,
    options: &Options,
    progress: &(dyn Fn(Progress) -> ControlFlow<()> + Sync),
) -> Result<Analysis, Error> {
    analyze_within(level, options, progress, MEMORY)
}

pub(crate) fn analyze_within(
    level: &Level,
    options: &Options,
    watcher: Watcher,
    memory: usize,
) -> Result<Analysis, Error> {
    let began = Instant::now();
    let count = |name: &str, value: usize, least: usize, most: usize| {
        let refusal =
            || Error::refused(format!("{value} {name} is out of range"), format!("use {least} to {most}"));
        (least..=most).contains(&value).then_some(()).ok_or_else(refusal)
    };
    count("routes", options.routes, 0, MAX_ROUTES)?;
    count("bots", options.bots, 0, MAX_BOTS)?;
    count("attempts", options.attempts, 1, MAX_ATTEMPTS)?;
    count("threads", options.threads.unwrap_or(1), 1, MAX_THREADS)?;
    let horizon = options.horizon.unwrap_or(level.def().horizon);
    if !(0.001..=MAX_HORIZON).contains(&horizon) {
        return Err(Error::refused(
            format!("a horizon of {horizon} s is out of range"),
            format!("use 0.001 to {MAX_HORIZON} s"),
        ));
    }
    let from_one_start = |level: &Level, options: &Options| {
        let task = Task { level, horizon, avoid: avoided(level, &options.avoid)?, watcher, memory };
        match plain::is_plain(level) {
            true => {
                let mut rungs = rungs(level, options.cell, horizon, !options.verdict_only)?;
                rungs.truncate(options.most_rungs);
                for exposure in rungs.iter_mut().flat_map(|rung| [&mut rung.touched, &mut rung.wholly]) {
                    exposure.album = options.shared.as_ref().map(|shared| shared.album.clone());
                }
                stages(&task, options, &mut rungs)
            }
            false => graded::analyze(&task, options),
        }
    };
    let work = || {
        let mut analysis = starts::analyze(level, options, &from_one_start)?;
        if options.answers && !options.verdict_only {
            let (began, level) = (Instant::now(), &analysis.level(level)?);
            analysis.answers =
                Some(answers::answer(Asking { level, analysis: &analysis, options, watcher })?);
            analysis.timings.answers = milliseconds(began);
        }
        Ok::<_, Error>(analysis)
    };
    let mut analysis = match options.threads.filter(|&threads| threads != rayon::current_num_threads()) {
        None => work(),
        Some(threads) => (rayon::ThreadPoolBuilder::new().num_threads(threads).build())
            .map_err(|error| Error::refused(format!("cannot start {threads} threads: {error}"), "use fewer"))?
            .install(work),
    }?;
    analysis.timings.total = milliseconds(began);
    Ok(analysis)
}

pub(crate) fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_micros() as f64 / 1000.0
}

pub(crate) fn avoided<'l>(level: &'l Level, names: &[String]) -> Result<Vec<&'l Zone>, Error> {
    let known = || level.zones().iter().map(Zone::name);
    if let Some(name) = names.iter().find(|name| !known().any(|known| known == *name)) {
        let fix = match nearest_name(name, known()) {
            Some(near) => format!("did you mean {near:?}?"),
            None if level.zones().is_empty() => "add a [[zone]] of that name to the level".to_owned(),
            None => format!("use one of {:?}", known().take(20).collect::<Vec<_>>()),
        };
        return Err(Error::refused(format!("there is no zone named {name:?} to avoid"), fix));
    }
    Ok(level.zones().iter().filter(|zone| names.iter().any(|name| name == zone.name())).collect())
}

fn stages<'l>(task: &Task<'l>, options: &Options, rungs: &mut [Rung<'l>]) -> Result<Analysis, Error> {
    let began = Instant::now();
    task.report("Finding the shortest way", 0.0)?;
    let shared = options.shared.clone().unwrap_or_default();
    let unguarded = shared.unguarded.get_or_init(|| Unguarded::new(task));
    let wanted = if options.precise { Wanted::Precise } else { Wanted::Fast };
    let Decision { finding, rung, knowing } = decide(task, unguarded.as_ref(), rungs, wanted)?;
    let (reason, obstacle) = explain(task, &finding, &mut rungs[0])?;
    let (verdict, fastest, lower_bound) = match finding {
        Finding::Route { route, lower_bound } => (Verdict::Sneakable, Some(route), Some(lower_bound)),
        Finding::Open { lower_bound, .. } => (Verdict::Undecided, None, Some(lower_bound)),
        _ => (Verdict::Impossible, None, None),
    };
    let mut analysis = Analysis {
        verdict,
        reason,
        obstacle,
        horizon: task.horizon,
        cell: rungs[rung].cell(),
        avoid: task.avoid.iter().map(|zone| zone.name().to_owned()).collect(),
        fastest,
        lower_bound: lower_bound.map(|seconds| (seconds * 1000.0).floor() / 1000.0),
        routes: Vec::new(),
        sampling: None,
        zones: Vec::new(),
        timings: Timings { verdict: milliseconds(began), ..Timings::default() },
        ..Analysis::blank()
    };
    if options.verdict_only {
        return Ok(analysis);
    }

    let began = Instant::now();
    if let Some(fastest) = analysis.fastest.as_mut().filter(|_| options.routes > 0) {
        let finest = rung.max(1).min(rungs.len() - 1);
        analysis.routes = draw(task, options, &mut rungs[knowing..=finest], fastest)?;
        let success_rate = analysis.routes.len() as f64 / options.routes as f64;
        analysis.sampling = Some(Sampling { sampler: options.sampler, runs: options.routes, success_rate });
        // A draw may hit on a gap that the sweep was too cautious for.
        let quickest = analysis.routes.iter().min_by(|a, b| a.duration().total_cmp(&b.duration()));
        if let Some(route) = quickest.filter(|route| route.duration() < fastest.duration()) {
            *fastest = route.clone();
        }
    }
    analysis.timings.routes = milliseconds(began);
    if options.skips_zones {
        return Ok(analysis);
    }

    let began = Instant::now();
    let (zones, known): (_, Vec<&Route>) =
        (task.level.zones(), analysis.fastest.iter().chain(&analysis.routes).collect());
    let needs = match verdict {
        Verdict::Sneakable => zones::needs(task, unguarded.as_ref(), rungs, &known)?,
        Verdict::Impossible => vec![Need::Unusable; zones.len()],
        Verdict::Undecided => {
            let need = |zone: &Zone| {
                if options.avoid.iter().any(|name| name == zone.name()) {
                    Need::Unusable
                } else {
                    Need::Undecided
                }
            };
            zones.iter().map(need).collect()
        }
    };
    let zone_use = |(zone, need): (&Zone, Need)| {
        let entries = analysis.routes.iter().filter(|route| zone.is_entered_by(route)).count();
        ZoneUse {
            name: zone.name().to_owned(),
            need,
            share: entries as f64 / analysis.routes.len().max(1) as f64,
        }
    };
    analysis.zones = zones.iter().zip(needs).map(zone_use).collect();
    analysis.timings.zones = milliseconds(began);
    Ok(analysis)
}

fn draw<'l>(
    task: &Task<'l>,
    options: &Options,
    rungs: &mut [Rung<'l>],
    fastest: &Route,
) -> Result<Vec<Route>, Error> {
    if fastest.points.len() == 1 {
        // The start is in the goal, so there is one route.
        return Ok(vec![fastest.clone(); options.routes]);
    }
    if options.sampler == Sampler::Rrt {
        return rrt::draw(task, options.routes, options.attempts, options.seed);
    }
    for rung in rungs {
        let task = &Task { horizon: rung.drawing_horizon(task, fastest.duration()), ..task.clone() };
        if let Some(alive) = Alive::new(Cautious::new(task, &mut rung.touched, rung.gait))? {
            return Guide::new(alive).draw(options.routes, options.seed, fastest);
        }
    }
    vary(task, fastest, options.routes, options.seed)
}
