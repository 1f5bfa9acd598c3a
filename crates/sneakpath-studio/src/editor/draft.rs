//! The level as the browser has it, which comes with every request that is about it.

use serde::Deserialize;
use serde_json::{Value, json};
use sneakpath::bulk::decode_text;
use sneakpath::{Difficulty, Error, Level, Outset, Profiles};

use super::{Desk, Source, document, stored};

#[derive(Deserialize)]
pub(super) struct Draft {
    /// The file's text when it was opened.
    pub base: String,
    /// What it should say now.
    pub level: Value,
    #[serde(default)]
    pub settings: Settings,
}

/// How the level is analysed and played. These are not saved in it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Settings {
    pub strict: bool,
    pub difficulty: Option<String>,
    pub start: Option<String>,
    pub start_time: Option<f64>,
    pub avoid: Vec<String>,
    pub cell: Option<f64>,
    pub routes: Option<usize>,
    pub bots: Option<usize>,
    pub seed: u64,
}

impl Settings {
    pub fn outset(&self) -> Outset {
        let mut outset = Outset::default();
        (outset.start, outset.start_time) = (self.start.clone(), self.start_time);
        let all = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
        outset.difficulty = all.into_iter().find(|known| Some(known.name()) == self.difficulty.as_deref());
        outset
    }
}

impl Desk {
    /// The draft, checked. It may take a while, so it is not for the server's own thread.
    pub(super) fn level(&self, draft: &Draft) -> Result<Level, Error> {
        self.checked(&document::write(&draft.base, &draft.level)?)
    }

    pub(super) fn checked(&self, text: &str) -> Result<Level, Error> {
        Level::from_toml_with(text, |name| {
            // With no place of its own, the error is put down to the level's `profiles`.
            self.profiles(name).map_err(|error| match error.position() {
                Some((line, _)) => Error::new(format!("line {line}: {}", error.message()), error.fix()),
                None => error,
            })
        })
    }

    /// The browser chooses `name`, so only what may be a profile file is opened.
    fn profiles(&self, name: &str) -> Result<Profiles, Error> {
        if let Some(text) = self.bundled_profiles(name) {
            return Profiles::from_toml(text);
        }
        let folder = match &*self.source() {
            Source::Level(file) => file.with_file_name(""),
            _ => self.home.clone(),
        };
        let file = folder.join(name.replace('\\', "/"));
        let real = std::fs::canonicalize(&file).unwrap_or_else(|_| file.clone());
        if !real.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")) {
            let message = "the editor reads only profile files whose names end in .toml";
            return Err(Error::new(message, "check the path, or rename the file"));
        }
        self.watch.profiles(&file);
        let bytes =
            stored::read(&real)?.ok_or_else(|| Error::new("there is no such file", "check the path"))?;
        Profiles::from_toml(&decode_text(bytes)?)
    }

    /// The text of an example's profile file, while the level is unsaved and no file has that name.
    pub(super) fn bundled_profiles(&self, name: &str) -> Option<&'static str> {
        let (_, text) =
            self.examples.iter().filter_map(|example| example.profiles).find(|own| own.0 == name)?;
        (matches!(*self.source(), Source::Nothing) && !self.home.join(name).exists()).then_some(text)
    }
}

/// A fault as the browser shows it. `path` leads to the value at fault, as `guard[0].speed` does.
pub(super) fn problem(error: &Error) -> Value {
    json!({ "message": error.message(), "fix": error.fix(), "path": error.key_path() })
}
