//! `sneakpath check`: files and folders of levels in; each rule's outcome, and an exit status, out.

mod evidence;
mod gather;
mod junit;
mod kinds;
mod results;
mod summary;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use sneakpath_analysis::Progress;
use sneakpath_analysis::rules::check_with;

use self::gather::{Entry, gather};
use self::results::{LevelResult, Results};
use crate::failure::{Failure, blame};
use crate::files::{self, Existing};
use crate::folder;
use crate::level_file::{Flags, Opened};
use crate::progress::Bar;
use crate::report::titled;
use crate::terminal::{complain, print};

const JSON_FILE: &str = "check.json";

#[derive(clap::Args)]
pub struct Arguments {
    /// Level files and maps, and folders to search for them
    #[arg(value_name = "LEVEL", required = true)]
    levels: Vec<PathBuf>,
    /// Print one JSON object instead of the report, and write no pictures unless --out is given
    #[arg(long)]
    json: bool,
    /// Also write the results to this file as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// The folder for the picture and route of each rule that fails [default: sneakpath-out/check]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// How many threads to use. The result is the same on any number [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    #[command(flatten)]
    flags: Flags,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    // Before the long work. The default folder is not tried, since a run in which all passes needs none.
    arguments.out.iter().try_for_each(|out| folder::check(out, [JSON_FILE]))?;
    if let Some(file) = &arguments.junit {
        let refusal = file.is_dir().then(|| std::io::ErrorKind::IsADirectory.into());
        let folder = Path::new(".").join(file).with_file_name("");
        refusal.map_or_else(|| files::check_folder(&folder), Err).map_err(|error| no_junit(file, &error))?;
    }
    let default = (!arguments.json).then(|| Path::new(folder::DEFAULT).join("check"));
    let out = arguments.out.clone().or(default);
    let (entries, skipped) = gather(&arguments.levels);

    // To rayon, 0 threads means all cores.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.map_or(0, usize::from)).build();
    let pool =
        pool.map_err(|error| Failure::new(format!("cannot start threads: {error}"), "lower --threads"))?;
    let results =
        Results::new(pool.install(|| check_all(entries, &arguments.flags, out.as_deref())), &skipped);

    results
        .levels
        .iter()
        .flat_map(|level| [&level.account, &level.error])
        .flatten()
        .for_each(|text| complain(text));
    // Files first, so that a script which has the JSON has the files too.
    let mut written = Ok(());
    if let Some(file) = &arguments.junit {
        let wrote = junit::xml(&results).and_then(|xml| files::write(file, &xml, Existing::Replace));
        written = wrote.map_err(|error| no_junit(file, &error));
    }
    let json = results.to_json();
    if let Some(out) = &arguments.out {
        written = written.and(folder::write(out, [(JSON_FILE, &json)]));
    }
    print(&if arguments.json { json } else { summary::tell(&results) })?;
    written.map(|()| ExitCode::from(results.exit_status()))
}

fn no_junit(file: &Path, error: &std::io::Error) -> Failure {
    folder::refusal(file, error, "name a writable file with --junit")
}

/// In the order of `entries`, whichever finishes first.
fn check_all(entries: Vec<Entry>, flags: &Flags, out: Option<&Path>) -> Vec<LevelResult> {
    let (bar, done, count) = (Bar::new(), AtomicUsize::new(0), entries.len());
    let folders = evidence::folder_names(entries.iter().map(|entry| entry.file.as_path()));
    let check = |(Entry { file, fault, takes_flags }, name): (Entry, String)| {
        let (mut result, stage) = (LevelResult::new(&file), format!("Checking {}", file.display()));
        let watch = |progress: Progress| match count {
            1 => bar.report(progress),
            _ => bar.report(Progress::new(&stage, done.load(Ordering::Relaxed) as f64 / count as f64)),
        };
        let work = || {
            let open = || if takes_flags { flags.open(&file) } else { Flags::default().open(&file) };
            let Opened { level, coordinates, account } = fault.map_or_else(open, Err)?;
            (result.coordinates, result.account) = (coordinates, account);
            result.name.clone_from(&level.def().name);
            result.fill(&level, check_with(&level, &watch).map_err(|error| blame(&file, error))?);
            out.map_or(Ok(()), |out| {
                evidence::write(
                    &out.join(name),
                    &titled(&file, &level),
                    &result.coordinates,
                    &mut result.rules,
                )
            })
        };
        result.error = work().err().map(|failure| failure.to_string());
        done.fetch_add(1, Ordering::Relaxed);
        result
    };
    entries.into_par_iter().zip(folders).with_max_len(1).map(check).collect()
}
