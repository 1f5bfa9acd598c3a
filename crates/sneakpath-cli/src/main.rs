//! The `sneakpath` program: arguments, progress, messages and files. The libraries do the work.

mod analyze;
mod check;
mod completions;
mod coordinates;
mod edit;
mod examples;
mod failure;
mod folder;
mod fractal;
mod import;
mod level_file;
#[cfg(test)]
mod listing;
mod man;
mod new;
mod path;
mod progress;
mod report;
mod schema;
mod seek;
mod senses;
mod simulate;
mod tactics;
mod terminal;
mod terms;
mod tune;
mod words;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use sneakpath_studio::files;

use crate::failure::Failure;

/// Tells whether a stealth level can be crossed unseen, how, and where players will go.
#[derive(Parser)]
#[command(name = "sneakpath", bin_name = "sneakpath", version, max_term_width = 100)]
#[command(after_help = "To begin:\n  sneakpath new level.toml\n  sneakpath analyze level.toml")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Find routes through a level, or prove that there are none, and draw the pictures
    #[command(alias = "analyse")]
    Analyze(analyze::Arguments),
    /// Edit and playtest a level in the browser, with the analysis live
    Edit(edit::Arguments),
    /// Check the rules of levels, or of folders of them, and show the route that breaks one
    Check(check::Arguments),
    /// Play a scenario or a route against the guards, and tell who noticed and did what
    Simulate(simulate::Arguments),
    /// Vary one or two values of a level, and find where its verdict flips
    Tune(tune::Arguments),
    /// Draw how soon a profile of senses detects the player, or list the profiles
    Senses(senses::Arguments),
    /// Walk a character to the objects that may meet its needs, and draw how it chose
    Seek(seek::Arguments),
    /// Draw the areas and chokes of a level, and the positions and cover that guards will use
    Tactics(tactics::Arguments),
    /// Draw the styles of path side by side, or solve the scenarios of a Moving AI map
    Path(path::Arguments),
    /// Run Coleman's experiment on the fractal dimension of stealthy paths
    Fractal(fractal::Arguments),
    /// Write a Tiled, LDtk, glTF or Moving AI file as a level file
    Import(import::Arguments),
    /// Write a commented starter level, or a bundled level or scenario
    New(new::Arguments),
    /// Print the JSON Schema of a file format, for a text editor to complete and check it
    Schema(schema::Arguments),
    /// Print the script with which a shell completes these commands
    Completions(completions::Arguments),
    /// Print the manual page, for `man`
    Man,
}

fn main() -> ExitCode {
    let outcome = match Arguments::try_parse().map(|arguments| arguments.command) {
        Ok(Command::Analyze(arguments)) => analyze::run(&arguments),
        Ok(Command::Edit(arguments)) => edit::run(&arguments),
        Ok(Command::Check(arguments)) => match check::run(&arguments) {
            Ok(status) => return status,
            Err(failure) => Err(failure),
        },
        Ok(Command::Simulate(arguments)) => simulate::run(&arguments),
        Ok(Command::Tune(arguments)) => tune::run(&arguments),
        Ok(Command::Senses(arguments)) => senses::run(&arguments),
        Ok(Command::Seek(arguments)) => seek::run(&arguments),
        Ok(Command::Tactics(arguments)) => tactics::run(&arguments),
        Ok(Command::Path(arguments)) => path::run(&arguments),
        Ok(Command::Fractal(arguments)) => fractal::run(&arguments),
        Ok(Command::Import(arguments)) => import::run(&arguments),
        Ok(Command::New(arguments)) => new::run(&arguments),
        Ok(Command::Schema(arguments)) => schema::run(&arguments),
        Ok(Command::Completions(arguments)) => completions::run(&arguments, Arguments::command()),
        Ok(Command::Man) => man::run(Arguments::command()),
        Err(usage) if usage.use_stderr() => Err(Failure::from(usage)),
        Err(help) => terminal::print(&help.to_string()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            terminal::complain(&failure.to_string());
            ExitCode::from(2)
        }
    }
}
