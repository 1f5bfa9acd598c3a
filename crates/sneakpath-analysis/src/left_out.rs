//! What a player might do in a game that no route does.

use serde::{Serialize, Serializer};
use sneakpath::{DoorDef, Level};

/// An action that the analysis does not consider, so that an `impossible` level may still be won with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LeftOut {
    /// Making a noise elsewhere, to draw a guard off its patrol.
    ThrownNoises,
    /// Putting a guard out of action.
    Takedowns,
    /// Turning a lamp off or on.
    SwitchingLamps,
    /// On a route, a door shuts as soon as the player is through.
    LeavingDoorsOpen,
    /// On a route, a door that stands open stays open.
    ShuttingOpenDoors,
    /// On a route, the player opens each door themselves, and never passes one that only guards may open.
    FollowingGuardsThroughDoors,
}

impl LeftOut {
    /// Its name in the JSON, such as `thrown-noises`.
    pub fn name(self) -> &'static str {
        match self {
            Self::ThrownNoises => "thrown-noises",
            Self::Takedowns => "takedowns",
            Self::SwitchingLamps => "switching-lamps",
            Self::LeavingDoorsOpen => "leaving-doors-open",
            Self::ShuttingOpenDoors => "shutting-open-doors",
            Self::FollowingGuardsThroughDoors => "following-guards-through-doors",
        }
    }

    /// The first three always, and those about doors where the level has such a door.
    pub(crate) fn of(level: &Level) -> Vec<Self> {
        let any = |is: fn(&DoorDef) -> bool| level.def().doors.iter().any(is);
        let with_doors = [
            (Self::LeavingDoorsOpen, any(|door| !door.open && door.opened_by.player)),
            (Self::ShuttingOpenDoors, any(|door| door.open && door.opened_by.player)),
            (Self::FollowingGuardsThroughDoors, any(|door| !door.open && door.opened_by.guards)),
        ];
        let with_doors = with_doors.into_iter().filter_map(|(action, applies)| applies.then_some(action));
        [Self::ThrownNoises, Self::Takedowns, Self::SwitchingLamps].into_iter().chain(with_doors).collect()
    }
}

impl Serialize for LeftOut {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.name())
    }
}
