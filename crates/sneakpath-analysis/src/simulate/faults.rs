//! What is wrong with a route, and what to change in its file.

use sneakpath::{DeedKind, Fault, Level, Route};

use crate::Error;

fn speed(route: &Route, leg: usize) -> f64 {
    let ([x0, y0, t0], [x1, y1, t1]) = (route.points[leg], route.points[leg + 1]);
    libm::hypot(x1 - x0, y1 - y0) / (t1 - t0)
}

pub(super) fn explain(level: &Level, route: &Route, fault: &Fault) -> Error {
    let def = level.def();
    let (time, fix) = match *fault {
        Fault::WrongStart => {
            let [x, y] = def.player.start;
            (None, format!("make the first point [{x}, {y}, 0]"))
        }
        Fault::BadPoint { .. } => {
            (None, "write each as [x, y, t], with t in seconds and always rising".into())
        }
        Fault::NotOnePerLeg { .. } => (None, "give one name fewer than there are points, or none".into()),
        Fault::UnknownFloor { .. } => {
            let names: Vec<&str> =
                ["ground"].into_iter().chain(def.floors.iter().map(|floor| &*floor.name)).take(20).collect();
            (None, format!("use one of `{}`", names.join("`, `")))
        }
        Fault::TooFast { time } => {
            let most = def.player.speed;
            (
                Some(time),
                format!(
                    "give the leg more time: the player's speed is {most} m/s, and a link takes its `duration`"
                ),
            )
        }
        Fault::NoLink { time } => {
            (Some(time), "make the leg run from one end of a [[link]] to the other".into())
        }
        Fault::DoorShut { door, time } => {
            let (name, wait) = (&def.doors[door].name, def.doors[door].time);
            (
                Some(time),
                format!("stand within 1 m of \"{name}\" for {wait} s first, with two points in one place"),
            )
        }
        Fault::LeavesBounds { time } | Fault::HitsWall { time, .. } | Fault::Obstructed { time, .. } => (
            Some(time),
            format!("move or add points so that the player's centre stays {} m clear", def.player.radius),
        ),
        _ => (None, "change the route".into()),
    };
    let leg = time.map(|time| route.points.partition_point(|point| point[2] <= time));
    let place = match leg.filter(|&leg| leg > 0 && leg < route.points.len()) {
        Some(leg) => format!(", on leg {leg} from {:?} to {:?}", route.points[leg - 1], route.points[leg]),
        None => String::new(),
    };
    Error::refused(format!("the player cannot follow the route: {fault}{place}"), fix)
}

/// A warning about the first leg that is faster than its stance. A link has its own pace, in any stance.
pub(super) fn hasty_stance(level: &Level, route: &Route) -> Option<String> {
    let (profiles, walk) = (level.profiles(), level.walk(route).unwrap_or_default());
    let is_link = |leg: usize| {
        walk.deeds().iter().any(|deed| deed.kind == DeedKind::Link && deed.time == route.points[leg][2])
    };
    route.stances.iter().enumerate().find_map(|(leg, name)| {
        let (speed, most) = (speed(route, leg), profiles.stance(name).ok()?.speed);
        let warning =
            || format!("leg {} goes at {speed:.2} m/s, but the stance \"{name}\" allows {most} m/s", leg + 1);
        (speed > most * 1.001 && !is_link(leg)).then(warning)
    })
}
