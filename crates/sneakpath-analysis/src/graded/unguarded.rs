//! The least time with no guards, which settles whether a level is walled off or too long.
//!
//! Every doubt favours the player: doors that they may open cost nothing, and avoided zones stop nobody.

mod distances;
mod network;

use sneakpath::bulk::V;
use sneakpath::{DoorDef, Level};

use self::network::Network;
use super::Job;
use crate::{Error, Obstacle, Reason};

/// Seconds that no route can beat, or why there is certainly none.
pub(super) fn least_time(job: &Job) -> Result<Result<f64, (Reason, Obstacle)>, Error> {
    let (def, mut network) = (job.level.def(), Network::new(job));
    let (soonest, goal) = (network.soonest()?, job.mission.objectives.len());
    let places: Vec<V> = network.regions.iter().map(|region| distances::disc(region).0).collect();
    let name = |region: usize| match def.objectives.get(region) {
        _ if region == goal => "the goal".to_owned(),
        Some(objective) => format!("objective \"{}\"", objective.name),
        None => "the zone".to_owned(),
    };
    let stopped = |reason: Reason, region: usize, text: String| {
        let at = places[region].into();
        Ok(Err((
            reason,
            Obstacle { text, at, time: None, guards: Vec::new(), walls: Vec::new(), zones: Vec::new() },
        )))
    };
    let too_long = |region: usize, what: String, seconds: f64| {
        let (seconds, horizon) = ((seconds * 100.0).floor() / 100.0, job.horizon);
        let text =
            format!("Even with no guards {what} takes at least {seconds} s, and the horizon is {horizon} s.");
        stopped(Reason::OutOfTime, region, text)
    };

    if let Some(region) = soonest.iter().position(|time| time.is_infinite()) {
        let (what, width) = (name(region), 2.0 * def.player.radius);
        let text = format!(
            "Even with no guards {what} cannot be reached: no way {width} m wide leads there from the start."
        );
        return stopped(Reason::WalledOff, region, text + &locked(job));
    }
    let seconds = match if goal == 0 { Ok(soonest[0]) } else { network.tour(&soonest) } {
        Ok(seconds) => seconds,
        Err(done) => {
            let had: Vec<String> = (0..goal).filter(|index| done >> index & 1 == 1).map(name).collect();
            let next = done.trailing_ones() as usize;
            let text = format!(
                "Even with no guards {} cannot be reached after {}: there is no way back from there.",
                name(next),
                had.join(" and ")
            );
            return stopped(Reason::WalledOff, next, text + &locked(job));
        }
    };
    match (0..goal).find(|&region| soonest[region] > job.horizon) {
        Some(region) => too_long(region, format!("the way to {}", name(region)), soonest[region]),
        None if seconds <= job.horizon => Ok(Ok(seconds)),
        None if goal == 0 => too_long(goal, "the way to the goal".to_owned(), seconds),
        None => too_long(goal, "the way by every objective to the goal".to_owned(), seconds),
    }
}

/// A sentence on the first few doors and links that are not for the player, as one is often the cause.
fn locked(job: &Job) -> String {
    let def = job.level.def();
    let doors = def.doors.iter().filter(|door| !door.open && !door.opened_by.player);
    let links = def.links.iter().filter(|link| !link.used_by.player);
    let names = (doors.map(|door| format!("door \"{}\"", door.name)))
        .chain(links.map(|link| format!("link \"{}\"", link.name)));
    match names.take(4).collect::<Vec<_>>().join(" or ") {
        names if names.is_empty() => names,
        names => format!(" The player may not use {names}."),
    }
}

/// Raises the bound `free` by the time spent at doors: a route opens a slow one, or else it keeps away from them all.
pub(super) fn with_doors(job: &Job, free: f64) -> Result<Result<f64, Obstacle>, Error> {
    /// The most kinds of door that are tried, slowest first.
    const KINDS: usize = 4;
    let (def, mut bound) = (job.level.def(), free);
    let costs = |door: &DoorDef| !door.open && door.opened_by.player && door.time > 0.0;
    let mut doors: Vec<&DoorDef> = def.doors.iter().filter(|door| costs(door)).collect();
    doors.sort_by(|a, b| b.time.total_cmp(&a.time));
    doors.dedup_by_key(|door| door.time);
    for slow in doors.into_iter().take(KINDS) {
        let mut locked = def.clone();
        locked.guards.clear();
        let slower = locked.doors.iter_mut().filter(|door| costs(door) && door.time >= slow.time);
        slower.for_each(|door| door.opened_by.player = false);
        // A start or a link that touches such a door makes no level.
        let Ok(level) = Level::with_profiles(locked, job.level.profiles()) else { continue };
        let round = least_time(&Job { level: &level, ..job.clone() })?.unwrap_or(f64::INFINITY);
        // Replay forgives a little of the wait.
        let through = free + slow.time - 1e-3;
        if round.min(through) > job.horizon {
            let text = format!(
                "Even with no guards it takes at least {} s, counting {} s at a door, and the horizon is {} s. No way round that door is soon enough.",
                (through * 100.0).floor() / 100.0,
                slow.time,
                job.horizon
            );
            return Ok(Err(crate::explain::obstacle(text, slow.shape.corners()[0].into())));
        }
        bound = bound.max(round.min(through));
    }
    Ok(Ok(bound))
}
