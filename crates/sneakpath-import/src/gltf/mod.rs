//! Reads glTF 2, as JSON or GLB.
//!
//! A level needs a small part of the format, so that part is read with serde and every index and offset is checked
//! where it is used. Materials, images and animations are never looked at, and no fault in them refuses a file.

mod container;
mod data;
mod document;
mod meshes;
mod nodes;
mod properties;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::path::Path;

use sneakpath::Error;

use self::data::Data;
use self::document::{Document, Stage, item};
use self::nodes::{Above, Walk};
use crate::Format;
use crate::files::Files;
use crate::scene::{Figure, Scene, Thing};

pub(crate) fn read(files: &Files, path: &Path) -> Result<Scene, Error> {
    let (document, binary) = container::open(files.bytes(path)?)?;
    let mut walk = Walk::new(&document, Data::new(&document, files, path, binary));
    let (index, implied) = (document.scene.unwrap_or(0), [every_root(&document)]);
    let stage =
        item(if document.scenes.is_empty() { &implied[..] } else { &document.scenes }, index, "scene")?;
    stage.nodes.iter().try_for_each(|&root| walk.visit(root, &Above::default()))?;
    if document.scenes.len() > 1 {
        let (name, count) = (stage.name.as_deref().unwrap_or_default(), document.scenes.len());
        walk.left_out.insert(format!("every scene but the default one, \"{name}\": the file has {count}"));
    }
    if !document.animations.is_empty() {
        walk.left_out.insert("animations: everything stays where it is at rest".into());
    }
    Ok(Scene {
        format: Format::Gltf,
        name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        extent: extent(&walk.things),
        unit: 1.0,
        properties: properties::extras(&stage.extras, &walk.names),
        grids: Vec::new(),
        things: walk.things,
        approximated: walk.approximated.into_iter().collect(),
        left_out: walk.left_out.into_iter().collect(),
    })
}

/// The scene of a file that has none.
fn every_root(document: &Document) -> Stage {
    let children: BTreeSet<&usize> = document.nodes.iter().flat_map(|node| &node.children).collect();
    Stage {
        nodes: (0..document.nodes.len()).filter(|node| !children.contains(node)).collect(),
        ..Stage::default()
    }
}

/// Round the meshes if there are any, since groups and suns stand anywhere.
fn extent(things: &[Thing]) -> [f64; 4] {
    let has_meshes = things.iter().any(|thing| matches!(thing.figure, Figure::Mesh(_)));
    let mut all: Option<[f64; 4]> = None;
    let mut add = |x: f64, y: f64| {
        let [west, top, east, bottom] = all.unwrap_or([x, y, x, y]);
        all = Some([west.min(x), top.min(y), east.max(x), bottom.max(y)]);
    };
    for thing in things {
        match &thing.figure {
            Figure::Mesh(triangles) => triangles.as_flattened().iter().for_each(|&[x, y, _]| add(x, y)),
            _ if has_meshes => {}
            Figure::Line(points) | Figure::Polygon(points) => points.iter().for_each(|&[x, y]| add(x, y)),
            _ => add(thing.at[0], thing.at[1]),
        }
    }
    all.unwrap_or_default()
}
