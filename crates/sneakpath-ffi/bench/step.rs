//! Writes the benchmark's workload, and plays it through the runtime itself. `bench/run` describes both.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::time::Instant;
use std::{env, fs};

use sneakpath::{EventKind, Level, Posture, Target, World};
use sneakpath_levelgen::{scaled, with_senses};

const TARGETS: usize = 4;
/// Of the patrols, played forwards and then backwards so that nobody jumps.
const FRAMES: usize = 600;
const STEP: f64 = 1.0 / 60.0;

/// Rounded so that C#'s `float` holds it exactly, and every player sees the same events.
fn short(number: f64) -> f64 {
    (number * 1024.0).round() / 1024.0
}

fn write(folder: &Path, guards: usize) -> Result<(), Box<dyn Error>> {
    let mut def = scaled(0, (guards as f64 / 5.0).clamp(1.0, 200.0));
    let rounds = std::mem::take(&mut def.guards);
    for (index, round) in rounds.iter().cycle().take(guards).enumerate() {
        def.guards.push(round.clone());
        def.guards[index].name = format!("guard-{index}");
        def.guards[index].phase = (index / rounds.len()) as f64 * 1.7;
    }
    let level = Level::new(with_senses(def, true))?;
    let mut moves = format!("{guards} {TARGETS} {}\n", 2 * FRAMES);
    for time in (0..FRAMES).chain((0..FRAMES).rev()).map(|frame| frame as f64 * STEP) {
        for pose in level.guards().map(|guard| guard.pose(time)) {
            write!(moves, "{} {} {} ", short(pose.at[0]), short(pose.at[1]), short(pose.heading))?;
        }
        // Each target walks a guard's patrol, a few seconds ahead of it.
        for guard in level.guards().step_by(guards / TARGETS).take(TARGETS) {
            let [x, y] = guard.pose(time + 4.0).at.map(short);
            write!(moves, "{x} {y} ")?;
        }
        moves.push('\n');
    }
    fs::create_dir_all(folder)?;
    fs::write(folder.join("level.toml"), level.def().to_toml())?;
    Ok(fs::write(folder.join("moves.txt"), moves)?)
}

fn play(folder: &Path, steps: usize) -> Result<(), Box<dyn Error>> {
    let text = fs::read_to_string(folder.join("moves.txt"))?;
    let numbers = text.split_ascii_whitespace().map(str::parse).collect::<Result<Vec<f64>, _>>()?;
    let (&[_, targets, _], numbers) = numbers.split_first_chunk().ok_or("moves.txt is empty")?;
    let mut world = World::new(&Level::load(folder.join("level.toml"))?)?;
    let guards: Vec<_> = world.observers().collect();
    let targets = (0..targets as usize).map(|_| world.add_target(Target::at([0.0; 3])));
    let targets = targets.collect::<Result<Vec<_>, _>>()?;

    let (mut began, mut events, mut spotted) = (Instant::now(), 0, 0);
    let frames = numbers.chunks(3 * guards.len() + 2 * targets.len()).cycle();
    for (step, frame) in frames.take(2 * steps).enumerate() {
        if step == steps {
            began = Instant::now();
        }
        let (postures, places) = frame.split_at(3 * guards.len());
        for (&target, &[x, y]) in targets.iter().zip(places.as_chunks().0) {
            world.move_target(target, [x, y, 0.0])?;
        }
        for (&guard, &[x, y, heading]) in guards.iter().zip(postures.as_chunks().0) {
            world.move_observer(guard, Posture::new([x, y, 0.0], heading))?;
        }
        world.step(STEP)?;
        events += world.events().len();
        spotted +=
            world.events().iter().filter(|event| matches!(event.kind, EventKind::Spotted { .. })).count();
    }
    println!("{:.1} {events} {spotted}", began.elapsed().as_secs_f64() * 1e9 / steps as f64);
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [folder, flag, guards] if flag == "--write" => {
            write(folder.as_ref(), guards.parse::<usize>()?.max(TARGETS))
        }
        [folder, steps] => play(folder.as_ref(), steps.parse()?),
        _ => Err("usage: step FOLDER STEPS, or step FOLDER --write GUARDS".into()),
    }
}
