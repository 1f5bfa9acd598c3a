//! The live editor's server. The browser holds the edits, and sends the whole draft with each request.

mod analysing;
pub(crate) mod document;
mod draft;
mod gate;
mod inspecting;
mod opening;
mod play;
mod saving;
mod server;
mod stored;
mod watch;

use std::convert::Infallible;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::{env, fs, io};

use self::watch::Watch;

/// A map as the text of a level file, and what was made of it as sentences under headings; or why it cannot be read.
type Imported = Result<(String, Vec<(String, Vec<String>)>), String>;
/// It adds each file that it tried to read to the list.
type Importer = Box<dyn Fn(&mut Vec<PathBuf>) -> Imported + Send + Sync>;

/// The live editor, served to a browser on this machine.
#[derive(Default)]
pub struct Editor {
    file: Option<PathBuf>,
    port: Option<u16>,
    importer: Option<Importer>,
    examples: Vec<Example>,
}

struct Example {
    name: &'static str,
    about: &'static str,
    text: &'static str,
    /// The name and text of the profile file that it names.
    profiles: Option<(&'static str, &'static str)>,
}

impl Editor {
    /// The editor of `file`, which need not exist yet. With none, it saves a new level in the current folder.
    ///
    /// With no `port`, the same file gets the same port while that is free. Port 0 is any port.
    pub fn new(file: Option<PathBuf>, port: Option<u16>) -> Self {
        Self { file, port, ..Self::default() }
    }

    /// Makes the file a read-only map, which `importer` reads.
    #[doc(hidden)]
    pub fn importer(self, importer: impl Fn(&mut Vec<PathBuf>) -> Imported + Send + Sync + 'static) -> Self {
        Self { importer: Some(Box::new(importer)), ..self }
    }

    /// Offers a level to start from when there is no file.
    #[doc(hidden)]
    pub fn example(
        mut self,
        [name, about, text]: [&'static str; 3],
        profiles: Option<(&'static str, &'static str)>,
    ) -> Self {
        self.examples.push(Example { name, about, text, profiles });
        self
    }

    /// Tells `ready` the address, and serves until the program ends. It returns only if it cannot begin.
    pub fn serve(self, ready: impl FnOnce(&str)) -> io::Result<Infallible> {
        let Self { file, port, importer, examples } = self;
        let source = match (file.as_deref().map(located).transpose()?, importer) {
            (Some(file), Some(importer)) => Source::Map(file, importer),
            (Some(file), None) => Source::Level(file),
            (None, _) => Source::Nothing,
        };
        let desk = Arc::new(Desk {
            token: gate::token()?,
            home: fs::canonicalize(env::current_dir()?)?,
            source: Mutex::new(Arc::new(source)),
            is_port_given: port.is_some(),
            moved_to: OnceLock::new(),
            examples,
            watch: Watch::new(),
            saving: Mutex::new(()),
        });
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            ready(&server::listen(&desk, port)?);
            std::future::pending().await
        })
    }
}

/// Where the level comes from. Its paths are as `located` gives them.
enum Source {
    Nothing,
    Level(PathBuf),
    Map(PathBuf, Importer),
}

/// What every request may use.
pub(crate) struct Desk {
    token: String,
    /// The folder that the program was started in.
    home: PathBuf,
    /// It becomes a level when one is saved under a new name, and then stays that level.
    source: Mutex<Arc<Source>>,
    is_port_given: bool,
    /// The address of a level that has been saved under a new name.
    moved_to: OnceLock<String>,
    examples: Vec<Example>,
    watch: Watch,
    /// Held from looking at the file until it has been replaced.
    saving: Mutex<()>,
}

impl Desk {
    fn source(&self) -> Arc<Source> {
        Arc::clone(&locked(&self.source))
    }

    /// What the port and the browser's draft are named after.
    fn key(&self) -> PathBuf {
        match &*self.source() {
            Source::Nothing => self.home.clone(),
            Source::Level(file) | Source::Map(file, _) => file.clone(),
        }
    }
}

/// A job that panicked must not take later ones with it.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The one path of `file` from any folder: links to folders are followed, as far as they exist.
fn located(file: &Path) -> io::Result<PathBuf> {
    let file = std::path::absolute(file)?;
    let real = |folder: &Path| Some(fs::canonicalize(folder).ok()?.join(file.strip_prefix(folder).ok()?));
    Ok(file.ancestors().skip(1).find_map(real).unwrap_or_else(|| file.clone()))
}
