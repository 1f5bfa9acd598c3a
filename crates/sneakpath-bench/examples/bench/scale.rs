//! The whole analysis at the usual size and at ten times it. Each runs in its own process, so that the
//! peak memory is its alone.

use std::process::{Command, Stdio};

use sneakpath::Level;
use sneakpath_analysis::analyze;

use crate::table::{Table, figure, median};
use crate::{Result, cores, on_threads};

const FACTOR: u32 = 10;

struct Run {
    verdict: String,
    milliseconds: f64,
    /// Not a number where the system does not say.
    megabytes: f64,
}

pub fn child(seed: u32, factor: u32, threads: u32) -> Result<()> {
    let level = Level::new(sneakpath_levelgen::scaled(seed.into(), factor.into()))?;
    let analysis = analyze(&level, &on_threads(threads as usize))?;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    let kibibytes = peak.map_or(Ok(f64::NAN), |peak| peak.trim().parse())?;
    println!("{:?} {} {}", analysis.verdict, analysis.timings.total, kibibytes * 1024.0 / 1e6);
    Ok(())
}

fn spawn(seed: u32, factor: u32, threads: usize) -> Result<Run> {
    let numbers = [seed, factor, threads as u32].map(|number| number.to_string());
    let output = Command::new(std::env::current_exe()?)
        .arg("--child")
        .args(numbers)
        .stderr(Stdio::inherit())
        .output()?;
    let text = String::from_utf8(output.stdout)?;
    let [verdict, milliseconds, megabytes] = text.split_whitespace().collect::<Vec<_>>()[..] else {
        return Err(format!("seed {seed} at {factor} times the size ended with {}", output.status).into());
    };
    Ok(Run {
        verdict: verdict.to_lowercase(),
        milliseconds: milliseconds.parse()?,
        megabytes: megabytes.parse()?,
    })
}

pub fn compare(seeds: u32, table: &mut Table) -> Result<()> {
    let pair = |seed, threads| Ok([spawn(seed, 1, threads)?, spawn(seed, FACTOR, threads)?]);
    let pairs = (0..seeds).map(|seed| pair(seed, cores())).collect::<Result<Vec<[Run; 2]>>>()?;
    // Only a sneakable level has routes to draw, so unlike verdicts are unlike work.
    let alike = |[small, large]: &[Run; 2]| small.verdict == "sneakable" && large.verdict == "sneakable";
    let again = (0..seeds).zip(&pairs).filter(|(_, pair)| alike(pair)).map(|(seed, _)| pair(seed, 1));
    let on_one = again.collect::<Result<Vec<_>>>()?;
    let on_all: Vec<_> = pairs.iter().filter(|pair| alike(pair)).collect();
    for (threads, pairs) in [("one thread", on_one.iter().collect()), ("all threads", on_all)] {
        let [small, large] = [0, 1].map(|i| figure(median(pairs.iter().map(|pair| pair[i].milliseconds))));
        let ratio =
            figure(median(pairs.iter().map(|[small, large]| large.milliseconds / small.milliseconds)));
        table.row(
            format!(
                "Whole analysis at 1 and {FACTOR} times the size, {} sneakable pairs, {threads}",
                pairs.len()
            ),
            format!("{small} ms and {large} ms: {ratio} times"),
        );
    }
    for verdict in ["impossible", "undecided"] {
        let large = pairs.iter().map(|[_, large]| large).filter(|run| run.verdict == verdict);
        let times: Vec<f64> = large.map(|run| run.milliseconds).collect();
        if !times.is_empty() {
            let measure =
                format!("Whole analysis at {FACTOR} times the size, {} {verdict}, all threads", times.len());
            table.row(measure, format!("{} ms", figure(median(times))));
        }
    }
    let [small, large] = [0, 1].map(|i| {
        let peaks = || pairs.iter().map(|pair| pair[i].megabytes);
        format!("{} MB (most {})", figure(median(peaks())), figure(peaks().fold(f64::NAN, f64::max)))
    });
    table.row(
        format!("Peak memory at 1 and {FACTOR} times the size, {seeds} pairs"),
        format!("{small} and {large}"),
    );
    Ok(())
}
