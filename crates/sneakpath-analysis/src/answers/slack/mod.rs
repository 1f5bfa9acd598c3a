//! How late or slow a player can be.
//!
//! A route has slack `s` if a player who first waits at the start for any time from 0 to `s` still goes unnoticed
//! and arrives within the horizon. Routes are proposed by `sweeps` or `clones`, and only `measure` gives a figure.

mod clones;
mod contest;
mod measure;
mod sweeps;
#[cfg(test)]
mod tests;
pub(super) mod timing;

use sneakpath::FloorDef;

use self::contest::Contest;
pub(super) use self::measure::catchers;
use self::measure::{Catch, Gauge, Hundredths, seconds};
use self::sweeps::Sweeps;
use super::*;
use crate::plain::is_plain;
use crate::task::Task;
use crate::{Progress, Verdict, analyze_with};

const STAGE: &str = "Measuring slack";
/// No more slack than this is looked for.
const CAP: Hundredths = 1000;
/// Bytes of frames that a sweep holds at once.
const MEMORY: usize = 64 << 20;

/// How late or slow a player can be on the most forgiving route found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Slack {
    /// The seconds by which a player on `route` may be late, rounded down to a hundredth.
    pub seconds: f64,
    /// Why it is no more.
    pub limit: SlackLimit,
    /// Where a player who is any later is caught. `None` unless the limit is a guard.
    pub tightest: Option<TightestMoment>,
    /// The least share of the top speed at which `route` holds, from 0.01 to 1. Its waits absorb lateness.
    pub least_speed: f64,
    /// The name of the guard who notices a slower player, if that is what limits `least_speed`.
    #[serde(skip)]
    pub notices_slower: Option<String>,
    /// The seconds by which a player on the fastest route may be late.
    pub on_fastest: f64,
    /// The most forgiving route found.
    #[serde(serialize_with = "crate::json::route")]
    pub route: Route,
}

/// What ends a route's slack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SlackLimit {
    /// A later player is caught.
    Guard,
    /// A later player arrives after the horizon.
    Horizon,
    /// No longer delay was tried. The cap is 10 s, or less where hundreds of guards have graded senses.
    Cap,
}

/// Where a route first fails as the player gets later.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TightestMoment {
    /// When a player who is on time is there.
    pub time: f64,
    /// When a player who is just too late is caught there.
    pub caught_at: f64,
    /// The place.
    pub at: [f64; 2],
    /// The name of its floor.
    pub floor: String,
    /// The name of the guard who catches them.
    pub guard: String,
}

pub(crate) fn find(asking: Asking) -> Result<Option<Slack>, Error> {
    let Some(fastest) = &asking.analysis.fastest else { return Ok(None) };
    let gauge = Gauge::new(asking);
    let cap = CAP.min(gauge.affordable(fastest));
    let (route, held) = most_forgiving(asking, &gauge, fastest, cap)?;
    let on_fastest = if route == *fastest { held.delay } else { gauge.measure(fastest, cap)?.delay };
    let (least_speed, notices_slower) = gauge.least_speed(&route)?;
    Ok(Some(Slack {
        seconds: seconds(held.delay),
        limit: match held.catch {
            Some(_) => SlackLimit::Guard,
            None if held.delay == cap => SlackLimit::Cap,
            None => SlackLimit::Horizon,
        },
        tightest: held.catch.map(|catch| tightest(asking.level, &route, catch)),
        least_speed,
        notices_slower: notices_slower.map(|guard| asking.level.def().guards[guard].name.clone()),
        on_fastest: seconds(on_fastest),
        route: noted(asking, route),
    }))
}

/// Looks for a route with at least this much slack, in a sneakable level. Far cheaper than `find`.
///
/// Like the verdict, it speaks for every start that the analysis tried.
pub(crate) fn at_least(asking: Asking, seconds: f64) -> Result<Showing, Error> {
    let Asking { level, analysis, watcher, .. } = asking;
    let mut showing = from_its_start(asking, seconds)?;
    let others = analysis.starts.iter().filter(|start| start.name != analysis.start);
    for start in others.filter(|start| start.verdict != Verdict::Impossible) {
        if matches!(showing, Showing::Route(_)) {
            break;
        }
        let mut options = Options { outset: asking.options.outset.clone(), ..asking.aside() };
        options.outset.start = Some(start.name.clone());
        let analysis = &analyze_with(level, &options, watcher)?;
        let level = &analysis.level(level)?;
        match from_its_start(Asking { level, analysis, options: &options, watcher }, seconds)? {
            Showing::None => {}
            other => showing = other,
        }
    }
    Ok(showing)
}

