//! Each rule of patrols, on a case worked out on paper.

use sneakpath::bulk::V;
use sneakpath::{Level, Patrol};

use crate::oracle::Walls;
use crate::scenes::{guarded, only_guard, seeds, yard, yard_text};

/// A guard who walks 1 m and turns 90 degrees in a second.
const GUARD: &str = "[[guard]]\nname = 'g'\nspeed = 1\nturn_speed = 90\nview = { angle = 90, range = 5 }\n";

fn patrol(rest: &str) -> Level {
    yard(&format!("{GUARD}{rest}"))
}

/// Each row is a time, x, y and heading.
#[track_caller]
fn assert_poses(level: &Level, rows: &[[f64; 4]]) {
    for &[time, x, y, heading] in rows {
        let pose = only_guard(level).pose(time);
        let off = (pose.heading - heading + 180.0).rem_euclid(360.0) - 180.0;
        assert!(V::new(x, y).distance(pose.at.into()) < 1e-6 && off.abs() < 1e-6, "at {time} s: {pose:?}");
        assert!((0.0..360.0).contains(&pose.heading));
    }
}

#[track_caller]
fn assert_path(level: &Level, expected: &[[f64; 2]]) {
    let path = only_guard(level).path();
    let same = path.iter().zip(expected).all(|(&a, &b)| V::from(a).distance(b.into()) < 1e-6);
    assert!(same && path.len() == expected.len(), "{path:?}");
}

#[test]
fn by_default_a_guard_faces_its_second_stop_and_loops_at_the_stated_speeds() {
    let level = yard(
        "[[guard]]\nname = 'g'\nview = { angle = 90, range = 5 }\nroute = [{ at = [0, 0] }, { at = [0, 3] }]",
    );
    assert_poses(&level, &[[0., 0., 0., 90.], [2., 0., 3., 90.], [2.5, 0., 3., 180.], [7., 0., 1.5, 90.]]);
}

#[test]
fn a_guard_with_one_stop_faces_east_or_as_told_for_ever() {
    assert_poses(&patrol("route = [{ at = [1, 2], wait = 3 }]"), &[[0., 1., 2., 0.], [1e5, 1., 2., 0.]]);
    assert_poses(&patrol("facing = -45\nroute = [{ at = [1, 2] }]"), &[[50., 1., 2., 315.]]);
}

#[test]
fn a_guard_waits_then_turns_on_the_spot_then_walks() {
    let level = patrol("facing = 90\nroute = [{ at = [0, 0], wait = 2 }, { at = [4, 0] }]");
    assert_poses(&level, &[[2., 0., 0., 90.], [2.5, 0., 0., 45.], [3., 0., 0., 0.], [4., 1., 0., 0.]]);
    // Back at 13 s facing west, so this time the turn after the wait takes 2 s.
    assert_poses(&level, &[[13., 0., 0., 180.], [15., 0., 0., 180.], [16., 0., 0., 270.], [18., 1., 0., 0.]]);
}

#[test]
fn each_look_is_turned_to_and_held_for_the_wait() {
    let level = patrol("route = [{ at = [0, 0], wait = 2, look = [90, 45] }]");
    let headings =
        [(0.5, 45.0), (1.0, 90.0), (3.0, 90.0), (3.5, 45.0), (5.5, 45.0), (5.75, 67.5), (8.0, 90.0)];
    assert_poses(&level, &headings.map(|(time, heading)| [time, 0.0, 0.0, heading]));
    // Every later lap takes 5 s.
    assert_poses(&level, &[[5005.75, 0., 0., 67.5]]);
}

