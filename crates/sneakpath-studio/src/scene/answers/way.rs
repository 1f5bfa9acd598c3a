//! A route as the viewer draws it, with the heights, waits and deeds that only the level can tell.

use serde_json::{Value, json};
use sneakpath::{DeedKind, Level, Route};

use crate::course::Course;
use crate::plan::player::{Gait, waits};
use crate::scene::rounded;

/// Each `[t, x, y, z]`, and `delay` seconds later than the route has it.
pub(super) fn points(course: &Course, delay: f64) -> Vec<[f64; 4]> {
    course.route.points.iter().map(|&[x, y, t]| [t + delay, x, y, course.height(t)].map(rounded)).collect()
}

pub(super) fn way(level: &Level, route: &Route) -> Value {
    delayed(level, route, 0.0)
}

/// For a player who sets off `delay` seconds after the viewer's clock does.
pub(super) fn delayed(level: &Level, route: &Route, delay: f64) -> Value {
    let (course, when) = (Course::new(level, route), |time: f64| rounded(time + delay));
    let waits = waits(route, |time| course.height(time)).into_iter();
    let waits = waits.map(|(at, seconds)| json!({ "time": when(at[2]), "seconds": rounded(seconds) }));
    let doors = course.doors().iter();
    let doors = doors.map(|it| json!({ "door": it.door, "opens": when(it.opens), "shuts": when(it.shuts) }));
    let deeds = route.deeds.iter().map(|deed| {
        let kind = match deed.kind {
            DeedKind::Door => "door",
            DeedKind::Link => "link",
            _ => "objective",
        };
        json!({ "kind": kind, "index": deed.index, "name": deed.name, "time": when(deed.time) })
    });
    json!({
        "duration": rounded(route.duration()),
        "points": points(&course, delay),
        "stances": route.stances,
        "gaits": Gait::of_legs(level, route).into_iter().map(Gait::words).collect::<Value>(),
        "waits": waits.collect::<Value>(),
        "doors": doors.collect::<Value>(),
        "deeds": deeds.collect::<Value>(),
    })
}
