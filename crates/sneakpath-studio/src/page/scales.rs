//! What lengths and colours stand for: the scale bar, the north arrow, the colour bar and the clock.

use crate::paint::area::Area;
use crate::paint::canvas::{Canvas, Figure};
use crate::paint::ink::{self, Ink, Ramp};
use crate::paint::text::{Font, number};
use crate::plan::MARGIN;
use crate::plan::projection::{Projection, round_step};

/// The width of the colour bar and of the clock's track, in pixels.
const BAR: f64 = 340.0;

/// The scale bar and the north arrow, at the right of the row whose middle is `y`.
pub(crate) fn distance(canvas: &mut Canvas, view: &Projection, y: f64) {
    let right = view.canvas.max[0] - MARGIN;
    let arrow = [[-5.0, -9.0], [0.0, 8.0], [-5.0, 4.0], [-10.0, 8.0]].map(|[dx, dy]| [right + dx, y + dy]);
    canvas.fill(&Figure::polygon(&arrow), ink::TEXT);
    Font::SMALL.write(canvas, "N", [right - 23.0, y], ink::TEXT);

    let metres = round_step(160.0 / view.scale);
    let length = (metres * view.scale).round();
    let left = right - 48.0 - length;
    canvas.fill_area(Area::new([left, y], [length, 3.0]), ink::TEXT);
    for x in [left, left + length - 1.0] {
        canvas.fill_area(Area::new([x, y - 6.0], [1.0, 6.0]), ink::TEXT);
    }
    let text = format!("{} m", number(metres, 6));
    Font::SMALL.write(canvas, &text, [left - 8.0 - Font::SMALL.width(&text), y], ink::TEXT);
}

/// How far an animation has got, at the left of the row whose middle is `y`.
pub(crate) fn clock(canvas: &mut Canvas, y: f64, time: f64, length: f64) {
    let (left, track) = (MARGIN + 80.0, BAR - 40.0);
    Font::STRONG.write(canvas, &format!("{time:.1} s"), [MARGIN, y], ink::TEXT);
    canvas.fill_area(Area::new([left, y - 3.0], [track, 6.0]), ink::OPEN_WALL);
    canvas.fill_area(Area::new([left, y - 3.0], [(track * time / length).round(), 6.0]), ink::WALL);
}

/// The key to a map of shares.
pub(crate) struct ColourBar {
    pub title: &'static str,
    pub ramp: Ramp,
}

impl ColourBar {
    pub(super) fn draw(&self, canvas: &mut Canvas, y: f64) {
        let marks = self.ramp.marks().map(|share| {
            let text = if share > 0.0 { format!("{}%", number(share * 100.0, 2)) } else { ">0".to_owned() };
            (self.ramp.place(share), text)
        });
        colours(canvas, y, self.title, |place| self.ramp.ink(place), marks);
    }
}

/// A bar of colours at the left of the row whose middle is `y`. Places along it run from 0 to 1.
pub(crate) fn colours(
    canvas: &mut Canvas,
    y: f64,
    title: &str,
    colour: impl Fn(f64) -> Ink,
    marks: [(f64, String); 5],
) {
    Font::SMALL.write(canvas, title, [MARGIN, y - 20.0], ink::TEXT);
    for x in (0..BAR as u32).map(f64::from) {
        canvas.fill_area(Area::new([MARGIN + x, y - 7.0], [1.0, 14.0]), colour(x / (BAR - 1.0)));
    }
    for (place, text) in marks {
        let x = MARGIN + (place * (BAR - 1.0)).round();
        canvas.fill_area(Area::new([x, y + 7.0], [1.0, 4.0]), ink::QUIET);
        let left = (x - Font::SMALL.width(&text) / 2.0).max(MARGIN);
        Font::SMALL.write(canvas, &text, [left, y + 21.0], ink::QUIET);
    }
}
