//! Small levels full of the cases that break geometry code.

use sneakpath::{Blocks, GuardDef, Level, LevelDef, Patrol, Shape, Stop, View, WallDef, ZoneDef};

use crate::dice::Dice;

type Point = [f64; 2];

/// A level of 10 to 20 m and 15 to 30 s for property tests, with 1 to 4 guards and one or two zones.
///
/// Walls may be slanted, concave, thin, overlapping, abutting or touching at a corner, and some are glass or
/// curtains. Guards include cameras on wall faces and narrow fast beams. One level in six is far from the origin.
pub fn wild(seed: u64) -> LevelDef {
    let mut dice = Dice::new(seed);
    let origin = if dice.chance(1.0 / 6.0) {
        [dice.between(-90_000.0, 90_000.0), dice.between(-90_000.0, 90_000.0)]
    } else {
        dice.pick(&[[0.0, 0.0], [0.0, 0.0], [-7.0, -7.0], [3.3, -21.7]])
    };
    let mut side = || if dice.chance(0.5) { dice.count(10, 20) as f64 } else { dice.between(10.0, 20.0) };
    let (width, depth) = (side(), side());
    let bounds = [origin[0], origin[1], origin[0] + width, origin[1] + depth];
    let (start, goal) = loop {
        let (start, goal) = (dice.point(bounds, 0.5), dice.point(bounds, 0.5));
        if (start[0] - goal[0]).abs() + (start[1] - goal[1]).abs() > 0.45 * (width + depth) {
            break (start, goal);
        }
    };
    let mut level = LevelDef::new(bounds, start, goal);
    level.name = format!("Wild {seed}");
    level.horizon = dice.between(15.0, 30.0);
    level.player.speed = dice.between(1.5, 5.0);
    level.player.radius = dice.pick(&[0.0, 0.05, 0.17, 0.25, 0.3, 0.3, 0.4]);
    level.goal.radius = dice.between(0.2, 1.2);

    // Whatever would make the level invalid, such as a wall on the start, is drawn again.
    let mut add = |level: &mut LevelDef, change: &dyn Fn(&mut Dice, &mut LevelDef)| loop {
        let mut changed = level.clone();
        change(&mut dice, &mut changed);
        if Level::new(changed.clone()).is_ok() {
            return *level = changed;
        }
    };
    let mut counts = Dice::new(!seed);
    for _ in 0..counts.count(3, 9) {
        add(&mut level, &|dice, level| level.walls.extend(walls(dice, bounds)));
    }
    for name in &["a", "b"][..counts.count(1, 2)] {
        add(&mut level, &|dice, level| {
            let at = dice.point(bounds, 1.0);
            let shape = if dice.chance(0.6) { block(dice, at) } else { star(dice, at) };
            level.zones.push(ZoneDef::new(*name, shape));
        });
    }
    for _ in 0..counts.count(1, 4) {
        add(&mut level, &|dice, level| level.guards.push(guard(dice, level)));
    }
    level
}

pub(crate) fn block(dice: &mut Dice, [x, y]: Point) -> Shape {
    Shape::Rect([x - 1.0, y - 1.0, x + dice.between(-0.5, 3.0), y + dice.between(-0.5, 3.0)])
}

/// Corners at random distances round `at`, in either winding. Usually concave.
fn star(dice: &mut Dice, [x, y]: Point) -> Shape {
    let spokes =
        [[1., 0.], [0.7, 0.7], [0., 1.], [-0.7, 0.7], [-1., 0.], [-0.7, -0.7], [0., -1.], [0.7, -0.7]];
    let mut corners = Vec::new();
    for [dx, dy] in spokes {
        if dice.chance(0.7) {
            let reach = dice.between(0.3, 2.5);
            corners.push([x + dx * reach, y + dy * reach]);
        }
    }
    if dice.chance(0.5) {
        corners.reverse();
    }
    Shape::Polygon(corners)
}

