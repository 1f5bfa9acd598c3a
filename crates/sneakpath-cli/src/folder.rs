//! Where a command's results go.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::failure::Failure;
use crate::files::{self, Existing, Staged};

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

/// Writes each file by its name. No old one is replaced until all the new ones are whole.
pub fn write(
    folder: &Path,
    contents: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>,
) -> Result<(), Failure> {
    let mut staged = Vec::new();
    for (name, bytes) in contents {
        let path = folder.join(name);
        staged.push((Staged::new(&path, bytes.as_ref()).map_err(|error| unwritable(&path, &error))?, path));
    }
    staged
        .into_iter()
        .try_for_each(|(file, path)| file.place(Existing::Replace).map_err(|error| unwritable(&path, &error)))
}

pub fn unwritable(path: &Path, error: &io::Error) -> Failure {
    refusal(path, error, "name a writable folder with --out")
}

/// `fix` is for a place that is wrong, and not merely full.
pub fn refusal(path: &Path, error: &io::Error, fix: &str) -> Failure {
    let is_full = matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded);
    let fix = if is_full { "make room on that disk, or write to another" } else { fix };
    Failure::new(format!("cannot write to {}: {error}", path.display()), fix)
}