fn from_its_start(asking: Asking, wanted: f64) -> Result<Showing, Error> {
    let Asking { level, analysis, .. } = asking;
    if analysis.lower_bound.is_none_or(|bound| bound + wanted > analysis.horizon) {
        return Ok(Showing::None);
    }
    let Some(fastest) = &analysis.fastest else { return Ok(Showing::Open) };
    let (gauge, delay) = (Gauge::new(asking), (wanted * 100.0 - 1e-6).ceil() as Hundredths);
    let is_affordable = delay <= gauge.affordable(fastest);
    if is_affordable && gauge.holds(fastest, delay)? {
        return Ok(Showing::Route(fastest.clone()));
    }
    let search = || {
        let best = is_affordable.then(|| most_forgiving(asking, &gauge, fastest, delay)).transpose()?;
        Ok::<_, Error>(best.filter(|(_, held)| held.delay >= delay).map(|(route, _)| noted(asking, route)))
    };
    if !is_plain(level) {
        return Ok(match search()? {
            Some(route) => Showing::Route(route),
            None if is_closed_when_late(asking, wanted)? => Showing::None,
            None => Showing::Open,
        });
    }
    let [x, y] = level.def().player.start;
    if level.guards().any(|guard| guard.catches([x, y, 0.0], [x, y, wanted]).is_some()) {
        return Ok(Showing::None);
    }
    for (rung, mut sweeps) in Sweeps::ladder(asking, &gauge.task, fastest)?.into_iter().enumerate() {
        if let Some(route) = sweeps.rough_route(seconds(delay))?
            && gauge.holds(&route, delay)?
        {
            return Ok(Showing::Route(noted(asking, route)));
        }
        if sweeps.rules_out(wanted)? {
            return Ok(Showing::None);
        }
        // A straightened route has a little more slack than its sweep, and costs less than the next cell.
        if rung == 0
            && let Some(route) = search()?
        {
            return Ok(Showing::Route(route));
        }
    }
    Ok(Showing::Open)
}

/// Whether it is proved that a player who sets out about `late` seconds late has no route, even if no guard has
/// sensed them by then.
fn is_closed_when_late(asking: Asking, late: f64) -> Result<bool, Error> {
    // Whole tenths keep to the senses' clock.
    let (late, mut options) = ((late * 10.0).floor() / 10.0, asking.aside());
    options.outset.start_time = Some(asking.analysis.start_time + late);
    options.horizon = Some(asking.analysis.horizon - late);
    match analyze_with(asking.level, &options, asking.watcher) {
        Ok(analysis) => Ok(analysis.verdict == Verdict::Impossible),
        // The later start time is out of range.
        Err(Error::Refused { .. }) => Ok(false),
        Err(error) => Err(error),
    }
}

fn most_forgiving(
    asking: Asking,
    gauge: &Gauge,
    fastest: &Route,
    cap: Hundredths,
) -> Result<(Route, measure::Held), Error> {
    let mut contest = Contest::new(gauge, fastest, cap)?;
    if is_plain(asking.level) {
        sweeps::search(asking, fastest, &mut contest)?;
        contest.enter_some(&asking.analysis.routes)?;
    } else {
        contest.enter_some(&asking.analysis.routes)?;
        clones::search(asking, &mut contest)?;
    }
    contest.winner()
}

/// The analysis's own question, put to `level`, which is its level or a copy with other guards.
pub(super) fn task<'a>(asking: Asking, level: &'a Level, watcher: Watcher<'a>) -> Task<'a> {
    let is_avoided = |zone: &&sneakpath::Zone| asking.analysis.avoid.iter().any(|name| name == zone.name());
    let avoid = level.zones().iter().filter(is_avoided).collect();
    Task { level, horizon: asking.analysis.horizon, avoid, watcher, memory: MEMORY }
}

/// A watcher that shows a part of the work as so far through `stage`, whatever that part calls itself.
pub(super) fn within<'a>(
    watcher: Watcher<'a>,
    stage: &'a str,
    done: f64,
) -> impl Fn(Progress) -> std::ops::ControlFlow<()> + Sync + 'a {
    move |_| watcher(Progress::new(stage, done.clamp(0.0, 1.0)))
}

/// With all that a replay needs written on it, as on the analysis's own routes.
fn noted(asking: Asking, mut route: Route) -> Route {
    if let Some(fastest) = &asking.analysis.fastest {
        route.outset.clone_from(&fastest.outset);
    }
    route.deeds = asking.level.walk(&route).map(|walk| walk.deeds().to_vec()).unwrap_or_default();
    route
}

fn tightest(level: &Level, route: &Route, catch: Catch) -> TightestMoment {
    let (player, time) = (&level.def().player, (catch.time - catch.delay).clamp(0.0, route.duration()));
    let rounded = |value: f64| (value * 1000.0).round() / 1000.0 + 0.0;
    // On a link, the floor is that of the nearer end.
    let passed = route.points.windows(2).take_while(|leg| leg[0][2].midpoint(leg[1][2]) <= time).count();
    let floor = passed.checked_sub(1).and_then(|leg| route.floors.get(leg)).or(player.floor.as_ref());
    TightestMoment {
        time: rounded(time),
        // Rounded up, so that the guard has the place in view by then.
        caught_at: (catch.time * 1000.0).ceil() / 1000.0,
        at: route.position(time).unwrap_or(player.start).map(rounded),
        floor: floor.map_or(FloorDef::GROUND, String::as_str).to_owned(),
        guard: level.def().guards[catch.guard].name.clone(),
    }
}
