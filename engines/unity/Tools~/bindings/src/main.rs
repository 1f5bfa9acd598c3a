//! Writes `Runtime/Native/Bindings.g.cs` from the source of the C interface. With `--check` it only says whether
//! that file is current.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io, process};

/// Enums whose C names, less the prefix, are also those of types that most Unity scripts import.
const RENAMED: [(&str, &str); 2] = [("Task", "GuardTask"), ("Behaviour", "GroupBehaviour")];

fn sources(folder: &Path, found: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            sources(&path, found)?;
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            found.push(path);
        }
    }
    Ok(())
}

fn generate(library: &Path) -> Result<String, Box<dyn Error>> {
    let mut files = Vec::new();
    sources(&library.join("src"), &mut files)?;
    files.sort();
    let source = files.iter().map(fs::read_to_string).collect::<io::Result<String>>()?;
    let enums = source.lines().filter_map(|line| line.strip_prefix("pub enum Sneakpath")?.split(' ').next());
    // That one serves `sneakpath_name`, and C# has names of its own.
    let enums: Vec<&str> = enums.filter(|&name| name != "Enum").collect();

    let draft = env::temp_dir().join(format!("sneakpath-bindings-{}.cs", process::id()));
    files
        .iter()
        .fold(csbindgen::Builder::default(), csbindgen::Builder::input_extern_file)
        .always_included_types(enums.iter().map(|name| format!("Sneakpath{name}")))
        .csharp_namespace("Sneakpath")
        .csharp_class_name("C")
        .csharp_dll_name("sneakpath_ffi")
        .csharp_dll_name_if("UNITY_IOS && !UNITY_EDITOR", "__Internal")
        .csharp_use_function_pointer(false)
        .csharp_use_nint_types(false)
        .csharp_generate_const_filter(|name| name.starts_with("SNEAKPATH_"))
        .generate_csharp_file(&draft)?;
    let text = fs::read_to_string(&draft)?;
    fs::remove_file(&draft)?;

    Ok(tidy(&rename(&text, &enums)))
}

/// Takes the prefix off each enum's name, wherever it stands.
fn rename(text: &str, enums: &[&str]) -> String {
    let is_break = |c: char| !c.is_alphanumeric();
    let words = text.split_inclusive(is_break).map(|piece| {
        let word = piece.trim_end_matches(is_break);
        let Some(name) = word.strip_prefix("Sneakpath").filter(|name| enums.contains(name)) else {
            return piece.to_owned();
        };
        let name = RENAMED.iter().find(|(old, _)| *old == name).map_or(name, |(_, new)| new);
        format!("{name}{}", &piece[word.len()..])
    });
    words.collect()
}

/// Makes public the enums that the package's own methods take and give. The rest stays internal, and leaves its
/// comments to the header.
fn tidy(text: &str) -> String {
    let mut out = String::new();
    for item in text.split("\n\n").filter(|item| !item.trim().is_empty()) {
        let is_public = item.contains("internal enum") && !item.contains("enum StyleKind");
        // Mono's compiler refuses to disable warnings that it does not know, and nothing here gives them.
        let lines = item.lines().filter(|line| !line.trim().is_empty() && !line.starts_with("#pragma"));
        for line in lines.filter(|line| is_public || !line.trim().starts_with("///")) {
            match line.strip_prefix("    internal enum ").filter(|_| is_public) {
                Some(name) => out += &format!("    public enum {}\n", name.trim_end_matches(" : uint")),
                None => out += &format!("{}\n", line.trim_end()),
            }
        }
        out.push('\n');
    }
    out.pop();
    out
}

fn main() -> Result<(), Box<dyn Error>> {
    let package = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let text = generate(&package.join("../../crates/sneakpath-ffi"))?;
    let file = package.join("Runtime/Native/Bindings.g.cs");
    if env::args().all(|argument| argument != "--check") {
        fs::write(file, text)?;
    } else if fs::read_to_string(file)?.lines().ne(text.lines()) {
        eprintln!("error: engines/unity/Runtime/Native/Bindings.g.cs is not current");
        eprintln!("  fix: cargo run --manifest-path engines/unity/Tools~/bindings/Cargo.toml");
        process::exit(1);
    }
    Ok(())
}
