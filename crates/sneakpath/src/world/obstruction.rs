//! What can be in the way of a line or a body, and how a prism's id names it.

use crate::LevelDef;

/// Something in the way, by its index in the level's definition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstruction {
    /// One of `walls`.
    Wall(usize),
    /// One of `doors`, shut.
    Door(usize),
    /// One of `floors`: its slab or its edge.
    Floor(usize),
    /// One of `windows`: for sight, the wall below or above its pane.
    Window(usize),
}

/// More than any list of a level may hold. A wall's id is its index.
const KIND: usize = 1 << 24;

impl Obstruction {
    pub(crate) fn id(self) -> usize {
        match self {
            Self::Wall(index) => index,
            Self::Door(index) => KIND + index,
            Self::Floor(index) => 2 * KIND + index,
            Self::Window(index) => 3 * KIND + index,
        }
    }

    /// What the id of a prism stands for.
    #[doc(hidden)]
    pub fn from_id(id: usize) -> Self {
        match id / KIND {
            0 => Self::Wall(id),
            1 => Self::Door(id % KIND),
            2 => Self::Floor(id % KIND),
            _ => Self::Window(id % KIND),
        }
    }

    /// As a message names it, such as `wall 3` or `door "vault"`.
    pub fn describe(self, level: &LevelDef) -> String {
        let name = match self {
            Self::Door(index) => level.doors.get(index).map(|door| format!("door \"{}\"", door.name)),
            Self::Floor(index) => level.floors.get(index).map(|floor| format!("floor \"{}\"", floor.name)),
            _ => None,
        };
        name.unwrap_or_else(|| self.to_string())
    }
}

/// Its kind and its number, counted from 1.
impl std::fmt::Display for Obstruction {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (kind, index) = match *self {
            Self::Wall(index) => ("wall", index),
            Self::Door(index) => ("door", index),
            Self::Floor(index) => ("floor", index),
            Self::Window(index) => ("window", index),
        };
        write!(f, "{kind} {}", index + 1)
    }
}
