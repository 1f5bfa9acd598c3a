//! `sneakpath fractal`: its tables, JSON and pictures, and its files of worlds.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::json::describe;
use crate::sandbox::*;

const WORLDS_V1: &str = include_str!("fixtures/worlds-v1.json");
const BARE: &str = r#"[{"rows": ["....", ".##.", "...."], "start": [0, 1], "goal": [3, 1]}]"#;

fn experiment(sandbox: &Sandbox, flags: &str) -> Value {
    serde_json::from_str(&sandbox.succeed(&format!("fractal --json {flags}"))).unwrap()
}

fn with_worlds(text: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("w.json", text);
    sandbox
}

#[test]
fn the_keys_are_those_of_version_1() {
    let mut found = BTreeSet::new();
    for worlds in [WORLDS_V1, BARE] {
        let sandbox = with_worlds(worlds);
        describe("", &experiment(&sandbox, "--file w.json"), &mut found);
        assert_eq!(sandbox.list("."), ["w.json"]);
    }
    let fixture = include_str!("fixtures/fractal-v1.txt").lines().filter(|line| !line.starts_with('#'));
    assert_eq!(found, fixture.map(str::to_owned).collect());
}

#[test]
fn the_tables_and_the_tests_follow_from_the_dimensions() {
    let sandbox = Sandbox::new();
    let text = sandbox.succeed("fractal --worlds 12 --seed 5 --show 3");
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(sandbox.list("sneakpath-out/fractal"), ["fractal.json", "histograms.png", "world.png"]);
    let found: Value = serde_json::from_slice(&sandbox.read("sneakpath-out/fractal/fractal.json")).unwrap();
    let (worlds, tests) = (found["worlds"].as_array().unwrap(), found["comparisons"].as_array().unwrap());
    assert_eq!((worlds.len(), tests.len(), &worlds[3]["seed"]), (12, 5, &json!(8)));
    assert_says(&text, &["Table 1. World 3", "Table 2. World 3", "Table 3.", "Table 4."]);
    for test in tests {
        let [path, reference] = ["path", "reference"].map(|key| test[key].as_str().unwrap());
        let d = |world: &Value, name: &str| world["dimension"][name].as_f64().unwrap();
        let wins = worlds.iter().filter(|world| d(world, path) > d(world, reference)).count();
        // Row 12 of Pascal's triangle.
        let ways: u32 = [1, 12, 66, 220, 495, 792, 924, 792, 495, 220, 66, 12, 1][wins..].iter().sum();
        assert!((test["p"].as_f64().unwrap() - f64::from(ways) / 4096.0).abs() < 1e-12, "{test}");
        let (shown, other) = (d(&worlds[3], path), d(&worlds[3], reference));
        assert_says(
            &text,
            &[&format!("{path} {reference} {wins} {}", 12 - wins), &format!("{path} {shown:.5}")],
        );
        assert_says(&text, &[&format!(" {:.5}", (shown - other).abs())]);
    }
}

#[test]
fn the_pictures_show_the_world_and_the_sign_of_g() {
    let sandbox = with_worlds(WORLDS_V1);
    let found = experiment(&sandbox, "--file w.json --out o");
    let area =
        |name: &str, colour: [u8; 3]| sandbox.picture(name).1.iter().filter(|&&at| at == colour).count();
    // Four times 20 tiles of wall, each 500 / 7 pixels wide.
    let tiles = area("o/world.png", [0x4a, 0x51, 0x5c]) as f64 / (500.0f64 / 7.0).powi(2);
    assert!((78.0..81.0).contains(&tiles), "{tiles}");
    // With one world, each histogram is one bar of full height.
    let tests = found["comparisons"].as_array().unwrap();
    let above = tests.iter().filter(|test| test["successes"] == 1).count() as f64;
    let [blue, orange] =
        [[0x00, 0x72, 0xb2], [0xd5, 0x5e, 0x00]].map(|ink| area("o/histograms.png", ink) as f64);
    assert!((5.0 * blue / (blue + orange) - above).abs() < 0.2, "{blue} {orange} {above}");
}

#[test]
fn its_output_is_a_file_of_worlds_and_the_same_on_any_threads() {
    let sandbox = Sandbox::new();
    let first = experiment(&sandbox, "--worlds 6 --out o");
    let again = experiment(&sandbox, "--file o/fractal.json");
    assert_eq!((&again["worlds"], &again["finder"]), (&first["worlds"], &Value::Null));
    assert_eq!(experiment(&sandbox, "--file o/fractal.json --finder Coleman"), first);
    let alone = sandbox.command("fractal --worlds 6 --json").env("RAYON_NUM_THREADS", "1").output().unwrap();
    assert_eq!(alone.stdout, sandbox.read("o/fractal.json"));
    assert_says(&sandbox.refuse("fractal --file o/fractal.json --out o"), &["would replace", "--out"]);
}

