//! Changes one thing at a time in a valid file, and asks both the schema and the reader what they make of it.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};
use sneakpath::guards::Playbook;
use tempfile::TempDir;

use crate::readers::*;
use crate::schema::Schema;
use crate::{files, parsed, root, sites};

struct Trial {
    reader: Reader,
    schema: Schema,
    sample: Value,
    folder: TempDir,
}

/// The readers take `-` for `_`. A schema has only the spelling of the manual.
fn folded(word: &str) -> String {
    word.replace('-', "_")
}

impl Trial {
    fn new(reader: Reader) -> Self {
        let mut sample = parsed(&fs::read_to_string(root().join(reader.sample)).unwrap());
        for table in ["tuning", "cooldown"] {
            sample.get_mut(table).into_iter().for_each(|own| *own = parsed(Playbook::BUILT_IN)[table].take());
        }
        let trial =
            Self { schema: Schema::new(reader.format), reader, sample, folder: TempDir::new().unwrap() };
        assert_eq!((trial.read(&trial.sample), trial.schema.check(&trial.sample)), (Ok(()), Ok(())));
        trial
    }

    fn read(&self, file: &Value) -> Result<(), String> {
        (self.reader.read)(file, self.folder.path())
    }

    /// The sample with one value changed, added or removed.
    fn with(&self, pointer: &str, value: Option<Value>) -> Value {
        let (mut file, (owner, key)) = (self.sample.clone(), pointer.rsplit_once('/').unwrap());
        match (file.pointer_mut(owner).unwrap(), value) {
            (Value::Object(table), Some(value)) => drop(table.insert(key.to_owned(), value)),
            (Value::Object(table), None) => drop(table.remove(key)),
            (Value::Array(list), None) => drop(list.remove(key.parse().unwrap())),
            (list, value) => list[key.parse::<usize>().unwrap()] = value.unwrap(),
        }
        file
    }

    /// Every key and fixed word of the schema, and whatever might be one in the reader's source.
    fn words(&self) -> BTreeSet<String> {
        let tables = self.schema.said_by(&["properties"]).into_iter().filter_map(Value::as_object);
        let fixed = self.schema.said_by(&["enum"]).into_iter().filter_map(Value::as_array).flatten();
        let mut words: BTreeSet<String> = tables.flat_map(|table| table.keys().cloned()).collect();
        words.extend(fixed.filter_map(Value::as_str).map(str::to_owned));
        let spelt: BTreeSet<String> = words.iter().map(|word| folded(word)).collect();
        let sources = self.reader.sources.iter().flat_map(|source| files(&root().join(source)));
        let text: String = sources.map(|file| fs::read_to_string(file).unwrap()).collect();
        // The keys of a JSON file are the fields of a struct, and have no quotes.
        let is_gap = |c: char| c == '"' || self.is_json() && (c == ' ' || c == ':');
        let is_word = |word: &&str| {
            word.starts_with(|c: char| c.is_ascii_lowercase())
                && word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "_-".contains(c))
        };
        let found = text.split(is_gap).filter(is_word).filter(|word| !spelt.contains(&folded(word)));
        words.extend(found.map(str::to_owned));
        words
    }

    fn is_json(&self) -> bool {
        self.reader.sample.ends_with(".json")
    }

    /// Whether it bears on what a mapping hands on to a level, which is only read in an import.
    fn is_handed_on(&self, pointer: &str) -> bool {
        let has_set = |select| self.sample.pointer(&format!("{select}/set")).is_some();
        pointer.contains("/set/")
            || pointer.strip_suffix("/as").is_some_and(has_set)
            || pointer.strip_prefix("/add").is_some_and(|rest| rest.contains('/'))
    }

    fn takes_any_text(&self, pointer: &str) -> bool {
        let file = self.with(pointer, Some(json!("zzz")));
        self.schema.check(&file).is_ok() && !self.read(&file).is_err_and(|error| self.is_foreseeable(&error))
    }

    fn is_foreseeable(&self, refusal: &str) -> bool {
        !self.reader.beyond.iter().any(|said| refusal.contains(said))
    }

    /// Each table's keys that the reader knows and the schema does not, and the other way round.
    fn key_faults(&self) -> Vec<String> {
        // What the program writes beside a route or a world, and does not read back.
        const UNREAD: [&str; 8] =
            ["$schema", "duration", "doors", "links", "objectives", "finder", "comparisons", "dimension"];
        // With these a file is an analysis, which the examples cover.
        const OF_ANALYSIS: [&str; 2] = ["fastest", "verdict"];
        let (words, mut faults) = (self.words(), Vec::new());
        for (pointer, table) in sites(&self.sample).into_iter().filter(|site| site.1.is_object()) {
            let with = |word: &str| self.with(&format!("{pointer}/{word}"), Some(json!([[[true]]])));
            // A table of the user's own names takes any key.
            if ["/places", "/rename", "/property", "/meets"].iter().any(|key| pointer.ends_with(key)) {
                continue;
            } else if self.schema.unknown_keys(&with("sped")).is_empty() {
                faults.push(format!("{pointer}: a misspelt key passes"));
            }
            for word in words.iter().filter(|word| table.get(word).is_none()) {
                let (file, is_in) = (with(word), |list: &[&str]| list.contains(&word.as_str()));
                // The readers of JSON pass over what they do not know, unless it looks like a slip.
                let reader_knows = match self.read(&file) {
                    _ if self.is_json() && (is_in(&UNREAD) || is_in(&OF_ANALYSIS)) => continue,
                    _ if pointer.ends_with("/paths") => continue,
                    Ok(()) => !self.is_json(),
                    Err(error) if error.contains("is a level, not a scenario") => continue,
                    Err(error) => !["unknown key", "has no key"].iter().any(|said| error.contains(said)),
                };
                if reader_knows != self.schema.unknown_keys(&file).is_empty() {
                    faults.push(format!("{pointer}/{word}: the reader knows it: {reader_knows}"));
                }
            }
        }
        faults
    }

    /// Each value is removed, given every other type, and tried at every limit and with every word.
    fn value_faults(&self) -> Vec<String> {
        let limits = |keywords| -> BTreeSet<String> {
            self.schema.said_by(keywords).into_iter().map(Value::to_string).collect()
        };
        let (bounds, lengths) = (limits(&["minimum", "maximum"]), limits(&["maxItems"]));
        let bounds = bounds.iter().map(|bound| bound.parse::<f64>().unwrap()).chain([-1e9, 2.0, 1e9]);
        let numbers: Vec<f64> =
            bounds.flat_map(|at| [at - 1.0, at - 1e-4, at, at + 1e-4, at + 1.0]).collect();
        let lengths =
            lengths.iter().map(|most| most.parse::<usize>().unwrap()).filter(|&most| most <= 20_000);
        let lengths: Vec<usize> = lengths.flat_map(|most| [most, most + 1]).collect();
        let (words, is_exact) = (self.words(), self.reader.beyond != [""]);
        let mut faults = Vec::new();
        for (pointer, value) in sites(&self.sample).into_iter().skip(1) {
            let mut tries =
                vec![json!(true), json!(false), json!(1), json!(""), json!("{x}"), json!([]), json!({})];
            match value {
                _ if !is_exact => {}
                _ if self.is_handed_on(&pointer) => continue,
                // The reader of worlds passes over a version that is no number.
                _ if pointer == "/version" && self.is_json() => tries = vec![json!(0), json!(2)],
                Value::Number(_) => tries.extend(numbers.iter().map(|number| json!(number))),
                Value::String(_) if !self.takes_any_text(&pointer) => {
                    tries.extend(words.iter().map(|word| json!(word)))
                }
                Value::Array(items) => {
                    tries.extend(lengths.iter().map(|&length| repeated(&items[0], length)))
                }
                _ => {}
            }
            for tried in tries.into_iter().map(Some).chain([None]) {
                let shown = tried.as_ref().map_or("nothing".to_owned(), Value::to_string);
                let file = self.with(&pointer, tried);
                match (self.read(&file), self.schema.check(&file)) {
                    (Ok(()), Err(error)) => faults.push(format!("{pointer} = {shown:.40}: {error:.300}")),
                    (Err(error), Ok(())) if self.is_foreseeable(&error) => {
                        faults.push(format!("{pointer} = {shown:.40} passes, but: {error:.200}"));
                    }
                    _ => {}
                }
            }
        }
        faults
    }
}

