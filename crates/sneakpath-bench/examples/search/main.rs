//! How soon searchers find a hiding intruder, and what a step of many searchers costs. `docs/benchmarks.md`
//! gives the method.

mod crowd;
mod rules;
#[path = "../senses/scene.rs"]
#[allow(dead_code, reason = "only its level is used")]
mod scene;
#[path = "../bench/table.rs"]
mod table;
mod trial;
mod walker;

use std::error::Error;

use self::rules::Rule;
use self::table::{Table, figure, median};
use self::trial::{LIMIT, Trial};

fn main() -> Result<(), Box<dyn Error>> {
    let levels = clap::arg!(--levels <N> "How many levels").value_parser(clap::value_parser!(u64).range(1..));
    let arguments = clap::Command::new("search").arg(levels.default_value("500")).get_matches();
    let trials = (0..arguments.get_one("levels").copied().unwrap_or(1)).map(Trial::new);
    let trials: Vec<Trial> = trials.collect::<Result<_, _>>()?;
    let (mut table, mut ours) = (Table::default(), None);
    for (name, rule) in [
        ("Sneakpath", None),
        ("Random", Some(Rule::Random)),
        ("Round the last known position", Some(Rule::LastKnown)),
        ("Nearest unseen place", Some(Rule::NearestUnseen)),
    ] {
        let times: Vec<f64> = trials.iter().map(|trial| trial.run(rule)).collect::<Result<_, _>>()?;
        let middle = median(times.iter().copied());
        let share = |seconds: f64| 100 * times.iter().filter(|&&time| time < seconds).count() / times.len();
        let ratio = *ours.get_or_insert(middle) / middle;
        let versus = rule.map_or(String::new(), |_| format!("; Sneakpath takes {ratio:.2} of that"));
        let found = format!("{}% found in 45 s, {}% in {LIMIT} s", share(45.0), share(LIMIT));
        table.row(name, format!("Median {} s{versus}; {found}", figure(middle)));
    }
    crowd::measure(&mut table)?;
    Ok(table.print()?)
}
