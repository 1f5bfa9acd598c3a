//! `sneakpath edit`: serves the editor, and opens it in a browser.

use std::path::PathBuf;

use crate::failure::Failure;
use crate::terminal::print;

#[derive(clap::Args)]
pub struct Arguments {
    /// The level file
    level: PathBuf,
    /// The port to listen on
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address
    #[arg(long)]
    no_open: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let ready = |address: &str| drop(print(&format!("{address}\n")));
    sneakpath_studio::serve(arguments.level.clone(), arguments.port.unwrap_or(0), ready)
        .map_err(|error| Failure::new(error.to_string(), "try another --port"))
}
