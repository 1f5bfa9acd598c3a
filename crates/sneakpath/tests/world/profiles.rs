//! Built-in profiles, profile files and reloading.

use sneakpath::*;

use crate::scenes::*;

fn built_in(profile: &str, difficulty: Difficulty, thief: [f64; 3]) -> Scene {
    let mut scene = Scene::of(World::without_level(Profiles::default()), profile, thief);
    scene.set(|settings| settings.difficulty = difficulty);
    scene
}

#[test]
fn each_built_in_profile_detects_at_its_stated_rate_at_each_difficulty() {
    // For a still, lit thief 5 m ahead: the deciding shape's range, its times, and the stimulus.
    for (profile, range, [near, far], stimulus) in [
        ("guard", 10.0, [0.3, 1.2], 1.0),
        ("heavy", 10.0, [0.4, 1.6], 1.0),
        ("dog", 8.0, [0.3, 1.5], 0.6),
        ("camera", 14.0, [1.5, 1.5], 1.0),
    ] {
        let mut slower = f64::INFINITY;
        for (difficulty, (size, time)) in
            Difficulty::ALL.into_iter().zip([(0.85, 1.5), (1.0, 1.0), (1.15, 0.7)])
        {
            let mut scene = built_in(profile, difficulty, AHEAD);
            assert_near(scene.rate(), stimulus / (time * (near + (far - near) * 5.0 / (range * size))));
            let spotted = contacts(&scene.run(5.0))[0].0;
            assert!(spotted < slower, "{profile} at {difficulty:?}");
            slower = spotted;
        }
    }
}

#[test]
fn each_built_in_profile_hears_as_far_as_stated_at_each_difficulty() {
    for (profile, hearing) in [("guard", 1.0), ("heavy", 0.7), ("dog", 1.8), ("camera", 0.0)] {
        for (difficulty, factor) in Difficulty::ALL.into_iter().zip([0.75, 1.0, 1.25]) {
            let heard = built_in(profile, difficulty, AWAY).hears(Sound::new(
                SoundKind::Impact,
                [-2.0, 0.0, 0.5],
                10.0,
            ));
            assert_near(heard.map_or(0.0, |heard| 2.0 / (1.0 - heard.1)), 10.0 * hearing * factor);
        }
    }
}

#[test]
fn a_level_sets_the_difficulty_and_a_guards_eye_height() {
    let level = yard(
        "difficulty = 'hard'\n[[guard]]\nname = 'lens'\nsenses = 'camera'\neye_height = 2\nroute = [{ at = [0, 0] }]",
    );
    let mut world = World::new(&level).unwrap();
    world.add_target(silent(AHEAD)).unwrap();
    assert_timeline(&contacts(&run(&mut world, 2.0)), &[(1.5 * 0.7, "spotted")]);
    let mut eyes = Vec::new();
    world.debug_lines(|line| eyes.extend((line.kind == DebugKind::ClearRay).then_some(line.from)));
    assert_eq!(eyes, [[0.0, 0.0, 2.0]; 8]);
}

#[test]
fn a_file_changes_only_the_keys_that_it_gives() {
    let changed = Profiles::from_toml("version = 1\n[[profile]]\nname = 'dog'\nhearing = 3").unwrap();
    let mut expected = Profiles::default().def().clone();
    expected.profiles.iter_mut().filter(|profile| profile.name == "dog").for_each(|dog| dog.hearing = 3.0);
    assert_eq!(changed.def(), &expected);
    assert_eq!(Profiles::from_toml(Profiles::BUILT_IN).unwrap(), Profiles::default());
}

#[test]
fn reloading_keeps_the_meter_and_carries_on_at_the_new_rate() {
    let mut scene = Scene::open("", AHEAD);
    scene.run(1.0);
    scene.world.set_profiles(profiles("shape = [{ cone = [90, 90], range = 10, detect = 4 }]")).unwrap();
    assert_near(scene.meter(), 0.5);
    // The old rate holds for one more tick, which does the work of two.
    assert_timeline(&contacts(&scene.run(3.0)), &[(3.0 - TICK, "spotted")]);
}

