//! A path that is not a timed route, and its ends, on the plan's own storey.

use sneakpath::nav::Waypoint;

use super::{Plan, symbols};
use crate::page::legend::Key;
use crate::paint::ink::{self, Ink};

impl Plan<'_> {
    /// The legs that begin or end on this storey. Those along a link are dashed.
    pub fn path(&mut self, points: &[Waypoint], ink: Ink) {
        let here = |leg: &&[Waypoint]| leg.iter().any(|end| self.storey.holds(end.at[2]));
        let line =
            |leg: &[Waypoint]| (self.view.line(leg.iter().map(|end| [end.at[0], end.at[1]])), leg[1].link);
        let legs: Vec<_> = points.windows(2).filter(here).map(line).collect();
        let width = if self.view.scale < 4.0 { 2.2 } else { 3.5 };
        for (leg, _) in legs.iter().filter(|(_, link)| link.is_none()) {
            self.canvas.stroke(leg, ink::PAPER.faded(0.85), width + 2.0);
        }
        for (leg, link) in &legs {
            match link {
                None => self.canvas.stroke(leg, ink, width),
                Some(_) => self.canvas.dash(leg, ink, width, [6.0, 4.0]),
            }
        }
    }

    /// A start and a goal of the caller's choosing.
    pub fn trip_ends(&mut self, [from, to]: [[f64; 3]; 2]) {
        for (key, [x, y, z]) in [(Key::Goal, to), (Key::Start, from)] {
            if self.storey.holds(z) {
                let at = self.view.point([x, y]);
                (if key == Key::Goal { symbols::goal } else { symbols::start })(&mut self.canvas, at, 7.0);
                self.labels.keep_off(at, 9.0);
                self.keys.insert(key);
            }
        }
    }
}
