//! What never moves: walls and zones.

use sneakpath::WallDef;
use sneakpath_analysis::Need;

use super::labels::{self, Label, MOST_NAMED, Rank};
use super::storey::HEADROOM;
use super::{Plan, symbols};
use crate::page::legend::Key;
use crate::paint::area::{Point, between, distance, edges, signed_area};
use crate::paint::canvas::Figure;
use crate::paint::ink;

/// The height of an upright player's head, in metres.
const HEAD: f64 = 1.65;

impl Plan<'_> {
    /// Walls of every kind and windows, on this storey, and the edge of the bounds.
    pub fn walls(&mut self) {
        // Solid walls go last, since they decide what happens where kinds overlap.
        for key in [Key::OpenWall, Key::Overhead, Key::Curtain, Key::LowWall, Key::Glass, Key::Wall] {
            let (mut all, mut thin) = (Figure::default(), Figure::default());
            let def = self.level.def();
            let walls = def.walls.iter().filter(|wall| self.kind(wall) == Some(key)).map(|wall| &wall.shape);
            let windows = def
                .windows
                .iter()
                .filter(|window| key == Key::Glass && self.shows(&window.floor))
                .map(|window| &window.shape);
            for shape in walls.chain(windows).collect::<Vec<_>>() {
                let corners = self.view.polygon(&shape.corners());
                if corners.is_empty() {
                    continue;
                }
                self.keys.insert(key);
                all.add_polygon(&corners);
                // Hatching needs a few pixels to read as such, and a wall one to be seen at all.
                if thickness(&corners) < if key == Key::Curtain { 3.0 } else { 0.5 } {
                    thin.add_polygon(&corners);
                }
            }
            match key {
                Key::Glass => symbols::glass(&mut self.canvas, &all),
                Key::LowWall => symbols::low_wall(&mut self.canvas, &all),
                Key::Overhead => symbols::overhead(&mut self.canvas, &all),
                Key::Curtain => {
                    symbols::curtain(&mut self.canvas, &all);
                    self.canvas.stroke(&thin, ink::CURTAIN, 1.0);
                }
                _ => {
                    let ink = if key == Key::Wall { ink::WALL } else { ink::OPEN_WALL };
                    self.canvas.fill(&all, ink);
                    self.canvas.stroke(&thin, ink, 0.7);
                }
            }
        }
        self.border();
    }

    /// The walls and zones that the obstacle names.
    pub fn blamed_terrain(&mut self) {
        let (Some(obstacle), def) = (self.analysis.and_then(|a| a.obstacle.as_ref()), self.level.def())
        else {
            return;
        };
        let mut walls = Figure::default();
        for wall in obstacle.walls.iter().filter_map(|&index| def.walls.get(index)) {
            walls.add_polygon(&self.view.polygon(&wall.shape.corners()));
            self.keys.insert(Key::Blamed);
        }
        symbols::blamed_wall(&mut self.canvas, &walls);
        for zone in def.zones.iter().filter(|zone| obstacle.zones.contains(&zone.name)) {
            let outline = Figure::polygon(&self.view.polygon(&zone.shape.corners()));
            self.canvas.fill(&outline, ink::BLAME);
            symbols::avoided_zone(&mut self.canvas, &outline);
            self.keys.insert(Key::Blamed);
        }
    }

    /// Zones with their names. They are `tinted` only where no map's colours would be changed by it.
    pub fn zones(&mut self, tinted: bool) {
        let zones = &self.level.def().zones;
        for zone in zones {
            if zone.floor.is_some() && !self.shows(&zone.floor) {
                continue;
            }
            let corners = self.view.polygon(&zone.shape.corners());
            let middles = || edges(&corners).map(|[a, b]| between(a, b, 0.5));
            let by_height = |a: &Point, b: &Point| a[1].total_cmp(&b[1]);
            let (Some(top), Some(bottom)) = (middles().min_by(by_height), middles().max_by(by_height)) else {
                continue;
            };
            let (outline, avoided) = (
                Figure::polygon(&corners),
                self.analysis.is_some_and(|analysis| analysis.avoid.contains(&zone.name)),
            );
            if avoided {
                symbols::avoided_zone(&mut self.canvas, &outline);
            } else {
                symbols::zone(&mut self.canvas, &outline, tinted);
            }
            self.keys.insert(if avoided { Key::Avoided } else { Key::Zone });
            if avoided || zones.len() <= MOST_NAMED {
                let note = if avoided { " · avoided".to_owned() } else { self.usage(&zone.name) };
                let ink = if avoided { ink::TEXT } else { ink::ZONE };
                let label = Label::new(Rank::Zone, labels::short(&zone.name) + &note, ink, top, 1.0);
                // The middle of a small zone stays clear, to show who visits it.
                if thickness(&corners) < 70.0 {
                    self.labels.keep_off(between(top, bottom, 0.5), thickness(&corners) / 2.0);
                }
                self.labels.add(Label { anchors: vec![top, bottom], ..label });
            }
        }
    }

    /// What follows a zone's name.
    fn usage(&self, name: &str) -> String {
        let Some(analysis) = self.analysis else { return String::new() };
        let zone = analysis.zones.iter().find(|zone| zone.name == name);
        match zone.filter(|_| analysis.fastest.is_some()).map(|zone| (zone.need, zone.share)) {
            Some((Need::Required, _)) => " · required".to_owned(),
            Some((Need::Unusable, _)) => " · unusable".to_owned(),
            Some((_, share)) if !analysis.routes.is_empty() => {
                // Rounding must not turn a few routes into none, or most into all.
                let percent =
                    if share > 0.0 && share < 1.0 { share.clamp(0.01, 0.99) } else { share } * 100.0;
                format!(" · {percent:.0}% of routes")
            }
            _ => String::new(),
        }
    }

    /// What a wall is to a body on this storey. `None` if it is wholly above or below.
    fn kind(&self, wall: &WallDef) -> Option<Key> {
        let kind = match (wall.blocks.movement, wall.blocks.sight) {
            (true, true) => Key::Wall,
            (true, false) => Key::Glass,
            (false, true) => Key::Curtain,
            (false, false) => Key::OpenWall,
        };
        let Some(height) = wall.height else { return Some(kind) };
        let floor = self.level.elevation(wall.floor.as_deref())?;
        let (bottom, feet) = (floor + wall.base, floor.max(self.storey.low));
        (bottom < self.storey.high && bottom + height > self.storey.low).then_some(match kind {
            _ if bottom >= feet + HEADROOM => Key::Overhead,
            Key::Wall if bottom + height < feet + HEAD => Key::LowWall,
            kind => kind,
        })
    }
}

/// The width of a long strip, or half the side of a square.
fn thickness(corners: &[Point]) -> f64 {
    2.0 * signed_area(corners).abs() / edges(corners).map(|[a, b]| distance(a, b)).sum::<f64>()
}
