//! What the player is there for: the starts, the objectives and the goal.

use sneakpath::bulk::{Outline, Region, V};
use sneakpath_analysis::Verdict;

use super::labels::{self, Label, Rank};
use super::{Plan, symbols};
use crate::course::Course;
use crate::page::legend::Key;
use crate::paint::area::Point;
use crate::paint::canvas::Figure;
use crate::paint::ink::{self, Ink};
use crate::paint::text::number;

impl Plan<'_> {
    /// The zones, patrols, ends and objectives that go over a map.
    pub fn landmarks(&mut self) {
        self.zones(false);
        self.patrols();
        self.ends();
        self.objectives(None);
    }

    /// The starts and the goal.
    pub fn ends(&mut self) {
        let (goal, mut marks) = (self.level.mission().goal, Vec::new());
        if self.holds(&goal) {
            let (at, radius) = self.region(&goal, ink::GOAL);
            symbols::goal(&mut self.canvas, at, radius);
            marks.push(("Goal".to_owned(), Key::Goal, at, radius));
        }
        let def = self.level.def();
        if let Some(at) = self.start() {
            let name = if def.starts.is_empty() {
                "Start".to_owned()
            } else {
                self.start_name(&def.player.start_name)
            };
            marks.insert(0, (name, Key::Start, at, self.start_radius()));
        }
        for start in &def.starts {
            if self.shows(&start.spot.floor) {
                let at = self.view.point(start.spot.at);
                symbols::other_start(&mut self.canvas, at);
                marks.push((self.start_name(&start.name), Key::OtherStart, at, 8.0));
            }
        }
        for (name, key, at, radius) in marks {
            self.labels.keep_off(at, radius + 2.0);
            self.labels.add(Label::new(Rank::Ends, name, ink::TEXT, at, radius + 2.0));
            self.keys.insert(key);
        }
    }

    /// One of several starts, with its own verdict if it was tried.
    fn start_name(&self, name: &str) -> String {
        let tried =
            self.analysis.and_then(|analysis| analysis.starts.iter().find(|start| start.name == name));
        let outcome = tried.map(|start| match (start.duration, start.verdict) {
            (Some(seconds), _) => format!(" · {} s to the goal", number(seconds, 1)),
            (None, Verdict::Impossible) => " · impossible".to_owned(),
            (None, _) => " · undecided".to_owned(),
        });
        labels::short(name) + &outcome.unwrap_or_default()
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
        for (index, region) in mission.objectives.iter().enumerate() {
            if !self.holds(region) {
                continue;
            }
            let (at, _) = self.region(region, ink::OBJECTIVE);
            symbols::objective(&mut self.canvas, at);
            let order = if mission.in_order { format!("{}. ", index + 1) } else { String::new() };
            let when = course
                .and_then(|course| course.collects(index))
                .map(|time| format!(" at {} s", number(time, 1)));
            let text =
                order + &labels::short(&self.level.def().objectives[index].name) + &when.unwrap_or_default();
            self.labels.keep_off(at, 12.0);
            self.labels.add(Label::new(Rank::Ends, text, ink::OBJECTIVE, at, 11.0));
            self.keys.insert(Key::Objective);
        }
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
