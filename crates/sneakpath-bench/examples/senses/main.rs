//! Times a step of the senses, and one plain cone beside Yuka's `Vision`. `docs/benchmarks.md` gives the method.

mod cone;
mod scene;
mod sounds;
#[path = "../bench/table.rs"]
mod table;

use std::alloc::System;
use std::error::Error;
use std::time::Instant;

use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

use self::scene::Scene;
use self::table::{Table, figure, median};

#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// Steps before the clock starts, in which lists grow to their working size.
const WARM_UP: usize = 3600;
const STEPS: usize = 1800;

fn main() -> Result<(), Box<dyn Error>> {
    let command = clap::Command::new("senses")
        .arg(clap::arg!(--yuka <SCRIPT> "Add Yuka, through this script run by Node"));
    let arguments = command.get_matches();
    let mut table = Table::default();
    for (guards, area) in
        [(250, 50.0), (500, 100.0), (1000, 200.0), (250, 10.0), (500, 10.0), (1000, 10.0), (2000, 10.0)]
    {
        let mut scene = Scene::new(scene::furnished(guards, area)?)?;
        let side = scene.level.def().bounds[2];
        // In the crowd nobody is spared a look, however far off the players are.
        let crowded = area < 50.0;
        scene.world.change_settings(|settings| {
            settings.relax_beyond = if crowded { f64::INFINITY } else { settings.relax_beyond }
        })?;
        (0..WARM_UP).try_for_each(|_| scene.step())?;
        let (mut times, mut allocating, mut events) = (Vec::with_capacity(STEPS), 0, 0);
        for _ in 0..STEPS {
            let (heap, began) = (Region::new(HEAP), Instant::now());
            scene.step()?;
            times.push(began.elapsed().as_secs_f64() * 1e6);
            allocating += usize::from(heap.change().allocations + heap.change().reallocations > 0);
            events += scene.world.events().len();
        }
        times.sort_by(f64::total_cmp);
        table.row(
            format!(
                "{guards} guards and 4 players on {side:.0} m{}",
                if crowded { ", none relaxed" } else { "" }
            ),
            format!(
                "{} µs a step; 99% under {} µs; {allocating} of {STEPS} steps allocate; {events} events",
                figure(median(times.iter().copied())),
                figure(times[STEPS * 99 / 100])
            ),
        );
    }
    sounds::measure(&mut table)?;
    cone::measure(&mut table, arguments.get_one::<String>("yuka"))?;
    Ok(table.print()?)
}
