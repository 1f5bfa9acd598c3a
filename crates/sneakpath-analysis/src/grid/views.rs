//! Paints what guards cover, as spans of rows. No cell gets a ray of its own.

use std::f64::consts::{PI, TAU};

use multiversion::multiversion;
use sneakpath::bulk::{Patch, Rect, Slice, V, direction};

use super::shapes::SLOP;
use super::{Bits, Grid, Window};

/// Rows worked out together, in vector registers.
const BATCH: usize = 8;

/// A convex shape as limits on each row's columns, in units of cells.
struct Convex {
    window: Window,
    /// Each is `[column at row 0, change for each row]`.
    wests: [[f64; 2]; 3],
    easts: [[f64; 2]; 3],
    centre: V,
    radius: f64,
    /// Half the side of the box that must touch the shape. Negative for a box that must be wholly in it.
    half: f64,
}

impl Convex {
    /// The disc, cut by the sides of `cuts`: each a point, and a direction with the shape on its left.
    fn new(grid: &Grid, area: Rect, centre: V, radius: f64, half: f64, cuts: &[(V, V)]) -> Self {
        let window = grid.window(area.grown(half));
        let (half, first_row) = (half / grid.cell, window.rows.start as f64);
        let (mut wests, mut easts) = ([[f64::MIN, 0.0]; 3], [[f64::MAX, 0.0]; 3]);
        for (i, &(point, along)) in cuts.iter().enumerate() {
            let (point, size) = (grid.local(point), along.abs().element_sum());
            // A cut that runs east-west is tilted by far less than `SLOP`, and then needs no case of its own.
            let rise = along.y.abs().max(1e-11 * size).copysign(along.y);
            let slope = along.x / rise;
            let limit = [point.x + (first_row - point.y) * slope + half * size / rise, slope];
            *(if rise > 0.0 { &mut easts[i] } else { &mut wests[i] }) = limit;
        }
        let centre = grid.local(centre) - V::new(0.0, first_row);
        Self { window, wests, easts, centre, radius: radius / grid.cell, half }
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2", "x86_64+sse4.1"))]
fn fill<const ON: bool>(grid: &Grid, bits: &mut Bits, shape: &Convex) {
    // Adding this leaves a small whole number in the low bits of the float, with no conversion.
    const WHOLE: f64 = (1u64 << 52) as f64;
    // These compile to one instruction each, which `f64::max` with its care for NaN does not.
    let (larger, smaller) =
        (|a: f64, b: f64| if a > b { a } else { b }, |a: f64, b: f64| if a < b { a } else { b });
    let Convex { window: Window { columns, rows }, wests, easts, centre, radius, half } = shape;
    let (first, end) = (columns.start as f64, columns.end as f64);
    for batch in (0..rows.len()).step_by(BATCH) {
        let (mut starts, mut ends) = ([0u64; BATCH], [0u64; BATCH]);
        for i in 0..BATCH {
            let y = batch as f64 + i as f64;
            let off = larger((y - centre.y).abs() - half, 0.0);
            let reach = larger(radius * radius - off * off, 0.0).sqrt() + half;
            let west = wests.iter().fold(centre.x - reach, |west, [at, slope]| larger(west, at + slope * y));
            let east = easts.iter().fold(centre.x + reach, |east, [at, slope]| smaller(east, at + slope * y));
            starts[i] = (smaller(larger(west.ceil(), first), end) + WHOLE).to_bits();
            ends[i] = (larger(smaller(east.floor() + 1.0, end), first) + WHOLE).to_bits();
        }
        for i in 0..BATCH.min(rows.len() - batch) {
            bits.paint::<ON>(
                grid.row(rows.start + batch + i),
                starts[i] as u32 as usize..ends[i] as u32 as usize,
            );
        }
    }
}

/// Paints views on one grid.
#[derive(Clone, Copy)]
pub(crate) struct Brush<'a> {
    grid: &'a Grid,
    /// Half the side of the box that stands for a cell, in metres.
    half: f64,
}

impl<'a> Brush<'a> {
    /// Takes each cell as its square, grown by `margin`.
    pub(crate) fn cells(grid: &'a Grid, margin: f64) -> Self {
        Self { grid, half: grid.cell / 2.0 + margin + SLOP }
    }

    /// Takes each cell as its centre alone.
    pub(crate) fn centres(grid: &'a Grid) -> Self {
        Self { grid, half: 1e-9 }
    }

    /// Adds every cell that touches `slice`.
    pub(crate) fn touching(&self, bits: &mut Bits, slice: &Slice) {
        let (apex, wall) = (slice.apex, far_side(slice));
        let cuts = [(apex, slice.rays[0]), (apex, -slice.rays[1]), wall.unwrap_or_default()];
        let cuts = &cuts[..2 + usize::from(wall.is_some())];
        fill::<true>(
            self.grid,
            bits,
            &Convex::new(self.grid, slice.rect(), apex, slice.range, self.half, cuts),
        );
    }

    /// Adds to `bits`, which must be empty, the cells that lie wholly in `patch`, and says where they may be.
    ///
    /// These are the cells inside its sector that touch no shadow, however thin.
    pub(crate) fn whole(&self, bits: &mut Bits, patch: &Patch) -> Window {
        let Patch { apex, range, angles, slices } = *patch;
        let area = Rect::around(slices.iter().map(Slice::rect).flat_map(|rect| [rect.min, rect.max]));
        let (first, last, width) = (direction(angles.low), direction(angles.high), angles.high - angles.low);
        let sides = [(apex, first), (apex, -last)];
        let sector =
            Convex::new(self.grid, area, apex, range, -self.half, if width <= PI { &sides } else { &[] });
        fill::<true>(self.grid, bits, &sector);
        let mut erase = |within: Rect, cuts: &[(V, V)]| {
            let within = Rect { min: within.min.max(area.min), max: within.max.min(area.max) };
            fill::<false>(self.grid, bits, &Convex::new(self.grid, within, apex, range, self.half, cuts));
        };
        if width > PI && width < TAU - 1e-9 {
            let blind = Slice { apex, rays: [last, first], range, nearness: [0.0; 2] };
            erase(blind.rect(), &[(apex, last), (apex, -first)]);
        }
        for slice in slices {
            if let (Some(wall), Some((point, along))) = (slice.wall(), far_side(slice)) {
                let shadow = slice.rim_rect().with(wall.a).with(wall.b);
                erase(shadow, &[(apex, slice.rays[0]), (apex, -slice.rays[1]), (point, -along)]);
            }
        }
        sector.window
    }
}

/// The line of the wall that ends `slice`, with the apex on its left. A sliver is too thin to give the
/// wall's direction, so it takes the line square to its rays.
fn far_side(slice: &Slice) -> Option<(V, V)> {
    let wall = slice.wall()?;
    let near = if slice.nearness[0] >= slice.nearness[1] { wall.a } else { wall.b };
    let along = slice.rays[1] * slice.nearness[0] - slice.rays[0] * slice.nearness[1];
    let sliver = along.length_squared() < 1e-18 * slice.nearness[0] * slice.nearness[1];
    Some((near, if sliver { slice.rays[0].perp() } else { along }))
}
