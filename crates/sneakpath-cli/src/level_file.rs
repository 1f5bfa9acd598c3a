//! Opening a level: a native file, or a map from another program with its mapping.

use std::path::{Path, PathBuf};
use std::{env, fs};

use sneakpath::Level;
use sneakpath_import::{Format, Import, Mapping, Options, starter_mapping};

use crate::coordinates::Coordinates;
use crate::failure::Failure;
use crate::report::row;
use crate::terminal::{complain, plain};

/// The mapping for every map in its folder and below.
pub const USUAL_MAPPING: &str = "sneakpath-mapping.toml";
const HEADING: &str = "Tiled, LDtk, glTF and Moving AI files";

/// The flags that say how to read a map.
#[derive(clap::Args, Clone, Default)]
pub struct Source {
    /// What the map's layers and objects mean [default: sneakpath-mapping.toml beside the map or above it]
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    pub mapping: Option<PathBuf>,
    /// Which level of an LDtk project, as LEVEL or WORLD/LEVEL [default: the mapping's, or the first]
    #[arg(long = "level", value_name = "NAME", help_heading = HEADING)]
    level_name: Option<String>,
}

/// The flags of every command that takes a level.
#[derive(clap::Args, Default)]
pub struct Flags {
    #[command(flatten)]
    pub source: Source,
    /// Tell places in the editor's own coordinates, and add them to the JSON
    #[arg(long, help_heading = HEADING)]
    editor_coordinates: bool,
}

pub struct Imported {
    pub import: Import,
    /// The mapping that was given or found.
    pub mapping: Option<PathBuf>,
    /// What was made of the file, in lines for standard error.
    pub account: String,
}

pub struct Opened {
    pub level: Level,
    pub coordinates: Coordinates,
    /// `None` for a native level.
    pub account: Option<String>,
}

impl Flags {
    /// The folder for a file's results. Each level of a project that is asked for by name has its own.
    pub fn folder_for(&self, file: &Path) -> PathBuf {
        let mut folder = crate::folder::default_for(file).into_os_string();
        if let Some(name) = &self.source.level_name {
            let safe = |letter: char| if letter.is_alphanumeric() { letter } else { '-' };
            folder.push(format!("-{}", name.to_lowercase().chars().map(safe).take(40).collect::<String>()));
        }
        folder.into()
    }

    /// Opens a level, and says on standard error what was made of a map.
    pub fn load(&self, file: &Path) -> Result<(Level, Coordinates), Failure> {
        let Opened { level, coordinates, account } = self.open(file)?;
        account.as_deref().into_iter().for_each(complain);
        Ok((level, coordinates))
    }

    pub fn open(&self, file: &Path) -> Result<Opened, Failure> {
        if Format::of(file).is_none() {
            let level = Level::load(file).map_err(|error| mistaken(file).unwrap_or(error.into()))?;
            check_native(file, self.first_given())?;
            return Ok(Opened { level, coordinates: Coordinates::default(), account: None });
        }
        let Imported { import: Import { level, frame, .. }, account, .. } = self.source.import(file)?;
        let mut coordinates = Coordinates::default();
        if self.editor_coordinates {
            coordinates = Coordinates::of_editor(frame, &level);
            coordinates.keep(&file.display().to_string());
        }
        Ok(Opened { level, coordinates, account: Some(account) })
    }

    pub fn first_given(&self) -> Option<&'static str> {
        self.source.first_given().or(self.editor_coordinates.then_some("--editor-coordinates"))
    }
}

