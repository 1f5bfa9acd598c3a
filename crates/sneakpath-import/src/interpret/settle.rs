//! Moves what was drawn a little way into a wall out of it.

use sneakpath::bulk::{Clearance, Rect, V};
use sneakpath::{LevelDef, Shape};

use super::shapes::{around, distance, edges, middle, rounded};
use crate::scene::Point;

/// The furthest that anything is moved or stretched, in metres.
pub(super) const REACH: f64 = 1.5;
/// How far a stretched goal goes past the first place where the player fits, in metres.
const DEPTH: f64 = 0.25;

/// Stretches a goal or an objective that has no room in it to the nearest place that has.
fn stretch(
    room: &Clearance,
    at: Point,
    radius: &mut f64,
    shape: &mut Option<Shape>,
    floor: &Option<String>,
) -> bool {
    let Some(outline) = shape else {
        let gap = room.for_player(at, floor, radius.min(REACH) + REACH).map(|free| distance(free, at));
        return gap.filter(|gap| gap > radius).map(|gap| *radius = rounded(gap + DEPTH)).is_some();
    };
    if room.has_room_in(outline, floor) {
        return false;
    }
    let corners = outline.corners();
    let rect = around(&corners);
    let half = ((rect.max - rect.min).min_element() / 2.0).min(REACH);
    let Some(free) = room.for_player(middle(&corners), floor, half + REACH) else { return false };
    let free = Rect::around([V::from(free)]).grown(DEPTH);
    *outline = Shape::Rect(edges(rect.with(free.min).with(free.max)));
    true
}

/// Gives what was done, and the path of the value that it was done to.
pub(super) fn settle(def: &mut LevelDef, room: &Clearance) -> Vec<(&'static str, String)> {
    const START: &str = "a start with no room for the player was moved to the nearest place that has";
    const STOP: &str = "a guard's stop or start inside a wall was moved out of it";
    const REGION: &str =
        "a goal or objective with no room to stand in was stretched to the nearest place that has";
    let mut done = Vec::new();
    let mut shift = |at: &mut Point, free: Option<Point>, remark, path: &dyn Fn() -> String| {
        if let Some(free) = free.filter(|free| free != at) {
            *at = free.map(rounded);
            done.push((remark, path()));
        }
    };
    let free = room.for_player(def.player.start, &def.player.floor, REACH);
    shift(&mut def.player.start, free, START, &|| "player.start".to_owned());
    for (index, start) in def.starts.iter_mut().enumerate() {
        let free = room.for_player(start.spot.at, &start.spot.floor, REACH);
        shift(&mut start.spot.at, free, START, &|| format!("start[{index}].at"));
    }
    for (index, guard) in def.guards.iter_mut().enumerate() {
        for (number, stop) in guard.route.iter_mut().enumerate() {
            let free = room.for_guard(stop.at, &stop.floor, guard.radius, REACH);
            shift(&mut stop.at, free, STOP, &|| format!("guard[{index}].route[{number}].at"));
        }
        if let Some(start) = &mut guard.start {
            let free = room.for_guard(start.at, &start.floor, guard.radius, REACH);
            shift(&mut start.at, free, STOP, &|| format!("guard[{index}].start"));
        }
    }
    let goal = &mut def.goal;
    if stretch(room, goal.at, &mut goal.radius, &mut goal.shape, &goal.floor) {
        goal.at = goal.shape.as_ref().map_or(goal.at, |shape| middle(&shape.corners()));
        done.push((REGION, "goal".to_owned()));
    }
    for (index, aim) in def.objectives.iter_mut().enumerate() {
        if stretch(room, aim.at, &mut aim.radius, &mut aim.shape, &aim.floor) {
            aim.at = aim.shape.as_ref().map_or(aim.at, |shape| middle(&shape.corners()));
            done.push((REGION, format!("objective[{index}]")));
        }
    }
    done
}
