//! A route with the heights that it takes, so that each storey's plan can show its own part.

use sneakpath::{DeedKind, DoorUse, Level, Route, Walk};

use crate::plan::storey::Storey;

#[derive(Debug)]
pub(crate) struct Course<'a> {
    pub route: &'a Route,
    /// `None` on a level that has no floors, doors or objectives, and for a route that no body could follow.
    walk: Option<Walk>,
    start_height: f64,
}

impl<'a> Course<'a> {
    pub fn new(level: &Level, route: &'a Route) -> Self {
        let def = level.def();
        let is_bare = def.floors.is_empty() && def.doors.is_empty() && def.objectives.is_empty();
        let walk = if is_bare { None } else { level.walk(route).ok() };
        Self { route, walk, start_height: level.start_feet()[2] }
    }

    /// Of the feet at `time`.
    pub fn height(&self, time: f64) -> f64 {
        self.walk.as_ref().and_then(|walk| walk.feet(time)).map_or(self.start_height, |feet| feet[2])
    }

    /// Where the player is at `time`, if they are on their way and on `storey`.
    pub fn position(&self, time: f64, storey: Storey) -> Option<[f64; 2]> {
        self.route.position(time).filter(|_| storey.holds(self.height(time)))
    }

    /// Whether the leg that begins at this point has an end on `storey`. So stairs belong to both of theirs.
    pub fn has_leg_on(&self, leg: usize, storey: Storey) -> bool {
        self.route.points[leg..].iter().take(2).any(|end| storey.holds(self.height(end[2])))
    }

    /// The points of each unbroken stretch on `storey`.
    pub fn stretches(&self, storey: Storey) -> Vec<&'a [[f64; 3]]> {
        let points = &self.route.points;
        let legs: Vec<usize> = (0..points.len().saturating_sub(1).max(points.len().min(1)))
            .filter(|&leg| self.has_leg_on(leg, storey))
            .collect();
        let stretch = |legs: &[usize]| &points[legs[0]..(legs[legs.len() - 1] + 2).min(points.len())];
        legs.chunk_by(|a, b| a + 1 == *b).map(stretch).collect()
    }

    /// When the objective of this index is collected.
    pub fn collects(&self, objective: usize) -> Option<f64> {
        let mut deeds = self.walk.as_ref()?.deeds().iter();
        deeds.find(|deed| deed.kind == DeedKind::Objective && deed.index == objective).map(|deed| deed.time)
    }

    /// The doors that the player opens.
    pub fn doors(&self) -> &[DoorUse] {
        self.walk.as_ref().map_or(&[], Walk::doors)
    }
}
