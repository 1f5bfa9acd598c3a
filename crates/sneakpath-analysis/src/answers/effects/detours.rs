//! Other ways through a plain level that lead past one guard. Drawn routes are straightened, so few take a long way
//! round while a short one is open.

use sneakpath::bulk::{V, direction};
use sneakpath::{Guard, Level, Route};

use super::trials::GOLDEN;
use crate::routes::judge::{Judge, Point, Waypoint};
use crate::task::Task;

/// The places in view that are tried. Each costs two shortest ways, so a level of many walls gets fewer.
const PLACES: usize = 24;
const PLACES_TIMES_WALLS: usize = 4000;
/// Among more guards than this, a way that heeds none is nearly always caught by several.
const CROWD: usize = 24;
/// A way that turns by more than 60 degrees at the place only goes there to come back.
const LEAST_COSINE: f64 = 0.5;

/// How many places to try. In a crowd they can show only that a guard catches something, which may be known already.
pub(super) fn places(level: &Level, has_caught: bool) -> usize {
    let is_moot = has_caught && level.guards().len() > CROWD;
    (PLACES_TIMES_WALLS / level.def().walls.len().max(1)).clamp(2, if is_moot { 2 } else { PLACES })
}

/// The shortest ways through places that `guard` sees, run at top speed. `unguarded` is of the level with no guards.
pub(super) fn past(guard: Guard, unguarded: &Task, places: usize) -> Vec<Route> {
    let (level, judge) = (unguarded.level, Judge::new(unguarded));
    let (room, (goal, radius)) = (level.player_room(), unguarded.goal());
    let seen = |index: usize| {
        let view = guard.def().view?;
        let [when, across, along] =
            [GOLDEN, 2f64.sqrt(), 3f64.sqrt()].map(|step| (index as f64 * step).fract());
        let (time, pose) = (when * unguarded.horizon, guard.pose(when * unguarded.horizon));
        let heading = (pose.heading + (across - 0.5) * view.angle).to_radians();
        let at = V::from(pose.at) + direction(heading) * view.range * along;
        (guard.sight(at.into(), time).is_caught() && judge.is_open(at, at)).then_some(at)
    };
    let through = |at: V| {
        let points =
            |from, to, radius| Some(room.shortest_way(from, to, radius)?.points(&room, 20f64.to_radians()));
        let (there, on) = (points(unguarded.start(), at, 0.0)?, points(at, goal, radius)?);
        let (arriving, leaving) = (at - *there.iter().nth_back(1)?, *on.get(1)? - at);
        if arriving.dot(leaving) < LEAST_COSINE * arriving.length() * leaving.length() {
            return None;
        }
        let mut way = vec![Waypoint::passing(Point::new(unguarded.start(), 0.0))];
        for &next in there[1..].iter().chain(&on[1..]) {
            way.push(Waypoint::passing(judge.run(way[way.len() - 1].arrival(), next)));
        }
        judge.route(&way)
    };
    (1..=8 * PLACES).filter_map(seen).take(places).filter_map(through).collect()
}
