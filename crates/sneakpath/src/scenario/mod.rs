//! The scenario file, read and checked against its level. The analysis crate plays it.

mod read;
pub(crate) mod slide;

use std::path::Path;

use crate::error::Place;
use crate::guards::Playbook;
use crate::text::{decode, value::read_document};
use crate::world::geometry::plane::V;
use crate::{Error, Level, Shape};

/// The longest run, in seconds.
pub const LONGEST_PLAY: f64 = 1800.0;
/// The most steps of one scenario.
pub const MOST_STEPS: usize = 20_000;
/// How far the sound of a thrown thing usually carries, in metres.
pub const THROWN_RANGE: f64 = 12.0;

/// One thing that the player does. Points are on a floor, and a `range` is how far the sound carries, in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Action {
    /// Takes the quickest way `to` a point.
    Go { to: [f64; 3] },
    /// Moves along a `heading` for so many `seconds`, sliding along walls.
    Steer { heading: f64, seconds: f64 },
    /// Crosses a `link` from the end that is within reach.
    Link { link: usize },
    /// Stays for so many `seconds`.
    Wait { seconds: f64 },
    /// Stays until a `time`.
    Until { time: f64 },
    /// Throws something `to` a point, and `stays` until it lands or else carries on.
    Throw { to: [f64; 3], range: f64, stays: bool },
    /// Leaves a `door` `open` or shut.
    Door { door: usize, open: bool },
    /// Switches a `light` `on` or off.
    Light { light: usize, on: bool },
    /// Opens a `window`, or `breaks` it.
    Window { window: usize, breaks: bool, range: f64 },
    /// Takes a `guard` down, or else the nearest, by hand or `by_shot`, waiting up to `patience` seconds for the chance.
    TakeDown { guard: Option<usize>, by_shot: bool, range: f64, patience: f64 },
    /// Fires, and hits nobody.
    Fire { range: f64 },
    /// Leaves the level.
    Leave,
}

/// An action, and the stance that the player takes for it and keeps.
#[derive(Clone, Debug, PartialEq)]
pub struct Order {
    /// What to do.
    pub action: Action,
    /// One of the level's stances.
    pub stance: Option<String>,
}

/// What a scenario file holds.
#[derive(Clone, Debug)]
pub struct Script {
    /// May be empty.
    pub name: String,
    /// The level that it names.
    pub level: Level,
    /// The playbook that it names, or the built-in one.
    pub playbook: Playbook,
    /// In seconds.
    pub duration: Option<f64>,
    /// The player's feet at time 0.
    pub start: [f64; 3],
    /// In order.
    pub steps: Vec<Order>,
    file: String,
    text: String,
}

impl Script {
    /// With no steps, from the level's own start and with the built-in playbook.
    pub fn new(level: Level) -> Self {
        let (start, playbook) = (level.start_feet(), Playbook::default());
        let (name, file, text) = Default::default();
        Self { name, level, playbook, duration: None, start, steps: Vec::new(), file, text }
    }

    /// Reads a scenario file, and the files that it names. `level` opens its level.
    pub fn load(path: &Path, level: impl FnOnce(&Path) -> Result<Level, Error>) -> Result<Self, Error> {
        let file = path.display().to_string();
        let read = |text: String| {
            let script = read_document(&text, |top| read::script(top, &path.with_file_name(""), level))?;
            Ok(Self { file: file.clone(), text, ..script })
        };
        decode::read(path).and_then(read).map_err(|error: Error| error.in_file(&file))
    }

    /// An error that points at a step's line.
    pub fn blame(&self, step: usize, message: String, fix: String) -> Error {
        let error = Place::of("steps").item(step).error(message, fix);
        let pointed = read_document(&self.text, |_| Err::<(), _>(error.clone()));
        pointed.err().unwrap_or(error).in_file(&self.file)
    }
}

/// The metres from a point to the outline of a door or a window, seen from above.
pub fn gap(shape: &Shape, at: [f64; 2]) -> f64 {
    let (corners, at) = (shape.corners(), V::from(at));
    let to_side = |(&a, &b): (&[f64; 2], &[f64; 2])| {
        let (a, side) = (V::from(a), V::from(b) - V::from(a));
        at.distance(a + side * ((at - a).dot(side) / side.length_squared().max(1e-18)).clamp(0.0, 1.0))
    };
    corners.iter().zip(corners.iter().cycle().skip(1)).map(to_side).fold(f64::INFINITY, f64::min)
}

/// The name of the floor under some feet, unless that is the ground.
pub fn floor_under(level: &Level, feet: [f64; 3]) -> Option<&str> {
    let height = level.height_under(feet);
    let is_it = |name: &&str| {
        let floor = level.0.floors.find(Some(name)).map(|index| &level.0.floors[index]);
        floor.is_some_and(|floor| floor.elevation == height && floor.holds(V::from_slice(&feet)))
    };
    level.def().floors.iter().map(|floor| &*floor.name).find(is_it)
}
