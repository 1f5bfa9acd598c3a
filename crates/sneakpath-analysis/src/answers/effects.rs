//! PLACEHOLDER.

use super::*;

/// PLACEHOLDER.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GuardEffect {}

pub(crate) fn find(_asking: Asking) -> Result<Vec<GuardEffect>, Error> {
    Ok(Default::default())
}
