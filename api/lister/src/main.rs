//! Turns an interface into lines, each a fact that a program may rely on, and holds them to a listing.
//!
//! The lines are chosen so that a compatible change only adds some, and any other takes one away.

mod header;
mod listing;
mod rust;
mod schema;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

type Lines = BTreeSet<String>;
type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "usage: check|renew LISTING SOURCE
SOURCE is rustdoc's .json, a C header, a folder of JSON Schemas, or lines of text";

/// Gives the number of lines that were new.
fn hold(listing: &Path, found: &Lines, renews: bool) -> Outcome<usize> {
    let added = listing::added(&listing::parse(&fs::read_to_string(listing)?), found)
        .map_err(|lost| format!("what it promises is gone or changed. See docs/stability.md\n{lost}"))?;
    if renews {
        fs::write(listing, listing::print("", found))?;
    } else if !added.is_empty() {
        let added = listing::print("+ ", &added);
        return Err(format!("it lacks these. To promise them, run this again with --renew\n{added}").into());
    }
    Ok(added.len())
}

fn run() -> Outcome<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [mode, listing, source] = &arguments[..] else { return Err(USAGE.into()) };
    let renews = ["check", "renew"].iter().position(|known| known == mode).ok_or(USAGE)? == 1;
    let path = Path::new(source);
    let found = match path.extension().and_then(|ending| ending.to_str()) {
        Some("json") => rust::lines(path),
        Some("h") => header::lines(path),
        _ if path.is_dir() => schema::lines(path),
        _ => fs::read_to_string(path).map(|text| listing::parse(&text)).map_err(Into::into),
    };
    let found = found.map_err(|error| format!("{source}: {error}"))?;
    let added = hold(Path::new(listing), &found, renews).map_err(|error| format!("{listing}: {error}"))?;
    println!("{listing}: {} lines, {added} of them new", found.len());
    Ok(())
}

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
