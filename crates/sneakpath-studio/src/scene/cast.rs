//! The storeys, and each guard's patrol as poses between which it moves and turns steadily.

use serde_json::{Value, json};
use sneakpath::{FloorDef, Guard, Level};

use super::rounded;
use crate::plan::storey::Storey;

pub(super) fn part(level: &Level, horizon: f64) -> Value {
    let storey = |storey: Storey| {
        let floors = level.def().floors.iter().map(|floor| (floor.name.as_str(), floor.elevation));
        let held = [(FloorDef::GROUND, 0.0)].into_iter().chain(floors).filter(|floor| storey.holds(floor.1));
        let floors: Vec<&str> = held.map(|floor| floor.0).collect();
        json!({ "name": storey.name(level), "low": storey.low, "high": storey.high.min(1e9), "floors": floors })
    };
    json!({
        "horizon": horizon,
        "storeys": Storey::all(level).into_iter().map(storey).collect::<Vec<_>>(),
        "guards": level.guards().map(|guard| patrol(guard, horizon)).collect::<Vec<_>>(),
    })
}

/// When the lap that repeats begins and how long it takes, if one ends before the horizon.
pub(super) fn lap(guard: Guard, horizon: f64) -> Option<[f64; 2]> {
    let (begins, lasts) = guard.timeline().repeating_lap();
    Some([begins.max(0.0), lasts]).filter(|lap| lasts > 0.0 && lap[0] + lasts < horizon)
}

/// The poses run to the horizon or to the end of one whole `lap`, which then repeats.
fn patrol(guard: Guard, horizon: f64) -> Value {
    let lap = lap(guard, horizon);
    let end = lap.map_or(horizon, |lap| lap[0] + lap[1]);
    let mut poses: Vec<[f64; 5]> = Vec::new();
    for motion in guard.timeline().during(0.0, end) {
        for time in [motion.start.max(0.0), motion.end.min(end)] {
            let (at, heading) = (motion.position(time), motion.heading_at(time).to_degrees());
            let pose = [time, at.x, at.y, motion.elevation_at(time), heading].map(rounded);
            if poses.last() != Some(&pose) {
                poses.push(pose);
            }
        }
    }
    json!({ "name": guard.def().name, "radius": guard.def().radius, "poses": poses, "lap": lap })
}
