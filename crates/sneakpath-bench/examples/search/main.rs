//! How soon searchers find a hiding intruder, and what a step of many searchers costs. `docs/benchmarks.md`
//! gives the method.

mod crowd;
mod rules;
#[path = "../senses/scene.rs"]
#[allow(dead_code, reason = "only its level is used")]
mod scene;
#[path = "../bench/table.rs"]
#[allow(dead_code, reason = "shared with other benchmarks")]
mod table;
mod trial;
mod walker;

use std::error::Error;

use self::rules::Rule;
use self::table::{Table, figure, median};
use self::trial::{AREAS, LIMIT, Trial};

fn main() -> Result<(), Box<dyn Error>> {
    let levels = clap::arg!(--levels <N> "How many levels").value_parser(clap::value_parser!(u64).range(3..));
    let arguments = clap::Command::new("search").arg(levels.default_value("500")).get_matches();
    let trials = (0..arguments.get_one("levels").copied().unwrap_or(3)).map(Trial::new);
    let trials: Vec<Trial> = trials.collect::<Result<_, _>>()?;
    let (mut table, mut ours) = (Table::default(), None);
    for (name, rule) in [
        ("Sneakpath", None),
        ("Random", Some(Rule::Random)),
        ("Round the last known position", Some(Rule::LastKnown)),
        ("Nearest unseen place", Some(Rule::NearestUnseen)),
    ] {
        let times: Vec<f64> = trials.iter().map(|trial| trial.run(rule)).collect::<Result<_, _>>()?;
        let of_size = |size: usize| median(times.iter().copied().skip(size).step_by(AREAS.len()));
        let medians = [median(times.iter().copied()), of_size(0), of_size(1), of_size(2)];
        let ours = *ours.get_or_insert(medians);
        let [all, small, middling, large] = std::array::from_fn(|i| match rule {
            Some(_) => format!("{} s ({:.2})", figure(medians[i]), ours[i] / medians[i]),
            None => format!("{} s", figure(medians[i])),
        });
        let share = |seconds: f64| 100 * times.iter().filter(|&&time| time < seconds).count() / times.len();
        let found = format!("{}% found in 45 s, {}% in {LIMIT} s", share(45.0), share(LIMIT));
        table.row(name, format!("**{all}**; by size {small}, {middling}, {large}; {found}"));
    }
    crowd::measure(&mut table)?;
    Ok(table.print()?)
}
