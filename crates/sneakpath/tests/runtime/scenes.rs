//! Levels for the tests: small ones written out, and seeded ones in which everything lines up.

use std::ops::Range;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sneakpath::bulk::V;
use sneakpath::{Blocks, Guard, GuardDef, Level, LevelDef, Patrol, Shape, Stop, View, WallDef};

pub fn seeds(count: u64) -> Range<u64> {
    0..count * std::env::var("SNEAKPATH_SEEDS").map_or(1, |times| times.parse().expect("a whole number"))
}

pub fn rng(seed: u64) -> Pcg64 {
    Pcg64::seed_from_u64(seed ^ 0x5eed_0000_0000)
}

pub fn pick<T: Copy>(rng: &mut Pcg64, choices: &[T]) -> T {
    choices[rng.random_range(0..choices.len())]
}

/// A 60 m square round the origin, with the player out of the way, and the walls and guards in `tables`.
pub fn yard_text(tables: &str) -> String {
    let head = "version = 1\nbounds = [-30, -30, 30, 30]\n";
    format!("{head}player = {{ start = [-29, -29] }}\ngoal = {{ at = [29, -29] }}\n{tables}")
}

pub fn yard(tables: &str) -> Level {
    Level::from_toml(&yard_text(tables)).unwrap_or_else(|error| panic!("{error}"))
}

pub fn refusal(tables: &str) -> sneakpath::Error {
    Level::from_toml(&yard_text(tables)).err().unwrap_or_else(|| panic!("accepted: {tables}"))
}

/// The table of a guard who walks `stops` at 1 m/s, with `more` keys.
pub fn guard_on(stops: &str, more: &str) -> String {
    format!(
        "[[guard]]\nname = 'a'\nspeed = 1\nview = {{ angle = 90, range = 20 }}\nroute = [{stops}]\n{more}\n"
    )
}

/// Of the first guard.
#[track_caller]
pub fn assert_pose(level: &Level, time: f64, feet: [f64; 3], heading: f64) {
    let pose = level.guards().next().unwrap().pose(time);
    let turn = (pose.heading - heading + 180.0).rem_euclid(360.0) - 180.0;
    let errors = [pose.at[0] - feet[0], pose.at[1] - feet[1], pose.elevation - feet[2], turn];
    assert!(errors.iter().all(|error| error.abs() < 1e-6), "{pose:?} at {time} s");
}

pub fn only_guard(level: &Level) -> Guard<'_> {
    assert_eq!(level.guards().len(), 1);
    level.guards().next().unwrap()
}

/// Tiles of wall, glass and curtain, and guards who walk along their faces and through their corners.
pub fn lattice(seed: u64) -> LevelDef {
    let rng = &mut rng(seed);
    let mut def = LevelDef::new([-2.0, -2.0, 10.0, 10.0], [-1.0, -1.0], [9.0, 9.0]);
    def.horizon = 20.0;
    for (x, y) in (0..64).map(|i| (f64::from(i % 8), f64::from(i / 8))) {
        if rng.random_bool(0.25) {
            let mut wall = WallDef::new(match rng.random_range(0..6) {
                0 => Shape::Polygon(vec![[x, y], [x + 1.0, y], [x + 1.0, y + 1.0]]),
                1 => Shape::Rect([x, y, x + 1.5, y + 0.5]),
                _ => Shape::Rect([x, y, x + 1.0, y + 1.0]),
            });
            wall.blocks =
                pick(rng, &[Blocks::ALL, Blocks::ALL, Blocks::CURTAIN, Blocks::CURTAIN, Blocks::GLASS]);
            def.walls.push(wall);
        }
    }
    while def.guards.len() < 3 {
        let view = View::new(pick(rng, &[2.0, 90.0, 90.0, 180.0, 270.0, 360.0]), pick(rng, &[3.0, 5.0]));
        let mut at = [0, 1].map(|_| f64::from(rng.random_range(0..=16)) / 2.0);
        let route = (0..rng.random_range(1..=3)).map(|_| {
            let step = f64::from(rng.random_range(-6..=6)) / 2.0;
            let [dx, dy] = pick(rng, &[[1.0, 0.0], [0.0, 1.0], [1.0, 1.0], [1.0, -1.0]]);
            at = [at[0] + dx * step, at[1] + dy * step];
            let mut stop = Stop::at(at);
            stop.wait = pick(rng, &[0.0, 0.5]);
            stop.look =
                (0..rng.random_range(0..3)).map(|_| f64::from(rng.random_range(0..8)) * 45.0).collect();
            stop
        });
        let mut guard = GuardDef::new(def.guards.len().to_string(), view, route.collect());
        guard.radius = pick(rng, &[0.0, 0.25, 0.5]);
        guard.patrol = pick(rng, &[Patrol::Loop, Patrol::BackAndForth, Patrol::Once]);
        def.guards.push(guard);
        if Level::new(def.clone()).is_err() {
            def.guards.pop();
        }
    }
    def
}

/// Wild levels and lattices in turn.
pub fn guarded(seed: u64) -> Level {
    let def = if seed.is_multiple_of(2) { sneakpath_levelgen::wild(seed / 2) } else { lattice(seed / 2) };
    Level::new(def).unwrap()
}

/// A point that `guard` might catch at about `time`: within its reach, and more often ahead than not.
pub fn point_near(rng: &mut Pcg64, guard: &Guard, time: f64) -> V {
    let pose = guard.pose(time);
    let spread = if rng.random_bool(0.7) { 0.6 * guard.def().view.unwrap().angle } else { 180.0 };
    let bearing = (pose.heading + rng.random_range(-spread..=spread)).to_radians();
    V::from(pose.at) + V::from_angle(bearing) * guard.reach() * rng.random_range(0.0..1.1)
}
