//! Cuts one area into triangles, and finds the corners that jut into it.

use std::collections::HashMap;

use spade::handles::{FixedDirectedEdgeHandle, FixedVertexHandle};
use spade::{ConstrainedDelaunayTriangulation, Point2, Triangulation};

use super::def::AreaDef;
use super::mesh::Cell;
use crate::Shape;
use crate::world::geometry::plane::V;

pub(super) type Cdt = ConstrainedDelaunayTriangulation<Point2<f64>>;

/// A triangulation of some points, with the handle of each.
pub(super) struct Sheet {
    pub cdt: Cdt,
    handles: HashMap<[u64; 2], FixedVertexHandle>,
}

pub(super) fn plain(point: Point2<f64>) -> V {
    V::new(point.x, point.y)
}

/// The triangulation refuses numbers that are nearly zero. Adding zero folds -0 into 0.
fn accepted(point: V) -> Point2<f64> {
    spade::mitigate_underflow(Point2::new(point.x + 0.0, point.y + 0.0))
}

fn key(point: Point2<f64>) -> [u64; 2] {
    [point.x.to_bits(), point.y.to_bits()]
}

impl Sheet {
    pub(super) fn new(points: impl Iterator<Item = V>) -> Self {
        let mut points: Vec<_> = points.map(accepted).collect();
        points.sort_unstable_by_key(|&point| key(point));
        points.dedup();
        let cdt = Cdt::bulk_load(points).expect("coordinates are checked to be finite and in range");
        let handles = cdt.vertices().map(|vertex| (key(vertex.position()), vertex.fix())).collect();
        Self { cdt, handles }
    }

    /// Makes edges of the line between two of the points. None if it would cross an earlier line.
    pub(super) fn join(&mut self, from: V, to: V) -> Vec<FixedDirectedEdgeHandle> {
        let [from, to] = [from, to].map(|point| self.handles[&key(accepted(point))]);
        self.cdt.try_add_constraint(from, to)
    }
}

/// An area as triangles.
pub(super) struct Cut {
    pub cells: Vec<Cell>,
    /// Each jutting corner, with the unit vector that halves the wall behind it.
    pub corners: Vec<(V, V)>,
    /// Why the outline and holes do not bound an area. The cells are then a best effort.
    pub flaw: Option<&'static str>,
}

/// The corners of `shape`, turning so that the area is on the left.
fn ring(shape: &Shape, is_hole: bool) -> Vec<V> {
    let mut ring: Vec<V> = shape.corners().into_iter().map(|c| plain(accepted(c.into()))).collect();
    ring.dedup();
    if ring.len() > 1 && ring.first() == ring.last() {
        ring.pop();
    }
    if (twice_area(&ring) < 0.0) != is_hole {
        ring.reverse();
    }
    ring
}

/// Positive for a ring that runs counter-clockwise.
pub(super) fn twice_area(ring: &[V]) -> f64 {
    ring.windows(2).map(|pair| (pair[0] - ring[0]).perp_dot(pair[1] - ring[0])).sum()
}

/// `first` is the number that the first cell will have in the mesh.
pub(super) fn cut(def: &AreaDef, area: usize, first: usize) -> Cut {
    let holes = def.holes.iter().map(|hole| ring(hole, true));
    let rings: Vec<Vec<V>> = [ring(&def.outline, false)].into_iter().chain(holes).collect();
    let mut sheet = Sheet::new(rings.iter().flatten().copied());
    let (mut flaw, mut rim) = (None, Vec::new());
    for ring in rings.iter().filter(|ring| ring.len() > 1) {
        for (i, &from) in ring.iter().enumerate() {
            let edges = sheet.join(from, ring[(i + 1) % ring.len()]);
            if edges.is_empty() {
                flaw = Some("has sides that cross");
            }
            rim.extend(edges);
        }
    }

    let cdt = &sheet.cdt;
    let mut numbers = vec![None; cdt.num_all_faces()];
    let (mut faces, mut entries) = (Vec::new(), rim.clone());
    while let Some(edge) = entries.pop() {
        let Some(face) = cdt.directed_edge(edge).face().as_inner() else {
            flaw = flaw.or(Some("has a hole outside its outline, or no area"));
            continue;
        };
        if numbers[face.fix().index()].is_none() {
            numbers[face.fix().index()] = Some((first + faces.len()) as u32);
            faces.push(face);
            let open = face.adjacent_edges().into_iter().filter(|edge| !edge.is_constraint_edge());
            entries.extend(open.map(|edge| edge.rev().fix()));
        }
    }
    let cells = faces.iter().map(|face| {
        let edges = face.adjacent_edges();
        Cell {
            corners: edges.map(|edge| plain(edge.from().position())),
            next: edges.map(|e| numbers[e.rev().face().fix().index()].filter(|_| !e.is_constraint_edge())),
            area: area as u32,
        }
    });
    let jutting = |&edge: &FixedDirectedEdgeHandle| {
        let out = cdt.directed_edge(edge);
        let mut back = out.ccw();
        while !back.is_constraint_edge() {
            back = back.ccw();
        }
        let at = plain(out.from().position());
        let [u, v] = [out, back].map(|edge| (plain(edge.to().position()) - at).normalize());
        (u.perp_dot(v) < -1e-9 || out == back).then(|| (at, (u + v + (v - u).perp()).normalize()))
    };
    let flaw = if faces.is_empty() { Some("has no area") } else { flaw };
    Cut { cells: cells.collect(), corners: rim.iter().filter_map(jutting).collect(), flaw }
}
