//! Times the editor in Chromium. It writes the levels, and `browser/benchmark.js` does the rest.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::Command;

use sneakpath_levelgen::{usual, with_senses};

fn main() -> Result<(), Box<dyn Error>> {
    let levels = clap::arg!(--levels <N> "How many levels").value_parser(clap::value_parser!(u64).range(1..));
    let arguments = clap::Command::new("editor").arg(levels.default_value("10")).get_matches();
    let folder = tempfile::tempdir()?;
    for seed in 0..arguments.get_one("levels").copied().unwrap_or(1) {
        let forms = [("cone", usual(seed)), ("graded", with_senses(usual(seed), seed % 2 == 0))];
        for (form, def) in forms {
            fs::write(folder.path().join(format!("{form}-{seed}.toml")), def.to_toml())?;
        }
    }
    // This program is in `examples`, beside the one that it times.
    let program = std::env::current_exe()?.with_file_name("..").join("sneakpath");
    if !program.with_extension(std::env::consts::EXE_EXTENSION).is_file() {
        return Err("build the program first, with `cargo build --release`".into());
    }
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../browser/benchmark.js");
    let status = Command::new("node").arg(script).arg(folder.path()).env("SNEAKPATH", program).status()?;
    status.success().then_some(()).ok_or("the benchmark failed; has `npm ci` been run?".into())
}
