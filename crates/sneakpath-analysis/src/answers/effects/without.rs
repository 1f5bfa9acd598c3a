//! Verdicts and routes for copies of a level that lack some of its guards.
//!
//! Taking a guard away never closes a way: its eyes, its flashlight and the doors that it opens only expose the player.

use rayon::prelude::*;
use sneakpath::bulk::V;
use sneakpath::{Guard, Level, Route};

use super::{STAGE, detours};
use crate::answers::Asking;
use crate::answers::slack::{task, within};
use crate::graded::quick;
use crate::ladder::Size;
use crate::plain::is_plain;
use crate::shared::Shared;
use crate::{Analysis, Error, Options, Sampler, Verdict, analyze_with};

/// The routes drawn for one copy: on a plain level, and on any other.
const ROUTES: [usize; 2] = [60, 12];
/// On a plain level, the work of all the verdicts together, in the unit of [`Size`], and the most of them.
const WORK: f64 = 3e10;
const MOST_VERDICTS: usize = 64;
/// On any other, the guards times seconds of all the searches together, and the most of them.
const WATCHING: f64 = 1e5;
const MOST_SEARCHES: usize = 24;
/// There a verdict that finds no route takes seconds, and so does drawing many.
const MOST_GRADED_VERDICTS: usize = 6;
const MOST_GRADED_DRAWS: usize = 3;
/// Long routes cost most to draw, so the draws times the fastest time stay within this.
const DRAWN_SECONDS: f64 = 40.0;
/// The hops that a search spends on a sooner route, as many as for the level itself.
const POLISH: usize = 10_000;

#[derive(Clone)]
pub(super) struct Outcome {
    pub verdict: Verdict,
    /// The fastest known.
    pub route: Option<Route>,
    /// What the search without the guard found, which may be slower. `None` if it failed or was left out.
    pub found: Option<Route>,
}

pub(super) struct Without<'a> {
    asking: Asking<'a>,
    pub is_plain: bool,
    /// For how many guards a fastest route is looked for, and for how many other routes are drawn.
    pub searches: usize,
    pub draws: usize,
    shared: Shared,
}

impl<'a> Without<'a> {
    pub(super) fn new(asking: Asking<'a>) -> Self {
        let (level, horizon, is_plain) = (asking.level, asking.analysis.horizon, is_plain(asking.level));
        let (searches, draws) = if is_plain {
            let work = Size::new(level, asking.options.cell.unwrap_or(0.25), horizon).work();
            let searches = ((WORK / work) as usize).clamp(2, MOST_VERDICTS);
            (searches, searches / 4)
        } else {
            let searches =
                ((WATCHING / (level.guards().len() as f64 * horizon)) as usize).clamp(2, MOST_SEARCHES);
            let fastest = asking.analysis.fastest.as_ref().map_or(horizon, Route::duration);
            (searches, MOST_GRADED_DRAWS.min(searches / 4).min((DRAWN_SECONDS / fastest) as usize))
        };
        Self { asking, is_plain, searches, draws, shared: Shared::default() }
    }

    /// Zones that are not avoided go too, as each would cost verdicts of its own.
    fn level(&self, is_gone: impl Fn(usize) -> bool) -> Result<Level, Error> {
        let Asking { level, analysis, .. } = self.asking;
        let mut def = level.def().clone();
        def.guards =
            level.guards().filter(|guard| !is_gone(guard.index())).map(|guard| guard.def().clone()).collect();
        def.zones.retain(|zone| analysis.avoid.contains(&zone.name));
        def.rules.clear();
        Ok(Level::with_profiles(def, level.profiles())?)
    }

    /// An analysis with routes. `done` is the progress to show meanwhile.
    pub(super) fn routes(&self, is_gone: impl Fn(usize) -> bool, done: f64) -> Result<Analysis, Error> {
        let routes = ROUTES[usize::from(!self.is_plain)];
        let options =
            Options { verdict_only: false, routes, sampler: Sampler::Guided, ..self.asking.aside() };
        self.analyze(&self.level(is_gone)?, options, done)
    }

    /// Ways past each of `guards` that heed no guard, on a plain level. `caught` counts each guard's catches so far.
    pub(super) fn detours(&self, guards: &[usize], caught: &[usize]) -> Result<Vec<Vec<Route>>, Error> {
        let (level, empty) = (self.asking.level, &self.level(|_| true)?);
        let task = task(self.asking, empty, self.asking.watcher);
        let past = |&guard: &usize| {
            task.report(STAGE, 0.8)?;
            let places = detours::places(level, caught[guard] > 0);
            Ok(level.guards().nth(guard).map_or(Vec::new(), |guard| detours::past(guard, &task, places)))
        };
        guards.par_iter().map(past).collect()
    }

    fn verdict(&self, is_gone: impl Fn(usize) -> bool, done: f64) -> Result<Outcome, Error> {
        let analysis = self.analyze(&self.level(is_gone)?, self.asking.aside(), done)?;
        Ok(Outcome { verdict: analysis.verdict, route: analysis.fastest.clone(), found: analysis.fastest })
    }

