//! Where a command's results go.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::failure::Failure;
use crate::files::{self, Existing};

/// Holds everything that is written without `--out`.
pub const DEFAULT: &str = "sneakpath-out";

/// The folder for a level file's results.
pub fn default_for(level: &Path) -> PathBuf {
    let stem = level.file_stem().filter(|&stem| stem != "." && stem != "..");
    Path::new(DEFAULT).join(stem.unwrap_or("level".as_ref()))
}

/// Fails now, and not after long work, if files of these names could not be written in `folder`.
pub fn check<'a>(folder: &Path, names: impl IntoIterator<Item = &'a str>) -> Result<(), Failure> {
    files::check_folder(folder).map_err(|error| unwritable(folder, &error))?;
    let taken = names.into_iter().map(|name| folder.join(name)).find(|path| path.is_dir());
    taken.map_or(Ok(()), |taken| Err(unwritable(&taken, &ErrorKind::IsADirectory.into())))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    files::write(path, bytes, Existing::Replace).map_err(|error| unwritable(path, &error))
}

pub fn unwritable(path: &Path, error: &io::Error) -> Failure {
    Failure::new(format!("cannot write to {}: {error}", path.display()), "name a writable folder with --out")
}
