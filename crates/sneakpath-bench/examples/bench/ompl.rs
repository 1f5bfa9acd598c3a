//! Hands levels to the ST-RRT* harness as masks, and replays the routes that come back.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use sneakpath::bulk::{Segment, V};
use sneakpath::{Level, Route};
use sneakpath_analysis::maps;

use crate::Result;
use crate::table::{Table, figure, median, share};
use crate::verdicts::Timed;

const RUNS: usize = 5;
/// Seconds that one run may take. One that finds nothing counts as this long.
const LIMIT: f64 = 2.0;
/// The cells of the seen mask, in metres, and its frames, in seconds.
const CELL: f64 = 0.25;
const TICK: f64 = 0.1;
/// Walls do not move, so their mask can be fine enough to leave doorways nearly their full width.
const WALL_CELL: f64 = 0.04;
/// The most metres between the points at which the planner tests a motion.
const STRIDE: f64 = CELL / 2.0;
/// The most bits in a mask.
const MAX_MASK: f64 = 4e9;

struct Run {
    milliseconds: f64,
    route: Option<Route>,
}

pub fn compare(program: &Path, levels: &[Timed], table: &mut Table) -> Result<()> {
    let problems = (1..).zip(levels).map(|(seed, timed)| problem(timed.level, seed));
    let problems = problems.collect::<Result<Vec<_>>>()?;
    let (mut found, mut sound) = (0, 0);
    for (setup, tuned) in [("default settings", false), ("tuned for a first route", true)] {
        let (mut times, mut delays) = (Vec::new(), Vec::new());
        for (timed, problem) in levels.iter().zip(&problems) {
            let runs = plan(program, tuned, timed.level, problem)?;
            times.push(median(runs.iter().map(|run| run.milliseconds)));
            for route in runs.iter().flat_map(|run| &run.route) {
                delays.push(route.duration() / timed.fastest);
                sound += usize::from(timed.level.replay(route).is_ok());
            }
        }
        found += delays.len();
        let sooner = |i: usize| median(times.iter().zip(levels).map(|(ms, ours)| ms / ours.times[i]));
        let [one, all] = [0, 1].map(sooner).map(figure);
        let solved = share(delays.len(), RUNS * levels.len());
        let [time, delay] = [times, delays].map(median).map(figure);
        table.row(
            format!("ST-RRT\\*, {setup}: first route, vision free"),
            format!("{time} ms; {solved} runs succeed, taking {delay} times as long as the fastest route"),
        );
        table.row(
            "`--verdict-only` is sooner than that by",
            format!("{one} times on one thread, {all} on all"),
        );
    }
    table.row("ST-RRT\\* routes that survive replay", share(sound, found));
    Ok(())
}

fn plan(program: &Path, tuned: bool, level: &Level, problem: &[u8]) -> Result<Vec<Run>> {
    let child =
        Command::new(std::path::absolute(program)?).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut child = child.map_err(|error| format!("cannot run {program:?}: {error}"))?;
    let written = child
        .stdin
        .take()
        .expect("it was piped")
        .write_all(&[if tuned { b"1 " } else { b"0 " }, problem].concat());
    let output = child.wait_with_output()?;
    let text = String::from_utf8_lossy(&output.stdout);
    if written.is_err() || !output.status.success() || text.lines().count() != RUNS {
        let (name, status) = (&level.def().name, output.status);
        return Err(format!("{program:?} gave no result for {name:?} ({status}): rerun ompl/build.sh").into());
    }
    let [x0, y0, ..] = level.def().bounds;
    let run = |line: &str| {
        let numbers = line.split(' ').map(|word| Ok(word.parse()?)).collect::<Result<Vec<f64>>>()?;
        let points: Vec<_> = numbers[1..].chunks_exact(3).map(|p| [p[0] + x0, p[1] + y0, p[2]]).collect();
        Ok(Run { milliseconds: numbers[0], route: (!points.is_empty()).then(|| Route::new(points)) })
    };
    text.lines().map(run).collect()
}

/// The harness's input after its first number, with places measured from the level's south-west corner.
fn problem(level: &Level, seed: u32) -> Result<Vec<u8>> {
    let (def, room) = (level.def(), level.player_room());
    let origin = V::new(def.bounds[0], def.bounds[1]);
    let size = V::new(def.bounds[2], def.bounds[3]) - origin;
    let (fine, frames) = ((size / WALL_CELL).ceil(), (def.horizon / TICK).ceil());
    if fine.element_product().max((size / CELL).element_product() * frames) > MAX_MASK {
        return Err(format!("{:?} is too large for ST-RRT*'s masks: leave out --ompl", def.name).into());
    }
    let [start, goal] = [def.player.start, def.goal.at].map(|point| V::from(point) - origin);
    let mut out = Vec::new();
    write!(
        out,
        "{seed} {RUNS} {LIMIT} {STRIDE} {} {} {} {} ",
        size.x, size.y, def.horizon, def.player.speed
    )?;
    writeln!(out, "{} {} {} {} {}", start.x, start.y, goal.x, goal.y, def.goal.radius)?;

    // Wide enough that the body is clear anywhere in a free cell, and on the way between two tests.
    let clearance = room.radius().hypot(STRIDE / 2.0) + WALL_CELL / 2.0_f64.sqrt();
    let (width, height) = (fine.x as usize, fine.y as usize);
    let blocked = |cell: usize| {
        let at = origin + (V::new((cell % width) as f64, (cell / width) as f64) + 0.5) * WALL_CELL;
        !room.limits().grown(-WALL_CELL / 2.0).contains(at)
            || room.walls().near(&Segment::new(at, at), clearance).is_some()
            || room.walls().holding(at).is_some()
    };
    writeln!(out, "{WALL_CELL} {} {width} {height} 1", def.horizon)?;
    pack(&mut out, &mut 0, (0..width * height).map(blocked));

    let mut bits = 0;
    for frame in (0..frames as u32).map(f64::from) {
        let seen = maps::seen_during(level, frame * TICK, (frame + 1.0) * TICK, CELL)?;
        if frame == 0.0 {
            writeln!(out, "{CELL} {TICK} {} {} {frames}", seen.width, seen.height)?;
        }
        pack(&mut out, &mut bits, seen.values.iter().map(|&value| value > 0.0));
    }
    Ok(out)
}

/// Appends to a mask that has `count` bits so far, lowest bit first.
fn pack(out: &mut Vec<u8>, count: &mut usize, bits: impl Iterator<Item = bool>) {
    for bit in bits {
        if count.is_multiple_of(8) {
            out.push(0);
        }
        let last = out.len() - 1;
        out[last] |= u8::from(bit) << (*count % 8);
        *count += 1;
    }
}
