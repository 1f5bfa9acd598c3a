//! The probability map of a lost target.

use sneakpath::Level;
use sneakpath::nav::{DoorState, GraphDef, NavMap, Quarry, StepDef, Whereabouts};
use sneakpath_levelgen::usual;

use crate::scenes::{map_of, shortest, yard};

fn quarry(speed: f64, run: f64, restlessness: f64) -> Quarry {
    let mut quarry = Quarry::default();
    (quarry.speed, quarry.run, quarry.restlessness) = (speed, run, restlessness);
    quarry
}

/// Places at x = 0, 1, 2 and so on, with door 0 between the last two.
fn corridor(count: usize) -> NavMap {
    let places = (0..count).map(|x| [x as f64, 0.0, 0.0]).collect();
    let mut def = GraphDef::new(places, (1..count).map(|x| StepDef::new(x - 1, x)).collect());
    (def.doors, def.steps[count - 2].door) = (vec![0.0], Some(0));
    NavMap::from_graph(&def).unwrap()
}

/// A run after which each metre halves the chance.
const HALVING: f64 = std::f64::consts::LOG2_E;

#[track_caller]
fn assert_chances(whereabouts: &Whereabouts, shares: &[f64]) {
    let (found, total): (Vec<f64>, f64) = (whereabouts.probabilities().collect(), shares.iter().sum());
    assert_eq!(found.len(), shares.len());
    assert!(found.iter().zip(shares).all(|(a, b)| (a - b / total).abs() < 1e-5), "{found:?}");
}

#[test]
fn those_still_running_are_at_the_front() {
    let map = corridor(4);
    let mut whereabouts = Whereabouts::new(&map, [0.0; 3], quarry(2.0, HALVING, 0.0)).unwrap();
    assert_chances(&whereabouts, &[1.0, 0.0, 0.0, 0.0]);
    whereabouts.spread(&map, 0.6).unwrap();
    assert_chances(&whereabouts, &[8.0, 4.0 + 2.0 + 1.0, 0.0, 0.0]);
    whereabouts.spread(&map, 5.0).unwrap();
    assert_chances(&whereabouts, &[8.0, 4.0, 2.0, 1.0]);
    // 1 m at 4 in 15, and 2 m or cut off at that for 3 in 15.
    assert!((whereabouts.expected_distance(&map, [0.0; 3], 2.0).unwrap() - 10.0 / 15.0).abs() < 1e-5);
}

#[test]
fn a_look_as_it_would_be_passing_counts_against_everywhere_beyond() {
    let map = corridor(4);
    for (seconds, left, shares) in [(0.6, 11.5, [8.0, 2.0, 1.0, 0.5]), (5.0, 13.0, [8.0, 2.0, 2.0, 1.0])] {
        let mut whereabouts = Whereabouts::new(&map, [0.0; 3], quarry(2.0, HALVING, 0.0)).unwrap();
        whereabouts.spread(&map, seconds).unwrap();
        whereabouts.clear([1.0, 0.0, 0.0], 0.5, |_| 0.5).unwrap();
        whereabouts.spread(&map, 5.0).unwrap();
        assert_chances(&whereabouts, &shares);
        assert!((whereabouts.remaining() - left / 15.0).abs() < 1e-5);
    }
}

#[test]
fn a_door_locked_in_time_ends_the_run() {
    let mut map = corridor(4);
    let mut whereabouts = Whereabouts::new(&map, [0.0; 3], quarry(2.0, HALVING, 0.0)).unwrap();
    map.set_door(0, DoorState::Locked).unwrap();
    whereabouts.spread(&map, 5.0).unwrap();
    assert_chances(&whereabouts, &[8.0, 4.0, 3.0, 0.0]);
}

#[test]
fn a_restless_target_comes_back_to_a_cleared_place_and_is_anywhere_in_the_end() {
    let map = corridor(8);
    let mut whereabouts = Whereabouts::new(&map, [0.0; 3], quarry(3.0, 5.0, 1.0)).unwrap();
    whereabouts.spread(&map, 5.0).unwrap();
    whereabouts.clear([0.0; 3], 3.5, |_| 1.0).unwrap();
    assert_eq!(whereabouts.probabilities().take(4).sum::<f64>(), 0.0);
    let left = whereabouts.remaining();
    whereabouts.spread(&map, 600.0).unwrap();
    assert!(whereabouts.probabilities().all(|chance| (chance - 0.125).abs() < 1e-3));
    assert!((whereabouts.remaining() - left).abs() < 1e-3);
}

