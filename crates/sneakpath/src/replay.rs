//! Plays a route against a level in continuous space and time: no grid, and no steps to slip between.

use std::fmt;

use crate::world::geometry::plane::{Segment, V};
use crate::{Level, Route};

/// Metres forgiven at the start, the goal, walls and bounds, for a route written to four decimals.
/// Sight forgives nothing.
const ROUNDING: f64 = 1e-4;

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
    /// The guard at this index is the first to catch the player, at `time`.
    Caught { guard: usize, time: f64 },
    /// It does not end in the goal.
    MissesGoal,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::WrongStart => write!(f, "it does not leave from the start at time 0"),
            Self::BadPoint { index } => write!(f, "point {} is not a place at a later time", index + 1),
            Self::TooFast { time } => write!(f, "it is too fast after {time:.2} s"),
            Self::LeavesBounds { time } => write!(f, "it leaves the bounds after {time:.2} s"),
            Self::HitsWall { wall, time } => write!(f, "it hits wall {} after {time:.2} s", wall + 1),
            Self::Caught { guard, time } => write!(f, "it is caught by guard {} at {time:.2} s", guard + 1),
            Self::MissesGoal => write!(f, "it does not end in the goal"),
        }
    }
}

impl std::error::Error for Fault {}

fn place([x, y, _]: [f64; 3]) -> V {
    V::new(x, y)
}

impl Level {
    /// Checks that the player can follow `route` from the start to the goal, and is caught at no instant.
    ///
    /// The horizon is not checked: compare it with [`Route::duration`].
    pub fn replay(&self, route: &Route) -> Result<(), Fault> {
        let (def, points) = (self.def(), &route.points);
        let first = *points.first().ok_or(Fault::WrongStart)?;
        if !(first[2] == 0.0 && place(first).distance(def.player.start.into()) <= ROUNDING) {
            return Err(Fault::WrongStart);
        }
        let sound = |pair: &[[f64; 3]]| {
            place(pair[1]).is_finite() && pair[1][2] > pair[0][2] && pair[1][2] <= 86_400.0
        };
        if let Some(index) = points.windows(2).position(|pair| !sound(pair)) {
            return Err(Fault::BadPoint { index: index + 1 });
        }
        for [from, to] in route.legs() {
            self.check_move(from, to)?;
            let catches = self.guards().filter_map(|guard| Some((guard.index(), guard.catches(from, to)?)));
            if let Some((guard, time)) = catches.min_by(|a, b| a.1.total_cmp(&b.1)) {
                return Err(Fault::Caught { guard, time });
            }
        }
        let arrives =
            place(points[points.len() - 1]).distance(def.goal.at.into()) <= def.goal.radius + ROUNDING;
        if arrives { Ok(()) } else { Err(Fault::MissesGoal) }
    }

    /// The part of [`replay`](Self::replay) that takes no notice of guards, for one leg.
    #[doc(hidden)]
    pub fn check_move(&self, from: [f64; 3], to: [f64; 3]) -> Result<(), Fault> {
        let (room, path, time) = (self.player_room(), Segment::new(place(from), place(to)), from[2]);
        if path.along().length() > self.def().player.speed * (to[2] - time) * (1.0 + 1e-9) + 1e-9 {
            return Err(Fault::TooFast { time });
        }
        if !room.limits().grown(ROUNDING).contains(path.b) {
            return Err(Fault::LeavesBounds { time });
        }
        room.walls()
            .near(&path, room.radius() - ROUNDING)
            .map_or(Ok(()), |wall| Err(Fault::HitsWall { wall, time }))
    }
}
