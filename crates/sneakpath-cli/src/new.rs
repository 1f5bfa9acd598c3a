//! `sneakpath new`: writes a bundled level or scenario to a file.

use std::ffi::OsStr;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;

use crate::examples::{EXAMPLES, Example, STARTER};
use crate::failure::Failure;
use crate::files::{Existing, Staged};
use crate::folder::refusal;
use crate::terminal::{plain, print};

#[derive(clap::Args)]
pub struct Arguments {
    /// The file to write [default: the example's name with .toml]
    file: Option<PathBuf>,
    /// Which level or scenario to write [default: starter]
    #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(EXAMPLES.map(|e| e.name)))]
    example: Option<String>,
    /// List the bundled levels and scenarios, and write nothing
    #[arg(long, conflicts_with_all = ["file", "example", "force"])]
    list: bool,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

fn named(name: &str) -> Option<&'static Example> {
    EXAMPLES.iter().find(|example| example.name == name)
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    if arguments.list {
        return print(&EXAMPLES.map(|example| format!("{:<17}{}\n", example.name, example.about)).concat());
    }
    let (example, file) = (arguments.example.as_deref(), arguments.file.as_deref());
    // `new museum` asks for the museum, not for a starter level in a file of that name.
    let (example, file) = match (example, file.and_then(Path::to_str).and_then(named)) {
        (None, Some(example)) => (example, None),
        _ => (example.and_then(named).unwrap_or(&STARTER), file),
    };
    let file = file.map_or_else(|| PathBuf::from(format!("{}.toml", example.name)), Path::to_owned);
    let route = example.route.map(|text| {
        let mut name = file.file_stem().unwrap_or_default().to_owned();
        name.push("-route.json");
        (file.with_file_name(name), text)
    });
    // Looked for first, so that a level is not left without its route.
    if let Some((path, _)) = route.as_ref().filter(|(path, _)| path.exists() && !arguments.force) {
        return Err(taken(path));
    }
    // Scenarios share their levels, so one that is already there as it came is no obstacle.
    let needed = example.needs.map(|(what, name, text)| (what, file.with_file_name(name), text));
    if let Some((what, path, text)) = &needed {
        let is_other = path.exists() && std::fs::read(path).ok().is_none_or(|old| old != text.as_bytes());
        if path.file_name().map(OsStr::to_ascii_lowercase) == file.file_name().map(OsStr::to_ascii_lowercase)
        {
            return Err(Failure::new(
                format!("{} is the name of its {what}", file.display()),
                "name another file",
            ));
        } else if is_other && !arguments.force {
            let message = format!("{} already exists, and is not this example's {what}", path.display());
            return Err(Failure::new(message, "name a file in another folder, or replace it with --force"));
        }
    }
    let existing = if arguments.force { Existing::Replace } else { Existing::Keep };
    let mut contents = vec![(&file, example.text, existing)];
    contents.extend(needed.iter().map(|(_, path, text)| (path, *text, Existing::Replace)));
    contents.extend(route.iter().map(|(path, text)| (path, *text, existing)));
    write(&contents)?;
    let (shown, word) = (plain(&file.display().to_string()), as_word(&file));
    if let Some((what, path, _)) = needed {
        let (path, command) = (plain(&path.display().to_string()), example.command);
        return print(&format!("Wrote {shown} and its {what}, {path}. Next: sneakpath {command} {word}\n"));
    }
    let Some((route, _)) = route else {
        return print(&format!("Wrote {shown}. Next: sneakpath {} {word}\n", example.command));
    };
    print(&format!(
        "Wrote {shown} and a route. Next: sneakpath simulate {word} --route {}\n",
        as_word(&route)
    ))
}

/// None is placed until all are whole.
fn write(contents: &[(&PathBuf, &str, Existing)]) -> Result<(), Failure> {
    let unwritable = |file: &Path, error| refusal(file, &error, "name a file in a writable folder");
    let staged: Result<Vec<_>, _> = contents
        .iter()
        .map(|(file, text, _)| Staged::new(file, text.as_bytes()).map_err(|error| unwritable(file, error)))
        .collect();
    staged?.into_iter().zip(contents).try_for_each(|(staged, &(file, _, existing))| {
        staged.place(existing).map_err(|error| match (error.kind(), existing) {
            (ErrorKind::AlreadyExists, Existing::Keep) => taken(file),
            _ => unwritable(file, error),
        })
    })
}

pub fn taken(file: &Path) -> Failure {
    Failure::new(
        format!("{} already exists", file.display()),
        "name another file, or replace it with --force",
    )
}

/// A path as one word of a command.
pub fn as_word(file: &Path) -> String {
    let shown = plain(&file.display().to_string());
    if shown.contains(' ') { format!("\"{shown}\"") } else { shown }
}
