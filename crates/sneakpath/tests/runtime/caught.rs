//! Each rule of being caught by a one-cone view, on a case worked out on paper.

use sneakpath::Obstruction::Wall;
use sneakpath::Sighting::{self, *};
use sneakpath::bulk::V;
use sneakpath::{Level, LevelDef};

use crate::scenes::{only_guard, yard};

/// A guard at the origin who faces east and sees 10 m.
fn sentry(angle: f64, rest: &str) -> Level {
    yard(&format!(
        "[[guard]]\nname = 'g'\nview = {{ angle = {angle}, range = 10 }}\nroute = [{{ at = [0, 0] }}]\n{rest}"
    ))
}

fn sight(level: &Level, x: f64, y: f64) -> Sighting {
    only_guard(level).sight([x, y], 0.0)
}

#[track_caller]
fn assert_time(found: Option<f64>, expected: f64) {
    assert!(found.is_some_and(|found| (found - expected).abs() < 1e-5), "{found:?} is not {expected}");
}

#[test]
fn the_cone_takes_in_its_rim_and_its_edges() {
    let level = sentry(90.0, "");
    assert_eq!([sight(&level, 8.0, 6.0), sight(&level, 8.0, 6.001)], [Seen, TooFar]);
    assert_eq!([sight(&level, 3.0, 3.0), sight(&level, 3.0, -3.0)], [Seen, Seen]);
    assert_eq!([sight(&level, 3.0, 3.001), sight(&level, -3.0, 0.0)], [OutOfView, OutOfView]);
}

#[test]
fn a_cone_may_be_a_line_or_wider_than_a_half_turn() {
    let (line, wide) = (sentry(0.0, ""), sentry(270.0, ""));
    assert_eq!([sight(&line, 5.0, 0.0), sight(&line, 5.0, 0.001)], [Seen, OutOfView]);
    assert_time(only_guard(&line).catches([5.0, -1.0, 0.0], [5.0, 3.0, 4.0]), 1.0);
    assert_eq!(only_guard(&line).catches([-5.0, -1.0, 0.0], [-5.0, 3.0, 4.0]), None);
    assert_eq!([sight(&wide, -3.0, 3.0), sight(&wide, -3.0, 2.99)], [Seen, OutOfView]);
    assert_time(only_guard(&wide).catches([-3.0, 0.0, 0.0], [-3.0, -5.0, 5.0]), 3.0);
    assert_eq!(sight(&sentry(360.0, ""), -9.0, 0.0), Seen);
}

#[test]
fn overlapping_bodies_catch_from_behind_unless_the_guard_has_none() {
    let level = sentry(90.0, "");
    assert_eq!([sight(&level, -0.59, 0.0), sight(&level, -0.6, 0.0)], [Bumped, OutOfView]);
    assert_time(only_guard(&level).catches([-2.6, 0.0, 0.0], [-0.1, 0.0, 2.5]), 2.0);
    assert_eq!(sight(&sentry(90.0, "radius = 0"), -0.1, 0.0), OutOfView);
}

#[test]
fn a_wall_between_overlapping_bodies_hides_the_player() {
    assert_eq!(sight(&sentry(90.0, "[[wall]]\nrect = [-0.15, -1, -0.1, 1]"), -0.5, 0.0), Blocked(Wall(0)));
}

#[test]
fn a_line_that_only_touches_a_wall_is_blocked() {
    let level = sentry(180.0, "[[wall]]\nrect = [20, 20, 21, 21]\n[[wall]]\nrect = [2, 0, 3, 2]");
    assert_eq!([sight(&level, 5.0, 0.0), sight(&level, 5.0, -0.001)], [Blocked(Wall(1)), Seen]);
    assert_eq!([sight(&level, 4.0, 4.0), sight(&level, 4.0, 4.001)], [Blocked(Wall(1)), Seen]);
}

