//! Plays one route against a level's guards in the runtime's own [`World`], and keeps what they made of it.
//!
//! ```
//! use sneakpath::{GuardDef, Level, LevelDef, Route, Stop, View};
//! use sneakpath_analysis::simulate::{Playback, simulate};
//!
//! let mut def = LevelDef::new([0.0, 0.0, 20.0, 4.0], [1.0, 2.0], [19.0, 2.0]);
//! def.guards.push(GuardDef::new("owl", View::new(360.0, 4.0), vec![Stop::at([10.0, 2.0])]));
//! let route = Route::new(vec![[1.0, 2.0, 0.0], [9.0, 2.0, 4.0]]);
//! let simulation = simulate(&Level::new(def)?, &route, &Playback::default())?;
//! // The owl's range begins 5 m from the start, at 2 m/s.
//! assert!((simulation.noticed_at.unwrap() - 2.5).abs() < 1e-6);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod faults;
mod json;
pub mod play;
mod record;
mod result;
mod route_file;

use std::ops::ControlFlow;

use sneakpath::bulk::{Bounds, MAX_HORIZON};
use sneakpath::{Difficulty, Level, Route, Target, Walk, World};

use self::record::Recorder;
pub use self::result::{Glimpse, GuardTrace, Sight, Simulation, SimulationEvent};
pub use self::route_file::load_route;
use crate::{Error, Progress};

/// The most steps of one guard in a run, where the senses' 60 ticks a second count as steps too.
const MOST_WORK: f64 = 1e9;
/// A frame that would end this close to a point of the route, in seconds, ends at the point instead.
const SLIVER: f64 = 1e-6;

/// How a route is played.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Playback {
    /// The game's frames a second, from 1 to 1,000. 60 by default.
    pub rate: f64,
    /// By default the route's, or else the level's own.
    pub difficulty: Option<Difficulty>,
}

impl Default for Playback {
    fn default() -> Self {
        Self { rate: 60.0, difficulty: None }
    }
}

/// Checks that `route` can be played in `level`. It need not end in the goal.
pub fn check_route(level: &Level, route: &Route) -> Result<(), Error> {
    walk(&level.begun(&route.outset)?, route).map(drop)
}

fn walk(level: &Level, route: &Route) -> Result<Walk, Error> {
    let walk = level.walk(route).map_err(|fault| faults::explain(level, route, &fault))?;
    if route.duration() > MAX_HORIZON {
        let message = format!("the route takes {} s, over the limit of {MAX_HORIZON} s", route.duration());
        return Err(Error::refused(message, "give times in seconds, or shorten it"));
    }
    let profiles = level.profiles();
    for (leg, stance) in route.stances.iter().enumerate() {
        let unknown =
            |e: sneakpath::Error| Error::refused(format!("leg {}: {}", leg + 1, e.message()), e.fix());
        profiles.stance(stance).map_err(unknown)?;
    }
    Ok(walk)
}

fn check_rate(rate: f64) -> Result<(), Error> {
    let wrong = || Error::refused(format!("the rate cannot be {rate} Hz"), "use 1 to 1000");
    (1.0..=1000.0).contains(&rate).then_some(()).ok_or_else(wrong)
}

/// The first of the senses' ticks within a frame, if at any of them the feet are off the height of a straight move, as
/// at a step up or down. The frame ends there, so that the senses meet the same feet at any frame rate.
fn tick_to_stop_at(feet: &impl Fn(f64) -> [f64; 3], start: f64, end: f64) -> Option<f64> {
    let (low, high, first) = (feet(start)[2], feet(end)[2], ((start + SLIVER) / Bounds::TICK) as u64 + 1);
    let is_off =
        |&time: &f64| (feet(time)[2] - low - (high - low) * (time - start) / (end - start)).abs() > 1e-6;
    let mut ticks = (first..).map(|tick| tick as f64 * Bounds::TICK).take_while(|&time| time < end - SLIVER);
    ticks.clone().any(|time| is_off(&time)).then(|| ticks.next()).flatten()
}

/// Moves a player along `route`, begun as its `outset` says, while the guards keep to their patrols.
pub fn simulate(level: &Level, route: &Route, playback: &Playback) -> Result<Simulation, Error> {
    simulate_with(level, route, playback, &|_| ControlFlow::Continue(()))
}

/// The same, with reports of progress. When `progress` breaks, the work stops with [`Error::Cancelled`].
pub fn simulate_with(
    level: &Level,
    route: &Route,
    playback: &Playback,
    progress: &(dyn Fn(Progress) -> ControlFlow<()> + Sync),
) -> Result<Simulation, Error> {
    let level = &level.begun(&route.outset)?;
    let (rate, duration, walk) = (playback.rate, route.duration(), walk(level, route)?);
    check_rate(rate)?;
    let work = (duration * (rate + 60.0) + route.points.len() as f64) * level.def().guards.len() as f64;
    if work > MOST_WORK {
        let message = format!("the run needs {work:.0} steps of a guard, over the limit of {MOST_WORK}");
        return Err(Error::refused(message, "lower the rate, shorten the route or remove guards"));
    }
    let mut world = World::new(level)?;
    world.change_settings(|settings| {
        settings.difficulty = playback.difficulty.unwrap_or(settings.difficulty)
    })?;
    let feet = |time: f64| walk.feet(time.min(duration)).expect("a walk covers the whole of its route");
    let player = world.add_target(Target::at(feet(0.0)))?;
    let mut recorder = Recorder::new(level, &world, player, route, &walk, rate)?;

    let mut doors: Vec<(f64, bool, usize)> = walk
        .doors()
        .iter()
        .flat_map(|used| [(used.opens, true, used.door), (used.shuts, false, used.door)])
        .collect();
    doors.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (mut doors, mut now, mut leg) = (doors.into_iter().peekable(), 0.0, 0);
    let has_floors = !level.def().floors.is_empty();
    for steps in 0u64.. {
        while let Some((_, open, door)) = doors.next_if(|change| change.0 <= now) {
            world.set_door(door, open, Some(player))?;
        }
        while route.points.get(leg + 1).is_some_and(|point| point[2] <= now) {
            leg += 1;
        }
        if let Some(stance) = route.stances.get(leg) {
            world.set_stance(player, stance)?;
        }
        // A target moves straight within a step, so none may span a corner, or a door's opening.
        // A route of one point still gets an instant, in which the player may be seen.
        let corner = route.points.get(leg + 1).map_or(SLIVER, |point| point[2]);
        let stop = doors.peek().map_or(corner, |change| change.0.min(corner));
        let frame = (((now + SLIVER) * rate).floor() + 1.0) / rate;
        let end = if frame < stop - SLIVER { frame } else { stop };
        now = if has_floors { tick_to_stop_at(&feet, now, end).unwrap_or(end) } else { end };
        if now > world.time() {
            world.move_target(player, feet(now))?;
            world.step(now - world.time())?;
            recorder.take(&world)?;
        }
        if now >= duration {
            break;
        }
        if steps % 256 == 0 && progress(Progress::new("Playing the route", now / duration)).is_break() {
            return Err(Error::Cancelled);
        }
    }
    Ok(recorder.finish())
}
