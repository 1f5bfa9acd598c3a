//! Floor that routes keep out of, and discs that they all cross. What is proved is solid, and the rest is broken.

use sneakpath_analysis::answers::{Crossing, Patch};

use super::Plan;
use super::labels::{Label, Rank};
use crate::page::legend::Key;
use crate::paint::area::{Area, Point};
use crate::paint::canvas::{Canvas, Figure, Hatch};
use crate::paint::ink;
use crate::paint::text::number;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    Closed,
    WalledOff,
    Unvisited,
    MustCross,
    AllCross,
}

impl Mark {
    pub fn words(self) -> &'static str {
        match self {
            Self::Closed => "No route can enter (proved)",
            Self::WalledOff => "Walled off",
            Self::Unvisited => "No route found goes here",
            Self::MustCross => "Every route must cross (proved)",
            Self::AllCross => "Every route found crosses",
        }
    }

    pub fn sample(self, canvas: &mut Canvas, at: Point) {
        match self {
            Self::MustCross | Self::AllCross => self.draw(canvas, &Figure::circles([at], 9.0)),
            _ => self.draw(canvas, &Figure::polygon(&Area::centred(at, [24.0, 14.0]).corners())),
        }
    }

    fn draw(self, canvas: &mut Canvas, figure: &Figure) {
        match self {
            Self::Closed => canvas.fill(figure, ink::SEEN.faded(0.7)),
            Self::WalledOff => canvas.fill(figure, ink::WALL.faded(0.35)),
            Self::Unvisited => canvas.hatch(figure, ink::SEEN.faded(0.35).over(ink::FLOOR), Hatch::Rising),
            Self::MustCross => {
                canvas.fill(figure, ink::LINK.faded(0.25));
                canvas.stroke(figure, ink::LINK, 3.0);
            }
            Self::AllCross => canvas.dash(figure, ink::LINK, 2.5, [6.0, 5.0]),
        }
    }
}

impl Plan<'_> {
    pub fn patches(&mut self, patches: &[Patch]) {
        for patch in patches {
            if !self.shows(&patch.floor) {
                continue;
            }
            let mut figure = Figure::default();
            for &[x0, y0, x1, y1] in &patch.boxes {
                // On whole pixels, so that no seam shows between two boxes.
                let corners = [[x0, y0], [x1, y0], [x1, y1], [x0, y1]]
                    .map(|at| self.view.point(at).map(|v| (v + 1e-4).round()));
                figure.add_polygon(&corners);
            }
            let mark = match (patch.proved, patch.walled_off) {
                (true, false) => Mark::Closed,
                (true, true) => Mark::WalledOff,
                (false, _) => Mark::Unvisited,
            };
            mark.draw(&mut self.canvas, &figure);
            self.keys.insert(Key::Place(mark));
        }
    }

    pub fn crossings(&mut self, crossings: &[Crossing]) {
        for crossing in crossings {
            if !self.shows(&crossing.floor) {
                continue;
            }
            let (at, radius) = (self.view.point(crossing.at), (crossing.radius * self.view.scale).max(7.0));
            let mark = if crossing.proved { Mark::MustCross } else { Mark::AllCross };
            mark.draw(&mut self.canvas, &Figure::circles([at], radius));
            self.keys.insert(Key::Place(mark));
            let text = format!("{} m across", number(2.0 * crossing.radius, 1));
            self.labels.add(Label::new(Rank::Wait, text, ink::LINK, at, radius));
        }
    }
}
