//! Times the verdict with graded senses beside the one-cone verdict. `docs/benchmarks.md` gives the method.

mod companion;
#[path = "../bench/table.rs"]
mod table;

use std::error::Error;

use sneakpath::Level;
use sneakpath_analysis::{Options, Verdict, analyze};
use sneakpath_levelgen::with_senses;

use self::table::{Table, figure, median, share};

fn main() -> Result<(), Box<dyn Error>> {
    let levels = clap::arg!(--levels <N> "How many levels").value_parser(clap::value_parser!(u64).range(1..));
    let precise = clap::arg!(--precise "Ask for precision");
    let arguments = clap::Command::new("graded").args([levels.default_value("200"), precise]).get_matches();
    let (mut table, mut options, mut cones) = (Table::default(), Options::default(), None);
    (options.verdict_only, options.threads, options.precise) = (true, Some(1), arguments.get_flag("precise"));
    let seeds = 0..arguments.get_one("levels").copied().unwrap_or(1);
    let forms =
        [("One cone", None), ("Graded, by lamplight", Some(true)), ("Graded, in full light", Some(false))];
    let mut all = forms.map(|_| Vec::new());
    // The forms take turns, so that whatever else the machine does slows them alike.
    for def in seeds.clone().map(sneakpath_levelgen::usual) {
        for ((_, is_night), results) in forms.iter().zip(&mut all) {
            let level =
                Level::new(is_night.map_or(def.clone(), |is_night| with_senses(def.clone(), is_night)))?;
            results.push(analyze(&level, &options)?);
        }
    }
    for ((name, _), results) in forms.into_iter().zip(all) {
        let times = || results.iter().map(|result| result.timings.total);
        let (time, count) =
            (median(times()), |verdict| results.iter().filter(|result| result.verdict == verdict).count());
        let slack = results
            .iter()
            .filter_map(|result| Some(result.fastest.as_ref()?.duration() / result.lower_bound?));
        let [middle, ratio, slowest, slack] =
            [time, time / *cones.get_or_insert(time), times().fold(0.0, f64::max), median(slack)].map(figure);
        table.row(name, format!("{middle} ms, {ratio} times one cone; slowest {slowest} ms; fastest route {slack} times the lower bound"));
        let [impossible, undecided] =
            [Verdict::Impossible, Verdict::Undecided].map(|verdict| share(count(verdict), results.len()));
        table.row("", format!("{impossible} impossible; {undecided} undecided"));
    }
    companion::measure(&mut table, seeds)?;
    Ok(table.print()?)
}