#[test]
fn turns_take_the_short_way_and_a_half_turn_goes_counter_clockwise() {
    for (look, after_a_second) in
        [(179.0, 90.0), (180.0, 90.0), (-180.0, 90.0), (180.0009, 90.0), (180.0011, 270.0)]
    {
        let level = patrol(&format!("route = [{{ at = [0, 0], wait = 1, look = [{look}] }}]"));
        assert_poses(&level, &[[1.0, 0.0, 0.0, after_a_second]]);
    }
    assert_poses(&patrol("facing = 20\nroute = [{ at = [0, 0], look = [290] }]"), &[[0.5, 0., 0., 335.]]);
}

#[test]
fn every_reversal_goes_counter_clockwise_whatever_the_bearing() {
    for degrees in (0..360).step_by(7).map(f64::from) {
        let V { x, y } = V::new(0.1, 0.7) + V::from_angle(degrees.to_radians()) * 3.0;
        let level = patrol(&format!("route = [{{ at = [0.1, 0.7] }}, {{ at = [{x}, {y}] }}]"));
        assert_poses(&level, &[[4.0, x, y, degrees + 90.0], [9.0, 0.1, 0.7, degrees + 270.0]]);
    }
}

#[test]
fn two_stops_in_one_place_have_no_leg_and_no_turn_between_them() {
    let level = patrol("route = [{ at = [0, 0] }, { at = [0, 2], wait = 1 }, { at = [0, 2], wait = 2 }]");
    assert_poses(&level, &[[3.5, 0., 2., 90.], [5., 0., 2., 90.], [8., 0., 1., 270.]]);
}

const CORNER: &str = "route = [{ at = [0, 0] }, { at = [4, 0], wait = 1 }, { at = [4, 3] }]";

#[test]
fn a_loop_goes_from_the_last_stop_straight_to_the_first() {
    let home = 180.0 + 3.0_f64.atan2(4.0).to_degrees();
    let sets_off = 9.0 + (home - 90.0) / 90.0;
    assert_poses(&patrol(CORNER), &[[9., 4., 3., 90.], [sets_off + 2.5, 2., 1.5, home]]);
}

#[test]
fn back_and_forth_visits_the_middle_stop_both_ways() {
    let level = patrol(&format!("patrol = 'back-and-forth'\n{CORNER}"));
    let back = [[14., 4., 0., 270.], [15., 4., 0., 270.], [15.5, 4., 0., 225.], [20., 0., 0., 180.]];
    assert_poses(&level, &back);
    assert_poses(&level, &[[23., 1., 0., 0.], [23. + 22. * 1000., 1., 0., 0.]]);
}

#[test]
fn once_stays_at_the_last_stop_after_its_looks() {
    assert_poses(&patrol(&format!("patrol = 'once'\n{CORNER}")), &[[9., 4., 3., 90.], [9e4, 4., 3., 90.]]);
    let level =
        patrol("patrol = 'once'\nroute = [{ at = [0, 0] }, { at = [1, 0], wait = 1, look = [90, 180] }]");
    assert_poses(&level, &[[2.5, 1., 0., 90.], [4., 1., 0., 180.], [100., 1., 0., 180.]]);
}

#[test]
fn times_before_the_start_count_as_the_start() {
    assert_poses(&patrol(CORNER), &[[-3.0, 0., 0., 0.], [f64::NAN, 0., 0., 0.]]);
}

#[test]
fn a_leg_is_straight_past_a_wall_that_misses_its_centre_line_and_through_a_curtain() {
    let walls = "[[wall]]\nrect = [1, 0.01, 2, 1]\n[[wall]]\nrect = [3, -1, 4, 1]\nblocks = ['sight']";
    let level = patrol(&format!("patrol = 'once'\nroute = [{{ at = [0, 0] }}, {{ at = [5, 0] }}]\n{walls}"));
    assert_path(&level, &[[0.0, 0.0], [5.0, 0.0]]);
}

