//! Asking whether a level can be crossed unseen. The symbols are the same without the feature `analysis`, so
//! that one set of bindings links with either build.

#[cfg(not(feature = "analysis"))]
mod absent;
pub mod maps;
#[cfg(feature = "analysis")]
mod pool;
#[cfg(feature = "analysis")]
mod work;

use std::ffi::{c_char, c_void};
use std::sync::Arc;

#[cfg(not(feature = "analysis"))]
use self::absent as work;
use self::work::Report;
use crate::basics::*;
use crate::data::{LEVELS, SneakpathLevel};
use crate::raw::{self, List, Out};
use crate::status::{Fault, Result, SneakpathStatus, call};
use crate::table::{Kind, Table};

static ANALYSES: Table<Arc<Report>> = Table::new(Kind::Analysis, "analysis");

/// In place of the index of a route: the fastest that was found.
pub const SNEAKPATH_FASTEST: u32 = 0xFFFF_FFFE;

/// A handle to the answer for one level.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathAnalysis {
    /// 0 for none.
    pub bits: u64,
}

/// Whether the level can be crossed unseen within the horizon.
#[repr(u32)]
pub enum SneakpathVerdict {
    /// There is a route, and it has been replayed.
    Sneakable = 0,
    /// It is proved that there is none.
    Impossible = 1,
    /// No route was found, and none was ruled out.
    Undecided = 2,
}

/// Why a level is impossible.
#[repr(u32)]
pub enum SneakpathImpossible {
    /// There is no way even with no guards.
    WalledOff = 0,
    /// The horizon is too short.
    OutOfTime = 1,
    /// The guards close every way.
    Guarded = 2,
}

/// How the many routes are found.
#[repr(u32)]
pub enum SneakpathSampler {
    /// Only from states that can still reach the goal, so every draw gives a route.
    Guided = 0,
    /// By a rapidly exploring random tree. A run may fail.
    Rrt = 1,
}

/// How long work is run and watched. With all of it 0, it takes every core and reports nothing. The work has
/// threads of its own, which have ended when the call returns.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SneakpathWork {
    /// Passed to `progress`.
    pub user: *mut c_void,
    /// Called on the calling thread at the start and then now and again, with a few words for the stage and
    /// how much of it is done, from 0 to 1. It returns whether to carry on. It may be NULL.
    pub progress: Option<unsafe extern "C" fn(user: *mut c_void, stage: *const c_char, done: f64) -> u32>,
    /// How many threads to use, 1,024 at most, or 0 for one to each core. The result does not depend on it.
    pub threads: u32,
    /// Zeros.
    pub reserved: [u32; 5],
}

/// What to work out. Begin with sneakpath_analysis_options_default.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SneakpathAnalysisOptions {
    /// Seconds in which to arrive. With 0, the default, it is the level's own.
    pub horizon: f64,
    /// A fixed cell size in metres. With 0, the default, the analyser chooses, and refines while undecided.
    pub cell: f64,
    /// With `has_start_time`, the seconds that the patrols have already run at time 0.
    pub start_time: f64,
    /// Decides which routes are drawn.
    pub seed: u64,
    /// The name of one of the level's starts. With NULL, the default, each is tried.
    pub start: *const c_char,
    /// The names of zones that the player may not enter.
    pub avoid: *const *const c_char,
    /// How many.
    pub avoid_count: u32,
    /// Whether `start_time` counts.
    pub has_start_time: u32,
    /// A SneakpathDifficulty. With SNEAKPATH_NONE, the default, it is the level's own.
    pub difficulty: u32,
    /// Whether to stop at the verdict, the fastest route and the lower bound.
    pub verdict_only: u32,
    /// Whether to allow no glimpse at all. By default a guard may see the player, so long as it does not
    /// notice.
    pub strict: u32,
    /// How many routes to draw. 200 by default, 100,000 at most.
    pub routes: u32,
    /// A SneakpathSampler.
    pub sampler: u32,
    /// The samples that one run of the random tree may take. 30,000 by default.
    pub attempts: u32,
    /// Whether to go on to the designer's answers, which are in the JSON. They take far longer than the rest.
    pub answers: u32,
    /// How many simulated players of each skill the answers use. 40 by default.
    pub bots: u32,
    /// Zeros.
    pub reserved: [u32; 12],
}

