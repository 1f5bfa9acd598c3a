//! The areas with only those chokes that neither muffle nor bend a sound.
//!
//! Here the way of a sound is a plain shortest path: the same in both directions, no shorter than in the whole
//! graph, and longer by at most a step when an end takes that step.

use super::Areas;
use super::def::AreasDef;
use super::graph::{Graph, Layout};
use crate::world::geometry::index::Index;
use crate::world::geometry::layer::Face;
use crate::world::geometry::plane::{Segment, Span};
use crate::world::geometry::plot::Plot;

pub(crate) struct OpenAir {
    pub areas: Areas,
    /// The areas' outlines, and the mouths in them.
    edges: Index<Face>,
    gaps: Index<Face>,
}

impl OpenAir {
    pub(crate) fn new(whole: &Areas) -> Self {
        let passages = &whole.0.graph.passages;
        // A choke that could not be placed has no passage, and then the two lists do not match.
        let matched = whole.chokes().iter().zip(passages).filter(|_| passages.len() == whole.chokes().len());
        let plain = matched.filter(|(_, passage)| passage.is_clear && !passage.has_sill);
        let def = AreasDef {
            areas: whole.areas().to_vec(),
            chokes: plain.map(|(choke, _)| choke.clone()).collect(),
        };
        let (graph, _) = Graph::new(Layout::new(&def.areas).0, &def);
        let edges = graph.mesh.cells.iter().flat_map(|cell| {
            let heights = graph.mesh.heights[cell.area as usize];
            let outer = cell.sides().into_iter().zip(cell.next).filter(|(_, next)| next.is_none());
            outer.map(move |(line, _)| Face { line, heights, id: 0 })
        });
        let mouths = graph.passages.iter().flat_map(|passage| &passage.mouths);
        let gaps = mouths.map(|mouth| Face { line: mouth.line, heights: mouth.heights, id: 0 });
        let (edges, gaps) = (Index::new(edges.collect()), Index::new(gaps.collect()));
        Self { areas: Areas::from_parts(def, graph), edges, gaps }
    }

    /// Whether sound at the height `z` goes straight between any two points of the circle round `plot`.
    pub(crate) fn fills(&self, plot: &Plot, z: f64) -> bool {
        let is_level = |face: &Face| (face.heights.low..=face.heights.high).contains(&z);
        let stops = |edge: &Face| {
            let Segment { a, b } = edge.line;
            let part = Span::new(0.0, 1.0).within(a - plot.centre, b - a, plot.radius);
            let opens = |gap: &Face| {
                let holds = |share| gap.line.distance_squared(a.lerp(b, share)) < 1e-14;
                is_level(gap) && holds(part.low) && holds(part.high)
            };
            is_level(edge) && !part.is_empty() && self.gaps.find(plot.rect(), opens).is_none()
        };
        self.areas.area_at(plot.centre.extend(z).into()).is_some()
            && self.edges.find(plot.rect(), stops).is_none()
    }
}
