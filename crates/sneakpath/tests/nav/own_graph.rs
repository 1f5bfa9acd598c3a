//! A game's own places and steps.

use sneakpath::nav::{DoorState, GraphDef, NavMap, StepDef};

use crate::scenes::{assert_points, shortest};

const SQUARE: [[f64; 3]; 4] = [[0.0; 3], [4.0, 0.0, 0.0], [4.0, 3.0, 0.0], [0.0, 3.0, 0.0]];

#[test]
fn a_path_goes_through_the_places_and_heeds_lengths_directions_and_doors() {
    let mut def = GraphDef::new(
        SQUARE.to_vec(),
        [[0, 1], [1, 2], [2, 3], [0, 2]].map(|[a, b]| StepDef::new(a, b)).to_vec(),
    );
    (def.doors, def.steps[3].door, def.steps[2].one_way, def.steps[0].length) =
        (vec![4.0], Some(0), true, Some(4.5));
    let mut map = NavMap::from_graph(&def).unwrap();
    let round = shortest(&map, [-1.0, 0.0, 0.0], SQUARE[2]).unwrap();
    assert_points(&round, &[[-1.0, 0.0, 0.0], SQUARE[0], SQUARE[1], SQUARE[2]]);
    assert_eq!((round.length(), round.cost()), (8.0, 8.5));

    map.set_door(0, DoorState::Open).unwrap();
    let across = shortest(&map, SQUARE[0], SQUARE[3]).unwrap();
    assert_eq!(across.points().iter().map(|point| point.door).collect::<Vec<_>>(), [None, Some(0), None]);
    assert_eq!(across.cost(), 9.0);
    assert_eq!(shortest(&map, SQUARE[3], SQUARE[0]), None);
}

#[test]
fn the_nearest_place_is_found_from_any_height_and_distance() {
    let map =
        NavMap::from_graph(&GraphDef::new(vec![[0.0; 3], [0.0, 0.0, 3.0], [9.0, 0.0, 0.0]], Vec::new()))
            .unwrap();
    let points = [[0.0, 1.0, 1.0], [0.0, 1.0, 2.0], [1e6, 0.0, 0.0]];
    assert_eq!(points.map(|at| map.place_at(at)), [Some(0), Some(1), Some(2)]);
}
