//! `sneakpath senses`, and the survey that it draws.

use sneakpath::{Alertness, Awareness, Difficulty, Profiles};
use sneakpath_analysis::survey::{Conditions, Detection, Survey};

use crate::sandbox::*;

const PROFILES: &str = r#"version = 1

[[profile]]
name = "owl"
sharpen = [1, 1, 1, 2]
time_by_difficulty = [1, 1, 0.5]
shape = [
  { name = "touch", cone = [360, 180], range = 1, detect = [0, 0] },
  { name = "beam", cone = [90, 20], range = 10, motion = 0.5, detect = [1, 3] },
]

[[profile]]
name = "thief"
based_on = "owl"
rise = "jump"
"#;

fn survey(name: &str, change: impl FnOnce(&mut Conditions)) -> Survey {
    let mut conditions = Conditions::default();
    conditions.speed = Some(5.0);
    change(&mut conditions);
    Survey::new(&Profiles::from_toml(PROFILES).unwrap(), name, &conditions).unwrap()
}

#[test]
fn each_condition_changes_the_time_to_detect_by_its_worked_out_factor() {
    let seconds = |change: fn(&mut Conditions)| {
        // The player within touch must not make the guard more alert to the other.
        match survey("owl", change).on_the_floor(&[[0.5, 0.0], [5.0, 0.0]]).unwrap()[1] {
            Some((1, Detection::After(seconds))) => (seconds * 1e6).round() / 1e6,
            other => panic!("{other:?}"),
        }
    };
    // Halfway along the beam it takes 2 s.
    assert_eq!(seconds(|_| {}), 2.0);
    assert_eq!(seconds(|conditions| conditions.light = 0.25), 8.0);
    assert_eq!(seconds(|conditions| conditions.speed = Some(0.0)), 4.0);
    assert_eq!(seconds(|conditions| conditions.alertness = Alertness::Combat), 1.0);
    assert_eq!(seconds(|conditions| conditions.difficulty = Difficulty::Hard), 1.0);
    assert!((seconds(|conditions| conditions.stance = "crouch".into()) - 2.0 / 0.65).abs() < 1e-5);
}

#[test]
fn the_side_view_ends_at_the_vertical_angle() {
    // At 5 m the beam reaches 5 tan 10° = 0.882 m above and below the eye, at 1.65 m.
    let readings =
        survey("owl", |_| {}).in_the_air(&[[5.0, 2.55], [5.0, 2.5], [5.0, 0.8], [5.0, 0.75], [-5.0, 1.65]]);
    let inside: Vec<bool> = readings.unwrap().iter().map(Option::is_some).collect();
    assert_eq!(inside, [false, true, true, false, false]);
}

#[test]
fn a_profile_that_jumps_gives_the_level_that_the_light_names() {
    let cases = [
        (1.0, Detection::JumpsTo(Awareness::Certain)),
        (0.7, Detection::JumpsTo(Awareness::Convinced)),
        (0.4, Detection::JumpsTo(Awareness::Suspicious)),
        (0.2, Detection::TooFaint),
    ];
    for (light, expected) in cases {
        let readings = survey("thief", |conditions| conditions.light = light).on_the_floor(&[[5.0, 0.0]]);
        assert_eq!(readings.unwrap(), [Some((1, expected))]);
    }
}

#[test]
fn darkness_turns_the_picture_of_a_view_grey() {
    let sandbox = Sandbox::new();
    sandbox.write("birds.toml", PROFILES);
    assert_says(&sandbox.succeed("senses owl --profiles birds.toml"), &["senses-owl.png"]);
    sandbox.succeed("senses thief --profiles birds.toml --light 0 --out dark.png");
    let grey =
        |name: &str| sandbox.picture(name).1.iter().filter(|&&pixel| pixel == [0xcf, 0xd6, 0xde]).count();
    // The beam is 14.1 m wide on 509 pixels, so its 78.5 square metres are 100,000 of them.
    assert!(grey("sneakpath-out/senses-owl.png") < 1000 && grey("dark.png") > 95_000);
}

#[test]
fn it_lists_the_profiles_and_prints_a_file_that_reads_back() {
    let sandbox = Sandbox::new();
    let list = sandbox.succeed("senses");
    assert_says(&list, &["guard", "heavy", "dog", "camera", "crouch"]);
    sandbox.write("mine.toml", sandbox.succeed("senses --source"));
    assert_eq!(sandbox.succeed("senses --profiles mine.toml"), list);
    assert_eq!(sandbox.list("."), ["mine.toml"]);
}

#[test]
fn bad_names_and_numbers_are_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.toml", PROFILES.replace("range = 10", "range = -1"));
    let cases = [
        ("gaurd", "did you mean `guard`?"),
        ("bad.toml", "--profiles bad.toml"),
        ("owl --profiles bad.toml", "bad.toml:9:"),
        ("guard --stance prone", "no stance named"),
        ("guard --alertness calm", "idle, wary"),
        ("guard --light 50", "use 0 for darkness"),
        ("guard --speed NaN", "use 0 to 20"),
        ("guard --out bad.toml", "ends in .png"),
        ("--light 0.5", "<PROFILE>"),
    ];
    for (arguments, phrase) in cases {
        assert_says(&sandbox.refuse(&format!("senses {arguments}")), &[phrase]);
    }
    assert_eq!(sandbox.list("."), ["bad.toml"]);
}
