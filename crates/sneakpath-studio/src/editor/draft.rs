//! The level as the browser has it, which comes with every request that is about it.

use serde::Deserialize;
use serde_json::{Value, json};
use sneakpath::{Difficulty, Error, Level, Outset, Profiles};

use super::{Desk, document};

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
        let text = document::write(&draft.base, &draft.level)?;
        Level::from_toml_with(&text, |name| Profiles::load(self.file.with_file_name(name)))
    }
}

/// A fault as the browser shows it. `path` leads to the value at fault, as `guard[0].speed` does.
pub(super) fn problem(error: &Error) -> Value {
    json!({ "message": error.message(), "fix": error.fix(), "path": error.key_path() })
}
