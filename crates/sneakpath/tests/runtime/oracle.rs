//! Geometry done the slow, plain way, from a level's definition alone. It shares only vector arithmetic
//! with the runtime.

use std::f64::consts::{PI, TAU};

use sneakpath::bulk::V;
use sneakpath::{Blocks, Guard, LevelDef};

pub fn to_segment(point: V, [a, b]: [V; 2]) -> f64 {
    let share = if a == b { 0.0 } else { (point - a).dot(b - a) / a.distance_squared(b) };
    (point - a).distance((b - a) * share.clamp(0.0, 1.0))
}

fn between_segments(p: [V; 2], q: [V; 2]) -> f64 {
    // Without the margin, rounding makes two pieces of one straight line cross.
    let splits = |[a, b]: [V; 2], ends: [V; 2]| {
        let [first, second] = ends.map(|end| (b - a).normalize_or_zero().perp_dot(end - a));
        first.min(second) < -1e-10 && first.max(second) > 1e-10
    };
    if splits(p, q) && splits(q, p) {
        return 0.0;
    }
    to_segment(p[0], q).min(to_segment(p[1], q)).min(to_segment(q[0], p)).min(to_segment(q[1], p))
}

pub fn sides(outline: &[V]) -> impl Iterator<Item = [V; 2]> {
    (0..outline.len()).map(|i| [outline[i], outline[(i + 1) % outline.len()]])
}

pub fn encloses(outline: &[V], p: V) -> bool {
    let to_the_east =
        |&[a, b]: &[V; 2]| (a.y > p.y) != (b.y > p.y) && p.x - a.x < (p.y - a.y) / (b.y - a.y) * (b.x - a.x);
    sides(outline).filter(to_the_east).count() % 2 == 1
}

/// The outlines of the walls that block one thing, each with the corners of its box.
pub struct Walls(Vec<(Vec<V>, V, V)>);

impl Walls {
    pub fn of(def: &LevelDef, blocks: fn(Blocks) -> bool) -> Self {
        let boxed = |outline: Vec<V>| {
            let min = outline.iter().copied().fold(V::INFINITY, V::min);
            let max = outline.iter().copied().fold(V::NEG_INFINITY, V::max);
            (outline, min, max)
        };
        let walls = def.walls.iter().filter(|wall| blocks(wall.blocks));
        Self(walls.map(|wall| boxed(wall.shape.corners().into_iter().map(V::from).collect())).collect())
    }

    /// Whether all of `line` is further than `gap` from every wall.
    pub fn clear(&self, line @ [a, b]: [V; 2], gap: f64) -> bool {
        self.0.iter().all(|(outline, min, max)| {
            (a.min(b) - gap).cmpgt(*max).any()
                || (a.max(b) + gap).cmplt(*min).any()
                || !encloses(outline, a) && sides(outline).all(|side| between_segments(line, side) > gap)
        })
    }
}

/// The rule for being caught, word for word. Positive `slack`, in metres, asks whether the player is caught
/// with that much to spare, and negative whether they are within that much of it. Walls get no negative slack.
pub fn caught(def: &LevelDef, opaque: &Walls, guard: &Guard, point: V, time: f64, slack: f64) -> bool {
    let (pose, guard) = (guard.pose(time), guard.def());
    let (eye, half) = (V::from(pose.at), guard.view.unwrap().angle.to_radians() / 2.0);
    let (to, distance) = (point - eye, point.distance(eye));
    let aside = ((to.y.atan2(to.x) - pose.heading.to_radians() + PI).rem_euclid(TAU) - PI).abs();
    let in_angle = half >= PI || (half - aside) * distance >= slack;
    let in_cone = distance <= guard.view.unwrap().range - slack && in_angle;
    let overlap = guard.radius > 0.0 && distance < guard.radius + def.player.radius - slack;
    (in_cone || overlap) && opaque.clear([eye, point], slack.max(1e-10))
}

/// Whether the player's body can go straight along `line`, pressing at most `give` into anything.
pub fn walkable(def: &LevelDef, solid: &Walls, line: [V; 2], give: f64) -> bool {
    let ([x0, y0, x1, y1], margin) = (def.bounds, def.player.radius - give);
    let inside = |p: &V| p.cmpge(V::new(x0, y0) + margin).all() && p.cmple(V::new(x1, y1) - margin).all();
    line.iter().all(inside) && solid.clear(line, body_radius(def) - give)
}

/// The runtime gives even a point a millimetre, so that it cannot slip through a seam.
fn body_radius(def: &LevelDef) -> f64 {
    def.player.radius.max(0.001)
}

/// The length of a way that the player can really walk to the goal, by Dijkstra's method over points round
/// every corner of every wall. The shortest way is no longer.
pub fn some_way(def: &LevelDef, solid: &Walls) -> Option<f64> {
    const STEPS: u32 = 16;
    let (goal, reach) = (V::from(def.goal.at), def.goal.radius);
    let ring = |centre: V, radius: f64, steps: u32| {
        (0..steps)
            .map(move |i| centre + V::from_angle((f64::from(i) + 0.5) * TAU / f64::from(steps)) * radius)
    };
    // The polygon lies just outside the body's circle, with sides along the axes for gaps of exact width.
    let radius = body_radius(def) / (PI / f64::from(STEPS)).cos();
    let mut points = vec![V::from(def.player.start), goal];
    points.extend(ring(goal, reach, 64));
    points.extend(solid.0.iter().flat_map(|wall| &wall.0).flat_map(|&corner| ring(corner, radius, STEPS)));
    points.retain(|&point| walkable(def, solid, [point; 2], 1e-9));
    let mut open: Vec<(V, f64)> = points.into_iter().map(|point| (point, f64::INFINITY)).collect();
    open[0].1 = 0.0;
    loop {
        let nearest = (0..open.len()).min_by(|&a, &b| open[a].1.total_cmp(&open[b].1))?;
        let (from, length) = open.swap_remove(nearest);
        if length.is_infinite() || from.distance(goal) <= reach + 1e-10 {
            return length.is_finite().then_some(length);
        }
        for (to, best) in &mut open {
            if length + from.distance(*to) < *best && walkable(def, solid, [from, *to], 1e-9) {
                *best = length + from.distance(*to);
            }
        }
    }
}
