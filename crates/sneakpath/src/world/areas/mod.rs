//! The graph of areas and chokes: which spaces there are, how they open on each other, and how sound
//! travels through them. Only `generate`, `marks` and `of_level` know of levels.

mod beam;
pub(crate) mod check;
pub(crate) mod def;
mod generate;
mod graph;
pub(crate) mod marks;
mod mesh;
mod of_level;
pub(crate) mod open_air;
pub(crate) mod spread;
#[cfg(test)]
mod tests;
mod triangulate;

use std::sync::Arc;

use self::def::{AreaDef, AreasDef, ChokeDef};
use self::graph::{Graph, Layout};
use crate::Error;

/// Areas and chokes that have been checked and indexed. Clones share them.
///
/// A level makes its own: see [`Level::areas`](crate::Level::areas). A host with no level gives them:
///
/// ```
/// use sneakpath::{AreaDef, Areas, AreasDef, ChokeDef, Shape};
///
/// let hall = AreaDef::new("hall", Shape::Rect([0.0, 0.0, 10.0, 8.0]), [0.0, 3.0]);
/// let store = AreaDef::new("store", Shape::Rect([10.2, 0.0, 14.0, 8.0]), [0.0, 3.0]);
/// let mut doorway = ChokeDef::new([0, 1], [[10.1, 3.0], [10.1, 4.0]], [0.0, 2.1]);
/// doorway.door = Some(0);
///
/// let areas = Areas::new(AreasDef::new(vec![hall, store], vec![doorway]))?;
/// assert_eq!(areas.area_at([12.0, 1.0, 0.0]), Some(1));
/// assert_eq!(areas.chokes_of(1), [0]);
/// # Ok::<(), sneakpath::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Areas(Arc<Built>);

#[derive(Debug)]
struct Built {
    def: AreasDef,
    graph: Graph,
    /// For each area.
    chokes: Vec<Vec<usize>>,
}

impl Areas {
    /// Whether one is a clone of the other.
    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// Checks a definition.
    pub fn new(def: AreasDef) -> Result<Self, Error> {
        check::values(&def)?;
        let (layout, flaw) = Layout::new(&def.areas);
        let (graph, fault) = Graph::new(layout, &def);
        flaw.or(fault).map_or_else(|| Ok(Self::from_parts(def, graph)), Err)
    }

    fn from_parts(def: AreasDef, graph: Graph) -> Self {
        let mut chokes = vec![Vec::new(); def.areas.len()];
        for (index, &ChokeDef { areas: [a, b], .. }) in def.chokes.iter().enumerate() {
            chokes[a].push(index);
            if a != b {
                chokes[b].push(index);
            }
        }
        Self(Arc::new(Built { def, graph, chokes }))
    }

    /// What they were made from.
    pub fn def(&self) -> &AreasDef {
        &self.0.def
    }

    /// The areas, in the order of the definition.
    pub fn areas(&self) -> &[AreaDef] {
        &self.0.def.areas
    }

    /// The chokes, in the order of the definition.
    pub fn chokes(&self) -> &[ChokeDef] {
        &self.0.def.chokes
    }

    /// The chokes that open on an area, by index. Empty if there is no such area.
    pub fn chokes_of(&self, area: usize) -> &[usize] {
        self.0.chokes.get(area).map_or(&[], Vec::as_slice)
    }

    /// The area that holds a point, by index. Of several, it is the one with the highest floor.
    pub fn area_at(&self, point: [f64; 3]) -> Option<usize> {
        let mesh = &self.0.graph.mesh;
        mesh.nearest(point, 0.0).map(|spot| mesh.cell(spot.cell).area as usize)
    }

    /// The area nearest to a point, if there is one within `reach` metres.
    pub(crate) fn area_near(&self, point: [f64; 3], reach: f64) -> Option<usize> {
        let mesh = &self.0.graph.mesh;
        mesh.nearest(point, reach).map(|spot| mesh.cell(spot.cell).area as usize)
    }

    /// One more than the highest door index that a choke names.
    pub(crate) fn door_count(&self) -> usize {
        self.chokes().iter().filter_map(|choke| choke.door).max().map_or(0, |door| door + 1)
    }
}
