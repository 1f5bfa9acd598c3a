//! `sneakpath new`.

use std::fs;
use std::path::Path;

use crate::sandbox::*;

fn bundled(file: &str) -> Vec<u8> {
    let read = |folder: &str| fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).join(file));
    read("levels").or_else(|_| read("scenarios")).unwrap()
}

#[test]
fn it_lists_and_writes_every_bundled_level() {
    let sandbox = Sandbox::new();
    let list = sandbox.succeed("new --list");
    assert!(sandbox.list(".").is_empty());
    for line in list.lines() {
        let name = line.split(' ').next().unwrap();
        let file = format!("{name}.toml");
        let next = line.split('`').nth(1).unwrap_or("analyze");
        assert_says(&sandbox.succeed(&format!("new --example {name}")), &[&format!("{next} {file}")]);
        assert_eq!(sandbox.read(&file), bundled(&file));
    }
    let folder = |name: &str| sandbox.list(&format!("{}/{name}", env!("CARGO_MANIFEST_DIR")));
    let mut all = [folder("levels"), folder("scenarios")].concat();
    all.sort();
    assert_eq!(sandbox.list("."), all);
}

#[test]
fn a_scenario_does_not_replace_a_level_that_has_been_edited() {
    let sandbox = Sandbox::new();
    sandbox.write("warehouse.toml", "a week's work");
    assert_says(&sandbox.refuse("new found-body"), &["warehouse.toml already exists", "--force"]);
    assert_says(&sandbox.refuse("new warehouse.toml --example found-body --force"), &["name of its level"]);
    assert_eq!((sandbox.list(".").len(), &*sandbox.read("warehouse.toml")), (1, &b"a week's work"[..]));
    sandbox.succeed("new act-1/body.toml --example found-body");
    assert_eq!(sandbox.list("act-1"), ["body.toml", "warehouse.toml"]);
}

#[test]
fn the_file_and_the_example_both_have_defaults() {
    let cases = [
        ("new", "starter.toml", "starter.toml"),
        ("new act-1/keep.toml", "act-1/keep.toml", "starter.toml"),
        ("new keep.toml --example dock", "keep.toml", "dock.toml"),
        ("new museum", "museum.toml", "museum.toml"),
    ];
    for (arguments, written, source) in cases {
        let sandbox = Sandbox::new();
        sandbox.succeed(arguments);
        assert_eq!(sandbox.read(written), bundled(source), "{arguments}");
    }
}

#[test]
fn it_replaces_a_file_only_when_forced() {
    let sandbox = Sandbox::with_level("a week's work");
    assert_says(&sandbox.refuse("new level.toml"), &["level.toml already exists", "--force"]);
    assert_eq!(sandbox.read("level.toml"), b"a week's work");
    assert_eq!(sandbox.list("."), ["level.toml"]);
    sandbox.succeed("new level.toml --force");
    assert_eq!(sandbox.read("level.toml"), bundled("starter.toml"));
}

#[test]
fn an_unknown_example_or_a_bad_path_is_refused() {
    let sandbox = Sandbox::with_level(HALL);
    assert_says(&sandbox.refuse("new --example docks"), &["'dock'"]);
    assert_says(&sandbox.refuse("new . --force"), &["cannot write"]);
    assert_says(&sandbox.refuse("new level.toml/below.toml"), &["cannot write"]);
    assert_eq!(sandbox.list("."), ["level.toml"]);
}
