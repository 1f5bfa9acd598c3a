//! Telling the browser when a file that the level depends on has changed.
//!
//! Folders are watched and not files, since editors save by putting a new file in the old one's place.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;
use std::{fs, iter, thread};

use axum::Router;
use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::routing::get;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio_stream::wrappers::UnboundedReceiverStream;

use super::{Desk, located, locked};

/// How long files must rest before they are taken to be whole.
const REST: Duration = Duration::from_millis(60);
/// A file that never rests is reported after this many events.
const MOST_EVENTS: usize = 50;

pub(super) struct Watch {
    wanted: Arc<Mutex<Wanted>>,
    /// Apart from `wanted`, as the watcher waits for its own thread, which looks at that.
    folders: Mutex<Folders>,
}

#[derive(Default)]
struct Wanted {
    level: BTreeSet<PathBuf>,
    profiles: BTreeSet<PathBuf>,
    /// How often the profile file has changed.
    profile_changes: u64,
    listeners: Vec<UnboundedSender<Result<String, Infallible>>>,
}

struct Folders {
    watcher: notify::Result<RecommendedWatcher>,
    watched: BTreeSet<PathBuf>,
    failure: Option<String>,
}

/// A line of JSON at once, and another after each change.
pub(super) fn routes() -> Router<Arc<Desk>> {
    let changes = async |State(desk): State<Arc<Desk>>| {
        let ((sender, receiver), mut wanted) = (unbounded_channel(), locked(&desk.watch.wanted));
        let _ = sender.send(Ok(wanted.line()));
        wanted.listeners.retain(|listener| !listener.is_closed());
        wanted.listeners.push(sender);
        let lines = Body::from_stream(UnboundedReceiverStream::new(receiver));
        ([(header::CONTENT_TYPE, "application/x-ndjson")], lines)
    };
    Router::new().route("/api/changes", get(changes))
}

impl Wanted {
    fn line(&self) -> String {
        format!("{{\"profiles\":{}}}\n", self.profile_changes)
    }

    /// Whether it matters. A change to a folder may be one to all that is in it.
    fn note(&mut self, event: &notify::Result<Event>) -> bool {
        let touches = |files: &BTreeSet<PathBuf>| match event {
            Ok(event) if event.kind.is_access() => false,
            Ok(event) if !event.need_rescan() => {
                event.paths.iter().any(|path| files.iter().any(|file| file.starts_with(path)))
            }
            _ => true,
        };
        let (is_of_level, is_of_profiles) = (touches(&self.level), touches(&self.profiles));
        self.profile_changes += u64::from(is_of_profiles);
        is_of_level || is_of_profiles
    }
}

/// The file, and what it leads to if it is a link.
fn names(file: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    [located(file), fs::canonicalize(file)].into_iter().flatten()
}

impl Watch {
    pub fn new() -> Self {
        let (wanted, (sender, changes)) = (Arc::<Mutex<Wanted>>::default(), mpsc::channel());
        let (noted, told) = (Arc::clone(&wanted), Arc::clone(&wanted));
        let watcher = notify::recommended_watcher(move |event| {
            if locked(&noted).note(&event) {
                let _ = sender.send(());
            }
        });
        thread::spawn(move || {
            while changes.recv().is_ok() {
                iter::from_fn(|| changes.recv_timeout(REST).ok()).take(MOST_EVENTS).for_each(drop);
                let mut wanted = locked(&told);
                let line = wanted.line();
                wanted.listeners.retain(|listener| listener.send(Ok(line.clone())).is_ok());
            }
        });
        Self { wanted, folders: Mutex::new(Folders { watcher, watched: BTreeSet::new(), failure: None }) }
    }

    /// Watches these as the files that the level is read from.
    pub fn level(&self, files: Vec<PathBuf>) {
        locked(&self.wanted).level = files.iter().flat_map(|file| names(file)).collect();
        self.renew();
    }

    /// Adds to them.
    pub fn also(&self, files: &[PathBuf]) {
        locked(&self.wanted).level.extend(files.iter().flat_map(|file| names(file)));
        self.renew();
    }

    /// Watches this as the profile file. It is quick if that is what it was.
    pub fn profiles(&self, file: &Path) {
        let new: BTreeSet<_> = names(file).collect();
        let old = std::mem::replace(&mut locked(&self.wanted).profiles, new.clone());
        if old != new {
            self.renew();
        }
    }

    /// Why changes may go unseen.
    pub fn failure(&self) -> Option<String> {
        locked(&self.folders).failure.clone()
    }

    /// Each folder is asked for again, as it may have been removed and made anew.
    fn renew(&self) {
        let Folders { watcher, watched, failure } = &mut *locked(&self.folders);
        let folder =
            |file: &PathBuf| file.ancestors().skip(1).find(|above| above.is_dir()).map(Path::to_owned);
        let wanted = locked(&self.wanted);
        let folders: BTreeSet<_> = wanted.level.union(&wanted.profiles).filter_map(folder).collect();
        drop(wanted);
        *failure = match watcher {
            Ok(watcher) => {
                watched.difference(&folders).for_each(|folder| drop(watcher.unwatch(folder)));
                let watch = |folder: &PathBuf| watcher.watch(folder, RecursiveMode::NonRecursive).err();
                folders.iter().filter_map(watch).map(|error| error.to_string()).max()
            }
            Err(error) => Some(error.to_string()),
        };
        *watched = folders;
    }
}
