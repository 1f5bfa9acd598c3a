//! From the paths on the command line to the level files to check.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use sneakpath::bulk::{is_meant_as_level, read_text};

use crate::failure::Failure;

/// A file to check, or a folder that gave none.
pub struct Entry {
    pub file: PathBuf,
    pub fault: Option<Failure>,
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
            walk.level(path);
        } else if !walk.folder(path) {
            // A wrong path in a build script must not pass for a folder of good levels.
            let message = format!("there is no level in {}", path.display());
            walk.fault(path, Failure::new(message, "name a level file, or a folder with .toml levels in it"));
        }
    }
    (walk.entries, walk.skipped)
}

impl Walk {
    fn is_new(&mut self, path: &Path) -> bool {
        self.met.insert(fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()))
    }

    fn fault(&mut self, path: &Path, failure: Failure) {
        self.entries.push(Entry { file: path.to_owned(), fault: Some(failure) });
    }

    fn level(&mut self, file: &Path) {
        if self.is_new(file) {
            self.entries.push(Entry { file: file.to_owned(), fault: None });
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
            } else if !is_toml_file(&path) {
                continue;
            } else if read_text(&path).is_ok_and(|text| !is_meant_as_level(&text)) {
                self.skipped.push(path);
            } else {
                self.level(&path);
                has_any = true;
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

/// A link to nothing counts, so that it is reported. A pipe does not, since reading it would never end.
fn is_toml_file(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
        && (path.is_file() || !path.exists())
}
