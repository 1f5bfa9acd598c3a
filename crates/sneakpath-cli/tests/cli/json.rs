//! What scripts rely on: the keys, their meaning, and the same bytes every time.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use sneakpath::Level;

use crate::sandbox::*;

const LEVEL_V1: &str = include_str!("fixtures/level-v1.toml");

pub fn describe(path: &str, value: &Value, lines: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "text",
        Value::Array(items) => {
            items.iter().for_each(|item| describe(&format!("{path}[]"), item, lines));
            "list"
        }
        Value::Object(keys) => {
            keys.iter().for_each(|(key, value)| describe(&format!("{path}.{key}"), value, lines));
            "object"
        }
    };
    if let Some(path) = path.strip_prefix('.') {
        lines.insert(format!("{path}: {kind}"));
    }
}

fn walled_hall() -> String {
    format!("{HALL}wall = [{{ rect = [5, 0, 6, 6] }}]")
}

#[test]
fn the_keys_are_those_of_version_1() {
    let cases = [
        (zoned_hall(), ""),
        (zoned_hall(), "--avoid middle"),
        (guarded_hall(), ""),
        (guarded_hall().replace("range = 4", "range = 14"), ""),
        (walled_hall(), ""),
        (include_str!("../../levels/alcoves.toml").to_owned(), ""),
        (crate::mission::MISSION.to_owned(), "--routes 1 --difficulty easy"),
    ];
    let mut found = BTreeSet::new();
    for (level, flags) in cases {
        let analysis = Sandbox::with_level(level).analysis(flags);
        assert_eq!(analysis["version"], 1);
        describe("", &analysis, &mut found);
    }
    let routes = found.iter().filter_map(|line| line.strip_suffix("points: list"));
    let inner: Vec<String> = routes.filter(|path| path.matches('.').count() > 1).map(str::to_owned).collect();
    let as_fastest = |line: String| match inner.iter().find_map(|path| line.strip_prefix(path)) {
        Some(key) => format!("fastest.{key}"),
        None => line,
    };
    let found: BTreeSet<String> = found.into_iter().map(as_fastest).collect();
    let fixture = include_str!("fixtures/analysis-v1.txt").lines().filter(|line| !line.starts_with('#'));
    let promised: BTreeSet<String> = fixture.map(str::to_owned).collect();
    let differences: Vec<_> = promised.symmetric_difference(&found).collect();
    assert!(differences.is_empty(), "{differences:?}");
}

#[test]
fn a_version_1_level_with_every_key_is_read() {
    let analysis = Sandbox::with_level(LEVEL_V1).analysis("");
    // The long wall hides the passage from every guard, so it is a straight 14 m at 2 m/s.
    assert_eq!((&analysis["verdict"], &analysis["horizon"]), (&json!("sneakable"), &json!(20.0)));
    assert!((6.999..7.07).contains(&analysis["fastest"]["duration"].as_f64().unwrap()));
    assert!((6.9..7.001).contains(&analysis["lower_bound"].as_f64().unwrap()));
    let zones = json!([
        { "name": "passage", "need": "required", "share": 1.0 },
        { "name": "yard", "need": "unusable", "share": 0.0 },
    ]);
    assert_eq!(analysis["zones"], zones);
}

#[test]
fn a_level_reads_the_same_however_it_was_saved() {
    let text = LEVEL_V1.replace("passage", "entrée").replace('\n', "\r\n");
    let marked = format!("\u{feff}{text}");
    let encodings: [Vec<u8>; 4] = [
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.chars().map(|c| u8::try_from(c).unwrap()).collect(),
    ];
    for bytes in encodings {
        assert_eq!(Sandbox::with_level(bytes).analysis("--routes 1")["zones"][0]["name"], "entrée");
    }
}

#[test]
fn both_samplers_print_routes_that_replay() {
    let (sandbox, level) = (Sandbox::with_level(zoned_hall()), Level::from_toml(&zoned_hall()).unwrap());
    for sampler in ["guided", "rrt"] {
        let analysis = sandbox.analysis(&format!("--routes 12 --sampler {sampler} --avoid north"));
        let routes = analysis["routes"].as_array().unwrap();
        assert!(!routes.is_empty());
        let sampling = json!({ "sampler": sampler, "runs": 12, "success_rate": routes.len() as f64 / 12.0 });
        assert_eq!(analysis["sampling"], sampling);
        for printed in routes.iter().chain([&analysis["fastest"]]) {
            let route = route(printed);
            assert_eq!(level.replay(&route), Ok(()));
            assert_eq!(printed["duration"], route.duration());
            assert!(route.duration() <= 8.0 && !level.zones()[1].is_entered_by(&route));
        }
    }
}

#[test]
fn an_impossible_level_exits_with_0_and_gives_its_reason() {
    let cases = [
        (walled_hall(), "", "walled-off"),
        (HALL.to_owned(), "--horizon 2", "out-of-time"),
        (guarded_hall(), "", "guarded"),
    ];
    for (level, flags, reason) in cases {
        let analysis = Sandbox::with_level(level).analysis(flags);
        let found = ["verdict", "reason", "fastest", "lower_bound", "routes"].map(|key| &analysis[key]);
        assert_eq!(json!(found), json!(["impossible", reason, null, null, []]));
    }
}

#[test]
fn verdict_only_stops_at_the_fastest_route() {
    let analysis = Sandbox::with_level(zoned_hall()).analysis("--verdict-only --cell 0.2 --horizon 5");
    let found = ["verdict", "cell", "horizon", "routes", "zones"].map(|key| &analysis[key]);
    assert_eq!(json!(found), json!(["sneakable", 0.2, 5.0, [], []]));
    assert!((2.999..3.03).contains(&analysis["fastest"]["duration"].as_f64().unwrap()));
}

#[test]
fn the_seed_changes_the_routes_and_the_thread_count_does_not() {
    let sandbox = Sandbox::new();
    sandbox.succeed("new level.toml");
    for sampler in ["--routes 30", "--routes 6 --sampler rrt --attempts 5000"] {
        let run = |flags| {
            without_timings(&sandbox.succeed(&format!("analyze level.toml --json {sampler} {flags}")))
        };
        let one = run("--threads 1");
        assert!(one == run("--threads 2") && one == run("--threads 7"), "{sampler}");
    }
    assert_ne!(sandbox.analysis("--routes 5 --seed 1")["routes"], sandbox.analysis("--routes 5")["routes"]);
}
