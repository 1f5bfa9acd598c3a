//! `sneakpath tune`: a level and one or two ranges in; a table or JSON, and a chart, out.

mod arguments;
mod summary;

use sneakpath_analysis::tune::{tune_with, values, values_to_json};
use sneakpath_studio::draw_tuning;

pub use self::arguments::Arguments;
use crate::failure::{Failure, blame};
use crate::progress::Bar;
use crate::terminal::{plain_json, print};
use crate::{folder, report};

const FILES: [&str; 2] = ["tune.png", "tune.json"];

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let (file, options) = (&arguments.level, arguments.options());
    let (level, coordinates) = arguments.flags.load(file)?;
    if arguments.list {
        let values = values(&level.begun(&options.outset).map_err(|error| blame(file, error))?);
        let json = || plain_json(&values_to_json(&values)) + "\n";
        return print(&if arguments.json { json() } else { summary::list(&values) });
    }
    let out = arguments.out.clone().or_else(|| (!arguments.json).then(|| arguments.flags.folder_for(file)));
    out.iter().try_for_each(|out| folder::check(out, FILES))?;
    let tuning = {
        let bar = Bar::new();
        tune_with(&level, &arguments.plan(), &options, &|progress| bar.report(progress))
            .map_err(|error| blame(file, error))?
    };
    let json = coordinates.json(&tuning.to_json());
    let Some(out) = out else { return print(&json) };
    let picture = draw_tuning(&report::titled(file, &level), &tuning);
    folder::write(&out, FILES.into_iter().zip([&picture[..], json.as_bytes()]))?;
    let summary = || {
        coordinates.retold(&summary::tell(&report::level_name(file, &level), &tuning))
            + &report::files(&out, &FILES)
    };
    print(&if arguments.json { json } else { summary() })
}
