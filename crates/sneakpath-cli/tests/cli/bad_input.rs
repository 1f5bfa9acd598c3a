//! Bad levels and bad flags: exit 2, the place, and what to change.

use crate::sandbox::*;

const GUARD: &str = "[[guard]]\nname = \"sentry\"\nview = { angle = 90, range = 4 }\n";

/// The line at fault is the one that ends with `# here`.
#[track_caller]
fn assert_points_at_the_line(level: &str, phrases: &[&str]) {
    let line = level.lines().position(|line| line.ends_with("# here")).unwrap() + 1;
    let sandbox = Sandbox::with_level(level);
    let message = sandbox.refuse("analyze level.toml");
    assert_says(&message, &[&format!("error: level.toml:{line}:"), "fix: "]);
    assert_says(&message, phrases);
    assert_eq!(sandbox.list("."), ["level.toml"]);
}

/// The hall with the line that begins with the same key replaced by `line`.
fn hall_with(line: &str) -> String {
    let key = line.split(' ').next().unwrap();
    HALL.replace(HALL.lines().find(|old| old.starts_with(key)).unwrap(), &format!("{line} # here"))
}

#[test]
fn an_unknown_key_gets_the_nearest() {
    assert_points_at_the_line(&hall_with("player = { start = [1, 3], sped = 2 }"), &["`sped`", "`speed`?"]);
}

#[test]
fn a_wrong_type() {
    assert_points_at_the_line(&hall_with("analysis = { horizon = \"8 s\" }"), &["needs a number"]);
}

#[test]
fn not_a_number() {
    assert_points_at_the_line(&hall_with("goal = { at = [nan, 3] }"), &["NaN"]);
    assert_points_at_the_line(&hall_with("goal = { at = [inf, 3] }"), &["inf"]);
}

#[test]
fn a_negative_size() {
    assert_points_at_the_line(&hall_with("player = { start = [1, 3], radius = -1 }"), &["negative"]);
    assert_points_at_the_line(&format!("{HALL}[[wall]]\nrect = [6, 0, 4, 1] # here"), &["-2 m wide"]);
}

#[test]
fn a_polygon_that_crosses_itself() {
    let level = format!("{HALL}[[wall]]\npolygon = [[4, 0], [6, 2], [6, 0], [4, 1]] # here");
    assert_points_at_the_line(&level, &["crosses itself"]);
}

#[test]
fn a_duplicate_name() {
    let zone = "[[zone]]\nrect = [1, 1, 2, 2]\nname = \"nook\"";
    assert_points_at_the_line(&format!("{HALL}{zone}\n{zone} # here"), &["two zones", "nook"]);
    let guard = "[[guard]]\nview = { angle = 9, range = 1 }\nroute = [{ at = [5, 5] }]\nname = \"twin\"";
    assert_points_at_the_line(&format!("{HALL}{guard}\n{guard} # here"), &["two guards", "twin"]);
}

#[test]
fn a_start_inside_a_wall() {
    let level = hall_with("player = { start = [5, 3] }") + "wall = [{ rect = [4, 2, 6, 4] }]";
    assert_points_at_the_line(&level, &["inside wall 1"]);
}

#[test]
fn a_stop_inside_a_wall() {
    let route = "route = [\n{ at = [8, 1] },\n{ at = [5, 3] }, # here\n]";
    let level = format!("{HALL}wall = [{{ rect = [4, 2, 6, 4] }}]\n{GUARD}{route}");
    assert_points_at_the_line(&level, &["sentry", "inside wall 1"]);
}

#[test]
fn a_goal_with_no_room_to_stand() {
    let level = hall_with("goal = { at = [5, 3] }") + "wall = [{ rect = [4, 2, 6, 4] }]";
    assert_points_at_the_line(&level, &["no room to stand"]);
}

#[test]
fn an_unreachable_stop() {
    let route = "route = [\n{ at = [8, 1] },\n{ at = [3, 1] }, # here\n]";
    let level = format!("{HALL}wall = [{{ rect = [4, 0, 6, 6] }}]\n{GUARD}{route}");
    assert_points_at_the_line(&level, &["sentry", "cannot walk"]);
}

#[test]
fn a_newer_version_is_named_before_its_unknown_keys() {
    assert_points_at_the_line(&(hall_with("version = 2") + "weather = 1"), &["version 2", "newer Sneakpath"]);
}

