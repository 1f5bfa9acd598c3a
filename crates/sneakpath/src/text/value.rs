//! Typed reading of a TOML document, with errors that point at the line.
//!
//! Keys and fixed words match in any letter case, and with `-`, `_` or a space between their parts.

use std::collections::BTreeMap;
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::decode::{MAX_BYTES, too_large};
use super::suggestion;
use crate::Error;
use crate::error::Step;

fn same_word(a: &str, b: &str) -> bool {
    let fold = |c: u8| if matches!(c, b'-' | b' ') { b'_' } else { c.to_ascii_lowercase() };
    a.bytes().map(fold).eq(b.bytes().map(fold))
}

/// Parses `text`, hands its top to `read`, and points any error that has only a place at its line.
pub fn read_document<T>(text: &str, read: impl FnOnce(Value) -> Result<T, Error>) -> Result<T, Error> {
    if text.len() > MAX_BYTES {
        return Err(too_large());
    }
    let text = text.trim_start_matches('\u{feff}');
    let old_mac = (!text.contains('\n')).then(|| text.replace('\r', "\n"));
    let text = old_mac.as_deref().unwrap_or(text);
    let top = DeTable::parse(text).map_err(|error| {
        let span = error.span().unwrap_or(0..0);
        let line = text[..text.floor_char_boundary(span.start)].matches('\n').count();
        let line = text.lines().nth(line).unwrap_or("");
        let fix = if line.trim_start().starts_with("```") {
            "remove the lines of backticks, which came with the text when it was copied"
        } else if line.contains(['“', '”', '‘', '’', '\u{a0}', '−']) {
            "retype the curly quotes, long minus signs or non-breaking spaces on this line as plain ones"
        } else {
            "write `key = value`, with text in quotes, a point in decimals, and every bracket closed"
        };
        Error::new(format!("this is not valid TOML: {}", error.message()), fix).at(text, span)
    })?;
    let top = Spanned::new(0..0, DeValue::Table(top.into_inner()));
    let top = Value { text, key: "the file", value: &top };
    read(top).map_err(|error| match error.position() {
        Some(_) => error,
        None => {
            let mut found = top;
            for step in &error.place().0 {
                let Some(next) = found.step(*step) else { break };
                found = next;
            }
            error.at(text, found.span())
        }
    })
}

