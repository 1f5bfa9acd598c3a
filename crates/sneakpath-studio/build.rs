//! Tells the program's build where the editor's JSON Schemas are, since a package cannot name another's files.

fn main() {
    let folder = std::env::var("CARGO_MANIFEST_DIR").expect("cargo sets it");
    println!("cargo::metadata=schemas={folder}/web/schemas");
    println!("cargo::rerun-if-changed=build.rs");
}