/// One wall, or a few that belong together.
fn walls(dice: &mut Dice, bounds: [f64; 4]) -> Vec<WallDef> {
    let mut at = dice.point(bounds, 0.0);
    if dice.chance(0.4) {
        // On whole and half metres, faces line up with each other and with an analyser's cells.
        at = at.map(|value| (value * 2.0).round() / 2.0);
    }
    let [x, y] = at;
    let slant = [dice.between(-1.0, 1.0), dice.between(0.3, 1.0)];
    let [dx, dy] = dice.pick(&[[1.0, 0.0], [0.0, 1.0], slant, slant, [slant[1], slant[0]]]);
    // Shapes are drawn in a turned frame. Shared corners go through the same sum, so they meet exactly.
    let place = |[u, v]: Point| [x + u * dx - v * dy, y + u * dy + v * dx];
    let outline = |corners: &[Point]| Shape::Polygon(corners.iter().copied().map(place).collect());
    let slab = |u0, v0, u1, v1| outline(&[[u0, v0], [u1, v0], [u1, v1], [u0, v1]]);
    let (long, wide) = (dice.between(2.0, 6.0), dice.between(0.3, 1.0));
    let shapes = match dice.count(0, 8) {
        0 => vec![block(dice, at)],
        1 => vec![star(dice, at)],
        2 => vec![slab(-long / 2.0, 0.0, long, dice.pick(&[0.01, 0.05, 0.2, 0.4]))],
        3 => vec![outline(&[[0.0, 0.0], [long, -wide], [long, wide]])],
        4 => {
            let (t, inner) = (wide / 2.0, long - wide / 2.0);
            let cup =
                [[0., 0.], [long, 0.], [long, 2.5], [inner, 2.5], [inner, t], [t, t], [t, 2.5], [0., 2.5]];
            vec![outline(&cup)]
        }
        5 => (0..dice.count(2, 5)).map(|i| slab(i as f64, 0.0, i as f64 + 1.0, 1.0)).collect(),
        6 => vec![slab(-long / 2.0, -wide, 0.0, 0.0), slab(0.0, 0.0, wide, long / 2.0)],
        7 => vec![slab(0.0, 0.0, long, wide), slab(1.0, -long / 2.0, 1.0 + wide, 1.5)],
        _ => {
            let gap = dice.pick(&[0.02, 0.1, 0.5, 0.6, 0.7, 0.8, 1.2]);
            vec![slab(-long, 0.0, 0.0, wide / 2.0), slab(gap, 0.0, long, wide / 2.0)]
        }
    };
    let wall = |shape| {
        let mut wall = WallDef::new(shape);
        if dice.chance(0.25) {
            wall.blocks = dice.pick(&[Blocks::GLASS, Blocks::CURTAIN]);
        }
        wall
    };
    shapes.into_iter().map(wall).collect()
}

fn stop(dice: &mut Dice, at: Point, looks: usize) -> Stop {
    let mut stop = Stop::at(at);
    stop.wait = if looks > 0 || dice.chance(0.6) { dice.between(0.1, 2.0) } else { 0.0 };
    stop.look = (0..looks).map(|_| dice.heading()).collect();
    stop
}

fn guard(dice: &mut Dice, level: &LevelDef) -> GuardDef {
    let angle = if dice.chance(0.25) { dice.pick(&[180.0, 270.0, 360.0]) } else { dice.between(20.0, 200.0) };
    let view = View::new(angle, dice.between(1.5, 7.0));
    let mut guard = GuardDef::new(format!("guard-{}", level.guards.len() + 1), view, Vec::new());
    guard.speed = dice.between(0.5, 3.0);
    guard.turn_speed = dice.pick(&[45.0, 90.0, 180.0, 360.0]);
    guard.radius = dice.pick(&[0.0, 0.2, 0.3, 0.3, 0.45]);
    guard.facing = dice.chance(0.4).then(|| dice.heading());
    guard.patrol = dice.pick(&[Patrol::Loop, Patrol::BackAndForth, Patrol::Once]);
    if dice.chance(0.2) {
        guard.view = Some(View::new(dice.between(0.5, 8.0), dice.between(4.0, 15.0)));
        guard.turn_speed = dice.between(200.0, 1500.0);
    }
    if dice.chance(0.2) {
        let corners = level.walls[dice.count(0, level.walls.len() - 1)].shape.corners();
        let side = dice.count(0, corners.len() - 1);
        let (a, b, share) = (corners[side], corners[(side + 1) % corners.len()], dice.pick(&[0.0, 0.3, 0.5]));
        let looks = dice.count(1, 3);
        guard.route = vec![stop(dice, [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * share), looks)];
        guard.radius = 0.0;
    } else {
        for _ in 0..dice.count(1, 4) {
            let (at, looks) = (dice.point(level.bounds, 0.3), dice.pick(&[0, 0, 0, 1, 2, 3]));
            guard.route.push(stop(dice, at, looks));
        }
    }
    guard
}
