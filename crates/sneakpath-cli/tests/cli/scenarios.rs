//! `sneakpath path MAP --scen FILE`.

use std::f64::consts::SQRT_2;

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_says};

const MAP: &str = include_str!("fixtures/yard.map");
const SCENARIOS: &str = include_str!("fixtures/yard-v1.map.scen");
const RUN: &str = "path yard.map --scen yard.map.scen";

fn yard(map: impl AsRef<[u8]>, scenarios: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("yard.map", map);
    sandbox.write("yard.map.scen", scenarios);
    sandbox
}

fn lengths(sandbox: &Sandbox) -> Value {
    serde_json::from_str(&sandbox.succeed(&format!("{RUN} --json"))).unwrap()
}

#[test]
fn the_json_has_a_length_or_null_for_each_line() {
    // Across the open; round the trees; round the water; staying put; into the walled-off strip.
    let expected = json!({ "version": 1, "lengths": [2.0 * SQRT_2, 8.0, 8.0 + SQRT_2, 0.0, null] });
    let sandbox = yard(MAP, SCENARIOS);
    assert_eq!(lengths(&sandbox), expected);
    assert_eq!(sandbox.list("."), ["yard.map", "yard.map.scen"]);

    let utf16 =
        |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let spaced = SCENARIOS.replace('\t', " ").replace("yard.map", "my yard.map");
    assert_eq!(
        lengths(&yard(utf16(&MAP.lines().collect::<Vec<_>>().join("\r\n")), utf16(&spaced))),
        expected
    );
    assert_eq!(lengths(&yard(MAP, "version 1\n")), json!({ "version": 1, "lengths": [] }));
}

#[test]
fn the_summary_names_the_lines_that_disagree() {
    let agreeing = yard(MAP, SCENARIOS).succeed(RUN);
    assert_says(&agreeing, &["5 scenarios", "9 by 5", "4 found, 0.00 to 9.41", "No path  1", "5 of 5 agree"]);
    assert_says(&include_str!("../../../../docs/command-line.md").replace('\r', ""), &[&agreeing]);
    let wrong = SCENARIOS.replace("9.41421", "9.43").replace("8\t0\t0", "8\t0\t8");
    assert_says(
        &yard(MAP, wrong).succeed(RUN),
        &[
            "3 of 5 agree",
            "line 4 states 9.43, but the shortest is 9.414",
            "line 6 states 8, but there is no path",
        ],
    );
}

#[test]
fn a_fault_is_reported_with_its_file_and_line() {
    assert_says(
        &yard(MAP.replace(".S.", ".S"), SCENARIOS).refuse(RUN),
        &["yard.map:6:9", "width is 9", "fix:"],
    );
    let in_wall = SCENARIOS.replace("5\t2\t0\t4", "5\t3\t0\t4");
    assert_says(
        &yard(MAP, in_wall).refuse(RUN),
        &["yard.map.scen:3:", "the start [3, 0] is in a wall", "fix:"],
    );
    let sandbox = yard(MAP, SCENARIOS);
    assert_says(&sandbox.refuse("path yard.map --scen lost.scen --json"), &["lost.scen", "cannot read"]);
    assert_says(&sandbox.refuse("path yard.map.scen --scen yard.map"), &["yard.map.scen:1:1", "not a map"]);
}
