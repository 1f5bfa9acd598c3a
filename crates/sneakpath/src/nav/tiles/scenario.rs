//! Reads a Moving AI `.scen` file.

use std::path::Path;

use super::Tiles;
use super::lines::{self, Lines, first_word};
use crate::Error;

/// One problem of a Moving AI scenario file.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TileScenario {
    /// A free cell, as `[column, row]`.
    pub start: [usize; 2],
    /// Likewise.
    pub goal: [usize; 2],
    /// The shortest length in cells, as the file states it.
    pub length: f64,
    /// Its line in the file, counted from 1.
    pub line: usize,
}

impl Tiles {
    /// Reads this map's scenarios from a file of up to 64 MB. See [`scenarios`](Self::scenarios).
    pub fn load_scenarios(&self, path: impl AsRef<Path>) -> Result<Vec<TileScenario>, Error> {
        lines::load(path.as_ref(), |text| self.scenarios(text))
    }

    /// Reads the text of a Moving AI scenario file of version 1. Every line must name the same map, of this
    /// one's size, with a start and a goal that are free.
    pub fn scenarios(&self, text: &str) -> Result<Vec<TileScenario>, Error> {
        let text = Lines::new(text);
        let mut lines = text.filled();
        header(&text, lines.next().map_or(text.end(), |(_, line)| line))?;
        let mut first_map = None;
        let scenarios = lines.map(|(number, line)| {
            let (map, fields) = fields(line).ok_or_else(|| {
                let fix = "write the bucket, map, width, height, start x, start y, goal x, goal y and length, \
                           with tabs or spaces between them";
                text.error(line, "this scenario does not have its nine fields", fix)
            })?;
            let scenario = self.scenario(&text, fields, number)?;
            if *first_map.get_or_insert(map) != map {
                let message = "this scenario is for another map than those before it";
                return Err(text.error(map, message, "give each map's scenarios a file of their own"));
            }
            Ok(scenario)
        });
        scenarios.collect()
    }

    fn scenario(&self, text: &Lines, fields: [&str; 7], line: usize) -> Result<TileScenario, Error> {
        let [width, height, start_x, start_y, goal_x, goal_y, length] = fields;
        let size = [text.whole_number(width, "the width")?, text.whole_number(height, "the height")?];
        if size != self.size {
            let ([x, y], [columns, rows]) = (size, self.size);
            let message =
                format!("this scenario is for a map of {x} by {y}, but the map is {columns} by {rows}");
            return Err(text.error(width, message, "use the map that the scenarios were made for"));
        }
        let cell = |what: &str, x, y| {
            let cell = [text.whole_number(x, what)?, text.whole_number(y, what)?];
            self.check_free(what, cell).map(|()| cell).map_err(|error| text.point(x, error))
        };
        let (start, goal) = (cell("the start", start_x, start_y)?, cell("the goal", goal_x, goal_y)?);
        let length = length.parse().ok().filter(|length: &f64| length.is_finite()).ok_or_else(|| {
            text.error(length, "the length is not a number", "write it like 3.41421, or 0 if it is not known")
        })?;
        Ok(TileScenario { start, goal, length, line })
    }
}

fn header(text: &Lines, line: &str) -> Result<(), Error> {
    let (key, version) = first_word(line);
    if key.eq_ignore_ascii_case("type") {
        Err(text.error(line, "this is a map, not a file of scenarios", "give the `.scen` file here"))
    } else if !key.eq_ignore_ascii_case("version") {
        Err(text.error(line, "this is not a Moving AI scenario file", "begin it with the line `version 1`"))
    } else if version.parse() != Ok(1.0) {
        Err(text.error(
            version,
            "only scenarios of version 1 can be read",
            "use `version 1` or `version 1.0`",
        ))
    } else {
        Ok(())
    }
}

/// The map's name and the seven fields after it. They are taken from the right, since a name may hold spaces.
fn fields(line: &str) -> Option<(&str, [&str; 7])> {
    let (mut rest, mut fields) = (first_word(line).1, [""; 7]);
    for field in fields.iter_mut().rev() {
        let (before, last) = rest.rsplit_once(char::is_whitespace)?;
        (rest, *field) = (before.trim_end(), last);
    }
    Some((rest, fields))
}
