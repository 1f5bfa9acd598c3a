//! `sneakpath path`: ways across a level or a Moving AI map.

mod scenarios;

use std::path::PathBuf;

use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Arguments {
    /// The Moving AI map
    #[arg(value_name = "MAP")]
    file: PathBuf,
    /// A Moving AI scenario file: find the shortest length for each of its lines
    #[arg(long, value_name = "FILE")]
    scen: PathBuf,
    /// Print one JSON object instead of the summary
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    scenarios::run(&arguments.file, &arguments.scen, arguments.json)
}
