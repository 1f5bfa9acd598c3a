//! Turns meshes into floors, walls with their heights, and links.
//!
//! Bodies are sliced into walls. Their upward faces give surfaces, of which some become floors. All the work is in
//! whole millimetres, at the meshes' own heights.

mod bodies;
mod decks;
mod fitting;
mod groups;
mod links;
mod output;
mod region;
mod surfaces;
#[cfg(test)]
mod tests;
mod walls;

use std::cell::Cell;

use sneakpath::{Error, FloorDef, LinkDef, WallDef};

use self::decks::Decks;
use self::groups::Groups;
use self::region::Region;
use self::surfaces::Surface;

/// The clear height that a body needs, and the thickness of a floor, as in a level.
const HEADROOM: i32 = 1_800;
const SLAB: i32 = 200;
/// The thickness given to a surface that has none. Heights and edges this close are also taken to meet.
const SKIN: i32 = 20;
/// The widest crack in the ground that is walked over, such as that under a doorway between two rooms' floors.
const CRACK: i32 = 320;

/// A named range of heights, in metres.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Storey {
    pub name: String,
    pub heights: [f64; 2],
}

impl Storey {
    fn holds(&self, z: i32) -> bool {
        (self.heights[0] - metres(SKIN)..=self.heights[1]).contains(&metres(z))
    }
}

pub(crate) struct Solids {
    pub floors: Vec<FloorDef>,
    /// Each with the index of a mesh that it came from.
    pub walls: Vec<(usize, WallDef)>,
    /// Low walls that block only movement, wherever the ground has no mesh.
    pub pits: Vec<WallDef>,
    /// Stairs and ramps.
    pub links: Vec<LinkDef>,
    /// The height in the meshes of the level's ground.
    pub ground: f64,
    pub approximated: Vec<String>,
    /// For each floor, how far under it a point may be and still stand on it, in metres.
    sinks: Vec<f64>,
}

fn millimetres(metres: f64) -> i32 {
    (metres * 1e3).round() as i32
}

fn metres(millimetres: i32) -> f64 {
    f64::from(millimetres) / 1e3
}

/// What every stage shares.
struct Site {
    /// The highest step, and the height of the steps that slopes are cut into.
    step: i32,
    rise: i32,
    /// The work left, in comparisons of two boxes.
    work: Cell<usize>,
}

impl Site {
    /// The work of taking one corner through an overlay.
    const CORNER: usize = 200;
    const WORK: usize = 2_000_000_000;

    fn spend(&self, work: usize) -> Result<(), Error> {
        let left = self.work.get().checked_sub(work).ok_or_else(|| {
            let fix = "export a blockout or the collision meshes, without the detailed art";
            Error::new("the meshes are too intricate to turn into floors and walls", fix)
        })?;
        self.work.set(left);
        Ok(())
    }

    fn spend_on(&self, region: &Region) -> Result<(), Error> {
        self.spend(Self::CORNER.saturating_mul(region.corners() + 4))
    }
}

/// `meshes` are triangles in the level's x, y and z, anticlockwise from outside. With no `storeys` it finds them.
pub(crate) fn solids(
    meshes: &[Vec<[[f64; 3]; 3]>],
    storeys: &[Storey],
    step_height: f64,
) -> Result<Solids, Error> {
    let step = millimetres(step_height).clamp(0, 1_000);
    let site = Site { step, rise: (step * 5 / 6).clamp(50, 250), work: Cell::new(Site::WORK) };
    let bodies = bodies::bodies(meshes)?;
    let mut walls = Vec::new();
    for body in &bodies {
        walls.extend(walls::slice(body, &site)?);
    }
    let corners = bodies.iter().flat_map(|body| &body.faces).flat_map(|face| face.corners);
    let extent = Region::around(corners.map(|[x, y, _]| [x, y]));

    let mut surfaces = surfaces::find(&bodies, &walls, &site)?;
    let mut notes = Vec::new();
    let floor = if storeys.is_empty() {
        surfaces::lowest_floor(&surfaces, &bodies, &extent, step)
    } else {
        for surface in &mut surfaces {
            surface.is_landing &= storeys.iter().any(|storey| storey.holds(surface.z));
        }
        for storey in storeys.iter().filter(|it| !surfaces.iter().any(|s| s.is_landing && it.holds(s.z))) {
            let Storey { name, heights: [low, high] } = storey;
            notes.push(format!("the storey \"{name}\" has no floor between {low} and {high} m"));
        }
        surfaces.iter().find(|surface| surface.is_landing).map(|surface| surface.z)
    };
    let z = floor.or(bodies.iter().map(|body| body.low).min()).unwrap_or(0);
    let region = if floor.is_some() {
        Region::union(
            surfaces
                .iter()
                .filter(|it| it.z == z)
                .map(|it| if it.is_landing { &it.region } else { &it.free }),
        )
        .closed(CRACK)
    } else {
        if !bodies.is_empty() {
            notes.push(format!(
                "no mesh is a floor, so the ground is everywhere, at a height of {} m",
                metres(z)
            ));
        }
        extent.grown(2_000)
    };
    let free = region.without(walls.iter().filter(|wall| wall.bars(z, step)).map(|wall| &wall.region));
    surfaces.retain(|surface| surface.z > z);
    surfaces.insert(0, Surface { z, region, free, is_landing: true, is_terrace: false });

    if bodies.iter().any(|body| !body.is_solid && body.high > body.low + SKIN) {
        notes.push(format!("surfaces that enclose nothing are walls {} m thick", metres(SKIN)));
    }
    if bodies.iter().flat_map(|body| &body.faces).any(|face| !face.is_flat() && !face.is_upright()) {
        notes.push(format!("slopes and curves are cut into level slices of up to {} m", metres(site.rise)));
    }
    let decks = Decks::new(surfaces, &site)?;
    output::assemble(decks, walls, floor.map(|_| &extent), storeys, notes, &site)
}

impl Solids {
    /// The floor under a point of the meshes' space, with its elevation in the level. `None` is the ground.
    pub(crate) fn floor_under(&self, [x, y, z]: [f64; 3]) -> Option<(&str, f64)> {
        let holds = |floor: &FloorDef| {
            let corners = floor.shape.as_ref().map(sneakpath::Shape::corners).unwrap_or_default();
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            let is_crossed = |(a, b): &(&[f64; 2], &[f64; 2])| {
                (a[1] > y) != (b[1] > y) && x < a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])
            };
            sides.filter(is_crossed).count() % 2 == 1
        };
        let mut downwards = self.floors.iter().zip(&self.sinks).rev();
        let (floor, _) =
            downwards.find(|(floor, sink)| floor.elevation <= z - self.ground + **sink && holds(floor))?;
        Some((&floor.name, floor.elevation))
    }
}
