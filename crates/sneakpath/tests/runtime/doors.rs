//! Doors, as patrols and routes use them.

use sneakpath::Obstruction::Door;
use sneakpath::Sighting::{Blocked, Seen};
use sneakpath::{Fault, Level, Route};

use crate::scenes::{assert_pose, guard_on, only_guard};

/// A wall from x = 5 to 5.2, with a door at y = 0 and a gap north of y = 8. The player starts at the origin.
fn hall(door: &str, tables: &str) -> Level {
    let text = format!(
        "version = 1\nbounds = [-10, -10, 20, 10]\nplayer = {{ start = [0, 0] }}\ngoal = {{ at = [10, 0] }}
        wall = [{{ rect = [5, -10, 5.2, -1] }}, {{ rect = [5, 1, 5.2, 8] }}]
        [[door]]\nname = 'd'\nrect = [5, -1, 5.2, 1]\ntime = 2\n{door}\n{tables}"
    );
    Level::from_toml(&text).unwrap_or_else(|error| panic!("{error}"))
}

fn through() -> String {
    guard_on("{ at = [0, 0] }, { at = [10, 0] }", "")
}

/// Stands at `x` from 2 s for `wait` seconds, then goes to the goal at 1 m/s.
fn waiting(x: f64, wait: f64) -> Route {
    Route::new(vec![[0.0; 3], [x, 0.0, 2.0], [x, 0.0, 2.0 + wait], [10.0, 0.0, 12.0 + wait - x]])
}

#[test]
fn a_patrol_stops_to_open_a_door_and_shuts_it_behind() {
    let level = hall("", &through());
    // Its body touches the door at x = 4.7, and is clear of it at x = 5.5.
    assert_pose(&level, 4.7, [4.7, 0.0, 0.0], 0.0);
    assert_pose(&level, 6.7, [4.7, 0.0, 0.0], 0.0);
    assert_pose(&level, 12.0, [10.0, 0.0, 0.0], 0.0);
    // Back after a turn of 1 s, it waits at x = 5.5 from 17.5 s to 19.5 s.
    assert_pose(&level, 19.0, [5.5, 0.0, 0.0], 180.0);
    let guard = only_guard(&level);
    assert_eq!([6.69, 6.71].map(|time| guard.sight([8.0, 0.0], time)), [Blocked(Door(0)), Seen]);
    let reach = |time| guard.view_outline(time).iter().map(|point| point[0]).fold(0.0, f64::max);
    assert!((reach(6.69) - 5.0).abs() < 1e-6 && reach(6.71) > 20.0);
}

#[test]
fn another_guard_sees_through_the_door_while_a_patrol_holds_it() {
    let watcher = "[[guard]]\nname = 'w'\nview = { angle = 20, range = 20 }\nroute = [{ at = [-5, 0] }]\n";
    let level = hall("", &(through() + watcher));
    let watcher = level.guard("w").unwrap();
    let seen = |time| watcher.sight([12.0, 0.0], time).is_caught();
    // Open from 6.7 s to 7.5 s of each lap of 26 s.
    assert_eq!([6.69, 6.71, 7.49, 7.51, 58.69, 58.71].map(seen), [false, true, true, false, false, true]);
    assert!((watcher.catches([12.0, 0.0, 0.0], [12.0, 0.0, 99.0]).unwrap() - 6.7).abs() < 1e-6);
    assert!((watcher.catches([12.0, 0.0, 8.0], [12.0, 0.0, 99.0]).unwrap() - 19.5).abs() < 1e-6);
}

#[test]
fn a_patrol_goes_round_a_door_that_it_may_not_open_and_straight_through_an_open_one() {
    let level = hall("opened_by = ['player']", &through());
    assert!(only_guard(&level).path().iter().any(|point| point[1] > 8.29));
    let level = hall("opened_by = []\nopen = true", &through());
    assert_pose(&level, 10.0, [10.0, 0.0, 0.0], 0.0);
    assert_eq!(only_guard(&level).sight([8.0, 0.0], 0.0), Seen);
}

#[test]
fn the_player_must_stand_by_a_door_for_its_time() {
    let level = hall("", "");
    let walk = level.walk(&waiting(4.0, 2.0)).unwrap();
    let [used] = walk.doors() else { panic!("{:?}", walk.doors()) };
    assert!((used.door, used.opens) == (0, 4.0) && (used.shuts - 5.5).abs() < 1e-3, "{used:?}");
    for (x, wait, reached) in [(4.0, 1.9, 4.6), (3.6, 2.0, 5.1)] {
        let fault = level.check_route(&waiting(x, wait));
        assert!(
            matches!(fault, Err(Fault::DoorShut { door: 0, time }) if (time - reached).abs() < 1e-3),
            "{fault:?}"
        );
    }
    let locked = hall("opened_by = ['guards']", "");
    assert_eq!(locked.check_route(&waiting(4.0, 2.0)), Err(Fault::Obstructed { by: Door(0), time: 4.0 }));
    assert_eq!(hall("open = true", "").replay(&Route::new(vec![[0.0; 3], [10.0, 0.0, 4.0]])), Ok(()));
}

#[test]
fn a_door_is_opened_once_for_a_passage_of_several_legs_and_again_for_the_way_back() {
    let mut route = waiting(4.0, 2.0);
    route.points.insert(3, [5.1, 0.0, 5.1]);
    assert_eq!(hall("", "").walk(&route).unwrap().doors().len(), 1);
    route.points.push([0.0, 0.0, 20.0]);
    assert!(matches!(hall("", "").check_route(&route), Err(Fault::DoorShut { .. })));
}

#[test]
fn the_player_is_caught_on_opening_a_watched_door() {
    let level = hall("", &guard_on("{ at = [15, 0] }", "facing = 180"));
    assert_eq!(level.replay(&waiting(4.0, 2.0)), Err(Fault::Caught { guard: 0, time: 4.0 }));
}
