//! Holds the JSON Schemas to the readers, by changing one value at a time in a level that has every key.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use sneakpath::{Error, Level, Profiles};

use crate::editor::document;
use crate::web;

fn schema(file: &str) -> Value {
    serde_json::from_slice(&web::file(&format!("schemas/{file}")).unwrap()).unwrap()
}

/// A value of the sample level, and the schema that it falls under.
struct Site {
    pointer: String,
    value: Value,
    schema: Value,
}

struct Sample {
    level: Value,
    files: [Value; 2],
    sites: Vec<Site>,
}

impl Sample {
    fn new() -> Self {
        let level = document::read(include_str!("every-key.toml")).unwrap();
        let files = ["level.schema.json", "profiles.schema.json"].map(schema);
        let mut sample = Self { level: level.clone(), files: files.clone(), sites: Vec::new() };
        sample.visit(String::new(), &level, &files[0]);
        sample.with("/name", Some(json!("x"))).unwrap();
        sample
    }

    fn resolved(&self, schema: &Value) -> Value {
        let Some((file, pointer)) = schema["$ref"].as_str().and_then(|to| to.split_once('#')) else {
            return schema.clone();
        };
        self.files[usize::from(!file.is_empty())].pointer(pointer).unwrap().clone()
    }

    fn visit(&mut self, pointer: String, value: &Value, schema: &Value) {
        let mut schema = self.resolved(schema);
        let fits = |schema: &Value| match schema["type"].as_str() {
            Some("number" | "integer") => value.is_number(),
            Some("string") => value.is_string(),
            Some("boolean") => value.is_boolean(),
            Some("array") => value.is_array(),
            _ => value.is_object(),
        };
        if let (None, Some(choices)) = (schema.get("type"), schema["oneOf"].as_array()) {
            let mut chosen = choices.iter().map(|choice| self.resolved(choice)).find(fits).expect(&pointer);
            chosen["default"] = schema["default"].clone();
            schema = chosen;
        }
        assert!(fits(&schema), "{pointer} is not of the schema's type");
        for (index, item) in value.as_array().into_iter().flatten().enumerate() {
            self.visit(
                format!("{pointer}/{index}"),
                item,
                schema["items"].get(index).unwrap_or(&schema["items"]),
            );
        }
        for (key, item) in value.as_object().into_iter().flatten().filter(|(key, _)| !key.starts_with('$')) {
            let own = schema["properties"].get(key).unwrap_or(&schema["additionalProperties"]);
            assert!(own.is_object(), "{pointer}/{key} is not in the schema");
            self.visit(format!("{pointer}/{key}"), item, own);
        }
        self.sites.push(Site { pointer, value: value.clone(), schema });
    }

    /// The level with one value changed, added or removed.
    fn with(&self, pointer: &str, value: Option<Value>) -> Result<Level, Error> {
        let (mut level, (owner, key)) = (self.level.clone(), pointer.rsplit_once('/').unwrap());
        match (level.pointer_mut(owner).unwrap(), value) {
            (Value::Object(table), Some(value)) => drop(table.insert(key.to_owned(), value)),
            (Value::Object(table), None) => drop(table.remove(key)),
            (list, value) => list[key.parse::<usize>().unwrap()] = value.unwrap(),
        }
        Level::from_toml_with(&document::write("", &level)?, |_| Ok(Profiles::default()))
    }

    /// Whether the change is refused with a message that has one of these phrases.
    fn is_refused(&self, pointer: &str, value: Option<Value>, phrases: &[&str]) -> bool {
        self.with(pointer, value)
            .is_err_and(|error| phrases.iter().any(|phrase| error.message().contains(phrase)))
    }

    /// The sites that have this keyword, each with what it says, and one site for each place in the schemas.
    fn having<'a>(&'a self, keyword: &'a str) -> impl Iterator<Item = (&'a Site, &'a Value)> {
        let mut seen = BTreeSet::new();
        let all = self.sites.iter().map(move |site| (site, &site.schema[keyword]));
        all.filter(move |(site, said)| {
            !said.is_null() && seen.insert((general(site), site.schema.to_string()))
        })
    }
}

/// Its pointer without the indices.
fn general(site: &Site) -> String {
    site.pointer.replace(|c: char| c.is_ascii_digit(), "")
}

/// Every quoted word in the source of the readers, which must take in every key and fixed word that they know.
fn words_of_the_readers() -> BTreeSet<String> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../sneakpath/src");
    let files =
        ["world/level/read", "profile"].iter().flat_map(|folder| fs::read_dir(source.join(folder)).unwrap());
    let text: String = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let is_word = |word: &&str| !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase() || c == '_');
    text.split('"').filter(is_word).map(str::to_owned).collect()
}

