//! Passes on where the editor's JSON Schemas are, which `sneakpath schema` prints too.

fn main() {
    let folder = std::env::var("DEP_SNEAKPATH_STUDIO_SCHEMAS").expect("sneakpath-studio's build sets it");
    println!("cargo::rustc-env=EDITOR_SCHEMAS={folder}");
    println!("cargo::rerun-if-changed=build.rs");
}
