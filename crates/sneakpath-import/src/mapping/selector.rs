//! Which parts of a map a `[[select]]` is about, and how properties are looked up.

use sneakpath::Error;
use sneakpath::bulk::{Table, Value};

use super::{Data, Node};
use crate::scene::{Label, Properties, Property};

pub(super) const KEYS: [&str; 6] = ["layer", "class", "name", "id", "property", "hidden"];

/// Every key that is given must match, by any one of its patterns. Patterns are in lower case.
#[derive(Clone, Debug)]
pub(crate) struct Selector {
    layers: Option<Vec<String>>,
    classes: Option<Vec<String>>,
    names: Option<Vec<String>>,
    ids: Option<Vec<String>>,
    /// Each must be there, with one of the values. With no values, it must not be false or empty.
    properties: Vec<(String, Option<Vec<String>>)>,
    is_hidden: Option<bool>,
}

/// A property's name with case and separators taken out, so that `turnSpeed` is `turn_speed`.
pub(crate) fn plain_key(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The property whose name is the [`plain_key`] `key`.
pub(crate) fn property<'a>(properties: &'a Properties, key: &str) -> Option<&'a Property> {
    let is_it = |name: &str| {
        name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).eq(key.chars())
    };
    properties.iter().find(|(name, _)| is_it(name)).map(|(_, value)| value)
}

pub(crate) fn number_of(value: &Property) -> Option<f64> {
    match value {
        Property::Number(number) => Some(*number),
        Property::Text(text) => text.trim().parse().ok().filter(|number: &f64| number.is_finite()),
        _ => None,
    }
}

pub(crate) fn flag_of(value: &Property) -> Option<bool> {
    match value {
        Property::Flag(flag) => Some(*flag),
        Property::Number(number) => Some(*number != 0.0),
        Property::Text(text) => match text.trim().to_lowercase().as_str() {
            "true" | "yes" | "on" | "1" => Some(true),
            "false" | "no" | "off" | "0" | "" => Some(false),
            _ => None,
        },
        _ => None,
    }
}

pub(super) fn one_or_more<'a, T>(
    value: Value<'a>,
    read: impl Fn(Value<'a>) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    if value.raw().1.get_ref().as_array().is_some() { value.list(read) } else { Ok(vec![read(value)?]) }
}

fn patterns(value: Value) -> Result<Vec<String>, Error> {
    one_or_more(value, |item| match Node::read(item.raw())?.data {
        Data::Number(number) => Ok(number.to_string()),
        Data::Flag(flag) => Ok(flag.to_string()),
        _ => Ok(item.text()?.trim().to_lowercase()),
    })
}

/// `*` stands for any text, and `?` for any one character.
fn is_like(pattern: &str, text: &str) -> bool {
    let (mut pattern, mut text) = (pattern.chars(), text.chars());
    // Where to go on from if the last `*` has to take one more character.
    let mut retry = None;
    loop {
        let wanted = pattern.next();
        if wanted == Some('*') {
            retry = Some((pattern.clone(), text.clone()));
            continue;
        }
        match (wanted, text.next(), &mut retry) {
            (None, None, _) => return true,
            (Some(wanted), Some(found), _) if wanted == found || wanted == '?' => {}
            (_, Some(_), Some((after, taken))) => {
                taken.next();
                (pattern, text) = (after.clone(), taken.clone());
            }
            _ => return false,
        }
    }
}

fn is_among(patterns: &[String], text: &str) -> bool {
    let text = text.trim().to_lowercase();
    patterns.iter().any(|pattern| is_like(pattern, &text))
}

fn has_value(patterns: &[String], value: &Property) -> bool {
    match value {
        Property::Text(text) | Property::Reference(text) => is_among(patterns, text),
        Property::Number(number) => is_among(patterns, &number.to_string()),
        Property::Flag(flag) => is_among(patterns, &flag.to_string()),
        Property::List(items) => items.iter().any(|item| has_value(patterns, item)),
        Property::Point(_) | Property::Table(_) => false,
    }
}

impl Selector {
    /// `None` if the table has none of [`KEYS`].
    pub(super) fn read(table: &Table) -> Result<Option<Self>, Error> {
        let given = |key| table.get(key).map(patterns).transpose();
        let properties = match table.get("property") {
            None => Vec::new(),
            Some(values) if values.raw().1.get_ref().as_table().is_some() => {
                let values = values.named("{ team = \"red\" }", patterns)?;
                values.into_iter().map(|(name, values)| (plain_key(&name), Some(values))).collect()
            }
            Some(names) => one_or_more(names, |name| Ok((plain_key(&name.text()?), None)))?,
        };
        let selector = Self {
            layers: given("layer")?,
            classes: given("class")?,
            names: given("name")?,
            ids: given("id")?,
            properties,
            is_hidden: table.get("hidden").map(Value::flag).transpose()?,
        };
        Ok(KEYS.iter().any(|key| table.get(key).is_some()).then_some(selector))
    }

    pub(crate) fn property_names(&self) -> impl Iterator<Item = &str> {
        self.properties.iter().map(|property| property.0.as_str())
    }

    pub(crate) fn matches(&self, id: &str, label: &Label) -> bool {
        let allows =
            |patterns: &Option<Vec<String>>, text| patterns.as_ref().is_none_or(|all| is_among(all, text));
        let holds = |patterns: &Vec<String>| {
            label.layers.iter().any(|layer| is_among(patterns, layer))
                || is_among(patterns, &label.layers.join("/"))
        };
        allows(&self.classes, &label.class)
            && allows(&self.names, &label.name)
            && allows(&self.ids, id)
            && self.layers.as_ref().is_none_or(holds)
            && self.is_hidden.is_none_or(|is_hidden| is_hidden == label.is_hidden)
            && self.properties.iter().all(|(name, values)| {
                property(&label.properties, name).is_some_and(|value| match values {
                    Some(values) => has_value(values, value),
                    None => flag_of(value) != Some(false),
                })
            })
    }
}

#[cfg(test)]
mod tests {
    use super::is_like;

    #[test]
    fn wildcards_stand_for_any_text_or_one_character() {
        for (pattern, text) in [("*", ""), ("a*b", "abab"), ("g?rde*", "gärde 2"), ("*a*a", "banana")] {
            assert!(is_like(pattern, text), "{pattern} {text}");
        }
        for (pattern, text) in [("", "a"), ("a*b", "aba"), ("wall", "walls"), ("*?", "")] {
            assert!(!is_like(pattern, text), "{pattern} {text}");
        }
    }
}
