//! Objectives, goals that are areas, other starts and the start time.

use serde_json::{Value, json};
use sneakpath::{Fault, Level, Route};

use crate::sandbox::*;

pub const MISSION: &str = include_str!("fixtures/level-v1-mission.toml");

/// A corridor 2 m wide and 20 m long, walked at 1 m/s from (1, 1).
fn corridor(rest: &str) -> String {
    format!("version = 1\nbounds = [0, 0, 20, 2]\nplayer = {{ start = [1, 1], speed = 1 }}\n{rest}\n")
}

fn verdict(level: &str, flags: &str) -> Value {
    Sandbox::with_level(level).analysis(&format!("--verdict-only {flags}"))
}

#[track_caller]
fn assert_within(value: &Value, low: f64, high: f64) {
    assert!(
        value.as_f64().is_some_and(|value| (low..=high).contains(&value)),
        "{value} is not {low} to {high}"
    );
}

#[track_caller]
fn assert_impossible(analysis: &Value, reason: &str, phrases: &[&str]) {
    assert!(analysis["verdict"] == "impossible" && analysis["reason"] == reason, "{analysis}");
    assert_says(analysis["obstacle"]["text"].as_str().unwrap(), phrases);
}

/// Plays the fastest route of an analysis, with no flags.
fn replayed(level: &str, analysis: &Value) -> Value {
    let sandbox = Sandbox::with_level(level);
    sandbox.write("route.json", analysis.to_string());
    sandbox.simulation("")
}

const TWO: &str = r#"objective = [{ name = "far", at = [12, 1] }, { name = "near", at = [4, 1] }]"#;

#[test]
fn a_version_1_mission_keeps_its_meaning_and_reads_back_when_written() {
    let level = Level::from_toml(MISSION).unwrap();
    assert_eq!(Level::from_toml(&level.def().to_toml()).unwrap().def(), level.def());
    let points =
        [[1, 0], [5, 4], [5, 6], [11, 12], [13, 16], [18, 21]].map(|[x, t]| [x, 1, t].map(f64::from));
    let mut route = Route::new(points.to_vec());
    route.floors = ["ground", "ground", "ground", "loft", "loft"].map(String::from).to_vec();
    assert_eq!(level.replay(&route), Ok(()));
    let walk = level.walk(&route).unwrap();
    let deeds: Vec<_> =
        walk.deeds().iter().map(|deed| (&*deed.name, (deed.time * 100.0).round() / 100.0)).collect();
    assert_eq!(deeds, [("key", 2.0), ("hatch", 6.0), ("ledger", 9.0), ("hoist", 12.0), ("seal", 18.0)]);
}

#[test]
fn the_result_tells_each_start_and_what_the_route_does() {
    let analysis = verdict(MISSION, "");
    let starts = analysis["starts"].as_array().unwrap();
    let starts: Vec<_> =
        starts.iter().map(|start| [&start["name"], &start["verdict"], &start["reason"]]).collect();
    assert_eq!(json!(starts), json!([["gate", "sneakable", null], ["skylight", "impossible", "walled-off"]]));
    let route = &analysis["fastest"];
    assert_eq!(json!([&route["start"], &route["start_time"]]), json!(["gate", 2.5]));
    let names =
        |key: &str| route[key].as_array().unwrap().iter().map(|deed| deed["name"].clone()).collect::<Value>();
    assert_eq!(
        json!(["doors", "links", "objectives"].map(names)),
        json!([["hatch"], ["hoist"], ["key", "ledger", "seal"]])
    );
    // 15 m on foot, the hoist's 4 s and the hatch's 2 s. The bound leaves out the hatch and the crossing of objectives.
    assert_within(&route["duration"], 20.99, 24.0);
    assert_within(&analysis["lower_bound"], 18.99, 21.0);
    let replay = replayed(MISSION, &analysis);
    assert_eq!((&replay["finished"], &replay["objectives"]), (&json!(true), &route["objectives"]));

    let summary = Sandbox::with_level(MISSION).succeed("analyze level.toml --verdict-only");
    let phrases = [
        "2.5 s into the patrols",
        "skylight  impossible: walled off",
        "opens \"hatch\" at",
        "leaving doors open",
    ];
    assert_says(&summary, &phrases);
    assert_impossible(
        &verdict(MISSION, "--start skylight"),
        "walled-off",
        &["objective \"key\" cannot be reached"],
    );
}

