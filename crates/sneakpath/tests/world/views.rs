//! A level's guards: patrols, and a `view` that catches exactly as replay says.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sneakpath::*;

use crate::scenes::*;

const SENTRY: &str = "[[guard]]\nname = 'sentry'\nview = { angle = 90, range = 4 }\nroute = [{ at = [0, 0] }, { at = [20, 0] }]";

#[test]
fn a_view_catches_when_replay_says_at_any_frame_rate() {
    let (rng, mut caught) = (&mut Pcg64::seed_from_u64(3), 0);
    for _ in 0..40 {
        let [from, to] = [-9.0, 9.0].map(|x| [x, rng.random_range(-3.0..3.0)]);
        let mut def = LevelDef::new([-10.0, -10.0, 10.0, 10.0], from, to);
        def.walls.push(WallDef::new(Shape::Rect([-2.0, 3.5, 2.0, 4.0])));
        let stops = [-6.0, 6.0].map(|x| Stop::at([x, rng.random_range(4.5..7.0)]));
        let mut guard = GuardDef::new(
            "g",
            View::new(rng.random_range(20.0..200.0), rng.random_range(3.0..9.0)),
            stops.into(),
        );
        (guard.phase, guard.turn_speed) = (rng.random_range(0.0..16.0), 720.0);
        def.guards.push(guard);
        let level = Level::new(def).unwrap();
        let expected = match level.replay(&Route::new(vec![[from[0], from[1], 0.0], [to[0], to[1], 8.0]])) {
            Ok(()) => None,
            Err(Fault::Caught { time, .. }) => Some((time, "spotted")),
            Err(fault) => panic!("{fault}"),
        };
        caught += usize::from(expected.is_some());
        for mut pace in Pace::all() {
            let (mut world, mut events) = (World::new(&level).unwrap(), Vec::new());
            let thief = world.add_target(Target::at([from[0], from[1], 0.0])).unwrap();
            while world.time() < 8.0 - 1e-9 {
                let seconds = pace.frame().min(8.0 - world.time());
                let [x, y] = [0, 1].map(|i| from[i] + (to[i] - from[i]) * (world.time() + seconds) / 8.0);
                world.move_target(thief, [x, y, 0.0]).unwrap();
                world.step(seconds).unwrap();
                events.extend(contacts(world.events()));
            }
            assert_timeline(events.first().copied().as_slice(), expected.as_slice());
        }
    }
    assert!((8..=32).contains(&caught), "{caught} of 40 were caught");
}

#[test]
fn a_view_catches_each_of_two_targets_at_its_own_instant() {
    let mut world = World::new(&yard(SENTRY)).unwrap();
    // At 1.5 m/s both come into range within one tick, the second first.
    for x in [5.52, 5.505] {
        world.add_target(silent([x, 0.0, 0.0])).unwrap();
    }
    assert_timeline(&contacts(&run(&mut world, 2.0)), &[(1.505 / 1.5, "spotted"), (1.52 / 1.5, "spotted")]);
}

#[test]
fn a_view_keeps_a_body_in_sight_with_no_player_near() {
    let mut world = World::new(&yard(SENTRY)).unwrap();
    let (guard, body) = (
        world.guard("sentry").unwrap(),
        world.add_target(Target::new(TargetKind::Object, [3.5, 0.0, 0.0])).unwrap(),
    );
    for _ in 0..30 {
        run(&mut world, TICK);
        assert!(world.link(guard, body).unwrap().in_sight);
    }
}

#[test]
fn a_guard_leaves_its_patrol_when_moved_and_can_go_back() {
    let mut world = World::new(&yard(SENTRY)).unwrap();
    let (guard, thief) =
        (world.guard("sentry").unwrap(), world.add_target(silent([3.0, 13.0, 0.0])).unwrap());
    assert_eq!(world.guard_name(guard), Some("sentry"));
    assert_eq!(run(&mut world, 2.0), []);
    assert_near(world.posture(guard).unwrap().at[0], 3.0);

    world.move_observer(guard, Posture::new([3.0, 10.0, 0.0], 90.0)).unwrap();
    assert_timeline(&contacts(&run(&mut world, 2.0)), &[(2.0 + TICK, "spotted")]);
    assert_eq!(world.posture(guard).unwrap().at, [3.0, 10.0, 0.0]);

    world.resume_patrol(guard).unwrap();
    assert_timeline(&contacts(&run(&mut world, 4.0)), &[(6.0, "lost")]);
    assert_near(world.posture(guard).unwrap().at[0], 12.0);
    assert_eq!(world.explain(guard, thief).unwrap().reason, Reason::TooFar);
}

#[test]
fn a_patrol_opens_a_door_and_shuts_it_behind() {
    let tables = "wall = [{ rect = [3, -30, 3.2, -1] }, { rect = [3, 1, 3.2, 30] }]\ndoor = [{ name = 'door', rect = [3, -1, 3.2, 1] }]";
    let mut world = World::new(&yard(&format!("{tables}\n{SENTRY}"))).unwrap();
    let (guard, mut states) = (world.guard("sentry").unwrap(), vec![]);
    while world.time() < 10.0 {
        let open = world.door(0).unwrap();
        assert!(open || !(2.8..3.4).contains(&world.posture(guard).unwrap().at[0]));
        states.push(open);
        run(&mut world, TICK);
    }
    states.dedup();
    assert_eq!(states, [false, true, false]);
}

#[test]
fn replay_lets_a_player_crouch_behind_a_crate_and_catches_them_as_they_stand() {
    // The line from an eye at 1.65 m to a head at 1 m passes the crate's far side at 1.08 m, under its top.
    let text = "version = 1\nbounds = [0, 0, 10, 10]\nplayer.start = [4, 8]\ngoal.at = [6, 8]
        wall = [{ rect = [0, 6.5, 10, 7], height = 1.2 }]
        guard = [{ name = 'g', view = { angle = 90, range = 12 }, facing = 90, route = [{ at = [5, 0] }] }]";
    let level = Level::from_toml(text).unwrap();
    let replay = |stances: [&str; 2]| {
        let mut route = Route::new(vec![[4.0, 8.0, 0.0], [5.0, 8.0, 1.0], [6.0, 8.0, 2.0]]);
        route.stances = stances.map(String::from).into();
        level.replay(&route)
    };
    assert_eq!(replay(["crouch", "crouch"]), Ok(()));
    assert!(matches!(replay(["crouch", "walk"]), Err(Fault::Caught { guard: 0, time: 1.0, .. })));
    assert!(matches!(replay(["walk", "crouch"]), Err(Fault::Caught { guard: 0, time: 0.0, .. })));
}
