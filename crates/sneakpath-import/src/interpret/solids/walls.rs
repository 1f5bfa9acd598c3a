//! Slices bodies into upright prisms.

use std::collections::{BTreeMap, BTreeSet};

use sneakpath::Error;

use super::bodies::{Body, Face, crossing};
use super::region::{Region, Ring, rounded, sides, vector};
use super::{HEADROOM, SKIN, Site};

/// A body with corners at more heights than this is sliced at even heights instead.
const MAX_HEIGHTS: usize = 64;

#[derive(Clone)]
pub(super) struct Prism {
    pub mesh: usize,
    pub region: Region,
    pub low: i32,
    pub high: i32,
}

impl Prism {
    /// Whether it is in the way of someone whose feet are at `z`.
    pub(super) fn bars(&self, z: i32, step: i32) -> bool {
        self.high > z + step && self.low < z + HEADROOM
    }
}

pub(super) fn slice(body: &Body, site: &Site) -> Result<Vec<Prism>, Error> {
    let mut prisms = Vec::new();
    let mut add = |region: Region, low, high| {
        site.spend_on(&region)?;
        prisms.extend(region.tidied().parts().map(|region| Prism { mesh: body.mesh, region, low, high }));
        Ok::<_, Error>(())
    };
    for pair in heights(body, site).windows(2) {
        let (low, high) = (pair[0], pair[1]);
        let within = |face: &&Face| face.low < high && face.high > low;
        let faces: Vec<&Face> = body.faces.iter().filter(within).collect();
        site.spend(body.faces.len() + Site::CORNER * faces.len())?;
        // No corner is at a height that ends in a quarter.
        let middle = f64::from(low.midpoint(high).min(high - 1)) + 0.25;
        add(if body.is_solid { section(&faces, middle) } else { sheets(&faces, low, high) }, low, high)?;
    }
    if !body.is_solid {
        let mut lids = BTreeMap::<i32, Vec<Ring>>::new();
        for face in body.faces.iter().filter(|face| face.is_flat()) {
            // The thickness goes behind the face.
            let top = if face.up > 0.0 { face.high } else { face.high + SKIN };
            lids.entry(top).or_default().push(face.shadow(face.low, face.high));
        }
        for (top, rings) in lids {
            add(Region::covered_by(&rings), top - SKIN, top)?;
        }
    }
    Ok(stacked(prisms))
}

/// The heights at which a body's section changes.
fn heights(body: &Body, site: &Site) -> Vec<i32> {
    let mut heights: BTreeSet<i32> =
        body.faces.iter().flat_map(|face| face.corners.map(|it| it[2])).collect();
    let is_intricate = heights.len() > MAX_HEIGHTS;
    if is_intricate {
        let flat = body.faces.iter().filter(|face| face.is_flat()).map(|face| face.high);
        heights = flat.chain([body.low, body.high]).collect();
    }
    let sloping = body.faces.iter().filter(|face| !face.is_flat() && (is_intricate || !face.is_upright()));
    let spans: BTreeSet<_> = sloping.map(|face| (face.low.div_euclid(site.rise), face.high)).collect();
    let mut done = i32::MIN;
    for (first, high) in spans {
        let last = (high - 1).div_euclid(site.rise);
        heights.extend((first.max(done) + 1..=last).map(|level| level * site.rise));
        done = done.max(last);
    }
    heights.into_iter().collect()
}

/// What is inside a solid at height `z`.
fn section(faces: &[&Face], z: f64) -> Region {
    let mut onward = BTreeMap::<[i32; 2], Vec<[i32; 2]>>::new();
    for face in faces {
        let passing = |is_rising: bool| {
            let is_under = |corner: [i32; 3]| f64::from(corner[2]) < z;
            let edge =
                face.edges().into_iter().find(|&(a, b)| is_under(a) == is_rising && is_under(b) != is_rising);
            edge.map(|(a, b)| crossing(a, b, z))
        };
        if let (Some(from), Some(to)) = (passing(false), passing(true)) {
            onward.entry(from).or_default().push(to);
        }
    }
    let mut rings = Vec::new();
    for start in onward.keys().copied().collect::<Vec<_>>() {
        // As many edges leave a point as reach it, so a walk can only end where it began.
        let next = |at: &[i32; 2]| onward.get_mut(at)?.pop();
        rings.push(std::iter::successors(Some(start), next).skip(1).collect::<Ring>());
    }
    Region::of(rings.iter().filter(|ring| ring.len() > 2))
}

/// What surfaces cover between two heights, with a thickness for those that are steep.
fn sheets(faces: &[&Face], low: i32, high: i32) -> Region {
    let mut rings = Vec::new();
    for face in faces.iter().filter(|face| !face.is_flat()) {
        let shadow = face.shadow(low, high);
        if face.up.abs() < 0.5 {
            let points = || shadow.iter().map(|&point| vector(point));
            let longest = sides(&shadow).map(|(a, b)| b - a).max_by(|a, b| a.length().total_cmp(&b.length()));
            if let Some(along) = longest.and_then(|side| side.try_normalize()) {
                let order = |a: &glam::DVec2, b: &glam::DVec2| a.dot(along).total_cmp(&b.dot(along));
                let ends = points().min_by(order).zip(points().max_by(order));
                let (along, out) = (along * f64::from(SKIN / 2), along.perp() * f64::from(SKIN / 2));
                let strip = |(a, b): (glam::DVec2, glam::DVec2)| {
                    [a - along - out, b + along - out, b + along + out, a - along + out].map(rounded).to_vec()
                };
                rings.extend(ends.map(strip));
            }
        }
        rings.push(shadow);
    }
    Region::covered_by(&rings)
}

/// Joins the prisms of one mesh and one outline that stand on each other.
pub(super) fn stacked(mut prisms: Vec<Prism>) -> Vec<Prism> {
    prisms.sort_by(|a, b| (a.mesh, &a.region, a.low).cmp(&(b.mesh, &b.region, b.low)));
    prisms.dedup_by(|upper, lower| {
        let joins = upper.mesh == lower.mesh && upper.low <= lower.high && upper.region == lower.region;
        if joins {
            lower.high = lower.high.max(upper.high);
        }
        joins
    });
    prisms
}
