//! Checks what a game passes in, before anything changes. Nothing here allocates unless it fails.

use std::ops::RangeInclusive;

use super::{Posture, Settings, Sound, Target};
use crate::Error;

/// The longest step, in seconds.
const MAX_STEP: f64 = 10.0;
const MAX_COORDINATE: f64 = 1e6;
const MAX_RANGE: f64 = 10_000.0;

pub(crate) fn stale(kind: &str) -> Error {
    Error::new(format!("this {kind} is not in the world"), "it has been removed or is over: drop its id")
}

pub(crate) fn number(name: &str, value: f64, allowed: RangeInclusive<f64>) -> Result<(), Error> {
    if allowed.contains(&value) {
        return Ok(());
    }
    Err(Error::new(
        format!("{name} cannot be {value}"),
        format!("use {} to {}", allowed.start(), allowed.end()),
    ))
}

pub(crate) fn step(seconds: f64) -> Result<(), Error> {
    if seconds > 0.0 && seconds <= MAX_STEP {
        return Ok(());
    }
    let fix = "pass more than 0 and at most 10 seconds: skip the step while paused, and split a long one";
    Err(Error::new(format!("a step cannot be {seconds} s"), fix))
}

pub(crate) fn point(at: [f64; 3]) -> Result<(), Error> {
    at.into_iter().try_for_each(|value| number("a coordinate", value, -MAX_COORDINATE..=MAX_COORDINATE))
}

pub(super) fn posture(posture: &Posture) -> Result<(), Error> {
    point(posture.at)?;
    number("a heading", posture.heading, -1e9..=1e9)?;
    number("a head's turn", posture.head_turn, -1e9..=1e9)?;
    number("a head's pitch", posture.head_pitch, -90.0..=90.0)
}

pub(super) fn target(target: &Target) -> Result<(), Error> {
    point(target.at)?;
    number("exposure", target.exposure, 0.0..=1.0)?;
    number("a smell's range", target.smell, 0.0..=MAX_RANGE)?;
    number("an object's height", target.height, 0.0..=1000.0)?;
    number("light", target.light.unwrap_or(0.0), 0.0..=1.0)?;
    number("footing", target.footing.unwrap_or(0.0), 0.0..=100.0)
}

pub(super) fn sound(sound: &Sound) -> Result<(), Error> {
    point(sound.at)?;
    number("a sound's range", sound.range, 0.0..=MAX_RANGE)
}

pub(super) fn settings(settings: &Settings) -> Result<(), Error> {
    number("the ray budget", settings.ray_budget.unwrap_or(1) as f64, 1.0..=f64::INFINITY)?;
    number("the distance to relax beyond", settings.relax_beyond, 0.0..=f64::INFINITY)?;
    number("the off-screen distance", settings.fairness.off_screen_beyond.unwrap_or(0.0), 0.0..=f64::INFINITY)
}
