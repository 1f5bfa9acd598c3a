//! Reading a level, with advice for a Moving AI file given in its place.

use std::path::Path;

use sneakpath::Level;

use crate::failure::Failure;

pub fn load(file: &Path) -> Result<Level, Failure> {
    Level::load(file).map_err(|error| {
        let ending = file.extension().filter(|_| file.is_file()).unwrap_or_default().to_ascii_lowercase();
        let (kind, fix) = match ending.to_str() {
            Some("map") => ("map", "give a level's .toml file; only `sneakpath path` reads a map"),
            Some("scen") => ("scenario file", "give it after its map: `sneakpath path MAP --scen FILE`"),
            _ => return error.into(),
        };
        Failure::new(format!("{} is named as a Moving AI {kind}, and is not a level", file.display()), fix)
    })
}
