//! Finds where someone could stand: landings, which have room for a body, and the narrower treads between them.

use std::collections::BTreeMap;

use sneakpath::Error;

use super::bodies::Body;
use super::region::{Region, Ring};
use super::walls::Prism;
use super::{HEADROOM, SKIN, Site};

/// The upward part of the normal of the steepest ramp, which is at 50 degrees.
const STEEPEST: f64 = 0.642;
/// Half the width of the narrowest landing, in millimetres.
pub(super) const ELBOW_ROOM: i32 = 350;
/// The widest gap between one tread and the next, in millimetres.
const TREAD_GAP: i32 = 30;

/// A connected, level surface.
pub(super) struct Surface {
    pub z: i32,
    /// Its outline as a floor.
    pub region: Region,
    /// The part that no wall stands on or hangs low over.
    pub free: Region,
    pub is_landing: bool,
    /// It stands for a slope, which lies up to one rise below it.
    pub is_terrace: bool,
}

#[derive(Default)]
struct Layer {
    flat: Vec<Ring>,
    sloping: Vec<Ring>,
}

/// From the lowest to the highest.
pub(super) fn find(bodies: &[Body], walls: &[Prism], site: &Site) -> Result<Vec<Surface>, Error> {
    let mut surfaces = Vec::new();
    for (z, layer) in layers(bodies, site)? {
        let sloping = Region::covered_by(&layer.sloping);
        let whole = Region::union([&Region::covered_by(&layer.flat), &sloping]);
        site.spend_on(&whole)?;
        site.spend(walls.len())?;
        let barring: Vec<&Region> =
            walls.iter().filter(|it| it.bars(z, site.step)).map(|it| &it.region).collect();
        for region in whole.closed(SKIN).parts() {
            site.spend(barring.len() + Site::CORNER * sloping.corners())?;
            let near: Vec<&Region> = barring.iter().copied().filter(|it| it.is_near(&region, 0)).collect();
            near.iter().try_for_each(|wall| site.spend_on(wall))?;
            let free = region.without(near);
            let is_terrace = region.and(&sloping).area() > region.area() / 2.0;
            if free.grown(-ELBOW_ROOM).is_empty() {
                let tread = |free: Region| Surface {
                    z,
                    region: free.grown(TREAD_GAP),
                    free,
                    is_landing: false,
                    is_terrace,
                };
                surfaces.extend(free.tidied().parts().map(tread));
            } else {
                // Floors must touch to be walked between, whatever rounding did to them.
                surfaces.push(Surface {
                    z,
                    region: region.grown(region.slack()),
                    free,
                    is_landing: true,
                    is_terrace,
                });
            }
        }
    }
    surfaces.sort_by_key(|surface| surface.z);
    Ok(surfaces)
}

/// The upward faces at each height, with slopes cut into terraces.
fn layers(bodies: &[Body], site: &Site) -> Result<Vec<(i32, Layer)>, Error> {
    let mut layers = BTreeMap::<i32, Layer>::new();
    for body in bodies {
        for face in body.faces.iter().filter(|face| face.up >= STEEPEST) {
            if face.is_flat() {
                site.spend(Site::CORNER)?;
                layers.entry(face.high).or_default().flat.push(face.shadow(face.low, face.high));
                continue;
            }
            for level in face.low.div_euclid(site.rise)..=(face.high - 1).div_euclid(site.rise) {
                site.spend(4 * Site::CORNER)?;
                let (low, high) = (level * site.rise, (level + 1) * site.rise);
                layers.entry(high.min(body.high)).or_default().sloping.push(face.shadow(low, high));
            }
        }
    }
    let mut merged: Vec<(i32, Layer)> = Vec::new();
    for (z, mut layer) in layers {
        match merged.last_mut().filter(|(below, _)| z - below <= SKIN) {
            Some((_, below)) => {
                below.flat.append(&mut layer.flat);
                below.sloping.append(&mut layer.sloping);
            }
            None => merged.push((z, layer)),
        }
    }
    Ok(merged)
}

/// The height of the lowest floor. `None` if the landings are only the tops of things that stand on nothing.
pub(super) fn lowest_floor(surfaces: &[Surface], bodies: &[Body], extent: &Region, step: i32) -> Option<i32> {
    let landings = || surfaces.iter().filter(|surface| surface.is_landing);
    let z = landings().next()?.z;
    let sunk = bodies.iter().filter(|body| body.low < z - step.max(super::SLAB)).count();
    let standing = bodies.len() - sunk;
    let is_small = landings().map(|landing| landing.region.area()).sum::<f64>() < extent.area() / 4.0;
    let is_overhead = bodies.iter().filter(|body| body.low <= z - HEADROOM).count() > standing + 1;
    (!(is_overhead || is_small && sunk > standing)).then_some(z)
}
