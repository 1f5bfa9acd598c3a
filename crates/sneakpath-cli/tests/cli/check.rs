//! `sneakpath check`: its report, files and exit status.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};

use crate::sandbox::*;

fn ruled(rule: &str) -> String {
    format!("{}[[rule]]\n{rule}\n", zoned_hall())
}

/// The exit status, standard output and standard error.
pub fn run(sandbox: &Sandbox, arguments: &str) -> (i32, String, String) {
    let output = sandbox.command(&format!("check {arguments}")).output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, error)
}

/// One level of each outcome, among files that are not levels.
fn project() -> Sandbox {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("game/b/.hidden")).unwrap();
    for (name, text) in [
        ("a.TOML", ruled("name = 'the middle'\nmust_pass = 'middle'")),
        ("b/a.toml", ruled("must_pass = 'north'\n[[rule]]\nmin_fastest = 3")),
        ("b/.hidden/x.toml", "nonsense".to_owned()),
        ("c.toml", ruled("must_pass = 'nort'")),
        ("d.toml", HALL.to_owned()),
        ("notes.txt", "nonsense".to_owned()),
        ("play.toml", include_str!("fixtures/scenario-v1.toml").to_owned()),
        ("senses.toml", include_str!("../../levels/manor-senses.toml").to_owned()),
    ] {
        sandbox.write(&format!("game/{name}"), text);
    }
    sandbox
}

#[test]
fn the_bundled_levels_keep_their_rules() {
    let sandbox = Sandbox::new();
    let output =
        sandbox.command("check --json").arg(concat!(env!("CARGO_MANIFEST_DIR"), "/levels")).output().unwrap();
    let results: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(0), "{results}");
    for level in results["levels"].as_array().unwrap() {
        assert_eq!(level["rules"][0]["warnings"], json!([]), "{level}");
    }
}

#[test]
fn a_broken_rule_shows_its_line_and_a_route_that_replays() {
    let sandbox = Sandbox::with_level(ruled("must_pass = 'north'\nstart_time = 2"));
    let (status, out, _) = run(&sandbox, "level.toml");
    assert_eq!(status, 1);
    assert_says(
        &out,
        &["BROKEN", "level.toml:11:", "3.00 s keeps out of \"north\"", "enters \"middle\"", "rule-1.png"],
    );
    assert!(sandbox.picture("sneakpath-out/check/level/rule-1.png").0 > 500);

    let results: Value = serde_json::from_str(&run(&sandbox, "level.toml --json").1).unwrap();
    let route = &results["levels"][0]["rules"][0]["route"];
    let written: Value =
        serde_json::from_slice(&sandbox.read("sneakpath-out/check/level/rule-1.json")).unwrap();
    assert!(*route == written && route["start_time"] == 2.0, "{route}");
    sandbox.write("route.json", route.to_string());
    let simulation = sandbox.simulation("");
    assert!(simulation["finished"] == true && simulation["noticed_at"].is_null());

    sandbox.write("level.toml", ruled("must_pass = 'middle'"));
    assert_says(&sandbox.succeed("check level.toml"), &["1 passed, 0 broken"]);
    assert!(sandbox.list("sneakpath-out/check/level").is_empty());
}

#[test]
fn an_undecided_rule_does_not_pass_and_json_writes_no_files() {
    let sandbox = Sandbox::with_level(ruled("min_fastest = 3"));
    let (status, out, _) = run(&sandbox, "level.toml --json");
    assert!(status == 1 && out.contains("\"outcome\":\"undecided\""), "{out}");
    assert_eq!(sandbox.list("."), ["level.toml"]);
}

#[test]
fn a_rule_that_passes_in_an_impossible_level_says_so() {
    let zone = "[[zone]]\nname = 'nook'\nrect = [0, 5, 1, 6]\n[[rule]]\nmust_pass_one_of = ['nook']";
    let out = Sandbox::with_level(guarded_hall() + zone).succeed("check level.toml");
    assert_says(&out, &["Warning: It holds only because", "1 rule passed with a warning"]);
}

#[test]
fn a_folder_is_checked_in_order_past_a_bad_file() {
    let sandbox = project();
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", sandbox.path("game/b/loop")).unwrap();
    let (status, out, error) = run(&sandbox, "game game/d.toml --json --out shots --threads 3");
    assert_eq!(status, 2);
    assert_says(&error, &["c.toml:12:", "did you mean `north`"]);
    let results: Value = serde_json::from_str(&out.replace("\\\\", "/")).unwrap();
    let files: Vec<_> = results["levels"].as_array().unwrap().iter().map(|level| &level["file"]).collect();
    assert_eq!(files, ["game/a.TOML", "game/b/a.toml", "game/c.toml", "game/d.toml"]);
    assert_eq!(results["skipped"], json!(["game/play.toml", "game/senses.toml"]));
    assert_eq!(results["counts"], json!({ "passed": 1, "broken": 1, "undecided": 1, "errors": 1 }));
    assert_eq!(sandbox.list("shots"), ["a-2", "check.json"]);
    assert_eq!(run(&sandbox, "game --json --out shots --threads 1").1, out);
    assert_says(&run(&sandbox, "game").1, &["d.toml: has no rules", "c.toml: not checked", "UNPROVED"]);
}

