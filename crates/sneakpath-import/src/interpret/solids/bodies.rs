//! Splits meshes into connected bodies, and tells solids from mere surfaces.

use std::collections::BTreeMap;

use glam::DVec3;
use sneakpath::Error;

use super::region::{Ring, area, rounded};
use super::{Groups, millimetres};

/// A level's own limits, in metres: on any coordinate, and on heights.
const MAX_COORDINATE: f64 = 99_000.0;
const MAX_HEIGHT: i32 = 1_000_000;

/// `[x, y, z]` in millimetres.
type Corner = [i32; 3];

#[derive(Clone, Copy)]
pub(super) struct Face {
    pub corners: [Corner; 3],
    pub low: i32,
    pub high: i32,
    /// The upward part of its unit normal.
    pub up: f64,
}

fn spatial(corner: Corner) -> DVec3 {
    DVec3::from_array(corner.map(f64::from))
}

impl Face {
    fn new(corners: [Corner; 3]) -> Self {
        let ([a, b, c], [p, q, r]) = (corners.map(spatial), corners.map(|corner| corner[2]));
        let up = (b - a).cross(c - a).normalize_or_zero().z;
        Self { corners, low: p.min(q).min(r), high: p.max(q).max(r), up }
    }

    pub(super) fn edges(&self) -> [(Corner, Corner); 3] {
        let [a, b, c] = self.corners;
        [(a, b), (b, c), (c, a)]
    }

    /// Within a degree of level, facing up or down.
    pub(super) fn is_flat(&self) -> bool {
        self.high - self.low <= 1 || self.up.abs() > 0.9998 && self.high - self.low <= super::SKIN
    }

    pub(super) fn is_upright(&self) -> bool {
        self.up.abs() < 0.02
    }

    /// The part between two heights, seen from above, anticlockwise.
    pub(super) fn shadow(&self, low: i32, high: i32) -> Ring {
        let mut ring = Ring::new();
        for (a, b) in self.edges() {
            ring.extend((low..=high).contains(&a[2]).then_some([a[0], a[1]]));
            let heights = if a[2] < b[2] { [low, high] } else { [high, low] };
            let passed = heights.into_iter().filter(|&z| a[2].min(b[2]) < z && z < a[2].max(b[2]));
            ring.extend(passed.map(|z| crossing(a, b, z.into())));
        }
        if area(&ring) < 0.0 {
            ring.reverse();
        }
        ring
    }
}

/// Where an edge passes a height: the same point from either end.
pub(super) fn crossing(a: Corner, b: Corner, z: f64) -> [i32; 2] {
    let (a, b) = (spatial(a.min(b)), spatial(a.max(b)));
    rounded(a.lerp(b, (z - a.z) / (b.z - a.z)).truncate())
}

pub(super) struct Body {
    pub mesh: usize,
    pub faces: Vec<Face>,
    pub low: i32,
    pub high: i32,
    /// It faces outwards and is closed, except perhaps underneath.
    pub is_solid: bool,
}

impl Body {
    fn new(mesh: usize, faces: Vec<Face>) -> Self {
        let low = faces.iter().map(|face| face.low).min().unwrap_or(0);
        let high = faces.iter().map(|face| face.high).max().unwrap_or(0);
        let mut unmatched = BTreeMap::<_, i32>::new();
        for (a, b) in faces.iter().flat_map(Face::edges) {
            *unmatched.entry((a.min(b), a.max(b))).or_default() += if a < b { 1 } else { -1 };
        }
        let is_closed = unmatched.iter().all(|((a, b), &count)| count == 0 || a[2].max(b[2]) <= low + 1);
        // Measured from a point of the underside, a missing underside adds nothing.
        let [x, y, _] = faces[0].corners[0];
        let cone = |face: &Face| {
            let [a, b, c] = face.corners.map(|corner| spatial(corner) - spatial([x, y, low]));
            (a.dot(b.cross(c)) / 6.0, (b - a).cross(c - a).length() / 2.0)
        };
        let (volume, surface) =
            faces.iter().map(cone).fold((0.0, 0.0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        // A sheet with faces on both sides is closed too, but has no thickness.
        Self { mesh, low, high, is_solid: is_closed && volume > 2.0 * surface, faces }
    }
}

pub(super) fn bodies(meshes: &[Vec<[[f64; 3]; 3]>]) -> Result<Vec<Body>, Error> {
    let mut bodies = Vec::new();
    for (mesh, triangles) in meshes.iter().enumerate() {
        if !triangles.as_flattened().as_flattened().iter().all(|number| number.abs() <= MAX_COORDINATE) {
            return Err(too_large(format!("a mesh reaches over {MAX_COORDINATE} m from the origin")));
        }
        let faces = triangles.iter().map(|corners| Face::new(corners.map(|corner| corner.map(millimetres))));
        let faces: Vec<Face> = faces.filter(|face| face.edges().iter().all(|(a, b)| a != b)).collect();
        let (mut groups, mut owners) = (Groups::new(faces.len()), BTreeMap::new());
        for (index, face) in faces.iter().enumerate() {
            for (a, b) in face.edges() {
                groups.join(index, *owners.entry((a.min(b), a.max(b))).or_insert(index));
            }
        }
        let body = |group: Vec<usize>| Body::new(mesh, group.into_iter().map(|index| faces[index]).collect());
        bodies.extend(groups.all(0..faces.len()).into_iter().map(body));
    }
    let low = bodies.iter().map(|body| body.low).min().unwrap_or(0);
    if bodies.iter().any(|body| body.high - low > MAX_HEIGHT - 1_000) {
        return Err(too_large("the meshes are over 999 m from bottom to top".into()));
    }
    Ok(bodies)
}

fn too_large(message: String) -> Error {
    Error::new(message, "export in metres, and leave out the sky and distant scenery")
}
