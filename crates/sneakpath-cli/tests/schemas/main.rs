//! Holds the schemas that the program prints to the readers of their files, with an independent validator.

mod agreement;
mod examples;
mod frozen;
mod readers;
mod schema;

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// What the program prints when it is run in `folder`, which must succeed.
fn printed(folder: &Path, arguments: &str) -> String {
    let mut program = Command::new(env!("CARGO_BIN_EXE_sneakpath"));
    let output = program.current_dir(folder).args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// JSON, or else TOML.
fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_else(|_| toml::from_str(text).expect(text))
}

/// Every value within `value`, and itself, each with its JSON pointer.
fn sites(value: &Value) -> Vec<(String, &Value)> {
    let mut sites = vec![(String::new(), value)];
    let mut done = 0;
    while let Some((pointer, value)) = sites.get(done).cloned() {
        let items = value.as_array().into_iter().flatten().enumerate();
        sites.extend(items.map(|(index, item)| (format!("{pointer}/{index}"), item)));
        let entries = value.as_object().into_iter().flatten();
        sites.extend(entries.map(|(key, item)| (format!("{pointer}/{key}"), item)));
        done += 1;
    }
    sites
}

/// Every file at or below `path`.
fn files(path: &Path) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path.to_owned()];
    }
    path.read_dir().unwrap().flat_map(|entry| files(&entry.unwrap().path())).collect()
}
