//! The same route, as a late or a slow player takes it.

use sneakpath::{DeedKind, FloorDef, Level, Route, Walk};

/// The player first waits at the start for `seconds`, as the route does if it begins with a wait, and
/// otherwise in the lowest stance that needs no cover.
pub(crate) fn delayed(level: &Level, route: &Route, seconds: f64) -> Route {
    let mut late = route.clone();
    if seconds > 0.0 {
        late.points.iter_mut().for_each(|point| point[2] += seconds);
        late.points.insert(0, route.points[0]);
        late.stances.splice(..0, waiting_stance(level, route));
        let floor = level.def().player.floor.as_deref().unwrap_or(FloorDef::GROUND);
        late.floors.splice(..0, route.floors.first().map(|_| floor.to_owned()));
    }
    late
}

fn waiting_stance(level: &Level, route: &Route) -> Option<String> {
    let (first, profiles) = (route.stances.first()?, level.profiles());
    let open = profiles.def().stances.iter().filter(|stance| !stance.in_cover);
    let lowest = open.min_by(|a, b| a.height().total_cmp(&b.height()));
    let is_waiting = route.points[0][..2] == route.points[1][..2];
    Some(lowest.filter(|_| !is_waiting).map_or(first, |stance| &stance.name).clone())
}

/// The player never goes faster than `share` of the top speed, and leaves no point early. So a wait makes up for
/// lost time, but for the part of it that opens a door. `walk` is that of `route`.
pub(super) fn slowed(level: &Level, route: &Route, walk: &Walk, share: f64) -> Route {
    let (def, points) = (level.def(), &route.points);
    let length =
        |leg: usize| libm::hypot(points[leg + 1][0] - points[leg][0], points[leg + 1][1] - points[leg][1]);
    let planned = |leg: usize| points[leg + 1][2] - points[leg][2];
    let is_link = |leg: usize| {
        walk.deeds().iter().any(|deed| deed.kind == DeedKind::Link && deed.time == points[leg][2])
    };
    let is_wait = |leg: &usize| length(*leg) == 0.0 && !is_link(*leg);
    let legs = 0..points.len() - 1;
    let moving = |leg: usize| planned(leg).max(length(leg) / (share * def.player.speed));
    let mut least: Vec<f64> = legs.clone().map(|leg| if is_wait(&leg) { 0.0 } else { moving(leg) }).collect();
    for used in walk.doors() {
        let mut owed = def.doors[used.door].time;
        for leg in legs.clone().rev().filter(|&leg| points[leg + 1][2] <= used.opens).filter(is_wait) {
            let paid = owed.min(planned(leg));
            (least[leg], owed) = (least[leg].max(paid), owed - paid);
        }
    }
    let (mut slow, mut now) = (Route::new(vec![points[0]]), 0.0);
    for leg in legs {
        let [x, y, due] = points[leg + 1];
        let end = due.max(now + least[leg]);
        if end > now {
            slow.points.push([x, y, end]);
            slow.stances.extend(route.stances.get(leg).cloned());
            slow.floors.extend(route.floors.get(leg).cloned());
            now = end;
        }
    }
    slow
}
