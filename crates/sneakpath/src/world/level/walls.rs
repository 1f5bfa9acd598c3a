//! A level's walls as prisms on floors, indexed by what they block.

use std::sync::Arc;

use super::check::outline;
use super::def::{Blocks, WallDef};
use crate::Error;
use crate::error::Place;
use crate::world::geometry::layer::{Layer, Prism};
use crate::world::geometry::plane::Span;
use crate::world::geometry::sightline::Occluders;

/// A level place to stand on.
#[derive(Debug)]
pub(crate) struct Floor {
    /// Its height in the level, in metres.
    pub elevation: f64,
    /// The walls that stop a body on it.
    pub solid: Arc<Layer>,
}

#[derive(Debug)]
pub(crate) struct Walls {
    /// Sight passes between floors, so they all share these.
    pub occluders: Occluders,
    pub ground: Floor,
}

impl Walls {
    pub(super) fn new(defs: &[WallDef]) -> Result<Self, Error> {
        let heights = Span::new(f64::NEG_INFINITY, f64::INFINITY);
        let prism = |(id, def): (usize, &WallDef)| {
            Ok(Prism { outline: outline(&Place::of("wall").item(id), &def.shape)?, heights, id })
        };
        let prisms: Vec<Prism> = defs.iter().enumerate().map(prism).collect::<Result<_, Error>>()?;
        let layer = |keep: fn(Blocks) -> bool| {
            Layer::new(prisms.iter().filter(|prism| keep(defs[prism.id].blocks)).cloned().collect())
        };
        let solid = Arc::new(layer(|blocks| blocks.movement));
        let alike = defs.iter().all(|def| def.blocks.sight == def.blocks.movement);
        let all = if alike { solid.clone() } else { Arc::new(layer(|blocks| blocks.sight)) };
        let enterable = layer(|blocks| blocks.sight && !blocks.movement);
        Ok(Self { occluders: Occluders { all, enterable }, ground: Floor { elevation: 0.0, solid } })
    }
}
