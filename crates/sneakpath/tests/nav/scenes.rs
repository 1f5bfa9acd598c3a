//! Small levels, and short ways to ask about them.

use std::ops::Range;

use rand::SeedableRng;
use rand_pcg::Pcg64;
use sneakpath::Level;
use sneakpath::nav::{NavMap, NavOptions, Path, Pathfinder};

/// A level from -10 to 20 m east and -10 to 10 m north, with these tables.
pub fn yard(tables: &str) -> Level {
    let head =
        "version = 1\nbounds = [-10, -10, 20, 10]\nplayer = { start = [-9, -9] }\ngoal = { at = [-9, 9] }";
    Level::from_toml(&format!("{head}\n{tables}")).unwrap_or_else(|error| panic!("{error}"))
}

/// For a guard of radius 0.3 m who walks at 1.5 m/s.
pub fn map_of(level: &Level) -> NavMap {
    NavMap::new(level, NavOptions::default()).unwrap()
}

pub fn shortest(map: &NavMap, from: [f64; 3], to: [f64; 3]) -> Option<Path> {
    Pathfinder::default().shortest(map, from, to).unwrap().cloned()
}

#[track_caller]
pub fn assert_points(path: &Path, expected: &[[f64; 3]]) {
    let rounded = |point: &sneakpath::nav::Waypoint| point.at.map(|value| (value * 1e4).round() / 1e4);
    assert_eq!(path.points().iter().map(rounded).collect::<Vec<_>>(), expected);
}

/// `SNEAKPATH_SEEDS=50` makes 50 times as many.
pub fn seeds(count: u64) -> Range<u64> {
    0..count * std::env::var("SNEAKPATH_SEEDS").map_or(1, |times| times.parse().expect("a whole number"))
}

pub fn rng(seed: u64) -> Pcg64 {
    Pcg64::seed_from_u64(seed)
}
