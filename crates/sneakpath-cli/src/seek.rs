//! `sneakpath seek`: a level with needs and objects in; what a character tried or JSON, and a picture, out.

use std::path::PathBuf;

use sneakpath::nav::Signal;
use sneakpath::{Level, Spot};
use sneakpath_analysis::seek::{Errand, Seeking};
use sneakpath_studio::draw_seeking;

use crate::failure::{Failure, blame};
use crate::terminal::{plain, print};
use crate::{folder, level_file, report, words};

const FILES: [&str; 2] = ["seek.png", "seek.json"];

#[derive(clap::Args)]
pub struct Arguments {
    /// A level file, or a Tiled, LDtk, glTF or Moving AI file
    level: PathBuf,
    /// A need that the character feels; may be repeated [default: all of the level's]
    #[arg(long, value_name = "NAME")]
    need: Vec<String>,
    /// Where to start, in metres [default: the level's start]
    #[arg(long, value_name = "X,Y[,FLOOR]", value_parser = words::spot, allow_hyphen_values = true)]
    from: Option<Spot>,
    /// An object that is empty whatever the seed; may be repeated
    #[arg(long, value_name = "OBJECT")]
    empty: Vec<String>,
    /// Decides what each object holds
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print one JSON object instead of the summary, and write no files unless --out is given
    #[arg(long)]
    json: bool,
    /// The folder for seek.png and seek.json [default: sneakpath-out/<the file's name>]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    flags: level_file::Flags,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let (file, mut errand) = (&arguments.level, Errand::default());
    let (level, coordinates) = arguments.flags.load(file)?;
    (errand.needs, errand.empty) = (arguments.need.clone(), arguments.empty.clone());
    (errand.from, errand.seed) = (arguments.from.clone(), arguments.seed);
    let out = arguments.out.clone().or_else(|| (!arguments.json).then(|| arguments.flags.folder_for(file)));
    out.iter().try_for_each(|out| folder::check(out, FILES))?;
    let seeking = Seeking::new(&level, &errand).map_err(|error| blame(file, error))?;
    let json = coordinates.json(&seeking.to_json(&level));
    if let Some(out) = &out {
        let picture = draw_seeking(&report::titled(file, &level), &seeking);
        folder::write(out, FILES.into_iter().zip([&picture[..], json.as_bytes()]))?;
    }
    let summary = |out: PathBuf| {
        tell(&report::level_name(file, &level), &level, &seeking) + &report::files(&out, &FILES)
    };
    print(&out.filter(|_| !arguments.json).map_or(json, summary))
}

fn tell(name: &str, level: &Level, seeking: &Seeking) -> String {
    let mut text = plain(&match &seeking.unmet[..] {
        [] => format!("Met: {}, after {:.1} m through {name}.", seeking.needs.join(", "), seeking.length),
        unmet => format!(
            "Gave up: nothing left to try for {}, after {:.1} m through {name}.",
            unmet.join(", "),
            seeking.length
        ),
    }) + "\n";
    for visit in &seeking.visits {
        let object = &level.def().objects[visit.object];
        let what = match &visit.met[..] {
            _ if object.signal == Signal::Entrances => format!("looks into {}", object.name),
            [] => format!("tries {}: nothing", object.name),
            met => format!("tries {}: meets {}", object.name, met.join(", ")),
        };
        text += &report::row(&format!("{:.1} m", visit.walked), &what);
    }
    let is_untried = |&(index, object): &(usize, &sneakpath::ObjectDef)| {
        let might =
            seeking.unmet.iter().any(|need| object.meets.get(need).is_some_and(|&chance| chance > 0.0));
        might && seeking.visits.iter().all(|visit| visit.object != index)
    };
    let mut missed: [(&str, Vec<&str>); 2] = [("no way there", vec![]), ("in a room never entered", vec![])];
    // Only an object that is heard from its room alone is left untried while there is a way to it.
    for (index, object) in level.def().objects.iter().enumerate().filter(is_untried) {
        missed[usize::from(seeking.has_way_to(index))].1.push(&object.name);
    }
    for (why, names) in missed.iter().filter(|(_, names)| !names.is_empty()) {
        text += &report::row("Missed", &format!("{} ({why})", names.join(", ")));
    }
    text
}
