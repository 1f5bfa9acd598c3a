//! The fixed scales and kinds by which a profile lists its numbers.

use serde::{Deserialize, Serialize};

/// How sure a guard is of one thing. It decays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Awareness {
    /// Has noticed nothing, though the meter may be part full.
    #[default]
    Unaware,
    /// Something may be there.
    Suspicious,
    /// Something is there.
    Convinced,
    /// Knows what and where it is.
    Certain,
}

impl Awareness {
    /// From the lowest. Lists of four in a profile are in this order.
    pub const ALL: [Self; 4] = [Self::Unaware, Self::Suspicious, Self::Convinced, Self::Certain];

    /// Its word in files.
    pub fn name(self) -> &'static str {
        ["unaware", "suspicious", "convinced", "certain"][self as usize]
    }
}

/// How wound up a guard is, whatever the cause. It sharpens the senses, and once high never returns to idle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Alertness {
    /// At ease.
    #[default]
    Idle,
    /// On edge.
    Wary,
    /// Looking for someone.
    Searching,
    /// Fighting.
    Combat,
}

impl Alertness {
    /// From the lowest. Lists of four in a profile are in this order.
    pub const ALL: [Self; 4] = [Self::Idle, Self::Wary, Self::Searching, Self::Combat];

    /// Its word in files.
    pub fn name(self) -> &'static str {
        ["idle", "wary", "searching", "combat"][self as usize]
    }
}

/// Which version of each profile is in force.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    /// From the easiest. Lists of three in a profile are in this order.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// Its word in files.
    pub fn name(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }
}

/// What a sound means to those who hear it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum SoundKind {
    /// Not a sound, but it spreads like one.
    Smell,
    /// Made by the world for every target that walks.
    Footstep,
    /// A door opened or shut.
    Door,
    /// Something thrown, dropped or broken.
    Impact,
    /// A voice.
    Speech,
    /// A shot.
    Gunfire,
    /// A meaning of the game's own.
    Other(u32),
}

impl SoundKind {
    pub(crate) const NAMES: [&'static str; 7] =
        ["smell", "footstep", "door", "impact", "speech", "gunfire", "other"];

    pub(crate) fn index(self) -> usize {
        match self {
            Self::Smell => 0,
            Self::Footstep => 1,
            Self::Door => 2,
            Self::Impact => 3,
            Self::Speech => 4,
            Self::Gunfire => 5,
            Self::Other(_) => 6,
        }
    }

    /// Its word in files.
    pub fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }
}
