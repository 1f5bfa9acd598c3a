//! Measures a route's slack by playing it late, and its least speed by playing it slowly.

use rayon::prelude::*;
use sneakpath::bulk::V;
use sneakpath::{Guard, Level, Route};

use super::timing::{delayed, slowed};
use super::{STAGE, task};
use crate::Error;
use crate::answers::Asking;
use crate::plain::is_plain;
use crate::simulate::{Playback, simulate};
use crate::task::Task;

/// A delay in hundredths of a second, so that rounding down is exact.
pub(super) type Hundredths = usize;

/// Between the delays that are replayed for a figure, and for a first look at a route with graded senses.
const FINE: Hundredths = 5;
const ROUGH: Hundredths = 30;
/// On a plain level, places this many metres apart are also judged at every delay, up to so many of them.
const SPACING: f64 = 0.04;
const MOST_PLACES: f64 = 10_000.0;
/// The guards times seconds that may be simulated for one figure, and the least delay that is measured anyway.
const MOST_WATCHING: f64 = 5e5;
const LEAST_CAP: Hundredths = 50;

pub(super) fn seconds(delay: Hundredths) -> f64 {
    delay as f64 / 100.0
}

/// The guard of this index notices, at `time`, a player who is `delay` seconds late.
#[derive(Clone, Copy, Debug)]
pub(super) struct Catch {
    pub guard: usize,
    pub time: f64,
    pub delay: f64,
}

/// The longest delay up to which a route holds, and what happens just after it, if a guard is the limit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Held {
    pub delay: Hundredths,
    pub catch: Option<Catch>,
}

/// Each guard who notices a player on `route`, with the time. No guard leaves its patrol.
pub(crate) fn catchers(level: &Level, route: &Route, is_strict: bool) -> Result<Vec<(usize, f64)>, Error> {
    if is_plain(level) {
        let ends = &route.points[usize::from(route.points.len() > 1)..];
        let first = |guard: Guard| {
            let time = route.points.iter().zip(ends).find_map(|(&from, &to)| guard.catches(from, to));
            Some((guard.index(), time?))
        };
        return Ok(level.guards().filter_map(first).collect());
    }
    let run = simulate(level, route, &Playback::default())?;
    let first = |guard: usize| {
        let glimpse = run.glimpses.iter().find(|glimpse| is_strict && glimpse.guard == guard);
        let times = run.guards[guard].noticed_at.into_iter().chain(glimpse.map(|glimpse| glimpse.from));
        Some((guard, times.reduce(f64::min)?))
    };
    Ok((0..run.guards.len()).filter_map(first).collect())
}

/// Measures routes that are known to hold when on time.
pub(super) struct Gauge<'a> {
    pub task: Task<'a>,
    pub is_plain: bool,
    is_strict: bool,
}

impl<'a> Gauge<'a> {
    pub(super) fn new(asking: Asking<'a>) -> Self {
        let task = task(asking, asking.level, asking.watcher);
        Self { task, is_plain: is_plain(asking.level), is_strict: asking.analysis.strict }
    }

    /// How many replays of a route like this one figure may take.
    pub(super) fn replays(&self, route: &Route) -> usize {
        let watching = self.task.level.guards().len() as f64 * (route.duration() + 10.0);
        if self.is_plain { usize::MAX } else { (MOST_WATCHING / watching) as usize }
    }

    /// The longest delay that is worth the work of measuring on a route like this.
    pub(super) fn affordable(&self, route: &Route) -> Hundredths {
        self.replays(route).saturating_mul(FINE).max(LEAST_CAP)
    }

    /// The longest delay with which `route` arrives within the horizon.
    pub(super) fn spare(&self, route: &Route) -> Hundredths {
        ((self.task.horizon - route.duration()) * 100.0) as Hundredths
    }

    /// The first guard to notice a player who is this late.
    pub(super) fn catch(&self, route: &Route, delay: Hundredths) -> Result<Option<Catch>, Error> {
        let (level, delay) = (self.task.level, seconds(delay));
        let all = catchers(level, &delayed(level, route, delay), self.is_strict)?;
        let first = all.into_iter().min_by(|a, b| a.1.total_cmp(&b.1));
        Ok(first.map(|(guard, time)| Catch { guard, time, delay }))
    }

    /// Whether `route` has this much slack.
    pub(super) fn holds(&self, route: &Route, delay: Hundredths) -> Result<bool, Error> {
        Ok(self.may_hold(route, delay)? && self.measure(route, delay)?.delay == delay)
    }

    /// A few replays, which rule out most routes that lack this much slack.
    pub(super) fn may_hold(&self, route: &Route, delay: Hundredths) -> Result<bool, Error> {
        Ok(self.spare(route) >= delay
            && self.catch(route, delay)?.is_none()
            && self.catch(route, delay / 2)?.is_none())
    }

