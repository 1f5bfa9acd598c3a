//! Saving a draft: over the level that was opened, or as a new file in the folder that the program was started in.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::Arc;

use axum::extract::State;
use axum::routing::post;
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};
use sneakpath::Error;
use sneakpath::bulk::read_unchecked;

use super::draft::{Draft, problem};
use super::server::{answer, listen};
use super::{Desk, Source, document, locked, stored};
use crate::files::{self, Existing};

#[derive(Deserialize)]
struct Saving {
    #[serde(flatten)]
    draft: Draft,
    /// What the browser takes to be on the disk. `None` is no file.
    revision: Option<String>,
    /// For a level that has no file yet.
    name: Option<String>,
}

pub(super) fn routes() -> Router<Arc<Desk>> {
    let or_problem =
        |outcome: Result<Value, Error>| outcome.unwrap_or_else(|error| json!({ "problem": problem(&error) }));
    let save =
        move |State(desk): State<Arc<Desk>>, Json(saving)| answer(move || or_problem(save(&desk, &saving)));
    let text = move |Json(Draft { base, level, .. })| {
        answer(move || or_problem(document::write(&base, &level).map(|text| json!({ "text": text }))))
    };
    Router::new().route("/api/save", post(save)).route("/api/text", post(text))
}

/// A level that fails its checks is saved, as work in progress. One that the editor could not open again is not.
fn save(desk: &Arc<Desk>, Saving { draft, revision, name }: &Saving) -> Result<Value, Error> {
    let text = document::write(&draft.base, &draft.level)?;
    let profiles = read_unchecked(&text)?.profiles;
    let _turn = locked(&desk.saving);
    match (&*desk.source(), name) {
        (Source::Level(file), None) => replace(file, &text, revision.as_deref()),
        (Source::Level(_), Some(_)) => Err(Error::new("this level has a file already", "reload the page")),
        (_, name) => create(desk, name.as_deref().unwrap_or_default(), &text, profiles.as_deref()),
    }
}

fn replace(file: &Path, text: &str, expected: Option<&str>) -> Result<Value, Error> {
    let old = stored::read(file)?;
    // A file that has gone has nothing to lose.
    if let Some(found) = old.as_deref().map(stored::revision).filter(|found| Some(&**found) != expected) {
        return Ok(json!({ "conflict": found }));
    }
    let bytes = stored::encoded(text, old.as_deref().unwrap_or_default());
    stored::check_size(bytes.len() as u64)?;
    if old.as_ref() != Some(&bytes) {
        let existing = if old.is_some() { Existing::Replace } else { Existing::Keep };
        files::save(file, &bytes, existing).map_err(|error| unwritable(file, &error))?;
    }
    Ok(json!({ "revision": stored::revision(&bytes) }))
}

fn create(desk: &Arc<Desk>, name: &str, text: &str, profiles: Option<&str>) -> Result<Value, Error> {
    let file = desk.home.join(file_name(name)?);
    let write_new = |file: &Path, text: &str| {
        // A link is in the way even if it leads nowhere.
        let written = match file.is_symlink() {
            true => Err(ErrorKind::AlreadyExists.into()),
            false => files::save(file, text.as_bytes(), Existing::Keep),
        };
        written.map_err(|error| unwritable(file, &error))
    };
    let bundled = profiles.and_then(|name| Some((desk.home.join(name), desk.bundled_profiles(name)?)));
    if bundled.as_ref().is_some_and(|(own, _)| own.as_os_str().eq_ignore_ascii_case(&file)) {
        return Err(Error::new(format!("{name} is the name of its profile file"), "choose another name"));
    }
    write_new(&file, text)?;
    if let Some((own, text)) = bundled
        && let Err(error) = write_new(&own, text)
    {
        let _ = std::fs::remove_file(&file);
        return Err(error);
    }
    *locked(&desk.source) = Arc::new(Source::Level(file));
    // Drafts must be kept where `sneakpath edit` will look for them when it is given this file.
    if !desk.is_port_given
        && let Ok(address) = listen(desk, None)
    {
        desk.moved_to.get_or_init(|| address);
    }
    Ok(json!({ "revision": stored::revision(text.as_bytes()) }))
}

/// A name that is a plain file's on every system, with `.toml` added if it has not got it.
fn file_name(name: &str) -> Result<String, Error> {
    const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
    let (name, lower) = (name.trim(), name.trim().to_lowercase());
    let stem = lower.split('.').next().unwrap_or_default().trim_end();
    let is_odd = |c: char| c.is_control() || "/\\:*?\"<>|".contains(c);
    let file = if lower.ends_with(".toml") { name.to_owned() } else { format!("{name}.toml") };
    if stem.is_empty() || name.len() > 200 || name.contains(is_odd) {
        let fix = "use a short name like yard.toml, with no folder or punctuation";
        Err(Error::new("that is not a plain file name", fix))
    } else if DEVICES.contains(&stem.trim_end_matches(|c: char| c.is_ascii_digit()))
        || file.eq_ignore_ascii_case("sneakpath-mapping.toml")
    {
        Err(Error::new(format!("the name {file} is reserved"), "choose another name"))
    } else {
        Ok(file)
    }
}

fn unwritable(file: &Path, error: &io::Error) -> Error {
    let name = file.file_name().unwrap_or_default().display();
    match error.kind() {
        ErrorKind::AlreadyExists => Error::new(format!("{name} already exists"), "choose another name"),
        _ => Error::new(
            format!("cannot write {name}: {error}"),
            "see that it and its folder are writable, and that the disk has room",
        ),
    }
}
