//! Faults that players have reported in real games. Saving at any step is in `snapshots`.

use std::collections::BTreeMap;

use sneakpath::Awareness::*;
use sneakpath::*;

use crate::scenes::*;

#[test]
fn nothing_is_seen_through_the_corner_where_two_walls_meet() {
    // One body point, so that the only ray goes exactly through the corner.
    let profiles = profiles("[[stance]]\nname = 'walk'\npoints = [[0, 1.65]]\nneeded = 1");
    for degrees in (0..360).step_by(3).map(f64::from).chain([0.001, 44.999, 123.456]) {
        let flat =
            |turn: f64, metres: f64| <[f64; 2]>::try_from(&bearing(degrees + turn, metres)[..2]).unwrap();
        let square = |turn: f64| {
            let corners =
                vec![[0.0; 2], flat(turn - 45.0, 2.0), flat(turn, 8f64.sqrt()), flat(turn + 45.0, 2.0)];
            WallDef::new(Shape::Polygon(corners))
        };
        for (walls, seen) in [(vec![square(90.0), square(-90.0)], false), (vec![], true)] {
            let mut def = LevelDef::new([-9.0, -9.0, 9.0, 9.0], [-8.0, -8.0], [8.0, 8.0]);
            def.walls = walls;
            let mut world = World::new(&Level::new(def).unwrap()).unwrap();
            world.set_profiles(profiles.clone()).unwrap();
            let guard = world.add_observer(Observer::new("test", bearing(degrees, -3.0), degrees)).unwrap();
            let thief = world.add_target(Target::at(bearing(degrees, 3.0))).unwrap();
            run(&mut world, 0.1);
            assert_eq!(world.link(guard, thief).is_some(), seen, "at {degrees} degrees");
        }
    }
}

#[test]
fn a_two_second_detection_takes_two_seconds_at_any_frame_rate() {
    for mut pace in Pace::all() {
        // Later starts fall between the senses' ticks.
        for wait in [0.0, 0.1, 0.31, 0.5, 1.234] {
            let mut scene = Scene::open("", AWAY);
            run_at(&mut scene.world, &mut pace, wait);
            scene.world.remove_target(scene.thief).unwrap();
            scene.world.add_target(silent(AHEAD)).unwrap();
            let start = scene.world.time();
            let events = run_at(&mut scene.world, &mut pace, 3.0);
            let expected = [(start + 0.5, Suspicious), (start + 1.0, Convinced), (start + 2.0, Certain)];
            assert_timeline(&levels(&events), &expected);
            assert_timeline(&contacts(&events), &[(start + 2.0, "spotted")]);
        }
    }
}

#[test]
fn decay_takes_the_same_time_at_any_frame_rate() {
    for mut pace in Pace::all() {
        let mut scene = Scene::open("", AHEAD);
        run_at(&mut scene.world, &mut pace, 2.51);
        scene.put(AWAY);
        let gone = scene.world.time();
        let events = run_at(&mut scene.world, &mut pace, 10.0);
        let expected = [(gone + 4.0, Convinced), (gone + 7.0, Suspicious), (gone + 9.0, Unaware)];
        assert_timeline(&levels(&events), &expected);
        assert_timeline(&contacts(&events), &[(gone + 1.5, "lost"), (gone + 9.0, "forgotten")]);
    }
}

#[test]
fn delays_take_the_same_time_at_any_frame_rate() {
    for mut pace in Pace::all() {
        let mut scene = Scene::open("reaction = [0.31, 0.17, 0.05]", AHEAD);
        let events = run_at(&mut scene.world, &mut pace, 3.0);
        assert_timeline(&levels(&events), &[(0.81, Suspicious), (1.17, Convinced), (2.05, Certain)]);

        let mut scene = Scene::open("rise = 'jump'\nreaction = [2, 0, 0]", AHEAD);
        assert_timeline(&levels(&run_at(&mut scene.world, &mut pace, 3.0)), &[(2.0, Certain)]);
    }
}

/// Open air that notes who asked about whom.
#[derive(Default)]
struct Tally(Vec<(ObserverId, TargetId)>);

impl Host for Tally {
    fn is_clear(&mut self, ray: &Ray) -> bool {
        self.0.push((ray.observer, ray.target.unwrap()));
        true
    }
}

#[test]
fn sixteen_rays_a_step_serve_two_hundred_pairs_in_thirteen_steps() {
    for hertz in [15.0, 60.0] {
        let mut world = World::without_level(profiles(
            "cascade = 0\nshape = [{ cone = [90, 90], range = 10, detect = 20 }]",
        ));
        world.change_settings(|settings| settings.ray_budget = Some(16)).unwrap();
        for index in 0..100 {
            world.add_observer(Observer::new("test", [0.0, f64::from(index) / 100.0, 0.0], 0.0)).unwrap();
        }
        let thieves = [AHEAD, [6.0, 1.0, 0.0]].map(|at| world.add_target(silent(at)).unwrap());
        let mut served = BTreeMap::new();
        for step in 1..=60 {
            let mut tally = Tally::default();
            world.step_with(1.0 / hertz, &mut tally).unwrap();
            assert_eq!(tally.0.len(), 16);
            served.extend(tally.0.into_iter().map(|pair| (pair, step)));
            // 200 / 16, rounded up.
            assert!(step < 13 || served.len() == 200 && served.values().all(|last| step - last < 13));
        }
        for guard in world.observers() {
            thieves
                .iter()
                .for_each(|&thief| assert_near(world.link(guard, thief).unwrap().meter, 60.0 / hertz / 20.0));
        }
    }
}

