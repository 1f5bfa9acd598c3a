//! Objectives and other starts as plain data.

use super::def::{Shape, Spot};

/// Something that the player must collect before the goal counts. Their centre entering it collects it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ObjectiveDef {
    /// Different from every other objective's.
    pub name: String,
    /// Its centre, which may be inside a wall.
    pub at: [f64; 2],
    /// It is collected when the player's centre is this close, in metres. 0.5 by default.
    pub radius: f64,
    /// An outline to enter, which takes the place of `at` and `radius`.
    pub shape: Option<Shape>,
    /// The floor that it is on. The ground by default.
    pub floor: Option<String>,
}

impl ObjectiveDef {
    /// A round one on the ground.
    pub fn new(name: impl Into<String>, at: [f64; 2]) -> Self {
        Self { name: name.into(), at, radius: 0.5, shape: None, floor: None }
    }
}

/// A place where the player may begin, instead of their own start.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct StartDef {
    /// Different from every other start's.
    pub name: String,
    /// Where the player stands at time 0.
    pub spot: Spot,
}

impl StartDef {
    /// The name of the player's own start, unless the level gives it another.
    pub const MAIN: &'static str = "main";

    /// A start.
    pub fn new(name: impl Into<String>, spot: Spot) -> Self {
        Self { name: name.into(), spot }
    }
}
