//! `sneakpath completions`: a script with which a shell completes the commands and their flags.

use clap::Command;
use clap_complete::Shell;

use crate::failure::Failure;
use crate::terminal::print;

#[derive(clap::Args)]
pub struct Arguments {
    /// The shell that will load it
    shell: Shell,
}

pub fn run(arguments: &Arguments, mut program: Command) -> Result<(), Failure> {
    let (mut script, name) = (Vec::new(), program.get_name().to_owned());
    clap_complete::generate(arguments.shell, &mut program, &name, &mut script);
    let mut script = String::from_utf8_lossy(&script).into_owned();
    if arguments.shell == Shell::Fish {
        script += &fish_words(&program);
    }
    print(&script)
}

/// The generator tells fish the fixed words of flags only, and not those of plain arguments.
fn fish_words(program: &Command) -> String {
    let mut lines = String::new();
    for command in program.get_subcommands() {
        for argument in command.get_positionals() {
            let values = argument.get_possible_values();
            let words: Vec<&str> = values.iter().map(|value| value.get_name()).collect();
            if !words.is_empty() {
                let (program, command, words) = (program.get_name(), command.get_name(), words.join(" "));
                lines += &format!(
                    "complete -c {program} -n \"__fish_seen_subcommand_from {command}\" -f -a \"{words}\"\n"
                );
            }
        }
    }
    lines
}
