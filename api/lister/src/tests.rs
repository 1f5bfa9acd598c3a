//! Each kind of break loses a line, and each compatible change loses none.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{Lines, Outcome, header, hold, listing, rust};

/// An empty folder among the build's files.
fn folder(name: &str) -> PathBuf {
    let folder = std::env::current_exe().unwrap().with_file_name(format!("trial-{name}"));
    fs::remove_dir_all(&folder).ok();
    fs::create_dir(&folder).unwrap();
    folder
}

/// Each case is a text, what replaces it, and whether that breaks a program.
#[track_caller]
fn assert_judged(source: &str, list: impl Fn(&str) -> Lines, cases: &[(&str, &str, bool)]) {
    let before = list(source);
    for &(old, new, breaks) in cases {
        assert!(source.contains(old), "{old}");
        assert_eq!(listing::added(&before, &list(&source.replace(old, new))).is_err(), breaks, "{new}");
    }
}

fn rust_lines(folder: &Path, source: &str) -> Outcome<Lines> {
    fs::write(folder.join("game.rs"), source)?;
    let mut rustdoc = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/rustdoc"));
    rustdoc.args(["game.rs", "--edition=2024", "-Zunstable-options", "--output-format=json", "-o."]);
    assert!(rustdoc.current_dir(folder).status()?.success());
    rust::lines(&folder.join("game.json"))
}

#[test]
fn changes_to_a_crate_are_judged() {
    let source = "
        #[derive(Clone)] pub struct Closed { pub a: u8 }
        #[non_exhaustive] pub struct Open { pub b: u8, private: u8 }
        pub enum Few { One { c: u8 } }
        #[non_exhaustive] pub enum Many { Two }
        pub trait Host { fn ask(&self); }
        mod inner { pub struct Moved; } pub use inner::Moved;
        pub fn step(seconds: f64) -> Moved { Moved }";
    let cases = [
        ("pub fn step", "fn step", true),
        ("pub fn step", "#[doc(hidden)] pub fn step", true),
        ("f64", "f32", true),
        ("#[derive(Clone)]", "", true),
        ("private: u8", "private: *const u8", true),
        ("pub a: u8", "pub a: u8, pub z: u8", true),
        ("pub a: u8", "pub a: u8, z: u8", true),
        ("c: u8", "c: u8, z: u8", true),
        ("One {", "Zero, One {", true),
        ("fn ask(&self);", "fn ask(&self); fn tell(&self);", true),
        ("fn ask(&self);", "fn ask(&self); fn tell(&self) {}", false),
        ("pub b: u8", "pub b: u8, pub z: u8", false),
        ("Two", "Two, Three", false),
        ("inner", "elsewhere", false),
        ("seconds", "time", false),
        ("pub fn step", "pub const fn step", false),
    ];
    let folder = folder("rust");
    assert_judged(source, |source| rust_lines(&folder, source).unwrap(), &cases);
}

#[test]
fn a_dependencys_type_is_refused() {
    let source = "extern crate proc_macro; pub fn step(at: proc_macro::Span) {}";
    let error = rust_lines(&folder("foreign"), source).unwrap_err().to_string();
    assert!(error.contains("`proc_macro::Span` is a dependency's"), "{error}");
}

#[test]
fn changes_to_a_header_are_judged() {
    let source = "#define SNEAKPATH_NONE 9\nenum Kind { SNEAKPATH_ONE = 1, };
        typedef struct Ray { int from; int to; int reserved[2]; } Ray;\nint step(double seconds); // Steps.\n";
    let cases = [
        ("NONE 9", "NONE 8", true),
        ("ONE = 1", "ONE = 2", true),
        ("int from; int to;", "int to; int from;", true),
        ("int to;", "float to;", true),
        ("reserved[2];", "reserved[2]; int more;", true),
        ("double", "float", true),
        ("int step(double seconds);", "", true),
        ("int reserved[2]", "int more; int reserved[1]", false),
        ("= 1,", "= 1, SNEAKPATH_TWO = 2,", false),
        ("// Steps.", "// Moves on(a little);", false),
    ];
    let path = folder("header").join("game.h");
    let list = |source: &str| {
        fs::write(&path, source).unwrap();
        header::lines(&path).unwrap()
    };
    assert_judged(source, list, &cases);
}

#[test]
fn an_addition_must_be_renewed_and_a_loss_cannot_be() {
    let path = folder("listing").join("listing.txt");
    fs::write(&path, "a\nb\n").unwrap();
    let passes = |found: &str, renews: bool| hold(&path, &listing::parse(found), renews).is_ok();
    assert!(passes("a\nb", false) && !passes("a\nb\nc", false));
    assert!(!passes("a\nc", false) && !passes("a\nc", true));
    assert_eq!(fs::read_to_string(&path).unwrap(), "a\nb\n");
    assert!(passes("a\nb\nc", true) && passes("a\nb\nc", false));
}
