//! `sneakpath path` on a level, and on a map with two cells.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::json::describe;
use crate::sandbox::*;

const STOREYS: &str = include_str!("fixtures/level-v1-storeys.toml");
const MAP: &str = "type octile\r\nheight 3\r\nwidth 5\r\nmap\r\n.....\r\n.@@@.\r\n.@.@.\r\n";

fn paths(sandbox: &Sandbox, arguments: &str) -> Value {
    serde_json::from_str(&sandbox.succeed(&format!("path {arguments} --json"))).unwrap()
}

#[test]
fn the_keys_are_those_of_version_1() {
    let (sandbox, mut found) = (Sandbox::with_level(STOREYS), BTreeSet::new());
    describe("", &paths(&sandbox, "level.toml"), &mut found);
    let fixture = include_str!("fixtures/paths-v1.txt").lines().filter(|line| !line.starts_with('#'));
    assert_eq!(found, fixture.map(str::to_owned).collect());
    assert_eq!(sandbox.list("."), ["level.toml"]);
}

#[test]
fn the_table_gives_each_style_and_the_files_are_written() {
    let sandbox = Sandbox::with_level(guarded_hall());
    // The last 3 m of the straight 9.5 are within 4 m of the guard.
    let text = sandbox.succeed("path level.toml");
    let standard: Vec<_> = text.lines().nth(2).unwrap().split_whitespace().take(6).collect();
    assert_eq!(standard, ["standard", "9.5", "m", "0%", "32%", "100%"]);
    assert_says(&text, &["aesthetic", "stealthy", "covert", "Dimension"]);
    assert_eq!(sandbox.list("sneakpath-out/level"), ["paths.json", "paths.png"]);
}

#[test]
fn the_picture_shows_a_door_only_as_it_stands() {
    let leaf_pixels = |open: bool| {
        let door = format!("door = [{{ name = \"d\", rect = [5, 2, 5.5, 4], open = {open} }}]");
        let sandbox = Sandbox::with_level(HALL.to_owned() + &door);
        sandbox.succeed("path level.toml --out .");
        sandbox.picture("paths.png").1.iter().filter(|&&pixel| pixel == [0xc8, 0x97, 0x5a]).count()
    };
    // A square metre in each of four plans, at 680 pixels to 12 m, less the path across it.
    assert!((11_000..13_500).contains(&leaf_pixels(false)));
    assert!(leaf_pixels(true) < 20);
}

#[test]
fn flags_choose_the_ends_the_body_and_the_moment() {
    let sandbox = Sandbox::with_level(STOREYS);
    let trip = paths(&sandbox, "level.toml --from 17,2,loft --to 1.5,7.5 --gamma -0.3");
    assert_eq!([&trip["from"], &trip["to"]], [&json!([17.0, 2.0, 3.0]), &json!([1.5, 7.5, 0.2])]);

    // After 4 s the guard has walked 6 m south, and the line along y = 1 passes through the middle of its view.
    let guard = r#"guard = [{ name = "g", view = { angle = 360, range = 2 }, patrol = "once", route = [{ at = [6, 7] }, { at = [6, 1] }] }]"#;
    let sandbox = Sandbox::with_level(HALL.replace("12, 6]", "12, 8]") + guard);
    let exposure = |time| {
        paths(&sandbox, &format!("level.toml --from 1,1 --to 11,1 --time {time}"))["paths"][0]["exposure"]
            .as_f64()
            .unwrap()
    };
    assert!(exposure(0) == 0.0 && (exposure(4) - 0.4).abs() < 0.02);
}

#[test]
fn no_path_is_an_answer() {
    let sandbox = Sandbox::with_level(
        HALL.to_owned() + "wall = [{ rect = [5, 0, 6, 2.5] }, { rect = [5, 3.5, 6, 6] }]",
    );
    assert_eq!(paths(&sandbox, "level.toml")["paths"].as_array().unwrap().len(), 4);
    assert_eq!(paths(&sandbox, "level.toml --radius 0.6")["paths"], json!([]));
    assert_says(&sandbox.succeed("path level.toml --radius 0.6"), &["no path", "paths.png"]);
}

