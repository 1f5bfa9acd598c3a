//! Stances and profiles that are written in the level itself.

use sneakpath::bulk::is_meant_as_level;
use sneakpath::{Difficulty, Level, Outset, Profiles, Target, World};

const HEAD: &str = "version = 1\nbounds = [0, 0, 20, 8]\nplayer.start = [1, 4]\ngoal.at = [19, 4]
guard = [{ name = 'g', senses = 'sniper', route = [{ at = [9, 7] }] }]\n";

/// The sniper copies the guard before the guard is changed, so reading these twice would change the sniper.
const TABLES: &str = r#"
[[stance]]
name = "crawl"
based_on = "crouch"
speed = 0.5

[[profile]]
name = "sniper"
Based-On = "guard"
alarm.door = 0.9

[[profile.shape]]
name = 'a "scope"'
cone = [10, 10]
range = 6_0 # metres
detect = [1, 3]
stances = ["crawl"]

[[profile]]
name = "guard"
hearing = 2
"#;

fn level() -> Level {
    Level::from_toml(&format!("{HEAD}{TABLES}")).unwrap()
}

#[test]
fn they_mean_what_they_do_in_a_profile_file() {
    let (own, filed) = (level().profiles(), Profiles::from_toml(&format!("version = 1{TABLES}")).unwrap());
    assert_eq!((&own.def().profiles, &own.def().stances), (&filed.def().profiles, &filed.def().stances));
    assert_eq!(["sniper", "guard"].map(|name| own.profile(name).unwrap().hearing), [1.0, 2.0]);
}

#[test]
fn they_apply_on_top_of_the_profile_file() {
    let filed =
        Profiles::from_toml("version = 1\n[[profile]]\nname = 'guard'\nhearing = 5\nsmell = 7").unwrap();
    let text = format!("profiles = 'senses.toml'\n{HEAD}{TABLES}");
    let read = Level::from_toml_with(&text, |_| Ok(filed.clone())).unwrap();
    for level in [Level::with_profiles(read.def().clone(), filed).unwrap(), read] {
        let senses = |name| level.profiles().profile(name).map(|def| (def.hearing, def.smell)).unwrap();
        assert_eq!(["sniper", "guard"].map(senses), [(5.0, 7.0), (2.0, 7.0)]);
    }
}

#[test]
fn they_apply_once_however_the_level_is_made_again() {
    let (level, mut hard) = (level(), Outset::default());
    hard.difficulty = Some(Difficulty::Hard);
    let written = Level::from_toml(&level.def().to_toml()).unwrap();
    assert_eq!(written.def(), level.def());
    // Tuning takes the profiles apart and checks them again.
    let remade = Profiles::new(level.profiles().def().clone()).unwrap();
    for again in [
        Ok(written),
        Level::new(level.def().clone()),
        Level::with_profiles(level.def().clone(), level.profiles()),
        Level::with_profiles(level.def().clone(), remade),
        level.begun(&hard),
    ] {
        assert_eq!(again.unwrap().profiles(), level.profiles());
    }
}

#[test]
fn a_snapshot_keeps_a_stance_of_the_levels_own() {
    let mut world = World::new(&level()).unwrap();
    let thief = world.add_target(Target::at([1.0, 4.0, 0.0])).unwrap();
    world.set_stance(thief, "crawl").unwrap();
    let mut later = World::new(&level()).unwrap();
    later.restore(&world.snapshot()).unwrap();
    assert_eq!(later.stance(thief), Some("crawl"));
}

#[test]
fn a_fault_in_them_has_its_key_path_and_its_line_in_the_level() {
    for (good, bad, path) in [
        ("hearing = 2", "hearing = -2", "profile[1].hearing"),
        ("range = 6_0", "range = 0", "profile[0].shape[0].range"),
        ("based_on = \"crouch\"", "based_on = \"crouhc\"", "stance[0].based_on"),
        ("hearing = 2", "hearnig = 2", ""),
    ] {
        let text = format!("{HEAD}{TABLES}").replace(good, bad);
        let error = Level::from_toml(&text).unwrap_err();
        let line = text.lines().position(|line| line.starts_with(bad)).unwrap() + 1;
        assert_eq!((error.key_path().as_str(), error.position().unwrap().0), (path, line), "{error}");
    }
}

#[test]
fn a_path_under_profile_is_taken_for_a_slip() {
    let error = Level::from_toml(&format!("profile = 'senses.toml'\n{HEAD}")).unwrap_err();
    assert_eq!(error.fix(), "did you mean `profiles`?");
}

#[test]
fn a_level_that_has_them_is_still_told_from_a_profile_file() {
    assert!(is_meant_as_level(&format!("{HEAD}{TABLES}")));
    assert!(!is_meant_as_level(&format!("version = 1{TABLES}")));
}
