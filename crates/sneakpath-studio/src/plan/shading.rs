//! Colouring the floor from a map.

use rayon::prelude::*;
use sneakpath_analysis::maps::Map;

use super::Plan;
use crate::paint::ink::{Ink, Ramp};

impl Plan<'_> {
    /// Colours each pixel of the floor by the map's value there. `None` leaves the pixel alone.
    pub fn shade(&mut self, map: &Map, colour: impl Fn(f32) -> Option<Ink> + Sync) {
        let (view, [width, _]) = (self.view, self.canvas.size());
        let ([left, top], [right, bottom]) =
            (view.area.min.map(|v| v as usize), view.area.max.map(|v| v as usize));
        // The last pixel may reach half its width past the bounds, so it takes the last cell.
        let cell =
            |place: f64, origin: f64, cells: usize| (((place - origin) / map.cell) as usize).min(cells - 1);
        let column = |x: usize| cell(view.place([x as f64 + 0.5, 0.0])[0], map.origin[0], map.width);
        let columns: Vec<usize> = (left..right).map(column).collect();
        let rows = self.canvas.pixels_mut()[top * width..bottom * width].par_chunks_mut(width);
        rows.zip(top..bottom).for_each(|(pixels, y)| {
            let row = cell(view.place([0.0, y as f64 + 0.5])[1], map.origin[1], map.height);
            for (pixel, column) in pixels[left..right].iter_mut().zip(&columns) {
                if let Some(ink) = colour(map.values[row * map.width + column]) {
                    *pixel = ink.0;
                }
            }
        });
    }

    /// Colours the shares above 0 along a ramp, and the rest `none`.
    pub fn shade_shares(&mut self, map: &Map, ramp: Ramp, none: Ink) {
        let inks: Vec<Ink> = (0..=255).map(|step| ramp.ink(f64::from(step) / 255.0)).collect();
        let ink = |share: f32| inks[(ramp.place(f64::from(share)) * 255.0).round() as usize];
        self.shade(map, |share| Some(if share > 0.0 { ink(share) } else { none }));
    }
}
