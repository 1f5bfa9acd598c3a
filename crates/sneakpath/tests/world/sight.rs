//! Shapes, where they point, and body points.

use sneakpath::*;

use crate::scenes::*;

fn sees(changes: &str, at: [f64; 3]) -> bool {
    Scene::open(changes, at).sees()
}

#[test]
fn the_first_shape_that_holds_the_target_decides() {
    let shapes = "shape = [{ name = 'narrow', cone = [20, 90], range = 10, detect = 4 },
        { name = 'wide', cone = [120, 90], range = 10, detect = 1, light = 0 }]";
    for (degrees, name, rate) in [(0.0, "narrow", 0.25), (30.0, "wide", 1.0)] {
        let found = Scene::open(shapes, bearing(degrees, 5.0)).look();
        assert_eq!((found.shape.as_deref(), found.reason), (Some(name), Reason::Seen { rate }));
    }
    // Even where a later one would do better.
    let mut scene = Scene::open(shapes, AHEAD);
    scene.light(0.0);
    assert_eq!(scene.look().reason, Reason::TooFaint);
}

#[test]
fn the_time_to_detect_runs_from_near_to_far_and_acuity_divides_it() {
    let shape = "shape = [{ cone = [90, 90], range = 10, detect = [1, 5], acuity = 0.5 }]";
    for (metres, seconds) in [(0.0, 2.0), (2.5, 4.0), (10.0, 10.0)] {
        assert_near(Scene::open(shape, [metres, 0.0, 0.0]).rate(), 1.0 / seconds);
    }
    assert!(!sees(shape, [10.01, 0.0, 0.0]));
}

#[test]
fn a_cone_has_a_vertical_angle() {
    // At 5 m, 20 degrees is 1.82 m above or below the eye, which is level with the thief's head.
    let shape = "shape = [{ cone = [90, 40], range = 10, detect = 2 }]";
    for (feet, seen) in [(3.4, true), (3.55, false), (-1.75, true), (-1.9, false)] {
        assert_eq!(sees(shape, [5.0, 0.0, feet]), seen, "with feet at {feet}");
    }
}

#[test]
fn a_cone_reaches_no_further_up_or_down_than_along() {
    let shape = "shape = [{ cone = [360, 180], range = 5, detect = 2 }]";
    // The gap is between the two bodies: 4 m of it and 3 m along make 5.
    for (feet, seen) in [(5.6, true), (5.7, false), (-5.6, true), (-5.7, false), (40.0, false)] {
        assert_eq!(sees(shape, [3.0, 0.0, feet]), seen, "with feet at {feet}");
    }
}

#[test]
fn a_coffin_widens_then_narrows_and_has_a_top_and_a_bottom() {
    let shape = "shape = [{ coffin = { widths = [2, 10, 4], widest_at = 8, above = 1, below = 3 }, range = 20, detect = 2 }]";
    for (ahead, half_width) in [(0.0, 1.0), (4.0, 3.0), (8.0, 5.0), (14.0, 3.5), (20.0, 2.0)] {
        assert!(sees(shape, [ahead, half_width - 0.01, 0.0]) && sees(shape, [ahead, 0.01 - half_width, 0.0]));
        assert!(!sees(shape, [ahead, half_width + 0.01, 0.0]));
    }
    assert!(!sees(shape, [-0.1, 0.0, 0.0]) && !sees(shape, [20.1, 0.0, 0.0]));
    for (feet, seen) in [(2.6, true), (2.7, false), (-2.95, true), (-3.05, false)] {
        assert_eq!(sees(shape, [15.0, 0.0, feet]), seen, "with feet at {feet}");
    }
}

#[test]
fn a_sixth_sense_feels_only_movement_behind_even_in_the_dark() {
    let shape = "shape = [{ cone = [180, 140], facing = 180, range = 2, light = 0, motion = 1, detect = 1 }]";
    let mut scene = Scene::open(shape, [-1.0, -0.5, 0.0]);
    scene.light(0.0);
    assert_eq!(scene.look().reason, Reason::TooFaint);
    // 2 m/s is 0.4 of a run.
    scene.walk([0.0, 2.0], 0.5);
    assert_near(scene.explain().stimulus, 0.4);

    let mut scene = Scene::open(shape, [1.0, -0.5, 0.0]);
    scene.walk([0.0, 2.0], 0.5);
    assert_eq!(scene.explain().reason, Reason::OutOfView);
}

#[test]
fn a_shape_applies_only_at_its_stances_alertness_and_difficulties() {
    let only = |filter: &str| {
        Scene::open(&format!("shape = [{{ cone = [90, 90], range = 10, detect = 20, {filter} }}]"), AHEAD)
    };
    let mut scene = only("stances = ['run']");
    assert!(!scene.sees());
    scene.stance("run");
    assert!(scene.sees());

    let mut scene = only("alertness = ['searching']");
    for alertness in Alertness::ALL {
        scene.alert(alertness);
        assert_eq!(scene.sees(), alertness == Alertness::Searching);
    }

    let mut scene = only("difficulties = ['hard']");
    for difficulty in Difficulty::ALL {
        scene.set(|settings| settings.difficulty = difficulty);
        assert_eq!(scene.sees(), difficulty == Difficulty::Hard);
    }
}

