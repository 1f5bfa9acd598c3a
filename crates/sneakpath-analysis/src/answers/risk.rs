//! PLACEHOLDER.

use super::*;

/// PLACEHOLDER.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Risks {}

pub(crate) fn find(_asking: Asking) -> Result<Option<Risks>, Error> {
    Ok(Default::default())
}
