//! The shortest way round walls. A missed way or one too long would be a false proof of `impossible`.

use std::f64::consts::{FRAC_PI_2, PI, SQRT_2, TAU};

use rand::RngExt;
use sneakpath::bulk::{V, Way};
use sneakpath::{Level, LevelDef, Shape, WallDef};

use crate::oracle::{self, Walls};
use crate::scenes::{pick, rng, seeds};

fn shortest(level: &Level) -> Option<Way> {
    let def = level.def();
    level.player_room().shortest_way(def.player.start.into(), def.goal.at.into(), def.goal.radius)
}

/// The length of the shortest way, once its own points have shown that it can be walked in that length.
fn walked(level: &Level, case: &str) -> Option<f64> {
    let (def, way) = (level.def(), shortest(level)?);
    let solid = Walls::of(def, |blocks| blocks.movement);
    for sharpest in [FRAC_PI_2, 0.02] {
        let points = way.points(&level.player_room(), sharpest);
        assert!(points[0].distance(def.player.start.into()) < 1e-6, "{case}");
        assert!(points[points.len() - 1].distance(def.goal.at.into()) < def.goal.radius + 1e-6, "{case}");
        for leg in points.windows(2) {
            assert!(oracle::walkable(def, &solid, [leg[0], leg[1]], 1e-5), "{case}: {leg:?} is not clear");
        }
        // A tangent polygon is longer than its arc by tan(a / 2) / (a / 2) for turns of a.
        let length: f64 = points.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
        let most = way.length * (sharpest / 2.0).tan() / (sharpest / 2.0);
        assert!(way.length - 1e-5 <= length && length <= most + 1e-5, "{case}: {length} for {}", way.length);
    }
    Some(way.length)
}

/// Says whether there is a way.
fn agrees_with_brute_force(level: &Level, case: &str) -> bool {
    let found = walked(level, case);
    if let Some(known) = oracle::some_way(level.def(), &Walls::of(level.def(), |blocks| blocks.movement)) {
        assert!(found.is_some_and(|found| found <= known + 1e-6), "{case}: {found:?}, but {known} will do");
    }
    found.is_some()
}

fn length(walls: &[[f64; 4]], start: [f64; 2], goal: [f64; 2], reach: f64) -> Option<f64> {
    let mut def = LevelDef::new([-10.0, -10.0, 10.0, 10.0], start, goal);
    (def.player.radius, def.goal.radius) = (0.5, reach);
    def.walls = walls.iter().map(|&rect| WallDef::new(Shape::Rect(rect))).collect();
    walked(&Level::new(def).unwrap(), "worked case")
}

#[track_caller]
fn assert_length(found: Option<f64>, expected: f64) {
    assert!(found.is_some_and(|found| (found - expected).abs() < 1e-6), "{found:?} is not {expected}");
}

#[test]
fn round_the_end_of_a_wall_is_two_runs_two_quarter_circles_and_its_width() {
    let found = length(&[[0.0, -10.0, 1.0, 0.0]], [-0.5, -4.0], [1.5, -6.0], 1.0);
    assert_length(found, 4.0 + PI * 0.5 + 1.0 + 5.0);
}

#[test]
fn a_gap_of_exactly_the_bodys_width_is_open_and_a_narrower_one_is_not() {
    let through = |walls: &[[f64; 4]]| length(walls, [-0.5, -4.0], [1.5, -4.0], 0.0);
    let south = [0.0, -10.0, 1.0, 0.0];
    assert_length(through(&[south, [0.0, 1.0, 1.0, 10.0]]), 9.0 + PI * 0.5);
    assert_eq!(through(&[south, [0.0, 0.9999, 1.0, 10.0]]), None);
    assert_length(through(&[[0.0, -10.0, 1.0, 9.0]]), 27.0 + PI * 0.5);
    assert_eq!(through(&[[0.0, -10.0, 1.0, 9.0001]]), None);
}

#[test]
fn two_corners_exactly_a_body_apart_let_it_through() {
    // The corners (0, 0) and (0.6, 0.8) are 1 m apart, and the way is a quarter circle round the first.
    let through =
        |x| length(&[[-10.0, -10.0, 0.0, 0.0], [x, 0.8, 10.0, 10.0]], [-3.0, 0.5], [0.5, -3.0], 0.0);
    assert_length(through(0.6), 6.0 + FRAC_PI_2 * 0.5);
    assert_eq!(through(0.599), None);
}

