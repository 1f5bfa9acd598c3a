//! Tiles as a level.

use sneakpath::{Level, Shape};

use crate::grids::{cells, drawn, free_cells, random};

#[test]
fn the_first_row_is_north_and_walls_are_merged() {
    let def = drawn(&["@@..", "@@..", "...@"]).to_level([0, 2], [3, 0]).unwrap();
    assert_eq!((def.bounds, def.player.start, def.goal.at), ([0.0, 0.0, 4.0, 3.0], [0.5, 0.5], [3.5, 2.5]));
    let shapes: Vec<_> = def.walls.iter().map(|wall| wall.shape.clone()).collect();
    assert_eq!(shapes, [Shape::Rect([0.0, 1.0, 2.0, 3.0]), Shape::Rect([3.0, 0.0, 4.0, 1.0])]);
    Level::new(def).unwrap();
    assert_eq!(
        drawn(&[".@"]).to_level([0, 0], [1, 0]).unwrap_err().message(),
        "the goal [1, 0] is in a wall"
    );
}

#[test]
fn walls_cover_each_blocked_cell_once_and_no_free_one() {
    for seed in 0..60 {
        let tiles = random(seed).0;
        let start = free_cells(&tiles)[0];
        let def = tiles.to_level(start, start).unwrap();
        for cell in cells(&tiles) {
            let [x, y] = tiles.centre(cell);
            let covers = |shape: &Shape| matches!(*shape, Shape::Rect([a, b, c, d]) if a < x && x < c && b < y && y < d);
            let count = def.walls.iter().filter(|wall| covers(&wall.shape)).count();
            assert_eq!(count, usize::from(!tiles.is_free(cell)), "seed {seed}, {cell:?}");
        }
    }
}
