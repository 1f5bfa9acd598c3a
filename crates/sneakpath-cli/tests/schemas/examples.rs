//! Every file of the project, every example in the manual, and whatever the program writes, is valid.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::schema::Schema;
use crate::{files, parsed, printed, root, sites};

fn schemas() -> BTreeMap<String, Schema> {
    let list = printed(&root(), "schema");
    let names = list.lines().map(|line| line.split(' ').next().unwrap());
    names.map(|name| (name.to_owned(), Schema::new(name))).collect()
}

/// The format that a file or an excerpt is meant to have, going by its keys.
fn format_of(file: &Value) -> Option<&'static str> {
    let keys = [
        ("level", "bounds guard rule area node objective floor need"),
        ("scenario", "steps"),
        ("mapping", "select storey add"),
        ("playbook", "tuning bark exchange conversation"),
        ("profiles", "profile stance"),
    ];
    match file {
        Value::Array(_) => Some("worlds"),
        _ if file["points"].is_array() => Some("route"),
        _ => keys.iter().find(|row| row.1.split(' ').any(|key| file.get(key).is_some())).map(|row| row.0),
    }
}

#[test]
fn every_file_in_the_crates_is_valid_and_fails_with_a_misspelt_key() {
    let (schemas, mut formats) = (schemas(), BTreeSet::new());
    let is_data =
        |path: &std::path::PathBuf| path.extension().is_some_and(|end| end == "toml" || end == "json");
    for path in files(&root().join("crates")).into_iter().filter(is_data) {
        let mut file = parsed(&fs::read_to_string(&path).unwrap());
        // A walk of `seek` has points too.
        let Some(format) = format_of(&file).filter(|_| file.get("visits").is_none()) else { continue };
        assert_eq!(schemas[format].check(&file), Ok(()), "{}", path.display());
        let table = if file.is_array() { &mut file[0] } else { &mut file };
        table["verison"] = json!(1);
        assert_eq!(schemas[format].unknown_keys(&file), ["verison"], "{}", path.display());
        formats.insert(format);
    }
    assert!(formats.iter().eq(schemas.keys()), "{formats:?}");
}

#[test]
fn every_example_in_the_manual_is_valid() {
    let (schemas, mut count) = (schemas(), 0);
    let least = json!({ "bounds": [0, 0, 9, 9], "player": { "start": [1, 1] }, "goal": { "at": [8, 8] } });
    for page in files(&root().join("docs")).iter().filter(|page| page.extension().unwrap() == "md") {
        let text = fs::read_to_string(page).unwrap();
        for (open, close) in [("```toml", "```"), ("```json", "```"), ("from_toml(r#\"", "\"#")] {
            for block in text.split(open).skip(1).map(|rest| rest.split_once(close).unwrap().0) {
                let mut file = parsed(block);
                // The manual shows the program's output too, and other programs' settings.
                let Some(format) = format_of(&file) else {
                    continue;
                };
                // An excerpt is given what every file of its format needs.
                if let Some(table) = file.as_object_mut() {
                    table.entry("version").or_insert(json!(1));
                    for (key, value) in least.as_object().filter(|_| format == "level").into_iter().flatten()
                    {
                        table.entry(key).or_insert(value.clone());
                    }
                }
                assert_eq!(schemas[format].check(&file), Ok(()), "{}: {block}", page.display());
                count += 1;
            }
        }
    }
    assert!(count >= 25, "{count}");
}

#[test]
fn what_the_program_writes_for_itself_to_read_is_valid() {
    let (schemas, folder) = (schemas(), TempDir::new().unwrap());
    let run = |arguments: &str| printed(folder.path(), arguments);
    let check = |format: &str, file: &Value| assert_eq!(schemas[format].check(file), Ok(()), "{format}");
    run("new depot");
    let analysis = parsed(&run("analyze depot.toml --json --verdict-only"));
    check("route", &analysis);
    check("route", &analysis["fastest"]);
    check("worlds", &parsed(&run("fractal --worlds 2 --json")));
    check("profiles", &parsed(&run("senses --source")));
    let level = folder.path().join("imported.toml");
    for map in ["tiled/warehouse.tmx", "ldtk/archive.ldtk", "gltf/warehouse.gltf"] {
        let mut import = std::process::Command::new(env!("CARGO_BIN_EXE_sneakpath"));
        import.arg("import").arg(root().join("examples").join(map)).args(["--force", "--out"]).arg(&level);
        assert!(import.output().unwrap().status.success(), "{map}");
        check("level", &parsed(&fs::read_to_string(&level).unwrap()));
    }
}

#[test]
fn each_schema_stands_alone_and_has_only_standard_keywords() {
    for (name, schema) in schemas() {
        for (pointer, _) in sites(&schema.json) {
            assert!(!pointer.ends_with("/$ref") && !pointer.contains("/x-"), "{name}: {pointer}");
        }
    }
}

#[test]
fn the_files_that_are_written_are_those_that_are_printed() {
    let folder = TempDir::new().unwrap();
    printed(folder.path(), "schema --out all");
    printed(folder.path(), "schema route --out one");
    assert_eq!(files(&folder.path().join("one")), [folder.path().join("one/route.schema.json")]);
    for (name, schema) in schemas() {
        let written = fs::read_to_string(folder.path().join(format!("all/{name}.schema.json"))).unwrap();
        assert_eq!(parsed(&written), schema.json);
    }
}
