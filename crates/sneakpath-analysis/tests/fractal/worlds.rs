use std::collections::{BTreeMap, BTreeSet, VecDeque};

use sneakpath_analysis::fractal::{Bitmap, TileWorld, path_dimension};

/// The steps from the start to each tile within reach. It fails if the walls let a path out to the edge.
pub fn flood(world: &TileWorld, diagonals: bool) -> BTreeMap<[usize; 2], usize> {
    let (mut steps, mut queue) = (BTreeMap::from([(world.start(), 0)]), VecDeque::from([world.start()]));
    while let Some([x, y]) = queue.pop_front() {
        assert!(x > 0 && y > 0 && x + 1 < world.size()[0] && y + 1 < world.size()[1], "a leak");
        for next in (x - 1..=x + 1).flat_map(|x| (y - 1..=y + 1).map(move |y| [x, y])) {
            if (diagonals || next[0] == x || next[1] == y)
                && !world.is_wall(next)
                && !steps.contains_key(&next)
            {
                steps.insert(next, steps[&[x, y]] + 1);
                queue.push_back(next);
            }
        }
    }
    steps
}

#[test]
fn generated_worlds_differ_and_are_closed_and_connected() {
    let mut floors = BTreeSet::new();
    for seed in (0..300).chain([u64::MAX]) {
        let world = TileWorld::generate(seed);
        assert_eq!((world.size(), &world), ([50, 50], &TileWorld::generate(seed)));
        let steps = flood(&world, false);
        // Four rooms of 25 tiles and three hallways of 9 are the least that counts as many rooms.
        assert!(steps[&world.goal()] >= 20 && steps.len() >= 127, "seed {seed}");
        assert!(!world.is_wall(world.start()) && floors.insert(steps), "seed {seed}");
    }
}

#[test]
fn worlds_of_other_sizes_are_connected_or_refused() {
    for (seed, size) in (0..40).zip([[25, 25], [25, 120], [80, 31], [256, 256]].into_iter().cycle()) {
        let world = TileWorld::generate_sized(seed, size).unwrap();
        assert!(world.size() == size && flood(&world, false)[&world.goal()] >= 8, "{seed} {size:?}");
    }
    for size in [[24, 50], [50, 257], [0, 0]] {
        assert!(TileWorld::generate_sized(0, size).unwrap_err().to_string().contains("from 25 to 256"));
    }
}

#[test]
fn walls_are_squares_and_steps_are_discs() {
    let world = TileWorld::from_rows(&["#...", "..#.", "...."], [1, 0], [3, 2]).unwrap();
    let expected = Bitmap::from_fn(40, 30, |x, y| {
        let in_disc = (x % 10).abs_diff(5).pow(2) + (y % 10).abs_diff(5).pow(2) < 25;
        [[0, 0], [2, 1]].contains(&[x / 10, y / 10])
            || in_disc && [[1, 0], [1, 1], [2, 2], [3, 2]].contains(&[x / 10, y / 10])
    });
    assert_eq!(world.picture(&[[1.0, 0.0], [1.0, 1.0], [2.0, 2.0], [3.0, 2.0]]), Some(expected));
    assert_eq!(world.picture(&[[4.0, 0.0]]), None);
    assert_eq!(world.picture(&[[f64::NAN, 0.0]]), None);
}

#[test]
fn g_is_the_difference_of_two_dimensions_and_corners_stand_for_their_steps() {
    let world = TileWorld::from_rows(&vec![".".repeat(30); 30], [0, 0], [20, 20]).unwrap();
    let (corners, bent) = ([[0.0, 0.0], [20.0, 20.0]], [[0.0, 0.0], [20.0, 0.0], [20.0, 20.0]]);
    let steps: Vec<_> = (0..=20).map(|step| [f64::from(step); 2]).collect();
    assert_eq!(world.beauty(&corners, &steps), Some(0.0));
    let of = |path: &[[f64; 2]]| world.picture(path).unwrap().dimension().unwrap();
    assert_ne!(of(&bent), of(&steps));
    assert_eq!(world.beauty(&bent, &steps), Some(of(&bent) - of(&steps)));
}

#[test]
fn a_world_measures_the_same_as_a_level() {
    for world in (0..5).map(TileWorld::generate) {
        let [from, to] = [world.start(), world.goal()].map(|tile| tile.map(|along| along as f64));
        let path = [from, [from[0], to[1]], to];
        let in_metres = path.map(|[x, y]| [x + 0.5, 49.5 - y, 0.0]);
        let level = world.to_level().unwrap();
        assert_eq!(level.def().player.start, in_metres[0][..2]);
        assert_eq!(path_dimension(&level, &in_metres), world.picture(&path).unwrap().dimension());
    }
}