#[test]
fn objectives_in_order_send_the_player_back() {
    let level = |goal: &str| corridor(&format!("goal = {{ rect = [18, 0, 20, 2]{goal} }}\n{TWO}"));
    let (free, ordered) = (level(""), level(", objectives_in_order = true"));
    // Straight on is 17 m. Out to 11.5, back to 4.5 and on to 18 is 31 m.
    for (level, least) in [(&free, 17.0), (&ordered, 31.0)] {
        let analysis = verdict(level, "");
        assert_within(&analysis["fastest"]["duration"], least - 0.001, least + 2.5);
        assert_within(&analysis["lower_bound"], least - 0.02, least);
    }
    assert_impossible(
        &verdict(&ordered, "--horizon 30"),
        "out-of-time",
        &["every objective", "horizon is 30 s"],
    );
    assert_impossible(
        &verdict(&free, "--horizon 10"),
        "out-of-time",
        &["objective \"far\"", "horizon is 10 s"],
    );

    let straight = Route::new(vec![[1.0, 1.0, 0.0], [19.0, 1.0, 18.0]]);
    assert_eq!(Level::from_toml(&free).unwrap().replay(&straight), Ok(()));
    assert_eq!(
        Level::from_toml(&ordered).unwrap().replay(&straight),
        Err(Fault::MissesObjective { objective: 1 })
    );
    let sandbox = Sandbox::with_level(ordered);
    sandbox.write("route.json", json!({ "points": straight.points }).to_string());
    assert_eq!(sandbox.simulation("")["finished"], false);
    assert_says(
        &sandbox.succeed("simulate level.toml --route route.json"),
        &["collects \"far\"", "ends without \"near\""],
    );
}

#[test]
fn what_is_walled_off_is_named() {
    let door = r#"door = [{ name = "vault", rect = [10, 0, 10.2, 2], opened_by = ["guards"] }]"#;
    let level = corridor(&format!("goal = {{ at = [7, 1] }}\n{TWO}\n{door}"));
    assert_impossible(
        &verdict(&level, ""),
        "walled-off",
        &["objective \"far\"", "0.6 m wide", "door \"vault\""],
    );
    // The disc round this goal reaches through the door.
    let level = corridor(&format!("goal = {{ rect = [10.2, -9, 11, 11] }}\n{door}"));
    assert_impossible(&verdict(&level, ""), "walled-off", &["the goal cannot be reached"]);

    let with_vent = |one_way: bool| {
        let vent = format!(
            "name = 'duct', kind = 'vent', from = [9, 1], to = [11, 1], duration = 5, one_way = {one_way}"
        );
        verdict(&corridor(&format!("goal = {{ at = [7, 1] }}\n{TWO}\n{door}\nlink = [{{ {vent} }}]")), "")
    };
    assert_impossible(
        &with_vent(true),
        "walled-off",
        &["the goal cannot be reached after objective \"far\""],
    );
    // 8 m to the duct, 0.5 m on and back, the duct twice, and 1.5 m to the goal.
    assert_within(&with_vent(false)["lower_bound"], 20.48, 20.5);
}

#[test]
fn the_bound_goes_round_walls_to_the_near_side_of_an_area() {
    let level = "version = 1\nbounds = [0, 0, 12, 10]\nplayer = { start = [1, 1], speed = 1, radius = 0 }
goal = { rect = [9, 0, 12, 1] }\nwall = [{ rect = [4, -1, 6, 5] }]";
    // Two sides of 5 m, and 2 m along the wall's end.
    let analysis = verdict(level, "");
    assert_within(&analysis["lower_bound"], 11.8, 12.004);
    assert_within(&analysis["fastest"]["duration"], 12.0, 13.0);
}

#[test]
fn a_path_ends_in_a_goal_whose_middle_is_outside_it() {
    let level = corridor("goal = { polygon = [[8, 0], [9, 0], [9, 2], [19, 2], [19, 3], [8, 3]] }");
    let trip: Value =
        serde_json::from_str(&Sandbox::with_level(level).succeed("path level.toml --json")).unwrap();
    assert_within(&trip["paths"][0]["length"], 7.0, 8.1);
}

/// A camera watches the start for the first 5 s, and then looks away for good.
const WATCHED: &str = r#"goal = { at = [8, 1] }
zone = [{ name = "west", rect = [3, 0, 4, 2] }, { name = "middle", rect = [6, 0, 10, 2] }]
[[guard]]
name = "eye"
radius = 0
facing = 270
view = { angle = 40, range = 3 }
patrol = "once"
route = [{ at = [1, 3], wait = 5, look = [270, 90] }]
"#;

#[test]
fn a_start_time_moves_the_patrols_on_and_goes_with_the_route() {
    let level = corridor(WATCHED);
    assert_eq!(verdict(&level, "--start-time 4")["verdict"], "impossible");
    let mut analysis = verdict(&level, "--start-time 6");
    assert_eq!(analysis["fastest"]["points"][0], json!([1.0, 1.0, 0.0]));
    assert_eq!(replayed(&level, &analysis)["noticed_at"], Value::Null);
    analysis["fastest"]["start_time"] = json!(4);
    assert_within(&replayed(&level, &analysis)["noticed_at"], 0.0, 0.001);

    let late = level.replace("speed = 1 }", "speed = 1, start_time = 6 }");
    assert_eq!(verdict(&late, "")["verdict"], "sneakable");
    assert_eq!(verdict(&late, "--start-time 0")["verdict"], "impossible");
}