#[test]
fn nobody_sees_through_a_seam_or_between_meeting_corners_in_any_rotation() {
    let seam = [[2.0, 0.0, 3.0, 2.0], [2.0, -2.0, 3.0, 0.0]];
    let corners = [[2.0, 0.0, 3.0, 2.0], [3.0, -2.0, 4.0, 0.0]];
    for (degrees, rects) in
        (0..360).flat_map(|degrees| [(f64::from(degrees), seam), (f64::from(degrees), corners)])
    {
        let place = |x, y| <[f64; 2]>::from(V::from_angle(degrees.to_radians()).rotate(V::new(x, y)));
        let wall = |[x0, y0, x1, y1]: [f64; 4]| {
            format!(
                "[[wall]]\npolygon = {:?}\n",
                [place(x0, y0), place(x1, y0), place(x1, y1), place(x0, y1)]
            )
        };
        let level = sentry(360.0, &rects.map(wall).concat());
        let guard = only_guard(&level);
        assert!(matches!(guard.sight(place(6.0, 0.0), 0.0), Blocked(_)), "{degrees}");
        let ([x0, y0], [x1, y1]) = (place(6.0, -1.0), place(6.0, 1.0));
        assert_eq!(guard.catches([x0, y0, 0.0], [x1, y1, 1.0]), None, "{degrees}");
    }
}

#[test]
fn glass_and_the_bounds_hide_nothing() {
    assert_eq!(sight(&sentry(90.0, "[[wall]]\nrect = [2, -2, 3, 2]\nblocks = ['movement']"), 5.0, 0.0), Seen);
    let mut def: LevelDef = sentry(360.0, "").def().clone();
    def.bounds[3] = -2.0;
    assert_eq!(sight(&Level::new(def).unwrap(), 0.0, -5.0), Seen);
}

#[test]
fn a_curtain_hides_whoever_is_in_or_behind_it_and_blinds_a_guard_inside() {
    let level = sentry(90.0, "[[wall]]\nrect = [2, -2, 4, 2]\nblocks = ['sight']");
    assert_eq!(
        [1.9, 2.0, 3.0, 5.0].map(|x| sight(&level, x, 0.0)),
        [Seen, Blocked(Wall(0)), Blocked(Wall(0)), Blocked(Wall(0))]
    );
    assert_time(only_guard(&level).catches([5.0, 0.0, 0.0], [1.0, 0.0, 4.0]), 3.0);
    let inside = sentry(90.0, "[[wall]]\nrect = [-2, -2, 2, 2]\nblocks = ['sight']");
    assert_eq!([0.1, 1.0, 5.0].map(|x| sight(&inside, x, 0.0)), [Blocked(Wall(0)); 3]);
}

#[test]
fn a_camera_on_a_face_or_a_corner_sees_out_but_not_through() {
    for wall in ["rect = [-1, -2, 0, 2]", "rect = [-1, -2, 0, 0]", "polygon = [[-1, 3], [-4, -3], [1, -3]]"] {
        for blocks in ["['sight']", "['sight', 'movement']"] {
            let level = sentry(360.0, &format!("radius = 0\n[[wall]]\n{wall}\nblocks = {blocks}"));
            assert_eq!(
                [sight(&level, 5.0, 1.0), sight(&level, -5.0, -5.0)],
                [Seen, Blocked(Wall(0))],
                "{wall}"
            );
        }
    }
}

#[test]
fn a_glimpse_through_a_slit_is_enough() {
    // The 2 mm slit's far side is 2.5 m off, so at 5 m the light is 4 mm wide.
    let level = sentry(90.0, "[[wall]]\nrect = [2, 0.001, 2.5, 3]\n[[wall]]\nrect = [2, -3, 2.5, -0.001]");
    assert_time(only_guard(&level).catches([5.0, -2.0, 0.0], [5.0, 2.0, 4.0]), 1.998);
}

#[test]
fn a_narrow_beam_catches_however_fast_it_sweeps_past() {
    let level = yard(
        "[[guard]]\nname = 'g'\nturn_speed = 1000\nview = { angle = 1, range = 10 }\n\
         route = [{ at = [0, 0], wait = 1, look = [0, 170] }]",
    );
    assert_time(only_guard(&level).catches([0.0, 5.0, 0.0], [0.0, 5.0, 2.0]), 1.0895);
    assert_eq!(only_guard(&level).catches([0.0, -5.0, 0.0], [0.0, -5.0, 60.0]), None);
}

#[test]
fn a_walking_guard_catches_as_it_rounds_a_corner() {
    // The line from (5, 4) through the corner (4, 2) meets the guard's path at x = 3, after 2 s.
    let level = yard(
        "[[guard]]\nname = 'g'\nview = { angle = 180, range = 10 }\nroute = [{ at = [0, 0] }, { at = [9, 0] }]\n\
         [[wall]]\nrect = [-5, 2, 4, 3]",
    );
    assert_time(only_guard(&level).catches([5.0, 4.0, 0.0], [5.0, 4.0, 5.0]), 2.0);
}