#[test]
fn shapes_follow_the_body_at_ease_and_the_head_in_search_and_combat() {
    // To the left, and 60 degrees up at 4 m along.
    for (turn, pitch, at) in [(90.0, 0.0, [0.0, 5.0, 0.0]), (0.0, 60.0, [4.0, 0.0, 8.0])] {
        for alertness in Alertness::ALL {
            let mut scene = Scene::open("shape = [{ cone = [60, 40], range = 10, detect = 2 }]", at);
            scene.stand(Posture::new(ORIGIN, 0.0).with_head(turn, pitch));
            scene.alert(alertness);
            assert_eq!(scene.sees(), alertness >= Alertness::Searching, "{alertness:?}");
        }
    }
}

#[test]
fn a_camera_tilted_down_misses_what_is_beneath_it_and_what_is_far() {
    // Its view runs from 30 to 60 degrees down: it meets the floor 8.66 m out, and a head 1.93 m out.
    let camera = "eye_height = 5\npitch = -45\nshape = [{ cone = [60, 30], range = 20, detect = 2 }]";
    for (metres, seen) in [(1.85, false), (2.0, true), (8.6, true), (8.75, false)] {
        assert_eq!(sees(camera, [metres, 0.0, 0.0]), seen, "at {metres} m");
    }
}

#[test]
fn a_quick_turn_sees_what_it_swept_past() {
    for (degrees, seen) in [(60.0, true), (-60.0, false)] {
        let mut scene =
            Scene::open("shape = [{ cone = [10, 90], range = 10, detect = 0 }]", bearing(degrees, 5.0));
        assert_eq!(scene.run(0.5), []);
        scene.stand(Posture::new(ORIGIN, 120.0));
        assert_eq!(contacts(&scene.run(TICK)).len(), usize::from(seen));
    }
}

#[test]
fn low_cover_hides_a_crouching_player_and_not_a_standing_one() {
    let mut scene = Scene::in_yard("wall = [{ rect = [4.4, -2, 4.6, 2], height = 1.1 }]", "", AHEAD);
    assert!(scene.sees());
    scene.stance("crouch");
    assert_eq!(scene.look().reason, Reason::Blocked { clear: 0, needed: 3, by: Some(Obstruction::Wall(0)) });
}

#[test]
fn the_stance_sets_how_many_points_must_be_clear() {
    // Over this wall the eye sees what is above 1.65 - 0.15 * 5 / 4.6 = 1.49 m: a standing head alone.
    let mut scene = Scene::in_yard("wall = [{ rect = [4.4, -2, 4.6, 2], height = 1.5 }]", "", AHEAD);
    assert_eq!(scene.look().reason, Reason::Blocked { clear: 1, needed: 2, by: Some(Obstruction::Wall(0)) });
    scene.stance("run");
    assert!(scene.sees());
}

#[test]
fn a_window_is_seen_through_and_a_shut_door_is_not() {
    assert!(Scene::in_yard("window = [{ rect = [3, -1, 3.1, 1] }]", "", AHEAD).sees());
    let mut scene = Scene::in_yard("door = [{ name = 'door', rect = [3, -1, 3.1, 1] }]", "", AHEAD);
    assert_eq!(scene.look().reason, Reason::Blocked { clear: 0, needed: 2, by: Some(Obstruction::Door(0)) });
    scene.world.set_door(0, true, None).unwrap();
    assert!(scene.sees());
}

#[test]
fn relations_decide_who_is_examined() {
    let mut scene = Scene::open("", AHEAD);
    scene.world.change_target(scene.thief, |thief| thief.team = 1).unwrap();
    assert_eq!(scene.look().reason, Reason::Ignored);
    assert_eq!(scene.hears(Sound::new(SoundKind::Impact, AHEAD, 20.0).by(scene.thief)), None);
    scene.world.set_relation(1, 1, true);
    assert!(scene.sees());
    scene.world.set_relation(1, 1, false);
    assert_eq!(scene.look().reason, Reason::Ignored);
}

#[test]
fn a_body_is_noticed_with_no_player_near_and_leads_to_a_search_at_most() {
    let mut scene = Scene::open("", AWAY);
    let body = scene.world.add_target(Target::new(TargetKind::Object, AHEAD)).unwrap();
    assert_timeline(&contacts(&scene.run(5.0)), &[(2.0, "spotted")]);
    assert_eq!(scene.world.link(scene.guard, body).unwrap().at, AHEAD);
    assert_eq!(scene.world.alertness(scene.guard), Some(Alertness::Searching));
}

#[test]
fn a_body_that_gets_up_leads_to_combat() {
    let mut scene = Scene::open("", AHEAD);
    scene.world.change_target(scene.thief, |thief| thief.kind = TargetKind::Object).unwrap();
    scene.run(3.0);
    scene.world.change_target(scene.thief, |thief| thief.kind = TargetKind::Player).unwrap();
    assert_timeline(&alerts(&scene.run(1.0)), &[(3.0 + TICK, Alertness::Combat)]);
}
