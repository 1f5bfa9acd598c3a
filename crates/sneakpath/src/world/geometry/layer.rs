//! The walls that block one thing, such as sight, indexed by side, by corner and by body.

use std::collections::HashSet;
use std::sync::Arc;

use super::index::{Boxed, Index};
use super::plane::{Rect, Segment, Span, TOUCH, V};
use super::polygon::Polygon;

/// An outline with a bottom and a top.
#[derive(Clone, Debug)]
pub struct Prism {
    /// The shape seen from above.
    pub outline: Arc<Polygon>,
    /// From its base to its top, as heights in the level. Endless for a wall with no height given.
    pub heights: Span,
    /// What to report when it is in the way: its place among the level's walls.
    pub id: usize,
}

impl Boxed for Prism {
    fn rect(&self) -> Rect {
        self.outline.rect()
    }
}

/// One side of a prism.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Face {
    pub line: Segment,
    pub heights: Span,
    pub id: usize,
}

impl Boxed for Face {
    fn rect(&self) -> Rect {
        self.line.rect()
    }
}

/// A corner that juts out of the walls as a whole. Only these cast a shadow's edge or bend a path.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Corner {
    pub at: V,
    /// Unit vectors along its two faces. The wall fills the turn from the first to the second.
    pub faces: [V; 2],
    /// Its place among the layer's corners.
    pub index: usize,
}

impl Boxed for Corner {
    fn rect(&self) -> Rect {
        Rect { min: self.at, max: self.at }
    }
}

/// A set of prisms, which may overlap and abut.
#[derive(Debug)]
pub struct Layer {
    prisms: Vec<Prism>,
    pub(crate) bodies: Index<Prism>,
    pub(crate) faces: Index<Face>,
    pub(crate) corners: Index<Corner>,
    pub(crate) corner_count: usize,
}

impl Layer {
    /// Indexes the prisms.
    pub fn new(prisms: Vec<Prism>) -> Self {
        let mut layer = Self {
            bodies: Index::new(prisms.clone()),
            faces: Index::new(outer_faces(&prisms)),
            corners: Index::new(Vec::new()),
            corner_count: 0,
            prisms,
        };
        let mut seen = HashSet::new();
        let mut corners = Vec::new();
        for &at in layer.prisms.iter().flat_map(|prism| prism.outline.corners()) {
            if seen.insert(bits(at))
                && let Some(faces) = layer.jutting(at)
            {
                corners.push(Corner { at, faces, index: corners.len() });
            }
        }
        layer.corner_count = corners.len();
        layer.corners = Index::new(corners);
        layer
    }

    /// The prisms, in the order given.
    pub fn prisms(&self) -> &[Prism] {
        &self.prisms
    }

    /// Calls `visit` with each corner in `area` that juts out of the prisms as a whole.
    pub fn each_corner(&self, area: Rect, mut visit: impl FnMut(V)) {
        self.corners.each(area, |corner| visit(corner.at));
    }

    /// The prism that `point` is in or on.
    pub fn holding(&self, point: V) -> Option<usize> {
        let spot = Segment::new(point, point);
        self.bodies.find(spot.rect().grown(TOUCH), |prism| prism.outline.touches(&spot)).map(|prism| prism.id)
    }

    /// A prism with a face that `path` touches, or passes closer than `gap`.
    pub fn near(&self, path: &Segment, gap: f64) -> Option<usize> {
        self.faces.find_along(path, gap, |face| path.closer_than(&face.line, gap)).map(|face| face.id)
    }

    /// Replaces `lines` with the faces that may enter `area`.
    pub(crate) fn gather(&self, area: Rect, lines: &mut Vec<Segment>) {
        lines.clear();
        self.faces.each(area, |face| lines.push(face.line));
    }

    /// The two outermost faces at `at`, if all the walls that meet there fill less than a half turn.
    fn jutting(&self, at: V) -> Option<[V; 2]> {
        let mut rays: Vec<V> = Vec::new();
        let buried = self.bodies.find(Rect::around([at]).grown(TOUCH), |prism| {
            let outline = &prism.outline;
            match outline.corners().iter().position(|corner| corner.distance_squared(at) <= TOUCH * TOUCH) {
                Some(i) => {
                    let out = outline.side(i).along().normalize();
                    let back = -outline.side(i + outline.corners().len() - 1).along().normalize();
                    rays.extend([out, back]);
                    out.perp_dot(back) <= 0.0
                }
                None => outline.touches(&Segment::new(at, at)),
            }
        });
        if buried.is_some() {
            return None;
        }
        let outermost = |sign: f64| {
            let holds = |ray: &V, other: &V| {
                let turn = sign * ray.perp_dot(*other);
                turn > 1e-12 || (turn >= -1e-12 && ray.dot(*other) > 0.0)
            };
            rays.iter().copied().find(|ray| rays.iter().all(|other| holds(ray, other)))
        };
        Some([outermost(1.0)?, outermost(-1.0)?])
    }
}

/// Adding zero folds -0 into 0.
fn bits(point: V) -> [u64; 2] {
    [(point.x + 0.0).to_bits(), (point.y + 0.0).to_bits()]
}

/// Every side, less those that two equal tiles share: nothing reaches them, and they are most of a tile map.
fn outer_faces(prisms: &[Prism]) -> Vec<Face> {
    let key = |a: V, b: V, heights: Span| (bits(a), bits(b), heights.low.to_bits(), heights.high.to_bits());
    let faces = || {
        prisms.iter().flat_map(|p| p.outline.sides().map(|line| Face { line, heights: p.heights, id: p.id }))
    };
    let all: HashSet<_> = faces().map(|f| key(f.line.a, f.line.b, f.heights)).collect();
    faces().filter(|f| !all.contains(&key(f.line.b, f.line.a, f.heights))).collect()
}
