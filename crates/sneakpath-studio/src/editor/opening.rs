//! Telling the browser what is on the disk, and which examples there are.

use std::path::Path;
use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::routing::get;
use serde_json::{Value, json};
use sneakpath::Error;
use sneakpath::bulk::{decode_text, read_unchecked};

use super::server::answer;
use super::{Desk, Example, Source, document, stored};

const EMPTY: Example = Example {
    name: "level",
    about: "A start, a goal and nothing in between",
    text: "# A Sneakpath level. Units are metres, seconds and degrees. x is east and y is north.\n\
           version = 1\nbounds = [0, 0, 24, 14]\n\n[player]\nstart = [2, 7]\n\n[goal]\nat = [22, 7]\n\n\
           [analysis]\nhorizon = 45\n",
    profiles: None,
};

pub(super) fn routes() -> Router<Arc<Desk>> {
    Router::new()
        .route("/api/file", get(|State(desk): State<Arc<Desk>>| answer(move || desk.opened())))
        .route("/api/examples", get(|State(desk): State<Arc<Desk>>| answer(move || desk.examples())))
}

/// The level's tree, if its keys and their types are right. The editor can show it then, whatever else is wrong.
pub(super) fn tree(text: &str) -> Result<Value, Error> {
    read_unchecked(text).and_then(|_| document::read(text))
}

pub(super) fn name_of(file: &Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

impl Desk {
    fn examples(&self) -> Value {
        let offer = |Example { name, about, text, .. }: &Example| json!({ "name": name, "about": about, "base": text, "level": tree(text).ok() });
        [&EMPTY].into_iter().chain(&self.examples).map(offer).collect()
    }

    fn opened(&self) -> Value {
        let mut opened = json!({ "key": self.key().to_string_lossy(), "address": self.moved_to.get() });
        let fault = match &*self.source() {
            Source::Nothing => None,
            Source::Level(file) => {
                opened["name"] = name_of(file).into();
                self.watch.level(vec![file.clone()]);
                self.read_level(file, &mut opened)
                    .err()
                    .map(|error| error.in_file(&name_of(file)).to_string())
            }
            Source::Map(file, importer) => {
                (opened["name"], opened["isMap"]) = (name_of(file).into(), true.into());
                let mut files = vec![file.clone()];
                self.watch.also(&files);
                let imported = importer(&mut files).and_then(|(text, account)| {
                    opened["level"] = document::read(&text).map_err(|error| error.to_string())?;
                    opened["revision"] = stored::revision(text.as_bytes()).into();
                    (opened["base"], opened["account"]) = (text.into(), json!(account));
                    Ok(())
                });
                // A reader that gives up early has not asked for every file that matters.
                if imported.is_ok() {
                    self.watch.level(files)
                } else {
                    self.watch.also(&files)
                }
                imported.err()
            }
        };
        (opened["fault"], opened["unwatched"]) = (json!(fault), json!(self.watch.failure()));
        opened
    }

    /// A level that fails only its checks is given along with the error.
    fn read_level(&self, file: &Path, opened: &mut Value) -> Result<(), Error> {
        let bytes = stored::read(file)?;
        opened["revision"] = json!(bytes.as_deref().map(stored::revision));
        let text = bytes.map_or(Ok(EMPTY.text.to_owned()), decode_text)?;
        opened["level"] = tree(&text)?;
        let checked = self.checked(&text).map(drop);
        opened["base"] = text.into();
        checked
    }
}
