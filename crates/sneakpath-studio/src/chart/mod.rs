//! Pictures that are not a level's plan: meters, a profile's sight, a tuning and the fractal experiment.

mod histograms;
mod meters;
mod senses;
mod shape_names;
mod trial;
mod tuning;

pub use self::histograms::draw_histograms;
pub use self::meters::draw_meters;
pub use self::senses::draw_senses;
pub use self::trial::draw_trial;
pub use self::tuning::draw_tuning;
use crate::paint::area::{Area, Point};
use crate::paint::canvas::{Canvas, Figure};
use crate::paint::ink::{self, Ink};
use crate::paint::text::Font;
use crate::plan::MARGIN;

const WIDTH: f64 = 1100.0;
const LEGEND_ROW: f64 = 26.0;

/// Writes `text` so that it ends at `x`.
fn write_before(canvas: &mut Canvas, font: Font, text: &str, [x, y]: Point, ink: Ink) {
    font.write(canvas, text, [x - font.width(text), y], ink);
}

fn write_centred(canvas: &mut Canvas, font: Font, text: &str, [x, y]: Point, ink: Ink) {
    font.write(canvas, text, [x - font.width(text) / 2.0, y], ink);
}

/// A row of coloured patches with their words, from `x`. Gives where it ends.
fn patches(canvas: &mut Canvas, keys: &[(Ink, &str)], [mut x, y]: Point) -> f64 {
    for &(ink, words) in keys {
        let patch = Area::new([x.round(), y - 7.0], [24.0, 14.0]);
        canvas.stroke(&Figure::polygon(&patch.corners()), ink::OPEN_WALL, 2.0);
        canvas.fill_area(patch, ink);
        Font::SMALL.write(canvas, words, [x + 32.0, y], ink::TEXT);
        x += 54.0 + Font::SMALL.width(words);
    }
    x
}