fn is_in_cone(angle: f64, heading: f64, thief: [f64; 3]) -> bool {
    let mut world = World::without_level(profiles(&format!(
        "shape = [{{ cone = [{angle}, 60], range = 10, detect = 2 }}]"
    )));
    let guard = world.add_observer(Observer::new("test", ORIGIN, heading)).unwrap();
    let thief = world.add_target(silent(thief)).unwrap();
    run(&mut world, TICK);
    world.link(guard, thief).is_some()
}

#[test]
fn a_cone_has_no_seam_at_180_degrees() {
    assert!(is_in_cone(60.0, 179.0, bearing(-179.0, 5.0)));
    assert!(is_in_cone(60.0, -179.0, bearing(179.0, 5.0)));
    assert!(is_in_cone(60.0, 179.0, bearing(-152.0, 5.0)));
    assert!(!is_in_cone(60.0, 179.0, bearing(-150.0, 5.0)));
}

#[test]
fn wide_cones_and_zero_distance_work() {
    for angle in [60.0, 180.0, 270.0, 360.0] {
        for heading in [0.0, 179.0, -90.0, 725.0] {
            assert!(is_in_cone(angle, heading, ORIGIN));
            for off in [0.0f64, 29.0, -31.0, 89.0, -90.0, 91.0, -134.0, 136.0, 180.0] {
                let seen = is_in_cone(angle, heading, bearing(heading + off, 5.0));
                assert_eq!(seen, off.abs() <= angle / 2.0, "{off} degrees off a cone of {angle}");
            }
        }
    }
}

#[test]
fn a_target_wobbling_across_the_edge_of_view_is_spotted_once() {
    for period in [0.07, 0.2, 1.0] {
        let (mut scene, mut events) = (Scene::open("", bearing(45.0, 5.0)), Vec::new());
        for tick in 0..1800 {
            scene
                .put(bearing(45.0 + libm::sin(f64::from(tick) * TICK / period * std::f64::consts::TAU), 5.0));
            events.extend(scene.run(TICK));
        }
        assert_eq!(contacts(&events).iter().map(|contact| contact.1).collect::<Vec<_>>(), ["spotted"]);
        // Three rises of awareness, three of alertness, and the one contact.
        assert_eq!(events.len(), 7, "{events:?}");
    }
}

#[test]
fn a_sound_goes_round_a_wall_or_through_its_open_door() {
    // From (2, 0) to the origin is 20 m round either end of the wall, and 6 m through the doorway.
    let wall = "wall = [{ rect = [0.95, -9.9, 1.05, 2.8] }, { rect = [0.95, 3.8, 1.05, 9.9] }]
        door = [{ name = 'door', rect = [0.95, 2.8, 1.05, 3.8] }]";
    let (mut scene, crash) =
        (Scene::in_yard(wall, "", AWAY), Sound::new(SoundKind::Impact, [2.0, 0.0, 1.0], 10.0));
    assert_eq!(scene.hears(crash), None);

    scene.world.set_door(0, true, None).unwrap();
    let (from, strength) = scene.hears(crash).expect("6 m is in range");
    assert!((from[0] - 1.0).abs() <= 0.06 && (2.79..=3.8).contains(&from[1]), "{from:?}");
    // An open door adds at most 1 dB, which is 12% of the way.
    assert!((0.32..=0.4).contains(&strength), "{strength}");
}

#[test]
fn a_hidden_target_is_lost_once_and_later_forgotten_once() {
    let mut scene = Scene::in_yard("wall = [{ rect = [3, 1, 4, 5] }]", "", AHEAD);
    assert_timeline(&contacts(&scene.run(3.0)), &[(2.0, "spotted")]);
    scene.put([5.0, 3.0, 0.0]);
    let events = scene.run(60.0);
    assert_timeline(&contacts(&events), &[(4.5, "lost"), (12.0, "forgotten")]);
    assert!(events.iter().any(|event| event.kind == EventKind::Lost { target: scene.thief, at: AHEAD }));
    assert_eq!(scene.link(), None);
}

#[test]
fn a_target_removed_with_rays_pending_leaves_nothing_to_the_next_in_its_slot() {
    let mut scene = Scene::open("", AHEAD);
    scene.run(3.0);
    scene.set(|settings| settings.batch_rays = true);
    scene.run(3.0 * TICK);
    let pending: Vec<Ray> = scene.world.pending_rays().collect();
    assert_eq!(pending.len(), 3);

    scene.world.remove_target(scene.thief).unwrap();
    let next = scene.world.add_target(silent(AHEAD)).unwrap();
    assert_ne!(next, scene.thief);
    assert_eq!(scene.world.pending_rays().count(), 0);
    assert_timeline(&contacts(&scene.run(TICK)), &[(3.05, "lost"), (3.05, "forgotten")]);
    assert!(pending.iter().all(|ray| scene.world.answer_ray(ray.id, true).is_err()));
    assert_eq!(levels(&scene.run(3.0)), []);
    assert_eq!(scene.world.links(scene.guard).count(), 0);
    assert!(scene.world.pending_rays().all(|ray| ray.target == Some(next)));
}
