//! Doors that are open, shut and locked, and that change.

use sneakpath::nav::{DoorState, NavMap, NavOptions, Walker};
use sneakpath::{Level, World};

use crate::scenes::{assert_points, map_of, shortest, yard};

const WEST: [f64; 3] = [0.0; 3];
const EAST: [f64; 3] = [10.0, 0.0, 0.0];

/// A wall from x = 5 to 5.2, with a door of 2 s at y = 0.
fn hall(door: &str) -> Level {
    yard(&format!(
        "wall = [{{ rect = [5, -10, 5.2, -1] }}, {{ rect = [5, 1, 5.2, 10] }}]
        [[door]]\nname = 'd'\nrect = [5, -1, 5.2, 1]\ntime = 2\n{door}"
    ))
}

#[test]
fn a_shut_door_costs_its_time_an_open_one_nothing_and_a_locked_one_is_a_wall() {
    let mut map = map_of(&hall(""));
    for (state, toll) in
        [(DoorState::Shut, Some(3.0)), (DoorState::Open, Some(0.0)), (DoorState::Locked, None)]
    {
        map.set_door(0, state).unwrap();
        let path = shortest(&map, WEST, EAST);
        assert_eq!(path.as_ref().map(|path| ((path.cost() - path.length()) * 1e3).round() / 1e3), toll);
        assert!(path.is_none_or(|path| (path.length() - 10.0).abs() < 1e-9));
    }
}

#[test]
fn a_path_stops_where_the_body_touches_a_door_and_names_it_until_it_is_clear() {
    let path = shortest(&map_of(&hall("")), WEST, EAST).unwrap();
    assert_points(&path, &[WEST, [4.7, 0.0, 0.0], [5.5, 0.0, 0.0], EAST]);
    assert_eq!(path.points().iter().map(|point| point.door).collect::<Vec<_>>(), [None, None, Some(0), None]);
    let onward = shortest(&map_of(&hall("")), path.points()[1].at, EAST).unwrap();
    assert_eq!(onward.points()[1].door, Some(0));
    assert!((onward.cost() - (5.3 + 3.0)).abs() < 1e-4);
}

#[test]
fn both_leaves_of_a_double_door_are_named() {
    let level =
        yard("door = [{ name = 'a', rect = [5, -10, 5.2, 0] }, { name = 'b', rect = [5, 0, 5.2, 10] }]");
    let mut map = map_of(&level);
    (0..2).for_each(|door| map.set_door(door, DoorState::Open).unwrap());
    let mut named: Vec<_> =
        shortest(&map, WEST, EAST).unwrap().points().iter().filter_map(|p| p.door).collect();
    named.sort_unstable();
    assert_eq!(named, [0, 1]);
}

#[test]
fn a_slow_door_is_walked_round() {
    // Round the wall's end at y = 3 is about 12 m. The door is worth 1.5 m for each second.
    for (time, uses_door) in [(1.0, true), (2.0, false)] {
        let level = yard(&format!(
            "wall = [{{ rect = [5, -10, 5.2, -1] }}, {{ rect = [5, 1, 5.2, 3] }}]
            door = [{{ name = 'd', rect = [5, -1, 5.2, 1], time = {time} }}]"
        ));
        let path = shortest(&map_of(&level), WEST, EAST).unwrap();
        assert_eq!(path.points().iter().any(|point| point.door.is_some()), uses_door);
    }
}

#[test]
fn a_door_is_locked_to_those_who_may_not_open_it_unless_it_stands_open() {
    let mut player = NavOptions::default();
    player.walker = Walker::Player;
    let level = hall("opened_by = ['guards']");
    assert!(shortest(&map_of(&level), WEST, EAST).is_some());
    assert_eq!(shortest(&NavMap::new(&level, player).unwrap(), WEST, EAST), None);
    let ajar = NavMap::new(&hall("opened_by = ['guards']\nopen = true"), player).unwrap();
    assert_eq!(shortest(&ajar, WEST, EAST).unwrap().cost(), 10.0);
}