/// A value of any type, and where it stands.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    text: &'a str,
    /// The key that it is under, for messages.
    key: &'static str,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Value<'a> {
    fn span(&self) -> Range<usize> {
        self.value.span()
    }

    /// The whole text, and the value as it was parsed.
    pub fn raw(&self) -> (&'a str, &'a Spanned<DeValue<'a>>) {
        (self.text, self.value)
    }

    /// The value under a key or at an index, if there is one. A table is indexed in the order of its names.
    pub(crate) fn step(&self, step: Step) -> Option<Self> {
        match (step, self.value.get_ref()) {
            (Step::Key(key), DeValue::Table(table)) => {
                let (_, value) = table.iter().find(|(name, _)| same_word(name.get_ref(), key))?;
                Some(Self { key, value, ..*self })
            }
            (Step::Item(index), DeValue::Array(items)) => Some(Self { value: items.get(index)?, ..*self }),
            (Step::Item(index), DeValue::Table(_)) => self.named("", Ok).ok()?.into_values().nth(index),
            _ => None,
        }
    }

    /// An error that points at it.
    pub fn error(&self, message: impl Into<String>, fix: impl Into<String>) -> Error {
        Error::new(message, fix).at(self.text, self.span())
    }

    fn wrong_type(&self, wanted: &str, fix: impl Into<String>) -> Error {
        let found = match self.value.get_ref() {
            DeValue::String(_) => "text".to_owned(),
            DeValue::Integer(_) | DeValue::Float(_) => "a number".to_owned(),
            DeValue::Boolean(_) => "true or false".to_owned(),
            DeValue::Datetime(_) => "a date".to_owned(),
            DeValue::Array(items) => format!("a list of {}", items.len()),
            DeValue::Table(_) => "a table".to_owned(),
        };
        self.error(format!("`{}` needs {wanted} here, not {found}", self.key), fix)
    }

    /// A finite number.
    pub fn number(self) -> Result<f64, Error> {
        let number = match self.value.get_ref() {
            DeValue::Integer(whole) => {
                i128::from_str_radix(whole.as_str(), whole.radix()).ok().map(|n| n as f64)
            }
            DeValue::Float(float) => float.as_str().parse().ok(),
            _ => None,
        };
        let number = number
            .ok_or_else(|| self.wrong_type("a number", "write it like 3 or 1.5, with no quotes or unit"))?;
        if !number.is_finite() {
            return Err(
                self.error(format!("`{}` is {number}", self.key), "write an ordinary number, like 3 or 1.5")
            );
        }
        Ok(number)
    }

    /// Text in quotes.
    pub fn text(self) -> Result<String, Error> {
        let text = self.value.get_ref().as_str();
        text.map(str::to_owned).ok_or_else(|| self.wrong_type("text", "put it in quotes"))
    }

    /// One of some fixed words.
    pub fn word<T: Copy>(self, words: &[(&str, T)]) -> Result<T, Error> {
        let text = self.text()?;
        let found = words.iter().find(|(word, _)| same_word(word, text.trim())).map(|(_, meaning)| *meaning);
        found.ok_or_else(|| {
            let words: Vec<&str> = words.iter().map(|(word, _)| *word).collect();
            self.error(format!("`{}` cannot be \"{text}\"", self.key), suggestion(&text, &words))
        })
    }

    /// Each item of a list.
    pub fn list<T>(self, read: impl Fn(Self) -> Result<T, Error>) -> Result<Vec<T>, Error> {
        match self.value.get_ref() {
            DeValue::Array(items) => items.iter().map(|value| read(Self { value, ..self })).collect(),
            DeValue::Table(_) => Err(self.wrong_type(
                "a list",
                format!(
                    "write `[[{0}]]` with double brackets above each one, or `{0} = [{{ ... }}]`",
                    self.key
                ),
            )),
            _ => Err(self.wrong_type("a list", "put it in square brackets")),
        }
    }

    /// A table whose keys are the user's own names. `form` shows how to write it.
    pub fn named<T>(
        self,
        form: &str,
        read: impl Fn(Self) -> Result<T, Error>,
    ) -> Result<BTreeMap<String, T>, Error> {
        let DeValue::Table(table) = self.value.get_ref() else {
            return Err(self.wrong_type("a table", format!("write it like {form}")));
        };
        table
            .iter()
            .map(|(name, value)| Ok((name.get_ref().to_string(), read(Self { value, ..self })?)))
            .collect()
    }

    /// A list of exactly `N` numbers. `form` shows how to write it.
    pub fn numbers<const N: usize>(self, form: &str) -> Result<[f64; N], Error> {
        let wrong = || self.wrong_type(&format!("a list of {N} numbers"), format!("write it as {form}"));
        if self.value.get_ref().as_array().is_none_or(|items| items.len() != N) {
            return Err(wrong());
        }
        self.list(Self::number)?.try_into().map_err(|_| wrong())
    }

    /// The line, counted from 1, on which each item of a list begins.
    pub(crate) fn lines(self) -> Vec<usize> {
        let (mut line, mut counted) = (1, 0);
        let line_of = |start: usize| {
            line += self.text.get(counted..start).map_or(0, |between| between.matches('\n').count());
            counted = start;
            line
        };
        self.list(|item| Ok(item.span().start)).unwrap_or_default().into_iter().map(line_of).collect()
    }

    pub(crate) fn is_table(self) -> bool {
        matches!(self.value.get_ref(), DeValue::Table(_))
    }

    pub(crate) fn is_list(self) -> bool {
        matches!(self.value.get_ref(), DeValue::Array(_))
    }

    /// `true` or `false`.
    pub fn flag(self) -> Result<bool, Error> {
        let flag = self.value.get_ref().as_bool();
        flag.ok_or_else(|| self.wrong_type("true or false", "write `true` or `false`, with no quotes"))
    }

    pub(crate) fn point(self) -> Result<[f64; 2], Error> {
        self.numbers("[x, y]")
    }

    /// The top table of a file that has no keys but `keys`, and a `version` from 1 to `newest`.
    pub fn versioned_table(self, kind: &str, newest: u32, keys: &[&str]) -> Result<Table<'a>, Error> {
        // Before the keys: those of a newer version would look like slips.
        if let Some(value) = self.step(Step::Key("version")) {
            let version = value.number()?;
            if version > f64::from(newest) {
                let message =
                    format!("this {kind} is version {version}, and this Sneakpath reads up to {newest}");
                return Err(value.error(message, "install a newer Sneakpath"));
            } else if version < 1.0 || version.fract() != 0.0 {
                return Err(value
                    .error(format!("there is no version {version}"), format!("write `version = {newest}`")));
            }
        }
        let table = self.table(keys)?;
        table.need("version", &format!("`version = {newest}` as the first line"))?;
        Ok(table)
    }

    /// A table that has no keys but `keys`.
    pub fn table(self, keys: &[&str]) -> Result<Table<'a>, Error> {
        let DeValue::Table(table) = self.value.get_ref() else {
            let example = keys.first().unwrap_or(&"key");
            return Err(self.wrong_type("a table", format!("write it like {{ {example} = ... }}")));
        };
        let mut names: Vec<_> = table.keys().collect();
        names.sort_by_key(|name| name.span().start);
        for (i, name) in names.iter().enumerate() {
            let word = name.get_ref();
            let error = if !keys.iter().any(|key| same_word(key, word)) {
                Error::new(format!("unknown key `{word}` in {}", self.title()), suggestion(word, keys))
            } else if names[..i].iter().any(|earlier| same_word(earlier.get_ref(), word)) {
                Error::new(
                    format!("`{word}` is given twice, in different spellings"),
                    "spell it one way throughout",
                )
            } else {
                continue;
            };
            return Err(error.at(self.text, name.span()));
        }
        Ok(Table(self))
    }

    fn title(&self) -> String {
        if self.span().is_empty() && self.key.contains(' ') {
            self.key.to_owned()
        } else {
            format!("`{}`", self.key)
        }
    }
}

