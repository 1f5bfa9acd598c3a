//! Parses a file as XML or JSON, whichever it holds, and tells which of Tiled's files it is.

use serde_json::Value;
use sneakpath::Error;

use super::node::{AGAIN, Node, Raw};

const MAX_NODES: u32 = 10_000_000;
/// Of one element, and of namespaces in a file. The parser compares each with all the others.
const MAX_ATTRIBUTES: usize = 256;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sort {
    Map,
    Tileset,
    Template,
    World,
    Project,
}

impl Sort {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Map => "map",
            Self::Tileset => "tileset",
            Self::Template => "template",
            Self::World => "world",
            Self::Project => "project",
        }
    }

    fn of(root: Node) -> Option<Self> {
        let named = |name: &str| {
            [Self::Map, Self::Tileset, Self::Template, Self::World].into_iter().find(|it| it.name() == name)
        };
        if let Raw::Xml(element) = root.raw {
            return named(element.tag_name().name());
        }
        // Old files do not say what they are.
        let signs = [
            ("layers", Self::Map),
            ("object", Self::Template),
            ("maps", Self::World),
            ("patterns", Self::World),
            ("folders", Self::Project),
            ("tilewidth", Self::Tileset),
        ];
        (root.text("type").and_then(|name| named(&name)))
            .or_else(|| signs.into_iter().find(|sign| root.value(sign.0).is_some()).map(|sign| sign.1))
    }
}

/// Hands the top of the file to `read`, if it is of the sort wanted.
pub(super) fn parse<T>(
    text: &str,
    wanted: Sort,
    read: impl FnOnce(Node) -> Result<T, Error>,
) -> Result<T, Error> {
    let checked = |raw: Raw| {
        let root = Node { raw, what: wanted.name() };
        match Sort::of(root) {
            Some(sort) if sort == wanted => read(root),
            found => Err(wrong_sort(found, wanted)),
        }
    };
    match text.trim_start().chars().next() {
        Some('<') => checked(Raw::Xml(xml(text)?.root_element())),
        Some('{') => checked(Raw::Json(&json(text)?)),
        Some(_) => Err(wrong_sort(None, wanted)),
        None => Err(Error::new("the file is empty", AGAIN)),
    }
}

fn wrong_sort(found: Option<Sort>, wanted: Sort) -> Error {
    let fix = match (wanted, found) {
        (Sort::Map, Some(Sort::World)) => "give one of the maps that it lists: a .tmx or .tmj file".into(),
        (Sort::Map, Some(_)) => "give a map that uses it: a .tmx or .tmj file".into(),
        (Sort::Map, None) => "give a map that Tiled saved: a .tmx or .tmj file".into(),
        _ => format!("open the map in Tiled, and point it to the right {}", wanted.name()),
    };
    match found {
        Some(found) => Error::new(format!("this is a Tiled {}, not a {}", found.name(), wanted.name()), fix),
        None => Error::new(format!("this is not a Tiled {}", wanted.name()), fix),
    }
}

fn xml(text: &str) -> Result<roxmltree::Document<'_>, Error> {
    if let Some(start) = text.find("<!ENTITY") {
        let error = Error::new("the file defines XML entities, which Tiled never does", AGAIN);
        return Err(error.at(text, start..start + "<!ENTITY".len()));
    }
    if text.split('<').any(|tag| attributes(tag) > MAX_ATTRIBUTES)
        || text.matches("xmlns").count() > MAX_ATTRIBUTES
    {
        let message = format!("the file is past the limit of {MAX_ATTRIBUTES} XML attributes or namespaces");
        return Err(Error::new(message, AGAIN));
    }
    // Old maps name a DTD, which is not fetched.
    let options = roxmltree::ParsingOptions { allow_dtd: true, nodes_limit: MAX_NODES, ..Default::default() };
    roxmltree::Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => Error::new(
            format!("the file has more than the limit of {MAX_NODES} XML nodes"),
            "set the map's Tile Layer Format to CSV or Base64",
        ),
        roxmltree::Error::UnexpectedEndOfStream | roxmltree::Error::UnclosedRootNode => cut_off(text),
        _ if !text.trim_end().ends_with('>') => cut_off(text),
        _ => {
            let (line, place) = (line_start(text, error.pos().row as usize), error.pos().col as usize);
            let start = line + text[line..].chars().take(place - 1).map(char::len_utf8).sum::<usize>();
            Error::new(format!("the XML is damaged: {error}"), AGAIN).at(text, start..start)
        }
    })
}

/// Counts the quoted values in what follows a `<`, up to the end of the tag.
fn attributes(tag: &str) -> usize {
    let (mut rest, mut count) = (if tag.starts_with('!') { "" } else { tag }, 0);
    while let Some(start) = rest.find(['"', '\'', '>']) {
        let mark = char::from(rest.as_bytes()[start]);
        let Some((_, after)) = rest[start + 1..].split_once(mark).filter(|_| mark != '>') else { break };
        (rest, count) = (after, count + 1);
    }
    count
}

fn json(text: &str) -> Result<Value, Error> {
    crate::json::parse(text).map_err(|error| {
        if error.is_eof() {
            return cut_off(text);
        }
        let start = line_start(text, error.line()) + error.column().saturating_sub(1);
        let error = if error.to_string().starts_with("recursion limit") {
            Error::new("the JSON is nested deeper than the limit of 128", "nest groups and properties less")
        } else {
            Error::new(format!("the JSON is damaged: {error}"), AGAIN)
        };
        error.at(text, start..start)
    })
}

fn line_start(text: &str, line: usize) -> usize {
    text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum()
}

fn cut_off(text: &str) -> Error {
    let end = text.trim_end().len();
    Error::new("the file is cut off", "copy it again, or save it again from Tiled").at(text, end..end)
}
