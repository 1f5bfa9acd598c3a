//! Files as version 1 wrote them are read whole, and those of a newer version are named as such.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use sneakpath::bulk::Script;
use sneakpath::guards::Playbook;
use sneakpath::{Difficulty, Level, Profiles};
use sneakpath_analysis::simulate::load_route;
use tempfile::TempDir;

use crate::readers::*;
use crate::{parsed, printed, root, sites};

fn fixture(name: &str) -> PathBuf {
    root().join("crates/sneakpath-cli/tests/schemas/fixtures").join(name)
}

fn read(path: &Path) -> Value {
    parsed(&fs::read_to_string(path).unwrap())
}

/// Changes each value of a file in turn, which must change what is read. `open` gives `None` for a refusal.
#[track_caller]
fn assert_every_value_counts(path: &Path, open: impl Fn(&str) -> Option<String>) {
    let (text, file) = (fs::read_to_string(path).unwrap(), read(path));
    let is_json = path.extension().unwrap() == "json";
    let written = |file: &Value| if is_json { file.to_string() } else { toml::to_string(file).unwrap() };
    let whole = open(&text).expect("the fixture opens");
    assert!(
        open(&written(&file)).unwrap() == whole,
        "how a file is laid out must not show in what is compared"
    );
    let mut unread = Vec::new();
    for (pointer, value) in sites(&file) {
        let others = match value {
            Value::Bool(flag) => vec![json!(!flag)],
            // A place that picks the nearest thing has to move far.
            Value::Number(number) => {
                [0.0625, 100.0].map(|more| json!(number.as_f64().unwrap() + more)).to_vec()
            }
            Value::String(text) => vec![json!(format!("{text}x"))],
            _ => continue,
        };
        let changes_nothing = |other: Value| {
            let mut changed = file.clone();
            *changed.pointer_mut(&pointer).unwrap() = other;
            open(&written(&changed)).as_ref() == Some(&whole)
        };
        if others.into_iter().all(changes_nothing) {
            unread.push(pointer);
        }
    }
    assert!(unread.is_empty(), "{unread:?}");
}

#[test]
fn every_value_of_a_version_1_level_is_read() {
    assert_every_value_counts(&fixture("level-v1.toml"), |text| {
        let level = Level::from_toml_with(text, |_| Ok(Profiles::default())).ok()?;
        // The level keeps its own profiles as text too, which would differ whether or not they were read.
        let (def, senses) = (format!("{:?}", level.def()), level.profiles());
        let (before, rest) = def.split_once("own_profiles: ").unwrap();
        Some(format!(
            "{before} {} {:?}",
            rest.split_once("\"), ").unwrap().1,
            (&senses.def().stances, &senses.def().profiles)
        ))
    });
}

#[test]
fn every_value_of_a_version_1_profile_file_is_read() {
    let path = root().join("crates/sneakpath/tests/world/fixtures/profiles-v1.toml");
    assert_every_value_counts(&path, |text| Some(format!("{:?}", Profiles::from_toml(text).ok()?)));
}

#[test]
fn every_value_of_a_version_1_playbook_is_read() {
    let path = root().join("crates/sneakpath/tests/guards/fixtures/playbook-v1.toml");
    assert_every_value_counts(&path, |text| Some(format!("{:?}", Playbook::from_toml(text).ok()?)));
}

#[test]
fn every_value_of_a_version_1_scenario_is_read() {
    let (folder, yard) = (TempDir::new().unwrap(), Level::load(fixture("yard-v1.toml")).unwrap());
    fs::write(folder.path().join("book.toml"), "version = 1").unwrap();
    assert_every_value_counts(&fixture("scenario-v1.toml"), |text| {
        let level =
            |path: &Path| if path.ends_with("yard-v1.toml") { Ok(yard.clone()) } else { Level::load(path) };
        let Script { name, level, duration, start, steps, .. } =
            Script::load(&written(folder.path(), text), level).ok()?;
        let steps: Vec<_> = steps.iter().map(|step| (&step.action, &step.stance)).collect();
        Some(format!("{:?}", (name, level.def(), duration, start, steps)))
    });
}

#[test]
fn every_value_of_a_version_1_route_is_read() {
    let folder = TempDir::new().unwrap();
    let open = |text: &str| Some(format!("{:?}", load_route(written(folder.path(), text)).ok()?));
    assert_every_value_counts(&fixture("route-v1.json"), open);
}

#[test]
fn a_version_1_analysis_still_gives_its_route() {
    let path = fixture("analysis-v1.json");
    let (route, fastest) = (load_route(&path).unwrap(), &read(&path)["fastest"]);
    assert_eq!(json!([route.points, route.stances]), json!([fastest["points"], fastest["stances"]]));
    let outset = (route.outset.start.as_deref(), route.outset.start_time, route.outset.difficulty);
    assert_eq!(outset, (Some("main"), Some(2.0), Some(Difficulty::Easy)));
}

#[test]
fn a_version_1_experiment_still_gives_its_worlds() {
    let stored = read(&fixture("experiment-v1.json"));
    let again = parsed(&printed(&fixture(""), "fractal --file experiment-v1.json --json"));
    for key in ["seed", "rows", "start", "goal", "paths"] {
        assert_eq!(again["worlds"][0][key], stored["worlds"][0][key], "{key}");
    }
}

#[test]
fn a_newer_version_is_named_whatever_its_keys() {
    let (folder, file) =
        (TempDir::new().unwrap(), json!({ "version": 2, "novel": 1, "points": "?", "worlds": 5 }));
    for reader in [LEVEL, PROFILES, PLAYBOOK, SCENARIO, MAPPING, ROUTE, WORLDS] {
        let error = (reader.read)(&file, folder.path()).unwrap_err();
        let said = ["is version 2, and this Sneakpath reads up to 1", "install a newer Sneakpath"];
        assert!(said.iter().all(|words| error.contains(words)), "{}: {error}", reader.format);
    }
}
