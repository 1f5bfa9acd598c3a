//! Gaps of barely the body's width, and points beside walls.

use rand::RngExt;
use sneakpath::bulk::{V, direction};
use sneakpath::{Level, LevelDef, Shape, WallDef};

use crate::exact::{Tally, player_map};
use crate::scenes::{assert_points, map_of, rng, seeds, shortest, yard};

/// A barrier right across the level, turned and moved at random, whose only opening is `width` wide.
fn barrier(seed: u64, width: f64) -> (Level, [V; 2]) {
    let mut rng = rng(seed);
    let (way, middle) = (direction(rng.random_range(0.0..7.0)), V::new(rng.random(), rng.random()));
    let place = |[u, v]: [f64; 2]| middle + way.rotate(V::new(u, v));
    let (w, far) = (width, 30.0);
    let halves: [Vec<[f64; 2]>; 2] = match seed % 4 {
        // A straight passage, two spikes, a spike and a face, and a passage with two right angles.
        0 => [
            vec![[-2., 0.], [2., 0.], [2., -far], [-2., -far]],
            vec![[-1., w], [3., w], [3., far], [-1., far]],
        ],
        1 => [vec![[0., 0.], [2., -far], [-3., -far]], vec![[0., w], [3., far], [-1., far]]],
        2 => [vec![[0., 0.], [2., -far], [-3., -far]], vec![[-2., w], [2., w], [2., far], [-2., far]]],
        _ => [
            vec![[-2., 0.], [0., 0.], [0., 2.], [2., 2.], [2., -far], [-2., -far]],
            vec![[-2., w], [-w, w], [-w, 2. + w], [2., 2. + w], [2., far], [-2., far]],
        ],
    };
    let ends = [-5.0, 5.0].map(|u| place([u, rng.random_range(-3.0..3.0)]));
    let mut def = LevelDef::new([-8.0, -8.0, 8.0, 8.0], ends[0].into(), ends[1].into());
    def.player.radius = 0.3;
    let wall =
        |half: Vec<_>| WallDef::new(Shape::Polygon(half.into_iter().map(|at| place(at).into()).collect()));
    def.walls = halves.map(wall).to_vec();
    (Level::new(def).unwrap(), ends)
}

#[test]
fn a_gap_lets_the_body_through_from_exactly_its_width() {
    let mut tally = Tally::default();
    for seed in seeds(40) {
        for width in [0.5999, 0.6, 0.600_001, 0.601, 0.62, 0.8] {
            let ((level, ends), case) = (barrier(seed, width), format!("seed {seed}, {width} m"));
            let (map, [from, to]) = (player_map(&level, None), ends.map(|end| end.extend(0.0).into()));
            assert_eq!(shortest(&map, from, to).is_some(), width >= 0.6, "{case}");
            tally.ask(&level, &map, ends, &case);
        }
    }
    tally.finish("gaps", 40);
}

#[test]
fn a_body_pressed_against_a_thin_wall_steps_clear_on_its_own_side() {
    let map = map_of(&yard("wall = [{ rect = [5.2, -10, 5.21, 10] }]"));
    for x in [4.9, 5.0, 5.199, 5.211, 5.3, 5.6] {
        assert_eq!(map.places()[map.place_at([x, 0.1, 0.0]).unwrap()][0] < 5.2, x < 5.2, "{x}");
    }
    let path = shortest(&map, [5.1, 0.0, 0.0], [5.0, 4.0, 0.0]).unwrap();
    assert_points(&path, &[[5.1, 0.0, 0.0], [4.9, 0.0, 0.0], [4.9, 4.0, 0.0]]);
    assert_eq!(shortest(&map, [5.199, 0.0, 0.0], [5.211, 0.0, 0.0]), None);
}

#[test]
fn a_path_to_where_it_starts_is_one_point() {
    let path = shortest(&map_of(&yard("")), [1.0, 2.0, 0.0], [1.0, 2.0, 0.0]).unwrap();
    assert_points(&path, &[[1.0, 2.0, 0.0]]);
    assert_eq!((path.length(), path.cost()), (0.0, 0.0));
}
