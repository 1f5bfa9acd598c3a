//! PLACEHOLDER.

use super::*;

/// PLACEHOLDER.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Family {
    /// The part of the routes that belongs to it, from 0 to 1.
    pub share: f64,
    /// A typical route.
    #[serde(serialize_with = "crate::json::route")]
    pub route: Route,
}

pub(crate) fn find(_asking: Asking) -> Result<Vec<Family>, Error> {
    Ok(Default::default())
}
