//! Times the checking of rules over many levels. `docs/benchmarks.md` gives the method.

#[path = "bench/table.rs"]
mod table;

use std::error::Error;
use std::time::Instant;

use rayon::prelude::*;
use sneakpath::{Level, LevelDef, RuleDef, Shape, ZoneDef};
use sneakpath_analysis::rules::{Outcome, check};

use self::table::{Table, figure, median, share};

type Failure = Box<dyn Error + Send + Sync>;

/// A usual level with a zone for each room on the diagonal between the start and the goal, and three rules.
fn ruled(seed: u64) -> LevelDef {
    let mut def = sneakpath_levelgen::usual(seed);
    let side = def.bounds[2] / 3.0;
    for (name, column) in [("north-west", 0.0), ("centre", 1.0), ("south-east", 2.0)] {
        let rect = [column, 2.0 - column, column + 1.0, 3.0 - column].map(|rooms| rooms * side);
        def.zones.push(ZoneDef::new(name, Shape::Rect(rect)));
    }
    let [mut timed, mut forced, mut free] = [(); 3].map(|()| RuleDef::default());
    (timed.min_fastest, timed.max_fastest) = (Some(10.0), Some(40.0));
    forced.must_pass_one_of = vec!["north-west".to_owned(), "centre".to_owned()];
    free.never_needs = vec!["centre".to_owned()];
    def.rules = vec![timed, forced, free];
    def
}

fn main() -> Result<(), Failure> {
    let number = |argument: clap::Arg| argument.value_parser(clap::value_parser!(u16).range(1..));
    let arguments = clap::Command::new("check")
        .arg(number(clap::arg!(--levels <N> "How many levels")).default_value("100"))
        .arg(number(clap::arg!(--threads <N> "How many threads")).default_value("2"))
        .get_matches();
    let [levels, threads] =
        ["levels", "threads"].map(|name| arguments.get_one(name).copied().unwrap_or(1u16));
    let texts: Vec<String> = (0..u64::from(levels)).map(|seed| ruled(seed).to_toml()).collect();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build()?;

    let began = Instant::now();
    let one = |text: &String| Ok(check(&Level::from_toml(text)?)?);
    let results =
        pool.install(|| texts.par_iter().with_max_len(1).map(one).collect::<Result<Vec<_>, Failure>>())?;
    let seconds = began.elapsed().as_secs_f64();

    let alone = |text: &String| {
        let began = Instant::now();
        pool.install(|| one(text)).map(|_| began.elapsed().as_secs_f64() * 1000.0)
    };
    let times = texts.iter().map(alone).collect::<Result<Vec<_>, _>>()?;
    let mut table = Table::default();
    table.row(
        format!("{levels} levels of three rules, on {threads} threads"),
        format!("{} s", figure(seconds)),
    );
    let [middle, slowest] =
        [median(times.iter().copied()), times.iter().copied().fold(0.0, f64::max)].map(figure);
    table.row("One level alone", format!("{middle} ms; slowest {slowest} ms"));
    for (index, rule) in results[0].iter().enumerate() {
        let [passed, broken, undecided] =
            [Outcome::Passed, Outcome::Broken, Outcome::Undecided].map(|outcome| {
                share(results.iter().filter(|rules| rules[index].outcome == outcome).count(), results.len())
            });
        table.row(&rule.statement, format!("{passed} passed; {broken} broken; {undecided} undecided"));
    }
    Ok(table.print()?)
}
