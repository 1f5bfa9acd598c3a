//! Times the making of navigation maps, and shortest paths on them. `docs/benchmarks.md` gives the method.

#[path = "../bench/table.rs"]
mod table;

use std::alloc::System;
use std::error::Error;
use std::time::Instant;

use sneakpath::nav::{NavMap, NavOptions, Path, Pathfinder};
use sneakpath::{Level, LevelDef, Shape, WallDef};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

use self::table::{Table, figure, median, share};

#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

fn main() -> Result<(), Box<dyn Error>> {
    let mut table = Table::default();
    for (name, factor, count, queries) in
        [("Usual", 1.0, 20, 500), ("10 times", 10.0, 5, 500), ("100 times", 100.0, 1, 300)]
    {
        let levels = (0..count).map(|seed| sneakpath_levelgen::scaled(seed, factor));
        measure(&mut table, name, levels, NavOptions::default(), queries, factor > 1.0)?;
    }
    let mut options = NavOptions::default();
    options.cell = Some(1.0);
    measure(&mut table, "1024 by 1024 tiles", [tiles(1024)].into_iter(), options, 50, false)?;
    Ok(table.print()?)
}

/// A number that looks random, and is the same everywhere.
fn scramble(seed: usize) -> usize {
    let mixed = (seed as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 33) as usize
}

/// One tile in ten is a wall.
fn tiles(side: usize) -> LevelDef {
    let mut def = LevelDef::new([0.0, 0.0, side as f64, side as f64], [0.5, 0.5], [1.5, 0.5]);
    for tile in (side..side * side).filter(|&tile| scramble(tile).is_multiple_of(10)) {
        let [x, y] = [tile % side, tile / side].map(|line| line as f64);
        def.walls.push(WallDef::new(Shape::Rect([x, y, x + 1.0, y + 1.0])));
    }
    def
}

fn measure(
    table: &mut Table,
    name: &str,
    levels: impl Iterator<Item = LevelDef>,
    options: NavOptions,
    queries: usize,
    is_planned: bool,
) -> Result<(), Box<dyn Error>> {
    let (mut builds, mut sizes, mut allocating) = (Vec::new(), Vec::new(), 0);
    let (mut times, mut flat_times, mut losses) = (Vec::new(), Vec::new(), Vec::new());
    for mut def in levels {
        def.guards.clear();
        let level = Level::new(def)?;
        let (heap, began) = (Region::new(HEAP), Instant::now());
        let map = NavMap::new(&level, options)?;
        builds.push(began.elapsed().as_secs_f64() * 1e3);
        sizes.push((heap.change().bytes_allocated - heap.change().bytes_deallocated) as f64 / 1e6);
        let (mut finder, places) = (Pathfinder::default(), map.places());
        finder.shortest(&map, places[0], places[0])?;
        let ends = |query: usize| [0, 1].map(|end| places[scramble(2 * query + end) % places.len()]);
        let mut costs = Vec::new();
        for [from, to] in (0..queries).map(ends) {
            let (heap, began) = (Region::new(HEAP), Instant::now());
            let cost = finder.shortest(&map, from, to)?.map(Path::cost);
            let time = began.elapsed();
            allocating += usize::from(heap.change().allocations + heap.change().reallocations > 0);
            times.push(time.as_secs_f64() * 1e6);
            costs.push(cost);
        }
        for ([from, to], cost) in (0..queries).map(ends).zip(costs).filter(|_| is_planned) {
            let began = Instant::now();
            let flat = finder.shortest_unplanned(&map, from, to)?.map(Path::cost);
            flat_times.push(began.elapsed().as_secs_f64() * 1e6);
            losses.extend(cost.zip(flat).map(|(cost, flat)| 100.0 * (cost - flat) / flat.max(1e-9)));
        }
    }
    table.row(
        format!("{name}: the map"),
        format!("{} ms; {} MB", figure(median(builds)), figure(median(sizes))),
    );
    table.row(
        format!("{name}: a path"),
        format!("{}; {allocating} of {} allocate", spread(&mut times), times.len()),
    );
    if is_planned {
        table.row(format!("{name}: a path with no plan over the areas"), spread(&mut flat_times));
        let longer = share(losses.iter().filter(|&&loss| loss > 0.01).count(), losses.len());
        let worst = figure(losses.into_iter().fold(0.0, f64::max));
        table.row(
            format!("{name}: paths that the plan made longer"),
            format!("{longer}, by {worst}% at most"),
        );
    }
    Ok(())
}

fn spread(times: &mut [f64]) -> String {
    times.sort_by(f64::total_cmp);
    format!(
        "{} µs; 99% under {} µs",
        figure(median(times.iter().copied())),
        figure(times[times.len() * 99 / 100])
    )
}
