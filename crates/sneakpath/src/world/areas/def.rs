//! Areas and chokes as plain data, as a host gives them or a level's geometry yields them.

use crate::Shape;

/// The spaces of a level and the openings between them. [`Areas::new`](crate::Areas::new) checks it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct AreasDef {
    /// The spaces. Two that touch are still apart unless a choke joins them.
    pub areas: Vec<AreaDef>,
    /// The openings.
    pub chokes: Vec<ChokeDef>,
}

impl AreasDef {
    /// A choke names its areas by their index in `areas`.
    pub fn new(areas: Vec<AreaDef>, chokes: Vec<ChokeDef>) -> Self {
        Self { areas, chokes }
    }
}

/// A room, corridor, yard or rooftop. Its outline and its holes are walls, except where a choke lies.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AreaDef {
    /// Different from every other area's.
    pub name: String,
    /// Its shape from above, which may be concave.
    pub outline: Shape,
    /// Pillars and the like inside the outline. They may touch it and each other, but not cross.
    pub holes: Vec<Shape>,
    /// Its floor and its ceiling, as heights in the level, in metres.
    pub heights: [f64; 2],
    /// What kind of place it is, such as "rooftop".
    pub tag: Option<String>,
}

impl AreaDef {
    /// An area with no holes and no tag.
    pub fn new(name: impl Into<String>, outline: Shape, heights: [f64; 2]) -> Self {
        Self { name: name.into(), outline, holes: Vec::new(), heights, tag: None }
    }
}

/// An opening between two areas: a doorway, a window, a balcony's edge or a vent.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ChokeDef {
    /// The two areas, by their places in [`AreasDef::areas`].
    pub areas: [usize; 2],
    /// Its ends from above, which are the same for a point. Each must be within 2 m of both areas.
    pub ends: [[f64; 2]; 2],
    /// Its bottom and its top, as heights in the level, in metres.
    pub heights: [f64; 2],
    /// For a stair or duct: the point at which it comes out in the second area. `ends` and `heights` are
    /// then its mouth in the first, and the two areas may be the same.
    pub exit: Option<[f64; 3]>,
    /// The level's link that it stands for, by index, which says who may use it and in which direction.
    pub link: Option<usize>,
    /// Whether a guard can pass. Sound passes either way.
    pub walkable: bool,
    /// The door in it, by index.
    pub door: Option<usize>,
    /// What the door costs while shut, from 0 to 200 dB. 10 by default. Open, it costs 1, or this if less.
    pub shut_loss: f64,
    /// Any further loss, from 0 to 200 dB. A pane of glass is about 6.
    pub loss: f64,
}

impl ChokeDef {
    /// A walkable opening with no door and no loss.
    pub fn new(areas: [usize; 2], ends: [[f64; 2]; 2], heights: [f64; 2]) -> Self {
        Self {
            areas,
            ends,
            heights,
            exit: None,
            link: None,
            walkable: true,
            door: None,
            shut_loss: 10.0,
            loss: 0.0,
        }
    }

    /// The same, for an opening so small that it counts as a point.
    pub fn point(areas: [usize; 2], [x, y, z]: [f64; 3]) -> Self {
        Self::new(areas, [[x, y]; 2], [z; 2])
    }
}
