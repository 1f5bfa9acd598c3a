//! Why a command could not do its work, as the person at the terminal reads it.

use std::fmt;
use std::path::Path;

use sneakpath_analysis::Error;

use crate::terminal::plain;

/// A finished message, safe to show.
#[derive(Debug)]
pub struct Failure(String);

impl Failure {
    /// `message` says what is wrong and `fix` what to change, each on one line.
    pub fn new(message: impl AsRef<str>, fix: impl AsRef<str>) -> Self {
        Self(format!("error: {}\n   fix: {}", plain(message.as_ref()), plain(fix.as_ref())))
    }

    /// With more lines below it.
    pub fn and(self, lines: &str) -> Self {
        Self(format!("{self}\n{}", Self::from_lines(lines)))
    }

    fn from_lines(text: &str) -> Self {
        Self(text.lines().map(plain).collect::<Vec<_>>().join("\n"))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl From<clap::Error> for Failure {
    fn from(error: clap::Error) -> Self {
        Self::from_lines(&error.to_string())
    }
}

impl From<sneakpath::Error> for Failure {
    fn from(error: sneakpath::Error) -> Self {
        Self::from_lines(&format!("error: {error}"))
    }
}

impl From<sneakpath_analysis::Error> for Failure {
    fn from(error: sneakpath_analysis::Error) -> Self {
        match error {
            sneakpath_analysis::Error::Refused { message, fix, .. } => Self::new(message, fix),
            other => Self::from_lines(&format!("error: {other}")),
        }
    }
}

/// The failure for an error about what is in `file`.
pub fn blame(file: &Path, error: impl Into<Error>) -> Failure {
    match error.into() {
        Error::Refused { message, fix, .. } => Failure::new(format!("{}: {message}", file.display()), fix),
        other => other.into(),
    }
}
