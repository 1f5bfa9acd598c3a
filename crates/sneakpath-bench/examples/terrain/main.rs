//! Smart terrain: how far its characters walk, how long a decision takes, and what a character costs in memory.
//! `docs/benchmarks.md` gives the method.

mod costs;
#[path = "../bench/table.rs"]
#[expect(dead_code, reason = "it is shared with the other benchmarks")]
mod table;
mod walks;

use std::alloc::System;
use std::error::Error;

use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

#[global_allocator]
static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

fn main() -> Result<(), Box<dyn Error>> {
    let mut table = table::Table::default();
    walks::measure(&mut table)?;
    costs::measure(&mut table)?;
    Ok(table.print()?)
}
