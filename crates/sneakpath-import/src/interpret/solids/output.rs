//! Names the floors and links, and writes everything in a level's own terms.

use std::collections::BTreeSet;

use sneakpath::{Error, FloorDef, LinkDef, LinkKind, Shape, Spot, WallDef};

use super::decks::Decks;
use super::fitting::{Slab, fit};
use super::region::{Region, vector};
use super::walls::Prism;
use super::{HEADROOM, SLAB, Site, Solids, Storey, metres};

/// A level's own limits.
const MAX_FLOORS: usize = 200;
const MAX_FLOOR_CORNERS: usize = 4_000;
/// The speed along a link, in metres a second: a guard's usual walk.
const CLIMBING_SPEED: f64 = 1.5;
/// How far under a floor something may stand, how far a pit's wall is above a step, and how far it goes on beyond
/// the meshes, in millimetres.
const SINK: i32 = 60;
const KERB: i32 = 10;
const MOAT: i32 = 500;

/// `extent` is the box round the meshes, or `None` if the ground is everywhere.
pub(super) fn assemble(
    mut decks: Decks,
    walls: Vec<Prism>,
    extent: Option<&Region>,
    storeys: &[Storey],
    mut approximated: Vec<String>,
    site: &Site,
) -> Result<Solids, Error> {
    let ground = decks.surfaces[0].z;
    let slabs = slabs(&mut decks)?;
    let names = names(&slabs, storeys, ground);
    let floor = |(slab, name): (&Slab, &String)| {
        FloorDef::new(name, metres(slab.z - ground), Some(shape(&slab.region)))
    };
    let wall = |prism: &Prism| {
        let mut wall = WallDef::new(shape(&prism.region));
        (wall.base, wall.height) = (metres(prism.low - ground), Some(metres(prism.high - prism.low)));
        (prism.mesh, wall)
    };
    let walls = fit(walls, &slabs, ground, site)?.iter().map(wall).collect();

    let trodden = slabs.iter().filter(|slab| slab.lowest == ground).map(|slab| &slab.region);
    let void = extent.map(|it| it.grown(MOAT).without(trodden.chain([&decks.surfaces[0].region])));
    let pit = |region: &Region| {
        let mut wall = WallDef::new(shape(region));
        (wall.blocks.sight, wall.blocks.sound, wall.height) = (false, false, Some(metres(site.step + KERB)));
        wall
    };
    let pits: Vec<WallDef> = void.unwrap_or_default().outlines().iter().map(pit).collect();

    let spot = |(surface, at): (usize, [i32; 2])| {
        let holds = |(slab, _): &(&Slab, &String)| {
            slab.surface == surface
                && slab.region.overlaps(&Region::rect([at[0], at[1], at[0] + 1, at[1] + 1]))
        };
        let at = at.map(metres);
        slabs.iter().zip(&names).find(holds).map_or(Spot::at(at), |(_, name)| Spot::on(name, at))
    };
    let link = |(index, &[from, to]): (usize, &[(usize, [i32; 2]); 2])| {
        let rise = decks.surfaces[to.0].z - decks.surfaces[from.0].z;
        let length = (vector(to.1) - vector(from.1)).extend(rise.into()).length() / 1e3;
        let duration = (length / CLIMBING_SPEED * 10.0).ceil().max(1.0) / 10.0;
        LinkDef::new(format!("stairs {}", index + 1), LinkKind::Stairs, spot(from), spot(to), duration)
    };
    let links: Vec<LinkDef> = decks.links.iter().flatten().enumerate().map(link).collect();

    if ground != 0 {
        approximated.push(format!("the level's ground is at a height of {} m in the file", metres(ground)));
    }
    if !pits.is_empty() {
        approximated
            .push("where the lowest floor ends, a low wall stops movement: nobody falls or jumps".into());
    }
    approximated.extend(notes(&mut decks, &slabs, &names));
    Ok(Solids {
        floors: slabs.iter().zip(&names).map(floor).collect(),
        sinks: slabs
            .iter()
            .map(|slab| metres(if slab.is_terrace { site.rise + SINK } else { SINK }))
            .collect(),
        ground: metres(ground),
        walls,
        pits,
        links,
        approximated,
    })
}

