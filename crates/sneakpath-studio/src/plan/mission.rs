//! What the player is there for: the start, the objectives and the goal.

use sneakpath::bulk::{Outline, Region, V};

use super::labels::{self, Label, Rank};
use super::{Plan, symbols};
use crate::course::Course;
use crate::page::legend::Key;
use crate::paint::area::Point;
use crate::paint::canvas::Figure;
use crate::paint::ink::{self, Ink};
use crate::paint::text::number;

/// The seconds between the places at which a route is tried against the objectives, and the most of them.
const STEP: f64 = 0.01;
const MOST_STEPS: f64 = 1e5;

impl Plan<'_> {
    /// The zones, patrols, ends and objectives that go over a map.
    pub fn landmarks(&mut self) {
        self.zones(false);
        self.patrols();
        self.ends();
        self.objectives(None);
    }

    /// The start and the goal.
    pub fn ends(&mut self) {
        let (goal, mut marks) = (self.level.mission().goal, Vec::new());
        if self.holds(&goal) {
            let (at, radius) = self.region(&goal, ink::GOAL);
            symbols::goal(&mut self.canvas, at, radius);
            marks.push(("Goal", Key::Goal, at, radius));
        }
        if let Some(at) = self.start() {
            marks.insert(0, ("Start", Key::Start, at, self.start_radius()));
        }
        for (name, key, at, radius) in marks {
            self.labels.keep_off(at, radius + 2.0);
            self.labels.add(Label::new(Rank::Ends, name, ink::TEXT, at, radius + 2.0));
            self.keys.insert(key);
        }
    }

    /// Draws the start's marker if it is on this storey, and says where.
    pub(super) fn start(&mut self) -> Option<Point> {
        let ([x, y, z], radius) = (self.level.start_feet(), self.start_radius());
        let at = self.storey.holds(z).then(|| self.view.point([x, y]))?;
        symbols::start(&mut self.canvas, at, radius);
        Some(at)
    }

    pub(super) fn start_radius(&self) -> f64 {
        self.view.body(self.level.def().player.radius).max(9.0)
    }

    /// The objectives, numbered if their order is fixed, and with the time at which `course` collects each.
    pub fn objectives(&mut self, course: Option<&Course>) {
        let mission = self.level.mission();
        let times = course.map(|course| self.collections(course)).unwrap_or_default();
        for (index, region) in mission.objectives.iter().enumerate() {
            if !self.holds(region) {
                continue;
            }
            let (at, _) = self.region(region, ink::OBJECTIVE);
            symbols::objective(&mut self.canvas, at);
            let order = if mission.in_order { format!("{}. ", index + 1) } else { String::new() };
            let when = times.get(index).copied().flatten().map(|time| format!(" · {} s", number(time, 1)));
            let text = order + &labels::short("objective") + &when.unwrap_or_default();
            self.labels.keep_off(at, 12.0);
            self.labels.add(Label::new(Rank::Ends, text, ink::OBJECTIVE, at, 11.0));
            self.keys.insert(Key::Objective);
        }
    }

    /// When a route collects each objective.
    fn collections(&self, course: &Course) -> Vec<Option<f64>> {
        let (mission, route) = (self.level.mission(), course.route);
        let step = STEP.max(route.duration() / MOST_STEPS);
        let mut moments: Vec<f64> =
            (0..(route.duration() / step) as u32).map(|n| f64::from(n) * step).collect();
        moments.extend(route.points.iter().map(|point| point[2]));
        moments.sort_by(f64::total_cmp);
        let mut from = 0.0;
        let first_visit = |region: &Region| {
            let storey = super::Storey::at(self.level, self.elevation(region));
            let is_in = |&time: &f64| {
                let at = course.position(time, storey).filter(|_| time >= from);
                at.is_some_and(|at| region.holds(region.deck.unwrap_or(0), at.into()))
            };
            let time = moments.iter().copied().find(is_in)?;
            from = if mission.in_order { time } else { 0.0 };
            Some(time)
        };
        mission.objectives.iter().map(first_visit).collect()
    }

    fn elevation(&self, region: &Region) -> f64 {
        self.level.elevation(region.deck.map(|deck| self.level.deck_name(deck))).unwrap_or(0.0)
    }

    fn holds(&self, region: &Region) -> bool {
        region.deck.is_none() || self.storey.holds(self.elevation(region))
    }

    /// Draws the true rim of a region that is wider than a marker. Gives the marker's place and radius.
    fn region(&mut self, region: &Region, ink: Ink) -> (Point, f64) {
        let (centre, radius, rim) = match &region.outline {
            &Outline::Disc(centre, metres) => {
                let reach = metres * self.view.scale;
                let radius = if reach > 26.0 { 12.0 } else { reach.max(9.0) };
                let rim = (0..360).filter(|_| reach > radius).map(|degrees| {
                    let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
                    [centre.x + cos * metres, centre.y + sin * metres]
                });
                (centre, radius, rim.collect::<Vec<_>>())
            }
            Outline::Polygon(polygon) => {
                let middle: V = (region.rect().min + region.rect().max) / 2.0;
                (region.nearest(middle, 0.0), 9.0, polygon.corners().iter().map(|&at| at.into()).collect())
            }
        };
        if !rim.is_empty() {
            self.canvas.stroke(&Figure::polygon(&self.view.polygon(&rim)), ink, 2.0);
        }
        // A wide one may have its centre outside the bounds.
        let at = self.view.point(centre.into());
        ([0, 1].map(|i| at[i].clamp(self.view.area.min[i], self.view.area.max[i])), radius)
    }
}