#[test]
fn each_table_takes_the_keys_of_its_schema_and_no_others() {
    let (sample, words) = (Sample::new(), words_of_the_readers());
    let mut given: BTreeMap<String, BTreeSet<&String>> = BTreeMap::new();
    for site in &sample.sites {
        let keys = site.value.as_object().into_iter().flat_map(|table| table.keys());
        given.entry(general(site)).or_default().extend(keys);
    }
    for (site, properties) in sample.having("properties") {
        // An unknown key is refused before anything is built, so the bare tables round this one will do.
        let (mut bare, top) = (
            Sample { level: json!({}), files: Default::default(), sites: Vec::new() },
            site.pointer.split('/').nth(1),
        );
        for key in ["version", "bounds", "player", "goal"].into_iter().chain(top) {
            bare.level[key] = sample.level[key].clone();
        }
        let keys: BTreeSet<&String> = properties.as_object().unwrap().keys().collect();
        let is_known = |word: &&String| {
            !bare.is_refused(
                &format!("{}/{word}", site.pointer),
                Some(json!(1)),
                &[&format!("unknown key `{word}`")],
            )
        };
        assert_eq!(words.iter().filter(is_known).collect::<BTreeSet<_>>(), keys, "{}", site.pointer);
        // There is only one goal, and the objectives have its other shapes.
        let untried: Vec<_> = keys.difference(&given[&general(site)]).collect();
        assert!(
            untried.is_empty() || site.pointer == "/goal",
            "the sample has no {untried:?} in {}",
            site.pointer
        );
    }
}

#[test]
fn a_profile_file_takes_the_keys_of_its_schema_and_no_others() {
    let is_known = |word: &String| {
        !Profiles::from_toml(&format!("{word} = 1"))
            .is_err_and(|error| error.message().starts_with("unknown key"))
    };
    let known: BTreeSet<String> = words_of_the_readers().into_iter().filter(is_known).collect();
    assert_eq!(
        known,
        schema("profiles.schema.json")["properties"].as_object().unwrap().keys().cloned().collect()
    );
}

#[test]
fn a_number_is_taken_at_its_limits_and_refused_beyond_them() {
    let (sample, range) = (Sample::new(), ["is out of range", "cannot be", "is not a count"]);
    for (keyword, outward) in [("minimum", -1.0), ("maximum", 1.0)] {
        for (Site { pointer, schema, .. }, limit) in sample.having(keyword) {
            let beyond =
                limit.as_f64().unwrap() + outward * if schema["type"] == "integer" { 1.0 } else { 1e-4 };
            assert!(!sample.is_refused(pointer, Some(limit.clone()), &range), "{pointer} = {limit}");
            assert!(sample.is_refused(pointer, Some(json!(beyond)), &range), "{pointer} = {beyond}");
        }
    }
}

#[test]
fn a_list_is_refused_beyond_its_limit() {
    let sample = Sample::new();
    for (Site { pointer, value, .. }, most) in sample.having("maxItems") {
        let named = |index: u64| {
            let mut item = value[0].clone();
            item.get_mut("name").into_iter().for_each(|name| *name = json!(format!("n{index}")));
            item
        };
        // The limit on walls is too slow to reach here.
        let Some(most) = most.as_u64().filter(|&most| most <= 10_000) else { continue };
        let error =
            sample.with(pointer, Some((0..=most).map(named).collect())).expect_err(pointer).to_string();
        let forms = [
            format!("limit is {most}\n"),
            format!("a list of {most} numbers"),
            format!("1 to {most}"),
            format!("over {most} corners"),
        ];
        assert!(forms.iter().any(|form| error.contains(form)), "{pointer}: {error}");
    }
}

#[test]
fn the_fixed_words_are_those_of_the_schema() {
    let sample = Sample::new();
    for (site, words) in sample.having("enum").filter(|(_, words)| **words != json!(["lap"])) {
        let words: Vec<&str> = words.as_array().unwrap().iter().filter_map(Value::as_str).collect();
        let error = sample.with(&site.pointer, Some(json!("???"))).unwrap_err();
        assert_eq!(error.fix(), format!("use one of `{}`", words.join("`, `")), "{}", site.pointer);
    }
}

#[test]
fn a_required_key_cannot_be_left_out() {
    let sample = Sample::new();
    for (site, required) in sample.having("required") {
        for key in required.as_array().unwrap().iter().filter_map(Value::as_str) {
            let pointer = format!("{}/{key}", site.pointer);
            assert!(sample.is_refused(&pointer, None, &[&format!("has no `{key}`")]), "{pointer}");
        }
    }
}

#[test]
fn stating_a_default_changes_nothing() {
    let (sample, mut is_tried) = (Sample::new(), BTreeMap::new());
    for site in sample.sites.iter().filter(|site| !site.schema["default"].is_null()) {
        let is_of_senses = site.pointer.starts_with("/profile/") || site.pointer.starts_with("/stance/");
        let meaning = |level: Level| match is_of_senses {
            true => super::tables(&level.profiles()).to_string(),
            false => format!("{:?}", level.def()).replace("Some(\"ground\")", "None"),
        };
        // Some keys cannot go while another needs them, and what is based on another table has its values.
        let left_out =
            sample.with(&site.pointer, None).ok().filter(|_| !site.pointer.starts_with("/profile/1/"));
        *is_tried.entry(general(site)).or_insert(false) |= left_out.is_some();
        if let Some(left_out) = left_out {
            let stated = sample.with(&site.pointer, Some(site.schema["default"].clone())).unwrap();
            assert_eq!(meaning(stated), meaning(left_out), "{}", site.pointer);
        }
    }
    is_tried.retain(|_, is_tried| !*is_tried);
    assert!(is_tried.is_empty(), "{is_tried:?}");
}

#[test]
fn the_profiles_that_are_served_read_back_the_same() {
    let profiles = Sample::new().with("/name", None).unwrap().profiles();
    let mut file = super::tables(&profiles);
    file["version"] = json!(1);
    let read = Profiles::from_toml(&document::write("", &file).unwrap()).unwrap();
    assert_eq!(
        (&read.def().profiles, &read.def().stances),
        (&profiles.def().profiles, &profiles.def().stances)
    );
}
