//! What each fuzz target does with an input. Any error is a fine answer, so long as it can be printed.

use std::hint::black_box;

use sneakpath::{Error, Level};
use sneakpath_import::{Mapping, Options, import_bytes};

/// Stands between the files of one input.
const SEPARATOR: &[u8] = b"\n=====\n";

/// A level file.
pub fn native(input: &[u8]) {
    finish(sneakpath::bulk::decode_text(input.to_vec()).and_then(|text| Level::from_toml(&text)));
}

/// A mapping file, applied to a map of each editor.
pub fn mapping(input: &[u8]) {
    let mut options = Options::default();
    options.mapping =
        match sneakpath::bulk::decode_text(input.to_vec()).and_then(|text| Mapping::from_toml(&text)) {
            Ok(mapping) => mapping,
            error => return finish(error),
        };
    open_tiled(include_bytes!("../seeds/tiled/xml"), &options);
    finish(import_bytes(&[("scene.gltf", include_bytes!("../seeds/gltf/json"))], &options));
}

/// A map, a tileset and a template, each as XML or JSON.
pub fn tiled(input: &[u8]) {
    open_tiled(input, &Options::default());
}

fn open_tiled(input: &[u8], options: &Options) {
    let [map, tileset, template] = split(input);
    let name = if map.starts_with(b"{") { "map.tmj" } else { "map.tmx" };
    let files = [
        (name, map),
        ("set.tsx", tileset),
        ("set.tsj", tileset),
        ("thing.tx", template),
        ("thing.tj", template),
    ];
    finish(import_bytes(&files, options));
}

/// A project, a level file, and the name of the level to take.
pub fn ldtk(input: &[u8]) {
    let [project, level, name] = split(input);
    let mut options = Options::default();
    options.level = (!name.is_empty()).then(|| String::from_utf8_lossy(name).into_owned());
    let files = [("game.ldtk", project), ("game/level.ldtkl", level)];
    finish(import_bytes(&files, &options));
    if !level.is_empty() {
        finish(import_bytes(&[files[1], files[0]], &options));
    }
}

/// A scene as JSON or GLB, and a buffer.
pub fn gltf(input: &[u8]) {
    let [scene, buffer] = split(input);
    let name = if scene.starts_with(b"glTF") { "scene.glb" } else { "scene.gltf" };
    finish(import_bytes(&[(name, scene), ("data.bin", buffer)], &Options::default()));
}

/// A map, with a mapping for the start and the goal that it lacks.
pub fn moving_ai(input: &[u8]) {
    let mut options = Options::default();
    options.mapping =
        Mapping::from_toml(include_str!("../seeds/mapping/ends")).expect("the seed is a mapping");
    finish(import_bytes(&[("grid.map", input)], &options));
}

/// The last part takes all that is left, and missing parts are empty.
fn split<const N: usize>(mut rest: &[u8]) -> [&[u8]; N] {
    std::array::from_fn(|i| {
        let end = rest.windows(SEPARATOR.len()).position(|window| i + 1 < N && window == SEPARATOR);
        let part = &rest[..end.unwrap_or(rest.len())];
        rest = end.map_or(&[], |end| &rest[end + SEPARATOR.len()..]);
        part
    })
}

fn finish<T>(result: Result<T, Error>) {
    black_box(result.map_err(|error| error.to_string()).is_ok());
}
