//! The whole analysis, answers included: on more threads, and on ten times as much. Each runs in its own process, so
//! that the peak memory is its alone.

use std::process::{Command, Stdio};

use sneakpath::{Level, LevelDef};
use sneakpath_analysis::analyze;
use sneakpath_levelgen::{pillared, scaled, usual};

use crate::table::{Table, figure, median};
use crate::{Result, cores, on_threads};

const CHANGES: [&str; 3] = ["the area and guards", "the horizon", "the walls"];

struct Run {
    is_sneakable: bool,
    /// The whole analysis, and the part before the answers.
    milliseconds: [f64; 2],
    /// Not a number where the system does not say.
    megabytes: f64,
}

/// `change` counts through `CHANGES` from 1, and 0 is none.
fn level(seed: u64, change: u32) -> LevelDef {
    match change {
        1 => scaled(seed, 10.0),
        2 => {
            let mut def = usual(seed);
            def.horizon *= 10.0;
            def
        }
        3 => pillared(seed, 10),
        _ => usual(seed),
    }
}

pub fn child(seed: u32, change: u32, threads: u32) -> Result<()> {
    let mut options = on_threads(threads as usize);
    options.answers = true;
    let analysis = analyze(&Level::new(level(seed.into(), change))?, &options)?;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    let kibibytes = peak.map_or(Ok(f64::NAN), |peak| peak.trim().parse())?;
    let (total, answers) = (analysis.timings.total, analysis.timings.answers);
    println!("{:?} {total} {} {}", analysis.verdict, total - answers, kibibytes * 1024.0 / 1e6);
    Ok(())
}

fn spawn(seed: u32, change: u32, threads: usize) -> Result<Run> {
    let numbers = [seed, change, threads as u32].map(|number| number.to_string());
    let output = Command::new(std::env::current_exe()?)
        .arg("--child")
        .args(numbers)
        .stderr(Stdio::inherit())
        .output()?;
    let text = String::from_utf8(output.stdout)?;
    let [verdict, whole, first, megabytes] = text.split_whitespace().collect::<Vec<_>>()[..] else {
        return Err(format!("seed {seed} with change {change} ended with {}", output.status).into());
    };
    Ok(Run {
        is_sneakable: verdict == "Sneakable",
        milliseconds: [whole.parse()?, first.parse()?],
        megabytes: megabytes.parse()?,
    })
}

pub fn compare(seeds: u32, table: &mut Table) -> Result<()> {
    let runs =
        |change, threads| (0..seeds).map(|seed| spawn(seed, change, threads)).collect::<Result<Vec<_>>>();
    // Only a sneakable level has routes to draw, so unlike verdicts are unlike work.
    let ratio = |over: &[Run], under: &[Run], part: &dyn Fn(&Run) -> f64, unit: &str| {
        let pairs = || over.iter().zip(under).filter(|(a, b)| a.is_sneakable && b.is_sneakable);
        let [a, b] =
            [median(pairs().map(|pair| part(pair.0))), median(pairs().map(|pair| part(pair.1)))].map(figure);
        let times = figure(median(pairs().map(|(a, b)| part(a) / part(b))));
        format!("**{times} times**: {a} and {b} {unit}, on {} levels", pairs().count())
    };
    let (one, all) = (runs(0, 1)?, runs(0, cores())?);
    let threads = format!("one thread over {}", cores());
    table.row(format!("Whole analysis, {threads}"), ratio(&one, &all, &|run| run.milliseconds[0], "ms"));
    table.row("The same with `--no-answers`", ratio(&one, &all, &|run| run.milliseconds[1], "ms"));
    for (change, name) in (1..).zip(CHANGES) {
        let more = runs(change, cores())?;
        table.row(format!("Ten times {name}: time"), ratio(&more, &all, &|run| run.milliseconds[0], "ms"));
        table.row(format!("Ten times {name}: memory"), ratio(&more, &all, &|run| run.megabytes, "MB"));
    }
    Ok(())
}