#[test]
fn one_good_start_is_enough_and_zones_answer_for_them_all() {
    let level = corridor(&format!("start = [{{ name = 'east', at = [19, 1] }}]\n{WATCHED}"));
    let sandbox = Sandbox::with_level(&level);
    let needs = |analysis: &Value| json!([0, 1].map(|zone| &analysis["zones"][zone]["need"]));
    let early = sandbox.analysis("--routes 3 --horizon 12");
    assert_eq!(
        json!([&early["verdict"], &early["start"], &early["starts"][0]["reason"]]),
        json!(["sneakable", "east", "guarded"])
    );
    assert_eq!(
        (&early["routes"][2]["start"], needs(&early)),
        (&json!("east"), json!(["unusable", "required"]))
    );
    assert_eq!(replayed(&level, &early)["finished"], true);
    assert_eq!(verdict(&level, "--start main")["verdict"], "impossible");
    assert_eq!(verdict(&level, "--horizon 8")["reason"], "guarded");

    // The west is needed from the nearer start, and is no use from the other.
    let late = sandbox.analysis("--routes 3 --horizon 12 --start-time 6");
    assert_eq!((&late["start"], needs(&late)), (&json!("main"), json!(["optional", "required"])));
    assert_within(&late["lower_bound"], 6.49, 6.5);
}

#[test]
fn the_difficulty_goes_with_the_route() {
    let level = corridor("goal = { at = [8, 1] }");
    let analysis = verdict(&level, "--difficulty Hard --strict");
    assert_eq!(json!([&analysis["difficulty"], &analysis["strict"]]), json!(["hard", true]));
    assert_eq!(replayed(&level, &analysis)["difficulty"], "hard");
    assert_eq!(analysis["left_out"], json!(["thrown-noises", "takedowns", "switching-lamps"]));
}

#[test]
fn mistakes_are_named_on_their_line() {
    let seven: String =
        (1..=7).map(|n| format!("[[objective]]\nname = 'gem {n}'\nat = [{n}, 1]\n")).collect();
    let cases: [(&str, &[&str]); 9] = [
        (&seven, &["level.toml:24", "\"gem 7\"", "the limit is 6"]),
        ("[[objective]]\nname = 'gem'\nat = [15, 1]", &["level.toml:8", "within 0.5 m of objective \"gem\""]),
        (
            "[[objective]]\nname = 'gem'\nrect = [13.8, 0, 16, 2]",
            &["level.toml:8", "stand in objective \"gem\""],
        ),
        ("[[objective]]\nname = 'gem'\nrect = [3, 0, 4, 2]\nradius = 1", &["level.toml:9", "cannot go with"]),
        ("[[objective]]\nname = 'gem'\npolygon = []", &["level.toml:8", "no area"]),
        ("[[objective]]\nname = 'gem'\nat = [3, 1]\nfloor = 'attic'", &["level.toml:9", "\"attic\""]),
        ("[[objective]]\nname = 'gem'", &["level.toml:6", "`at = [x, y]`"]),
        ("[[start]]\nname = 'back'\nat = [15, 1]", &["level.toml:8", "start \"back\" is inside wall 1"]),
        ("[[start]]\nname = 'main'\nat = [3, 1]", &["level.toml:7", "already named \"main\""]),
    ];
    let level = |rest: &str| {
        corridor(&format!("goal = {{ at = [8, 1] }}\nwall = [{{ rect = [14, 0, 17, 2] }}]\n{rest}"))
    };
    for (rest, phrases) in cases {
        assert_says(&Sandbox::with_level(level(rest)).refuse("analyze level.toml"), phrases);
    }

    let sandbox = Sandbox::with_level(MISSION);
    assert_says(
        &sandbox.refuse("analyze level.toml --start skylite"),
        &["no start named \"skylite\"", "skylight"],
    );
    for time in ["-1", "nan", "1e9"] {
        assert_says(
            &sandbox.refuse(&format!("analyze level.toml --start-time {time}")),
            &["use 0 to 1000000 s"],
        );
    }
    for (key, phrase) in
        [("start", "no start named"), ("difficulty", "easy, normal"), ("starttime", "\"start_time\"")]
    {
        sandbox.write("route.json", json!({ "points": [[1, 1, 0]], key: "roof" }).to_string());
        assert_says(&sandbox.refuse("simulate level.toml --route route.json"), &["route.json", phrase]);
    }
}
