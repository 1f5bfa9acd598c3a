//! From the paths on the command line to the level files to check.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::kinds::{self, Kind};
use crate::failure::Failure;

/// A file to check, or a folder that gave none.
pub struct Entry {
    pub file: PathBuf,
    pub fault: Option<Failure>,
    /// False for a native level met in a folder, where the flags are meant for the maps beside it.
    pub takes_flags: bool,
}

#[derive(Default)]
struct Walk {
    entries: Vec<Entry>,
    skipped: Vec<PathBuf>,
    /// With links resolved, so that nothing is met twice and no loop is followed.
    met: HashSet<PathBuf>,
}

/// The levels in the order given, each folder's by name; and the TOML files in folders that are not levels.
pub fn gather(paths: &[PathBuf]) -> (Vec<Entry>, Vec<PathBuf>) {
    let mut walk = Walk::default();
    for path in paths {
        if !path.is_dir() {
            walk.level(path, true);
        } else if !walk.folder(path) {
            // A wrong path in a build script must not pass for a folder of good levels.
            let message = format!("there is no level in {}", path.display());
            walk.fault(
                path,
                Failure::new(message, "name a level file, or a folder with levels or maps in it"),
            );
        }
    }
    (walk.entries, walk.skipped)
}

impl Walk {
    fn is_new(&mut self, path: &Path) -> bool {
        self.met.insert(fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()))
    }

    fn fault(&mut self, path: &Path, failure: Failure) {
        self.entries.push(Entry { file: path.to_owned(), fault: Some(failure), takes_flags: false });
    }

    fn level(&mut self, file: &Path, takes_flags: bool) {
        if self.is_new(file) {
            self.entries.push(Entry { file: file.to_owned(), fault: None, takes_flags });
        }
    }

    /// Whether it holds anything to report, now or on an earlier visit.
    fn folder(&mut self, top: &Path) -> bool {
        if !self.is_new(top) {
            return true;
        }
        let (mut pending, mut has_any) = (Vec::new(), false);
        has_any |= !self.list(top, &mut pending);
        while let Some(path) = pending.pop() {
            if path.is_dir() {
                has_any |= self.is_new(&path) && !self.list(&path, &mut pending);
                continue;
            }
            match kinds::of(&path) {
                Kind::Other => {}
                Kind::Skipped => self.skipped.push(path),
                kind => {
                    self.level(&path, matches!(kind, Kind::Map));
                    has_any = true;
                }
            }
        }
        has_any
    }

    /// Adds what is in a folder and not hidden, with the first name on top. Tells whether it could.
    fn list(&mut self, folder: &Path, pending: &mut Vec<PathBuf>) -> bool {
        let names = fs::read_dir(folder)
            .and_then(|entries| entries.map(|entry| Ok(entry?.file_name())).collect::<io::Result<Vec<_>>>());
        match names {
            Ok(mut names) => {
                names.retain(|name| !name.as_encoded_bytes().starts_with(b"."));
                names.sort();
                pending.extend(names.iter().rev().map(|name| folder.join(name)));
                true
            }
            Err(error) => {
                let message = format!("cannot read the folder {}: {error}", folder.display());
                self.fault(folder, Failure::new(message, "check its permissions"));
                false
            }
        }
    }
}
