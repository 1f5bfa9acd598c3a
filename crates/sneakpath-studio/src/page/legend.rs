//! The legend, which lists only what the plan shows.

use std::collections::BTreeSet;

pub(crate) use super::key::Key;
use crate::paint::area::Point;
use crate::paint::canvas::Canvas;
use crate::paint::ink;
use crate::paint::text::Font;
use crate::plan::MARGIN;

const ROW: f64 = 26.0;
/// The width of a sample with the gap before its words, and the gap after them.
const SAMPLE: f64 = 34.0;
const GAP: f64 = 22.0;

/// Keys with the top left corner of each, flowing in rows.
pub(crate) struct Legend(Vec<(Key, Point)>);

impl Legend {
    pub fn new(keys: &BTreeSet<Key>, width: f64) -> Self {
        let [mut x, mut y] = [MARGIN, 0.0];
        let place = |&key: &Key| {
            let length = (SAMPLE + Font::SMALL.width(&key.words())).ceil();
            if x + length > width - MARGIN {
                (x, y) = (MARGIN, y + ROW);
            }
            let corner = [x, y];
            x += length + GAP;
            (key, corner)
        };
        Self(keys.iter().map(place).collect())
    }

    pub fn height(&self) -> f64 {
        self.0.last().map_or(0.0, |(_, [_, y])| y + ROW)
    }

    pub fn draw(&self, canvas: &mut Canvas, top: f64) {
        for &(key, [x, y]) in &self.0 {
            let middle = top + y + ROW / 2.0;
            key.sample(canvas, [x + 12.0, middle]);
            Font::SMALL.write(canvas, &key.words(), [x + SAMPLE - 2.0, middle], ink::TEXT);
        }
    }
}
