//! One question put to a level, and the surroundings in which it is worked on.

use std::ops::ControlFlow;

use sneakpath::bulk::V;
use sneakpath::{Level, Zone};

use crate::{Error, Progress};

/// Takes reports of progress, and may break to cancel the work.
pub(crate) type Watcher<'a> = &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync);

/// Reports, and fails if the watcher wants the work stopped.
pub(crate) fn report(watcher: Watcher, stage: &str, done: f64) -> Result<(), Error> {
    match watcher(Progress::new(stage, done.clamp(0.0, 1.0))) {
        ControlFlow::Continue(()) => Ok(()),
        ControlFlow::Break(()) => Err(Error::Cancelled),
    }
}

/// Can the player get from the start to the goal within `horizon`, entering no zone of `avoid`?
#[derive(Clone)]
pub(crate) struct Task<'a> {
    pub level: &'a Level,
    pub horizon: f64,
    pub avoid: Vec<&'a Zone>,
    pub watcher: Watcher<'a>,
    /// Bytes of a sweep's history to hold at once. Past that it keeps checkpoints and recomputes.
    pub memory: usize,
}

impl Task<'_> {
    pub(crate) fn start(&self) -> V {
        self.level.def().player.start.into()
    }

    pub(crate) fn speed(&self) -> f64 {
        self.level.def().player.speed
    }

    /// Its centre and radius.
    pub(crate) fn goal(&self) -> (V, f64) {
        let goal = &self.level.def().goal;
        (goal.at.into(), goal.radius)
    }

    pub(crate) fn report(&self, stage: &str, done: f64) -> Result<(), Error> {
        report(self.watcher, stage, done)
    }
}
