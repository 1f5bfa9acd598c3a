//! `sneakpath man`: one manual page for the program and all of its commands, made from their help.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;

use crate::failure::Failure;
use crate::terminal::print;

const DESCRIPTION: &str = r".SH DESCRIPTION
A level is a TOML file of walls, guards, a start and a goal, or a map from Tiled, LDtk or a glTF editor.
Its verdict is \fBsneakable\fR if a route has been found and replayed against the guards,
\fBimpossible\fR if it is proved that there is none, and otherwise \fBundecided\fR.
Units are metres, seconds and degrees.
.PP
Results go to standard output, and warnings and errors to standard error.
";

const ENDING: &str = r".SH EXIT STATUS
.TP
0
The work was done, whatever the verdict.
.TP
1
\fBcheck\fR found a rule broken or undecided.
.TP
2
Bad input or usage, work past a limit, or a file that cannot be written.
.SH FILES
.TP
.I sneakpath\-out
The folder for pictures, reports and JSON, unless \fB\-\-out\fR names another.
.TP
.I sneakpath\-mapping.toml
What the layers and objects of the maps in its folder, and below it, mean.
.SH EXAMPLES
Write a starter level, analyse it, and open it in the editor:
.PP
.RS
.nf
sneakpath new level.toml
sneakpath analyze level.toml
sneakpath edit level.toml
.fi
.RE
";

pub fn run(program: Command) -> Result<(), Failure> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let man = Man::new(program.clone());
    // The date is left empty, so that a release always gives the same page. It needs quotes to hold its place.
    let version = program.get_version().unwrap_or_default();
    let mut page = format!(".TH SNEAKPATH 1 \"\" \"sneakpath {version}\" \"User Commands\"\n.nh\n.ad l\n");
    page += &section(&man, Man::render_name_section);
    page += &section(&man, Man::render_synopsis_section);
    page += DESCRIPTION;
    page += &section(&man, Man::render_options_section);
    page += ".SH COMMANDS\n";
    for command in program.get_subcommands() {
        let man = Man::new(command.clone().mut_arg("help", |help| help.hide(true)));
        // The generator's own synopsis leaves out the values of flags.
        let usage = command.clone().render_usage().to_string().replace('-', "\\-");
        page +=
            &format!(".SS {}\n\\fB{}\\fR\n.PP\n", command.get_name(), usage.trim_start_matches("Usage: "));
        let text =
            section(&man, Man::render_description_section) + &section(&man, Man::render_options_section);
        // The headings of a command's own page would end this subsection.
        page.extend(text.split_inclusive('\n').filter(|line| !line.starts_with(".SH")));
    }
    print(&(page + ENDING))
}

fn section(man: &Man, render: fn(&Man, &mut dyn Write) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    render(man, &mut bytes).expect("memory takes every write");
    String::from_utf8_lossy(&bytes).into_owned()
}