#[test]
fn a_map_follows_a_world_and_its_clone_keeps_its_own_doors() {
    let level = hall("opened_by = ['player']");
    let (mut world, mut map) = (World::new(&level).unwrap(), map_of(&level));
    let clone = map.clone();
    for (open, state) in [(true, DoorState::Open), (false, DoorState::Locked)] {
        world.set_door(0, open, None).unwrap();
        map.follow(&world);
        assert_eq!((map.door(0), shortest(&map, WEST, EAST).is_some()), (Some(state), open));
        assert_eq!(shortest(&clone, WEST, EAST), None);
    }
}

#[test]
fn a_body_beside_or_in_a_locked_door_stays_on_its_own_side() {
    let mut map = map_of(&hall(""));
    map.set_door(0, DoorState::Locked).unwrap();
    for x in [4.69, 4.8, 4.999, 5.0, 5.01, 5.09, 5.11, 5.19, 5.2, 5.201, 5.4, 5.51] {
        for y in [-0.99, -0.3, 0.0, 0.8] {
            assert_eq!(map.places()[map.place_at([x, y, 0.0]).unwrap()][0] < 5.1, x < 5.1, "{x}, {y}");
            assert_eq!([WEST, EAST].map(|to| shortest(&map, [x, y, 0.0], to).is_some()), [x < 5.1, x > 5.1]);
        }
    }
    let ways_out = [WEST, EAST].map(|to| shortest(&map, [5.02, 0.0, 0.0], to));
    assert!(ways_out.iter().flatten().map(|path| path.cost().is_finite()).eq([true]));
    assert_points(&shortest(&map, WEST, [4.9, 0.0, 0.0]).unwrap(), &[WEST, [4.7, 0.0, 0.0]]);
}

#[test]
fn one_narrow_leaf_of_a_double_door_is_enough() {
    let mut map = map_of(&yard(
        "wall = [{ rect = [5, -10, 5.2, -0.62] }, { rect = [5, 0.62, 5.2, 10] }]
        door = [{ name = 'a', rect = [5, -0.62, 5.2, 0] }, { name = 'b', rect = [5, 0, 5.2, 0.62] }]",
    ));
    map.set_door(0, DoorState::Locked).unwrap();
    // The body must swerve 0.3 m north, which is 2 cm longer.
    assert!((10.01..10.03).contains(&shortest(&map, WEST, EAST).unwrap().length()));
    map.set_door(1, DoorState::Locked).unwrap();
    assert_eq!(shortest(&map, WEST, EAST), None);
}

#[test]
fn a_body_in_a_locked_double_door_leaves_by_the_nearer_face_and_not_by_the_seam() {
    let mut map = map_of(&yard(
        "door = [{ name = 'a', rect = [5, -10, 5.2, 0] }, { name = 'b', rect = [5, 0, 5.2, 10] }]",
    ));
    (0..2).for_each(|door| map.set_door(door, DoorState::Locked).unwrap());
    for y in [-0.01, 0.0, 0.01] {
        assert_points(&shortest(&map, WEST, [5.09, y, 0.0]).unwrap(), &[WEST, [4.7, y, 0.0]]);
        assert_points(&shortest(&map, EAST, [5.11, y, 0.0]).unwrap(), &[EAST, [5.5, y, 0.0]]);
    }
}

#[test]
fn the_games_lock_or_unlocking_outlasts_the_door_being_open() {
    for rights in ["", "opened_by = ['player']"] {
        let level = hall(rights);
        let (mut world, mut map) = (World::new(&level).unwrap(), map_of(&level));
        for set in [DoorState::Locked, DoorState::Shut, DoorState::Locked] {
            map.set_door(0, set).unwrap();
            for (open, state) in [(false, set), (true, DoorState::Open), (false, set)] {
                world.set_door(0, open, None).unwrap();
                map.follow(&world);
                assert_eq!(map.door(0), Some(state));
            }
            map.set_door(0, DoorState::Open).unwrap();
            map.follow(&world);
            assert_eq!(map.door(0), Some(set));
        }
    }
}
