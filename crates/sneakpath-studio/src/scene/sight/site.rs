//! A level with its guards' senses, and the grids of places that they are asked about.

use sneakpath::bulk::{Motion, Probe, Rect, Scenery, V};
use sneakpath::{Guard, Level, Posture, World};
use sneakpath_analysis::Error;
use sneakpath_analysis::maps::{self, Map};

use crate::plan::storey::Storey;
use crate::{Report, report};

pub(super) struct Site<'a> {
    pub level: &'a Level,
    /// One for each of the level's guards, unless it has been taken out.
    pub probes: Vec<Option<Probe<'a>>>,
    pub storeys: Vec<Storey>,
    /// The indices of the two stances that are judged.
    pub walk: usize,
    pub crouch: usize,
    /// Whether anything could hide one stance and not the other.
    pub has_heights: bool,
    pub progress: Report<'a>,
    /// Whether each lamp is lit.
    lamps: Vec<bool>,
}

impl<'a> Site<'a> {
    pub fn new(level: &'a Level, world: &'a World, progress: Report<'a>) -> Self {
        let stances = &world.profiles().def().stances;
        let stance = |name: &str| stances.iter().position(|stance| stance.name.eq_ignore_ascii_case(name));
        let (def, walk) = (level.def(), stance("walk").unwrap_or(0));
        Self {
            level,
            probes: level.guards().map(|guard| world.probe(world.guard(&guard.def().name)?)).collect(),
            storeys: Storey::all(level),
            walk,
            crouch: stance("crouch").unwrap_or(walk),
            has_heights: !def.floors.is_empty()
                || !def.windows.is_empty()
                || def.walls.iter().any(|wall| wall.height.is_some()),
            progress,
            lamps: (0..).map_while(|lamp| world.light(lamp)).collect(),
        }
    }

    /// Fails if the work is no longer wanted.
    pub fn carry_on(&self) -> Result<(), Error> {
        report(self.progress, "Finding what the guards see", 0.0)
    }

    pub fn guards(&self) -> impl Iterator<Item = (Guard<'a>, Probe<'a>)> {
        self.level.guards().zip(&self.probes).filter_map(|(guard, probe)| Some((guard, (*probe)?)))
    }

    pub fn bounds(&self) -> Rect {
        Rect::from_array(self.level.def().bounds)
    }

    pub fn has_darkness(&self) -> bool {
        self.level.def().ambient < 1.0
    }

    /// The metres from a door within which it may change the light.
    pub fn lamp_reach(&self) -> f64 {
        self.level.def().lights.iter().map(|lamp| lamp.range).fold(0.0, f64::max)
    }

    pub fn lamplight(&self, feet: [f64; 3], open: &[bool]) -> f64 {
        Scenery(self.level).light(feet, &self.lamps, open)
    }

    /// The side of the cells of which all the storeys together have about `count`, but at least `least`.
    pub fn cell_for(&self, count: f64, least: f64) -> f64 {
        let size = self.bounds().max - self.bounds().min;
        (size.x * size.y * self.storeys.len() as f64 / count).sqrt().max(least)
    }

    /// A map of zeros over the bounds.
    pub fn blank(&self, cell: f64) -> Result<Map, Error> {
        maps::heat(self.level, &[], cell)
    }

    /// Where feet stand in the middle of each cell of a row, if the storey has a floor there.
    pub fn row(&self, map: &Map, storey: Storey, row: usize) -> impl Iterator<Item = Option<[f64; 3]>> {
        let middle =
            move |column: usize| V::from(map.origin) + (V::new(column as f64, row as f64) + 0.5) * map.cell;
        (0..map.width).map(move |column| storey.feet(self.level, middle(column).into()))
    }
}

/// A guard as its patrol has it at `time`, which is within `motion`.
pub(super) fn posed<'a>(probe: Probe<'a>, motion: &Motion, time: f64) -> Probe<'a> {
    let feet = motion.position(time).extend(motion.elevation_at(time));
    probe.placed(Posture::new(feet.into(), motion.heading_at(time).to_degrees()))
}

/// The box of a shape's corners.
pub(super) fn box_of(shape: &sneakpath::Shape) -> Rect {
    Rect::around(shape.corners().into_iter().map(V::from))
}
