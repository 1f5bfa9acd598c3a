//! Values over the plan: where routes go and what guards see. These are the views of Tremblay and
//! others (2013). They run on the current thread pool.

mod reach;
mod vantage;

use std::collections::HashSet;
use std::ops::ControlFlow;

use rayon::prelude::*;
use sneakpath::bulk::{Coverage, MAX_HORIZON, Segment, Span, V};
use sneakpath::{Guard, Level, Route};

#[doc(hidden)]
pub use self::reach::{Reach, reach};
#[doc(hidden)]
pub use self::vantage::{Exposure, Glance, Vantage};
use crate::grid::{Bits, Brush, Fit, Grid};
use crate::task::report;
use crate::{Error, Progress};

const MAX_CELLS: f64 = 16e6;

/// A value from 0 to 1 for each cell of the level's bounds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Map {
    /// The south-west corner of the first cell.
    pub origin: [f64; 2],
    /// The side of a cell, in metres.
    pub cell: f64,
    /// Cells from west to east.
    pub width: usize,
    /// Cells from south to north.
    pub height: usize,
    /// Row by row from the south.
    pub values: Vec<f32>,
}

impl Map {
    /// The value of the cell that holds `point`, or 0 outside the map.
    pub fn at(&self, point: [f64; 2]) -> f32 {
        let index = (V::from(point) - V::from(self.origin)) / self.cell;
        let inside =
            (0.0..self.width as f64).contains(&index.x) && (0.0..self.height as f64).contains(&index.y);
        if inside { self.values[index.y as usize * self.width + index.x as usize] } else { 0.0 }
    }

    fn new(grid: &Grid, value: impl Fn(usize, usize) -> f32) -> Self {
        let values = (0..grid.height)
            .flat_map(|y| (0..grid.width).map(move |x| (x, y)))
            .map(|(x, y)| value(x, y))
            .collect();
        Self {
            origin: grid.rect().min.into(),
            cell: grid.cell,
            width: grid.width,
            height: grid.height,
            values,
        }
    }
}

fn grid(level: &Level, cell: f64) -> Result<Grid, Error> {
    let [x0, y0, x1, y1] = level.def().bounds;
    let size = (V::new(x1 - x0, y1 - y0) / cell - 1e-9).ceil().max(V::ONE);
    if !(cell > 0.0 && cell.is_finite() && size.x * size.y <= MAX_CELLS) {
        return Err(Error::refused(
            format!("a map cannot have cells of {cell} m"),
            format!("use a size that makes at most {MAX_CELLS} cells"),
        ));
    }
    Ok(Grid::new(V::new(x0, y0) + cell / 2.0, cell, size.x as usize, size.y as usize))
}

fn check_times(start: f64, end: f64) -> Result<(), Error> {
    if 0.0 <= start && start <= end && end <= 2.0 * MAX_HORIZON {
        return Ok(());
    }
    Err(Error::refused(
        format!("a map cannot run from {start} s to {end} s"),
        format!("use rising times from 0 to {MAX_HORIZON} s"),
    ))
}

/// Whether the level is flat and its guards have cones, so that what they see is worked out exactly.
#[doc(hidden)]
pub fn is_plain(level: &Level) -> bool {
    crate::plain::is_plain(level)
}

/// The share of `routes` on which the player's body covers each cell at some time, on any floor.
pub fn heat(level: &Level, routes: &[Route], cell: f64) -> Result<Map, Error> {
    trodden(level, routes, cell, |route| legs(&route.points).collect())
}

/// The same for routes of which only some stretches of points count.
#[doc(hidden)]
pub fn heat_of_stretches(level: &Level, routes: &[Vec<&[[f64; 3]]>], cell: f64) -> Result<Map, Error> {
    trodden(level, routes, cell, |stretches| stretches.iter().flat_map(|points| legs(points)).collect())
}

fn legs(points: &[[f64; 3]]) -> impl Iterator<Item = Segment> {
    let ends = &points[usize::from(points.len() > 1)..];
    points.iter().zip(ends).map(|(from, to)| Segment::new(V::from_slice(from), V::from_slice(to)))
}

/// The share of `routes` on which the player's body covers each cell at `time`. Those that have arrived cover none.
pub fn heat_at(level: &Level, routes: &[Route], time: f64, cell: f64) -> Result<Map, Error> {
    trodden(level, routes, cell, |route| {
        route.position(time).map(|at| Segment::new(at.into(), at.into())).into_iter().collect()
    })
}

fn trodden<R>(
    level: &Level,
    routes: &[R],
    cell: f64,
    legs: impl Fn(&R) -> Vec<Segment>,
) -> Result<Map, Error> {
    let (grid, radius) = (grid(level, cell)?, level.def().player.radius.max(0.75 * cell));
    // For each cell, how many routes cover it and the number of the last that did.
    let mut counts = vec![(0u32, 0u32); grid.width * grid.height];
    for (number, route) in (1..).zip(routes) {
        for leg in legs(route) {
            grid.capsule_rows(&leg, radius, Fit::Centre, |y, columns| {
                for (count, last) in counts[y * grid.width..].get_mut(columns).into_iter().flatten() {
                    *count += u32::from(std::mem::replace(last, number) != number);
                }
            });
        }
    }
    Ok(Map::new(&grid, |x, y| counts[y * grid.width + x].0 as f32 / routes.len().max(1) as f32))
}

