//! What a companion's questions cost, and how well it keeps up.

#[path = "../../../sneakpath/tests/nav/escort.rs"]
mod escort;

use std::ops::Range;
use std::time::Instant;

use sneakpath::{Error, Level};
use sneakpath_levelgen::{usual, with_senses};

use crate::table::{Table, figure, median, share};

pub fn measure(table: &mut Table, seeds: Range<u64>) -> Result<(), Error> {
    let (mut times, mut outings) = (Vec::new(), Vec::new());
    for seed in seeds {
        let level = Level::new(with_senses(usual(seed), seed % 2 == 0))?;
        let outing = escort::escort(&level, |ask| {
            let began = Instant::now();
            ask();
            times.push(began.elapsed().as_secs_f64() * 1e3);
        })?;
        outings.extend(outing);
    }
    times.sort_by(f64::total_cmp);
    let [middle, most, slowest] = [0.5, 0.95, 1.0]
        .map(|part| figure(times.get((part * (times.len() as f64 - 1.0)) as usize).copied().unwrap_or(0.0)));
    table.row("A companion's question", format!("{middle} ms; 95% within {most} ms; slowest {slowest} ms"));
    let [own, copycat] =
        [|outing: &escort::Outing| outing.is_noticed, |outing: &escort::Outing| outing.is_copycat_noticed]
            .map(|is_noticed| {
                share(outings.iter().filter(|outing| is_noticed(outing)).count(), outings.len())
            });
    let gap = figure(median(outings.iter().flat_map(|outing| outing.gaps.iter().copied())));
    table.row("", format!("{gap} m from the player; noticed in {own}, against {copycat} for a copycat"));
    Ok(())
}
