use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;

/// Steps of 0.3 by 0.15 m, eastwards from x = 0.
fn stairs(count: u32) -> Mesh {
    let step = |i: f64| block([0.3 * i, -1., 0.3 * i + 0.3, 1.], 0.0, 0.15 * (i + 1.0));
    (0..count).map(f64::from).flat_map(step).collect()
}

#[test]
fn low_stairs_and_ramps_are_walked_up_from_the_front_only() {
    for flight in [stairs(6), wedge([0., -1., 1.8, 1.], 0.0, [0.0, 0.9])] {
        for degrees in [0.0, 17.0, 45.0, 200.0] {
            let parts = [flight.clone(), block([1.8, -2., 6., 2.], 0.0, 0.9)];
            let solids = made(&[ground(), turned(&parts[0], degrees), turned(&parts[1], degrees)]);
            let at = |point, z| [turn(point, degrees)[0], turn(point, degrees)[1], z];
            assert_eq!(solids.links, []);
            assert!(walks(&solids, at([-2., 0.], 0.), at([4., 0.], 0.9)), "{degrees}");
            assert!(!walks(&solids, at([4., 5.], 0.), at([4., 0.], 0.9)));
            assert!(!walks(&solids, at([1.5, 5.], 0.), at([1.5, -5.], 0.)));
        }
    }
}

#[test]
fn stairs_or_a_ramp_to_the_next_storey_are_a_link() {
    for flight in [stairs(20), wedge([0., -1., 6., 1.], 0.0, [0.0, 3.0])] {
        let solids = made(&[ground(), flight, block([6., -4., 12., 4.], 2.8, 3.0)]);
        let [link] = &solids.links[..] else { panic!("{:?}", solids.links) };
        assert_eq!((link.from.floor.as_deref(), link.to.floor.as_deref()), (None, Some("floor at 3 m")));
        assert!(link.from.at[0] < 0.0 && link.to.at[0] > 5.5, "{link:?}");
        assert!(link.from.at[1].abs() < 0.1 && link.to.at[1].abs() < 0.1, "{link:?}");
        assert!(walks(&solids, [9., -6., 0.], [9., 6., 0.]) && walks(&solids, [9., -3., 3.], [9., 3., 3.]));
    }
}

#[test]
fn stairs_that_are_walled_off_lead_nowhere() {
    let solids = made(&[
        ground(),
        stairs(20),
        block([6., -4., 12., 4.], 2.8, 3.0),
        block([3.1, -2., 3.2, 2.], 0., 6.),
    ]);
    assert_eq!(solids.links, []);
    assert!(solids.approximated.iter().any(|note| note.contains("lead from the ground to \"floor at 3 m\"")));
}

#[test]
fn a_long_gentle_ramp_is_cut_once_where_it_is_a_storey_up() {
    let solids = made(&[ground(), wedge([-12., -2., 12., 2.], 0.0, [0.0, 3.0])]);
    let [link] = &solids.links[..] else { panic!("{:?}", solids.links) };
    assert!((link.to.at[0] - link.from.at[0]).abs() < 1.2, "{link:?}");
    assert!(
        walks(&solids, [-14., 0., 0.], [1., 0., 1.625]) && walks(&solids, [3., 0., 1.875], [11., 0., 2.875])
    );
}

#[test]
fn a_low_beam_over_a_dais_is_no_bar_to_the_ground_beside_it() {
    let solids = made(&[ground(), block([0., 0., 4., 4.], 0., 0.3), block([2., -8., 2.2, 4.], 2.0, 2.4)]);
    assert!(walks(&solids, [0., -4., 0.], [4., -4., 0.]) && !walks(&solids, [1., 2., 0.3], [3., 2., 0.3]));
}

#[test]
fn named_storeys_choose_the_floors() {
    let slab = |z| block([0., 0., 9., 9.], z - 0.2, z);
    let storeys = [("cellar", [-3., 0.]), ("hall", [0., 2.5])]
        .map(|(name, heights)| Storey { name: name.into(), heights });
    let solids = solids(&[slab(-3.), slab(0.), slab(3.)], &storeys, 0.3).unwrap();
    assert_eq!((solids.ground, solids.floors.len()), (-3.0, 1));
    assert_eq!(
        [-0.5, 0.0, 5.0].map(|z| solids.floor_under([1., 1., z])),
        [None, Some(("hall", 3.)), Some(("hall", 3.))]
    );
}

#[test]
fn any_heap_of_blocks_ramps_and_sheets_makes_a_valid_level() {
    for seed in 0..40 {
        let mut random = Pcg32::seed_from_u64(seed);
        let mut meshes = vec![block([-30., -30., 30., 30.], -0.2, 0.0)];
        for _ in 0..12 {
            let mut number = |most: u32| f64::from(random.random_range(0..=most)) / 4.0;
            let (x, y, z) = (number(24), number(24), number(1) * number(40));
            let (rect, top) = ([x, y, x + number(20), y + number(20)], z + number(8));
            let mut mesh = wedge(rect, z, [top, top + number(1) * number(40)]);
            mesh.truncate(if number(3) == 0.0 { 7 } else { 12 });
            meshes.push(turned(&mesh, number(1) * number(5_000)));
        }
        assert!(walks(&made(&meshes), [-25., -25., 0.], [25., -25., 0.]), "seed {seed}");
    }
}