impl Source {
    pub fn first_given(&self) -> Option<&'static str> {
        self.mapping.as_ref().map(|_| "--mapping").or(self.level_name.as_ref().map(|_| "--level"))
    }

    pub fn mapping_for(&self, file: &Path) -> Option<PathBuf> {
        self.mapping.clone().or_else(|| {
            let folder = fs::canonicalize(Path::new(".").join(file).parent()?).ok()?;
            let found =
                folder.ancestors().map(|folder| folder.join(USUAL_MAPPING)).find(|path| path.is_file())?;
            let here = env::current_dir().and_then(fs::canonicalize).unwrap_or_default();
            Some(found.strip_prefix(here).unwrap_or(&found).to_owned())
        })
    }

    pub fn import(&self, file: &Path) -> Result<Imported, Failure> {
        self.import_noting(file, &mut Vec::new())
    }

    /// It also adds to `files` each that would change the level, a mapping that is not there yet among them.
    pub fn import_noting(&self, file: &Path, files: &mut Vec<PathBuf>) -> Result<Imported, Failure> {
        if let Some(failure) = mistaken(file) {
            return Err(failure);
        }
        let (mapping, mut options) = (self.mapping_for(file), Options::default());
        files.extend(mapping.iter().cloned().chain([file.with_file_name(USUAL_MAPPING)]));
        options.mapping = mapping.as_ref().map(Mapping::load).transpose()?.unwrap_or_default();
        options.level.clone_from(&self.level_name);
        let manner = match (&mapping, &self.mapping) {
            (None, _) => "by the usual names".to_owned(),
            (Some(given), Some(_)) => format!("with the mapping {}", given.display()),
            (Some(found), None) => format!("with the mapping found at {}", found.display()),
        };
        let import = sneakpath_import::import_noting(file, &options, files).map_err(|error| {
            let mut failure = Failure::from(error);
            // Nobody named this mapping, so nobody would suspect it.
            if mapping.is_some() && self.mapping.is_none() {
                failure = failure.and(&plain(&format!("  note: it was read {manner}")));
            }
            if let Ok(Some(starter)) = starter_mapping(file, &options) {
                let name = mapping
                    .as_ref()
                    .map_or(format!("{USUAL_MAPPING} beside the map"), |own| own.display().to_string());
                let lead = plain(&format!("A mapping to start from, to save as {name}:"));
                failure = failure.and(&format!("\n{lead}\n\n{starter}"));
            }
            failure
        })?;
        let format = import.format.name();
        if self.level_name.is_some() && import.format != Format::Ldtk {
            let message = format!("{} is a {format} file, which holds one level", file.display());
            return Err(Failure::new(message, "leave out --level, which is for LDtk projects"));
        }
        let mut account = plain(&format!("Read {} as {format}, {manner}.", file.display())) + "\n";
        for (label, sentences) in findings(&import) {
            let told =
                |(index, sentence): (usize, &String)| row(if index == 0 { label } else { "" }, sentence);
            account.extend(sentences.iter().enumerate().map(told));
        }
        account.pop();
        Ok(Imported { import, mapping, account })
    }
}

/// What was made of a map, as sentences under headings.
pub fn findings(import: &Import) -> [(&'static str, &Vec<String>); 3] {
    [("Found", &import.understood), ("Changed", &import.approximated), ("Left out", &import.left_out)]
}

/// Refuses a flag that is for maps, if one was given with a native level.
pub fn check_native(file: &Path, given: Option<&str>) -> Result<(), Failure> {
    given.map_or(Ok(()), |flag| {
        Err(Failure::new(
            format!("{} is a native level, and {flag} is for a map from an editor", file.display()),
            format!("leave out {flag}, or give the Tiled, LDtk, glTF or Moving AI file"),
        ))
    })
}

/// Advice for a file that goes with a map, or that has to be exported first.
pub fn mistaken(file: &Path) -> Option<Failure> {
    let ending = file.extension().filter(|_| file.is_file())?.to_ascii_lowercase();
    let (kind, fix) = match ending.to_str()? {
        "scen" => ("a Moving AI scenario file", "give it after its map: `sneakpath path MAP --scen FILE`"),
        "tsx" | "tsj" => ("a Tiled tileset", "give the .tmx or .tmj map that uses it"),
        "tx" | "tj" => ("a Tiled template", "give the .tmx or .tmj map that uses it"),
        "world" | "tiled-project" => ("a Tiled world or project", "give one of its .tmx or .tmj maps"),
        "bin" => ("a glTF buffer", "give the .gltf file that uses it"),
        "blend" | "fbx" | "obj" => ("a 3D model that is not glTF", "export it as .gltf or .glb"),
        _ => return None,
    };
    Some(Failure::new(format!("{} is named as {kind}, and is not a level", file.display()), fix))
}
