//! Writing files so that nobody ever finds half of one.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// What to do about a file that is already there.
#[derive(Clone, Copy)]
pub enum Existing {
    /// Put the new one in its place.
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
    write_with(path, bytes, existing, |_| Ok(()))
}

/// The same for someone's own work. It is on the disk before it takes the old file's place, it has that file's
/// permissions, and a link to the old file leads to it.
pub(crate) fn save(path: &Path, bytes: &[u8], existing: Existing) -> io::Result<()> {
    let path = followed(path);
    let permissions = fs::metadata(&path).ok().map(|old| old.permissions());
    // A rename would take no notice, and some version control marks files so until they are checked out.
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
    }
    write_with(&path, bytes, existing, |file| {
        permissions.map_or(Ok(()), |old| file.set_permissions(old))?;
        file.sync_all()
    })?;
    // Not every system can sync a folder, and the file is whole either way.
    let _ = fs::File::open(path.with_file_name(".")).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Where links lead, even if nothing is there yet.
fn followed(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let next = |link: &PathBuf| Some(link.with_file_name("").join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS).last().unwrap_or_default()
}

fn write_with(
    path: &Path,
    bytes: &[u8],
    existing: Existing,
    finish: impl FnOnce(&fs::File) -> io::Result<()>,
) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().filter(|_| !path.is_dir()).ok_or(ErrorKind::IsADirectory)?;
    check_folder(folder)?;
    fs::create_dir_all(folder)?;
    let mut file = draft(folder)?;
    file.write_all(bytes)?;
    finish(file.as_file())?;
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
