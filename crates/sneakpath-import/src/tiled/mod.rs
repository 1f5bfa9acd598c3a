//! Reads an orthogonal Tiled map, with its tilesets and templates, each as XML or JSON.

mod budget;
mod data;
mod document;
mod geometry;
mod layers;
mod library;
mod node;
mod object;
mod property;
#[cfg(test)]
mod tests;
mod tileset;

use std::path::Path;

use sneakpath::Error;

use self::document::Sort;
use self::layers::{Found, Walk};
use self::library::Library;
use self::node::{AGAIN, Node};
use self::tileset::Tilesets;
use crate::Format;
use crate::files::Files;
use crate::scene::{Figure, Label, Scene, Thing};

pub(crate) fn read(files: &Files, path: &Path) -> Result<Scene, Error> {
    document::parse(&files.text(path)?, Sort::Map, |map| scene(map, files, path))
        .map_err(|error| error.in_file(&path.display().to_string()))
}

fn scene(map: Node, files: &Files, path: &Path) -> Result<Scene, Error> {
    if let Some(layout) = map.word("orientation").filter(|it| !it.eq_ignore_ascii_case("orthogonal")) {
        let fault = format!("is {}, and only orthogonal maps can be read", node::short(&layout));
        return Err(map.error(&fault, "draw the level on a map whose Orientation is Orthogonal"));
    }
    let cell = (map.size(["tilewidth", "tileheight"])?)
        .ok_or_else(|| map.error("needs a `tilewidth` and a `tileheight` of 1 or more", AGAIN))?;
    let size = [map.whole("width")?.unwrap_or(0), map.whole("height")?.unwrap_or(0)];
    let is_infinite = map.flag("infinite")?.unwrap_or(false);
    if !is_infinite && size.iter().any(|&side| side < 1) {
        return Err(map.error("needs a `width` and a `height` of 1 or more", AGAIN));
    }
    let mut properties = property::properties(map)?;
    property::drop_unset(&mut properties);

    let mut library = Library::new(files, path);
    let tilesets = Tilesets::read(map.children(&["tileset"], "tilesets")?, &mut library)?;
    let mut walk = Walk { library, tilesets, size, cell, found: Found::default() };
    walk.layers(map, &Label::default(), [0.0; 2])?;
    let mut found = walk.found;
    number(&mut found.things, map.unsigned("nextobjectid")?.unwrap_or(1));

    let edges = [0.0, 0.0, f64::from(size[0].max(1)) * cell[0], f64::from(size[1].max(1)) * cell[1]];
    let (approximated, left_out) = remarks(&found);
    Ok(Scene {
        format: Format::Tiled,
        name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        extent: if is_infinite { content(&found).unwrap_or(edges) } else { edges },
        unit: cell[0],
        properties,
        grids: found.grids,
        things: found.things,
        approximated,
        left_out,
    })
}

/// Gives the objects of an old file the ids that Tiled gives them on opening it.
fn number(things: &mut [Thing], next: u32) {
    let taken = things.iter().filter_map(|thing| thing.id.parse::<u64>().ok());
    let first = taken.map(|id| id + 1).fold(u64::from(next.max(1)), u64::max);
    for (thing, id) in things.iter_mut().filter(|thing| thing.id.is_empty()).zip(first..) {
        thing.id = id.to_string();
    }
}

/// The box round every tile and object, if it has any area.
fn content(found: &Found) -> Option<[f64; 4]> {
    let tiles = found.grids.iter().flat_map(|grid| {
        let corner = |column: i32, row: i32| {
            [
                grid.origin[0] + f64::from(column) * grid.cell[0],
                grid.origin[1] + f64::from(row) * grid.cell[1],
            ]
        };
        grid.cells
            .iter()
            .flat_map(move |&(column, row, _)| [corner(column, row), corner(column + 1, row + 1)])
    });
    let objects = found.things.iter().flat_map(|thing| match &thing.figure {
        Figure::Body { outline: points, .. } | Figure::Polygon(points) | Figure::Line(points) => &points[..],
        _ => std::slice::from_ref(&thing.at),
    });
    geometry::bounds(tiles.chain(objects.copied())).filter(|it| it[0] < it[2] && it[1] < it[3])
}

/// What was approximated, and what was left out.
fn remarks(found: &Found) -> (Vec<String>, Vec<String>) {
    let counted = |count: usize, one: &str, many: &str| match count {
        0 => None,
        1 => Some(format!("1 {one}")),
        _ => Some(format!("{count} {many}")),
    };
    let listed = |names: &[String], one: &str, many: &str| {
        let shown: Vec<_> = names.iter().take(5).map(|name| format!("`{}`", node::short(name))).collect();
        let rest = if names.len() > shown.len() { ", ..." } else { "" };
        counted(names.len(), one, many).map(|start| format!("{start}: {}{rest}", shown.join(", ")))
    };
    let approximated = [
        counted(found.curves, "ellipse or capsule became a polygon", "ellipses or capsules became polygons"),
        (found.has_approximate_tiles)
            .then(|| "in tiles' collision shapes, curves became polygons and lines a pixel thick".into()),
        listed(
            &found.parallax,
            "layer is read without its parallax",
            "layers are read without their parallax",
        ),
        listed(
            &found.with_lost_tiles,
            "layer has tile numbers past the end of their tileset, read as plain tiles",
            "layers have tile numbers past the end of their tileset, read as plain tiles",
        ),
    ];
    let left_out = [
        counted(found.texts, "text object", "text objects"),
        listed(&found.images, "image layer", "image layers"),
    ];
    (approximated.into_iter().flatten().collect(), left_out.into_iter().flatten().collect())
}
