//! PLACEHOLDER.

mod solids;
mod tiles;

use sneakpath::Error;

use crate::scene::Scene;
use crate::{Import, Options};

pub(crate) fn level(_scene: &Scene, _options: &Options) -> Result<Import, Error> {
    Err(Error::new("PLACEHOLDER", "PLACEHOLDER"))
}
