//! `sneakpath simulate` with a scenario, or with `--react`: what each step does, and what comes out.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::json::describe;
use crate::sandbox::*;

/// A hall cut in two by a wall with a door and a window, with a loft in its east half. The guard faces away.
pub const HOUSE: &str = r#"version = 1
bounds = [0, 0, 40, 10]
player = { start = [1, 2] }
goal = { at = [2, 2] }
wall = [{ rect = [10, 0, 10.4, 1] }, { rect = [10, 3, 10.4, 6] }, { rect = [10, 8, 10.4, 10] }]
door = [{ name = "porch", rect = [10, 1, 10.4, 3], time = 2, noise = 0 }]
window = [{ rect = [10, 6, 10.4, 8] }]
light = [{ name = "lamp", at = [5, 5], range = 4 }]
floor = [{ name = "loft", elevation = 3, rect = [14, 0, 20, 4] }, { name = "ledge", elevation = 3, rect = [30, 0, 34, 2] }]
link = [{ name = "steps", kind = "stairs", from = [12, 2], to = { at = [16, 2], floor = "loft" }, duration = 4 }]
guard = [{ name = "sentry", senses = "guard", facing = 0, route = [{ at = [30, 8] }] }]
"#;

/// The scenario's first step is on line 4.
pub fn scenario(level: &str, steps: &str) -> Sandbox {
    let sandbox = Sandbox::with_level(level);
    sandbox.write("play.toml", format!("version = 1\nlevel = 'level.toml'\nsteps = [\n{steps}\n]\n"));
    sandbox
}

pub fn played(sandbox: &Sandbox, arguments: &str) -> Value {
    serde_json::from_str(&sandbox.succeed(&format!("simulate {arguments} --json"))).unwrap()
}

/// The events that have all of `pattern`'s keys and values.
pub fn all(play: &Value, pattern: Value) -> Vec<&Value> {
    let fits = |event: &&Value| pattern.as_object().unwrap().iter().all(|(key, value)| event[key] == *value);
    play["events"].as_array().unwrap().iter().filter(fits).collect()
}

#[track_caller]
pub fn first(play: &Value, pattern: Value) -> &Value {
    all(play, pattern.clone()).first().unwrap_or_else(|| panic!("no event is {pattern} in {play}"))
}

#[track_caller]
pub fn when(play: &Value, pattern: Value) -> f64 {
    first(play, pattern)["time"].as_f64().unwrap()
}

#[track_caller]
fn assert_about(found: f64, expected: f64) {
    assert!((found - expected).abs() < 0.1, "{found} is not {expected}");
}

#[test]
fn the_player_walks_at_their_stances_speed_through_doors_and_over_links() {
    let steps = "{ go = [4, 2] }, { wait = 2 }, { go = [18, 2], floor = 'loft', stance = 'crouch' }, { leave = true }";
    let play = played(&scenario(HOUSE, steps), "play.toml");
    // 3 m at 3 m/s and the wait; then 5.7 m at 1.5 m/s to where the body touches the door, which takes 2 s.
    assert_about(when(&play, json!({ "kind": "go", "stance": "crouch" })), 3.0);
    assert_about(when(&play, json!({ "kind": "open", "name": "porch" })), 8.8);
    // The body is clear 1 m on. The stairs begin 2.3 m from the door's stop, take 4 s, and end 2 m short.
    assert_about(when(&play, json!({ "kind": "shut" })), 8.8 + 1.0 / 1.5);
    assert_about(when(&play, json!({ "kind": "leave" })), 8.8 + 4.3 / 1.5 + 4.0);
    assert_eq!(first(&play, json!({ "kind": "leave" }))["position"], json!([18.0, 2.0, 3.0]));
    assert_eq!((&play["noticed_at"], all(&play, json!({ "guard": "sentry" })).len()), (&Value::Null, 0));
}

#[test]
fn a_throw_is_heard_within_its_range_once_it_lands() {
    // It flies 22.8 m at 15 m/s, and lands 7 m behind the guard.
    let throw = |range: u32| {
        played(
            &scenario(HOUSE, &format!("{{ until = 2 }}, {{ throw = [23, 8], range = {range} }}")),
            "play.toml",
        )
    };
    assert!(all(&throw(6), json!({ "guard": "sentry" })).is_empty());
    let heard = when(&throw(9), json!({ "to": "suspicious", "cause": "noise" }));
    assert!((3.52..4.0).contains(&heard), "{heard}");
}

