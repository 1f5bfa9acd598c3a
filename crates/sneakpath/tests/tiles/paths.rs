//! Shortest paths, against worked examples and the `pathfinding` crate.

use std::f64::consts::SQRT_2;

use pathfinding::prelude::dijkstra_all;
use rand::RngExt;
use sneakpath::nav::{TileFinder, TilePath, Tiles};

use crate::grids::{drawn, free_cells, random};

/// Where a step leads, if it is allowed.
fn step(tiles: &Tiles, [x, y]: [usize; 2], [dx, dy]: [isize; 2]) -> Option<[usize; 2]> {
    let to = [x.checked_add_signed(dx)?, y.checked_add_signed(dy)?];
    [to, [to[0], y], [x, to[1]]].into_iter().all(|cell| tiles.is_free(cell)).then_some(to)
}

/// Walks a path cell by cell, and gives the distance covered.
fn walk(tiles: &Tiles, path: &TilePath) -> f64 {
    let (mut length, mut heading) = (0.0, [0, 0]);
    for leg in path.corners().windows(2) {
        let [dx, dy] = [0, 1].map(|i| leg[1][i] as isize - leg[0][i] as isize);
        assert!((dx == 0) != (dy == 0) || (dx != 0 && dx.abs() == dy.abs()), "{path:?}");
        assert_ne!(heading, [dx.signum(), dy.signum()], "no turn at a corner of {path:?}");
        heading = [dx.signum(), dy.signum()];
        let mut cell = leg[0];
        while cell != leg[1] {
            cell = step(tiles, cell, heading).unwrap_or_else(|| panic!("{path:?} hits a wall"));
            length += if dx != 0 && dy != 0 { SQRT_2 } else { 1.0 };
        }
    }
    length
}

/// Compares the path to every free cell with Dijkstra's. Counts the goals that have none, and those that have.
fn compare(finder: &mut TileFinder, tiles: &Tiles, start: [usize; 2], seed: u64) -> [usize; 2] {
    let expected = dijkstra_all(&start, |&cell| {
        let steps = (0..9).filter(|&i| i != 4).map(|i| [i % 3 - 1, i / 3 - 1]);
        let cost = |by: [isize; 2]| if by.contains(&0) { 1_000_000_000_u64 } else { 1_414_213_562 };
        steps.filter_map(move |by| Some((step(tiles, cell, by)?, cost(by))))
    });
    let mut counts = [0, 0];
    for goal in free_cells(tiles) {
        let expected =
            if goal == start { Some(0.0) } else { expected.get(&goal).map(|way| way.1 as f64 / 1e9) };
        let path = finder.shortest(tiles, start, goal).unwrap();
        assert_eq!(path.is_some(), expected.is_some(), "seed {seed}, {start:?} to {goal:?}");
        counts[usize::from(path.is_some())] += 1;
        if let Some((path, expected)) = path.zip(expected) {
            assert!((path.length() - expected).abs() < 1e-6, "seed {seed}: {path:?} is not {expected}");
            assert!((walk(tiles, path) - expected).abs() < 1e-6, "seed {seed}: {path:?}");
            assert_eq!([path.corners().first(), path.corners().last()], [Some(&start), Some(&goal)]);
        }
    }
    counts
}

#[test]
fn paths_on_random_grids_are_as_short_as_dijkstras() {
    // One finder serves every size of grid, and enough searches for its count of them to wrap round.
    let (mut finder, mut totals) = (TileFinder::default(), [0, 0]);
    for seed in 0..600 {
        let (tiles, mut rng) = random(seed);
        let free = free_cells(&tiles);
        for _ in 0..free.len().min(3) {
            let counts = compare(&mut finder, &tiles, free[rng.random_range(0..free.len())], seed);
            totals = [totals[0] + counts[0], totals[1] + counts[1]];
        }
    }
    assert!(totals[0] > 10_000 && totals[1] > 200_000, "{totals:?}");
}

#[test]
fn paths_stay_shortest_as_cells_change() {
    let mut finder = TileFinder::default();
    for seed in 1000..1060 {
        let (mut tiles, mut rng) = random(seed);
        for _ in 0..12 {
            for _ in 0..4 {
                let cell = tiles.size().map(|side| rng.random_range(0..side));
                tiles.set_free(cell, !tiles.is_free(cell)).unwrap();
            }
            let start = tiles.size().map(|side| rng.random_range(0..side));
            tiles.set_free(start, true).unwrap();
            compare(&mut finder, &tiles, start, seed);
        }
    }
}

#[test]
fn a_diagonal_needs_both_side_cells_free() {
    let mut finder = TileFinder::default();
    let mut length = |rows| finder.shortest(&drawn(rows), [0, 0], [1, 1]).unwrap().map(TilePath::length);
    assert_eq!(length(&["..", ".."]), Some(SQRT_2));
    assert_eq!(length(&[".@", ".."]), Some(2.0));
    assert_eq!(length(&[".@", "@."]), None);
}

#[test]
fn a_door_opens_and_shuts_the_way() {
    let (mut tiles, mut finder) = (drawn(&["..@..", "..@..", "..@.."]), TileFinder::default());
    assert_eq!(finder.shortest(&tiles, [0, 0], [4, 0]), Ok(None));
    tiles.set_free([2, 1], true).unwrap();
    let path = finder.shortest(&tiles, [0, 0], [4, 0]).unwrap().unwrap();
    assert_eq!((path.corners(), path.length()), (&[[0, 0], [1, 1], [3, 1], [4, 0]][..], 2.0 + 2.0 * SQRT_2));
    tiles.set_free([2, 1], false).unwrap();
    assert_eq!(finder.shortest(&tiles, [0, 0], [4, 0]), Ok(None));
}

#[test]
fn a_long_path_on_the_widest_grid_has_its_exact_length() {
    // East along row 0, and back west from row 2 to row 3.
    let tiles = Tiles::new([30_000, 4], |[x, y]| y != 1 || x == 29_999).unwrap();
    let mut finder = TileFinder::default();
    let path = finder.shortest(&tiles, [0, 0], [0, 3]).unwrap().unwrap();
    assert_eq!(path.length(), 29_999.0 + 2.0 + 29_998.0 + SQRT_2);
}

#[test]
fn a_cell_in_a_wall_or_off_the_grid_is_an_error() {
    let (mut tiles, mut finder) = (drawn(&[".@."]), TileFinder::default());
    let mut message = |from, to| finder.shortest(&tiles, from, to).unwrap_err().message().to_owned();
    assert_eq!(message([1, 0], [0, 0]), "the start [1, 0] is in a wall");
    assert_eq!(message([0, 0], [0, 1]), "the goal [0, 1] is off the map, which is 3 by 1");
    assert!(message([usize::MAX; 2], [0, 0]).contains("off the map"));
    assert!(tiles.set_free([3, 0], true).is_err());
    for size in [[0, 5], [30_001, 1], [4097, 4096], [usize::MAX; 2]] {
        assert!(Tiles::new(size, |_| true).unwrap_err().fix().contains("30000"));
    }
}
