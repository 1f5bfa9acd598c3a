//! `tune`, on levels whose flips are worked out by hand.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::json::describe;
use crate::sandbox::*;

/// A lane in which the player's centre can get 2.7 m from the guard, and no further.
fn lane(eyes: &str) -> String {
    format!(
        "version = 1\nbounds = [0, 0, 12, 2]\nplayer.start = [1, 1]\ngoal.at = [10.5, 1]\nanalysis.horizon = 5
         guard = [{{ name = 'Mr. Owl', {eyes}, route = [{{ at = [6, 3] }}] }}]\n"
    )
}

const VIEW: &str = "view = { angle = 360, range = 1 }";

fn tuned(sandbox: &Sandbox, flags: &str) -> Value {
    serde_json::from_str(&sandbox.succeed(&format!("tune level.toml --json {flags}"))).unwrap()
}

/// The sneakable and the impossible value of each flip.
fn flips(tuning: &Value) -> Vec<[f64; 2]> {
    let sides = |flip: &Value| {
        let axis = flip["axis"].as_u64().unwrap() as usize;
        ["sneakable", "impossible"].map(|side| flip[side][axis].as_f64().unwrap())
    };
    tuning["flips"].as_array().unwrap().iter().map(sides).collect()
}

#[test]
fn a_view_closes_the_lane_when_it_reaches_the_far_side() {
    let sandbox = Sandbox::with_level(lane(VIEW));
    let tuning = tuned(&sandbox, "--vary guard.mr._owl.view.range=1..4 --steps 4 --cell 0.125 --no-slack");
    let [[open, closed]] = flips(&tuning)[..] else { panic!("{tuning}") };
    assert!((2.4..2.7).contains(&open) && (2.7..3.0).contains(&closed), "{open} {closed}");
    // Cells this coarse cannot settle the knife edge, and every trial there is owned up to.
    let is_between = |probe: &&Value| (open + 1e-9..closed).contains(&probe["values"][0].as_f64().unwrap());
    let between: Vec<&Value> = tuning["probes"].as_array().unwrap().iter().filter(is_between).collect();
    assert!(!between.is_empty() && between.iter().all(|probe| probe["verdict"] == "undecided"));
    assert_eq!(tuning["flips"][0]["unsettled"], between.len());
    assert_eq!(tuning["axes"][0]["steps"], json!([1.0, 2.0, 3.0, 4.0]));
    assert_eq!(sandbox.list("."), ["level.toml"]);
}

#[test]
fn graded_senses_close_it_at_the_same_range() {
    let sandbox = Sandbox::with_level(lane("senses = 'own'") + "profiles = 'senses.toml'");
    let shape = "shape = [{ cone = [360, 180], range = 8, detect = 0.01 }]";
    sandbox.write("senses.toml", format!("version = 1\n[[profile]]\nname = 'own'\nhearing = 0\n{shape}"));
    let tuning = tuned(&sandbox, "--vary guard.mr._owl.range=0..40 --steps 11 --no-slack");
    let [[open, closed]] = flips(&tuning)[..] else { panic!("{tuning}") };
    assert!((2.0..2.75).contains(&open) && (2.7..3.5).contains(&closed), "{open} {closed}");
    assert_eq!(
        (&tuning["axes"][0]["present"], &tuning["present"]["verdict"]),
        (&json!(8.0), &json!("impossible"))
    );
}

#[test]
fn a_door_flips_when_it_takes_the_time_that_is_over() {
    // 3 s of walking leave 5 s of the horizon.
    let sandbox = Sandbox::with_level(format!("{HALL}door = [{{ name = 'a=b', rect = [5, 0, 5.2, 6] }}]"));
    let tuning = tuned(&sandbox, "--vary door.a=b.time=1..9 --steps 3 --no-slack");
    let [[open, closed]] = flips(&tuning)[..] else { panic!("{tuning}") };
    assert!((4.5..=5.0).contains(&open) && (5.0..5.05).contains(&closed), "{open} {closed}");
}

