//! What the guards see, and the maps of light, noise and areas.

mod areas;
mod doors;
mod footprint;
mod light;
mod noise;
mod rounds;
mod safety;
mod shadows;
mod site;
mod spots;
mod station;
#[cfg(test)]
mod tests;
mod views;

use std::ops::ControlFlow;

use serde_json::Value;
use sneakpath::bulk::{MAX_HORIZON, Span};
use sneakpath::{Level, World};
use sneakpath_analysis::Error;

use self::doors::Doors;
use self::site::Site;
use super::{Emit, Subject};
use crate::Report;

/// The seconds of views that are sent at once, so that they keep up with a clock that is running.
const MOMENT: f64 = 0.25;
/// For work that is too short to be worth stopping.
const UNHURRIED: Report = &|_| ControlFlow::Continue(());

pub(super) fn at_one_time(level: &Level, time: f64, emit: Emit) -> Result<(), Error> {
    let (world, time) = (World::without_areas(level)?, time.clamp(0.0, MAX_HORIZON));
    let site = &Site::new(level, &world, UNHURRIED);
    emit("views", views::on_patrol(site, &Doors::during(level, Span::new(time, time + MOMENT)))?)?;
    if site.has_darkness() {
        emit("light", light::part(site, &Doors::during(level, Span::new(time, time)), light::ROUGH)?)?;
    }
    Ok(())
}

pub(super) fn over_time(subject: &Subject, emit: Emit) -> Result<(), Error> {
    let (level, world) = (subject.level, World::without_areas(subject.level)?);
    let site = &Site::new(level, &world, subject.progress);
    let doors = &Doors::during(level, Span::new(0.0, subject.analysis.horizon));
    emit("views", views::on_patrol(site, doors)?)?;
    if site.has_darkness() {
        emit("light", light::part(site, doors, light::FINE)?)?;
    }
    let spots = spots::Spots::new(site, doors)?;
    emit("spots", spots.part(site))?;
    emit("safety", safety::part(site, &spots)?)?;
    emit("noise", noise::part(site, doors.span)?)?;
    site.carry_on()?;
    areas::part(level).map_or(Ok(()), |part| emit("areas", part))
}

/// What the guards of a running world see now, for `drawViews`.
pub(crate) fn live_views(level: &Level, world: &World) -> Value {
    let site = &Site::new(level, world, UNHURRIED);
    views::as_they_stand(site, &Doors::of(world))
}

/// The lamps' light in a running world. It changes only when a door or a lamp does.
pub(crate) fn live_light(level: &Level, world: &World) -> Value {
    let site = &Site::new(level, world, UNHURRIED);
    let part = site.has_darkness().then(|| light::part(site, &Doors::of(world), light::FINE).ok());
    part.flatten().unwrap_or_default()
}
