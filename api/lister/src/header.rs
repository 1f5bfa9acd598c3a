//! A C header's constants, functions and layouts. The C compiler works out the layouts, for 64-bit pointers.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use regex_lite::Regex;

use crate::{Lines, Outcome, listing};

pub fn lines(header: &Path) -> Outcome<Lines> {
    let text = fs::read_to_string(header)?;
    let code = Regex::new("//.*")?.replace_all(&text, "");
    let tidy = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");

    let mut lines = Lines::new();
    for pattern in [r"#define \w+ .+", r"SNEAKPATH_\w+ = \d+", r"typedef \w+ \w+;", r"(?m)^\w[\w *]*\([^;]*;"]
    {
        lines.extend(Regex::new(pattern)?.find_iter(&code).map(|found| tidy(found.as_str())));
    }

    let field_name = Regex::new(r"(\w+)(\)|\[|$)")?;
    let mut program = format!("#include <stddef.h>\n#include <stdio.h>\n{text}\nint main(void) {{\n");
    for found in Regex::new(r"typedef struct (\w+) \{([^}]*)\}")?.captures_iter(&code) {
        let name = &found[1];
        program += &format!("printf(\"struct {name} has %zu bytes\\n\", sizeof({name}));\n");
        for field in found[2].split(';').map(tidy).filter(|field| !field.is_empty()) {
            let member = &field_name.captures(&field).ok_or_else(|| format!("`{field}` has no name"))?[1];
            // New fields take the place of this one.
            if member != "reserved" {
                program +=
                    &format!("printf(\"struct {name} at %3zu: {field}\\n\", offsetof({name}, {member}));\n");
            }
        }
    }
    lines.extend(listing::parse(&run_c(&(program + "}\n"))?));
    Ok(lines)
}

fn run_c(program: &str) -> Outcome<String> {
    let built = env::current_exe()?.with_file_name("layouts");
    let mut compiler =
        Command::new("cc").args(["-xc", "-", "-o"]).arg(&built).stdin(Stdio::piped()).spawn()?;
    compiler.stdin.take().ok_or("cc has no input")?.write_all(program.as_bytes())?;
    if !compiler.wait()?.success() {
        return Err("it does not compile".into());
    }
    Ok(String::from_utf8(Command::new(built).output()?.stdout)?)
}
