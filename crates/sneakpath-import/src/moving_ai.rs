//! Reads a map of the Moving AI benchmarks as one grid, with a kind for each letter that is not plain ground.

use std::path::Path;

use sneakpath::Error;
use sneakpath::nav::Tiles;

use crate::Format;
use crate::files::Files;
use crate::scene::{Grid, Kind, Label, Properties, Scene};

const LAYER: &str = "map";

pub(crate) fn read(files: &Files, path: &Path) -> Result<Scene, Error> {
    let text = files.text(path)?;
    let tiles = Tiles::from_map(&text)?;
    let [columns, rows] = tiles.size();
    // `Tiles` has checked the file but keeps no letters. They are the last in it, one for each cell.
    let letters: Vec<u8> =
        text.bytes().filter(|byte| byte.is_ascii_alphabetic() || b".@".contains(byte)).collect();
    let letters = &letters[letters.len().saturating_sub(columns * rows)..];

    let label = |name: String, class: &str| Label {
        name,
        class: class.into(),
        layers: vec![LAYER.into()],
        ..Label::default()
    };
    let (mut used, mut kinds, mut cells) = (Vec::new(), Vec::new(), Vec::new());
    for (index, letter) in letters.iter().map(u8::to_ascii_uppercase).enumerate() {
        if matches!(letter, b'.' | b'G') {
            continue;
        }
        let [column, row] = [index % columns, index / columns];
        let kind = used.iter().position(|&known| known == letter).unwrap_or_else(|| {
            let class = if tiles.is_free([column, row]) { "swamp" } else { "wall" };
            kinds.push(Kind { label: label(char::from(letter).into(), class), solid: Vec::new() });
            used.push(letter);
            used.len() - 1
        });
        cells.push((column as i32, row as i32, kind as u32));
    }
    Ok(Scene {
        format: Format::MovingAi,
        name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        extent: [0.0, 0.0, columns as f64, rows as f64],
        unit: 1.0,
        properties: Properties::new(),
        grids: vec![Grid { label: label(LAYER.into(), ""), origin: [0.0; 2], cell: [1.0; 2], kinds, cells }],
        things: Vec::new(),
        approximated: Vec::new(),
        left_out: Vec::new(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scene(text: &str) -> Result<Scene, Error> {
        read(&Files::memory(&[("yard.map", text.as_bytes())]), Path::new("yard.map"))
    }

    #[test]
    fn what_blocks_is_a_wall_under_its_own_letter() {
        let scene = scene("type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.@tG\r\n\r\nSW.T \r\n").unwrap();
        assert_eq!((scene.name.as_str(), scene.extent), ("yard", [0.0, 0.0, 4.0, 2.0]));
        let grid = &scene.grids[0];
        let kinds: Vec<_> = grid.kinds.iter().map(|kind| (&*kind.label.name, &*kind.label.class)).collect();
        assert_eq!(kinds, [("@", "wall"), ("T", "wall"), ("S", "swamp"), ("W", "wall")]);
        assert_eq!(grid.cells, [(1, 0, 0), (2, 0, 1), (0, 1, 2), (1, 1, 3), (3, 1, 1)]);
    }

    #[test]
    fn an_unknown_letter_is_pointed_at() {
        let error = scene("type octile\nheight 1\nwidth 2\nmap\n.x\n").unwrap_err();
        assert_eq!(error.position(), Some((5, 2)));
    }
}
