//! Reads worlds from JSON: a list of them, or a whole experiment.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Number;
use sneakpath::bulk::{nearest_name, read_text};

use super::experiment::{Case, MAX_WORLDS, PathStyle, Paths};
use super::world::TileWorld;
use crate::Error;
use crate::json_fault::{check_version, json_fault};

/// Keeps the work of drawing a path in proportion to its world.
const MAX_STEPS_A_TILE: usize = 4;
const FORM: &str = r##"write [{"rows": ["#..", ...], "start": [x, y], "goal": [x, y]}, ...], or use the output of `sneakpath fractal --json`"##;

#[derive(Deserialize)]
#[serde(expecting = "a list of worlds, or an object with \"worlds\"")]
struct Whole {
    worlds: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(expecting = "a world with \"rows\", \"start\" and \"goal\"")]
struct Entry {
    seed: Option<Number>,
    rows: Vec<String>,
    start: [f64; 2],
    goal: [f64; 2],
    paths: Option<BTreeMap<String, Vec<[f64; 2]>>>,
    #[serde(flatten)]
    others: BTreeMap<String, IgnoredAny>,
}

/// At least one world. Either all of them have paths or none has.
pub(super) fn load(path: &Path) -> Result<Vec<Case>, Error> {
    let refuse = |message: &str, fix: &str| Error::refused(format!("{}: {message}", path.display()), fix);
    let text = read_text(path).map_err(|error| refuse(error.message(), error.fix()))?;
    let (text, fault) = (text.trim_start_matches('\u{feff}'), |error| json_fault(path, &error, FORM));
    let entries: Vec<Entry> = if text.trim_start().starts_with('[') {
        serde_json::from_str(text).map_err(fault)?
    } else {
        check_version(path, text)?;
        serde_json::from_str::<Whole>(text).map_err(fault)?.worlds
    };
    if !(1..=MAX_WORLDS).contains(&entries.len()) {
        return Err(refuse(&format!("it has {} worlds", entries.len()), &format!("give 1 to {MAX_WORLDS}")));
    }
    let with_paths = entries.iter().any(|entry| entry.paths.is_some());
    let case =
        |(index, entry): (_, Entry)| entry.check(with_paths).map_err(|e| in_world(Some(path), index, e));
    entries.into_iter().enumerate().map(case).collect()
}

/// Says which world an error is about.
pub(super) fn in_world(file: Option<&Path>, index: usize, error: Error) -> Error {
    let Error::Refused { message, fix } = error else { return error };
    let file = file.map(|file| format!("{}: ", file.display())).unwrap_or_default();
    Error::refused(format!("{file}world {index}: {message}"), fix)
}

impl Entry {
    fn check(self, with_paths: bool) -> Result<Case, Error> {
        // Other keys are a tool's own business, but a slip must not quietly swap the user's paths for ours.
        let is_slip = |key: &&String| self.paths.is_none() && nearest_name(key, ["paths"]).is_some();
        if let Some(key) = self.others.keys().find(is_slip) {
            return Err(Error::refused(format!("a world has no key \"{key}\""), "did you mean \"paths\"?"));
        }
        let world = TileWorld::from_rows(&self.rows, tile("start", self.start)?, tile("goal", self.goal)?)?;
        let paths = with_paths.then(|| paths(&world, self.paths.unwrap_or_default())).transpose()?;
        Ok(Case { seed: self.seed, world, paths })
    }
}

fn tile(name: &str, point: [f64; 2]) -> Result<[usize; 2], Error> {
    if point.iter().any(|&along| along < 0.0 || along.fract() != 0.0) {
        let message = format!("the {name}, {point:?}, is not a tile");
        return Err(Error::refused(message, "give its [column, row] as whole numbers from 0"));
    }
    Ok(point.map(|along| along as usize))
}

fn paths(world: &TileWorld, mut given: BTreeMap<String, Vec<[f64; 2]>>) -> Result<Paths, Error> {
    let path = |style: &PathStyle| {
        let name = style.name();
        let path = given.remove(name).filter(|path| !path.is_empty()).ok_or_else(|| {
            let fix = r#"give every world "standard", "aesthetic", "stealthy-10" and "stealthy-15" under "paths", or give none of them "paths""#;
            Error::refused(format!("there is no \"{name}\" path"), fix)
        })?;
        // A point in a wall is most often a row and a column that have changed places.
        let is_astray =
            |&&point: &&[f64; 2]| !world.holds(point) || world.is_wall(point.map(|at| at.round() as usize));
        if let Some(&[x, y]) = path.iter().find(is_astray) {
            let place = if world.holds([x, y]) { "in a wall" } else { "outside the world" };
            let message = format!("the \"{name}\" path has a point {place}, at [{x:?}, {y:?}]");
            return Err(Error::refused(message, "give each point as [column, row], from 0 at the top left"));
        }
        let steps = |leg: &[[f64; 2]]| (leg[1][0] - leg[0][0]).abs().max((leg[1][1] - leg[0][1]).abs());
        let most = MAX_STEPS_A_TILE * world.size()[0] * world.size()[1];
        if path.windows(2).map(steps).sum::<f64>() > most as f64 {
            let message =
                format!("the \"{name}\" path has over {most} steps, {MAX_STEPS_A_TILE} for each tile");
            return Err(Error::refused(message, "measure a part of it"));
        }
        Ok(path)
    };
    PathStyle::ALL.iter().map(path).collect()
}
