//! `sneakpath simulate`: a scenario, or a level and a route, in; a timeline or JSON, and pictures, out.

mod play;
mod timeline;

use std::path::PathBuf;

use sneakpath::Difficulty;
use sneakpath_analysis::Error;
use sneakpath_analysis::simulate::play::Scenario;
use sneakpath_analysis::simulate::{Playback, check_route, load_route, simulate_with};
use sneakpath_import::Format;
use sneakpath_studio::draw_meters;

use crate::coordinates::Coordinates;
use crate::failure::Failure;
use crate::progress::Bar;
use crate::terminal::{complain, plain, print};
use crate::{folder, report, words};

const FILES: [&str; 2] = ["meters.png", "simulation.json"];

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// A scenario file, or with --route a level file or a map
    #[arg(value_name = "SCENARIO|LEVEL")]
    file: PathBuf,
    /// JSON with "points": [[x, y, t], ...], or an analysis, whose fastest route is followed
    #[arg(long, value_name = "FILE")]
    route: Option<PathBuf>,
    /// Let the guards react to the route, as they do in a scenario
    #[arg(long, requires = "route")]
    react: bool,
    /// Where guards react, leave out play.gif, which takes longest
    #[arg(long)]
    no_animation: bool,
    /// The game's frames a second, from 1 to 1000
    #[arg(long, value_name = "HZ", default_value_t = Playback::default().rate)]
    rate: f64,
    /// Print one JSON object instead of the timeline, and write no files unless --out is given
    #[arg(long)]
    json: bool,
    /// The folder for the pictures and the JSON [default: sneakpath-out/<the file's name>]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Which version of each profile [default: the level's]
    #[arg(long, value_name = "D", value_parser = words::difficulty(), ignore_case = true)]
    difficulty: Option<Difficulty>,
    #[command(flatten)]
    flags: crate::level_file::Flags,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let out = arguments
        .out
        .clone()
        .or_else(|| (!arguments.json).then(|| arguments.flags.folder_for(&arguments.file)));
    let mut playback = Playback::default();
    (playback.rate, playback.difficulty) = (arguments.rate, arguments.difficulty);
    let Some(route_file) = &arguments.route else {
        let (scenario, coordinates) = scenario(arguments)?;
        return play::run(arguments, &scenario, &coordinates, &playback, out);
    };
    let ((level, coordinates), route) = (arguments.flags.load(&arguments.file)?, load_route(route_file)?);
    check_route(&level, &route).map_err(|error| match error {
        Error::Refused { message, fix, .. } => {
            Failure::new(format!("{}: {message}", route_file.display()), fix)
        }
        other => other.into(),
    })?;
    let level = level.begun(&route.outset)?;
    if arguments.react {
        return play::run(arguments, &Scenario::of_route(&level, &route), &coordinates, &playback, out);
    }
    out.iter().try_for_each(|out| folder::check(out, FILES))?;
    let simulation = {
        let bar = Bar::new();
        simulate_with(&level, &route, &playback, &|progress| bar.report(progress))?
    };
    for warning in &simulation.warnings {
        complain(&plain(&format!("warning: {}: {warning}", route_file.display())));
    }
    let json = coordinates.json(&simulation.to_json());
    // Files first, so that a script which has the JSON has the files too.
    if let Some(out) = &out {
        let picture = draw_meters(&report::titled(&arguments.file, &level), &simulation);
        folder::write(out, FILES.into_iter().zip([&picture[..], json.as_bytes()]))?;
    }
    match out.filter(|_| !arguments.json) {
        Some(out) => print(
            &(coordinates.retold(&timeline::tell(&arguments.file, &level, &simulation))
                + &report::files(&out, &FILES)),
        ),
        None => print(&json),
    }
}

fn scenario(Arguments { file, flags, .. }: &Arguments) -> Result<(Scenario, Coordinates), Failure> {
    if Format::of(file).is_some() {
        let fix = "give it a route with --route FILE, or name it as the `level` of a scenario";
        return Err(Failure::new(format!("{} is named as a map, not a scenario", file.display()), fix));
    }
    let (mut coordinates, mut failure) = (Coordinates::default(), None);
    let scenario = Scenario::load_with(file, |path| {
        // A wrong path is best shown at the scenario's own line.
        if !path.is_file() || Format::of(path).is_none() && flags.first_given().is_none() {
            return sneakpath::Level::load(path);
        }
        let (level, own) = flags.load(path).map_err(|own| {
            failure = Some(own);
            sneakpath::Error::new("the level cannot be opened", "mend it")
        })?;
        coordinates = own;
        Ok(level)
    });
    Ok((scenario.map_err(|error| failure.unwrap_or(error.into()))?, coordinates))
}
