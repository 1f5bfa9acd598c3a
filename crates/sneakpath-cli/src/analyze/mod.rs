//! `sneakpath analyze`: a level in; a summary or JSON, and pictures, out.

mod answers;
mod arguments;
mod mission;
mod output;
mod summary;

use sneakpath_analysis::analyze_with;

pub use self::arguments::Arguments;
use self::output::Output;
use crate::failure::Failure;
use crate::progress::Bar;
use crate::terminal::print;

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let (level, coordinates) = arguments.flags.load(&arguments.level)?;
    let options = arguments.options(&level)?;
    let output = Output::plan(arguments)?;
    let analysis = {
        let bar = Bar::new();
        analyze_with(&level, &options, &|progress| bar.report(progress))?
    };
    let level = analysis.level(&level)?;
    let json = || coordinates.json(&analysis.to_json());
    let titled = || crate::report::titled(&arguments.level, &level);
    if arguments.json {
        // Files first, so that a script which has the JSON has the files too.
        let json = json();
        if let Some(output) = output {
            output.write(&titled(), &analysis, &json)?;
        }
        return print(&json);
    }
    // The verdict first, so that a person need not wait for the pictures.
    print(&coordinates.retold(&summary::findings(&arguments.level, &level, &analysis)))?;
    output.map_or(Ok(()), |output| {
        let written = output.write(&titled(), &analysis, &json())?;
        print(&crate::report::files(output.folder(), &written))
    })
}
