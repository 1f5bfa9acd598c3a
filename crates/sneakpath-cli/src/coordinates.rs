//! Results in the editor's own coordinates. The libraries know only metres, so their finished words are retold.

use serde_json::Value;
use sneakpath::Level;
use sneakpath_import::Frame;

use crate::terminal::{plain, plain_json};

/// By default metres, in which nothing changes.
#[derive(Default)]
pub struct Coordinates {
    frame: Option<Frame>,
    /// Users' own words that look as if they held a place.
    kept: Vec<String>,
}

impl Coordinates {
    pub fn of_editor(frame: Frame, level: &Level) -> Self {
        let mut coordinates = Self { frame: Some(frame), kept: Vec::new() };
        // Every name in a level is a string of its file.
        let text = level.def().to_toml().replace("\\\\", "\u{1}").replace("\\\"", "\u{2}");
        for name in text.split('"').skip(1).step_by(2).filter(|name| name.contains(['(', '['])) {
            coordinates.keep(&name.replace('\u{1}', "\\").replace('\u{2}', "\""));
        }
        coordinates
    }

    /// Leaves `words` as they are wherever they are told.
    pub fn keep(&mut self, words: &str) {
        if words.char_indices().any(|(at, _)| Place::starting(&words[at..]).is_some()) {
            self.kept.push(plain(words));
        }
    }

    /// `text` with each `(x, y)`, `[x, y]` and `[x, y, z]` moved.
    pub fn retold(&self, text: &str) -> String {
        let Some(frame) = self.frame else { return text.to_owned() };
        // To a tenth of a metre or better, as the places came.
        let unit = frame.to_editor([1.0, 0.0])[0] - frame.to_editor([0.0, 0.0])[0];
        let decimals = [10.0, 1.0, 0.1].into_iter().filter(|&least| unit < least - 1e-9).count();
        let (mut told, mut rest) = (String::new(), text);
        while let Some(first) = rest.chars().next() {
            let kept =
                self.kept.iter().filter_map(|words| after_words(rest, words)).min_by_key(|after| after.len());
            let after = match (kept, Place::starting(rest)) {
                (None, Some(place)) => {
                    let [x, y] = frame.to_editor(place.at).map(|value| rounded(value, decimals as i32));
                    told += &format!("{first}{x:.decimals$},{}{y:.decimals$}", place.gap);
                    rest = place.after;
                    continue;
                }
                (kept, _) => kept.unwrap_or(&rest[first.len_utf8()..]),
            };
            told += &rest[..rest.len() - after.len()];
            rest = after;
        }
        told
    }

    /// A result as one line that is safe to print, with an `editor_` key beside each place and route.
    pub fn json(&self, json: &str) -> String {
        let Some(frame) = self.frame else { return plain_json(json) + "\n" };
        let mut value = serde_json::from_str(json).expect("the libraries write JSON");
        add_keys(frame, &mut value);
        plain_json(&value.to_string()) + "\n"
    }

    /// The same for a part of a result.
    pub fn add_to(&self, value: &mut Value) {
        self.frame.into_iter().for_each(|frame| add_keys(frame, value));
    }

    pub fn is_metres(&self) -> bool {
        self.frame.is_none()
    }
}

/// Adding zero folds -0 into 0.
fn rounded(value: f64, decimals: i32) -> f64 {
    (value * 10_f64.powi(decimals)).round() / 10_f64.powi(decimals) + 0.0
}

fn add_keys(frame: Frame, value: &mut Value) {
    // A third number is a time or a height, and stays.
    let moved = |point: &Value| {
        let mut point = point.as_array()?.clone();
        let at = frame.to_editor([point.first()?.as_f64()?, point.get(1)?.as_f64()?]);
        point.splice(..2, at.map(|value| rounded(value, 6).into()));
        Some(Value::Array(point))
    };
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| add_keys(frame, item)),
        Value::Object(keys) => {
            keys.values_mut().for_each(|item| add_keys(frame, item));
            for key in ["at", "from", "to", "position", "points"] {
                let all = |points: &Value| points.as_array()?.iter().map(moved).collect::<Option<Value>>();
                let added = keys.get(key).and_then(|own| if key == "points" { all(own) } else { moved(own) });
                keys.extend(added.map(|added| (format!("editor_{key}"), added)));
            }
        }
        _ => {}
    }
}

/// What follows `words` if `text` starts with them, however its lines were broken.
fn after_words<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    let mut words = words.split_whitespace();
    let rest = text.strip_prefix(words.next()?)?;
    words.try_fold(rest, |rest, word| rest.trim_start().strip_prefix(word))
}

struct Place<'a> {
    at: [f64; 2],
    /// What is between the comma and y, which may be a line break.
    gap: &'a str,
    /// The text after y.
    after: &'a str,
}

impl<'a> Place<'a> {
    fn starting(text: &'a str) -> Option<Self> {
        let number = |text: &'a str| {
            let after = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-' || c == '.');
            Some((text[..text.len() - after.len()].parse::<f64>().ok()?, after))
        };
        let (x, rest) = number(text.strip_prefix(['(', '['])?)?;
        let rest = rest.strip_prefix(',')?;
        let gap = &rest[..rest.len() - rest.trim_start().len()];
        let (y, after) = number(rest.trim_start())?;
        let is_closed = if text.starts_with('(') {
            after.starts_with(')')
        } else {
            let height = after.strip_prefix(',').and_then(|rest| number(rest.trim_start()));
            height.map_or(after, |height| height.1).starts_with(']')
        };
        (is_closed && !gap.is_empty()).then_some(Self { at: [x, y], gap, after })
    }
}
