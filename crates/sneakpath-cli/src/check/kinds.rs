//! What a file met in a folder is.

use std::collections::HashMap;
use std::path::Path;

use quick_xml::events::Event;
use serde::de::IgnoredAny;
use sneakpath::Level;
use sneakpath::bulk::{is_meant_as_level, read_text};
use sneakpath_import::Mapping;

use crate::level_file::USUAL_MAPPING;

pub enum Kind {
    Level,
    Map,
    /// TOML that is no level, which is reported in case it was meant as one.
    Skipped,
    Other,
}

pub fn of(path: &Path) -> Kind {
    // A link to nothing counts, so that it is reported. A pipe does not, since reading it would never end.
    if !path.is_file() && path.exists() {
        return Kind::Other;
    }
    let holds =
        |test: fn(&str) -> bool| read_text(path).is_ok_and(|text| test(text.trim_start_matches('\u{feff}')));
    let is_map = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("toml") if holds(|text| !is_meant_as_level(text)) || is_mapping(path) => return Kind::Skipped,
        Some("toml") => return Kind::Level,
        Some("tmx" | "tmj" | "gltf" | "glb") => true,
        Some("ldtk") => !is_backup(path),
        Some("json") => holds(is_json_map),
        Some("xml") => holds(is_xml_map),
        Some("map") => {
            holds(|text| text.trim_start().get(..4).is_some_and(|word| word.eq_ignore_ascii_case("type")))
        }
        _ => false,
    };
    if is_map { Kind::Map } else { Kind::Other }
}

/// A mapping may have a player and a goal, as a level has.
fn is_mapping(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name == USUAL_MAPPING)
        || Mapping::load(path).is_ok() && Level::load(path).is_err()
}

/// LDtk keeps old copies of `game.ldtk` under `game/backups`.
fn is_backup(path: &Path) -> bool {
    path.ancestors().filter(|folder| folder.ends_with("backups")).filter_map(Path::parent).any(|project| {
        let mut name = project.as_os_str().to_owned();
        name.push(".ldtk");
        Path::new(&name).is_file()
    })
}

fn is_json_map(text: &str) -> bool {
    match serde_json::from_str::<HashMap<String, IgnoredAny>>(text) {
        Ok(keys) => {
            let has = |key: &str| keys.contains_key(key);
            has("layers") && has("tilewidth") || has("jsonVersion") && (has("levels") || has("worlds"))
        }
        // A map that is cut off or badly merged must not pass unseen.
        Err(error) => {
            let has = |word: &str| text.contains(&format!("\"{word}\""));
            !error.is_data() && (has("layers") && (has("infinite") || has("tilelayer")) || has("jsonVersion"))
        }
    }
}

fn is_xml_map(text: &str) -> bool {
    let mut reader = quick_xml::Reader::from_str(text);
    loop {
        match reader.read_event() {
            Ok(Event::Start(top) | Event::Empty(top)) => {
                let has_tiles = top.try_get_attribute("tilewidth").is_ok_and(|found| found.is_some());
                return top.name() == quick_xml::events::BytesStart::new("map").name() && has_tiles;
            }
            Ok(Event::Eof) | Err(_) => return false,
            Ok(_) => {}
        }
    }
}
