//! A guard of a level, undisturbed: its patrol and its view put together.

use crate::senses::coverage::Coverage;
use crate::senses::view::{Cone, Sighting};
use crate::world::geometry::plane::{Segment, Span, V};
use crate::world::level::Built;
use crate::world::patrol::{Pose, Timeline};
use crate::{GuardDef, Level};

/// One guard of a [`Level`], on its patrol.
#[derive(Clone, Copy, Debug)]
pub struct Guard<'a> {
    level: &'a Built,
    index: usize,
}

impl Level {
    /// The guards, in the order of the definition.
    pub fn guards(&self) -> impl ExactSizeIterator<Item = Guard<'_>> + Clone {
        (0..self.0.patrols.len()).map(|index| Guard { level: &self.0, index })
    }

    /// The guard of this name.
    pub fn guard(&self, name: &str) -> Option<Guard<'_>> {
        self.guards().find(|guard| guard.def().name == name)
    }
}

impl<'a> Guard<'a> {
    /// Its place among the level's guards.
    pub fn index(&self) -> usize {
        self.index
    }

    /// What it was made from.
    pub fn def(&self) -> &'a GuardDef {
        &self.level.def.guards[self.index]
    }

    /// Where it is and which way it faces. Times before 0, and those that are not numbers, count as 0.
    pub fn pose(&self, time: f64) -> Pose {
        self.timeline().pose(clock(time))
    }

    /// The corners of the line that it walks in one lap, ways round walls included.
    pub fn path(&self) -> Vec<[f64; 2]> {
        self.timeline().path()
    }

    /// Whether it would catch the player at `point` at `time`, and why or why not.
    pub fn sight(&self, point: [f64; 2], time: f64) -> Sighting {
        let time = clock(time);
        self.cone().sight(&self.timeline().at(time), time, point.into())
    }

    /// The outline of what it sees at `time`, cut short by walls, for drawing.
    pub fn view_outline(&self, time: f64) -> Vec<[f64; 2]> {
        Coverage::default().outline(self, clock(time))
    }

    /// The first time at which it catches a player who goes straight from one `[x, y, t]` to another.
    #[doc(hidden)]
    pub fn catches(&self, from: [f64; 3], to: [f64; 3]) -> Option<f64> {
        let (path, cone) = (Segment::new(V::new(from[0], from[1]), V::new(to[0], to[1])), self.cone());
        if !self.timeline().rect().grown(cone.reach()).overlaps(&path.rect()) {
            return None;
        }
        let velocity = if to[2] > from[2] { path.along() / (to[2] - from[2]) } else { V::ZERO };
        self.timeline().during(from[2], to[2]).find_map(|motion| {
            let start = motion.start.max(from[2]);
            let span = Span::new(start, motion.end.min(to[2]).max(start));
            cone.first_catch(&motion, span, path.a + velocity * (start - from[2]), velocity)
        })
    }

    /// Its patrol.
    #[doc(hidden)]
    pub fn timeline(&self) -> &'a Timeline {
        &self.level.patrols[self.index]
    }

    /// The furthest off that it can catch the player.
    #[doc(hidden)]
    pub fn reach(&self) -> f64 {
        self.cone().reach()
    }

    pub(crate) fn cone(&self) -> Cone<'a> {
        let (def, walls) = (self.def(), &self.level.walls);
        let view = def.view.unwrap_or(crate::View::new(0.0, 0.0));
        Cone {
            half_angle: view.angle.to_radians() / 2.0,
            range: view.range,
            contact: if def.radius > 0.0 { def.radius + self.level.def.player.radius } else { 0.0 },
            heights: [walls.ground.elevation; 2],
            occluders: &walls.occluders,
        }
    }
}

fn clock(time: f64) -> f64 {
    if time.is_finite() { time.max(0.0) } else { 0.0 }
}
