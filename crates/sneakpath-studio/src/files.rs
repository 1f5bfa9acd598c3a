//! Writing files so that nobody ever finds half of one.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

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
    Staged::new(path, bytes)?.place(existing)
}

/// A whole new file beside its place. Staging several before placing any leaves the old ones as they were if the
/// disk fills. It is removed if it is dropped.
pub struct Staged {
    /// Closed, as there may be more of them than a program may have open.
    draft: TempPath,
    path: PathBuf,
}

impl Staged {
    /// Makes folders as needed.
    pub fn new(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        Self::finished(path, bytes, |_| Ok(()))
    }

    fn finished(
        path: &Path,
        bytes: &[u8],
        finish: impl FnOnce(&fs::File) -> io::Result<()>,
    ) -> io::Result<Self> {
        let path = std::path::absolute(path)?;
        let folder = path.parent().filter(|_| !path.is_dir()).ok_or(ErrorKind::IsADirectory)?;
        check_folder(folder)?;
        fs::create_dir_all(folder)?;
        let mut file = draft(folder)?;
        // Through the plain file, whose errors do not name the draft.
        file.as_file_mut().write_all(bytes)?;
        finish(file.as_file())?;
        Ok(Self { draft: file.into_temp_path(), path })
    }

    /// Gives it its name.
    pub fn place(self, existing: Existing) -> io::Result<()> {
        match existing {
            Existing::Replace => self.draft.persist(&self.path)?,
            Existing::Keep => self.draft.persist_noclobber(&self.path)?,
        }
        Ok(())
    }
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
    let staged = Staged::finished(&path, bytes, |file| {
        permissions.map_or(Ok(()), |old| file.set_permissions(old))?;
        file.sync_all()
    })?;
    staged.place(existing)?;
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
