//! `sneakpath path`: ways across a level or a Moving AI map.

mod scenarios;
mod styles;

use std::path::PathBuf;

use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Arguments {
    /// A level file, or a Tiled, LDtk, glTF or Moving AI file
    #[arg(value_name = "LEVEL")]
    file: PathBuf,
    /// A Moving AI scenario file: find the shortest length for each of its lines
    #[arg(long, value_name = "FILE", conflicts_with_all = ["mapping", "level_name", "editor_coordinates"])]
    scen: Option<PathBuf>,
    #[command(flatten)]
    trip: styles::Arguments,
    /// Print one JSON object instead of the summary, and write no files unless --out is given
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: crate::level_file::Flags,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    match &arguments.scen {
        Some(scen) => scenarios::run(&arguments.file, scen, arguments.json),
        None => styles::run(&arguments.file, &arguments.trip, &arguments.flags, arguments.json),
    }
}