#[test]
fn a_wrong_path_is_never_a_pass() {
    let sandbox = project();
    fs::create_dir(sandbox.path("empty")).unwrap();
    for (path, phrase) in
        [("empty", "no level in empty"), ("gone.toml", "cannot read"), ("game/senses.toml", "senses.toml:")]
    {
        let (status, out, error) = run(&sandbox, &format!("{path} game/a.TOML"));
        assert!(status == 2 && error.contains(phrase) && out.contains("1 passed"), "{out}{error}");
    }
    assert_says(&sandbox.refuse("check"), &["LEVEL"]);
    assert_says(&sandbox.refuse("check game --junit empty"), &["cannot write to empty", "--junit"]);
    assert_says(&sandbox.refuse("check game --out game/d.toml"), &["cannot write", "--out"]);
    assert_says(&sandbox.refuse("check game --threads 0"), &["--threads"]);
}

#[test]
fn junit_is_well_formed_whatever_the_names() {
    let sandbox = project();
    let name = r#""<a> & \"b\" ]]> \u0000\u001b\uFFFF 門""#;
    let zone = format!("[[zone]]\nname = {name}\nrect = [0, 5, 1, 6]\n");
    sandbox.write("game/e&'.toml", format!("{HALL}{zone}[[rule]]\nname = {name}\nmust_pass = {name}"));
    let (_, out, _) = run(&sandbox, "game --json --junit reports/rules.xml");
    assert!(!out.contains('\u{1b}'));
    let text = String::from_utf8(sandbox.read("reports/rules.xml")).unwrap();
    let document = roxmltree::Document::parse(&text).unwrap();
    let all = |tag: &'static str| document.descendants().filter(move |node| node.has_tag_name(tag));
    let counted = ["testcase", "failure", "error", "skipped"].map(|tag| all(tag).count());
    assert_eq!(counted, [6, 3, 1, 1]);
    let stated = ["tests", "failures", "errors", "skipped"].map(|key| document.root_element().attribute(key));
    assert_eq!(stated, ["6", "3", "1", "1"].map(Some));
    let last = all("testcase").next_back().unwrap();
    assert_eq!(
        (last.attribute("name"), last.attribute("line")),
        (Some("1. <a> & \"b\" ]]>     門"), Some("9"))
    );
}

#[test]
fn the_keys_are_those_of_version_1() {
    let sandbox = project();
    let pacer = "[[guard]]\nname = 'far'\nview = { angle = 9, range = 1 }\nroute = [{ at = [1, 9] }, { at = [2, 9] }]";
    sandbox.write("game/e.toml", ruled("min_slack = 1\nstart_time = [0, 0.01]") + pacer);
    sandbox.write("game/f.toml", ruled("must_pass = 'north'\n[[wall]]\nrect = [5, 0, 6, 6]"));
    let mut found = BTreeSet::new();
    let results = serde_json::from_str(&run(&sandbox, "game --json --out shots").1).unwrap();
    crate::json::describe("", &results, &mut found);
    let fixture = include_str!("fixtures/check-v1.txt").lines().filter(|line| !line.starts_with('#'));
    let promised: BTreeSet<String> = fixture.map(str::to_owned).collect();
    let differences: Vec<_> = promised.symmetric_difference(&found).collect();
    assert!(differences.is_empty(), "{differences:?}");
}

#[test]
fn every_report_says_that_a_sampled_rule_was_tried_only_at_some_times() {
    let pacer = "[[guard]]\nname = 'far'\nview = { angle = 9, range = 1 }\nroute = [{ at = [1, 9] }, { at = [2, 9] }]";
    let sandbox =
        Sandbox::with_level(ruled("name = 'always'\nmin_slack = 1\nstart_time = [0, 0.02]") + pacer);
    let words = "Only these start times were tried: 0, 0.01, 0.02 s.";
    assert_says(&sandbox.succeed("check level.toml --junit rules.xml"), &["sampled  always", words]);
    assert_says(&sandbox.succeed("check level.toml --json"), &["at only 3 sampled times", words]);
    let junit = String::from_utf8(sandbox.read("rules.xml")).unwrap();
    assert_says(&junit, &["1. always (only at sampled start times)", words]);
}

#[cfg(unix)]
#[test]
fn the_strict_command_in_the_manual_fails_on_a_file_that_does_not_parse() {
    let page = include_str!("../../../../docs/rules.md");
    let command = page.split("```sh\n").nth(1).unwrap().split("```").next().unwrap();
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("levels")).unwrap();
    sandbox.write("levels/bad.toml", "bounds = [");
    // Whatever jq makes of the JSON, or if there is no jq, the program's own status has to come through.
    let script = format!("sneakpath() {{ \"$0\" \"$@\"; }}\n{command}");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_sneakpath")]).current_dir(sandbox.path("."));
    let output = shell.output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_says(&String::from_utf8_lossy(&output.stderr), &["bad.toml"]);
}

#[test]
fn a_picture_of_a_level_with_no_name_has_its_file_name() {
    let sandbox = Sandbox::with_level(ruled("must_pass = 'north'"));
    sandbox.write("named.toml", format!("name = 'level.toml'\n{}", ruled("must_pass = 'north'")));
    run(&sandbox, "level.toml named.toml --out out");
    assert!(sandbox.read("out/level/rule-1.png") == sandbox.read("out/named/rule-1.png"));
}
