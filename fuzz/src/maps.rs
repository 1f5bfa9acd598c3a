//! Maps from other editors, and the mappings that give them meaning.

use sneakpath_import::{Mapping, Options, import_bytes};

use crate::{finish, split, text};

/// A mapping file, applied to a map of each editor.
pub fn mapping(input: &[u8]) {
    let mut options = Options::default();
    options.mapping = match text(input).and_then(|text| Mapping::from_toml(&text)) {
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
