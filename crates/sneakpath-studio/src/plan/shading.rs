//! Colouring the floor from a map.

use rayon::prelude::*;
use sneakpath_analysis::maps::{Exposure, Glance, Map};

use super::Plan;
use crate::page::legend::Key;
use crate::paint::ink::{self, Ink, Ramp};

impl Plan<'_> {
    /// Colours each pixel of the floor by the map's value there. `None` leaves the pixel alone.
    pub fn shade(&mut self, map: &Map, colour: impl Fn(f32) -> Option<Ink> + Sync) {
        self.shade_by(map, |value, _| colour(value));
    }

    /// The same, where `colour` is also given the middle of the cell.
    pub fn shade_by(&mut self, map: &Map, colour: impl Fn(f32, [f64; 2]) -> Option<Ink> + Sync) {
        let middle = |axis: usize, index: usize| map.origin[axis] + (index as f64 + 0.5) * map.cell;
        self.shade_cells(map, |cell| {
            colour(map.values[cell], [middle(0, cell % map.width), middle(1, cell / map.width)])
        });
    }

    /// Colours the shares above 0 along a ramp, and the rest of the floor `none`.
    pub fn shade_shares(&mut self, map: &Map, ramp: Ramp, none: Option<Ink>) {
        let inks: Vec<Ink> = (0..=255).map(|step| ramp.ink(f64::from(step) / 255.0)).collect();
        let ink = |share: f32| inks[(ramp.place(f64::from(share)) * 255.0).round() as usize];
        let has_floor = self.floor_test();
        self.shade_by(
            map,
            |share, at| if share > 0.0 { Some(ink(share)) } else { none.filter(|_| has_floor(at)) },
        );
    }

    /// What is never seen, what is safe only when crouching, and the rest.
    pub fn safety(&mut self, Exposure { upright, crouching }: &Exposure) {
        let has_floor = self.floor_test();
        self.shade_by(upright, |share, at| match (share > 0.0, crouching.at(at) > 0.0) {
            (_, true) => Some(ink::SOMETIMES_SEEN),
            (true, false) => Some(ink::SAFE_CROUCHING),
            (false, false) => has_floor(at).then_some(ink::NEVER_SEEN),
        });
        let mut cells = upright.values.iter().zip(&crouching.values);
        self.keys.extend(cells.any(|(&high, &low)| high > 0.0 && low == 0.0).then_some(Key::SafeCrouching));
    }

    /// Shades the floor where it is dark, and colours the beams of flashlights.
    pub fn gloom(&mut self, glance: &Glance) {
        self.darken(&glance.light);
        self.beams(&glance.beams);
    }

    pub fn darken(&mut self, light: &Map) {
        self.shade(light, |light| (light < 1.0).then(|| ink::dark(f64::from(light))));
        self.keys.extend(light.values.iter().any(|&light| light < 1.0).then_some(Key::Dark));
    }

    pub fn beams(&mut self, beams: &Map) {
        self.shade(beams, |added| (added > 0.0).then(|| ink::beam(f64::from(added))));
        self.keys.extend(beams.values.iter().any(|&added| added > 0.0).then_some(Key::Beam));
    }

    /// Tints the cells that are seen, with a line round them if they are fine enough to make one.
    pub fn sight(&mut self, seen: &Map) {
        let is_fine = seen.cell * self.view.scale < 2.5;
        let is_unseen = |cell: usize| seen.values.get(cell) == Some(&0.0);
        self.shade_cells(seen, |cell| {
            let round = [cell + 1, cell + seen.width, cell.wrapping_sub(1), cell.wrapping_sub(seen.width)];
            let is_edge = || is_fine && round.into_iter().any(is_unseen);
            (!is_unseen(cell)).then(|| if is_edge() { ink::SEEN.faded(0.6) } else { ink::SEEN_WALKING })
        });
        self.keys.extend(seen.values.contains(&1.0).then_some(Key::SeenWalking));
    }

    /// Lays on each pixel the ink for the index of its cell.
    fn shade_cells(&mut self, map: &Map, colour: impl Fn(usize) -> Option<Ink> + Sync) {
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
            let mut last = (usize::MAX, None);
            for (pixel, &column) in pixels[left..right].iter_mut().zip(&columns) {
                if column != last.0 {
                    last = (column, colour(row * map.width + column));
                }
                if let Some(ink) = last.1 {
                    *pixel = ink.over(Ink(*pixel)).0;
                }
            }
        });
    }
}

impl<'a> Plan<'a> {
    /// Whether this storey has a floor at a place.
    fn floor_test(&self) -> impl Fn([f64; 2]) -> bool + Sync + use<'a> {
        let (level, storey) = (self.level, self.storey);
        move |place| storey.low == 0.0 || storey.feet(level, place).is_some()
    }
}