#[test]
fn a_files_own_paths_are_measured_however_it_was_saved() {
    let found = experiment(&with_worlds(WORLDS_V1), "--file w.json");
    let world = &found["worlds"][0];
    assert_eq!(world["paths"], serde_json::from_str::<Value>(WORLDS_V1).unwrap()[0]["paths"]);
    assert_eq!(world["dimension"]["standard"], world["dimension"]["aesthetic"]);
    assert_ne!(world["dimension"]["standard"], world["dimension"]["stealthy-10"]);
    let windows = format!("\u{feff}{}", WORLDS_V1.replace('\n', "\r\n"));
    assert_eq!(experiment(&with_worlds(windows), "--file w.json"), found);
}

#[test]
fn the_search_breaks_ties_clockwise_from_the_west() {
    // [1, 0] and [1, 2] score the same, and the north-east comes before the south-east.
    let found = experiment(&with_worlds(BARE), "--file w.json");
    assert_eq!(found["worlds"][0]["paths"]["standard"], json!([[0, 1], [1, 0], [2, 0], [3, 1]]));
}

#[test]
fn the_runtimes_paths_go_round_the_walls_at_any_angle() {
    let sandbox = with_worlds(
        r#"[{"rows": ["...#...", "...#...", ".......", "......."], "start": [1, 0], "goal": [5, 0]}]"#,
    );
    let found = experiment(&sandbox, "--file w.json --finder runtime --out o");
    assert_eq!(found["finder"], "runtime");
    for path in found["worlds"][0]["paths"].as_object().unwrap().values() {
        let path: Vec<[f64; 2]> = serde_json::from_value(path.clone()).unwrap();
        assert_eq!((path[0], path[path.len() - 1]), ([1.0, 0.0], [5.0, 0.0]));
        // The wall ends at row 1.5, and the body's radius is 0.45.
        assert!(path.iter().any(|point| point[1] >= 1.949), "{path:?}");
    }
    assert_eq!(experiment(&sandbox, "--file o/fractal.json")["worlds"], found["worlds"]);
    let shut = with_worlds(BARE.replace("....", ".#.."));
    assert_says(&shut.refuse("fractal --file w.json --finder runtime"), &["there is no way"]);
}

#[test]
fn bad_worlds_are_refused_with_their_place() {
    let zigzag = format!("[{}[1, 2]]", "[1, 2], [5, 2], ".repeat(20));
    let cases = [
        (BARE.replace(".##.", ".##"), "world 0: row 1 has 3 tiles, and row 0 has 4"),
        (BARE.replace(".##.", ".é#."), "the tile at [1, 1] is 'é'"),
        (BARE.replace("[0, 1]", "[1, 1]"), "the start, [1, 1], is in a wall"),
        (BARE.replace("[0, 1]", "[-1, 1]"), "is not a tile"),
        (BARE.replace("[3, 1]", "[3, 3]"), "the goal, [3, 3], is outside the world"),
        (BARE.replace("....", ".#.."), "world 0: there is no way from the start to the goal"),
        (BARE.replace("....", &".".repeat(257)), "257 by 3 tiles"),
        (BARE.replace("goal", "end"), "missing field `goal`"),
        (BARE[..30].to_owned(), "w.json:1:30: this is not JSON, or it is cut off"),
        ("[]".to_owned(), "it has 0 worlds"),
        (r#"{"version": 2, "worlds": 5}"#.to_owned(), "it is version 2"),
        (WORLDS_V1.replace("paths", "Paths"), "did you mean \"paths\"?"),
        (WORLDS_V1.replace("stealthy-15", "stealthy-20"), "there is no \"stealthy-15\" path"),
        (WORLDS_V1.replace("[4, 1]", "[1, 4]"), "\"stealthy-10\" path has a point in a wall"),
        (WORLDS_V1.replace("[4, 1]", "[4e99, 1]"), "a point outside the world"),
        (WORLDS_V1.replace("[[1, 2], [5, 2]]", &zigzag), "over 140 steps"),
    ];
    for (text, phrase) in cases {
        let sandbox = with_worlds(text);
        assert_says(&sandbox.refuse("fractal --file w.json"), &["error: w.json", phrase, "fix: "]);
        assert_eq!(sandbox.list("."), ["w.json"]);
    }
}

#[test]
fn bad_flags_are_refused() {
    for (flags, phrase) in [
        ("--worlds 0", "1 to 10000"),
        ("--worlds 10001", "1 to 10000"),
        ("--worlds 2 --show 2", "from 0 to 1"),
        ("--file w.json --seed 1", "cannot be used with"),
        ("--file none.json", "none.json: cannot read"),
        ("--finder mine", "coleman"),
        ("--out w.json", "cannot write to w.json"),
    ] {
        assert_says(&with_worlds(BARE).refuse(&format!("fractal {flags}")), &[phrase]);
    }
}
