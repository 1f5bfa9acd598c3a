//! `sneakpath path LEVEL`: one trip in each style, as a table or JSON, and a picture.

use std::path::{Path, PathBuf};

use sneakpath::nav::Tiles;
use sneakpath::{Level, Spot};
use sneakpath_analysis::styles::{Comparison, Trip};
use sneakpath_import::Format;
use sneakpath_studio::draw_styles;

use crate::coordinates::Coordinates;
use crate::failure::{Failure, blame};
use crate::level_file::Flags;
use crate::terminal::{plain, print};
use crate::words::spot;
use crate::{folder, report};

const FILES: [&str; 2] = ["paths.png", "paths.json"];

#[derive(clap::Args)]
#[group(id = "trip", conflicts_with = "scen")]
pub struct Arguments {
    /// Where to start, in metres; on a Moving AI map, a cell's column and row [default: the level's start]
    #[arg(long, value_name = "X,Y[,FLOOR]", value_parser = spot, allow_hyphen_values = true)]
    from: Option<Spot>,
    /// Where to go [default: the level's goal]
    #[arg(long, value_name = "X,Y[,FLOOR]", value_parser = spot, allow_hyphen_values = true)]
    to: Option<Spot>,
    /// The stealth effect, from -0.9 (shuns walls) to 0.9 (hugs them)
    #[arg(long, value_name = "G", default_value_t = Trip::default().gamma, allow_negative_numbers = true)]
    gamma: f64,
    /// The body's radius in metres [default: the player's]
    #[arg(long, value_name = "R", allow_negative_numbers = true)]
    radius: Option<f64>,
    /// The stance that the guards would see
    #[arg(long, value_name = "S", default_value_t = Trip::default().stance)]
    stance: String,
    /// The moment of the patrols to hide from, in seconds
    #[arg(long, value_name = "T", default_value_t = Trip::default().time, allow_negative_numbers = true)]
    time: f64,
    /// The folder for paths.png and paths.json [default: sneakpath-out/<the file's name>]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(file: &Path, arguments: &Arguments, flags: &Flags, json: bool) -> Result<(), Failure> {
    let mut trip = Trip::default();
    (trip.gamma, trip.radius, trip.time) = (arguments.gamma, arguments.radius, arguments.time);
    trip.stance.clone_from(&arguments.stance);
    // A Moving AI map has no start or goal, so they come from two cells or else from a mapping.
    let is_by_cells = Format::of(file) == Some(Format::MovingAi)
        && (arguments.from.is_some() || arguments.to.is_some() || flags.source.mapping_for(file).is_none());
    let (level, coordinates) = if is_by_cells {
        trip.cell = Some(1.0);
        let level = map_level(file, arguments)?;
        if let Some(flag) = flags.first_given() {
            let message = format!("{flag} does not go with --from and --to on a Moving AI map");
            return Err(Failure::new(message, "leave it out, or give the start and the goal in a mapping"));
        }
        (level, Coordinates::default())
    } else {
        (trip.from, trip.to) = (arguments.from.clone(), arguments.to.clone());
        flags.load(file)?
    };
    let out = arguments.out.clone().or_else(|| (!json).then(|| flags.folder_for(file)));
    out.iter().try_for_each(|out| folder::check(out, FILES))?;
    let comparison = Comparison::new(&level, &trip).map_err(|error| blame(file, error))?;
    let text = coordinates.json(&comparison.to_json(&level));
    // Files first, so that a script which has the JSON has the files too.
    if let Some(out) = &out {
        let picture = draw_styles(&report::titled(file, &level), &comparison)?;
        folder::write(out, FILES.into_iter().zip([&picture[..], text.as_bytes()]))?;
    }
    match out.filter(|_| !json) {
        Some(out) => print(
            &(coordinates.retold(&table(&report::level_name(file, &level), &comparison))
                + &report::files(&out, &FILES)),
        ),
        None => print(&text),
    }
}

fn map_level(file: &Path, arguments: &Arguments) -> Result<Level, Failure> {
    let tiles = Tiles::load(file)?;
    let cell = |flag: &str, spot: &Option<Spot>| match spot {
        Some(Spot { at, floor: None, .. }) if at.iter().all(|v| *v >= 0.0 && v.fract() == 0.0) => {
            Ok(at.map(|v| v as usize))
        }
        _ => Err(Failure::new(
            format!("{} is a map, so {flag} has to name a cell", file.display()),
            "give --from and --to as COLUMN,ROW, counted from 0 at the top left; or give --scen",
        )),
    };
    let ends = [cell("--from", &arguments.from)?, cell("--to", &arguments.to)?];
    let mut def = tiles.to_level(ends[0], ends[1]).map_err(|error| blame(file, error))?;
    def.name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Level::new(def).map_err(|error| blame(file, error))
}

fn table(name: &str, comparison: &Comparison) -> String {
    let [from, to] = comparison
        .ends
        .map(|at| at.map(|v| (v * 1e3).round() / 1e3))
        .map(|[x, y, z]| if z == 0.0 { format!("[{x}, {y}]") } else { format!("[{x}, {y}, {z}]") });
    if comparison.paths.is_empty() {
        return format!(
            "{}: no path from {from} to {to}, for a radius of {} m.\n",
            plain(name),
            comparison.radius
        );
    }
    let mut text = format!("{}: from {from} to {to}, with gamma {}.\n", plain(name), comparison.trip.gamma);
    let mut row = |[style, length, along, exposure, light, dimension]: [&str; 6]| {
        text += &format!("  {style:<9} {length:>9} {along:>12} {exposure:>9} {light:>6} {dimension:>10}\n");
    };
    row(["Style", "Length", "Along walls", "Exposure", "Light", "Dimension"]);
    for path in &comparison.paths {
        let (measures, dimension) =
            (path.measures, path.dimension.map_or("-".to_owned(), |d| format!("{d:.3}")));
        let [along, exposure, light] =
            [measures.along_walls, measures.exposure, measures.light].map(report::percent);
        row([path.style, &format!("{:.1} m", measures.length), &along, &exposure, &light, &dimension]);
    }
    text
}
