//! Mistakes get errors that say what is wrong.

use sneakpath::nav::{DoorState, GraphDef, NavMap, NavOptions, Pathfinder, StepDef};

use crate::scenes::{map_of, yard};

#[test]
fn a_point_in_a_wall_or_off_the_map_or_not_a_number_is_an_error() {
    let map = map_of(&yard("wall = [{ rect = [4, -1, 6, 1] }]"));
    let fault = |from, to| Pathfinder::default().shortest(&map, from, to).unwrap_err().message().to_owned();
    assert_eq!(fault([5.0, 0.0, 0.0], [0.0; 3]), "the start, [5, 0], is in a wall or off the map");
    assert_eq!(fault([0.0; 3], [20.1, 0.0, 0.0]), "the goal, [20.1, 0], is in a wall or off the map");
    assert_eq!(fault([0.0, 0.0, f64::NAN], [0.0; 3]), "a coordinate cannot be NaN");
    assert_eq!(map.place_at([f64::INFINITY, 0.0, 0.0]), None);
    assert_eq!(map.clone().set_door(0, DoorState::Open).unwrap_err().message(), "there is no door 0");
}

#[test]
fn options_out_of_range_are_refused() {
    let made = |change: fn(&mut NavOptions)| {
        let mut options = NavOptions::default();
        change(&mut options);
        NavMap::new(&yard(""), options)
            .map(|map| map.places().len())
            .map_err(|error| error.message().to_owned())
    };
    assert_eq!(made(|options| options.radius = -1.0).unwrap_err(), "a radius cannot be -1");
    assert_eq!(made(|options| options.speed = f64::NAN).unwrap_err(), "a speed cannot be NaN");
    assert_eq!(
        made(|options| options.cell = Some(1.0 / 64.0)).unwrap_err(),
        "a cell of 0.015625 m makes 2457600 cells on this level, and the limit is 2000000"
    );
    // A body too large for the level has nowhere to stand, and one cell too large still gives it somewhere.
    assert_eq!(made(|options| options.radius = 11.0), Ok(0));
    assert!(made(|options| options.cell = Some(1000.0)).unwrap() > 0);
}

#[test]
fn a_faulty_graph_is_refused_with_the_item_at_fault() {
    let fault = |change: fn(&mut GraphDef)| {
        let mut def = GraphDef::new(vec![[0.0; 3], [1.0; 3]], vec![StepDef::new(0, 1)]);
        change(&mut def);
        NavMap::from_graph(&def).unwrap_err().to_string()
    };
    for (text, list, message) in [
        (fault(|def| def.steps[0].ends[1] = 2), "steps", "there is no place 2"),
        (fault(|def| def.steps[0].door = Some(0)), "steps", "there is no door 0"),
        (fault(|def| def.steps[0].length = Some(-1.0)), "steps", "cannot be -1"),
        (fault(|def| def.places[1][2] = f64::NAN), "places", "cannot be NaN"),
        (fault(|def| def.doors.push(f64::INFINITY)), "doors", "cannot be inf"),
    ] {
        assert!(text.contains(list) && text.contains(message), "{text}");
    }
    let empty = NavMap::from_graph(&GraphDef::default()).unwrap();
    assert!(Pathfinder::default().shortest(&empty, [0.0; 3], [0.0; 3]).is_err());
}

#[test]
fn open_floor_that_is_too_tight_names_the_radius() {
    let map = map_of(&yard("wall = [{ rect = [0, -10, 4, 10] }, { rect = [4.5, -10, 9, 10] }]"));
    let error = Pathfinder::default().shortest(&map, [4.25, 0.0, 0.0], [-5.0, 0.0, 0.0]).unwrap_err();
    assert_eq!(error.message(), "the start, [4.25, 0], has no room for a body of radius 0.3 m");
}
