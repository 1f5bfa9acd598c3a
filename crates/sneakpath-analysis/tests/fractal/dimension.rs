use sneakpath::{Blocks, FloorDef, Level, LevelDef, Shape, WallDef};
use sneakpath_analysis::fractal::{Bitmap, path_dimension};

const POWERS: [usize; 8] = [1, 2, 4, 8, 16, 32, 64, 128];

#[track_caller]
fn assert_near(found: Option<f64>, expected: f64) {
    assert!(found.is_some_and(|found| (found - expected).abs() < 1e-9), "{found:?} is not {expected}");
}

#[test]
fn known_shapes_have_their_known_dimensions() {
    let of = |inked: fn(usize, usize) -> bool| Bitmap::from_fn(512, 512, inked).dimension_with(&POWERS);
    assert_near(of(|x, y| (x, y) == (7, 9)), 0.0);
    assert_near(of(|_, y| y == 100), 1.0);
    assert_near(of(|x, y| x == y), 1.0);
    assert_near(of(|_, _| true), 2.0);
    assert_near(of(|x, y| x & y == 0), 3f64.log2());
}

#[test]
fn boxes_start_at_the_corner_of_the_ink() {
    // 384 is a multiple of each of Coleman's sides, so the boxes fit the square exactly.
    let square = Bitmap::from_fn(500, 500, |x, y| (13..397).contains(&x) && (101..485).contains(&y));
    assert_near(square.dimension(), 2.0);
}

#[test]
fn there_is_no_dimension_without_ink_or_two_sizes_of_box() {
    assert_eq!(Bitmap::from_fn(64, 64, |_, _| false).dimension(), None);
    assert_eq!(Bitmap::from_fn(0, 5, |_, _| true).dimension(), None);
    for sides in [&[][..], &[4], &[3, 3, 3], &[0, 2, 4]] {
        assert_eq!(Bitmap::from_fn(64, 64, |_, _| true).dimension_with(sides), None, "{sides:?}");
    }
}

/// 100 by 40 m, so a metre is 5 pixels.
fn hall(walls: Vec<WallDef>) -> Level {
    let mut def = LevelDef::new([0.0, 0.0, 100.0, 40.0], [1.0, 1.0], [99.0, 1.0]);
    def.floors.push(FloorDef::new("upper", 3.0, None));
    def.walls = walls;
    Level::new(def).unwrap()
}

/// Eleven discs along pixel row 195, under whatever `wall` inks.
fn drawn(wall: impl Fn(usize, usize) -> bool) -> Option<f64> {
    let disc = |x: usize, y: usize| x < 110 && (x % 10).abs_diff(5).pow(2) + y.abs_diff(195).pow(2) < 25;
    Bitmap::from_fn(500, 200, |x, y| disc(x, y) || wall(x, y)).dimension()
}

fn along_the_south(level: &Level, z: f64) -> Option<f64> {
    path_dimension(level, &[[1.0, 1.0, z], [6.3, 1.0, z], [6.3, 1.0, z], [21.0, 1.0, z]])
}

#[test]
fn a_level_is_drawn_with_north_up_and_the_walls_of_the_paths_floor() {
    let mut low = WallDef::new(Shape::Rect([10.0, 20.0, 60.0, 22.0]));
    low.height = Some(2.0);
    let mut curtain = WallDef::new(Shape::Rect([70.0, 5.0, 71.0, 30.0]));
    curtain.blocks = Blocks::CURTAIN;
    let level = hall(vec![low, curtain]);
    assert_eq!(along_the_south(&level, 0.0), drawn(|x, y| (50..300).contains(&x) && (90..100).contains(&y)));
    assert_eq!(along_the_south(&level, 3.0), drawn(|_, _| false));
}

#[test]
fn a_wall_thinner_than_a_pixel_is_still_drawn() {
    let level = hall(vec![WallDef::new(Shape::Rect([10.0, 20.01, 60.0, 20.05]))]);
    assert_eq!(along_the_south(&level, 0.0), drawn(|x, y| (50..300).contains(&x) && y == 99));
}

#[test]
fn a_path_that_is_empty_or_nowhere_has_no_dimension() {
    let level = hall(vec![WallDef::new(Shape::Rect([10.0, 20.0, 60.0, 22.0]))]);
    assert_eq!(path_dimension(&level, &[]), None);
    for point in [[f64::NAN, 1.0, 0.0], [1e300, 1.0, 0.0], [1.0, 1.0, f64::INFINITY]] {
        assert_eq!(path_dimension(&level, &[[1.0, 1.0, 0.0], point]), None, "{point:?}");
    }
}
