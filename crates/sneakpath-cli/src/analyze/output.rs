//! The folder that an analysis leaves behind.

use std::io;
use std::path::{Path, PathBuf};

use sneakpath::Level;
use sneakpath_analysis::Analysis;

use super::Arguments;
use crate::failure::Failure;
use crate::files::{self, Existing};

const JSON_FILE: &str = "analysis.json";

/// Where to write.
pub struct Output(PathBuf);

impl Output {
    /// What the flags ask for, if anything. It fails now, not after long work, if the folder is unwritable.
    pub fn plan(arguments: &Arguments) -> Result<Option<Self>, Failure> {
        let folder = match &arguments.out {
            Some(folder) => folder.clone(),
            None if arguments.json || arguments.verdict_only => return Ok(None),
            None => Path::new("sneakpath-out").join(arguments.level.file_stem().unwrap_or_default()),
        };
        files::check_folder(&folder).map_err(|error| unwritable(&folder, &error))?;
        Ok(Some(Self(folder)))
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    /// Returns the names of the files written.
    pub fn write(&self, _: &Level, _: &Analysis, json: &str) -> Result<Vec<&'static str>, Failure> {
        let path = self.0.join(JSON_FILE);
        files::write(&path, json.as_bytes(), Existing::Replace).map_err(|error| unwritable(&path, &error))?;
        Ok(vec![JSON_FILE])
    }
}

fn unwritable(path: &Path, error: &io::Error) -> Failure {
    Failure::new(format!("cannot write to {}: {error}", path.display()), "name a writable folder with --out")
}
