//! `sneakpath simulate`: what it finds, tells and writes.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::json::describe;
use crate::sandbox::*;

const PLAY: &str = "simulate level.toml --route route.json";
const STAND: &str = r#"{"points": [[1, 3, 0], [1, 3, 4]]}"#;

fn hall(more: &str, route: &str) -> Sandbox {
    let sandbox = Sandbox::with_level(format!("{HALL}{more}"));
    sandbox.write("route.json", route);
    sandbox
}

fn guard(name: &str, senses: &str, at: [f64; 2], facing: f64) -> String {
    format!(
        "[[guard]]\nname = \"{name}\"\nsenses = \"{senses}\"\nfacing = {facing}\nroute = [{{ at = {at:?} }}]\n"
    )
}

fn depot() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.succeed("new level.toml --example depot");
    sandbox.write("route.json", sandbox.read("level-route.json"));
    sandbox
}

fn events<'a>(simulation: &'a Value, kind: &str) -> Vec<&'a Value> {
    simulation["events"].as_array().unwrap().iter().filter(|event| event["kind"] == kind).collect()
}

#[track_caller]
fn assert_near(found: &Value, expected: f64, within: f64) {
    assert!(
        found.as_f64().is_some_and(|found| (found - expected).abs() <= within),
        "{found} is not {expected}"
    );
}

#[test]
fn a_camera_notices_after_its_worked_out_time_at_any_rate_and_difficulty() {
    // It fills in 1.5 s, and is suspicious at 30% and certain at 100%. Hard takes 0.7 of the time.
    let sandbox = hall(&guard("eye", "camera", [8.0, 3.0], 180.0), STAND);
    for (flags, full) in [("--rate 7", 1.5), ("", 1.5), ("--rate 144", 1.5), ("--difficulty hard", 1.05)] {
        let simulation = sandbox.simulation(flags);
        assert_near(&simulation["noticed_at"], 0.3 * full, 0.02);
        assert_near(&events(&simulation, "spotted")[0]["time"], full, 0.02);
        let sight = json!({ "shape": "lens", "distance": 7.0, "light": 1.0, "motion": 0.0, "exposure": 1.0 });
        assert_eq!(events(&simulation, "awareness")[0]["sight"], sight);
    }
    assert_says(
        &sandbox.succeed(PLAY),
        &["Noticed: eye", "becomes suspicious", "in \"lens\" at 7.0 m, light 100%"],
    );
}

#[test]
fn low_cover_hides_a_crouch_and_not_a_walk() {
    let level = format!(
        "wall = [{{ rect = [1.5, 0, 2, 6], height = 1.2 }}]\n{}",
        guard("sentry", "guard", [6.0, 3.0], 180.0)
    );
    let route = r#"{"points": [[1, 3, 0], [1, 3, 4], [1, 3, 8]], "stances": ["crouch", "walk"]}"#;
    // At 5 m of its 10, "focus" fills in 0.75 s. 30% of that and 0.3 s to react follow the rise at 4 s.
    assert_near(&hall(&level, route).simulation("")["noticed_at"], 4.525, 0.1);
}

#[test]
fn footsteps_are_each_in_the_json_and_one_line_of_the_timeline() {
    // Pacing within 3.3 m behind a guard's back: a step every 0.5 s, which carries 4 m.
    let route = r#"{"points": [[1, 3, 0], [1, 4, 1], [1, 2, 3.2]]}"#;
    let sandbox = hall(&guard("sentry", "guard", [4.0, 3.0], 0.0), route);
    assert_eq!(events(&sandbox.simulation(""), "heard").len(), 6);
    let timeline = sandbox.succeed(PLAY);
    assert_says(&timeline, &["hears 6 footsteps, until 3.00 s", "having heard the player"]);
    assert_eq!(timeline.matches("footstep").count(), 1);
}

#[test]
fn a_door_hides_the_player_until_they_open_it_and_is_heard() {
    let level = r#"door = [{ name = "gate", rect = [2, 0, 2.2, 6], time = 1, noise = 10 }]
[[guard]]
name = "owl"
view = { angle = 360, range = 20 }
route = [{ at = [8, 3] }]
"#;
    let sandbox = hall(
        &(level.to_owned() + &guard("sentry", "guard", [6.0, 1.0], 0.0)),
        r#"{"points": [[1, 3, 0], [1, 3, 1.5], [3, 3, 3.5]]}"#,
    );
    let simulation = sandbox.simulation("--rate 30");
    assert_near(&simulation["guards"][0]["noticed_at"], 1.5, 1e-6);
    // The body is clear when its centre is 0.3 m past the door.
    let doors: Vec<_> =
        events(&simulation, "heard").into_iter().filter(|event| event["sound"] == "door").collect();
    assert_eq!(doors.len(), 2);
    assert_near(&doors[0]["time"], 1.5, 0.02);
    assert_near(&doors[1]["time"], 3.0, 0.02);
    assert_says(&sandbox.succeed(PLAY), &["1.50 s  player  opens \"gate\"", "hears a door"]);
}

