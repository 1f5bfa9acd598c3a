//! Every way in which a route can fail, and what counts as entering a zone.

use sneakpath::{Fault, Level, Route};

const LEVEL: &str = "
version = 1
bounds = [0, 0, 20, 10]
player = { start = [1, 1], speed = 2 }
goal = { at = [19, 1] }
wall = [{ rect = [5, 0, 6, 2], blocks = ['sight'] }, { rect = [9, 2, 10, 4], blocks = ['movement'] }]
zone = [{ name = 'porch', rect = [12, 1, 13, 3] }]

[[guard]]
name = 'far'
view = { angle = 360, range = 2 }
route = [{ at = [1, 9] }]

[[guard]]
name = 'near'
view = { angle = 360, range = 2 }
route = [{ at = [1, 7] }]
";

/// The route from the start through `points`.
fn from_start(points: &[[f64; 3]]) -> Route {
    Route::new([&[[1.0, 1.0, 0.0]], points].concat())
}

fn replay(points: &[[f64; 3]]) -> Result<(), Fault> {
    Level::from_toml(LEVEL).unwrap().replay(&from_start(points))
}

#[test]
fn a_route_may_wait_run_at_top_speed_cross_a_curtain_and_stop_on_the_goals_rim() {
    assert_eq!(replay(&[[1.0, 1.0, 1.0], [18.5, 1.0, 9.75]]), Ok(()));
    assert_eq!(replay(&[[18.49, 1.0, 9.0]]), Err(Fault::MissesGoal));
    assert_eq!(replay(&[]), Err(Fault::MissesGoal));
}

#[test]
fn a_route_leaves_from_the_start_at_time_0() {
    let level = Level::from_toml(LEVEL).unwrap();
    for points in [vec![], vec![[1.0, 1.1, 0.0]], vec![[1.0, 1.0, 0.1]], vec![[f64::NAN, 1.0, 0.0]]] {
        assert_eq!(level.replay(&Route::new(points)), Err(Fault::WrongStart));
    }
}

#[test]
fn points_are_numbers_at_ever_later_times() {
    let (nan, infinity) = (f64::NAN, f64::INFINITY);
    for point in
        [[2., 1., 1.], [2., 1., 0.5], [nan, 1., 2.], [2., infinity, 2.], [2., 1., nan], [2., 1., 1e300]]
    {
        assert_eq!(replay(&[[2.0, 1.0, 1.0], point]), Err(Fault::BadPoint { index: 2 }), "{point:?}");
    }
}

#[test]
fn a_leg_over_top_speed_fails() {
    assert_eq!(replay(&[[3.0, 1.0, 1.0], [19.0, 1.0, 8.999]]), Err(Fault::TooFast { time: 1.0 }));
}

#[test]
fn the_whole_body_stays_inside_the_bounds_and_out_of_glass() {
    let along = |y: f64| replay(&[[2.0, y, 1.0], [17.0, y, 10.0], [19.0, 1.0, 12.0]]);
    assert_eq!([along(0.3), along(1.7)], [Ok(()), Ok(())]);
    assert_eq!(along(0.299), Err(Fault::LeavesBounds { time: 0.0 }));
    assert_eq!(along(1.701), Err(Fault::HitsWall { wall: 1, time: 1.0 }));
}

#[test]
fn the_first_guard_to_catch_is_the_one_named() {
    let fault = replay(&[[1.0, 8.0, 7.0]]);
    assert!(matches!(fault, Err(Fault::Caught { guard: 1, time }) if (time - 4.0).abs() < 1e-9), "{fault:?}");
}

#[test]
fn a_zone_is_entered_by_the_centre_even_between_points() {
    let level = Level::from_toml(LEVEL).unwrap();
    let porch = &level.zones()[0];
    assert!(porch.is_entered_by(&from_start(&[[19.0, 1.0, 9.0]])));
    assert!(!porch.is_entered_by(&from_start(&[[19.0, 0.9, 10.0]])));
    assert_eq!(
        [[12.5, 2.0], [13.0, 3.0], [13.01, 2.0]].map(|point| porch.contains(point)),
        [true, true, false]
    );
}

#[test]
fn a_route_knows_where_the_player_is_only_while_it_lasts() {
    let route = from_start(&[[5.0, 3.0, 2.0], [5.0, 3.0, 4.0]]);
    let expected = [None, Some([1.0, 1.0]), Some([2.0, 1.5]), Some([5.0, 3.0]), None, None];
    assert_eq!([-1.0, 0.0, 0.5, 4.0, 4.1, f64::NAN].map(|time| route.position(time)), expected);
}
