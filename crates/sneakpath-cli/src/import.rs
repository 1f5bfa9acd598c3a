//! `sneakpath import`: a map from another program in; a native level file out.

use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::{fs, iter};

use sneakpath::Level;
use sneakpath::bulk::{read_text, read_unchecked};
use sneakpath_import::Format;

use crate::failure::Failure;
use crate::files::{self, Existing};
use crate::level_file::{Imported, Source, USUAL_MAPPING, mistaken};
use crate::new::{as_word, taken};
use crate::terminal::{complain, plain, print};

/// The largest level file that can be read again, in bytes.
const MAX_BYTES: usize = 64 << 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// A .tmx, .tmj, .ldtk, .gltf, .glb or .map file
    file: PathBuf,
    /// The level file to write
    #[arg(long, value_name = "LEVEL")]
    out: PathBuf,
    /// Replace the level file if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    source: Source,
}

pub fn run(Arguments { file, out, force, source }: &Arguments) -> Result<(), Failure> {
    let imported = source.import(file)?;
    let profiles = imported.import.level.def().profiles.as_ref().map(PathBuf::from);
    check_out(out, [Some(file), imported.mapping.as_ref(), profiles.as_ref()].into_iter().flatten())?;
    let text = native_text(file, &imported, out)?;
    let existing = if *force { Existing::Replace } else { Existing::Keep };
    files::write(out, text.as_bytes(), existing).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists if !force => taken(out),
        _ => unwritable(out, &error),
    })?;
    complain(&imported.account);
    print(&format!("Wrote {}. Next: sneakpath analyze {}\n", plain(&out.display().to_string()), as_word(out)))
}

fn unwritable(out: &Path, error: &io::Error) -> Failure {
    crate::folder::refusal(out, error, "name a file in a writable folder")
}

/// The map in `file` as the text of the level file `out`.
pub fn native_text(
    file: &Path,
    Imported { import, mapping, .. }: &Imported,
    out: &Path,
) -> Result<String, Failure> {
    let folder = real_folder(out).map_err(|error| unwritable(out, &error))?;
    let from_out = |path: &Path| {
        let own = real_folder(path)
            .map_err(|error| unwritable(out, &error))?
            .join(path.file_name().unwrap_or_default());
        Ok::<_, Failure>(relative(&own, &folder))
    };
    let mut def = import.level.def().clone();
    def.profiles = def.profiles.as_deref().map(Path::new).map(from_out).transpose()?;

    let mut origin = format!("Imported from the {} file {}", import.format.name(), from_out(file)?);
    if let Some(mapping) = mapping {
        origin += &format!(", with the mapping {}", from_out(mapping)?);
    }
    // `plain` leaves no line break, so no file's name can end the comment.
    let text = format!("# {}.\n{}", plain(&origin), def.to_toml());
    if text.len() > MAX_BYTES {
        let message =
            format!("the level of {} would pass the limit of {} MB", file.display(), MAX_BYTES >> 20);
        return Err(Failure::new(message, "simplify the map, or give the map itself to the other commands"));
    }
    Level::from_toml_with(&text, |_| Ok(import.level.profiles())).map_err(|error| {
        let message = format!("the level of {} would not open again: {}", file.display(), error.message());
        Failure::new(message, error.fix())
    })?;
    Ok(text)
}

/// A map's tilesets, templates and buffers are inputs too, and are known by their endings.
fn check_out<'a>(out: &Path, mut inputs: impl Iterator<Item = &'a PathBuf>) -> Result<(), Failure> {
    let real = real_folder(out).map(|folder| folder.join(out.file_name().unwrap_or_default()));
    let real = real.as_deref().unwrap_or(out);
    let is_out = |input: &PathBuf| {
        fs::canonicalize(input).is_ok_and(|input| fs::canonicalize(real).is_ok_and(|out| out == input))
    };
    let fault = if inputs.any(is_out) {
        "is one of the files that the level is made from"
    } else if Format::of(out).is_some() || mistaken(real).is_some() {
        "is named as a file of an editor"
    } else if out.file_name().is_some_and(|name| name.eq_ignore_ascii_case(USUAL_MAPPING)) {
        "would be taken for a mapping"
    } else if real.exists() && !real.is_dir() && !may_be_replaced(real) {
        "already exists, and is not a level file"
    } else {
        return Ok(());
    };
    Err(Failure::new(format!("{} {fault}", out.display()), "give --out another name, ending in .toml"))
}

fn may_be_replaced(file: &Path) -> bool {
    file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
        || (file.is_file() && read_text(file).is_ok_and(|text| read_unchecked(&text).is_ok()))
}

/// The folder of `file` with links followed, as the system follows them for `..`. It need not exist yet.
fn real_folder(file: &Path) -> io::Result<PathBuf> {
    let mut real = PathBuf::new();
    for part in std::path::absolute(file)?.parent().ok_or(ErrorKind::IsADirectory)?.components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
        }
        if matches!(part, Component::Normal(_) | Component::RootDir) {
            real = fs::canonicalize(&real).unwrap_or(real);
        }
    }
    Ok(real)
}

/// The way from `folder` to `file`, with the slashes that every system reads. There is none to another drive.
fn relative(file: &Path, folder: &Path) -> String {
    let shared = iter::zip(file, folder).take_while(|(a, b)| a == b).count();
    if shared == 0 {
        return file.display().to_string().trim_start_matches(r"\\?\").to_owned();
    }
    let (up, down) = (folder.iter().skip(shared).map(|_| "..".into()), file.iter().skip(shared));
    up.chain(down.map(|part| part.to_string_lossy())).collect::<Vec<_>>().join("/")
}