    /// The slack of `route`, up to `cap`.
    pub(super) fn measure(&self, route: &Route, cap: Hundredths) -> Result<Held, Error> {
        let mut held = Held { delay: cap.min(self.spare(route)), catch: None };
        if self.is_plain
            && let Some(catch) = self.catch_standing(route, seconds(held.delay))
        {
            let delay = ((catch.delay * 100.0).ceil() as Hundredths).saturating_sub(1);
            held = Held { delay: delay.min(held.delay), catch: Some(catch) };
        }
        self.replayed(route, held, &[FINE, 1])
    }

    /// No less than [`measure`](Self::measure) is likely to give, for less work.
    pub(super) fn estimate(&self, route: &Route, cap: Hundredths) -> Result<Held, Error> {
        if self.is_plain {
            return self.measure(route, cap);
        }
        self.replayed(route, Held { delay: cap.min(self.spare(route)), catch: None }, &[ROUGH, 2 * FINE])
    }

    /// Cuts `held` back to before the first delay that fails. Each stride covers what the last stepped over.
    fn replayed(&self, route: &Route, mut held: Held, strides: &[Hundredths]) -> Result<Held, Error> {
        let mut sure = 0;
        for &stride in strides {
            let (from, to) = (sure, held.delay);
            let delay = |step: usize| (from + (step + 1) * stride).min(to);
            let failure = first((to - from).div_ceil(stride), |step| {
                self.task.report(STAGE, delay(step) as f64 / to as f64)?;
                self.catch(route, delay(step))
            })?;
            let Some((step, catch)) = failure else { break };
            (sure, held) = (from + step * stride, Held { delay: delay(step) - 1, catch: Some(catch) });
        }
        Ok(held)
    }

    /// The least delay, up to `most`, with which a player is seen at one of many places along `route`. Time is
    /// exact here and place is exact in a replay, so a view has to be both thin and brief to slip past the two.
    fn catch_standing(&self, route: &Route, most: f64) -> Option<Catch> {
        let length = |leg: &[[f64; 3]]| V::from_slice(&leg[0]).distance(V::from_slice(&leg[1]));
        let spacing = SPACING.max(route.points.windows(2).map(length).sum::<f64>() / MOST_PLACES);
        let places = route.points.windows(2).flat_map(|leg| {
            let parts = (length(leg) / spacing).ceil().max(1.0);
            (0..parts as usize)
                .map(move |part| [0, 1, 2].map(|i| leg[0][i] + (leg[1][i] - leg[0][i]) * part as f64 / parts))
        });
        let mut soonest: Option<Catch> = None;
        for place @ [x, y, due] in places.chain(route.points.last().copied()) {
            for guard in self.task.level.guards() {
                let most = soonest.map_or(most, |catch| catch.delay);
                if let Some(time) = guard.catches(place, [x, y, due + most])
                    && soonest.is_none_or(|_| time - due < most)
                {
                    soonest = Some(Catch { guard: guard.index(), time, delay: time - due });
                }
            }
        }
        soonest
    }

    /// The share of the top speed down to which `route` holds, in whole percent, and the guard who notices a
    /// slower player, if that is what ends it.
    pub(super) fn least_speed(&self, route: &Route) -> Result<(f64, Option<usize>), Error> {
        let level = self.task.level;
        let Ok(walk) = level.walk(route) else { return Ok((1.0, None)) };
        let stride = 99usize.div_ceil(self.replays(route).clamp(10, 99));
        let percent = |steps: usize| 100 - steps * stride;
        let failure = first(99 / stride, |step| {
            self.task.report(STAGE, (step * stride) as f64 / 100.0)?;
            let slow = slowed(level, route, &walk, percent(step + 1) as f64 / 100.0);
            if slow.duration() > self.task.horizon || !self.is_plain && level.check_route(&slow).is_err() {
                return Ok(Some(None));
            }
            let catchers = catchers(level, &slow, self.is_strict)?;
            Ok(catchers.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)).map(|(guard, _)| Some(guard)))
        })?;
        let (steps, guard) = failure.unwrap_or((99 / stride, None));
        Ok((percent(steps) as f64 / 100.0, guard))
    }
}

/// The first of `count` steps for which `attempt` gives something. Batches keep threads from running far past it.
fn first<T: Send>(
    count: usize,
    attempt: impl Fn(usize) -> Result<Option<T>, Error> + Sync,
) -> Result<Option<(usize, T)>, Error> {
    let batch = rayon::current_num_threads();
    let found = (0..count).step_by(batch).find_map(|from| {
        let steps = (from..count.min(from + batch)).into_par_iter();
        steps.find_map_first(|step| attempt(step).map(|found| Some((step, found?))).transpose())
    });
    found.transpose()
}
