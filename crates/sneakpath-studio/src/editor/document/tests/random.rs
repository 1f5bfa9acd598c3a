//! Seeded edits of the bundled levels, and of one that uses every way of writing a table.

use std::fs;

use fastrand::Rng;
use serde_json::{Value, json};

use super::{YARD, list, read, write};

const ODD: &str = r#"name = """two
# lines"""
goal.at = [1, 2]
zone = [ { name = "a,#]", b.c = 1, rect = [ ], b.d = { } } , # one

  # loose

  { name = 'b', polygon = [[0, 0], [1, 0], # two
    [1, 1] # three
    , [0, 1],], }, {
    name = "c", # four
  } ]
[profile.a.flashlight]
  angle = 1e1
[[guard]]
view.angle = 1
[[wall]]
[[guard.route]]
at = [+1, -0.0]
[guard.view.more]
[[guard.route]]
[profile.b]
[[guard]]
[guard.start.deep]
at = [1, 1]
# the end"#;

fn texts() -> Vec<String> {
    let bundled = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../sneakpath-cli/levels")).unwrap();
    let mut paths: Vec<_> = bundled.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "toml"));
    paths.sort();
    let texts =
        paths.iter().map(|path| fs::read_to_string(path).unwrap()).filter(|text| text.contains("\nbounds"));
    texts.chain([YARD, ODD, &ODD.replace("\n ", "\r\n ")].map(str::to_owned)).collect()
}

/// With no ids, no empty lists or tables at the top, and one type of number.
fn meaning(value: &Value, is_top: bool) -> Value {
    let is_said =
        |(key, item): &(&String, &Value)| *key != "$id" && !(is_top && [json!([]), json!({})].contains(item));
    match value {
        Value::Number(number) => json!(number.as_f64()),
        Value::Array(items) => items.iter().map(|item| meaning(item, false)).collect(),
        Value::Object(table) => {
            table.iter().filter(is_said).map(|(key, item)| (key, meaning(item, false))).collect()
        }
        other => other.clone(),
    }
}

fn any_value(rng: &mut Rng) -> Value {
    let number = f64::from(rng.i32(-4000..4000)) / 8.0;
    let text = ["it's", "\"a\" # \\", "é\n\u{7f}\u{1}"][rng.usize(..3)];
    let stops = json!([{ "at": [number, 1] }, { "wait": 2 }]);
    let all = [
        json!(number),
        json!(text),
        json!(true),
        json!([number, 2]),
        json!({ "range": number }),
        stops,
        json!([]),
        json!({}),
    ];
    rng.choice(all).unwrap()
}

/// One edit somewhere in `value`. Unless `may_delete`, whatever has a comment is still there afterwards.
fn edit(value: &mut Value, rng: &mut Rng, may_delete: bool) {
    match value {
        Value::Object(table) => {
            let keys: Vec<String> = table.keys().filter(|key| *key != "$id").cloned().collect();
            match (rng.choice(keys), rng.u8(..12)) {
                (Some(key), 0) if may_delete => drop(table.remove(&key)),
                (Some(key), 1) if may_delete && !key.contains("must_pass") && key != "never_needs" => {
                    table[&key] = any_value(rng)
                }
                (Some(key), 3..) => edit(&mut table[&key], rng, may_delete),
                _ => {
                    let key = ["name", "height", "at", "route", "view", "door", "é.x"][rng.usize(..7)];
                    table.entry(key).or_insert(any_value(rng));
                }
            }
        }
        Value::Array(items) if !items.is_empty() => {
            let (index, place) = (rng.usize(..items.len()), rng.usize(..=items.len()));
            match rng.u8(..8) {
                0 if may_delete => drop(items.remove(index)),
                1 => items.insert(place, meaning(&items[index], false)),
                2 => rng.shuffle(items),
                _ => edit(&mut items[index], rng, may_delete),
            }
        }
        Value::Array(_) => list(value).push(any_value(rng)),
        Value::Number(_) => *value = json!(f64::from(rng.i32(-99..99)) / 4.0),
        _ => {}
    }
}

fn comments(text: &str) -> Vec<&str> {
    let mut all: Vec<_> = text.lines().filter_map(|line| Some(line.rsplit_once("# ")?.1.trim())).collect();
    all.retain(|comment| !comment.starts_with('\\') && !comment.starts_with("lines"));
    all.sort_unstable();
    all
}

#[test]
fn an_unchanged_level_gives_the_same_bytes() {
    for text in texts() {
        assert_eq!(write(&text, &read(&text).unwrap()).unwrap(), text);
    }
}

#[test]
fn edits_read_back_as_they_were_made_and_comments_outlast_them() {
    for text in texts() {
        let opened = read(&text).unwrap();
        for seed in 0..(600_000 / text.len() as u64).min(1000) {
            let (mut rng, mut level, may_delete) = (Rng::with_seed(seed), opened.clone(), seed % 2 == 0);
            (0..rng.u8(1..24)).for_each(|_| edit(&mut level, &mut rng, may_delete));
            let written = write(&text, &level).unwrap();
            let again = read(&written).unwrap_or_else(|error| panic!("seed {seed}: {error}\n{written}"));
            assert_eq!(meaning(&again, true), meaning(&level, true), "seed {seed}:\n{written}");
            if !may_delete {
                assert_eq!(comments(&written), comments(&text), "seed {seed}:\n{written}");
            }
            if text.starts_with('#') {
                assert_eq!(written.lines().next(), text.lines().next(), "seed {seed}");
            }
        }
    }
}
