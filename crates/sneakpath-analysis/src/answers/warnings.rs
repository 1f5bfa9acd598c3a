//! PLACEHOLDER.

use super::*;

/// PLACEHOLDER.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Warning {}

pub(crate) fn find(_asking: Asking) -> Result<Vec<Warning>, Error> {
    Ok(Default::default())
}
