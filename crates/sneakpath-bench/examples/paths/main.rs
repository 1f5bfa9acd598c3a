//! Times shortest paths on tiles beside the `pathfinding` crate's A*. `docs/benchmarks.md` gives the method.

mod astar;
mod maps;
#[expect(dead_code, reason = "the other benchmarks use the rest")]
#[path = "../bench/table.rs"]
mod table;

use std::alloc::System;
use std::error::Error;
use std::hint::black_box;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use sneakpath::nav::{TileFinder, TilePath, Tiles};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

use self::maps::Map;
use self::table::{Table, figure, median};

#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// A* takes minutes over all the scenarios of a large map.
const MOST_TIMED: usize = 200;

fn main() -> ExitCode {
    run().inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run() -> Result<(), Box<dyn Error>> {
    let folder = clap::arg!([FOLDER] "Moving AI maps with their scenarios [default: generated grids]");
    let arguments = clap::Command::new("paths")
        .arg(folder.value_parser(clap::value_parser!(PathBuf)))
        .arg(clap::arg!(--all "Time every scenario, and not a sample of 200"))
        .get_matches();
    let maps = match arguments.get_one::<PathBuf>("FOLDER") {
        Some(folder) => maps::in_folder(folder)?,
        None => maps::generated()?,
    };
    let mut table = Table::default();
    for mut map in maps {
        let [columns, rows] = map.tiles.size();
        let most = if arguments.get_flag("all") { usize::MAX } else { MOST_TIMED };
        table.row(format!("{}, {columns} × {rows}", map.name), race(&map, most)?);
        table.row("", check(&map)? + &prepare(&mut map)?);
    }
    Ok(table.print()?)
}

fn microseconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let began = Instant::now();
    let result = black_box(work());
    (began.elapsed().as_secs_f64() * 1e6, result)
}

/// Times both on the same queries, by turns.
fn race(map: &Map, most: usize) -> Result<String, Box<dyn Error>> {
    let queries: Vec<_> = map.queries.iter().step_by(map.queries.len().div_ceil(most)).copied().collect();
    let (grid, mut finder) = (astar::Grid::new(&map.tiles), TileFinder::default());
    let (mut rounds, began) = (Vec::new(), Instant::now());
    while rounds.len() < 3 || began.elapsed().as_secs() < 1 {
        let (ours, found) = microseconds(|| {
            let length = |&[from, to]: &[[usize; 2]; 2]| {
                Ok(finder.shortest(&map.tiles, from, to)?.map(TilePath::length))
            };
            queries.iter().map(length).collect::<Result<Vec<_>, sneakpath::Error>>()
        });
        let (theirs, expected) =
            microseconds(|| queries.iter().map(|&[from, to]| grid.length(from, to)).collect::<Vec<_>>());
        if found?.iter().zip(expected).any(|(a, b)| (a.unwrap_or(-1.0) - b.unwrap_or(-1.0)).abs() > 1e-4) {
            return Err(format!("the two searches disagree on {}", map.name).into());
        }
        rounds.push([ours, theirs]);
    }
    let [ours, theirs] = [0, 1].map(|i| median(rounds.iter().map(|round| round[i])) / queries.len() as f64);
    let [ours, theirs, ratio] = [ours, theirs, theirs / ours].map(figure);
    Ok(format!("{ours} µs a path; A\\* takes {theirs} µs, **{ratio} times** as long"))
}

/// Runs every query on a new finder.
fn check(map: &Map) -> Result<String, Box<dyn Error>> {
    let (mut finder, mut allocating, mut agreeing) = (TileFinder::default(), 0, 0);
    for (index, &[from, to]) in map.queries.iter().enumerate() {
        let heap = Region::new(HEAP);
        let length = finder.shortest(&map.tiles, from, to)?.map(TilePath::length);
        allocating += usize::from(heap.change().allocations + heap.change().reallocations > 0);
        agreeing +=
            usize::from(length.zip(map.stated.get(index)).is_some_and(|(a, b)| (a - b).abs() <= 0.01));
    }
    let stated = if map.stated.is_empty() { String::new() } else { format!("{agreeing} as stated and ") };
    Ok(format!("of {} paths, {stated}{allocating} allocating", map.queries.len()))
}

/// Times the work that is done before the queries, and again when a cell changes.
fn prepare(map: &mut Map) -> Result<String, Box<dyn Error>> {
    let tiles = &mut map.tiles;
    let first = map.queries[0][0];
    let build = || {
        let (tiles, mut finder) =
            (Tiles::new(tiles.size(), |cell| tiles.is_free(cell))?, TileFinder::default());
        finder.shortest(&tiles, first, first)?;
        Ok::<_, sneakpath::Error>((tiles, finder))
    };
    let whole = median((0..5).map(|_| microseconds(build).0));
    let mut changes = Vec::new();
    for &[cell, _] in map.queries.iter().take(100) {
        for free in [false, true] {
            let (time, result) = microseconds(|| tiles.set_free(cell, free));
            changes.push(result.map(|()| time)?);
        }
    }
    Ok(format!("; {} ms to prepare, {} µs to change a cell", figure(whole / 1e3), figure(median(changes))))
}
