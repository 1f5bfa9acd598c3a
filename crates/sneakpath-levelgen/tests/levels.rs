//! The generator keeps the promises that the tests and the benchmark rely on.

use sneakpath::Level;
use sneakpath_levelgen::{scaled, usual, wild};

#[test]
fn usual_levels_are_valid_and_leave_the_start_room_unguarded() {
    for seed in 0..500 {
        let level = usual(seed);
        assert_eq!((level.bounds, level.horizon), ([0.0, 0.0, 30.0, 30.0], 90.0));
        assert!((3..=9).contains(&level.guards.len()));
        assert!(level.guards.iter().flat_map(|g| &g.route).all(|stop| stop.at[0].max(stop.at[1]) > 10.0));
        Level::new(level).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
    }
}

#[test]
fn scaling_multiplies_area_and_guards_and_keeps_the_player() {
    for (seed, factor) in (0..30).zip([2.0, 10.0, 25.0].into_iter().cycle()) {
        let (small, large) = (usual(seed), scaled(seed, factor));
        assert!((large.bounds[2] * large.bounds[3] / 900.0 / factor - 1.0).abs() < 1e-3);
        assert_eq!(large.guards.len(), small.guards.len() * factor as usize);
        assert_eq!((&large.player, large.horizon), (&small.player, small.horizon));
        Level::new(large).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
    }
}

#[test]
fn wild_levels_are_valid_and_depend_only_on_the_seed() {
    for seed in 0..200 {
        assert_eq!(wild(seed), wild(seed));
        assert_ne!(wild(seed).walls, wild(seed + 1).walls);
        Level::new(wild(seed)).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
    }
}
