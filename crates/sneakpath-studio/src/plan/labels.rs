//! Names on the plan. Each goes beside its owner where it covers no marker or other name, or is left out.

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
}

#[derive(Clone)]
pub(super) struct Label {
    pub rank: Rank,
    pub text: String,
    pub ink: Ink,
    pub owner: Point,
    /// How far from the owner's centre the label starts.
    pub clearance: f64,
    /// Whether below the owner is better than above.
    pub below: bool,
}

#[derive(Clone, Default)]
pub(super) struct Labels {
    wanted: Vec<Label>,
    taken: Vec<Area>,
    /// Points of lines that a label covers only if it has nowhere else to go.
    shunned: Vec<Point>,
}

impl Labels {
    pub fn add(&mut self, label: Label) {
        self.wanted.push(label);
    }

    /// Keeps labels off a round marker.
    pub fn keep_off(&mut self, centre: Point, radius: f64) {
        self.taken.push(Area::centred(centre, [radius * 1.8; 2]));
    }

    pub fn shun(&mut self, points: impl Iterator<Item = Point>) {
        self.shunned.extend(points);
    }

    pub fn write(mut self, canvas: &mut Canvas, room: Area) {
        self.wanted.sort_by_key(|label| label.rank);
        for label in &self.wanted {
            let places = label.places(room);
            let mut free = places.iter().filter(|place| !self.taken.iter().any(|area| area.overlaps(place)));
            let clear =
                free.clone().find(|place| !self.shunned.iter().any(|&p| place.grown(3.0).contains(p)));
            // In a crowd of markers, the verdict's own label is worth more than the marker it hides.
            let forced = places.first().filter(|_| label.rank <= Rank::Ends);
            if let Some(&place) = clear.or(free.next()).or(forced) {
                label.write(canvas, place);
                self.taken.push(place.grown(1.0));
            }
        }
    }
}

impl Label {
    pub fn new(rank: Rank, text: impl Into<String>, ink: Ink, owner: Point, clearance: f64) -> Self {
        Self { rank, text: text.into(), ink, owner, clearance, below: false }
    }

    /// Writes it in its first place, whatever is there. A label that moves would flicker if it chose.
    pub fn pin(&self, canvas: &mut Canvas, room: Area) {
        self.write(canvas, self.places(room)[0]);
    }

    /// Where it could go, best first.
    fn places(&self, room: Area) -> Vec<Area> {
        let size = [Font::SMALL.width(&self.text) + 14.0, HEIGHT];
        let up = if self.below { 1.0 } else { -1.0 };
        let sides =
            [[0.0, up], [0.0, -up], [1.0, 0.0], [-1.0, 0.0], [0.9, up], [-0.9, up], [0.9, -up], [-0.9, -up]];
        let place = |side: [f64; 2], gap: f64| {
            let reach = |i: usize| size[i] / 2.0 + if i == 0 && side[1] != 0.0 { 0.0 } else { gap };
            let centre = [0, 1].map(|i| self.owner[i] + side[i] * reach(i));
            Area::centred(centre, size).pushed_into(&room.grown(-2.0))
        };
        [3.0, 14.0].into_iter().flat_map(|gap| sides.map(|side| place(side, self.clearance + gap))).collect()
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