/// 1 for each cell of which any part may be seen at any instant from `start` to `end`, and otherwise 0.
///
/// With graded senses, heights or doors it is sampled, as [`watched`] is.
pub fn seen_during(level: &Level, start: f64, end: f64, cell: f64) -> Result<Map, Error> {
    check_times(start, end)?;
    if !is_plain(level) {
        let mut seen = on_foot(level, cell)?.exposure(start, end, &|_| ControlFlow::Continue(()))?.upright;
        seen.values.iter_mut().for_each(|share| *share = share.ceil());
        return Ok(seen);
    }
    let grid = grid(level, cell)?;
    let seen = ever_seen(level, &grid, Brush::cells(&grid, 0.0), Span::new(start, end));
    Ok(Map::new(&grid, |x, y| f32::from(seen.has(grid.at(x, y)))))
}

/// The floors that are no higher than a step above the start's.
fn on_foot(level: &Level, cell: f64) -> Result<Vantage, Error> {
    let top = level.start_feet()[2] + level.def().step_height;
    Vantage::new(level, cell, |[x, y]| Some([x, y, level.height_under([x, y, top])]))
}

/// Where one of so many instants falls, from 0 to 1. Steps of the golden ratio within each interval keep them
/// out of time with any patrol.
fn scattered(instant: usize, instants: usize) -> f64 {
    (instant as f64 + (instant as f64 * 0.618_033_988_749_895).fract()) / instants as f64
}

fn ever_seen(level: &Level, grid: &Grid, brush: Brush, span: Span) -> Bits {
    let paint = |mut seen: Bits, guard: &Guard| {
        let (mut coverage, mut done) = (Coverage::default(), HashSet::new());
        for motion in guard.timeline().during(span.low, span.high) {
            let part = Span::new(motion.start.max(span.low), motion.end.min(span.high).max(span.low));
            // Later laps show nothing new.
            let key = [motion.from.x, motion.from.y, motion.heading, motion.spin, motion.velocity.length()]
                .map(f64::to_bits);
            if motion.start >= span.low
                && !done.insert((key, ((motion.end - motion.start) * 1e6).round() as u64))
            {
                continue;
            }
            // A walk is covered too widely by its own length, so it is taken in short steps.
            let steps =
                (motion.velocity.length() * (part.high - part.low) / grid.cell).ceil().clamp(1.0, 1e4);
            let time = |step: usize| part.low + (part.high - part.low) * step as f64 / steps;
            for step in 0..steps as usize {
                coverage
                    .during(guard, Span::new(time(step), time(step + 1)))
                    .iter()
                    .for_each(|slice| brush.touching(&mut seen, slice));
            }
        }
        seen
    };
    let guards: Vec<Guard> = level.guards().collect();
    let share = guards.len().div_ceil(rayon::current_num_threads()).max(1);
    let parts: Vec<Bits> =
        guards.par_chunks(share).map(|guards| guards.iter().fold(Bits::empty(grid), paint)).collect();
    let mut seen = Bits::empty(grid);
    parts.iter().for_each(|part| seen.add(part));
    seen
}

/// The share of the time up to `horizon` for which each cell's centre is seen, from 200 to 1,200 instants.
///
/// It is exactly 0 only where the centre is seen at no instant at all: those are the safe spots.
///
/// With graded senses, heights or doors it is for a walking player at the height of the start, or on the floor
/// below where there is none. Then only 200 to 400 instants count, for 0 as well.
pub fn watched(
    level: &Level,
    horizon: f64,
    cell: f64,
    progress: &(dyn Fn(Progress) -> ControlFlow<()> + Sync),
) -> Result<Map, Error> {
    const BATCH: usize = 16;
    check_times(0.0, horizon)?;
    if !is_plain(level) {
        return Ok(on_foot(level, cell)?.exposure(0.0, horizon, progress)?.upright);
    }
    let grid = grid(level, cell)?;
    let (brush, instants) = (Brush::centres(&grid), (horizon * 10.0).clamp(200.0, 1200.0) as usize);
    let seen_at = |instant: usize| {
        let time = scattered(instant, instants) * horizon;
        let (mut seen, mut coverage) = (Bits::empty(&grid), Coverage::default());
        for guard in level.guards() {
            coverage.at(&guard, time, |patch| {
                patch.slices.iter().for_each(|slice| brush.touching(&mut seen, slice))
            });
        }
        // Keep only where a run of seen cells begins or ends.
        let mut edges = seen.clone();
        (1..seen.len()).for_each(|word| edges[word] ^= seen[word] << 1 | seen[word - 1] >> 63);
        (seen, edges)
    };
    let mut counts = vec![0i16; grid.words() * 64];
    for first in (0..instants).step_by(BATCH) {
        report(progress, "Finding safe spots", first as f64 / instants as f64)?;
        for (seen, edges) in
            (first..instants.min(first + BATCH)).into_par_iter().map(seen_at).collect::<Vec<_>>()
        {
            edges.cells().for_each(|cell| counts[cell] += if seen.has(cell) { 1 } else { -1 });
        }
    }
    (1..counts.len()).for_each(|cell| counts[cell] += counts[cell - 1]);
    let ever = ever_seen(level, &grid, brush, Span::new(0.0, horizon));
    Ok(Map::new(&grid, |x, y| {
        let least = if ever.has(grid.at(x, y)) { f32::MIN_POSITIVE } else { 0.0 };
        (f32::from(counts[grid.at(x, y)]) / instants as f32).max(least)
    }))
}
