//! Threads that last for one piece of work. None outlives the call, so an editor can unload the library, and
//! none calls the host, whose scripting runtime may not know them.

use std::ffi::CString;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use sneakpath_analysis::{Error, Progress};

use super::*;

const MOST_THREADS: u32 = 1024;
/// Between calls of `progress`.
const BEAT: Duration = Duration::from_millis(20);

type Watcher<'a> = &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync);

/// What the workers and the calling thread tell each other.
struct Shared<T> {
    latest: Mutex<(String, f64)>,
    is_cancelled: AtomicBool,
    result: Mutex<Option<Result<T>>>,
    ended: Condvar,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<T> Shared<T> {
    fn watch(&self, progress: Progress) -> ControlFlow<()> {
        // A report that is missed costs nothing, and a worker that waits does.
        if let Ok(mut latest) = self.latest.try_lock() {
            progress.stage.clone_into(&mut latest.0);
            latest.1 = progress.done;
        }
        if self.is_cancelled.load(Ordering::Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    /// Passes on the latest report, until the host has asked to stop.
    unsafe fn tell(&self, work: Option<SneakpathWork>) {
        let Some(SneakpathWork { user, progress: Some(progress), .. }) = work else { return };
        if !self.is_cancelled.load(Ordering::Relaxed) {
            let (stage, done) = lock(&self.latest).clone();
            let stage = CString::new(stage).unwrap_or_default();
            // SAFETY: by the contract the callback takes these arguments and returns. `stage` outlives the
            // call.
            let carries_on = unsafe { progress(user, stage.as_ptr(), done) } != 0;
            self.is_cancelled.store(!carries_on, Ordering::Relaxed);
        }
    }

    fn wait(&self) -> Option<Result<T>> {
        let waited = self.ended.wait_timeout_while(lock(&self.result), BEAT, |result| result.is_none());
        waited.unwrap_or_else(PoisonError::into_inner).0.take()
    }
}

pub(super) unsafe fn run<T: Send + 'static>(
    work: Option<SneakpathWork>,
    job: impl FnOnce(Watcher) -> Result<T, Error> + Send + 'static,
) -> Result<T> {
    let threads = work.map_or(Ok(0), |work| unused(&work.reserved).map(|()| work.threads))?;
    if threads > MOST_THREADS {
        let fix = format_args!("use 0 to {MOST_THREADS}");
        return Err(Fault::invalid(format_args!("{threads} threads is out of range"), fix));
    }
    let shared = Arc::new(Shared {
        latest: Mutex::new(("starting".to_owned(), 0.0)),
        is_cancelled: AtomicBool::new(false),
        result: Mutex::new(None),
        ended: Condvar::new(),
    });
    shared.tell(work);

    let mut workers = Vec::new();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads as usize).spawn_handler(|worker| {
        workers.push(thread::Builder::new().name("sneakpath".into()).spawn(|| worker.run())?);
        Ok(())
    });
    let result = pool.build().map(|pool| {
        let theirs = Arc::clone(&shared);
        pool.spawn(move || {
            let result = match catch_unwind(AssertUnwindSafe(|| job(&|progress| theirs.watch(progress)))) {
                Ok(result) => result.map_err(Fault::from),
                Err(payload) => Err(Fault::panicked(&*payload)),
            };
            *lock(&theirs.result) = Some(result);
            theirs.ended.notify_one();
        });
        loop {
            match shared.wait() {
                Some(result) => break result,
                None => shared.tell(work),
            }
        }
    });
    // The pool has been dropped, which tells them to end.
    workers.into_iter().for_each(|worker| drop(worker.join()));
    match result {
        Err(error) => Err(Fault::invalid(format_args!("cannot start threads: {error}"), "use fewer")),
        Ok(_) if shared.is_cancelled.load(Ordering::Relaxed) => Err(Error::Cancelled.into()),
        Ok(result) => result,
    }
}
