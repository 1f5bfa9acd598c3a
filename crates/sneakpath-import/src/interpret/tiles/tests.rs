use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sneakpath::Level;

use super::{MAX_CORNERS, merged, united};

type Polygon = Vec<[f64; 2]>;

fn sides(polygon: &Polygon) -> impl Iterator<Item = (&[f64; 2], &[f64; 2])> {
    polygon.iter().zip(polygon.iter().cycle().skip(1))
}

fn winds_round(polygon: &Polygon, [x, y]: [f64; 2]) -> bool {
    let crossed = sides(polygon).filter(|(a, b)| (a[1] > y) != (b[1] > y));
    let east = crossed.filter(|(a, b)| a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0]) > x);
    east.map(|(a, b)| if b[1] > a[1] { 1 } else { -1 }).sum::<i32>() != 0
}

fn covers(polygons: &[Polygon], point: [f64; 2]) -> usize {
    polygons.iter().filter(|polygon| winds_round(polygon, point)).count()
}

fn area(polygons: &[Polygon]) -> f64 {
    let twice = |polygon| sides(polygon).map(|(a, b)| a[0] * b[1] - a[1] * b[0]).sum::<f64>().abs();
    polygons.iter().map(twice).sum::<f64>() / 2.0
}

fn assert_a_level_takes(polygons: &[Polygon]) {
    assert!(polygons.iter().all(|polygon| polygon.len() <= MAX_CORNERS));
    let walls: String = polygons.iter().map(|corners| format!("[[wall]]\npolygon = {corners:?}\n")).collect();
    let head = "version = 1\nbounds = [-99, -99, 999, 999]\nplayer = { start = [-90, -90] }\ngoal = { at = [-80, -90] }";
    Level::from_toml(&format!("{head}\n{walls}")).unwrap();
}

fn merged_as_floats(cells: &[(i32, i32)]) -> Vec<Polygon> {
    merged(cells).iter().map(|polygon| polygon.iter().map(|corner| corner.map(f64::from)).collect()).collect()
}

fn square((x, y): (i32, i32)) -> Polygon {
    [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]].map(|corner| corner.map(f64::from)).to_vec()
}

#[test]
fn any_cells_are_covered_once_and_nothing_else_is() {
    let mut random = Pcg64::seed_from_u64(1);
    for _ in 0..60 {
        let count = random.random_range(0..400);
        let cells: Vec<_> =
            (0..count).map(|_| (random.random_range(-6..6), random.random_range(-6..6))).collect();
        let distinct: BTreeSet<_> = cells.iter().copied().collect();
        let squares: Vec<_> = cells.iter().copied().map(square).collect();
        for polygons in [merged_as_floats(&cells), united(&squares)] {
            assert_a_level_takes(&polygons);
            assert_eq!(area(&polygons), distinct.len() as f64);
            for (x, y) in (-7..7).flat_map(|x| (-7..7).map(move |y| (x, y))) {
                let point = [f64::from(x) + 0.37, f64::from(y) + 0.61];
                assert_eq!(covers(&polygons, point), usize::from(distinct.contains(&(x, y))), "{cells:?}");
            }
        }
    }
}

#[test]
fn a_block_is_one_rectangle_and_a_room_is_two_pieces() {
    let block: Vec<_> = (0..30).flat_map(|x| (0..20).map(move |y| (x, y))).collect();
    assert_eq!(merged(&block), [[[30, 0], [30, 20], [0, 20], [0, 0]]]);
    let room: Vec<_> = block.into_iter().filter(|&(x, y)| x % 29 == 0 || y % 19 == 0).collect();
    assert_eq!(merged(&room).len(), 2);
    assert_eq!(united(&room.into_iter().map(square).collect::<Vec<_>>()).len(), 2);
}

#[test]
fn a_long_staircase_is_cut_to_keep_its_corners_few() {
    let cells: Vec<_> = (0..600).flat_map(|step| [(step, step), (step + 1, step)]).collect();
    for polygons in [merged_as_floats(&cells), united(&cells.iter().copied().map(square).collect::<Vec<_>>())]
    {
        assert_a_level_takes(&polygons);
        assert_eq!(area(&polygons), 1200.0);
        assert!(polygons.len() <= 10, "{}", polygons.len());
    }
}

#[test]
fn tangled_outlines_are_covered_once_and_nothing_else_is() {
    let mut random = Pcg64::seed_from_u64(2);
    for round in 0..150 {
        // Corners on a coarse grid make sides that overlap and touch.
        let grain = [1.0, 3.0, 1e9][round % 3];
        let mut shapes = vec![Vec::new(); random.random_range(1..6)];
        for shape in &mut shapes {
            for _ in 0..random.random_range(0..12) {
                shape.push([(); 2].map(|()| (random.random_range(0.0..8.0_f64) * grain).round() / grain));
            }
        }
        let polygons = united(&shapes);
        assert_a_level_takes(&polygons);
        for _ in 0..200 {
            let point = [(); 2].map(|()| random.random_range(0.0..8.0));
            assert_eq!(covers(&polygons, point), covers(&shapes, point).min(1), "{point:?} in {shapes:?}");
        }
    }
}

#[test]
fn what_has_no_area_or_is_out_of_reach_does_no_harm() {
    let line = vec![[0.0, 0.0], [1.0, 1.0], [2.0, 2.0]];
    assert!(united(&[vec![], vec![[1.0, 1.0]; 5], line, vec![[f64::NAN; 2]; 3]]).is_empty());
    assert_eq!(united(&[vec![[-1e300, -1e300], [f64::INFINITY, 0.0], [0.0, 1e300]]]).len(), 1);
    assert_eq!(merged(&[(i32::MIN, i32::MIN), (i32::MAX - 1, i32::MIN), (i32::MAX, i32::MAX)]).len(), 2);
}
