//! Guards, their patrols and what they see, all as the runtime gives them.

use std::collections::HashSet;

use sneakpath::Guard;
use sneakpath::bulk::{MAX_HORIZON, V};

use super::labels::{self, Label, MOST_NAMED, Rank};
use super::{Plan, symbols};
use crate::page::legend::Key;
use crate::paint::canvas::Figure;
use crate::paint::ink;

/// Names that move cannot dodge each other, so fewer are shown.
const MOST_NAMED_MOVING: usize = 12;

impl Plan<'_> {
    pub fn patrols(&mut self) {
        let width = if self.level.guards().len() > MOST_NAMED { 1.0 } else { 1.6 };
        for guard in self.level.guards() {
            // A leg walked both ways is drawn once, or its dashes would fill each other's gaps.
            let mut drawn = HashSet::new();
            for leg in self.legs_here(guard) {
                let mut ends = leg.map(|end| end.map(|part| (part * 1e6).round() as i64));
                ends.sort_unstable();
                if drawn.insert(ends) {
                    symbols::patrol(&mut self.canvas, &self.view.line(leg), width);
                    self.keys.insert(Key::Patrol);
                }
            }
        }
    }

    /// The legs of a patrol that have an end on this storey.
    fn legs_here(&self, guard: Guard) -> Vec<[[f64; 2]; 2]> {
        let path = guard.path();
        if self.level.def().floors.is_empty() {
            return path.windows(2).map(|leg| [leg[0], leg[1]]).collect();
        }
        // Doors and steps cut legs up, so a lap may have several moves for each.
        let moves = guard.timeline().during(0.0, MAX_HORIZON).filter(|motion| motion.velocity != V::ZERO);
        let here = moves.take(8 * path.len()).filter(|motion| {
            [motion.start, motion.end].into_iter().any(|time| self.storey.holds(motion.elevation_at(time)))
        });
        here.map(|motion| [motion.from.into(), motion.position(motion.end).into()]).collect()
    }

    /// Guards on other storeys, in outline, since they may see onto this one.
    pub fn guards_elsewhere(&mut self, time: f64) {
        for guard in self.level.guards() {
            let (pose, radius) = (guard.pose(time), self.view.body(guard.def().radius));
            let at = self.view.point(pose.at);
            if self.view.area.contains(at) && !self.storey.holds(pose.elevation) {
                symbols::guard_elsewhere(&mut self.canvas, at, radius, pose.heading);
                self.keys.insert(Key::GuardElsewhere);
            }
        }
    }

    pub fn cones(&mut self, time: f64) {
        for guard in self.level.guards() {
            let outline = self.view_of(guard, time);
            symbols::cone(&mut self.canvas, &outline);
            self.keys.insert(Key::Cone);
        }
    }

    /// The edges of the cones alone, over a map that has coloured their insides.
    pub fn cone_edges(&mut self, time: f64) {
        for guard in self.level.guards() {
            let outline = self.view_of(guard, time);
            self.canvas.stroke(&outline, ink::SEEN, 2.0);
        }
    }

    /// The guards with their names. With `blame`, those that the obstacle names stand out.
    pub fn guards(&mut self, time: f64, blame: bool) {
        let obstacle = self.analysis.and_then(|analysis| analysis.obstacle.as_ref()).filter(|_| blame);
        for guard in self.level.guards() {
            let blamed = obstacle.is_some_and(|obstacle| obstacle.guards.contains(&guard.def().name));
            let Some(label) = self.guard(guard, time, blamed) else { continue };
            self.labels.keep_off(label.anchors[0], label.clearance);
            if blamed {
                self.labels.add(Label { rank: Rank::Obstacle, ink: ink::TEXT, ..label });
            } else if self.level.guards().len() <= MOST_NAMED {
                self.labels.add(label);
            }
        }
    }

    /// The guards in one frame of the animation.
    pub fn moving_guards(&mut self, time: f64) {
        let names: Vec<Label> =
            self.level.guards().filter_map(|guard| self.guard(guard, time, false)).collect();
        if self.level.guards().len() <= MOST_NAMED_MOVING {
            names.iter().for_each(|name| name.pin(&mut self.canvas, self.view.canvas));
        }
    }

    /// Draws a guard and gives its label, unless it is off the plan.
    pub(super) fn guard(&mut self, guard: Guard, time: f64, blamed: bool) -> Option<Label> {
        let pose = guard.pose(time);
        let (at, radius) = (self.view.point(pose.at), self.view.body(guard.def().radius));
        if !self.view.area.grown(radius).contains(at) || !self.storey.holds(pose.elevation) {
            return None;
        }
        let reach = if blamed { radius * 1.7 + 3.0 } else { radius * 1.4 };
        if blamed {
            symbols::blame(&mut self.canvas, at, reach);
            self.keys.insert(Key::Blamed);
        }
        symbols::guard(&mut self.canvas, at, radius, pose.heading);
        self.keys.insert(Key::Guard);
        Some(Label::new(Rank::Guard, labels::short(&guard.def().name), ink::GUARD, at, reach))
    }

    pub(super) fn view_of(&self, guard: Guard, time: f64) -> Figure {
        Figure::polygon(&self.view.polygon(&guard.view_outline(time)))
    }
}