#[test]
fn a_version_1_route_climbs_a_link_steadily() {
    let level = r#"floor = [{ name = "loft", elevation = 3, rect = [4.5, 0, 7, 6] }]
link = [{ name = "up", kind = "stairs", from = [3, 3], to = { at = [5, 3], floor = "loft" }, duration = 4 }]
[[guard]]
name = "owl"
view = { angle = 360, range = 2.0001 }
route = [{ at = [4, 1] }]
"#;
    // The range reaches 0.02 m either side of the middle of the stairs, which the player passes at 4 s and 0.5 m/s.
    let sandbox = hall(level, include_str!("fixtures/route-v1.json"));
    let simulation = sandbox.simulation("");
    assert_near(&simulation["noticed_at"], 3.96, 0.01);
    assert_near(&events(&simulation, "awareness")[0]["at"][2], 1.48, 0.02);
}

#[test]
fn the_keys_are_those_of_version_1_and_events_are_in_order() {
    let (mut found, objective) = (BTreeSet::new(), "objective = [{ name = 'key', at = [1, 3] }]");
    for sandbox in [depot(), hall(&guard("eye", "camera", [8.0, 3.0], 180.0), STAND), hall(objective, STAND)]
    {
        let simulation = sandbox.simulation("");
        assert_eq!((&simulation["version"], &simulation), (&json!(1), &sandbox.simulation("")));
        assert!(simulation["events"].as_array().unwrap().is_sorted_by_key(|event| event["time"].as_f64()));
        describe("", &simulation, &mut found);
    }
    let fixture = include_str!("fixtures/simulation-v1.txt").lines().filter(|line| !line.starts_with('#'));
    assert_eq!(found, fixture.map(str::to_owned).collect());
}

#[test]
fn only_the_depots_dog_notices_and_only_because_of_the_ramp() {
    let sandbox = depot();
    let simulation = sandbox.simulation("");
    let highest = [0, 1, 2].map(|guard| simulation["guards"][guard]["highest"].as_str().unwrap());
    assert_eq!(highest, ["unaware", "suspicious", "unaware"]);
    let shown = sandbox
        .succeed(PLAY)
        .replace("sneakpath-out/level", "sneakpath-out/depot")
        .replace("sneakpath-out\\level", "sneakpath-out/depot");
    assert_says(&include_str!("../../../../docs/command-line.md").replace('\r', ""), &[&shown]);

    let level = String::from_utf8(sandbox.read("level.toml")).unwrap();
    sandbox.write("level.toml", level.replace("loudness = 2", "loudness = 1"));
    assert_eq!(sandbox.simulation("")["noticed_at"], Value::Null);
}

#[test]
fn files_are_written_as_for_analyze() {
    let sandbox = hall("", STAND);
    let json = sandbox.succeed(&format!("{PLAY} --json"));
    assert_eq!(sandbox.list("."), ["level.toml", "route.json"]);
    assert_says(&sandbox.succeed(PLAY), &["Unnoticed", "meters.png"]);
    assert_eq!(sandbox.list("sneakpath-out/level"), ["meters.png", "simulation.json"]);
    assert_eq!(sandbox.succeed(&format!("{PLAY} --json --out a/b")), json);
    assert_eq!(sandbox.read("a/b/simulation.json"), json.as_bytes());
    assert_says(&sandbox.refuse(&format!("{PLAY} --out level.toml")), &["cannot write to level.toml"]);
}

#[test]
fn the_plot_and_the_timeline_stay_short_with_500_guards() {
    let crowd = (0..500)
        .map(|i| guard(&format!("eye\\u001b[2J {i}"), "camera", [6.0 + f64::from(i) / 100.0, 3.0], 180.0));
    let sandbox = hall(&crowd.collect::<String>(), STAND);
    let timeline = sandbox.succeed(&format!("{PLAY} --out out"));
    assert!(
        timeline.lines().count() < 210 && timeline.contains("more lines") && !timeline.contains('\u{1b}')
    );
    let (width, pixels) = sandbox.picture("out/meters.png");
    assert!(width == 1100 && pixels.len() / width < 1800);
    // Each of 12 rows, 796 by 84 pixels, is the colour of certainty for the last 2.5 s of 4.
    let certain = pixels.iter().filter(|&&pixel| pixel == [0xb8, 0x3a, 0x1e]).count() as f64;
    assert!((0.9..1.01).contains(&(certain / (12.0 * 796.0 * 84.0 * 2.5 / 4.0))), "{certain}");
}
