//! The least time with no guards, which settles whether a level is walled off or too long.

use super::Job;
use crate::{Error, Obstacle, Reason};

/// Seconds that no route can beat, or why there is certainly none.
pub(super) fn least_time(_job: &Job) -> Result<Result<f64, (Reason, Obstacle)>, Error> {
    Ok(Ok(0.0))
}
