//! Plays a route against a level in continuous space and time: no grid, and no steps to slip between.

use std::fmt;

use crate::guard::UPRIGHT;
use crate::walk::Walk;
use crate::{Level, Obstruction, Route, StanceDef};

/// Why a route does not hold.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Fault {
    /// It does not leave from the start at time 0.
    WrongStart,
    /// The point at this index is not a number, is no later than the one before, or is over a day in.
    BadPoint { index: usize },
    /// The leg that begins at `time` is faster than the player.
    TooFast { time: f64 },
    /// The leg that begins at `time` takes the body out of the bounds.
    LeavesBounds { time: f64 },
    /// The leg that begins at `time` takes the body into the wall at this index.
    HitsWall { wall: usize, time: f64 },
    /// `floors` or `stances` has names, but not one for each of the `legs`.
    NotOnePerLeg { legs: usize },
    /// The level has no floor of the name given for the leg at this index.
    UnknownFloor { leg: usize },
    /// The leg that begins at `time` changes floor, and not by a link that the player may take that way.
    NoLink { time: f64 },
    /// The leg that begins at `time` takes the body into a window, into a door that the player cannot open,
    /// over the edge of a floor or under one that is too low.
    Obstructed { by: Obstruction, time: f64 },
    /// The body reaches the door at this index at `time`, without having stood by it for long enough to open it.
    DoorShut { door: usize, time: f64 },
    /// The guard at this index has graded `senses`, so only a simulation can tell whether it notices.
    GradedSenses { guard: usize },
    /// The guard at this index is the first to catch the player, at `time`.
    Caught { guard: usize, time: f64 },
    /// It does not end in the goal.
    MissesGoal,
    /// It does not collect the objective at this index, or not in its turn.
    MissesObjective { objective: usize },
    /// Its [`Outset`](crate::Outset) names a start that the level does not have, or a time out of range.
    WrongOutset,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::WrongStart => write!(f, "it does not leave from the start at time 0"),
            Self::BadPoint { index } => write!(f, "point {} is not a place at a later time", index + 1),
            Self::TooFast { time } => write!(f, "it is too fast after {time:.2} s"),
            Self::LeavesBounds { time } => write!(f, "it leaves the bounds after {time:.2} s"),
            Self::HitsWall { wall, time } => write!(f, "it hits wall {} after {time:.2} s", wall + 1),
            Self::NotOnePerLeg { legs } => {
                write!(f, "its floors or stances are not one for each of its {legs} legs")
            }
            Self::UnknownFloor { leg } => {
                write!(f, "leg {} is on a floor that the level does not have", leg + 1)
            }
            Self::NoLink { time } => {
                write!(f, "it changes floor after {time:.2} s where the player has no link")
            }
            Self::Obstructed { by: by @ Obstruction::Floor(_), time } => {
                write!(f, "it crosses the edge of {by} after {time:.2} s")
            }
            Self::Obstructed { by, time } => write!(f, "it hits {by} after {time:.2} s"),
            Self::DoorShut { door, time } => {
                write!(f, "it reaches door {} at {time:.2} s without waiting to open it", door + 1)
            }
            Self::GradedSenses { guard } => {
                write!(f, "guard {} has graded senses, which need a simulation", guard + 1)
            }
            Self::Caught { guard, time } => write!(f, "it is caught by guard {} at {time:.2} s", guard + 1),
            Self::MissesGoal => write!(f, "it does not end in the goal"),
            Self::MissesObjective { objective } => {
                write!(f, "it does not collect objective {}", objective + 1)
            }
            Self::WrongOutset => write!(f, "its start or its start time does not suit the level"),
        }
    }
}

impl std::error::Error for Fault {}

impl Level {
    /// Checks that the player can follow `route` from the start by way of the objectives to the goal, and is
    /// caught at no instant.
    ///
    /// The player is as tall as each leg's stance, and upright in one that the profiles lack. The horizon is not
    /// checked: compare it with [`Route::duration`].
    pub fn replay(&self, route: &Route) -> Result<(), Fault> {
        let mut walk = Walk::default();
        let level = self.begun(&route.outset).map_err(|_| Fault::WrongOutset)?;
        let followed = level.0.follow(route, &mut walk);
        // Most routes have no stances, and the built-in profiles take longer to read than such a route to replay.
        let profiles = (self.has_profiles() || !route.stances.is_empty()).then(|| self.profiles());
        for stride in &walk.strides {
            let stature = profiles.as_ref().map_or(UPRIGHT, |profiles| {
                let leg = route.points.partition_point(|point| point[2] <= stride.from[2]).saturating_sub(1);
                let name = route.stances.get(leg).or(route.stances.last()).map_or("walk", String::as_str);
                profiles.stance(name).map_or(UPRIGHT, StanceDef::height)
            });
            let catches = level
                .guards()
                .filter_map(|guard| Some((guard.index(), guard.catches_on(stride, stature, walk.doors())?)));
            if let Some((guard, time)) = catches.min_by(|a, b| a.1.total_cmp(&b.1)) {
                return Err(Fault::Caught { guard, time });
            }
        }
        followed?;
        if let Some(objective) = walk.missed(self) {
            return Err(Fault::MissesObjective { objective });
        }
        if !walk.ends_in_goal() {
            return Err(Fault::MissesGoal);
        }
        let graded = self.def().guards.iter().position(|guard| guard.view.is_none());
        graded.map_or(Ok(()), |guard| Err(Fault::GradedSenses { guard }))
    }
}
