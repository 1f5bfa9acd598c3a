//! A way through a level in space and time.

use crate::Outset;

/// The player goes straight from each point to the next. Two points in one place are a wait.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Route {
    /// Each is `[x, y, t]`. The first is the start at time 0, and time strictly increases.
    pub points: Vec<[f64; 3]>,
    /// The name of the floor on which each leg ends. With none, the player keeps to the start's floor.
    pub floors: Vec<String>,
    /// The name of the stance for each leg. With none, the player walks upright.
    pub stances: Vec<String>,
    /// The start, start time and difficulty that it is for, where they may not be the level's own.
    pub outset: Outset,
    /// What the player does on the way, as an analysis notes it. A replay works this out afresh.
    pub deeds: Vec<Deed>,
}

/// Something that the player does on a route.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Deed {
    /// What.
    pub kind: DeedKind,
    /// The index of the door, link or objective in the level's definition.
    pub index: usize,
    /// Its name.
    pub name: String,
    /// When, in seconds.
    pub time: f64,
}

/// What a [`Deed`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DeedKind {
    /// A door has opened.
    Door,
    /// The player sets off along a link.
    Link,
    /// An objective is collected.
    Objective,
}

impl Route {
    /// A route through `points`. [`Level::replay`](crate::Level::replay) says whether it holds.
    pub fn new(points: Vec<[f64; 3]>) -> Self {
        Self { points, ..Self::default() }
    }

    /// The time of the last point.
    pub fn duration(&self) -> f64 {
        self.points.last().map_or(0.0, |point| point[2])
    }

    /// Where the player is at `time`. `None` before the route begins and after it ends.
    pub fn position(&self, time: f64) -> Option<[f64; 2]> {
        let next = self.points.partition_point(|point| point[2] < time);
        let [x1, y1, t1] = *self.points.get(next)?;
        if t1 == time {
            return Some([x1, y1]);
        }
        let [x0, y0, t0] = self.points[next.checked_sub(1)?];
        let part = (time - t0) / (t1 - t0);
        Some([x0 + (x1 - x0) * part, y0 + (y1 - y0) * part])
    }

    /// Each pair of points. A route of one point has one leg, of no length.
    pub(crate) fn legs(&self) -> impl Iterator<Item = [[f64; 3]; 2]> + '_ {
        let ends = &self.points[usize::from(self.points.len() > 1)..];
        self.points.iter().zip(ends).map(|(&from, &to)| [from, to])
    }
}
