//! Runs generated levels of every kind through the analyser and replay, and fails on any contradiction.
//! `docs/stress.md` gives the method.

mod trial;

use std::panic::catch_unwind;
use std::process::ExitCode;
use std::time::Instant;

use clap::Parser;
use rayon::prelude::*;
use sneakpath::{Level, LevelDef};
use sneakpath_analysis::Verdict;
use sneakpath_levelgen::{fitted, furnished, usual, wild};

use crate::trial::{Outcome, trial};

/// Looks for a route that fails, and for a level that is both impossible and sneakable.
#[derive(Parser)]
struct Arguments {
    /// How many levels
    #[arg(long, default_value_t = 10_000)]
    levels: u64,
    /// The seed of the first
    #[arg(long, default_value_t = 0)]
    first: u64,
    /// Print the level of the first seed, and do nothing else
    #[arg(long)]
    show: bool,
}

const KINDS: [&str; 5] = ["Wild", "Wild and tight", "Usual", "Fitted", "Furnished"];

/// The index in `KINDS`.
fn kind(seed: u64) -> usize {
    [0, 1, 0, 3, 1, 0, 4, 1, 0, 2, 1, 0, 3, 1, 0, 4, 1, 0, 2, 4][(seed % 20) as usize]
}

fn level(seed: u64) -> Level {
    let checked = |def: LevelDef| Level::new(def).expect("generated levels are valid");
    match kind(seed) {
        0 => checked(wild(seed)),
        1 => {
            // Less time and longer views bring many levels near the line between the verdicts.
            let mut def = wild(seed);
            def.horizon /= 2.0;
            def.guards.iter_mut().flat_map(|guard| &mut guard.view).for_each(|view| view.range *= 1.7);
            checked(def)
        }
        2 => checked(usual(seed)),
        // Its own kinds go by the seed's remainders, so it is given consecutive seeds.
        3 => fitted(seed / 10),
        _ => checked(furnished(seed)),
    }
}

fn main() -> ExitCode {
    let (Arguments { levels, first, show }, began) = (Arguments::parse(), Instant::now());
    if show {
        print!("{}", level(first).def().to_toml());
        return ExitCode::SUCCESS;
    }
    let run = |seed: u64| {
        let outcome = catch_unwind(|| trial(&level(seed), seed)).unwrap_or(Err("it panicked".to_owned()));
        (kind(seed), outcome.inspect_err(|fault| eprintln!("seed {seed}: {fault}")))
    };
    let results: Vec<_> =
        (first..first + levels).collect::<Vec<_>>().into_par_iter().with_max_len(4).map(run).collect();

    println!(
        "| Kind | Levels | Sneakable | Impossible | Undecided | Verdicts compared | Routes replayed | Faults |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for (index, name) in KINDS.iter().enumerate() {
        let all = || results.iter().filter(|(kind, _)| *kind == index).map(|(_, result)| result);
        let sum = |part: &dyn Fn(&Outcome) -> usize| all().flatten().map(part).sum::<usize>();
        let [sneakable, impossible, undecided] =
            [Verdict::Sneakable, Verdict::Impossible, Verdict::Undecided]
                .map(|verdict| sum(&|outcome| usize::from(outcome.verdict == verdict)));
        println!(
            "| {name} | {} | {sneakable} | {impossible} | {undecided} | {} | {} | {} |",
            all().count(),
            sum(&|outcome| outcome.verdicts),
            sum(&|outcome| outcome.routes),
            all().filter(|result| result.is_err()).count()
        );
    }
    println!("\nIn {:.0} s.", began.elapsed().as_secs_f64());
    ExitCode::from(u8::from(results.iter().any(|(_, result)| result.is_err())))
}
