//! `sneakpath seek`.

use serde_json::{Value, json};
use sneakpath::Level;

use crate::sandbox::*;

/// Every key for needs and objects.
const NEEDS: &str = include_str!("fixtures/level-v1-needs.toml");

fn seek(sandbox: &Sandbox, flags: &str) -> Value {
    serde_json::from_str(&sandbox.succeed(format!("seek level.toml --json {flags}").trim_end())).unwrap()
}

fn canteen() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.succeed("new level.toml --example canteen");
    sandbox
}

#[test]
fn version_1_of_the_keys_and_of_the_json_keep_their_meaning() {
    let level = Level::from_toml(NEEDS).unwrap();
    assert_eq!(Level::from_toml(&level.def().to_toml()).unwrap().def(), level.def());
    let sandbox = Sandbox::with_level(NEEDS);
    let expected: Value = serde_json::from_str(include_str!("fixtures/seek-v1.json")).unwrap();
    assert_eq!(seek(&sandbox, "--empty tap"), expected);
    assert_eq!(sandbox.list("."), ["level.toml"]);
}

#[test]
fn it_tells_what_was_tried_and_draws_it() {
    let sandbox = Sandbox::with_level(NEEDS);
    let said = sandbox.succeed("seek level.toml --empty tap");
    assert_says(
        &said,
        &["Gave up: nothing left to try for thirst, after 2.5 m", "1.0 m    tries tap: nothing"],
    );
    assert_says(&said, &["looks into hall", "tries bed: meets a good rest", "Missed   keg (no way there)"]);
    let (_, pixels) = sandbox.picture("sneakpath-out/level/seek.png");
    let count = |ink: [u8; 3]| pixels.iter().filter(|&&pixel| pixel == ink).count();
    // The walk's blue, along 2.5 m of a plan that is 300 pixels to the metre.
    assert!(count([0x00, 0x47, 0x7a]) > 750);
}

#[test]
fn the_seed_decides_what_objects_hold() {
    let sandbox = canteen();
    let lasts: Vec<Value> = (0..12)
        .map(|seed| seek(&sandbox, &format!("--need hunger --empty apples --seed {seed}")))
        .inspect(|walk| assert_eq!(walk["needs"], json!(["hunger"])))
        .map(|walk| walk["visits"].as_array().unwrap().last().unwrap()["object"].clone())
        .collect();
    assert!(lasts.iter().any(|last| *last != lasts[0]), "{lasts:?}");
    assert_eq!(seek(&sandbox, "--seed 5"), seek(&sandbox, "--seed 5"));
}

#[test]
fn analyze_and_simulate_pass_over_needs_and_objects() {
    let sandbox = canteen();
    assert_eq!(sandbox.analysis("--verdict-only")["verdict"], "sneakable");
    sandbox.write("route.json", r#"{"points": [[15, 8, 0], [18, 8, 3]]}"#);
    assert_says(&sandbox.succeed("simulate level.toml --route route.json --json"), &["\"noticed_at\":null"]);
}

#[test]
fn mistakes_are_refused_with_a_fix() {
    let sandbox = canteen();
    for (flags, phrase) in [
        ("--need hungry", "did you mean `hunger`?"),
        ("--empty frige", "did you mean `fridge`?"),
        ("--empty store", "\"store\" is an attractor"),
        ("--from 14,12", "in a wall"),
        ("--from 99,8", "off the map"),
        ("--from 3,3,loft", "no floor named \"loft\""),
    ] {
        assert_says(&sandbox.refuse(&format!("seek level.toml {flags}")), &["level.toml", phrase]);
    }
    assert_eq!(sandbox.list("."), ["level.toml"]);
    assert_says(&Sandbox::with_level(HALL).refuse("seek level.toml"), &["no objects", "[[object]]"]);
}

#[test]
fn each_missed_object_has_its_own_reason() {
    let sandbox = Sandbox::with_level(
        "version = 1\nbounds = [0, 0, 30, 10]\nplayer = { start = [1, 5] }\ngoal = { at = [2, 5] }
        need = [{ name = 'hunger' }]
        wall = [{ rect = [10, 0, 10.2, 4.5] }, { rect = [10, 5.5, 10.2, 10] }, { rect = [20, 0, 20.2, 10] }]
        object = [
            { name = 'pie', at = [15, 5], meets = { hunger = 1 }, signal = 'room' },
            { name = 'ham', at = [25, 5], meets = { hunger = 1 }, signal = 'room' },
        ]",
    );
    assert_says(
        &sandbox.succeed("seek level.toml"),
        &["ham (no way there)", "pie (in a room never entered)"],
    );
}
