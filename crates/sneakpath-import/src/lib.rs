//! Opens Tiled, LDtk, glTF and Moving AI files as levels.
//!
//! A reader turns a file into a scene, which holds what the editor knows and nothing about stealth. A [`Mapping`]
//! says what each part of a scene means, and together they make a level.

mod files;
mod format;
mod gltf;
mod interpret;
mod json;
mod ldtk;
mod mapping;
mod moving_ai;
mod scene;
mod tiled;

use std::path::{Path, PathBuf};

use sneakpath::{Error, Level};

use self::files::Files;
pub use self::format::Format;
pub use self::mapping::Mapping;
pub use self::scene::Frame;

/// How to open a file.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// What the parts of the file mean. By default the usual names are matched.
    pub mapping: Mapping,
    /// Which level to take from a file that has several, as `level` or `world/level`.
    pub level: Option<String>,
}

/// A level made from another program's file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Import {
    /// The level, checked.
    pub level: Level,
    /// What the file was.
    pub format: Format,
    /// How the level's coordinates stand to the editor's.
    pub frame: Frame,
    /// What was understood, one sentence for each kind of thing.
    pub understood: Vec<String>,
    /// What was changed or guessed to make it fit.
    pub approximated: Vec<String>,
    /// What was left out.
    pub left_out: Vec<String>,
}

/// Reads a file, and those that it names, and makes a level of it.
pub fn import(path: impl AsRef<Path>, options: &Options) -> Result<Import, Error> {
    import_from(&Files::disk(), path.as_ref(), options)
}

/// The same as [`import`], which also adds each file that the reader asked for to `asked`.
#[doc(hidden)]
pub fn import_noting(path: &Path, options: &Options, asked: &mut Vec<PathBuf>) -> Result<Import, Error> {
    let files = Files::disk();
    let outcome = import_from(&files, path, options);
    asked.extend(files.asked.into_inner());
    outcome
}

/// The text of a mapping to begin from, if [`import`] refuses this file for lack of a start or a goal.
///
/// It is `None` if the file imports, and the same error as `import` gives if that refuses it for another reason.
pub fn starter_mapping(path: impl AsRef<Path>, options: &Options) -> Result<Option<String>, Error> {
    let path = path.as_ref();
    let outcome =
        read(&Files::disk(), path, options).and_then(|scene| interpret::outcome(&scene, &options.mapping));
    match outcome.map_err(|error| error.in_file(&path.display().to_string()))? {
        interpret::Outcome::Level(_) => Ok(None),
        interpret::Outcome::Lacking { starter, .. } => Ok(Some(starter)),
    }
}

/// The same as [`import`] for files held in memory, each under its path. The first is the one to open.
#[doc(hidden)]
pub fn import_bytes(files: &[(&str, &[u8])], options: &Options) -> Result<Import, Error> {
    import_from(&Files::memory(files), Path::new(files.first().map_or("", |file| file.0)), options)
}

fn import_from(files: &Files, path: &Path, options: &Options) -> Result<Import, Error> {
    let work = || interpret::level(&read(files, path, options)?, options);
    work().map_err(|error| error.in_file(&path.display().to_string()))
}

fn read(files: &Files, path: &Path, options: &Options) -> Result<scene::Scene, Error> {
    match Format::in_files(files, path)? {
        Format::Tiled => tiled::read(files, path),
        Format::Ldtk => {
            ldtk::read(files, path, options.level.as_deref().or(options.mapping.level.as_deref()))
        }
        Format::Gltf => gltf::read(files, path),
        Format::MovingAi => moving_ai::read(files, path),
    }
}
