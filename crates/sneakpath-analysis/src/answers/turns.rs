//! One line of progress for parts of the work that run side by side.

use std::ops::ControlFlow;
use std::sync::Mutex;

use crate::Progress;
use crate::task::Watcher;

/// Shows the progress of one part until it ends, and then that of the next to report.
pub(super) struct Turns<'a> {
    watcher: Watcher<'a>,
    shown: Mutex<Shown>,
}

#[derive(Clone, Default)]
struct Shown {
    part: Option<usize>,
    stage: std::sync::Arc<str>,
    done: f64,
}

impl<'a> Turns<'a> {
    pub(super) fn new(watcher: Watcher<'a>) -> Self {
        Self { watcher, shown: Mutex::default() }
    }

    /// Does the part of this number. Whoever's turn it is, every report asks the watcher whether to go on.
    pub(super) fn take<T>(&self, part: usize, work: impl FnOnce(Watcher) -> T) -> T {
        let lock = || self.shown.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let report = |progress: Progress| -> ControlFlow<()> {
            let mut shown = lock();
            if *shown.part.get_or_insert(part) == part {
                if *shown.stage != *progress.stage {
                    shown.stage = progress.stage.into();
                }
                shown.done = progress.done;
            }
            let Shown { stage, done, .. } = shown.clone();
            drop(shown);
            (self.watcher)(Progress::new(&stage, done))
        };
        let result = work(&report);
        lock().part.take_if(|shown| *shown == part);
        result
    }
}