#[test]
fn it_spreads_round_walls_as_fast_as_the_target_and_no_faster() {
    for seed in 0..3 {
        let level = Level::new(usual(seed)).unwrap();
        let (map, [x, y]) = (map_of(&level), level.def().player.start);
        let mut whereabouts = Whereabouts::new(&map, [x, y, 0.0], quarry(3.0, 10.0, 1.0)).unwrap();
        let mut stepped = whereabouts.clone();
        whereabouts.spread(&map, 5.0).unwrap();
        (0..160).for_each(|_| stepped.spread(&map, 1.0 / 32.0).unwrap());
        assert!(whereabouts.probabilities().eq(stepped.probabilities()));
        assert!((whereabouts.remaining() - 1.0).abs() < 1e-4);
        for (&at, chance) in map.places().iter().zip(whereabouts.probabilities()).step_by(7) {
            let walk = shortest(&map, [x, y, 0.0], at).map_or(f64::INFINITY, |path| path.cost());
            // Steps in eight directions are up to 8.3% longer than the taut way, and the start moves to a place.
            assert!(if chance > 0.0 { walk <= 15.6 } else { walk >= 15.0 / 1.083 - 1.0 }, "{seed}: {walk}");
        }
    }
}

#[test]
fn searchers_go_to_what_is_left_and_share_it_out() {
    let map = map_of(&yard("wall = [{ rect = [-10, -8, 20, -1.5] }, { rect = [-10, 1.5, 20, 8] }]"));
    let mut whereabouts = Whereabouts::new(&map, [5.0, 0.0, 0.0], quarry(3.0, 10.0, 0.0)).unwrap();
    whereabouts.spread(&map, 20.0).unwrap();
    whereabouts.clear([5.0, 0.0, 0.0], 6.0, |_| 1.0).unwrap();
    let first = whereabouts.best_place(&map, [8.0, 0.0, 0.0], &[]).unwrap().unwrap();
    let second = whereabouts.best_place(&map, [8.0, 0.0, 0.0], &[first]).unwrap().unwrap();
    assert!(first[0] > 10.0 && second[0] < 0.0, "{first:?} and {second:?}");
}

#[test]
fn a_search_that_looks_only_where_it_stands_comes_to_an_end() {
    let level = Level::new(usual(5)).unwrap();
    let (map, [x, y]) = (map_of(&level), level.def().player.start);
    let mut whereabouts = Whereabouts::new(&map, [x, y, 0.0], quarry(3.0, 10.0, 0.0)).unwrap();
    whereabouts.spread(&map, 60.0).unwrap();
    let mut at = [x, y, 0.0];
    for _ in map.places() {
        let Some(next) = whereabouts.best_place(&map, at, &[]).unwrap() else { break };
        whereabouts.clear(next, 0.6, |_| 1.0).unwrap();
        at = next;
    }
    assert_eq!(whereabouts.remaining(), 0.0);
    assert!(whereabouts.probabilities().all(|chance| chance == 0.0));
}

#[test]
fn bad_input_is_refused() {
    let (map, other) = (map_of(&yard("wall = [{ rect = [0, 0, 4, 4] }]")), corridor(3));
    let in_wall = Whereabouts::new(&map, [2.0, 2.0, 0.0], Quarry::default()).unwrap_err();
    assert!(in_wall.message().contains("last place"), "{in_wall}");
    for wrong in [quarry(-1.0, 1.0, 0.0), quarry(1.0, f64::NAN, 0.0), quarry(1.0, 1.0, 1.5)] {
        assert!(Whereabouts::new(&map, [9.0, 0.0, 0.0], wrong).is_err());
    }
    let mut whereabouts = Whereabouts::new(&map, [9.0, 0.0, 0.0], quarry(0.0, 0.0, 1.0)).unwrap();
    assert!(whereabouts.spread(&map, f64::NAN).is_err());
    assert!(whereabouts.spread(&other, 1.0).unwrap_err().message().contains("another map"));
    whereabouts.spread(&map, 1.0).unwrap();
    whereabouts.clear([9.0, 0.0, 0.0], 5.0, |_| f64::NAN).unwrap();
    assert_eq!(whereabouts.remaining(), 1.0);
}
