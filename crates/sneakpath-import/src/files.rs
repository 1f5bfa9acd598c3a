//! The files that a reader may open: those on disk, or a set held in memory.

use std::cell::RefCell;
use std::fs;
use std::io::Read;
use std::path::{Component, Path, PathBuf};

use sneakpath::Error;
use sneakpath::bulk::decode_text;

/// The largest file read, and the most that any one piece of data may unpack to, in bytes.
pub(crate) const MAX_BYTES: usize = 256 << 20;

pub(crate) struct Files<'a> {
    memory: Option<&'a [(&'a str, &'a [u8])]>,
    /// Those on disk that were asked for, whether or not they could be read.
    pub(crate) asked: RefCell<Vec<PathBuf>>,
}

impl<'a> Files<'a> {
    pub(crate) fn disk() -> Self {
        Self { memory: None, asked: RefCell::default() }
    }

    pub(crate) fn memory(files: &'a [(&'a str, &'a [u8])]) -> Self {
        Self { memory: Some(files), asked: RefCell::default() }
    }

    /// The file that `file` names as `name`, with either kind of slash, and in another letter case if there is
    /// none in that one: Windows and macOS do not tell cases apart.
    pub(crate) fn beside(&self, file: &Path, name: &str) -> PathBuf {
        let (mut path, name) = (file.with_file_name(""), name.replace('\\', "/"));
        for part in Path::new(&name).components() {
            match part {
                Component::CurDir => {}
                Component::ParentDir if self.memory.is_some() => drop(path.pop()),
                Component::Normal(name) if self.memory.is_none() && !path.join(name).exists() => {
                    let folded = |name: &std::ffi::OsStr| name.to_string_lossy().to_lowercase();
                    let entries = fs::read_dir(Path::new(".").join(&path)).into_iter().flatten().flatten();
                    let alike =
                        entries.map(|entry| entry.file_name()).filter(|own| folded(own) == folded(name));
                    path.push(alike.min().as_deref().unwrap_or(name));
                }
                part => path.push(part),
            }
        }
        path
    }

    pub(crate) fn bytes(&self, path: &Path) -> Result<Vec<u8>, Error> {
        let unreadable = |why: String| {
            Error::new(format!("cannot read the file: {why}"), "check the path")
                .in_file(&path.display().to_string())
        };
        if let Some(files) = self.memory {
            let file = files.iter().find(|file| Path::new(file.0) == path);
            return file
                .map(|file| file.1.to_vec())
                .ok_or_else(|| unreadable("there is none of that name".into()));
        }
        self.asked.borrow_mut().push(path.to_owned());
        // A pipe or a device might never end.
        if !fs::metadata(path).map_err(|error| unreadable(error.to_string()))?.is_file() {
            return Err(unreadable("it is not an ordinary file".into()));
        }
        let mut bytes = Vec::new();
        fs::File::open(path)
            .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| unreadable(error.to_string()))?;
        if bytes.len() > MAX_BYTES {
            let message = format!("the file is larger than the limit of {} MB", MAX_BYTES >> 20);
            return Err(Error::new(message, "split it, or simplify it").in_file(&path.display().to_string()));
        }
        Ok(bytes)
    }

    /// UTF-8, UTF-16 or Windows-1252, with no byte order mark left.
    pub(crate) fn text(&self, path: &Path) -> Result<String, Error> {
        let text =
            decode_text(self.bytes(path)?).map_err(|error| error.in_file(&path.display().to_string()))?;
        Ok(text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text))
    }
}
