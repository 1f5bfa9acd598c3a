//! `sneakpath schema`: the JSON Schema of each file format, whole in itself, for text editors.
//!
//! The sources share their parts through `$ref`. Editors differ in how they follow one, and draft 7 ignores
//! whatever stands beside it, so each is written out in place here.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser};
use serde_json::{Map, Value};

use crate::failure::Failure;
use crate::folder;
use crate::terminal::{plain, print};

#[derive(clap::Args)]
pub struct Arguments {
    /// The format. Without one they are listed, or with --out all are written
    #[arg(value_parser = PossibleValuesParser::new(FORMATS.map(|f| PossibleValue::new(f.name).help(f.about))))]
    name: Option<String>,
    /// Write NAME.schema.json in this folder instead of printing it
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

struct Format {
    name: &'static str,
    about: &'static str,
    source: &'static str,
}

macro_rules! format_in {
    ($folder:expr, $name:literal, $about:literal) => {
        Format {
            name: $name,
            about: $about,
            source: include_str!(concat!($folder, "/", $name, ".schema.json")),
        }
    };
}

const FORMATS: [Format; 7] = [
    format_in!(env!("EDITOR_SCHEMAS"), "level", "A level, with its rules, areas and objects (TOML)"),
    format_in!(env!("EDITOR_SCHEMAS"), "profiles", "Profiles of senses, and stances (TOML)"),
    format_in!("../schemas", "playbook", "Guards' timings and lines (TOML)"),
    format_in!("../schemas", "scenario", "A script of what the player does (TOML)"),
    format_in!("../schemas", "mapping", "What a map's layers and objects mean (TOML)"),
    format_in!("../schemas", "route", "A route for `simulate --route` (JSON)"),
    format_in!("../schemas", "worlds", "Worlds for `fractal --file` (JSON)"),
];

pub fn run(Arguments { name, out }: &Arguments) -> Result<(), Failure> {
    let mut chosen = FORMATS.iter().filter(|format| name.as_ref().is_none_or(|name| name == format.name));
    match out {
        Some(out) => {
            let files: Vec<String> = chosen.clone().map(Format::file).collect();
            folder::check(out, files.iter().map(String::as_str))?;
            folder::write(out, chosen.map(|format| (format.file(), format.text())))?;
            print(&format!("Wrote {} in {}\n", files.join(", "), plain(&out.display().to_string())))
        }
        None if name.is_some() => chosen.try_for_each(|format| print(&format.text())),
        None => chosen.try_for_each(|format| print(&format!("{:<10}{}\n", format.name, format.about))),
    }
}

impl Format {
    fn file(&self) -> String {
        format!("{}.schema.json", self.name)
    }

    fn parsed(&self) -> Value {
        serde_json::from_str(self.source).expect("the tests read every schema")
    }

    fn text(&self) -> String {
        let source = self.parsed();
        let mut whole = expanded(&source, &source);
        finish(&mut whole);
        format!("{whole:#}\n")
    }
}

/// `part` of the schema `file`, with each `$ref` replaced by what it names.
///
/// Keywords beside a `$ref` replace those that it brings, null removes one, and `properties` add to them.
/// With `x-partial` beside it, no key of that table is required.
fn expanded(part: &Value, file: &Value) -> Value {
    let keywords = match part {
        Value::Object(keywords) => keywords,
        Value::Array(items) => return items.iter().map(|item| expanded(item, file)).collect(),
        other => return other.clone(),
    };
    let mut whole = part["$ref"].as_str().map_or_else(Map::new, |to| followed(to, file));
    if keywords.contains_key("x-partial") {
        loosen(&mut whole);
    }
    for (key, value) in keywords.iter().filter(|(key, _)| !["$ref", "definitions"].contains(&key.as_str())) {
        match (whole.get_mut(key), expanded(value, file)) {
            (_, Value::Null) => drop(whole.remove(key)),
            (Some(Value::Object(brought)), Value::Object(own)) if key == "properties" => brought.extend(own),
            (_, own) => drop(whole.insert(key.clone(), own)),
        }
    }
    whole.into()
}

fn followed(reference: &str, file: &Value) -> Map<String, Value> {
    let (name, pointer) = reference.split_once('#').unwrap_or((reference, ""));
    let other = FORMATS.iter().find(|format| format.file() == name).map(Format::parsed);
    let file = other.as_ref().unwrap_or(file);
    let Some(Value::Object(mut found)) = file.pointer(pointer).map(|part| expanded(part, file)) else {
        unreachable!("the tests follow every reference, and {reference} is one");
    };
    found.remove("$schema");
    found
}

/// Tables within it are merged key by key too. Those in lists are not, and stay as they are.
fn loosen(table: &mut Map<String, Value>) {
    if let Some(Value::Object(properties)) = table.get_mut("properties") {
        properties.values_mut().filter_map(Value::as_object_mut).for_each(loosen);
        table.retain(|key, _| !["required", "oneOf"].contains(&key.as_str()));
    }
}

/// Removes the keywords that are the browser editor's own, and puts their units where a text editor shows them.
fn finish(part: &mut Value) {
    match part {
        Value::Object(keywords) => {
            let unit = keywords.remove("x-unit").filter(|unit| unit != "×");
            if let (Some(Value::String(unit)), Some(Value::String(text))) =
                (unit, keywords.get_mut("description"))
            {
                *text += &format!(" Unit: {unit}.");
            }
            keywords.retain(|key, _| !key.starts_with("x-"));
            keywords.values_mut().for_each(finish);
        }
        Value::Array(items) => items.iter_mut().for_each(finish),
        _ => {}
    }
}
