//! How guards behave and what they say, as data.

mod read;
mod read_script;
pub(super) mod script;

use std::path::Path;
use std::sync::Arc;

use self::script::Script;
use super::Guards;
use crate::Error;
use crate::text::{decode, value::read_document};

/// Numbers that apply to every guard, in metres and seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Tuning {
    /// How long a suspicious guard looks before anyone goes.
    pub pause: f64,
    pub shout_after: f64,
    pub shout_range: f64,
    pub radio_after: f64,
    pub radio_range: f64,
    pub gunfire_range: f64,
    /// How many search, before a fight and after one, while there are exits for the rest to hold.
    pub searchers: u32,
    pub hunters: u32,
    /// How long after the last sign they give up, before a fight and after one.
    pub search_time: f64,
    pub hunt_time: f64,
    /// How long without news of an enemy before a fight becomes a hunt.
    pub lose_after: f64,
    /// How long each kind of change can be noticed.
    pub door_lasts: f64,
    pub window_lasts: f64,
    pub light_lasts: f64,
    pub body_lasts: f64,
    /// Guards this near do not talk over each other, and hear each other's calls.
    pub earshot: f64,
    /// In letters a second, for a line that gives no time of its own.
    pub talk_speed: f64,
    /// How near two guards must be to chat, and how long they leave between one conversation and the next.
    pub chat_range: f64,
    pub chat_rest: f64,
    /// How long a partner may be away before it is called to.
    pub errand_time: f64,
}

/// How the guards of one profile behave.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Archetype {
    pub moves: bool,
    /// Whether it speaks lines, and knows how doors and lights should be.
    pub talks: bool,
    pub shouts: bool,
    pub radio: bool,
    /// The highest leads a group, and sends others to look at things.
    pub rank: u8,
    /// In m/s and degrees a second. A level's guards have their own.
    pub speed: f64,
    pub turn_speed: f64,
    /// Its run, as a multiple of its speed.
    pub hurry: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Book {
    tuning: Tuning,
    /// By profile name in lower case. The first is `guard`.
    archetypes: Vec<(String, Archetype)>,
    script: Script,
}

/// How guards behave and what they say, checked. Clones share it.
#[derive(Clone, Debug, PartialEq)]
pub struct Playbook(Arc<Book>);

impl Default for Playbook {
    /// The built-in numbers, archetypes (`guard`, `heavy`, `dog`, `camera`) and English lines.
    fn default() -> Self {
        Self::read_over(Book::default(), Self::BUILT_IN).expect("the built-in playbook is tested")
    }
}

impl Playbook {
    /// The text of the built-in playbook, as a file to start from.
    pub const BUILT_IN: &'static str = include_str!("builtin.toml");

    /// The built-in playbook, with what the text of a playbook file adds and changes.
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        Self::read_over(Arc::unwrap_or_clone(Self::default().0), text)
    }

    /// The same from a file in UTF-8, UTF-16 or Windows-1252.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        decode::read(path)
            .and_then(|text| Self::from_toml(&text))
            .map_err(|error| error.in_file(&path.display().to_string()))
    }

    fn read_over(mut book: Book, text: &str) -> Result<Self, Error> {
        read_document(text, |top| read::file(top, &mut book))?;
        Ok(Self(Arc::new(book)))
    }

    pub(super) fn tuning(&self) -> Tuning {
        self.0.tuning
    }

    pub(super) fn script(&self) -> &Script {
        &self.0.script
    }

    pub(super) fn archetype(&self, profile: &str) -> Archetype {
        let (archetypes, profile) = (&self.0.archetypes, profile.to_lowercase());
        archetypes.iter().find(|(name, _)| *name == profile).unwrap_or(&archetypes[0]).1
    }
}

impl Guards {
    /// Swaps the playbook, as after its file was edited. Everyone carries on with what they were doing.
    pub fn set_playbook(&mut self, playbook: Playbook) {
        self.playbook = playbook;
        for who in 0..self.crew.members.len() {
            self.crew.members[who].archetype = self.archetype(self.crew.members[who].id);
            self.crew.members[who].voice.is_introduced = false;
        }
    }
}
