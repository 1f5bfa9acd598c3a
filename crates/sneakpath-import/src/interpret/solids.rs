//! PLACEHOLDER. Turns meshes into floors, and walls with their heights.

use sneakpath::{Error, FloorDef, WallDef};

/// A named range of heights, in metres.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Storey {
    pub name: String,
    pub heights: [f64; 2],
}

pub(crate) struct Solids {
    pub floors: Vec<FloorDef>,
    /// Each with the index of a mesh that it came from.
    pub walls: Vec<(usize, WallDef)>,
    /// The height in the meshes of the level's ground.
    pub ground: f64,
    pub approximated: Vec<String>,
}

/// `meshes` are triangles in the level's x, y and z, anticlockwise from outside. With no `storeys` it finds them.
pub(crate) fn solids(
    _meshes: &[Vec<[[f64; 3]; 3]>],
    _storeys: &[Storey],
    _step_height: f64,
) -> Result<Solids, Error> {
    Err(Error::new("PLACEHOLDER", "PLACEHOLDER"))
}

impl Solids {
    /// The floor under a point of the meshes' space, with its elevation in the level. `None` is the ground.
    pub(crate) fn floor_under(&self, _at: [f64; 3]) -> Option<(&str, f64)> {
        None
    }
}
