//! What the viewer shows, as named parts of JSON. The report holds them all, and the editor is sent them in
//! the order of the stages here, the quickest first.
//!
//! Whatever depends on the senses is worked out here, so the viewer has no copy of them. The parts pass only
//! between this crate and its own web files, and so are not a stored format.

mod answers;
mod cast;
mod raster;
pub(crate) mod sight;

use serde_json::Value;
use sneakpath::Level;
use sneakpath_analysis::{Analysis, Error};

use crate::Report;

/// Takes a finished part. It fails when nobody is waiting any more.
pub(crate) type Emit<'a> = &'a mut dyn FnMut(&'static str, Value) -> Result<(), Error>;

#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    /// With the start, start time and difficulty of the analysis.
    pub level: &'a Level,
    pub analysis: &'a Analysis,
    pub progress: Report<'a>,
}

/// The guards as they are at `time`, which the editor shows before there is a verdict. A few milliseconds.
pub(crate) fn before_verdict(level: &Level, horizon: f64, time: f64, emit: Emit) -> Result<(), Error> {
    emit("cast", cast::part(level, horizon))?;
    sight::at_one_time(level, time, emit)
}

/// What follows from the verdict alone, in a millisecond or so.
pub(crate) fn at_once(subject: &Subject, emit: Emit) -> Result<(), Error> {
    emit("cast", cast::part(subject.level, subject.analysis.horizon))?;
    answers::of_verdict(subject, emit)
}

/// What the guards see over the horizon, and the maps of the level itself.
pub(crate) fn over_time(subject: &Subject, emit: Emit) -> Result<(), Error> {
    sight::over_time(subject, emit)
}

/// What follows from the many routes.
pub(crate) fn of_routes(subject: &Subject, emit: Emit) -> Result<(), Error> {
    answers::of_routes(subject, emit)
}

/// The level's rules, checked. Here the level is as it was written, since rules have their own terms.
pub(crate) fn of_rules(subject: &Subject, emit: Emit) -> Result<(), Error> {
    answers::of_rules(subject, emit)
}

/// What follows from the answers, if the analysis has them.
pub(crate) fn of_answers(subject: &Subject, emit: Emit) -> Result<(), Error> {
    answers::of_answers(subject, emit)
}

/// To the millimetre or millisecond, which keeps the JSON short.
pub(crate) fn rounded(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0
}
