//! The mapping file: what the parts of one game's maps mean.

mod node;
mod read;
mod selector;

use std::ops::Range;
use std::path::{Path, PathBuf};

use sneakpath::Error;
use sneakpath::bulk::{read_document, read_text};

pub(crate) use self::node::{Data, Node, Origin};
pub(crate) use self::selector::{Selector, flag_of, number_of, plain_key, property};

/// What the parts of one game's maps mean. The default matches the usual names, and adds nothing.
#[derive(Clone, Debug, Default)]
pub struct Mapping {
    /// The text that spans refer to, and its file.
    pub(crate) text: String,
    pub(crate) path: Option<PathBuf>,
    pub(crate) units_per_metre: Option<f64>,
    pub(crate) level: Option<String>,
    /// The margin in metres round what was understood, if that is to be the bounds.
    pub(crate) crop: Option<f64>,
    pub(crate) ignores_usual_names: bool,
    pub(crate) storeys: Vec<(String, [f64; 2])>,
    pub(crate) selects: Vec<Select>,
    /// Parts of a level file, with places in the level's coordinates and in the editor's.
    pub(crate) add: Node,
    pub(crate) add_in_editor: Node,
}

/// What a part of a map is in the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Role {
    Wall,
    Start,
    Goal,
    Objective,
    Guard,
    Patrol,
    Stop,
    Light,
    Zone,
    Door,
    Window,
    Surface,
    Noise,
    Ignore,
}

impl Role {
    /// In the order of the variants.
    const WORDS: [(&str, Self); 14] = [
        ("wall", Self::Wall),
        ("start", Self::Start),
        ("goal", Self::Goal),
        ("objective", Self::Objective),
        ("guard", Self::Guard),
        ("patrol", Self::Patrol),
        ("stop", Self::Stop),
        ("light", Self::Light),
        ("zone", Self::Zone),
        ("door", Self::Door),
        ("window", Self::Window),
        ("surface", Self::Surface),
        ("noise", Self::Noise),
        ("ignore", Self::Ignore),
    ];

    pub(crate) fn word(self) -> &'static str {
        Self::WORDS[self as usize].0
    }
}

/// One `[[select]]` table.
#[derive(Clone, Debug)]
pub(crate) struct Select {
    /// Counted from 1.
    pub line: usize,
    pub role: Role,
    /// With none, it is about everything that has its role.
    pub selector: Option<Selector>,
    pub except: Option<Selector>,
    pub pick: Option<Pick>,
    pub route: Option<Link>,
    /// From a game's property to ours, both as [`plain_key`]s. An empty name drops the property.
    pub rename: Vec<(String, String)>,
    /// Properties, after renaming, whose lengths are the editor's units.
    pub in_editor_units: Vec<String>,
    /// Where our name in each of those two lists is in the text.
    pub rename_spans: Vec<Range<usize>>,
    pub unit_spans: Vec<Range<usize>>,
    pub set: Node,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pick {
    First,
    Last,
    Nearest,
    Farthest,
}

/// How a guard's route is found.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Link {
    /// This property of the guard holds points, or refers to a line or to stops.
    Property(String),
    Shape,
    /// This property of a line or of stops names the guard.
    Owner(String),
    Children,
    Nearest,
    None,
}

impl Mapping {
    /// Reads a mapping file in UTF-8, UTF-16 or Windows-1252.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let mapping = read_text(path).and_then(|text| Self::from_toml(&text));
        let mapping = mapping.map_err(|error| error.in_file(&path.display().to_string()))?;
        Ok(Self { path: Some(path.to_owned()), ..mapping })
    }

    /// Reads the text of one that names no file of profiles.
    ///
    /// What it says in the level file's own keys, under `set` and `add`, is checked when a map is imported.
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        read_document(text, read::mapping)
    }

    /// An error about the bytes `span` of its text.
    pub(crate) fn error(&self, span: Range<usize>, message: &str, fix: &str) -> Error {
        let file = self.path.as_ref().map_or("the mapping".to_owned(), |path| path.display().to_string());
        Error::new(message, fix).at(&self.text, span).in_file(&file)
    }
}