/// A list of so many copies, which differ in name if they have one.
fn repeated(item: &Value, length: usize) -> Value {
    let copy = |index: usize| {
        let mut item = item.clone();
        item.get_mut("name").into_iter().for_each(|name| *name = json!(format!("n{index}")));
        item
    };
    (0..length).map(copy).collect()
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "{} disagreements:\n{}", faults.len(), faults.join("\n"));
}

macro_rules! agree {
    ($($test:ident: $reader:ident $($faults:ident)+;)+) => {$(
        #[test]
        fn $test() {
            let trial = Trial::new($reader);
            assert_none(&[$(trial.$faults()),+].concat());
        }
    )+};
}

agree! {
    no_level_that_loads_is_marked_wrong: LEVEL value_faults;
    no_profile_file_that_loads_is_marked_wrong: PROFILES key_faults value_faults;
    the_playbooks_schema_agrees_with_its_reader: PLAYBOOK key_faults value_faults;
    the_scenarios_schema_agrees_with_its_reader: SCENARIO key_faults value_faults;
    the_mappings_schema_agrees_with_its_reader: MAPPING value_faults;
    the_mappings_schema_agrees_with_an_import: MAPPING_IN_USE key_faults value_faults;
    the_routes_schema_agrees_with_its_reader: ROUTE key_faults value_faults;
    the_worlds_schema_agrees_with_its_reader: WORLDS key_faults value_faults;
}

#[test]
fn a_step_takes_the_keys_that_go_with_its_action_and_no_others() {
    let trial = Trial::new(SCENARIO);
    let steps = trial.sample["steps"].as_array().unwrap();
    let entries: Vec<_> = steps.iter().flat_map(|step| step.as_object().unwrap()).collect();
    let known = trial.schema.json["properties"]["steps"]["items"]["properties"].as_object().unwrap();
    assert_eq!(entries.iter().map(|entry| entry.0).collect::<BTreeSet<_>>(), known.keys().collect());
    for (step, (key, value)) in steps.iter().flat_map(|step| entries.iter().map(move |entry| (step, *entry)))
    {
        let mut step = step.clone();
        step[key] = value.clone();
        let file = trial.with("/steps", Some(json!([step])));
        assert_eq!(trial.read(&file).is_ok(), trial.schema.check(&file).is_ok(), "{step}");
    }
}

#[test]
fn the_playbooks_defaults_are_the_built_in_values() {
    let (schema, built_in) = (Schema::new("playbook"), parsed(Playbook::BUILT_IN));
    for table in ["tuning", "cooldown"] {
        let keys = schema.json["properties"][table]["properties"].as_object().unwrap();
        let defaults: Value = keys.iter().map(|(key, own)| (key.clone(), own["default"].clone())).collect();
        assert_eq!(defaults, built_in[table]);
    }
}
