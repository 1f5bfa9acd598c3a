//! The summary's rows for slack and for each guard's effect.

use std::process::Command;

fn summary(level: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("level.toml");
    std::fs::write(&file, level).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_sneakpath"));
    let output = command
        .arg("analyze")
        .arg(file)
        .args(["--routes", "2", "--out"])
        .arg(folder.path())
        .output()
        .unwrap();
    assert!(std::fs::read(folder.path().join("slack.png")).unwrap().starts_with(b"\x89PNG"));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_guard_out_of_the_way_leaves_the_horizon_as_the_only_limit() {
    // 4.5 m at 3 m/s leaves 1.55 s of the horizon, and 50% of that speed is just enough.
    let text = summary(
        "version = 1\nbounds = [0, 0, 7, 4]\nanalysis.horizon = 3.05
        player = { start = [1, 1], speed = 3 }\ngoal = { at = [6, 1], radius = 0.5 }
        wall = [{ rect = [0, 2, 7, 2.5] }]
        guard = [{ name = 'a <b>', view = { angle = 90, range = 2 }, route = [{ at = [3, 3.2] }] }]",
    );
    for line in [
        "Slack    1.5 s late, or 50% of top speed, on the fastest route\n",
        "only the horizon limits it\n",
        "no effect found: \"a <b>\"\n",
    ] {
        assert!(text.contains(line), "no {line:?} in {text}");
    }
}

#[test]
fn a_straight_run_that_is_only_just_unheard_is_the_fastest_and_cannot_be_slowed() {
    let text = summary(
        "version = 1\nbounds = [0, 0, 20, 3]\nanalysis.horizon = 9\nplayer.start = [1, 1.5]\ngoal.at = [19, 1.5]
        guard = [{ name = 'cam', radius = 0, facing = 90, senses = 'guard', route = [{ at = [10, 4] }] }]",
    );
    // 17.5 m at 3 m/s.
    crate::sandbox::assert_says(
        &text,
        &["Fastest  5.8 s", "wins in 5.8 s", "\"cam\" notices a slower player"],
    );
    assert!(!text.contains("crouch"), "{text}");
}

#[test]
fn a_guard_who_closes_other_ways_is_named() {
    let text = summary(
        "version = 1\nbounds = [0, 0, 12, 8]\nanalysis.horizon = 12\nplayer.start = [1, 1]\ngoal.at = [11, 1]
        wall = [{ rect = [4, 2, 8, 5] }]
        guard = [{ name = 'owl', view = { angle = 360, range = 2 }, route = [{ at = [6, 6.5] }] }]",
    );
    crate::sandbox::assert_says(&text, &["\"owl\" closes other ways"]);
}
