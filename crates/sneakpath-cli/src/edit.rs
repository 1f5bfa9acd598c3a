//! `sneakpath edit`: serves the editor, and opens it in a browser.

use std::path::{Path, PathBuf};
use std::{fs, thread};

use sneakpath_import::Format;
use sneakpath_studio::Editor;

use crate::examples::EXAMPLES;
use crate::failure::Failure;
use crate::import::native_text;
use crate::level_file::{Source, check_native, findings, mistaken};
use crate::terminal::{complain, print};

#[derive(clap::Args)]
pub struct Arguments {
    /// A level file, which need not exist yet, or a map to view [default: choose an example in the browser]
    level: Option<PathBuf>,
    /// The port to listen on, or 0 for any [default: the same each time for a level]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    source: Source,
}

pub fn run(Arguments { level, port, no_open, source }: &Arguments) -> Result<(), Failure> {
    let editor = Editor::new(level.clone(), *port);
    let editor = match (level, source.first_given()) {
        (Some(file), _) if is_map(file)? => viewing(editor, file.clone(), source.clone()),
        (Some(file), flag) => check_native(file, flag).map(|()| editor)?,
        (None, Some(flag)) => {
            return Err(Failure::new(
                format!("{flag} is for a map, and none was given"),
                "name the map's file",
            ));
        }
        (None, None) => with_examples(editor),
    };
    let Err(error) = editor.serve(|address| announce(address, !no_open));
    Err(match port {
        Some(port) => Failure::new(
            format!("cannot listen on port {port}: {error}"),
            "choose another --port, or leave it out",
        ),
        None => Failure::new(
            format!("cannot start the editor: {error}"),
            "check the path, or choose a port with --port",
        ),
    })
}

/// Refuses what is neither a map nor a level. A fault inside the file is shown in the browser instead.
fn is_map(file: &Path) -> Result<bool, Failure> {
    let (shown, is_map) = (file.display(), Format::of(file).is_some());
    let may_be_new = !is_map && file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
    match fs::metadata(file) {
        Ok(found) if found.is_file() => mistaken(file).map_or(Ok(is_map), Err),
        Ok(_) => Err(Failure::new(format!("{shown} is not an ordinary file"), "name a level file")),
        Err(error) if may_be_new && error.kind() == std::io::ErrorKind::NotFound => Ok(false),
        Err(error) => Err(Failure::new(
            format!("cannot read {shown}: {error}"),
            "check the path; for a new level, give a name that ends in .toml",
        )),
    }
}

fn viewing(editor: Editor, file: PathBuf, source: Source) -> Editor {
    editor.importer(move |files| {
        let told = |failure: Failure| failure.to_string().trim_start_matches("error: ").to_owned();
        let imported = source.import_noting(&file, files).map_err(told)?;
        // A copy is saved in the current folder, so the text's paths lead from there.
        let text = native_text(&file, &imported, Path::new("copy.toml")).map_err(told)?;
        let manner = ("Read", &imported.account.lines().take(1).map(str::to_owned).collect());
        let account = [manner].into_iter().chain(findings(&imported.import));
        Ok((text, account.map(|(heading, sentences)| (heading.to_owned(), sentences.clone())).collect()))
    })
}

fn with_examples(editor: Editor) -> Editor {
    EXAMPLES.iter().filter(|example| example.command != "simulate").fold(editor, |editor, example| {
        let profiles = example.needs.map(|(_, name, text)| (name, text));
        editor.example([example.name, example.about, example.text], profiles)
    })
}

fn announce(address: &str, should_open: bool) {
    if let Err(failure) = print(&format!("The editor is at {address}\nPress Ctrl+C to stop it.\n")) {
        complain(&failure.to_string());
    }
    let address = address.to_owned();
    // Some openers return only when the browser closes.
    let open = move || {
        open::that(address).map_err(|_| complain("No browser could be started. Open that address in one."))
    };
    should_open.then(|| thread::spawn(open));
}