#[test]
fn a_verdict_that_flips_twice_gives_both() {
    // It turns at 90 degrees a second from east, so the start, due west, is in view from 1.5 to 2.5 s.
    // The start is in the goal, so nothing else matters.
    let level =
        "version = 1\nbounds = [0, 0, 4, 4]\nplayer.start = [1, 2]\ngoal.at = [1, 2]\nanalysis.horizon = 1
        [[guard]]\nname = 'eye'\nturn_speed = 90\nfacing = 0\nview = { angle = 90, range = 5 }
        route = [{ at = [3, 2], look = [120, 240, 0] }]";
    let (sandbox, flags) = (Sandbox::with_level(level), "--vary start_time=0..4 --steps 5 --no-slack");
    let [[before, first], [after, last]] = flips(&tuned(&sandbox, flags))[..] else { panic!() };
    assert!(before <= 1.5 && 1.5 <= first && first - before < 0.01, "{before} {first}");
    assert!(last <= 2.5 && 2.5 <= after && after - last < 0.01, "{last} {after}");
    assert_says(&sandbox.succeed(&format!("tune level.toml {flags}")), &["flips more than once"]);
    // Two steps both miss the window, but the level as it stands is in it.
    assert_eq!(
        flips(&tuned(&sandbox, "--vary start_time=0..4 --steps 2 --start-time 2 --no-slack")).len(),
        2
    );
}

#[test]
fn two_values_flip_along_each_and_the_same_on_any_threads() {
    // 9 m in 8 s need 1.125 m/s, whatever the light.
    let sandbox = Sandbox::with_level(HALL);
    for (axis, ranges) in
        ["player.speed=1..2 --vary ambient=0..1", "ambient=0..1 --vary player.speed=1..2"].iter().enumerate()
    {
        let flags = format!("--vary {ranges} --steps 2 --no-slack");
        let tuning = tuned(&sandbox, &format!("{flags} --threads 1 --out charts"));
        assert_eq!(tuning, tuned(&sandbox, &format!("{flags} --threads 3")));
        assert_eq!((flips(&tuning).len(), &tuning["flips"][0]["axis"]), (2, &json!(axis)));
        for [open, closed] in flips(&tuning) {
            assert!((1.09..=1.125).contains(&closed) && (1.125..1.16).contains(&open), "{open} {closed}");
        }
    }
    assert_eq!(sandbox.list("charts"), ["tune.json", "tune.png"]);
}

#[test]
fn the_summary_and_the_chart_show_both_sides_of_a_flip() {
    let sandbox = Sandbox::with_level(HALL);
    let summary = sandbox.succeed("tune level.toml --vary player.speed=0.5..3 --steps 6");
    assert_says(
        &summary,
        &["Now      sneakable at 3 m/s", "impossible at 1.12", "sneakable at 1.1", "6.0 s"],
    );
    // The flip is a quarter of the way along, so the band has three times as much of one colour.
    let (_, pixels) = sandbox.picture("sneakpath-out/level/tune.png");
    let count = |ink: [u8; 3]| pixels.iter().filter(|&&pixel| pixel == ink).count() as f64;
    let ratio = count([0x6c, 0xc7, 0xb8]) / count([0x9c, 0x34, 0x00]);
    assert!((2.7..3.2).contains(&ratio), "{ratio}");
}

/// Far out of the way. At the top turn speed its patrol is too busy to be a level.
const FIDGET: &str = "[[guard]]\nname = 'fidget'\nview = { angle = 10, range = 1 }
    route = [{ at = [6, 50], look = [0, 90] }]";

#[test]
fn a_value_that_makes_no_level_is_reported_and_the_rest_are_tried() {
    let sandbox = Sandbox::with_level(format!("{HALL}{FIDGET}"));
    let flags = "--vary fidget.turn_speed=100..100000 --steps 2 --no-slack";
    let tuning = tuned(&sandbox, flags);
    assert_eq!([0, 1].map(|step| &tuning["trials"][step]["verdict"]), [&json!("sneakable"), &Value::Null]);
    let summary = sandbox.succeed(&format!("tune level.toml {flags}"));
    assert_says(&summary, &["Invalid  at 100000: ", "every value tried is invalid or sneakable"]);
}

