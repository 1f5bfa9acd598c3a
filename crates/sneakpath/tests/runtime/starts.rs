//! Guards who begin off their route, or part-way through it.

use rand::RngExt;
use sneakpath::Level;
use sneakpath::bulk::V;

use crate::scenes::{assert_pose, guard_on, guarded, only_guard, rng, seeds, yard};

const LINE: &str = "{ at = [0, 0] }, { at = [4, 0] }";

#[test]
fn a_guard_off_its_route_walks_to_the_first_stop_once() {
    let level = yard(&guard_on(LINE, "start = [0, -3]"));
    assert_pose(&level, 0.0, [0.0, -3.0, 0.0], 90.0);
    // 3 s there and 0.5 s to turn east. Then laps of 4 + 1 + 4 + 1 s.
    assert_pose(&level, 4.5, [1.0, 0.0, 0.0], 0.0);
    assert_pose(&level, 104.5, [1.0, 0.0, 0.0], 0.0);
}

#[test]
fn a_phase_starts_a_guard_part_way_and_keeps_its_whole_path() {
    let level = yard(&guard_on(LINE, "phase = 26"));
    assert_pose(&level, 0.0, [3.0, 0.0, 0.0], 180.0);
    assert_pose(&level, 3.5, [0.0, 0.0, 0.0], 270.0);
    assert_pose(&level, 45.0, [1.0, 0.0, 0.0], 0.0);
    assert_eq!(only_guard(&level).path(), [[0.0, 0.0], [4.0, 0.0], [0.0, 0.0]]);
    assert_pose(&yard(&guard_on(LINE, "phase = 26\npatrol = 'once'")), 0.0, [4.0, 0.0, 0.0], 0.0);
}

#[test]
fn a_phase_only_shifts_the_clock() {
    for seed in seeds(60) {
        let (plain, rng) = (guarded(seed), &mut rng(seed));
        let mut def = plain.def().clone();
        def.guards.iter_mut().for_each(|guard| guard.phase = rng.random_range(0.0f64..15.0).powi(2));
        let shifted = Level::new(def).unwrap();
        for (plain, shifted) in plain.guards().zip(shifted.guards()) {
            for time in [0.0, rng.random_range(0.0..20.0), rng.random_range(0.0..500.0)] {
                let (a, b) = (plain.pose(time + shifted.def().phase), shifted.pose(time));
                let turn = (a.heading - b.heading + 180.0).rem_euclid(360.0) - 180.0;
                assert!(
                    V::from(a.at).distance(b.at.into()) < 1e-7 && turn.abs() < 1e-5,
                    "seed {seed}: {a:?} {b:?}"
                );
            }
        }
    }
}
