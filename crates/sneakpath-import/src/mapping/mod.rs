//! PLACEHOLDER.

use std::path::Path;

use sneakpath::Error;

/// What the parts of one game's maps mean.
#[derive(Clone, Debug, Default)]
pub struct Mapping {}

impl Mapping {
    /// Reads a mapping file.
    pub fn load(_path: impl AsRef<Path>) -> Result<Self, Error> {
        Ok(Self {})
    }

    /// Reads the text of one.
    pub fn from_toml(_text: &str) -> Result<Self, Error> {
        Ok(Self {})
    }
}
