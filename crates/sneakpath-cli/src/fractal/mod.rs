//! `sneakpath fractal`: Coleman's experiment, as tables or JSON, and its pictures.

mod tables;

use std::path::{Path, PathBuf};

use sneakpath_analysis::fractal::{Experiment, Finder, Setup};
use sneakpath_studio::{draw_histograms, draw_trial};

use crate::failure::Failure;
use crate::progress::Bar;
use crate::terminal::print;
use crate::{folder, report, words};

const FILES: [&str; 3] = ["histograms.png", "world.png", "fractal.json"];

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// How many worlds to generate, from 1 to 10000
    #[arg(long, value_name = "N", default_value_t = Setup::default().worlds)]
    worlds: usize,
    /// The seed of the first world. Each next one has the next seed
    #[arg(long, value_name = "N", default_value_t = Setup::default().seed)]
    seed: u64,
    /// Take the worlds, and any paths that they have, from a JSON file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["worlds", "seed"])]
    file: Option<PathBuf>,
    /// What finds the paths [default: coleman, unless the file has paths]
    #[arg(long, value_name = "F", value_parser = words::finder(), ignore_case = true)]
    finder: Option<Finder>,
    /// The world to draw and give the figures of, counted from 0
    #[arg(long, value_name = "N", default_value_t = 0)]
    show: usize,
    /// Print one JSON object instead of the tables, and write no files unless --out is given
    #[arg(long)]
    json: bool,
    /// The folder for histograms.png, world.png and fractal.json [default: sneakpath-out/fractal]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let usual = || (!arguments.json).then(|| Path::new(folder::DEFAULT).join("fractal"));
    let out = arguments.out.clone().or_else(usual);
    if let Some(out) = &out {
        folder::check(out, FILES)?;
        spare(arguments.file.as_deref(), &out.join(FILES[2]))?;
    }
    let mut setup = Setup::default();
    (setup.worlds, setup.seed) = (arguments.worlds, arguments.seed);
    (setup.file, setup.finder) = (arguments.file.clone(), arguments.finder);
    let experiment = {
        let bar = Bar::new();
        Experiment::run(&setup, &|progress| bar.report(progress))?
    };
    let shown = experiment.trials().get(arguments.show).ok_or_else(|| {
        let fix = format!("give --show a number from 0 to {}", experiment.trials().len() - 1);
        Failure::new(format!("there is no world {}", arguments.show), fix)
    })?;
    let (title, json) = (format!("World {}", arguments.show), experiment.to_json() + "\n");
    let Some(out) = out else { return print(&json) };
    let contents = [&draw_histograms(&experiment)[..], &draw_trial(shown, &title), json.as_bytes()];
    folder::write(&out, FILES.into_iter().zip(contents))?;
    if arguments.json {
        return print(&json);
    }
    print(&format!("{}\n{}", tables::all(&experiment, shown, &title), report::files(&out, &FILES)))
}

/// The results leave out a file's other keys and may have other paths, so they must not take its place.
fn spare(input: Option<&Path>, output: &Path) -> Result<(), Failure> {
    match (input.map(Path::canonicalize), output.canonicalize()) {
        (Some(Ok(read)), Ok(written)) if read == written => Err(Failure::new(
            format!("the results would replace {}, which holds the worlds", output.display()),
            "name another folder with --out",
        )),
        _ => Ok(()),
    }
}
