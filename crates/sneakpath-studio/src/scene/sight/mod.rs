//! What the guards see, and the maps of light, noise and areas.

use sneakpath::Level;
use sneakpath_analysis::Error;

use super::{Emit, Subject};

pub(super) fn at_one_time(_level: &Level, _time: f64, _emit: Emit) -> Result<(), Error> {
    Ok(())
}

pub(super) fn over_time(_subject: &Subject, _emit: Emit) -> Result<(), Error> {
    Ok(())
}
