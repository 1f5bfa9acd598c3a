//! PLACEHOLDER.

use super::*;

/// PLACEHOLDER.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Slack {
    /// The seconds by which a player on `route` may be late.
    pub seconds: f64,
    /// The most forgiving route found.
    #[serde(serialize_with = "crate::json::route")]
    pub route: Route,
}

pub(crate) fn find(_asking: Asking) -> Result<Option<Slack>, Error> {
    Ok(Default::default())
}

/// Looks for a route with at least this much slack, in a sneakable level. Far cheaper than `find`.
pub(crate) fn at_least(_asking: Asking, _seconds: f64) -> Result<Showing, Error> {
    Ok(Showing::Open)
}
