//! PLACEHOLDER.

use super::*;

/// PLACEHOLDER.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Places {}

pub(crate) fn find(_asking: Asking) -> Result<Option<Places>, Error> {
    Ok(Default::default())
}
