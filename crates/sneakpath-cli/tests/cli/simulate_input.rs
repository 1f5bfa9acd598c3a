//! The route files that `simulate` takes, and those that it refuses.

use crate::sandbox::*;

const PLAY: &str = "simulate level.toml --route route.json";

#[test]
fn a_route_is_read_however_it_was_saved() {
    let sandbox = Sandbox::with_level(guarded_hall());
    let text = "{\r\n\"note\": \"café\",\r\n\"points\": [[1, 3, 0], [9, 3, 4]]\r\n}\r\n";
    let marked = format!("\u{feff}{text}");
    let utf16 = |unit: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    for bytes in [text.into(), marked.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        sandbox.write("route.json", bytes);
        // The camera's range begins 6.5 m from the start, at 2 m/s.
        assert!((sandbox.simulation("")["noticed_at"].as_f64().unwrap() - 3.25).abs() < 1e-6);
    }
}

#[test]
fn a_route_of_one_point_is_one_instant() {
    let sandbox = Sandbox::with_level(guarded_hall().replace("range = 4", "range = 14"));
    sandbox.write("route.json", r#"{"points": [[1, 3, 0]]}"#);
    assert_eq!(sandbox.simulation("--out out")["noticed_at"], 0.0);
}

#[test]
fn a_bad_route_is_refused_with_its_file_place_and_fix() {
    let sandbox = Sandbox::with_level(format!("{HALL}wall = [{{ rect = [5, 0, 6, 4] }}]"));
    let cases = [
        ("", "route.json:1:1: this is not JSON"),
        ("{\"points\": [[1, 3, 0],\n[2, 3", "route.json:2:5: this is not JSON, or it is cut off"),
        ("{\"points\": [\n[1, 3]]}", "route.json:2:7: a point has 2 numbers"),
        (r#"{"points": [[1, 3, 1e999]]}"#, "out of range"),
        ("[[1, 3, 0]]", "an object with \"points\""),
        (r#"{"points": []}"#, "there are no points"),
        (r#"{"version": 2, "points": [[1, 3, 0]]}"#, "version 2"),
        (r#"{"verdict": "impossible", "fastest": null}"#, "its verdict is impossible"),
        (r#"{"points": [[2, 3, 0]]}"#, "make the first point [1, 3, 0]"),
        (r#"{"points": [[1, 3, 0], [2, 3, 0]]}"#, "point 2"),
        (r#"{"points": [[1, 3, 0], [2, 3, 1], [4, 3, 1.1]]}"#, "too fast after 1.00 s, on leg 2"),
        (r#"{"points": [[1, 3, 0], [9, 3, 9]]}"#, "hits wall 1"),
        (r#"{"points": [[1, 3, 0], [1, 9, 9]]}"#, "leaves the bounds"),
        (r#"{"points": [[1, 3, 0], [1, 3, 7201]]}"#, "limit of 7200 s"),
        (r#"{"points": [[1, 3, 0], [1, 3, 1]], "stances": ["crouh"]}"#, "did you mean `crouch`?"),
        (r#"{"points": [[1, 3, 0], [1, 3, 1]], "stance": ["crouch"]}"#, "did you mean \"stances\"?"),
        (r#"{"points": [[1, 3, 0], [1, 3, 1]], "stances": ["run", "run"]}"#, "one name fewer"),
        (r#"{"points": [[1, 3, 0], [1, 3, 1]], "floors": ["attic"]}"#, "use one of `ground`"),
    ];
    for (route, phrase) in cases {
        sandbox.write("route.json", route);
        assert_says(&sandbox.refuse(PLAY), &["error: route.json:", phrase, "fix: "]);
    }
    assert_says(&sandbox.refuse("simulate level.toml --route gone.json"), &["gone.json: cannot read"]);
    assert_eq!(sandbox.list("."), ["level.toml", "route.json"]);
}

#[test]
fn a_bad_rate_or_difficulty_is_refused() {
    let sandbox = Sandbox::with_level(HALL);
    sandbox.write("route.json", r#"{"points": [[1, 3, 0], [2, 3, 1]]}"#);
    for rate in ["0", "-30", "NaN", "inf", "1001"] {
        assert_says(&sandbox.refuse(&format!("{PLAY} --rate {rate}")), &["use 1 to 1000"]);
    }
    assert_says(&sandbox.refuse(&format!("{PLAY} --difficulty brutal")), &["easy, normal, hard"]);
}

#[test]
fn a_leg_faster_than_its_stance_is_played_with_a_warning() {
    let sandbox = Sandbox::with_level(HALL);
    sandbox.write("route.json", r#"{"points": [[1, 3, 0], [3, 3, 1]], "stances": ["crouch"]}"#);
    let output = sandbox.command(&format!("{PLAY} --json")).output().unwrap();
    assert!(output.status.success());
    assert_says(
        &String::from_utf8_lossy(&output.stderr),
        &["warning: route.json: leg 1 goes at 2.00 m/s", "1.5 m/s"],
    );
}
