//! A progress bar on standard error, which appears only on a terminal and only once work has proved long.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use sneakpath_analysis::Progress;

use crate::terminal::plain;

/// Work that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);
const STEPS: u64 = 1000;

/// It clears its line when dropped.
pub struct Bar {
    /// `None` when nobody is watching.
    due: Option<Instant>,
    shown: OnceLock<ProgressBar>,
}

impl Bar {
    pub fn new() -> Self {
        Self { due: io::stderr().is_terminal().then(|| Instant::now() + PATIENCE), shown: OnceLock::new() }
    }

    /// Any thread may call this. It never cancels the work.
    pub fn report(&self, progress: Progress) -> ControlFlow<()> {
        if self.due.is_some_and(|due| Instant::now() >= due) {
            let bar = self.shown.get_or_init(|| {
                let style = ProgressStyle::with_template("[{bar:30}] {percent:>3}% {wide_msg}");
                ProgressBar::new(STEPS)
                    .with_style(style.expect("the template is fixed").progress_chars("=> "))
            });
            bar.set_position((progress.done * STEPS as f64) as u64);
            bar.set_message(plain(progress.stage));
        }
        ControlFlow::Continue(())
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        if let Some(bar) = self.shown.get() {
            bar.finish_and_clear();
        }
    }
}