#[test]
fn the_keys_are_those_of_version_1() {
    let sandbox = Sandbox::with_level(zoned_hall() + FIDGET);
    let mut found = BTreeSet::new();
    for flags in [
        "--vary player.speed=1..3 --steps 2 --avoid north --start main",
        "--vary player.speed=1..3 --steps 2 --horizon 1",
        "--vary fidget.turn_speed=100..100000 --steps 2 --no-slack",
        "--list",
    ] {
        describe("", &tuned(&sandbox, flags), &mut found);
    }
    let fixture = include_str!("fixtures/tune-v1.txt").lines().filter(|line| !line.starts_with('#'));
    let promised: BTreeSet<String> = fixture.map(str::to_owned).collect();
    let differences: Vec<_> = promised.symmetric_difference(&found).collect();
    assert!(differences.is_empty(), "{differences:?}");
}

#[test]
fn every_listed_name_can_be_varied_as_it_is_printed() {
    let sandbox = Sandbox::with_level(lane(VIEW));
    assert_says(&sandbox.succeed("tune level.toml --list"), &["guard.Mr. Owl.angle         360 degrees\n"]);
    let listed = tuned(&sandbox, "--list");
    assert_eq!(listed["values"].as_array().unwrap().len(), 9);
    for value in listed["values"].as_array().unwrap() {
        let mut command = sandbox.command("tune level.toml --json --steps 2 --horizon 0.1 --vary");
        let output = command.arg(format!("{}=0.5..1", value["name"].as_str().unwrap())).output().unwrap();
        let tuning: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(tuning["axes"][0]["name"], value["name"]);
    }
}

#[test]
fn bad_names_and_ranges_are_refused_with_a_fix() {
    let lamp = "light = [{ name = 'porch', at = [1, 1], range = 3 }]\n";
    let dog = "\n[[guard]]\nname = 'rex'\nsenses = 'dog'\nroute = [{ at = [6, 60] }]";
    let sandbox = Sandbox::with_level(format!("{HALL}{lamp}{FIDGET}{dog}"));
    for (flags, says) in [
        ("guard.figdet.speed=1..2", "no guard named \"figdet\"\n   fix: did you mean `guard.fidget.speed`?"),
        ("guard.figdet.route.1.wait=1..2", "`guard.fidget.route.1.wait`?"),
        ("guard.fidget.sped=1..2", "did you mean `guard.fidget.speed`?"),
        ("guard.fidget.route.2.wait=1..2", "a stop from 1 to 1"),
        ("guard.rex.angle=1..2", "no one angle"),
        ("lamp.proch.range=1..2", "did you mean `light.porch.range`?"),
        ("door.gate.time=1..2", "add a [[door]]"),
        ("ambeint=0..1", "level.toml: there is no value named `ambeint`\n   fix: did you mean `ambient`?"),
        ("=0..1", "--list"),
        ("ambient=0..2", "`ambient` cannot be 2\n   fix: use 0 to 1"),
        ("player.speed=0..2", "use 0.001 to 1000 m/s"),
        ("ambient=1..0", "put the smaller first: 0..1"),
        ("ambient=1..1", "is empty"),
        ("ambient=0..nan", "\"nan\" is not a number"),
        ("ambient", "write a name and a range"),
        ("ambient=0..1 --vary Ambient=0..1", "varied twice"),
        ("ambient=0..1 --vary speed=1..2 --vary start_time=0..1", "vary one or two"),
        ("ambient=0..1 --steps 1", "use 2 to 101"),
        ("ambient=0..1 --threads 0", "use 1 to 1024"),
        ("ambient=0..1 --avoid moat", "no zone named \"moat\""),
    ] {
        assert_says(&sandbox.refuse(&format!("tune level.toml --vary {flags}")), &[says]);
    }
    assert_eq!(sandbox.list("."), ["level.toml"]);
}
