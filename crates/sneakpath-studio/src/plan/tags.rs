//! Names under people who move, and speech over them. Each keeps its place unless that is taken, so that it does
//! not flicker from one frame to the next.

use crate::paint::area::{Area, Point};
use crate::paint::canvas::{Canvas, Figure};
use crate::paint::ink::{self, Ink};
use crate::paint::text::Font;

/// In pixels: a line of text, the gap to its owner's middle, and the widest line of speech.
const LINE: f64 = 17.0;
const GAP: f64 = 12.0;
const WIDEST: f64 = 210.0;

pub(super) struct Tags {
    room: Area,
    taken: Vec<Area>,
}

impl Tags {
    pub fn new(room: Area) -> Self {
        Self { room: room.grown(-2.0), taken: Vec::new() }
    }

    pub fn keep_off(&mut self, centre: Point, radius: f64) {
        self.taken.push(Area::centred(centre, [radius * 2.0; 2]));
    }

    pub fn name(&mut self, canvas: &mut Canvas, owner: Point, text: &str, ink: Ink) {
        let place = self.place(owner, [Font::SMALL.width(text) + 12.0, LINE], 1.0);
        if !place.grown(GAP + 2.0).contains(owner) {
            canvas.stroke(&Figure::line(&[nearest(place, owner), owner]), ink.faded(0.5), 1.0);
        }
        canvas.fill(&Figure::pill(place), ink::PAPER.faded(0.85));
        Font::SMALL.write(canvas, text, [place.min[0] + 6.0, place.centre()[1]], ink);
    }

    pub fn speech(&mut self, canvas: &mut Canvas, owner: Point, text: &str) {
        let lines = Font::SMALL.wrapped(text, WIDEST, 3);
        let width = lines.iter().map(|line| Font::SMALL.width(line)).fold(0.0, f64::max);
        let place = self.place(owner, [width + 16.0, LINE * lines.len() as f64 + 8.0], -1.0);
        let ([x, y], inner) =
            (nearest(place.grown(-8.0), owner), Figure::polygon(&place.grown(-4.0).corners()));
        let length = (owner[0] - x).hypot(owner[1] - y).max(1.0);
        let [dx, dy] = [(owner[0] - x) / length, (owner[1] - y) / length];
        let tip = [owner[0] - 7.0 * dx, owner[1] - 7.0 * dy];
        canvas.fill(
            &Figure::polygon(&[[x - 6.0 * dy, y + 6.0 * dx], tip, [x + 6.0 * dy, y - 6.0 * dx]]),
            ink::TEXT,
        );
        canvas.stroke(&inner, ink::TEXT, 8.0);
        canvas.fill(&inner, ink::TEXT);
        for (row, line) in lines.iter().enumerate() {
            let corner = [place.min[0] + 8.0, place.min[1] + 4.0 + LINE * (row as f64 + 0.5)];
            Font::SMALL.write(canvas, line, corner, ink::PAPER);
        }
    }

    /// The first free place of this size, starting under its owner if `down` is 1, and over it if -1.
    fn place(&mut self, [x, y]: Point, size: [f64; 2], down: f64) -> Area {
        let [across, along] = size.map(|side| GAP + side / 2.0);
        let further = (1..4)
            .flat_map(|row| [1.0, -1.0].map(|side| [0.0, side * (along + (LINE + 1.0) * f64::from(row))]));
        let offsets = [[0.0, along], [across, 0.0], [-across, 0.0], [0.0, -along]].into_iter().chain(further);
        let at = |[dx, dy]: Point| {
            Area::centred([x + dx, y + dy * down].map(f64::round), size).pushed_into(&self.room)
        };
        let free = offsets.map(at).find(|place| !self.taken.iter().any(|area| area.overlaps(place)));
        let place = free.unwrap_or(at([0.0, along]));
        self.taken.push(place);
        place
    }
}

fn nearest(area: Area, point: Point) -> Point {
    [0, 1].map(|i| point[i].max(area.min[i]).min(area.max[i]))
}