#[test]
fn a_goal_inside_a_wall_is_reached_where_its_circle_comes_out() {
    // The centre keeps to y <= -0.5, which the circle of 2.5 m round (0, 1) meets at x = -2.
    assert_length(length(&[[-10.0, 0.0, 10.0, 5.0]], [-8.0, -0.5], [0.0, 1.0], 2.5), 6.0);
    // This circle is too small to come out of the north face. It meets the arc round the corner half way.
    let reach = V::new(0.0, -1.0).distance(V::splat(0.5 / SQRT_2));
    let found = length(&[[-10.0, -10.0, 0.0, 0.0]], [-5.0, 0.5], [0.0, -1.0], reach);
    assert_length(found, 5.0 + 0.5 * PI / 4.0);
}

#[test]
fn a_way_does_not_swing_into_a_wall_at_a_corner_that_is_all_but_flat() {
    let mut def = LevelDef::new([-10.0, -10.0, 10.0, 10.0], [-0.5, -3.0], [1.5, 3.0]);
    (def.player.radius, def.goal.radius) = (0.5, 0.0);
    let thin = 1e-9;
    let bulging = [[thin, -11.], [1. - thin, -11.], [1., 0.], [1. - thin, 11.], [thin, 11.], [0., 0.]];
    def.walls.push(WallDef::new(Shape::Polygon(bulging.to_vec())));
    for (start, goal) in [(-3.0, 3.0), (-3.0, -3.0), (3.0, -3.0)] {
        (def.player.start[1], def.goal.at[1]) = (start, goal);
        assert!(shortest(&Level::new(def.clone()).unwrap()).is_none());
    }
}

#[test]
fn ways_through_wild_levels_match_brute_force() {
    let mut walled_off = 0;
    for seed in seeds(150) {
        let (mut def, rng) = (sneakpath_levelgen::wild(seed), &mut rng(seed));
        def.guards.clear();
        agrees_with_brute_force(&Level::new(def.clone()).unwrap(), &format!("seed {seed}"));
        // Again with a fatter player, and a goal that overlaps a wall.
        let corners: Vec<_> = def.walls.iter().flat_map(|wall| wall.shape.corners()).collect();
        def.goal.at = pick(rng, &corners).map(|value| value + rng.random_range(-0.5..0.5));
        def.player.radius = rng.random_range(0.2..0.9);
        if let Ok(level) = Level::new(def) {
            walled_off += u32::from(!agrees_with_brute_force(&level, &format!("seed {seed}, goal moved")));
        }
    }
    assert!(walled_off > 0);
}

#[test]
fn ways_across_wide_open_ground_match_brute_force() {
    for seed in seeds(40) {
        let rng = &mut rng(seed);
        let side = pick(rng, &[40.0, 150.0, 1200.0]);
        let mut def = LevelDef::new([0.0, 0.0, side, side], [1.0, 1.0], [side - 1.0, side - 1.0]);
        while def.walls.len() < 14 {
            let centre = V::new(rng.random(), rng.random()) * side;
            let along = V::from_angle(rng.random_range(0.0..TAU)) * side * rng.random_range(0.02..0.3);
            let corners =
                [centre - along, centre + along, centre + along.perp() * rng.random_range(0.001..0.2)];
            def.walls.push(WallDef::new(Shape::Polygon(corners.map(Into::into).to_vec())));
            if Level::new(def.clone()).is_err() {
                def.walls.pop();
            }
        }
        agrees_with_brute_force(&Level::new(def).unwrap(), &format!("seed {seed}"));
    }
}

/// A square of tiles with a solid border. The player goes from one inner corner to the opposite one.
struct Maze {
    count: usize,
    solid: Vec<bool>,
    tile: f64,
    radius: f64,
}

impl Maze {
    fn new(seed: u64, count: usize) -> Self {
        let rng = &mut rng(seed);
        let (tile, density) = (pick(rng, &[0.6, 0.7, 1.0, 3.0, 9.0]), rng.random_range(0.1..0.4));
        let border = |line: usize| line == 0 || line == count - 1;
        let mut solid: Vec<bool> = (0..count * count)
            .map(|i| border(i % count) || border(i / count) || rng.random_bool(density))
            .collect();
        (solid[count + 1], solid[count * count - count - 2]) = (false, false);
        Self { count, solid, tile, radius: pick(rng, &[0.0, 0.01, 0.25, tile / 2.0, tile / 2.0]) }
    }

