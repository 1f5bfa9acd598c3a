//! Writing files so that nobody ever finds half of one.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// What to do about a file that is already there.
#[derive(Clone, Copy)]
pub enum Existing {
    Replace,
    /// Fail with [`ErrorKind::AlreadyExists`].
    Keep,
}

/// A hidden file in `folder`, removed when dropped.
fn draft(folder: &Path) -> io::Result<NamedTempFile> {
    // Opened here, since tempfile's own files are for their owner's eyes only.
    tempfile::Builder::new().prefix(".sneakpath-").make_in(folder, |path| fs::File::create_new(path))
}

/// Writes beside `path` and then renames, making folders as needed.
pub fn write(path: &Path, bytes: &[u8], existing: Existing) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().filter(|_| !path.is_dir()).ok_or(ErrorKind::IsADirectory)?;
    check_folder(folder)?;
    fs::create_dir_all(folder)?;
    let mut file = draft(folder)?;
    file.write_all(bytes)?;
    match existing {
        Existing::Replace => file.persist(&path)?,
        Existing::Keep => file.persist_noclobber(&path)?,
    };
    Ok(())
}

/// Checks that files could be written in `folder`, without making it.
pub fn check_folder(folder: &Path) -> io::Result<()> {
    for ancestor in std::path::absolute(folder)?.ancestors() {
        match fs::metadata(ancestor) {
            Ok(found) if found.is_dir() => return draft(ancestor).map(drop),
            Ok(_) => return Err(ErrorKind::NotADirectory.into()),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(error),
        }
    }
    Err(ErrorKind::NotFound.into())
}
