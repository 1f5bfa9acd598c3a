//! PLACEHOLDER.

use std::path::Path;

use sneakpath::Error;

use crate::files::Files;
use crate::scene::Scene;

pub(crate) fn read(_files: &Files, _path: &Path) -> Result<Scene, Error> {
    Err(Error::new("PLACEHOLDER", "PLACEHOLDER"))
}
