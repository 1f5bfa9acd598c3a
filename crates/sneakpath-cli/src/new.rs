//! `sneakpath new`: writes a bundled level to a file.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;

use crate::examples::{EXAMPLES, Example, STARTER};
use crate::failure::Failure;
use crate::files::{self, Existing};
use crate::terminal::{plain, print};

#[derive(clap::Args)]
pub struct Arguments {
    /// The file to write [default: the example's name with .toml]
    file: Option<PathBuf>,
    /// Which level to write [default: starter]
    #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(EXAMPLES.map(|e| e.name)))]
    example: Option<String>,
    /// List the bundled levels, and write nothing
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
        return print(&EXAMPLES.map(|example| format!("{:<12}{}\n", example.name, example.about)).concat());
    }
    let (example, file) = (arguments.example.as_deref(), arguments.file.as_deref());
    // `new museum` asks for the museum, not for a starter level in a file of that name.
    let (example, file) = match (example, file.and_then(Path::to_str).and_then(named)) {
        (None, Some(example)) => (example, None),
        _ => (example.and_then(named).unwrap_or(&STARTER), file),
    };
    let file = file.map_or_else(|| PathBuf::from(format!("{}.toml", example.name)), Path::to_owned);
    let shown = plain(&file.display().to_string());
    let existing = if arguments.force { Existing::Replace } else { Existing::Keep };
    files::write(&file, example.text.as_bytes(), existing).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists if !arguments.force => {
            Failure::new(format!("{shown} already exists"), "name another file, or replace it with --force")
        }
        _ => Failure::new(format!("cannot write {shown}: {error}"), "name a file in a writable folder"),
    })?;
    let quote = if shown.contains(' ') { "\"" } else { "" };
    print(&format!("Wrote {shown}. Next: sneakpath analyze {quote}{shown}{quote}\n"))
}