#[test]
fn reloading_follows_names_and_not_places() {
    let mut scene = Scene::open("", AHEAD);
    scene.stance("crouch");
    let mut def = scene.world.profiles().def().clone();
    def.profiles.reverse();
    def.stances.reverse();
    scene.world.set_profiles(Profiles::new(def).unwrap()).unwrap();
    assert_eq!(scene.world.stance(scene.thief), Some("crouch"));
    assert_near(scene.rate(), 0.65 / 2.0);
}

#[test]
fn a_version_1_profile_file_still_opens() {
    let profiles =
        Profiles::load(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/world/fixtures/profiles-v1.toml"))
            .unwrap();
    let warden = profiles.profile("warden").unwrap();
    assert_eq!(
        (warden.alarm, warden.floor, warden.cascade),
        ([0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7], Alertness::Searching, 1)
    );
    assert_eq!(warden.flashlight.map(|lamp| (lamp.range, lamp.lit_from)), Some((15.0, Alertness::Combat)));

    let mut scene = Scene::of(World::without_level(profiles), "warden", [4.0, 0.0, 0.0]);
    assert_near(scene.rate(), 1.0 / 4.0);
    scene.stance("prone");
    // Acuity 2, visibility 0.25 and half for keeping still, over the 2 s of half its range.
    assert_near(scene.rate(), 2.0 * 0.25 * 0.5 / 2.0);
}

#[test]
fn a_fault_in_a_file_is_reported_at_its_line() {
    for (list, line, words) in [
        ("profile", "hearin = 2", "hearing"),
        ("profile", "hearing = -1", "-1"),
        ("profile", "hearing = nan", ""),
        ("profile", "hearing = 'keen'", "number"),
        ("profile", "hearing = = 2", ""),
        ("profile", "based_on = 'gaurd'", "guard"),
        ("profile", "thresholds = [0.5, 0.4, 1]", "do not rise"),
        ("profile", "decay = [1, 2, 3]", "certain"),
        ("profile", "decay = [1, 0, 1, 1]", "0.001"),
        ("profile", "cascade = 1.5", "whole"),
        ("profile", "rise = 'jmp'", "jump"),
        ("profile", "alarm = { gunfire = -1 }", "-1"),
        ("profile", "flashlight = { range = 0 }", "0.001"),
        ("profile", "shape = [{ range = 5, detect = 1 }]", "cone"),
        ("profile", "shape = [{ cone = [400, 60], range = 5, detect = 1 }]", "360"),
        ("profile", "shape = [{ cone = [90, 60], range = 5, detect = -1 }]", "-1"),
        ("profile", "shape = [{ cone = [90, 60], range = 5, detect = 1, stances = ['croch'] }]", "crouch"),
        (
            "profile",
            "shape = [{ coffin = { widths = [1, 2, 1], widest_at = 9, above = 1, below = 1 }, range = 5, detect = 1 }]",
            "9",
        ),
        ("stance", "points = []", "1 to 8"),
        ("stance", "needed = 2", "2"),
        ("stance", "speed = 0", "0"),
    ] {
        let error =
            Profiles::from_toml(&format!("version = 1\n\n[[{list}]]\nname = 'new'\n{line}\n")).unwrap_err();
        assert_eq!(error.position().map(|(line, _)| line), Some(5), "{error}");
        assert!(format!("{} {}", error.message(), error.fix()).contains(words), "{error}");
    }
}

#[test]
fn a_file_needs_a_version_that_this_release_reads_and_distinct_names() {
    assert!(Profiles::from_toml("").unwrap_err().to_string().contains("version = 1"));
    assert!(Profiles::from_toml("version = 2\nnovelty = 1").unwrap_err().fix().contains("newer"));
    let twice =
        Profiles::from_toml("version = 1\n[[profile]]\nname = 'a'\n[[profile]]\nname = 'a'").unwrap_err();
    assert_eq!(twice.position().map(|(line, _)| line), Some(5));
    assert!(
        Profiles::load("no-such-profiles.toml").unwrap_err().to_string().starts_with("no-such-profiles.toml")
    );
    assert!(Profiles::new(ProfilesDef::default()).unwrap_err().message().contains("walk"));
}
