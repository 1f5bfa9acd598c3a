//! Small maps, with values worked out by hand or confirmed in Tiled.

mod bad_input;
mod drawn;
mod reading;

use std::path::Path;

use sneakpath::Error;

use crate::files::Files;
use crate::scene::{Figure, Point, Scene, Thing};

/// Reads the first file.
fn open(files: &[(&str, &str)]) -> Result<Scene, Error> {
    let bytes: Vec<_> = files.iter().map(|file| (file.0, file.1.as_bytes())).collect();
    super::read(&Files::memory(&bytes), Path::new(files[0].0))
}

/// A map of 2 by 2 tiles of 16 pixels.
fn xml(body: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">{body}</map>"#
    )
}

fn json(keys: &str) -> String {
    format!(
        r#"{{"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 16, "tileheight": 16, {keys}}}"#
    )
}

fn objects(body: &str) -> String {
    xml(&format!("<objectgroup>{body}</objectgroup>"))
}

fn tiles(data: &str) -> String {
    xml(&format!(r#"<tileset firstgid="1"/><layer name="walls" width="2" height="2">{data}</layer>"#))
}

fn scene(text: &str) -> Scene {
    open(&[("map.tmx", text)]).unwrap()
}

fn points(thing: &Thing) -> &[Point] {
    match &thing.figure {
        Figure::Body { outline: points, .. } | Figure::Polygon(points) | Figure::Line(points) => points,
        other => panic!("{other:?} has no points"),
    }
}

#[track_caller]
fn assert_near(found: &[Point], wanted: &[Point]) {
    let is_near = found.as_flattened().iter().zip(wanted.as_flattened()).all(|(a, b)| (a - b).abs() < 0.06);
    assert!(is_near && found.len() == wanted.len(), "{found:?} is not {wanted:?}");
}