/// A table whose keys are all known.
#[derive(Clone, Copy)]
pub struct Table<'a>(pub Value<'a>);

impl<'a> Table<'a> {
    /// The value of a key, if it is there.
    pub fn get(&self, key: &'static str) -> Option<Value<'a>> {
        self.0.step(Step::Key(key))
    }

    /// The value of a key that must be there. `example` shows how to write it.
    pub fn need(&self, key: &'static str, example: &str) -> Result<Value<'a>, Error> {
        let missing = || self.0.error(format!("{} has no `{key}`", self.0.title()), format!("add {example}"));
        self.get(key).ok_or_else(missing)
    }

    /// Overwrites `slot` if the key is there.
    pub(crate) fn fill<T>(
        &self,
        key: &'static str,
        slot: &mut T,
        read: impl FnOnce(Value<'a>) -> Result<T, Error>,
    ) -> Result<(), Error> {
        if let Some(value) = self.get(key) {
            *slot = read(value)?;
        }
        Ok(())
    }

    /// Overwrites each slot whose key is there.
    pub(crate) fn fill_numbers<const N: usize>(
        &self,
        slots: [(&'static str, &mut f64); N],
    ) -> Result<(), Error> {
        slots.into_iter().try_for_each(|(key, slot)| self.fill(key, slot, Value::number))
    }

    /// The items of a list that may be left out.
    pub fn each<T>(
        &self,
        key: &'static str,
        read: impl Fn(Value<'a>) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        self.get(key).map_or(Ok(Vec::new()), |list| list.list(read))
    }
}