    fn analyze(&self, level: &Level, mut options: Options, done: f64) -> Result<Analysis, Error> {
        // With the last graded guard gone, a level is plain, and a cell chosen for the search may not suit the sweeps.
        options.cell = options.cell.filter(|_| is_plain(level) == self.is_plain);
        options.shared = Some(self.shared.clone());
        match analyze_with(level, &options, &within(self.asking.watcher, STAGE, done)) {
            Err(Error::Refused { .. }) => Ok(Analysis::blank()),
            result => result,
        }
    }

    /// For each guard of a sneakable level, the fastest route without it. Those late in `order` may be left out.
    /// None is looked for where it could save no more than `noise` seconds.
    pub(super) fn quicker(
        &self,
        fastest: &Route,
        unguarded: Option<&Route>,
        noise: f64,
        order: &[usize],
    ) -> Result<Vec<Option<Outcome>>, Error> {
        let Asking { level, analysis, options, watcher } = self.asking;
        let is_unhindered = unguarded.is_some_and(|route| fastest.duration() - route.duration() <= noise);
        let may_matter =
            |guard: Guard| !is_unhindered && (!self.is_plain || is_near(level, guard, fastest.duration()));
        let matters: Vec<bool> = level.guards().map(may_matter).collect();
        let known = Outcome {
            verdict: Verdict::Sneakable,
            route: Some(fastest.clone()),
            found: Some(fastest.clone()),
        };
        // Whoever is left out, the level stays sneakable.
        let outcome = |&matters: &bool| {
            Some(if matters { Outcome { route: None, found: None, ..known } } else { known.clone() })
        };
        let mut outcomes: Vec<Option<Outcome>> = matters.iter().map(outcome).collect();
        let asked: Vec<usize> =
            order.iter().copied().filter(|&guard| matters[guard]).take(self.searches).collect();
        let search = |(turn, &guard): (usize, &usize)| {
            let done = 0.8 * turn as f64 / asked.len() as f64;
            if self.is_plain {
                return Ok(self.verdict(|other| other == guard, done)?.route);
            }
            // A verdict would follow a search that fails with a proof that cannot succeed.
            let (copy, watcher) = (self.level(|other| other == guard)?, within(watcher, STAGE, done));
            quick::route(&task(self.asking, &copy, &watcher), analysis.strict, options.cell, POLISH)
        };
        let found: Vec<_> = asked.par_iter().enumerate().map(search).collect::<Result<_, Error>>()?;
        for (&guard, found) in asked.iter().zip(found) {
            let route = found.clone().filter(|route| route.duration() < fastest.duration());
            outcomes[guard] = Some(Outcome { route: route.or_else(|| known.route.clone()), found, ..known });
        }
        Ok(outcomes)
    }

    /// For each guard of a level with no known route, the verdict without it. Those late in `order` may be left out.
    pub(super) fn opened(&self, order: &[usize]) -> Result<Vec<Option<Outcome>>, Error> {
        let Asking { level, analysis, .. } = self.asking;
        let blamed = analysis.obstacle.as_ref().map_or(&[][..], |obstacle| &obstacle.guards);
        let is_blamed = |guard: usize| blamed.contains(&level.def().guards[guard].name);
        let (mut asked, rest): (Vec<usize>, Vec<usize>) = order.iter().partition(|&&guard| is_blamed(guard));
        let mut outcomes = vec![None; order.len()];
        // If those who are blamed close the level by themselves, one verdict answers for all the rest.
        let is_worth_asking = analysis.verdict == Verdict::Impossible && !asked.is_empty() && rest.len() > 1;
        let alone = is_worth_asking.then(|| self.verdict(|guard| !is_blamed(guard), 0.1)).transpose()?;
        match alone.filter(|outcome| outcome.verdict == Verdict::Impossible) {
            Some(closed) => rest.iter().for_each(|&guard| outcomes[guard] = Some(closed.clone())),
            None => asked.extend(rest),
        }
        asked.truncate(if self.is_plain { self.searches } else { self.searches.min(MOST_GRADED_VERDICTS) });
        let verdict = |(turn, &guard): (usize, &usize)| {
            self.verdict(|other| other == guard, 0.2 + 0.6 * turn as f64 / asked.len() as f64)
        };
        let found: Vec<_> = asked.par_iter().enumerate().map(verdict).collect::<Result<_, Error>>()?;
        asked.iter().zip(found).for_each(|(&guard, outcome)| outcomes[guard] = Some(outcome));
        Ok(outcomes)
    }
}

/// Whether a guard of a plain level may ever see a place that a route of `seconds` can pass.
fn is_near(level: &Level, guard: Guard, seconds: f64) -> bool {
    let (def, area) = (level.def(), guard.timeline().rect().grown(guard.reach()));
    let gap = |at: [f64; 2]| V::from(at).distance(V::from(at).clamp(area.min, area.max));
    gap(def.player.start) + gap(def.goal.at) - def.goal.radius <= seconds * def.player.speed
}
