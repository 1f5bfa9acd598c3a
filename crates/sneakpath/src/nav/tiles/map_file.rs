//! Reads a Moving AI `.map` file.

use std::path::Path;

use super::lines::{self, Lines, first_word};
use super::{Tiles, check_size};
use crate::Error;

const HEADER: &str = "begin the file with the lines `type octile`, `height ROWS`, `width COLUMNS` and `map`";

impl Tiles {
    /// Reads a Moving AI map from a file of up to 64 MB. See [`from_map`](Self::from_map).
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        lines::load(path.as_ref(), Self::from_map)
    }

    /// Reads the text of a Moving AI map, as a walker on land finds it: ground (`.`, `G`) and swamp (`S`) are
    /// free, while out of bounds (`@`, `O`), trees (`T`) and water (`W`) are blocked.
    pub fn from_map(text: &str) -> Result<Self, Error> {
        let text = Lines::new(text);
        let mut lines = text.filled().map(|(_, line)| line);
        let [columns, rows] = header(&text, &mut lines)?;
        // It grows with the rows that are really there, whatever the header claims.
        let mut free = Vec::new();
        for row in 0..rows {
            let Some(line) = lines.next() else {
                let message = format!("the map ends after {row} of its {rows} rows");
                return Err(text.error(text.end(), message, "add the missing rows, or correct `height`"));
            };
            for (at, letter) in line.char_indices() {
                free.push(match letter.to_ascii_uppercase() {
                    '.' | 'G' | 'S' => true,
                    '@' | 'O' | 'T' | 'W' => false,
                    _ => {
                        let fix =
                            "use `.`, `G` or `S` for a free cell, and `@`, `O`, `T` or `W` for a blocked one";
                        let part = &line[at..at + letter.len_utf8()];
                        return Err(text.error(part, format!("{letter:?} is not a kind of terrain"), fix));
                    }
                });
            }
            if line.len() != columns {
                let message =
                    format!("this row's length is {}, but the map's width is {columns}", line.len());
                let fix = "give every row as many cells as `width` says";
                return Err(text.error(&line[columns.min(line.len())..], message, fix));
            }
        }
        if let Some(line) = lines.next() {
            let message = format!("the map has more rows than its height of {rows}");
            return Err(text.error(line, message, "remove the extra rows, or correct `height`"));
        }
        Self::new([columns, rows], |[column, row]| free[row * columns + column])
    }
}

/// Reads up to the line `map`, and gives `[columns, rows]`.
fn header<'a>(text: &'a Lines, lines: &mut impl Iterator<Item = &'a str>) -> Result<[usize; 2], Error> {
    let mut next = || lines.next().unwrap_or(text.end());
    let line = next();
    let (key, kind) = first_word(line);
    if key.eq_ignore_ascii_case("version") && kind.starts_with('1') {
        return Err(text.error(line, "this is a file of scenarios, not a map", "give the `.map` file here"));
    } else if !key.eq_ignore_ascii_case("type") {
        return Err(text.error(line, "this is not a Moving AI map", HEADER));
    } else if !kind.eq_ignore_ascii_case("octile") {
        return Err(text.error(kind, "only maps of the type `octile` can be read", HEADER));
    }
    let mut size = [None; 2];
    let size = loop {
        let line = next();
        let (key, value) = first_word(line);
        let side = ["width", "height"].iter().position(|name| key.eq_ignore_ascii_case(name));
        let Some(side) = side.filter(|&side| size[side].is_none()) else {
            let missing = if size[1].is_none() { "height" } else { "width" };
            return Err(text.error(line, format!("the map's `{missing}` should be here"), HEADER));
        };
        size[side] = Some(text.whole_number(value, &format!("the {}", key.to_lowercase()))?);
        if let [Some(columns), Some(rows)] = size {
            check_size([columns, rows]).map_err(|error| text.point(line, error))?;
            break [columns, rows];
        }
    };
    match next() {
        line if line.eq_ignore_ascii_case("map") => Ok(size),
        line => Err(text.error(line, "the line `map` should be here", HEADER)),
    }
}
