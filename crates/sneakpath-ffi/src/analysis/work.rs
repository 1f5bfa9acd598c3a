//! Runs the analyser, and reads its result for C.

use std::sync::OnceLock;

use sneakpath::{Difficulty, Level};
use sneakpath_analysis::{Analysis, Error, Options, Reason, Sampler, Verdict, analyze_with, maps};

use super::maps::{SneakpathGrid, SneakpathMapKind, SneakpathMapOptions};
use super::*;

pub(super) struct Report {
    /// As it was analysed: from the result's start, at its start time and its difficulty.
    level: Level,
    analysis: Analysis,
    /// Kept, since a caller asks once for the size and once for the text.
    json: OnceLock<String>,
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        match error {
            Error::File(error) => error.into(),
            Error::Refused { message, fix, .. } => Self::invalid(message, fix),
            Error::Cancelled => Self::new(
                SneakpathStatus::Cancelled,
                "the work was cancelled",
                "have `progress` return 1 to carry on",
            ),
            other => Self::invalid(other, "change the level or the options"),
        }
    }
}

pub(super) fn usual() -> Result<SneakpathAnalysisOptions> {
    let usual = Options::default();
    Ok(SneakpathAnalysisOptions {
        horizon: 0.0,
        cell: 0.0,
        start_time: 0.0,
        seed: usual.seed,
        start: std::ptr::null(),
        avoid: std::ptr::null(),
        avoid_count: 0,
        has_start_time: 0,
        difficulty: SNEAKPATH_NONE,
        verdict_only: usual.verdict_only.into(),
        strict: usual.strict.into(),
        routes: usual.routes as u32,
        sampler: SneakpathSampler::Guided as u32,
        attempts: usual.attempts as u32,
        answers: usual.answers.into(),
        bots: usual.bots as u32,
        reserved: [0; 12],
    })
}

impl SneakpathAnalysisOptions {
    unsafe fn checked(self) -> Result<Options> {
        unused(&self.reserved)?;
        let mut options = Options::default();
        [options.horizon, options.cell] =
            [self.horizon, self.cell].map(|value| (value != 0.0).then_some(value));
        [options.verdict_only, options.strict, options.answers] =
            [self.verdict_only, self.strict, self.answers].map(|flag| flag != 0);
        [options.routes, options.attempts, options.bots] =
            [self.routes, self.attempts, self.bots].map(|count| count as usize);
        options.seed = self.seed;
        options.sampler = choose(&[Sampler::Guided, Sampler::Rrt], self.sampler, "SneakpathSampler")?;
        let avoid = raw::slice(self.avoid, self.avoid_count, "avoid")?;
        options.avoid = convert(avoid, |&zone| Ok(raw::string(zone, "avoid")?.to_owned()))?;
        options.outset.start = raw::optional_string(self.start, "start")?.map(Into::into);
        options.outset.start_time = flagged(self.has_start_time, self.start_time);
        if self.difficulty != SNEAKPATH_NONE {
            options.outset.difficulty =
                Some(choose(&Difficulty::ALL, self.difficulty, "SneakpathDifficulty")?);
        }
        Ok(options)
    }
}

impl Report {
    pub(super) unsafe fn new(
        level: Level,
        options: Option<SneakpathAnalysisOptions>,
        work: Option<SneakpathWork>,
    ) -> Result<Self> {
        let options = options.map_or_else(|| Ok(Options::default()), |options| options.checked())?;
        pool::run(work, move |watcher| {
            let analysis = analyze_with(&level, &options, watcher)?;
            Ok(Self { level: analysis.level(&level)?, analysis, json: OnceLock::new() })
        })
    }

    pub(super) fn summary(&self) -> SneakpathSummary {
        let analysis = &self.analysis;
        SneakpathSummary {
            fastest: analysis.fastest.as_ref().map_or(0.0, |route| route.duration()),
            lower_bound: analysis.lower_bound.unwrap_or_default(),
            horizon: analysis.horizon,
            cell: analysis.cell,
            obstacle: analysis.obstacle.as_ref().map(|obstacle| obstacle.at.into()).unwrap_or_default(),
            verdict: match analysis.verdict {
                Verdict::Sneakable => SneakpathVerdict::Sneakable,
                Verdict::Impossible => SneakpathVerdict::Impossible,
                Verdict::Undecided => SneakpathVerdict::Undecided,
            } as u32,
            reason: match analysis.reason {
                Some(Reason::WalledOff) => SneakpathImpossible::WalledOff as u32,
                Some(Reason::OutOfTime) => SneakpathImpossible::OutOfTime as u32,
                Some(Reason::Guarded) => SneakpathImpossible::Guarded as u32,
                _ => SNEAKPATH_NONE,
            },
            has_obstacle: analysis.obstacle.is_some().into(),
            route_count: analysis.routes.len() as u32,
            reserved: [0; 8],
        }
    }

    pub(super) fn obstacle(&self) -> &str {
        self.analysis.obstacle.as_ref().map_or("", |obstacle| &obstacle.text)
    }

    pub(super) fn route(&self, index: u32) -> Result<Vec<SneakpathRoutePoint>> {
        let Analysis { fastest, routes, .. } = &self.analysis;
        let route = match index {
            SNEAKPATH_FASTEST => fastest.as_ref().ok_or_else(|| {
                Fault::invalid("there is no fastest route", "ask only when the verdict is sneakable")
            })?,
            _ => routes.get(index as usize).ok_or_else(|| crate::world::no_such("route", index))?,
        };
        let start = self.level.def().player.floor.as_deref();
        let points = route.points.iter().enumerate().map(|(index, &[x, y, time])| {
            // A route names the floor on which each leg ends, and the first point ends none.
            let floor = index.checked_sub(1).and_then(|leg| route.floors.get(leg)).map(String::as_str);
            let z = self.level.elevation(floor.or(start)).unwrap_or_default();
            SneakpathRoutePoint { at: SneakpathVec3 { x, y, z }, time }
        });
        Ok(points.collect())
    }

    pub(super) fn json(&self) -> &str {
        self.json.get_or_init(|| self.analysis.to_json())
    }

    pub(super) unsafe fn map(
        self: Arc<Self>,
        options: SneakpathMapOptions,
        work: Option<SneakpathWork>,
    ) -> Result<(SneakpathGrid, Vec<f32>)> {
        use SneakpathMapKind::*;
        let SneakpathMapOptions { cell, start, end, kind, reserved } = options;
        unused(&reserved)?;
        finite(&[start, end], "a time")?;
        let kind = choose(&[Heat, HeatAt, SeenDuring, Watched], kind, "SneakpathMapKind")?;
        let map = pool::run(work, move |watcher| {
            let Self { level, analysis, .. } = &*self;
            match kind {
                Heat => maps::heat(level, &analysis.routes, cell),
                HeatAt => maps::heat_at(level, &analysis.routes, start, cell),
                SeenDuring => maps::seen_during(level, start, end, cell),
                Watched => maps::watched(level, analysis.horizon, cell, watcher),
            }
        })?;
        let (origin, width, height) = (map.origin.into(), map.width as u32, map.height as u32);
        Ok((SneakpathGrid { origin, cell: map.cell, width, height, reserved: [0; 4] }, map.values))
    }
}