/// From the lowest to the highest.
fn slabs(decks: &mut Decks) -> Result<Vec<Slab>, Error> {
    let mut slabs = Vec::new();
    for &surface in &decks.floors[1..] {
        // Surfaces are in order of height, so a deck's root is its lowest.
        let (own, lowest) = (&decks.surfaces[surface], decks.surfaces[decks.groups.root(surface)].z);
        let slab = |region| Slab { region, z: own.z, lowest, is_terrace: own.is_terrace, surface };
        slabs.extend(own.region.clone().outlines().into_iter().map(slab));
    }
    slabs.sort_by_key(|slab| slab.surface);
    let (count, corners) = (slabs.len(), slabs.iter().map(|slab| slab.region.corners()).sum::<usize>());
    if count > MAX_FLOORS || corners > MAX_FLOOR_CORNERS {
        let message = format!(
            "the meshes make {count} floors with {corners} corners, and a level may have {MAX_FLOORS} with \
             {MAX_FLOOR_CORNERS}"
        );
        return Err(Error::new(
            message,
            "flatten uneven ground, or name only the storeys that matter in a mapping",
        ));
    }
    Ok(slabs)
}

/// The largest floor of a storey has its name, and the others a number too.
fn names(slabs: &[Slab], storeys: &[Storey], ground: i32) -> Vec<String> {
    let mut order: Vec<usize> = (0..slabs.len()).collect();
    order.sort_by(|&a, &b| slabs[b].region.area().total_cmp(&slabs[a].region.area()));
    let (mut names, mut taken) =
        (vec![String::new(); slabs.len()], BTreeSet::from([FloorDef::GROUND.to_owned()]));
    for index in order {
        let Slab { z, .. } = slabs[index];
        let kind = if z - ground < HEADROOM + SLAB { "platform" } else { "floor" };
        // Where two ranges share an end, a floor there is the upper storey's.
        let storey =
            storeys.iter().filter(|it| it.holds(z)).max_by(|a, b| a.heights[0].total_cmp(&b.heights[0]));
        let stem = storey.map_or_else(|| format!("{kind} at {} m", metres(z - ground)), |it| it.name.clone());
        let mut number = 1;
        names[index] = stem.clone();
        while !taken.insert(names[index].clone()) {
            number += 1;
            names[index] = format!("{stem} ({number})");
        }
    }
    names
}

fn notes(decks: &mut Decks, slabs: &[Slab], names: &[String]) -> Vec<String> {
    let linked = decks.links.iter().flatten().count();
    let counts = [
        (decks.stepped, "low stairs and ramps that became steps of floors".to_owned()),
        (linked, format!("stairs and ramps that became straight links, taken at {CLIMBING_SPEED} m/s")),
        (
            decks.links.len() - linked,
            "stairs and ramps with no room to stand at one end, and no link there".into(),
        ),
        (decks.dropped, "small platforms that are only walls, as a level has too few floors for them".into()),
    ];
    let mut notes: Vec<String> =
        counts.into_iter().filter(|it| it.0 > 0).map(|(count, what)| format!("{what}: {count}")).collect();
    decks.links.iter().flatten().for_each(|[from, to]| decks.groups.join(from.0, to.0));
    let apart = slabs.iter().zip(names).filter(|(slab, _)| decks.groups.root(slab.surface) != 0);
    let apart: Vec<String> = apart.map(|(_, name)| format!("\"{name}\"")).collect();
    if !apart.is_empty() {
        let more = if apart.len() > 5 { format!(" and {} more", apart.len() - 5) } else { String::new() };
        let named = apart[..apart.len().min(5)].join(", ");
        notes.push(format!("no stairs or ramp lead from the ground to {named}{more}"));
    }
    notes
}

/// `region` is one outline with no holes.
fn shape(region: &Region) -> Shape {
    if region.corners() == 4 && region.slack() == 0 {
        return Shape::Rect(region.bounds.map(metres));
    }
    Shape::Polygon(region.rings().flatten().map(|corner| corner.map(metres)).collect())
}
