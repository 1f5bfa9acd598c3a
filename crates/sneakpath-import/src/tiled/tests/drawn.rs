//! Every outline here lies on the picture that Tiled 1.8's `tmxrasterizer` makes of `drawn.tmx`, given a tile
//! with its collision triangle painted on. `drawn.tmj` is Tiled's export of that map, less its white space.

use super::*;

const MAP: &str = include_str!("drawn.tmx");

#[test]
fn the_json_that_tiled_exports_gives_the_same_scene() {
    assert_eq!(scene(include_str!("drawn.tmj")), scene(MAP));
}

#[test]
fn collision_shapes_follow_all_eight_flips_of_a_tall_tile() {
    let grid = &scene(MAP).grids[0];
    let triangles = [
        [[33.0, 52.0], [57.0, 52.0], [33.0, 88.0]],
        [[121.0, 52.0], [97.0, 52.0], [121.0, 88.0]],
        [[161.0, 92.0], [185.0, 92.0], [161.0, 56.0]],
        [[249.0, 92.0], [225.0, 92.0], [249.0, 56.0]],
        [[289.0, 68.0], [289.0, 92.0], [325.0, 68.0]],
        [[393.0, 68.0], [393.0, 92.0], [357.0, 68.0]],
        [[417.0, 92.0], [417.0, 68.0], [453.0, 92.0]],
        [[521.0, 92.0], [521.0, 68.0], [485.0, 92.0]],
    ];
    assert_eq!(grid.cells.len(), triangles.len());
    for (&(column, _, kind), triangle) in grid.cells.iter().zip(triangles) {
        let corner = [grid.origin[0] + f64::from(column) * 32.0, grid.origin[1]];
        assert_near(
            &grid.kinds[kind as usize].solid[0],
            &triangle.map(|[x, y]| [x - corner[0], y - corner[1]]),
        );
    }
}

#[test]
fn shapes_turn_about_their_position_in_offset_groups() {
    let things = scene(MAP).things;
    assert_near(points(&things[0]), &[[80.0, 130.0], [166.6, 180.0], [146.6, 214.6], [60.0, 164.6]]);
    assert_near(points(&things[1]), &[[240.0, 190.0], [296.6, 133.4], [324.9, 161.7], [296.6, 218.3]]);
    let ellipse = points(&things[2]);
    assert_near(&[ellipse[0], ellipse[6]], &[[478.3, 246.4], [426.7, 207.0]]);
    assert_eq!(points(&things[3]), [[580.0, 150.0], [580.0, 220.0], [530.0, 220.0]]);
    assert_eq!([0, 1, 7].map(|i| things[i].heading), [Some(330.0), Some(45.0), None]);
}

#[test]
fn tile_objects_are_aligned_scaled_offset_flipped_and_turned() {
    let things = scene(MAP).things;
    assert_near(points(&things[4]), &[[95.2, 326.6], [155.4, 348.5], [130.7, 416.2], [70.6, 394.3]]);
    assert_near(points(&things[6]), &[[433.6, 363.2], [409.6, 404.8], [326.4, 356.8], [350.4, 315.2]]);
    let triangles = [
        [[100.7, 335.0], [145.8, 351.4], [82.2, 385.7]],
        [[257.9, 303.0], [216.4, 327.0], [284.9, 349.8]],
        [[354.4, 324.4], [336.4, 355.6], [416.7, 360.4]],
        [[528.0, 350.0], [552.0, 350.0], [528.0, 386.0]],
    ];
    for (thing, triangle) in things[4..].iter().zip(triangles) {
        let Figure::Body { solid, .. } = &thing.figure else { panic!("{thing:?} is not a body") };
        assert_near(&solid[0], &triangle);
    }
}
