//! `--verdict-only`: what it decides, and how soon.

use sneakpath::{Level, Route};
use sneakpath_analysis::{Analysis, Verdict, analyze};

use crate::table::{Table, figure, median, share};
use crate::{Result, cores, on_threads};

const REPEATS: usize = 5;

/// A sneakable level, and what the analyser made of it.
pub struct Timed<'a> {
    pub level: &'a Level,
    /// Milliseconds on one thread and on all.
    pub times: [f64; 2],
    /// The fastest route's seconds.
    pub fastest: f64,
}

fn verdict_only(level: &Level, threads: usize) -> Result<Analysis> {
    let mut options = on_threads(threads);
    options.verdict_only = true;
    Ok(analyze(level, &options)?)
}

/// The first `count` levels that are sneakable.
pub fn sneakable(levels: &[Level], count: usize) -> Result<Vec<&Level>> {
    let kept = |level| {
        verdict_only(level, cores())
            .map(|run| (run.verdict == Verdict::Sneakable).then_some(level))
            .transpose()
    };
    levels.iter().filter_map(kept).take(count).collect()
}

pub fn survey(levels: &[Level], table: &mut Table) -> Result<()> {
    let results = levels.iter().map(|level| verdict_only(level, cores())).collect::<Result<Vec<_>>>()?;
    let verdicts = [
        ("Sneakable", Verdict::Sneakable),
        ("Impossible", Verdict::Impossible),
        ("Undecided", Verdict::Undecided),
    ];
    for (name, verdict) in verdicts {
        let times: Vec<f64> =
            results.iter().filter(|r| r.verdict == verdict).map(|r| r.timings.total).collect();
        let mut result = share(times.len(), levels.len());
        if let Some(slowest) = times.iter().copied().reduce(f64::max) {
            result += &format!(", in {} ms; slowest {} ms", figure(median(times)), figure(slowest));
        }
        table.row(format!("{name} levels"), result);
    }
    let gap = |result: &Analysis| Some(result.fastest.as_ref()?.duration() / result.lower_bound?);
    let gaps: Vec<f64> = results.iter().filter_map(gap).filter(|gap| gap.is_finite()).collect();
    if let Some(worst) = gaps.iter().copied().reduce(f64::max) {
        table.row("Fastest route / lower bound", format!("{:.3}; worst {worst:.2}", median(gaps)));
    }
    let mut precise = on_threads(cores());
    (precise.verdict_only, precise.precise) = (true, true);
    let results_precise =
        levels.iter().take(levels.len().div_ceil(5)).map(|level| Ok(analyze(level, &precise)?));
    let mut narrowed = results_precise.collect::<Result<Vec<_>>>()?;
    narrowed.retain(|result| gap(result).is_some_and(f64::is_finite));
    let (gaps, times) = (|| narrowed.iter().filter_map(gap), || narrowed.iter().map(|r| r.timings.total));
    table.row(
        "The same with `--precise`",
        format!(
            "{:.3}; worst {:.2}; {} within 1.10; in {} ms, slowest {} ms",
            median(gaps()),
            gaps().fold(f64::NAN, f64::max),
            share(gaps().filter(|&gap| gap <= 1.1001).count(), narrowed.len()),
            figure(median(times())),
            figure(times().fold(f64::NAN, f64::max)),
        ),
    );
    Ok(())
}

pub fn time<'a>(levels: &[&'a Level], table: &mut Table) -> Result<Vec<Timed<'a>>> {
    let time = |&level: &&'a Level| {
        let mut timed = Timed { level, times: [0.0; 2], fastest: 0.0 };
        for (time, threads) in timed.times.iter_mut().zip([1, cores()]) {
            let runs = (0..REPEATS).map(|_| verdict_only(level, threads)).collect::<Result<Vec<_>>>()?;
            *time = median(runs.iter().map(|run| run.timings.total));
            timed.fastest = runs[0].fastest.as_ref().map_or(f64::NAN, Route::duration);
        }
        Ok(timed)
    };
    let timed = levels.iter().map(time).collect::<Result<Vec<_>>>()?;
    let [one, all] = [0, 1].map(|i| figure(median(timed.iter().map(|level| level.times[i]))));
    table.row(
        format!("`--verdict-only`, vision included, {} sneakable levels", levels.len()),
        format!("{one} ms on one thread, {all} ms on all"),
    );
    Ok(timed)
}
