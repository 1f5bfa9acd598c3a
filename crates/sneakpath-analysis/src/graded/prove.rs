//! The generous sweep over meters.

use super::Job;
use crate::{Error, Obstacle};

pub(super) enum Proof {
    /// There is certainly no route, as this cell shows.
    Closed { obstacle: Obstacle, cell: f64 },
    /// A player given every benefit of the doubt gets through, in no less than these seconds.
    Open { obstacle: Obstacle, seconds: f64 },
}

pub(super) fn prove(job: &Job) -> Result<Proof, Error> {
    let (text, at) = ("No route was found, and none was ruled out.".to_owned(), job.level.def().player.start);
    let obstacle =
        Obstacle { text, at, time: None, guards: Vec::new(), walls: Vec::new(), zones: Vec::new() };
    Ok(Proof::Open { obstacle, seconds: 0.0 })
}
