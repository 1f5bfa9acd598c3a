//! PLACEHOLDER.

use super::*;

/// PLACEHOLDER.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Bots {}

pub(crate) fn find(
    _asking: Asking,
    _families: &[Family],
    _slack: Option<&Slack>,
) -> Result<Option<Bots>, Error> {
    Ok(Default::default())
}
