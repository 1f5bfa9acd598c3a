//! How a call ends: a status for the caller, and the words for it kept for each thread.

use std::any::Any;
use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::raw::Out;

/// How a call ended.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SneakpathStatus {
    /// It worked.
    Ok = 0,
    /// A pointer or a callback that is needed was NULL.
    NullPointer = 1,
    /// A handle was freed, never made, or of another kind.
    StaleHandle = 2,
    /// An observer, a target or a ray is not in the world.
    StaleId = 3,
    /// A list or a text did not fit. `count` says what would.
    ShortBuffer = 4,
    /// A string was not UTF-8.
    BadUtf8 = 5,
    /// A number, an enum, a name, a file or a snapshot was refused, or the call makes no sense now.
    Invalid = 6,
    /// A handle is in use by another thread, or by the call that this callback belongs to.
    Busy = 7,
    /// A fault in the library. A handle that was being changed gives this from then on, and can only be
    /// freed.
    Panicked = 8,
    /// A progress callback asked to stop.
    Cancelled = 9,
    /// The library was built without analysis.
    Unsupported = 10,
}

/// A thread's last failure. Its strings are never NULL, and last until that thread's next failure or its end.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SneakpathError {
    /// All of it, for a log: any file and line, what is wrong, and the fix. It may have several lines.
    pub text: *const c_char,
    /// What is wrong.
    pub message: *const c_char,
    /// What to change.
    pub fix: *const c_char,
    /// A SneakpathStatus. It is SNEAKPATH_STATUS_OK, with empty strings, if nothing has failed yet.
    pub status: u32,
    /// The line of a text that is at fault, from 1. Otherwise 0.
    pub line: u32,
    /// The column, likewise.
    pub column: u32,
    /// Zeros.
    pub reserved: [u32; 3],
}

/// Why a call failed. It is boxed so that success stays small.
#[derive(Debug)]
pub(crate) struct Fault(Box<Details>);

#[derive(Debug)]
struct Details {
    status: SneakpathStatus,
    text: String,
    message: String,
    fix: String,
    position: Option<(usize, usize)>,
}

pub(crate) type Result<T = (), E = Fault> = std::result::Result<T, E>;

impl Fault {
    #[cold]
    pub(crate) fn new(status: SneakpathStatus, message: impl Display, fix: impl Display) -> Self {
        let (text, message, fix) =
            (format!("{message}\n   fix: {fix}"), message.to_string(), fix.to_string());
        Self(Box::new(Details { status, text, message, fix, position: None }))
    }

    pub(crate) fn invalid(message: impl Display, fix: impl Display) -> Self {
        Self::new(SneakpathStatus::Invalid, message, fix)
    }

    pub(crate) fn stale(kind: &str) -> Self {
        let fix = "it has been removed or is over: drop its id";
        Self::new(SneakpathStatus::StaleId, format_args!("this {kind} is not in the world"), fix)
    }

    pub(crate) fn panicked(payload: &(dyn Any + Send)) -> Self {
        let words = payload.downcast_ref::<String>().map(String::as_str);
        let words = words.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no reason was given");
        let fix = "free any handle that the call was changing, and report this as a bug";
        Self::new(SneakpathStatus::Panicked, format_args!("the library failed: {words}"), fix)
    }

    /// Says which item of a list is at fault.
    pub(crate) fn in_item(mut self, index: usize) -> Self {
        for words in [&mut self.0.text, &mut self.0.message] {
            words.insert_str(0, &format!("item {index}: "));
        }
        self
    }

    /// Names the file that a text came from, as the runtime does for one that it has read itself.
    pub(crate) fn in_file(mut self, name: &str) -> Self {
        let Details { text, position, .. } = &mut *self.0;
        let located = position.and_then(|(line, column)| {
            Some(format!("{name}:{line}:{column}: {}", text.strip_prefix(&format!("line {line}: "))?))
        });
        *text = located.unwrap_or_else(|| format!("{name}: {text}"));
        self
    }
}

impl From<sneakpath::Error> for Fault {
    #[cold]
    fn from(error: sneakpath::Error) -> Self {
        let mut fault = Self::invalid(error.message(), error.fix());
        (fault.0.text, fault.0.position) = (error.to_string(), error.position());
        fault
    }
}

/// A fault in the form that C reads.
struct Kept {
    status: SneakpathStatus,
    words: [CString; 3],
    position: (usize, usize),
}

thread_local! {
    static LAST: RefCell<Option<Kept>> = const { RefCell::new(None) };
}

/// Runs the body of an entry point, so that nothing unwinds out of it.
#[inline]
pub(crate) fn call(body: impl FnOnce() -> Result) -> SneakpathStatus {
    // What a panic leaves half changed is behind a lock, which it poisons.
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => SneakpathStatus::Ok,
        Ok(Err(fault)) => keep(fault),
        Err(payload) => keep(Fault::panicked(&*payload)),
    }
}

#[cold]
fn keep(fault: Fault) -> SneakpathStatus {
    let Details { status, text, message, fix, position } = *fault.0;
    let words = [text, message, fix].map(|words| CString::new(words.replace('\0', " ")).unwrap_or_default());
    // A thread that is ending has nowhere to keep it, and gets the status alone.
    LAST.try_with(|last| last.replace(Some(Kept { status, words, position: position.unwrap_or_default() })))
        .ok();
    status
}

/// Says why the last call that failed on this thread did so. Calls that work, and this one, leave that as it
/// is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sneakpath_last_error(error: *mut SneakpathError) -> SneakpathStatus {
    let out = match Out::new(error, "error") {
        Ok(out) => out,
        Err(fault) => return fault.0.status,
    };
    let read = |last: &RefCell<Option<Kept>>| {
        let last = last.borrow();
        last.as_ref()
            .map(|kept| (kept.status, kept.words.each_ref().map(|words| words.as_ptr()), kept.position))
    };
    let (status, [text, message, fix], (line, column)) =
        LAST.try_with(read).ok().flatten().unwrap_or((SneakpathStatus::Ok, [c"".as_ptr(); 3], (0, 0)));
    let (status, line, column) = (status as u32, line as u32, column as u32);
    call(|| out.set(SneakpathError { text, message, fix, status, line, column, reserved: [0; 3] }))
}