#[test]
fn a_leg_across_a_wall_or_glass_goes_round_the_nearer_end_and_turns_at_each_corner() {
    for blocks in ["['movement', 'sight']", "['movement']"] {
        let route =
            "radius = 0.5\nfacing = 90\npatrol = 'once'\nroute = [{ at = [-0.5, 0] }, { at = [1.5, 0] }]";
        let level = patrol(&format!("{route}\n[[wall]]\nrect = [0, -9, 1, 2]\nblocks = {blocks}"));
        assert_path(&level, &[[-0.5, 0.0], [-0.5, 2.5], [1.5, 2.5], [1.5, 0.0]]);
        assert_poses(
            &level,
            &[[3., -0.5, 2.5, 45.], [4.5, 0.5, 2.5, 0.], [6., 1.5, 2.5, 315.], [9., 1.5, 0., 270.]],
        );
    }
}

#[test]
fn on_a_tie_a_guard_goes_left_in_any_rotation() {
    for degrees in (0..360).step_by(5).map(f64::from) {
        let place = |x, y| <[f64; 2]>::from(V::from_angle(degrees.to_radians()).rotate(V::new(x, y)));
        let (from, to) = (place(-1.5, 0.0), place(1.5, 0.0));
        let wall = [place(-1.0, -2.0), place(1.0, -2.0), place(1.0, 2.0), place(-1.0, 2.0)];
        let level = patrol(&format!(
            "radius = 0.5\nroute = [{{ at = {from:?} }}, {{ at = {to:?} }}]\n[[wall]]\npolygon = {wall:?}"
        ));
        let (out, back) = ([place(-1.5, 2.5), place(1.5, 2.5)], [place(1.5, -2.5), place(-1.5, -2.5)]);
        assert_path(&level, &[from, out[0], out[1], to, back[0], back[1], from]);
    }
}

#[test]
fn a_way_round_skips_a_gap_too_narrow_for_the_body() {
    let walls = "[[wall]]\nrect = [0, -40, 1, 1]\n[[wall]]\nrect = [0, 1.9, 1, 5]";
    let route = "radius = 0.5\npatrol = 'once'\nroute = [{ at = [-0.5, 0] }, { at = [1.5, 0] }]";
    assert_path(&patrol(&format!("{route}\n{walls}")), &[[-0.5, 0.], [-0.5, 5.5], [1.5, 5.5], [1.5, 0.]]);
}

#[test]
fn a_stop_inside_a_wall_or_walled_off_is_refused() {
    for (x, words) in [(0.5, "inside wall 1"), (3.0, "cannot walk")] {
        let rest =
            format!("route = [{{ at = [-2, 0] }}, {{ at = [{x}, 0] }}]\n[[wall]]\nrect = [0, -30, 1, 30]");
        let error = Level::from_toml(&yard_text(&format!("{GUARD}{rest}"))).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn guards_never_jump_or_walk_through_walls_and_reach_every_stop() {
    const STEP: f64 = 0.05;
    for seed in seeds(100) {
        let level = guarded(seed);
        let solid = Walls::of(level.def(), |blocks| blocks.movement);
        for guard in level.guards() {
            let (def, path) = (guard.def(), guard.path().into_iter().map(V::from).collect::<Vec<_>>());
            let case = format!("seed {seed}, guard {}", guard.index());
            assert!(path.windows(2).all(|leg| solid.clear([leg[0], leg[1]], 1e-10)), "{case}");
            for stop in &def.route {
                assert!(path.iter().any(|point| point.distance(stop.at.into()) < 0.011), "{case}");
            }
            assert!(def.patrol == Patrol::Once || path[0] == path[path.len() - 1], "{case}");
            for time in (0..2000).map(|i| f64::from(i) * STEP) {
                let (before, after) = (guard.pose(time), guard.pose(time + STEP));
                let walking = V::from(before.at).distance(after.at.into()) / def.speed;
                let turn = (after.heading - before.heading + 180.0).rem_euclid(360.0) - 180.0;
                // It does one or the other, never both at once.
                assert!(walking + turn.abs() / def.turn_speed <= STEP + 1e-7, "{case} at {time}");
            }
        }
    }
}
