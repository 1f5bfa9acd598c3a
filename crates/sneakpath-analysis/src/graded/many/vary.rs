//! The same way as a known route, walked a little differently.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use sneakpath::Route;
use sneakpath::bulk::{Region, Segment, V};

use crate::graded::Job;
use crate::graded::find::replay;

/// The most metres by which a corner moves along each axis, at each try.
const STRAYS: [f64; 3] = [0.8, 0.4, 0.15];
/// A leg of more metres than this is given a corner in the middle.
const LONG: f64 = 5.0;

/// A replayed variation of `model`, if one of a few holds.
pub(super) fn vary(job: &Job, model: &Route, dice: &mut Pcg64Mcg) -> Option<Route> {
    let model = halved(job, model);
    STRAYS.into_iter().find_map(|stray| {
        let (mut route, mut first) = (model.clone(), 0);
        // The points of a wait move together.
        for same in model.points.chunk_by(|a, b| a[..2] == b[..2]) {
            let (corner, mut random) = (first..first + same.len(), || dice.random_range(-stray..stray));
            let to = ((V::from_slice(&same[0]) + V::new(random(), random())) * 100.0).round() / 100.0;
            first = corner.end;
            if corner.start > 0 && corner.end < model.points.len() {
                let mut moved = route.clone();
                moved.points[corner.clone()].iter_mut().for_each(|point| *point = [to.x, to.y, point[2]]);
                retime(job, &model, &mut moved);
                let may_move =
                    [corner.start - 1, corner.end - 1].map(|leg| may_change(job, &model, &moved, leg));
                if may_move == [true; 2] && moved.duration() <= job.horizon && job.level.walk(&moved).is_ok()
                {
                    route = moved;
                }
            }
        }
        (route != model && replay(job, &route).is_ok()).then_some(route)
    })
}

fn path(route: &Route, leg: usize) -> Segment {
    Segment::new(V::from_slice(&route.points[leg]), V::from_slice(&route.points[leg + 1]))
}

fn halved(job: &Job, model: &Route) -> Route {
    let mut route = model.clone();
    for leg in (0..model.points.len() - 1).rev().filter(|&leg| path(model, leg).along().length() > LONG) {
        let (mut split, [from, to]) = (route.clone(), [model.points[leg], model.points[leg + 1]]);
        split.points.insert(leg + 1, [0, 1, 2].map(|axis| from[axis].midpoint(to[axis])));
        for names in [&mut split.stances, &mut split.floors].into_iter().filter(|names| !names.is_empty()) {
            names.insert(leg, names[leg].clone());
        }
        // A link cannot be split.
        if job.level.walk(&split).is_ok() {
            route = split;
        }
    }
    route
}

/// Gives each leg of `route` its speed in `model`. A wait ends when it did, but leaves time to open a door.
fn retime(job: &Job, model: &Route, route: &mut Route) {
    let door = job.level.def().doors.iter().map(|door| door.time + 0.01).fold(0.01, f64::max);
    for leg in 0..model.points.len() - 1 {
        let (start, end, length) =
            (route.points[leg][2], model.points[leg + 1][2], path(model, leg).along().length());
        let seconds = end - model.points[leg][2];
        route.points[leg + 1][2] = match length > 0.0 {
            true => start + seconds * path(route, leg).along().length() / length,
            false => end.max(start + seconds.min(door)),
        };
    }
}

/// Whether a changed leg keeps out of what is avoided, leaves the objectives as they were, and needs no wall.
fn may_change(job: &Job, model: &Route, route: &Route, leg: usize) -> bool {
    let (old, new, profiles) = (path(model, leg), path(route, leg), job.level.profiles());
    let meets = |region: &Region, path: &Segment| region.meets(region.deck.unwrap_or(0), path);
    let is_kept = |objective: &Region| {
        let stays = |was: V, is: V| was == is && meets(objective, &Segment::new(is, is));
        !meets(objective, &old) || stays(old.a, new.a) || stays(old.b, new.b)
    };
    let is_free = |name: &String| {
        profiles.stance(name).is_ok_and(|stance| {
            let seconds = route.points[leg + 1][2] - route.points[leg][2];
            !stance.in_cover && new.along().length() <= stance.speed * seconds * (1.0 + 1e-9)
        })
    };
    // The legs beside it may be waits in cover, which move with it.
    let hugs = |name: &String| profiles.stance(name).is_ok_and(|stance| stance.in_cover);
    !job.avoid.iter().any(|region| meets(region, &new))
        && job.mission.objectives.iter().all(is_kept)
        && route.stances.get(leg).is_none_or(is_free)
        && !route.stances.get(leg + 1).is_some_and(hugs)
}
