//! Values in the level file's own syntax, each of which knows where it came from.
//!
//! They are written out as text for the level's own reader, so that this crate need not know every key.

use std::ops::Range;

use sneakpath::Error;
use toml::Spanned;
use toml::de::DeValue;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Origin {
    /// These bytes of the mapping file.
    Mapping(Range<usize>),
    /// A part of the map, by its index among those chosen.
    Piece(usize),
    /// That of whatever holds it.
    #[default]
    Inherited,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Node {
    pub origin: Origin,
    /// That of the key which it is under.
    pub key_origin: Origin,
    pub data: Data,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Data {
    Text(String),
    Number(f64),
    Flag(bool),
    List(Vec<Node>),
    Table(Vec<(String, Node)>),
}

impl Default for Data {
    fn default() -> Self {
        Self::Table(Vec::new())
    }
}

impl From<Data> for Node {
    fn from(data: Data) -> Self {
        Self { data, ..Self::default() }
    }
}

impl From<f64> for Node {
    fn from(number: f64) -> Self {
        Data::Number(number).into()
    }
}

impl From<&str> for Node {
    fn from(text: &str) -> Self {
        Data::Text(text.to_owned()).into()
    }
}

impl<T: Into<Node>, const N: usize> From<[T; N]> for Node {
    fn from(items: [T; N]) -> Self {
        items.into_iter().collect()
    }
}

impl<T: Into<Node>> FromIterator<T> for Node {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Data::List(items.into_iter().map(Into::into).collect()).into()
    }
}

/// As the level's reader compares keys.
fn same_key(a: &str, b: &str) -> bool {
    let fold = |c: u8| if matches!(c, b'-' | b' ') { b'_' } else { c.to_ascii_lowercase() };
    a.bytes().map(fold).eq(b.bytes().map(fold))
}

impl Node {
    /// From a value of the mapping file `text`.
    pub(crate) fn read((text, value): (&str, &Spanned<DeValue>)) -> Result<Self, Error> {
        let unusable = || {
            Error::new("this value cannot be used", "write an ordinary number, or text in quotes")
                .at(text, value.span())
        };
        let number =
            |number: Option<f64>| number.filter(|n| n.is_finite()).map(Data::Number).ok_or_else(unusable);
        let data = match value.get_ref() {
            DeValue::String(text) => Data::Text(text.to_string()),
            DeValue::Integer(n) => {
                number(i128::from_str_radix(n.as_str(), n.radix()).ok().map(|n| n as f64))?
            }
            DeValue::Float(n) => number(n.as_str().parse().ok())?,
            DeValue::Boolean(flag) => Data::Flag(*flag),
            DeValue::Datetime(_) => return Err(unusable()),
            DeValue::Array(items) => {
                Data::List(items.iter().map(|item| Self::read((text, item))).collect::<Result<_, _>>()?)
            }
            DeValue::Table(table) => {
                let entries = table.iter().map(|(key, value)| {
                    let node = Self { key_origin: Origin::Mapping(key.span()), ..Self::read((text, value))? };
                    Ok((key.get_ref().to_string(), node))
                });
                Data::Table(entries.collect::<Result<_, Error>>()?)
            }
        };
        Ok(Self { origin: Origin::Mapping(value.span()), ..data.into() })
    }

    pub(crate) fn entries(&self) -> &[(String, Self)] {
        if let Data::Table(entries) = &self.data { entries } else { &[] }
    }

    pub(crate) fn items(&self) -> &[Self] {
        if let Data::List(items) = &self.data { items } else { &[] }
    }

    pub(crate) fn number(&self) -> Option<f64> {
        if let Data::Number(number) = self.data { Some(number) } else { None }
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Self> {
        self.entries().iter().find(|entry| same_key(&entry.0, key)).map(|entry| &entry.1)
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    pub(crate) fn take(&mut self, key: &str) -> Option<Self> {
        let Data::Table(entries) = &mut self.data else { return None };
        let index = entries.iter().position(|entry| same_key(&entry.0, key))?;
        Some(entries.remove(index).1)
    }

    /// Gives a table the key unless it has it.
    pub(crate) fn fill(&mut self, key: &str, value: impl Into<Self>) {
        if let (false, Data::Table(entries)) = (self.has(key), &mut self.data) {
            entries.push((key.to_owned(), value.into()));
        }
    }

    /// Lays `over` on this: tables are merged, lists are joined if `joins`, and anything else is replaced.
    pub(crate) fn overlay(&mut self, over: Self, joins: bool) {
        match (&mut self.data, over.data) {
            (Data::Table(entries), Data::Table(others)) => {
                // One key spelt in two ways is kept twice, for the reader to refuse.
                let mut unmatched: Vec<usize> = (0..entries.len()).collect();
                for (key, other) in others {
                    match unmatched.iter().position(|&index| same_key(&entries[index].0, &key)) {
                        Some(found) => {
                            let joins =
                                joins && other.items().iter().all(|item| matches!(item.data, Data::Table(_)));
                            entries[unmatched.swap_remove(found)].1.overlay(other, joins);
                        }
                        None => entries.push((key, other)),
                    }
                }
            }
            (Data::List(items), Data::List(others)) if joins => items.extend(others),
            (_, data) => *self = Self { data, ..over },
        }
    }

    /// Where the value at a path such as `guard[2].route[0].at` came from, or the nearest that holds it.
    pub(crate) fn origin_at(&self, path: &str) -> Origin {
        let (mut node, mut origin) = (self, &self.origin);
        for step in path.split(['.', '[']) {
            let index = step.strip_suffix(']').and_then(|index| index.parse::<usize>().ok());
            let Some(next) = index.map_or_else(|| node.get(step), |index| node.items().get(index)) else {
                break;
            };
            (node, origin) = (next, next.origin.or(origin));
        }
        origin.clone()
    }

    /// A table as a TOML file, and for each line the origins of its key, in the first column, and of its value.
    pub(crate) fn to_toml(&self) -> (String, Vec<[Origin; 2]>) {
        let mut out = (String::new(), vec![Default::default()]);
        self.entries().iter().for_each(|(key, node)| node.write(Some(key), &self.origin, &mut out));
        out
    }

    fn write(&self, key: Option<&str>, holder: &Origin, out: &mut (String, Vec<[Origin; 2]>)) {
        let quoted = |text: &str| serde_json::Value::from(text).to_string().replace('\u{7f}', "\\u007F");
        let origin = self.origin.or(holder);
        out.1.push([self.key_origin.or(origin).clone(), origin.clone()]);
        out.0.push('\n');
        if let Some(key) = key {
            out.0 += &format!("{} = ", quoted(key));
        }
        match &self.data {
            Data::Text(text) => out.0 += &quoted(text),
            Data::Number(number) => out.0 += &format!("{number:?}").to_lowercase(),
            Data::Flag(flag) => out.0 += &flag.to_string(),
            Data::List(items) => {
                out.0.push('[');
                for item in items {
                    item.write(None, origin, out);
                    out.0.push(',');
                }
                out.0.push(']');
            }
            Data::Table(entries) => {
                out.0.push('{');
                for (key, node) in entries {
                    node.write(Some(key), origin, out);
                    out.0.push(',');
                }
                out.0.push('}');
            }
        }
    }
}

impl Origin {
    fn or<'a>(&'a self, holder: &'a Self) -> &'a Self {
        if *self == Self::Inherited { holder } else { self }
    }
}
