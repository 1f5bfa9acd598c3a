//! Times each style of path and the search for a hiding place. `docs/benchmarks.md` gives the method.

#[path = "bench/table.rs"]
#[allow(dead_code, reason = "the other benchmarks use the rest")]
mod table;

use std::alloc::System;
use std::error::Error;
use std::time::Instant;

use sneakpath::nav::{Measures, NavMap, NavOptions, Pathfinder, Style, Watch};
use sneakpath::{Level, World};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

use self::table::{Table, figure, median};

#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

struct Scene {
    map: NavMap,
    world: World,
    ends: [[f64; 3]; 2],
    /// A place that a guard sees.
    seen: Option<[f64; 3]>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let scenes = (0..100).map(scene).collect::<Result<Vec<_>, _>>()?;
    let mut table = Table::default();
    for name in ["Standard", "Aesthetic", "Stealthy, gamma 0.5", "Covert", "Hiding place within 15 m"] {
        let (mut finder, mut times, mut allocating, mut all) =
            (Pathfinder::default(), Vec::new(), 0, Vec::new());
        // The first pass grows the finder's lists to their working size.
        for (counts, scene) in
            [false, true].into_iter().flat_map(|pass| scenes.iter().map(move |s| (pass, s)))
        {
            let (watch, [from, to]) = (Watch::new(&scene.world), scene.ends);
            let (heap, clock) = (Region::new(HEAP), Instant::now());
            let path = match (name, scene.seen) {
                ("Standard", _) => finder.styled(&scene.map, from, to, Style::Standard),
                ("Aesthetic", _) => finder.styled(&scene.map, from, to, Style::Aesthetic),
                ("Stealthy, gamma 0.5", _) => finder.styled(&scene.map, from, to, Style::Stealthy(0.5)),
                ("Covert", _) => finder.styled(&scene.map, from, to, Style::Covert(watch)),
                (_, Some(seen)) => finder.hiding_place(&scene.map, seen, &watch.turning(), 15.0),
                (_, None) => continue,
            }?;
            let (time, change) = (clock.elapsed(), heap.change());
            if counts {
                times.push(time.as_secs_f64() * 1e3);
                allocating += usize::from(change.allocations + change.reallocations > 0);
                all.extend(path.map(|path| scene.map.measure(path.points(), Some(&watch))).transpose()?);
            }
        }
        let mean = |part: fn(&Measures) -> f64| all.iter().map(part).sum::<f64>() / all.len() as f64;
        let (length, along, seen) =
            (mean(|m| m.length), mean(|m| m.along_walls) * 100.0, mean(|m| m.exposure) * 100.0);
        let (count, time) = (times.len(), figure(median(times)));
        table.row(name, format!("{time} ms; {allocating} of {count} allocate; {length:.1} m, {along:.0}% along walls, {seen:.0}% exposed"));
    }
    Ok(table.print()?)
}

fn scene(seed: u64) -> Result<Scene, sneakpath::Error> {
    let level = Level::new(sneakpath_levelgen::usual(seed))?;
    let (map, world) = (NavMap::new(&level, NavOptions::default())?, World::new(&level)?);
    let seen: Vec<_> = map.places().iter().copied().filter(|&at| Watch::new(&world).sees(at)).collect();
    let ends = [level.def().player.start, level.def().goal.at].map(|[x, y]| [x, y, 0.0]);
    Ok(Scene { seen: seen.get(seen.len() / 2).copied(), map, world, ends })
}
