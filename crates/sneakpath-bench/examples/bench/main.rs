//! The benchmark. It prints one Markdown table; `docs/benchmarks.md` gives the method.

mod ompl;
mod samplers;
mod scale;
mod sweep;
mod table;
mod verdicts;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use sneakpath::Level;
use sneakpath_analysis::Options;

use crate::table::Table;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Times the analyser beside Tremblay's RRT and OMPL's ST-RRT*.
#[derive(Parser)]
struct Arguments {
    /// Use the .toml levels in this folder instead of generated ones
    folder: Option<PathBuf>,
    /// The harness that ompl/build.sh makes; without it ST-RRT* is left out
    #[arg(long, value_name = "PROGRAM")]
    ompl: Option<PathBuf>,
    /// Use a fifth of the levels, to see that everything runs
    #[arg(long)]
    quick: bool,
    /// Measure only these parts
    #[arg(long, value_name = "PART", value_parser = ["verdicts", "samplers", "scale", "sweep"])]
    only: Vec<String>,
    /// Print a level of 500 m with 500 guards and ten minutes, and do nothing else
    #[arg(long)]
    large: bool,
    /// Analyse one level and report on it, as a child of the benchmark
    #[arg(long, hide = true, num_args = 3, value_names = ["SEED", "CHANGE", "THREADS"])]
    child: Option<Vec<u32>>,
}

/// How many generated levels are analysed for their verdicts.
const SURVEYED: usize = 500;
/// How many of the sneakable ones are timed.
const TIMED: usize = 20;
/// How many seeds are compared at two sizes.
const PAIRS: usize = 15;

fn main() -> ExitCode {
    let Err(error) = run(&Arguments::parse()) else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::from(2)
}

fn run(arguments: &Arguments) -> Result<()> {
    if let Some(&[seed, change, threads]) = arguments.child.as_deref() {
        return scale::child(seed, change, threads);
    }
    if arguments.large {
        let mut def = sneakpath_levelgen::scaled(0, 278.0);
        def.guards.truncate(500);
        def.horizon = 600.0;
        print!("{}", def.to_toml());
        return Ok(());
    }
    if cfg!(debug_assertions) {
        return Err("the times of a debug build mean nothing: run with --release".into());
    }
    if let Some(program) = arguments.ompl.as_ref().filter(|program| !program.is_file()) {
        return Err(format!("there is no program {program:?}: make it with ompl/build.sh").into());
    }
    let share = |count: usize| if arguments.quick { count / 5 } else { count };
    let levels = match &arguments.folder {
        Some(folder) => load(folder)?,
        None => {
            let usual = |seed| Level::new(sneakpath_levelgen::usual(seed as u64));
            (0..share(SURVEYED)).map(usual).collect::<std::result::Result<_, _>>()?
        }
    };

    let mut table = Table::default();
    let is_due = |part: &str| {
        let is_due = arguments.only.is_empty() || arguments.only.iter().any(|name| name == part);
        is_due.then(|| eprintln!("Measuring: {part}")).is_some()
    };
    let sneakable = verdicts::sneakable(&levels, share(TIMED))?;
    if is_due("verdicts") {
        verdicts::survey(&levels, &mut table)?;
        let timed = verdicts::time(&sneakable, &mut table)?;
        if let Some(program) = arguments.ompl.as_ref().filter(|_| !timed.is_empty()) {
            ompl::compare(program, &timed, &mut table)?;
        }
    }
    if is_due("samplers") && !sneakable.is_empty() {
        samplers::compare(&sneakable, &mut table)?;
    }
    if arguments.folder.is_none() && is_due("scale") {
        scale::compare(share(PAIRS) as u32, &mut table)?;
    }
    if arguments.folder.is_none() && is_due("sweep") {
        sweep::compare(&mut table)?;
    }
    Ok(table.print()?)
}

fn load(folder: &Path) -> Result<Vec<Level>> {
    let entries = std::fs::read_dir(folder).map_err(|error| format!("cannot list {folder:?}: {error}"))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
    if paths.is_empty() {
        return Err(format!("there are no .toml levels in {folder:?}").into());
    }
    paths.sort();
    paths.iter().map(|path| Ok(Level::load(path)?)).collect()
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// The program's defaults, on a given number of threads.
fn on_threads(threads: usize) -> Options {
    let mut options = Options::default();
    options.threads = Some(threads);
    options
}