    /// A body no wider than a tile goes wherever a rook can.
    fn is_connected(&self) -> bool {
        let (mut shut, mut open) = (self.solid.clone(), vec![self.count + 1]);
        while let Some(i) = open.pop() {
            if !std::mem::replace(&mut shut[i], true) {
                open.extend([i - 1, i + 1, i - self.count, i + self.count]);
            }
        }
        shut[self.count * self.count - self.count - 2]
    }

    /// With every point moved by `place`, which must keep distances.
    fn level(&self, mut place: impl FnMut(V) -> V) -> Level {
        let (tile, side) = (self.tile, self.count as f64 * self.tile);
        let [start, goal, middle] = [1.5 * tile, side - 1.5 * tile, side / 2.0].map(|at| place(V::splat(at)));
        let (min, max) = (middle - side, middle + side);
        let mut def = LevelDef::new([min.x, min.y, max.x, max.y], start.into(), goal.into());
        (def.player.radius, def.goal.radius) = (self.radius, 0.2);
        for i in (0..self.solid.len()).filter(|&i| self.solid[i]) {
            // As an importer would add them up, so that neighbours' corners can differ in the last bit.
            let corner = V::new((i % self.count) as f64, (i / self.count) as f64) * tile;
            let corners = [V::ZERO, V::X, V::ONE, V::Y].map(|unit| place(corner + unit * tile).into());
            def.walls.push(WallDef::new(Shape::Polygon(corners.to_vec())));
        }
        Level::new(def).unwrap()
    }
}

#[test]
fn ways_through_tiles_match_brute_force() {
    for seed in seeds(60) {
        let maze = Maze::new(seed, 10);
        let found = agrees_with_brute_force(&maze.level(|point| point), &format!("seed {seed}"));
        assert_eq!(found, maze.is_connected(), "seed {seed}");
    }
}

#[test]
fn a_maze_has_the_same_way_when_turned_moved_far_off_or_slightly_misaligned() {
    for seed in seeds(100) {
        let (mut maze, rng) = (Maze::new(seed, 18), &mut rng(!seed));
        let turn = V::from_angle(if rng.random_bool(0.3) { 0.0 } else { rng.random_range(0.0..TAU) });
        let shift = V::new(rng.random(), -rng.random::<f64>()) * pick(rng, &[1.0, 99_000.0]);
        let noise = pick(rng, &[0.0, 0.0, 1e-12, 1e-9, 4e-9, 2e-8, 1e-7, 1e-6]);
        if noise > 1e-9 {
            maze.radius = maze.radius.min(0.49 * maze.tile);
        }
        let plain = shortest(&maze.level(|point| point)).map(|way| way.length);
        assert_eq!(plain.is_some(), maze.is_connected(), "seed {seed}");
        let moved =
            maze.level(|point| turn.rotate(point) + shift + V::new(rng.random(), rng.random()) * noise);
        let case = format!("seed {seed}, noise {noise:e}, radius {}, shift {shift}", maze.radius);
        let moved = walked(&moved, &case);
        let difference = (plain.unwrap_or(-1.0) - moved.unwrap_or(-1.0)).abs();
        assert!(difference < 1e-4, "{case}: {plain:?} became {moved:?}");
    }
}

#[test]
fn the_end_of_a_lone_thin_wall_is_found_from_any_distance() {
    for x in (0..56).map(|i| -9.5 + f64::from(i) / 4.0) {
        let mut def = LevelDef::new([-10.0, -10.0, 20.0, 10.0], [x, 0.0], [10.0, 0.0]);
        def.walls.push(WallDef::new(Shape::Rect([5.0, -10.0, 5.2, 8.0])));
        let level = Level::new(def).unwrap();
        let way = level.player_room().shortest_way(V::new(x, 0.0), V::new(10.0, 0.0), 0.0);
        // Longer than the string over its end, by less than a half turn on the body's radius.
        let string = (5.0 - x).hypot(8.0) + 0.2 + 4.8f64.hypot(8.0);
        assert!(way.is_some_and(|way| (0.0..0.95).contains(&(way.length - string))), "from x = {x}");
    }
}
