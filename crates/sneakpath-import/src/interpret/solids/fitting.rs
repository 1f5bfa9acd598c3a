//! Cuts walls to suit the floors.
//!
//! A level bars a deck from the whole of a wall that is in the way on any one of its floors, unless one higher floor
//! covers all of that wall. So a wall is split wherever it is in the way on one floor and not on the next.

use sneakpath::Error;

use super::region::Region;
use super::walls::{Prism, stacked};
use super::{HEADROOM, SKIN, SLAB, Site};

/// One floor of the level.
pub(super) struct Slab {
    pub region: Region,
    pub z: i32,
    /// The height of the lowest floor of its deck.
    pub lowest: i32,
    pub is_terrace: bool,
    pub surface: usize,
}

/// `slabs` go from the lowest to the highest.
pub(super) fn fit(
    mut walls: Vec<Prism>,
    slabs: &[Slab],
    ground: i32,
    site: &Site,
) -> Result<Vec<Prism>, Error> {
    walls.retain(|wall| wall.high > ground + SKIN);
    walls.iter_mut().for_each(|wall| wall.low = wall.low.max(ground));
    let mut fitted = Vec::new();
    for mut wall in walls {
        site.spend(3 * slabs.len())?;
        let near: Vec<&Slab> =
            slabs.iter().rev().filter(|slab| slab.region.is_near(&wall.region, SKIN)).collect();
        near.iter().try_for_each(|slab| {
            site.spend(Site::CORNER * (slab.region.corners() + wall.region.corners()))
        })?;
        let holding = near.iter().filter(|slab| wall.low >= slab.z - SLAB && wall.high <= slab.z + SKIN);
        if wall.region.without(holding.map(|slab| &slab.region)).grown(-2).is_empty() {
            continue;
        }
        for slab in near.into_iter().filter(|slab| slab.z > slab.lowest) {
            let slack = slab.region.slack().max(wall.region.slack());
            if wall.high <= slab.z + site.step && wall.high > slab.lowest + site.step {
                let under = wall.region.and(&slab.region);
                // The floor's own outline is covered for certain, and leaves no seam.
                let is_filled = slab.region.without([&under.grown(2 * SKIN)]).is_empty();
                let region =
                    if is_filled { slab.region.clone() } else { under.and(&slab.region.grown(-slack)) };
                fitted.push(Prism { region, ..wall });
                wall.region = wall.region.without([&slab.region.grown(slack)]);
            } else if wall.bars(slab.z, site.step) && wall.low >= slab.lowest + HEADROOM {
                let over = slab.region.grown(SKIN);
                fitted.push(Prism { region: wall.region.and(&over.grown(slack)), ..wall });
                wall.region = wall.region.without([&over]);
            }
        }
        fitted.push(wall);
    }
    let mut simple = Vec::new();
    for Prism { mesh, region, low, high } in fitted {
        site.spend_on(&region)?;
        simple.extend(region.outlines().into_iter().map(|region| Prism { mesh, region, low, high }));
    }
    Ok(stacked(simple))
}
