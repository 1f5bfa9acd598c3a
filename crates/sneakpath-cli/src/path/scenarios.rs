//! `sneakpath path MAP --scen FILE`: the shortest length for each scenario.

use std::path::Path;

use rayon::prelude::*;
use sneakpath::nav::{TileFinder, TilePath, TileScenario, Tiles};

use crate::failure::Failure;
use crate::terminal::{plain, print};

/// Some published files give lengths to two decimal places.
const TOLERANCE: f64 = 0.01;
const MOST_LISTED: usize = 10;
/// Each thread's finder takes 16 bytes a cell.
const MOST_THREADS: usize = 4;

pub fn run(map: &Path, file: &Path, json: bool) -> Result<(), Failure> {
    let tiles = Tiles::load(map)?;
    let scenarios = tiles.load_scenarios(file)?;
    let share = scenarios.len().div_ceil(rayon::current_num_threads().min(MOST_THREADS)).max(1);
    let solve = |scenarios: &[TileScenario]| {
        let mut finder = TileFinder::default();
        let length = |scenario: &TileScenario| {
            finder.shortest(&tiles, scenario.start, scenario.goal).map(|path| path.map(TilePath::length))
        };
        scenarios.iter().map(length).collect::<Result<Vec<_>, _>>()
    };
    let lengths = scenarios.par_chunks(share).map(solve).collect::<Result<Vec<_>, _>>()?.concat();
    print(&if json { to_json(&lengths) } else { summary(map, &tiles, &scenarios, &lengths) })
}

fn to_json(lengths: &[Option<f64>]) -> String {
    let items: Vec<_> =
        lengths.iter().map(|length| length.map_or("null".into(), |l| format!("{l:?}"))).collect();
    format!("{{\"version\":1,\"lengths\":[{}]}}\n", items.join(","))
}

fn summary(map: &Path, tiles: &Tiles, scenarios: &[TileScenario], lengths: &[Option<f64>]) -> String {
    let ([columns, rows], count) = (tiles.size(), scenarios.len());
    let (name, noun) = (plain(&map.display().to_string()), if count == 1 { "scenario" } else { "scenarios" });
    let mut text = format!("{count} {noun} on {name}, which is {columns} by {rows} cells.\n");
    let found = || lengths.iter().flatten().copied();
    if let Some((least, most)) = found().reduce(f64::min).zip(found().reduce(f64::max)) {
        text += &format!("  Paths    {} found, {least:.2} to {most:.2} cells long\n", found().count());
    }
    if found().count() < count {
        text += &format!("  No path  {}\n", count - found().count());
    }
    // The format has no word for no path, so files state a length that no path between two cells has.
    let differs = |&(scenario, length): &(&TileScenario, &Option<f64>)| {
        length.map_or(scenario.length > 0.0, |length| (length - scenario.length).abs() > TOLERANCE)
    };
    let differing: Vec<_> = scenarios.iter().zip(lengths).filter(differs).collect();
    text += &format!("  Stated   {} of {count} agree within {TOLERANCE}\n", count - differing.len());
    for (TileScenario { line, length: stated, .. }, length) in differing.iter().take(MOST_LISTED) {
        let found = length.map_or("there is no path".into(), |length| format!("the shortest is {length:.3}"));
        text += &format!("           line {line} states {stated}, but {found}\n");
    }
    if differing.len() > MOST_LISTED {
        text += &format!("           and {} more\n", differing.len() - MOST_LISTED);
    }
    text
}
