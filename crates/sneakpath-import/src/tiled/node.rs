//! An XML element or a JSON object, read through one set of questions. Tiled names most keys alike in both.

use std::borrow::Cow;

use serde_json::Value;
use sneakpath::Error;

pub(super) const AGAIN: &str = "correct it, or save the file again from Tiled";
/// The largest position, size or angle. It keeps every sum and product finite, and a cell's place in an `i32`.
const MAX_NUMBER: f64 = 1e8;

#[derive(Clone, Copy)]
pub(super) enum Raw<'a> {
    Xml(roxmltree::Node<'a, 'a>),
    Json(&'a Value),
}

#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    pub raw: Raw<'a>,
    /// What messages call it.
    pub what: &'static str,
}

impl<'a> Node<'a> {
    /// What a JSON object holds under a key.
    pub(super) fn value(self, key: &str) -> Option<&'a Value> {
        match self.raw {
            Raw::Xml(_) => None,
            Raw::Json(value) => value.get(key).filter(|value| !value.is_null()),
        }
    }

    pub(super) fn text(self, key: &str) -> Option<Cow<'a, str>> {
        match self.raw {
            Raw::Xml(element) => element.attribute(key).map(Cow::from),
            Raw::Json(_) => {
                self.value(key).map(|it| it.as_str().map_or_else(|| it.to_string().into(), Cow::from))
            }
        }
    }

    /// Text that is there and not empty.
    pub(super) fn word(self, key: &str) -> Option<String> {
        self.text(key).filter(|text| !text.is_empty()).map(Cow::into_owned)
    }

    /// Tiled 1.9 wrote `class` on objects and tiles, and other versions write `type`.
    pub(super) fn class(self) -> Option<String> {
        self.word("class").or_else(|| self.word("type"))
    }

    pub(super) fn number(self, key: &str) -> Result<Option<f64>, Error> {
        self.parsed(key, "a number within 100,000,000 of 0", number)
    }

    /// A size that is not zero, and is large enough to divide by.
    pub(super) fn size(self, keys: [&str; 2]) -> Result<Option<[f64; 2]>, Error> {
        let [width, height] = self.pair(keys)?;
        Ok((width >= 1.0 && height >= 1.0).then_some([width, height]))
    }

    /// Two numbers, each 0 if it is not given.
    pub(super) fn pair(self, [x, y]: [&str; 2]) -> Result<[f64; 2], Error> {
        Ok([self.number(x)?.unwrap_or(0.0), self.number(y)?.unwrap_or(0.0)])
    }

    pub(super) fn whole(self, key: &str) -> Result<Option<i32>, Error> {
        self.parsed(key, "a whole number within 100,000,000 of 0", |text| {
            number(text).filter(|number| number.fract() == 0.0).map(|number| number as i32)
        })
    }

    pub(super) fn unsigned(self, key: &str) -> Result<Option<u32>, Error> {
        self.parsed(key, "a whole number from 0 up", |text| text.parse().ok())
    }

    pub(super) fn flag(self, key: &str) -> Result<Option<bool>, Error> {
        self.parsed(key, "true or false", flag)
    }

    pub(super) fn parsed<T>(
        self,
        key: &str,
        wanted: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let Some(text) = self.text(key) else { return Ok(None) };
        let wrong =
            || self.error(&format!("has `{}` for `{key}`, which is not {wanted}", short(&text)), AGAIN);
        parse(text.trim()).map(Some).ok_or_else(wrong)
    }

    pub(super) fn child(self, key: &'static str) -> Option<Self> {
        let raw = match self.raw {
            Raw::Xml(element) => Raw::Xml(element.children().find(|child| child.has_tag_name(key))?),
            Raw::Json(_) => Raw::Json(self.value(key)?),
        };
        Some(Self { raw, what: key })
    }

    /// The elements with one of the `tags`, or the objects listed under `key`. The first tag names them.
    pub(super) fn children(self, tags: &[&'static str], key: &str) -> Result<Vec<Self>, Error> {
        let node = |raw| Self { raw, what: tags[0] };
        match (self.raw, self.value(key)) {
            (Raw::Xml(element), _) => {
                let wanted = element.children().filter(|child| tags.contains(&child.tag_name().name()));
                Ok(wanted.map(Raw::Xml).map(node).collect())
            }
            (_, None) => Ok(Vec::new()),
            (_, Some(Value::Array(items))) if items.iter().all(Value::is_object) => {
                Ok(items.iter().map(Raw::Json).map(node).collect())
            }
            _ => Err(self.error(&format!("has `{key}` that are not a list of JSON objects"), AGAIN)),
        }
    }

    /// An error whose message is this node's name and then `fault`. JSON values do not know their lines.
    pub(super) fn error(self, fault: &str, fix: &str) -> Error {
        let name = self.word("name").map(|name| format!(" `{}`", short(&name))).unwrap_or_default();
        let id = self.word("id").map(|id| format!(" with id {}", short(&id))).unwrap_or_default();
        let error = Error::new(format!("the {}{name}{id} {fault}", self.what), fix);
        match self.raw {
            Raw::Xml(element) => error.at(element.document().input_text(), element.range()),
            Raw::Json(_) => error,
        }
    }
}

/// An element's text, which comments may have split.
pub(super) fn content(element: roxmltree::Node) -> String {
    element.children().filter(roxmltree::Node::is_text).filter_map(|child| child.text()).collect()
}

/// Tiled saves six significant digits in XML and fifteen in JSON. Keeping six makes one level of both.
pub(super) fn number(text: &str) -> Option<f64> {
    let number = text.parse().ok().filter(|number: &f64| number.abs() <= MAX_NUMBER)?;
    let mut scale = 1.0;
    while scale < 1e12 && number.abs() * scale < 1e5 {
        scale *= 10.0;
    }
    Some((number * scale).round() / scale)
}

pub(super) fn flag(text: &str) -> Option<bool> {
    match text.to_ascii_lowercase().as_str() {
        "1" | "true" => Some(true),
        "0" | "false" => Some(false),
        _ => None,
    }
}

/// As much of a user's text as a message has room for.
pub(super) fn short(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
