//! Names on the plan. Each goes beside its owner where it hides the least, and is left out rather than
//! cover a marker or another name.

use crate::paint::area::{Area, Point};
use crate::paint::canvas::{Canvas, Figure};
use crate::paint::ink::{self, Ink};
use crate::paint::text::Font;

/// With more guards or zones than this, only those that the verdict turns on are named.
pub(super) const MOST_NAMED: usize = 40;
const HEIGHT: f64 = 19.0;
/// The widest a user's name is drawn, in pixels.
const WIDEST: f64 = 170.0;

/// Who gets the best places, first to last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Obstacle,
    Ends,
    Guard,
    Wait,
    Zone,
    Fitting,
}

#[derive(Clone)]
pub(super) struct Label {
    pub rank: Rank,
    pub text: String,
    pub ink: Ink,
    /// What it may be set beside, best first. Never empty.
    pub anchors: Vec<Point>,
    /// How far from an anchor the label starts.
    pub clearance: f64,
}

#[derive(Clone, Default)]
pub(super) struct Labels {
    wanted: Vec<Label>,
    taken: Vec<Area>,
}

impl Labels {
    pub fn add(&mut self, label: Label) {
        self.wanted.push(label);
    }

    /// Keeps labels off a round marker.
    pub fn keep_off(&mut self, centre: Point, radius: f64) {
        self.taken.push(Area::centred(centre, [radius * 1.8; 2]));
    }

    pub fn write(mut self, canvas: &mut Canvas, room: Area) {
        self.wanted.sort_by_key(|label| label.rank);
        for label in &self.wanted {
            let places = label.places(room);
            let free = places.iter().filter(|place| !self.taken.iter().any(|area| area.overlaps(place)));
            // A later place has to be clearly emptier to win.
            let best = (0..).zip(free).min_by_key(|&(order, &place)| canvas.detail(place) + 6 * order);
            // In a crowd of markers, the verdict's own label is worth more than the marker it hides.
            let forced = places.first().filter(|_| label.rank <= Rank::Ends);
            if let Some(&place) = best.map(|(_, place)| place).or(forced) {
                label.write(canvas, place);
                self.taken.push(place.grown(1.0));
            }
        }
    }
}

impl Label {
    pub fn new(rank: Rank, text: impl Into<String>, ink: Ink, owner: Point, clearance: f64) -> Self {
        Self { rank, text: text.into(), ink, anchors: vec![owner], clearance }
    }

    /// Writes it in its first place, whatever is there. A label that moves would flicker if it chose.
    pub fn pin(&self, canvas: &mut Canvas, room: Area) {
        self.write(canvas, self.places(room)[0]);
    }

    /// Where it could go, best first.
    fn places(&self, room: Area) -> Vec<Area> {
        let size = [Font::SMALL.width(&self.text) + 14.0, HEIGHT];
        // Above, below, right and left, and then the corners.
        let sides =
            [[0., -1.], [0., 1.], [1., 0.], [-1., 0.], [0.9, -1.], [-0.9, -1.], [0.9, 1.], [-0.9, 1.]];
        let place = |anchor: Point, side: [f64; 2]| {
            let gap = |i: usize| if i == 0 && side[1] != 0.0 { 0.0 } else { self.clearance + 3.0 };
            let centre = [0, 1].map(|i| anchor[i] + side[i] * (size[i] / 2.0 + gap(i)));
            Area::centred(centre, size).pushed_into(&room.grown(-2.0))
        };
        sides
            .into_iter()
            .flat_map(|side| self.anchors.iter().map(move |&anchor| place(anchor, side)))
            .collect()
    }

    fn write(&self, canvas: &mut Canvas, place: Area) {
        let ground = if self.rank == Rank::Obstacle { ink::BLAME } else { ink::PAPER.faded(0.9) };
        canvas.fill(&Figure::pill(place), ground);
        Font::SMALL.write(canvas, &self.text, [place.min[0] + 7.0, place.centre()[1]], self.ink);
    }
}

/// A user's name, cut to the length of a label.
pub(super) fn short(name: &str) -> String {
    Font::SMALL.shortened(name, WIDEST)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heap_of_labels_is_thinned_until_none_overlap() {
        let room = Area::new([0.0; 2], [400.0; 2]);
        let inked = |count: usize| {
            let (mut canvas, mut labels) = (Canvas::new([400; 2]), Labels::default());
            (0..count)
                .for_each(|_| labels.add(Label::new(Rank::Guard, "sentry", ink::TEXT, [200.0; 2], 12.0)));
            labels.write(&mut canvas, room);
            canvas.pixels().iter().filter(|&&pixel| pixel != ink::PAPER.0).count()
        };
        // Above, below, left and right; the corners overlap those. Text starts on whole pixels.
        assert!(inked(100).abs_diff(4 * inked(1)) < 8);
    }
}
