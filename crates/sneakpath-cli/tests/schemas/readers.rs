//! Each format's real reader, with a valid file that has every table of the format.

use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use serde_json::Value;
use sneakpath::bulk::Script;
use sneakpath::guards::Playbook;
use sneakpath::{Level, Profiles};
use sneakpath_analysis::fractal::{Experiment, Setup};
use sneakpath_analysis::simulate::load_route;
use sneakpath_import::{Mapping, Options, import_bytes};

pub struct Reader {
    pub format: &'static str,
    /// From the root of the checkout, like `sources`.
    pub sample: &'static str,
    /// The source files whose quoted words take in every key and fixed word that it knows.
    pub sources: &'static [&'static str],
    /// Phrases of the refusals that no schema could foresee, since they rest on other values or other files.
    pub beyond: &'static [&'static str],
    /// It may write in the folder that it is given.
    pub read: fn(&Value, &Path) -> Result<(), String>,
}

fn toml(file: &Value) -> String {
    toml::to_string(file).unwrap()
}

pub fn written(folder: &Path, text: &str) -> PathBuf {
    let path = folder.join("file");
    fs::write(&path, text).unwrap();
    path
}

fn told<T>(outcome: Result<T, impl ToString>) -> Result<(), String> {
    outcome.map(drop).map_err(|error| error.to_string())
}

static YARD: LazyLock<Level> = LazyLock::new(|| Level::from_toml(include_str!("samples/yard.toml")).unwrap());

/// The editor's own tests hold its limits and words to the reader, so no refusal is compared here.
pub const LEVEL: Reader = Reader {
    format: "level",
    sample: "crates/sneakpath-studio/src/editor/inspecting/every-key.toml",
    sources: &["crates/sneakpath/src/world/level/read", "crates/sneakpath/src/profile"],
    beyond: &[""],
    read: |file, _| told(Level::from_toml_with(&toml(file), |_| Ok(Profiles::default()))),
};

pub const PROFILES: Reader = Reader {
    format: "profiles",
    sample: "crates/sneakpath/tests/world/fixtures/profiles-v1.toml",
    read: |file, _| told(Profiles::from_toml(&toml(file))),
    ..LEVEL
};

pub const PLAYBOOK: Reader = Reader {
    format: "playbook",
    sample: "crates/sneakpath-cli/tests/schemas/samples/playbook.toml",
    sources: &["crates/sneakpath/src/guards"],
    beyond: &["there is no archetype named"],
    read: |file, _| told(Playbook::from_toml(&toml(file))),
};

pub const SCENARIO: Reader = Reader {
    format: "scenario",
    sample: "crates/sneakpath-cli/tests/schemas/samples/scenario.toml",
    sources: &["crates/sneakpath/src/scenario", "crates/sneakpath/src/profile/def.rs"],
    beyond: &[
        "the level has no",
        "there is no stance",
        "there is no window",
        "outside the level's bounds",
        "no room to stand",
        "cannot read",
    ],
    read: |file, folder| {
        if !folder.join("book.toml").exists() {
            fs::write(folder.join("book.toml"), "version = 1").unwrap();
        }
        told(Script::load(&written(folder, &toml(file)), |_| Ok(YARD.clone())))
    },
};

pub const MAPPING: Reader = Reader {
    format: "mapping",
    sample: "crates/sneakpath-cli/tests/schemas/samples/mapping.toml",
    sources: &[
        "crates/sneakpath-import/src/mapping",
        "crates/sneakpath-import/src/interpret/values.rs",
        "crates/sneakpath/src/world/level/read",
    ],
    beyond: &["this storey has no height"],
    read: |file, _| told(Mapping::from_toml(&toml(file))),
};

/// The keys under `set` and `add` are only read when a map is imported, and much else then rests on the map.
pub const MAPPING_IN_USE: Reader = Reader {
    beyond: &[""],
    read: |file, _| {
        let mut options = Options::default();
        options.mapping = Mapping::from_toml(&toml(file)).map_err(|error| error.to_string())?;
        told(import_bytes(&[("yard.tmx", include_bytes!("samples/yard.tmx"))], &options))
    },
    ..MAPPING
};

pub const ROUTE: Reader = Reader {
    format: "route",
    sample: "crates/sneakpath-cli/tests/schemas/samples/route.json",
    sources: &["crates/sneakpath-analysis/src/simulate/route_file.rs"],
    beyond: &["no start"],
    read: |file, folder| {
        let route = load_route(written(folder, &file.to_string())).map_err(|error| error.to_string())?;
        told(YARD.begun(&route.outset))
    },
};

pub const WORLDS: Reader = Reader {
    format: "worlds",
    sample: "crates/sneakpath-cli/tests/schemas/samples/worlds.json",
    sources: &["crates/sneakpath-analysis/src/fractal/file.rs"],
    beyond: &["in a wall", "outside the world", "and row 0 has"],
    read: |file, folder| {
        let mut setup = Setup::default();
        setup.file = Some(written(folder, &file.to_string()));
        // The file has been read by the first report of progress.
        match Experiment::run(&setup, &|_| ControlFlow::Break(())) {
            Err(sneakpath_analysis::Error::Cancelled) => Ok(()),
            outcome => told(outcome),
        }
    },
};
