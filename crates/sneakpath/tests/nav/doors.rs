//! Doors that are open, shut and locked, and that change.

use sneakpath::Level;
use sneakpath::nav::DoorState;

use crate::scenes::{map_of, shortest, yard};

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
        assert!(path.is_none_or(|path| (10.0..10.8).contains(&path.length())));
    }
}