/// The gist of an analysis. sneakpath_analysis_json has all of it.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathSummary {
    /// When sneakable, the seconds that the fastest route takes. Otherwise 0.
    pub fastest: f64,
    /// No route can arrive sooner, in seconds. 0 when impossible.
    pub lower_bound: f64,
    /// The seconds in which the player had to arrive.
    pub horizon: f64,
    /// The finest cell that the verdict took, in metres.
    pub cell: f64,
    /// With `has_obstacle`, about as far as the player gets, or where they might squeeze through.
    pub obstacle: SneakpathVec2,
    /// A SneakpathVerdict.
    pub verdict: u32,
    /// When impossible, a SneakpathImpossible. Otherwise SNEAKPATH_NONE.
    pub reason: u32,
    /// Whether `obstacle` counts.
    pub has_obstacle: u32,
    /// How many routes were drawn, besides the fastest.
    pub route_count: u32,
    /// Zeros.
    pub reserved: [u32; 8],
}

/// A point of a route. The player goes straight from each to the next, and two in one place are a wait.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SneakpathRoutePoint {
    /// Where. z is the elevation of the floor that the route names.
    pub at: SneakpathVec3,
    /// When, in seconds.
    pub time: f64,
}

/// The options of `sneakpath analyze` with no flags.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_analysis_options_default(
    options: *mut SneakpathAnalysisOptions,
) -> SneakpathStatus {
    call(|| Out::new(options, "options")?.set(work::usual()?))
}

/// Works out whether a level can be crossed unseen, how, and where players will go. It returns when that is
/// done, which may take many seconds. `options` and `work` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_analyze(
    level: SneakpathLevel,
    options: *const SneakpathAnalysisOptions,
    work: *const SneakpathWork,
    analysis: *mut SneakpathAnalysis,
) -> SneakpathStatus {
    call(|| {
        let (out, level) = (Out::new(analysis, "analysis")?, LEVELS.get(level.bits)?);
        let report = Report::new(level, raw::optional(options, "options")?, raw::optional(work, "work")?)?;
        out.set(SneakpathAnalysis { bits: ANALYSES.add(Arc::new(report))? })
    })
}

/// Frees an analysis.
#[unsafe(no_mangle)]
pub extern "C" fn sneakpath_analysis_free(analysis: SneakpathAnalysis) -> SneakpathStatus {
    call(|| ANALYSES.free(analysis.bits))
}

/// The verdict and its figures.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_analysis_summary(
    analysis: SneakpathAnalysis,
    summary: *mut SneakpathSummary,
) -> SneakpathStatus {
    call(|| Out::new(summary, "summary")?.set(ANALYSES.get(analysis.bits)?.summary()))
}

/// What stops the player, in a designer's words. It is empty if the level is sneakable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_analysis_obstacle(
    analysis: SneakpathAnalysis,
    text: *mut c_char,
    capacity: u32,
    count: *mut u32,
) -> SneakpathStatus {
    call(|| List::new(text, capacity, count, "text")?.write(ANALYSES.get(analysis.bits)?.obstacle()))
}

/// The points of the route at this index, or of SNEAKPATH_FASTEST. It is refused if there is no such route.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_analysis_route(
    analysis: SneakpathAnalysis,
    index: u32,
    points: *mut SneakpathRoutePoint,
    capacity: u32,
    count: *mut u32,
) -> SneakpathStatus {
    call(|| List::new(points, capacity, count, "points")?.fill(ANALYSES.get(analysis.bits)?.route(index)?))
}

/// The whole result, as `sneakpath analyze --json` prints it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_analysis_json(
    analysis: SneakpathAnalysis,
    text: *mut c_char,
    capacity: u32,
    count: *mut u32,
) -> SneakpathStatus {
    call(|| List::new(text, capacity, count, "text")?.write(ANALYSES.get(analysis.bits)?.json()))
}