#[test]
fn broken_toml() {
    assert_points_at_the_line(&hall_with("goal = { at = [10 3] }"), &["not valid TOML"]);
    assert_points_at_the_line(&format!("```toml # here\n{HALL}```"), &["backticks"]);
}

#[test]
fn a_rule_about_an_unknown_zone() {
    let level = zoned_hall() + "[[rule]]\nmust_pass_one_of = [\"midle\"] # here";
    assert_points_at_the_line(&level, &["`middle`?"]);
}

#[test]
fn a_level_past_the_limits() {
    assert_points_at_the_line(&hall_with("bounds = [0, 0, 4001, 6]"), &["limit is 4000 m"]);
    assert_points_at_the_line(&hall_with("analysis = { horizon = 7201 }"), &["7200 seconds"]);
    let guards = format!("{GUARD}route = [{{ at = [5, 5] }}]\n").repeat(2001);
    let message = Sandbox::with_level(HALL.to_owned() + &guards).refuse("analyze level.toml");
    assert_says(&message, &["2001 guards", "limit is 2000"]);
}

#[test]
fn each_promised_size_is_within_the_limits() {
    let field = HALL.replace("[0, 0, 12, 6]", "[0, 0, 500, 500]");
    let guard = |i: usize| {
        let (x, y) = (20 + i % 25 * 18, 20 + i / 25 * 18);
        format!("{}route = [{{ at = [{x}, {y}] }}]\n", GUARD.replace("sentry", &i.to_string()))
    };
    let wall = |i: usize| {
        let (x, y) = (20 + i % 230 * 2, 20 + i / 230 * 2);
        format!("[[wall]]\nrect = [{x}, {y}, {x}.5, {y}.5]\n")
    };
    let levels = [
        field.clone() + &(0..500).map(guard).collect::<String>(),
        field + &(0..50_000).map(wall).collect::<String>(),
        HALL.replace("horizon = 8", "horizon = 1800"),
    ];
    for level in levels {
        assert_eq!(Sandbox::with_level(level).analysis("--verdict-only")["verdict"], "sneakable");
    }
}

#[test]
fn a_file_that_is_missing_empty_or_not_text() {
    assert_says(&Sandbox::new().refuse("analyze absent.toml"), &["absent.toml", "cannot read"]);
    assert_says(&Sandbox::with_level("").refuse("analyze level.toml"), &["level.toml", "version = 1"]);
    assert_says(&Sandbox::with_level(b"\x89PNG\0\0").refuse("analyze level.toml"), &["not a text file"]);
}

#[test]
fn a_flag_out_of_range_is_named_and_leaves_no_files() {
    let sandbox = Sandbox::with_level(zoned_hall());
    let cases = [
        ("--cell 0", "cell"),
        ("--cell -1", "cell"),
        ("--cell nan", "cell"),
        ("--cell 0.00001", "cell"),
        ("--horizon 0", "horizon"),
        ("--horizon nan", "horizon"),
        ("--horizon 1e9", "horizon"),
        ("--routes 100001", "routes"),
        ("--sampler rrt --attempts 10000001", "attempts"),
        ("--threads 1025", "threads"),
        ("--at 9", "0 to 8 seconds"),
        ("--at -1", "0 to 8 seconds"),
        ("--at nan", "0 to 8 seconds"),
        ("--avoid nrth", "north"),
    ];
    for (flags, phrase) in cases {
        assert_says(&sandbox.refuse(&format!("analyze level.toml {flags}")), &[phrase, "fix: "]);
    }
    assert_eq!(sandbox.list("."), ["level.toml"]);
}

#[test]
fn bad_usage_exits_with_2_and_help_with_0() {
    let sandbox = Sandbox::with_level(HALL);
    assert_says(&sandbox.refuse(""), &["Usage"]);
    assert_says(&sandbox.refuse("analyze"), &["<LEVEL>"]);
    assert_says(&sandbox.refuse("analyze level.toml --jsn"), &["--json"]);
    assert_says(&sandbox.refuse("analyze level.toml --routes many"), &["--routes"]);
    assert_says(&sandbox.refuse("analyze level.toml --sampler best"), &["guided", "rrt"]);
    assert_says(&sandbox.succeed("analyze --help"), &["--verdict-only"]);
    assert_says(&sandbox.succeed("--version"), &[env!("CARGO_PKG_VERSION")]);
}