#[test]
fn a_map_takes_cells() {
    let sandbox = Sandbox::new();
    sandbox.write("maze.MAP", MAP);
    let trip = paths(&sandbox, "maze.MAP --from 0,0 --to 4,0");
    assert_eq!(trip["from"], json!([0.5, 2.5, 0.0]));
    assert!((trip["paths"][0]["length"].as_f64().unwrap() - 4.0).abs() < 1e-9);
    assert_eq!(paths(&sandbox, "maze.MAP --from 0,0 --to 2,2")["paths"], json!([]));
    assert_says(&sandbox.refuse("path maze.MAP --from 1,1 --to 4,0"), &["maze.MAP", "the start"]);
    assert_says(&sandbox.refuse("path maze.MAP --from 0.5,0 --to 4,0"), &["--from", "COLUMN,ROW"]);
    assert_says(&sandbox.refuse("path maze.MAP --from 0,0"), &["--to"]);
    assert_says(&sandbox.refuse("path maze.MAP --scen a.scen --gamma 0.1"), &["cannot be used with"]);
}

#[test]
fn mistakes_are_named_and_write_nothing() {
    let sandbox = Sandbox::with_level(STOREYS);
    for (flags, phrase) in [
        ("--from 6.1,5", "the start, [6.1, 5], is in a wall"),
        ("--to -4,5", "the goal, [-4, 5], is in a wall or off the map"),
        ("--from 1,1,attic", "no floor named \"attic\""),
        ("--from 1,1,loft", "outside floor \"loft\""),
        ("--from 1", "two numbers"),
        ("--from nan,1", "two numbers"),
        ("--gamma 15", "-0.9 to 0.9"),
        ("--radius -1", "radius cannot be -1"),
        ("--time -1", "time cannot be -1"),
        ("--stance crouh", "crouch"),
    ] {
        assert_says(&sandbox.refuse(&format!("path level.toml {flags}")), &[phrase]);
    }
    assert_eq!(sandbox.list("."), ["level.toml"]);
}

#[test]
fn the_trip_ends_on_the_near_side_of_a_wall_through_the_goal() {
    // The wall runs north from y = 0, between x = 10 and 10.2. A body of 0.3 m gets as far as x = 9.7.
    for (centre, radius, wall_end, end) in [
        (10.15, 1, 10.0, 9.7),
        (11.0, 2, 10.0, 9.7),
        (10.15, 1, 9.0, 9.7),
        (11.0, 1, 9.0, 11.0),
        (11.0, 2, 5.5, 11.0),
    ] {
        let sandbox = Sandbox::with_level(format!(
            "version = 1\nbounds = [0, 0, 20, 10]\nplayer = {{ start = [1, 5], radius = 0.3 }}
            goal = {{ at = [{centre}, 5], radius = {radius} }}\nwall = [{{ rect = [10, 0, 10.2, {wall_end}] }}]"
        ));
        let trip = paths(&sandbox, "level.toml");
        let [x, y] = [0, 1].map(|axis| trip["to"][axis].as_f64().unwrap());
        // Spots other than the centre are tried a sixth of the radius apart.
        let within = if end == centre { 1e-9 } else { f64::from(radius) / 6.0 };
        assert!((x - end).hypot(y - 5.0) < within, "{centre}, {radius}, {wall_end}: {x}, {y}");
        assert_eq!(trip["paths"].as_array().unwrap().len(), 4);
    }
}

#[test]
fn a_moving_ai_file_is_not_taken_for_a_faulty_level() {
    let sandbox = Sandbox::new();
    sandbox.write("maze.MAP", MAP);
    sandbox.write("maze.map.scen", "version 1\n");
    assert_says(&sandbox.refuse("path maze.map.scen"), &["maze.map.scen", "path MAP --scen FILE"]);
    for command in ["seek", "analyze"] {
        assert_says(&sandbox.refuse(&format!("{command} maze.MAP")), &["maze.MAP", "start", "mapping"]);
    }
}

#[test]
fn the_trip_does_not_go_round_a_plinth_on_the_goal() {
    let sandbox = Sandbox::with_level(
        "version = 1\nbounds = [0, 0, 20, 10]\nplayer = { start = [1, 5], radius = 0.3 }
        goal = { at = [10, 5], radius = 1.5 }\nwall = [{ rect = [9.4, 4.4, 10.55, 5.6] }]",
    );
    // The far side is 5 cm nearer the centre. The body touches the near side at x = 9.1.
    let length = paths(&sandbox, "level.toml")["paths"][0]["length"].as_f64().unwrap();
    assert!((length - 8.1).abs() < 0.01, "{length}");
}
