//! The switches that go easy on the player.

use sneakpath::*;

use crate::scenes::*;

/// The guard is off screen, with the player 20 m behind it.
fn distant(changes: &str, beyond: Option<f64>, on_screen: bool) -> Scene {
    let mut scene = Scene::open(changes, [-20.0, 0.0, 0.0]);
    scene.set(|settings| settings.fairness.off_screen_beyond = beyond);
    scene.world.set_on_screen(scene.guard, on_screen).unwrap();
    scene
}

#[test]
fn a_distant_guard_off_screen_hears_half_as_far_except_for_shots() {
    for (beyond, on_screen, kind, strength) in [
        (Some(15.0), false, SoundKind::Impact, 0.2),
        (Some(15.0), false, SoundKind::Gunfire, 0.6),
        (Some(15.0), true, SoundKind::Impact, 0.6),
        (Some(25.0), false, SoundKind::Impact, 0.6),
        (None, false, SoundKind::Impact, 0.6),
    ] {
        assert_near(
            distant("", beyond, on_screen).hears(Sound::new(kind, [-4.0, 0.0, 1.0], 10.0)).unwrap().1,
            strength,
        );
    }
}

#[test]
fn a_distant_guard_off_screen_sees_bodies_half_as_far() {
    let coffin = "shape = [{ coffin = { widths = [2, 10, 4], widest_at = 4, above = 2, below = 5 }, range = 10, detect = 2 }]";
    for shape in ["", coffin] {
        for (on_screen, metres, seen) in [(false, 4.9, true), (false, 5.1, false), (true, 9.9, true)] {
            let mut scene = distant(shape, Some(15.0), on_screen);
            scene.thief =
                scene.world.add_target(Target::new(TargetKind::Object, [metres, 0.0, 0.0])).unwrap();
            assert_eq!(scene.sees(), seen, "at {metres} m in {shape}");
        }
    }
}

#[test]
fn the_player_is_seen_at_full_range_from_off_screen() {
    let mut scene = distant("", Some(1.0), false);
    scene.put([9.9, 0.0, 0.0]);
    assert!(scene.sees());
}

#[test]
fn a_guard_does_not_see_the_player_until_it_has_been_on_screen() {
    let mut scene = Scene::open("", AHEAD);
    scene.set(|settings| settings.fairness.seen_first = true);
    assert_eq!(scene.run(5.0), []);
    assert_eq!(scene.explain().reason, Reason::Spared(Mercy::NotSeenYet));
    scene.world.set_on_screen(scene.guard, true).unwrap();
    scene.world.set_on_screen(scene.guard, false).unwrap();
    assert_timeline(&contacts(&scene.run(3.0)), &[(7.0 + TICK, "spotted")]);
}

#[test]
fn a_walking_guard_passes_a_player_in_cover_unless_a_flashlight_is_on_them() {
    let is_spared = |speed: f64, change: fn(&mut Scene)| {
        let mut scene = Scene::open("flashlight = true", AHEAD);
        scene.set(|settings| settings.fairness.walk_past_cover = true);
        scene.stance("cover");
        change(&mut scene);
        for tick in 1..=20 {
            scene.stand(Posture::new([speed * f64::from(tick) * TICK, 0.0, 0.0], 0.0));
            scene.run(TICK);
        }
        let reason = scene.explain().reason;
        assert!(matches!(reason, Reason::Seen { .. } | Reason::Spared(Mercy::WalkingPast)), "{reason:?}");
        reason == Reason::Spared(Mercy::WalkingPast)
    };
    assert!(is_spared(1.0, |_| {}));
    assert!(!is_spared(0.0, |_| {}));
    assert!(!is_spared(1.0, |scene| scene.stance("crouch")));
    assert!(!is_spared(1.0, |scene| scene.set(|settings| settings.fairness.walk_past_cover = false)));
    assert!(!is_spared(1.0, |scene| scene.world.set_flashlight(scene.guard, Some(true)).unwrap()));
    assert!(!is_spared(1.0, |scene| {
        scene.world.set_flashlight(scene.guard, Some(false)).unwrap();
        scene.alert(Alertness::Searching);
    }));
}

#[test]
fn the_switches_hold_for_a_guard_with_a_view_too() {
    let level = yard(
        "[[guard]]\nname = 'g'\nview = { angle = 90, range = 4 }\nroute = [{ at = [0, 0] }, { at = [20, 0] }]",
    );
    for (seen_first, walk_past_cover) in [(false, false), (true, false), (false, true)] {
        let mut world = World::new(&level).unwrap();
        let thief = world.add_target(silent([6.0, 1.0, 0.0])).unwrap();
        world.set_stance(thief, "cover").unwrap();
        let mut fairness = Fairness::default();
        (fairness.seen_first, fairness.walk_past_cover) = (seen_first, walk_past_cover);
        world.change_settings(|settings| settings.fairness = fairness).unwrap();
        assert_eq!(run(&mut world, 6.0).is_empty(), seen_first || walk_past_cover);
    }
}
