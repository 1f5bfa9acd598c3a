//! Which program a file comes from.

use std::path::Path;

use sneakpath::Error;

use crate::files::Files;

/// A kind of file that can be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A Tiled map, as XML or JSON.
    Tiled,
    /// An LDtk project, or one of its level files.
    Ldtk,
    /// A glTF 2 scene, as JSON or GLB.
    Gltf,
    /// A grid of the Moving AI benchmarks.
    MovingAi,
}

impl Format {
    /// The format that a file's name stands for, in any letter case. `.json` and `.xml` are taken for Tiled's,
    /// though [`import`](crate::import) looks inside.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "tmx" | "tmj" | "json" | "xml" => Some(Self::Tiled),
            // These are not maps, but the reader can say what to give instead.
            "tsx" | "tsj" | "tx" | "tj" | "world" | "tiled-project" => Some(Self::Tiled),
            "ldtk" | "ldtkl" => Some(Self::Ldtk),
            "gltf" | "glb" => Some(Self::Gltf),
            "map" => Some(Self::MovingAi),
            _ => None,
        }
    }

    /// Its name, for people.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tiled => "Tiled",
            Self::Ldtk => "LDtk",
            Self::Gltf => "glTF",
            Self::MovingAi => "Moving AI",
        }
    }

    pub(crate) fn in_files(files: &Files, path: &Path) -> Result<Self, Error> {
        let is_json = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
        // LDtk saved its projects as `.json` at first, and still can.
        if is_json && files.text(path)?.contains("\"jsonVersion\"") {
            return Ok(Self::Ldtk);
        }
        Self::of(path).ok_or_else(|| {
            let fix = "give a .tmx, .tmj, .ldtk, .gltf, .glb or .map file";
            Error::new("this is not named as a kind of file that can be imported", fix)
        })
    }
}
