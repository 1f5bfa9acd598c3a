//! Difficulty from simulated players, who follow routes with errors of timing and steering.

mod arena;
mod course;
mod practice;

use std::sync::atomic::{AtomicUsize, Ordering};

use rand::RngExt;
use rayon::prelude::*;
use serde::Serialize;
use sneakpath::Route;

use self::arena::{Arena, Ending};
use self::course::Errors;
use super::{Asking, Family, Slack};
use crate::Error;
use crate::routes::dice;
use crate::task::report;

const STAGE: &str = "Simulating players";
const SKILLS: [(&str, Errors); 3] = [
    ("expert", Errors { timing: 0.1, pace: 0.02, drift: 0.1 }),
    ("average", AVERAGE),
    ("novice", Errors { timing: 0.8, pace: 0.15, drift: 0.5 }),
];
const AVERAGE: Errors = Errors { timing: 0.3, pace: 0.06, drift: 0.25 };
/// The [work](Arena::work) allowed for each bot that is asked for. Where a run takes more, fewer are sent.
const WORK_A_BOT: f64 = 4000.0;
const FEWEST_BOTS: usize = 5;
/// Keeps the bots' random numbers apart from those of the routes, and those of practice from both.
const STREAM: u64 = 0xB075;

/// How simulated players fare. It is a model's measure of difficulty, and no forecast of people.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Bots {
    /// How many of each skill were asked for. A very large level gets fewer [`runs`](BotSkill::runs).
    pub asked: usize,
    /// The most skilled first.
    pub skills: Vec<BotSkill>,
    /// The routes that they set out to follow, the best in practice first.
    #[serde(serialize_with = "crate::json::routes")]
    pub routes: Vec<Route>,
}

/// The simulated players of one skill.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BotSkill {
    /// `expert`, `average` or `novice`.
    pub name: &'static str,
    /// The standard deviation of how early or late they leave a wait, in seconds.
    pub timing: f64,
    /// The scale of the part of their speed that they lose, from 0 to 1.
    pub pace: f64,
    /// The standard deviation of how far they stray to the side, in metres.
    pub drift: f64,
    /// How many tried.
    pub runs: usize,
    /// How many did the whole mission without being caught.
    pub successes: usize,
    /// How many of those made no guard even suspicious.
    pub unnoticed: usize,
    /// `successes` over `runs`.
    pub success_rate: f64,
    /// The 95% Wilson interval of that rate.
    pub interval: [f64; 2],
    /// One for each who did not succeed.
    pub catches: Vec<BotCatch>,
}

/// The moment at which a guard was certain of a simulated player, and had them in sight.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BotCatch {
    /// The player's feet: east, north and up, in metres.
    pub at: [f64; 3],
    /// In seconds from the start.
    pub time: f64,
    /// The guard's name.
    pub guard: String,
}

pub(crate) fn find(
    asking: Asking,
    families: &[Family],
    slack: Option<&Slack>,
) -> Result<Option<Bots>, Error> {
    let Asking { level, analysis, options, watcher } = asking;
    let Some(fastest) = analysis.fastest.as_ref().filter(|_| options.bots > 0) else { return Ok(None) };
    report(watcher, STAGE, 0.0)?;
    let arena = Arena::new(level, watcher);
    let known =
        slack.map(|slack| &slack.route).into_iter().chain(families.iter().map(|family| &family.route));
    let known = known.chain(&analysis.routes).chain([fastest]);
    let plans = practice::choose(&arena, known, slack.map(|slack| slack.seconds), options.seed ^ !STREAM)?;

    let work = plans.iter().map(|plan| arena.work(plan.route)).fold(WORK_A_BOT, f64::max);
    let runs = ((options.bots as f64 * (WORK_A_BOT / work)) as usize).max(FEWEST_BOTS).min(options.bots);
    let finished = AtomicUsize::new(0);
    let skill = |&(name, errors): &(&'static str, Errors)| {
        let run = |bot: usize| {
            // A bot has the same luck at every skill, so that the skills differ only in the size of their errors.
            let mut dice = dice(options.seed ^ STREAM, bot);
            let plan = practice::pick(&plans, dice.random());
            let done = finished.fetch_add(1, Ordering::Relaxed) as f64 / (runs * SKILLS.len()) as f64;
            arena.play(&plan.course.attempt(plan.delay, errors, &mut dice)?, 0.4 + 0.6 * done)
        };
        Ok(tally(name, errors, (0..runs).into_par_iter().map(run).collect::<Result<_, Error>>()?))
    };
    Ok(Some(Bots {
        asked: options.bots,
        skills: SKILLS.iter().map(skill).collect::<Result<_, Error>>()?,
        routes: plans.iter().map(|plan| plan.route.clone()).collect(),
    }))
}

fn tally(name: &'static str, Errors { timing, pace, drift }: Errors, endings: Vec<Ending>) -> BotSkill {
    let runs = endings.len();
    let unnoticed = endings.iter().filter(|ending| matches!(ending, Ending::Unnoticed)).count();
    let catch = |ending| if let Ending::Caught { catch, .. } = ending { Some(catch) } else { None };
    let catches: Vec<_> = endings.into_iter().filter_map(catch).collect();
    let successes = runs - catches.len();
    let (success_rate, interval) = (successes as f64 / runs as f64, wilson(successes, runs));
    BotSkill { name, timing, pace, drift, runs, successes, unnoticed, success_rate, interval, catches }
}

/// The 95% score interval of Wilson (1927).
fn wilson(successes: usize, runs: usize) -> [f64; 2] {
    const Z: f64 = 1.959_963_984_540_054;
    let low = |some: usize| {
        let (some, all) = (some as f64, runs as f64);
        let spread = Z * (some * (all - some) / all + Z * Z / 4.0).sqrt();
        if some > 0.0 { (some + Z * Z / 2.0 - spread) / (all + Z * Z) } else { 0.0 }
    };
    [low(successes), 1.0 - low(runs - successes)]
}
