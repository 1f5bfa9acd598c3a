//! What a person reads on the terminal.

use std::process::Stdio;

use crate::sandbox::*;

#[test]
fn it_leads_with_the_verdict_and_the_horizon() {
    let summary = Sandbox::with_level(zoned_hall()).succeed("analyze level.toml --routes 20 --no-answers");
    let lines: Vec<String> =
        summary.lines().map(|l| l.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(lines[0], "Sneakable: level.toml can be crossed unseen within the 8 s horizon.");
    assert_says(&lines[1], &["Fastest 3.0 s; no route can beat "]);
    assert_says(&lines[2], &["Routes 20 drawn"]);
    assert_eq!(lines[3], "Zones middle required 100% of routes");
    assert_says(&lines[4], &["north optional"]);
    assert_eq!(lines[5], "outside unusable 0% of routes");
    assert_eq!(lines[6], "Left out thrown noises, takedowns, switching lamps");
    assert_says(&lines[7], &["Files sneakpath-out", "level"]);
}

#[test]
fn with_no_route_it_says_what_is_in_the_way() {
    let summary =
        Sandbox::with_level(guarded_hall()).succeed("analyze level.toml --verdict-only --horizon 12.5");
    assert!(summary.starts_with("Impossible: "), "{summary}");
    assert_says(&summary, &["12.5 s horizon", "argus"]);
    let summary =
        Sandbox::with_level(zoned_hall()).succeed("analyze level.toml --verdict-only --avoid middle");
    assert_says(&summary, &["Impossible: ", "avoiding \"middle\""]);
}

#[test]
fn the_rrt_reports_its_success_rate() {
    // There is one way through, and a single sample cannot take both of its corners.
    let walls = "wall = [{ rect = [2, 0, 3, 5] }, { rect = [5, 1, 6, 6] }, { rect = [8, 0, 9, 5] }]";
    let sandbox = Sandbox::with_level(format!("{HALL}{walls}"));
    let summary = sandbox.succeed("analyze level.toml --horizon 12 --sampler rrt --routes 4 --attempts 1");
    assert_says(&summary, &["Sneakable", "0 from 4 RRT runs, a success rate of 0%"]);
}

#[test]
fn control_characters_in_names_never_reach_the_terminal() {
    let (written, meant) = (r"a\u001b[2J\u009b\u007f\r\u202eb", "a\u{1b}[2J\u{9b}\u{7f}\r\u{202e}b");
    let name = format!("name = \"{written}\"\n");
    let zoned = Sandbox::with_level(name.clone() + &zoned_hall().replace("north", written));
    let guarded = Sandbox::with_level(name + &guarded_hall().replace("argus", written));
    let twins = Sandbox::with_level(zoned_hall().replace("north", written).replace("middle", written));
    let outputs = [
        zoned.succeed("analyze level.toml --routes 2"),
        zoned.succeed("analyze level.toml --routes 2 --json"),
        zoned.succeed(&format!("analyze level.toml --verdict-only --avoid {meant}")),
        zoned.refuse(&format!("analyze level.toml --avoid {meant}c")),
        zoned.refuse(&format!("analyze level.toml --sampler {meant}")),
        zoned.refuse(&format!("analyze {meant}")),
        guarded.succeed("analyze level.toml --verdict-only"),
        twins.refuse("analyze level.toml"),
    ];
    for output in outputs {
        assert!(!output.contains(|c: char| c != '\n' && (c.is_control() || c == '\u{202e}')), "{output:?}");
    }
    assert_eq!(zoned.analysis("--routes 2")["zones"][1]["name"], meant);
}

#[test]
fn a_closed_pipe_is_quiet_and_the_files_are_still_written() {
    let sandbox = Sandbox::with_level(HALL);
    for arguments in ["analyze level.toml --json", "analyze level.toml --verdict-only --out out", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = sandbox.command(arguments).stdout(Stdio::from(writer)).output().unwrap();
        assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(0), ""));
    }
    assert_eq!(sandbox.list("out"), ["analysis.json", "routes.png"]);
}