#[test]
fn a_guard_is_taken_down_as_soon_as_its_patrol_brings_it_within_reach() {
    let level = format!(
        "{HALL}guard = [{{ name = 'mole', view = {{ angle = 1, range = 0.1 }}, route = [{{ at = [10, 3.9] }}, {{ at = [0.5, 3.9] }}] }}]"
    );
    let play = played(&scenario(&level, "{ take_down = 'mole' }"), "play.toml");
    // 1.5 m away is 1.2 m along its line from the player, which is 7.8 m from its start, at 1.5 m/s.
    assert_about(when(&play, json!({ "kind": "take-down", "name": "mole" })), 5.2);
    assert_eq!(play["guards"][0]["down"], true);
}

#[test]
fn a_guard_in_a_fight_fires_and_the_run_ends_at_its_duration() {
    let sandbox = scenario(&HOUSE.replace("facing = 0", "facing = 180"), "{ wait = 99 }, { fire = true }");
    let text = String::from_utf8(sandbox.read("play.toml")).unwrap();
    sandbox.write("play.toml", text + "duration = 12\nstart = [26, 8]");
    let output = sandbox.command("simulate play.toml --json").output().unwrap();
    assert_says(&String::from_utf8_lossy(&output.stderr), &["warning: play.toml", "step 1 of 2"]);
    let play: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_about(play["duration"].as_f64().unwrap(), 12.0);
    assert!(
        when(&play, json!({ "kind": "fire", "guard": "sentry" })) > when(&play, json!({ "kind": "spotted" }))
    );
    assert!(all(&play, json!({ "kind": "fire", "guard": null })).is_empty());
}

#[test]
fn guards_leave_their_patrols_for_a_route_only_when_asked() {
    let sandbox = Sandbox::with_level(format!(
        "{HALL}guard = [{{ name = 'owl', senses = 'guard', facing = 180, route = [{{ at = [9, 3] }}] }}]"
    ));
    sandbox.write("route.json", r#"{"points": [[1, 3, 0], [4, 3, 1], [4, 3, 5]]}"#);
    let (plain, reacting) = (sandbox.simulation(""), sandbox.simulation("--react"));
    assert_about(reacting["noticed_at"].as_f64().unwrap(), plain["noticed_at"].as_f64().unwrap());
    assert!(all(&plain, json!({ "kind": "task" })).is_empty());
    assert!(when(&reacting, json!({ "kind": "stage", "to": "combat" })) < 5.0);
    assert_about(reacting["duration"].as_f64().unwrap(), 5.0);
}

#[test]
fn it_tells_the_story_and_writes_pictures_that_change_nothing() {
    let sandbox = scenario(HOUSE, "{ switch_off = 'lamp' }");
    let told = sandbox.succeed("simulate play.toml --no-animation");
    assert_says(&told, &["play: Nobody notices", "0.00 s  player  switches \"lamp\" off", "storyboard.png"]);
    assert_eq!(sandbox.list("sneakpath-out/play"), ["play.json", "storyboard.png"]);
    let json = sandbox.succeed("simulate play.toml --json");
    assert_eq!(sandbox.read("sneakpath-out/play/play.json"), json.as_bytes());
    sandbox.succeed("simulate play.toml --json --out film");
    assert!(sandbox.read("film/play.gif").starts_with(b"GIF89a"));
}

#[test]
fn the_keys_are_those_of_version_1() {
    let sandbox = Sandbox::with_level(HOUSE);
    sandbox.write("play.toml", include_str!("fixtures/scenario-v1.toml"));
    sandbox.write("book.toml", "version = 1");
    let mut found = BTreeSet::new();
    for name in ["play", "rooftop", "conversation", "opened-door"] {
        if name != "play" {
            sandbox.succeed(&format!("new {name}"));
        }
        let mut play = played(&sandbox, &format!("{name}.toml"));
        assert_eq!(play["version"], 1);
        let Value::Array(events) = play["events"].take() else { panic!("events are a list") };
        assert!(events.is_sorted_by_key(|event| event["time"].as_f64()));
        describe("", &play, &mut found);
        for mut event in events {
            let kind = event["kind"].take();
            let common = ["time", "guard", "position"].map(|key| (key, event[key].take()));
            describe(".events[]", &Value::from_iter(common), &mut found);
            describe(&format!(".{}", kind.as_str().unwrap()), &event, &mut found);
        }
    }
    // Whether a key that may be null is so depends on the run, so only the other types are promised.
    found.retain(|line| !line.ends_with(": null"));
    let promised = include_str!("fixtures/play-v1.txt").lines().filter(|line| !line.starts_with('#'));
    let missing: Vec<&str> = promised.filter(|line| !found.contains(*line)).collect();
    assert!(missing.is_empty(), "{missing:?} are not among {found:#?}");
}
