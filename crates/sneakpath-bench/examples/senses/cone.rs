//! One plain cone for each guard, asked about each player at each frame, here and in Yuka.

use std::error::Error;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::{Value, json};
use sneakpath::Level;

use crate::scene::{STEP, Scene, plain};
use crate::table::{Table, figure, median, share};

const FRAMES: usize = 600;
const ROUNDS: usize = 7;

pub fn measure(table: &mut Table, yuka: Option<&String>) -> Result<(), Box<dyn Error>> {
    for (guards, area) in [(8, 1.0), (100, 10.0), (1000, 200.0)] {
        let mut def = plain(guards, area);
        // Yuka has no bodies to bump into.
        def.guards.iter_mut().for_each(|guard| guard.radius = 0.0);
        let level = Level::new(def)?;
        let round = |_| {
            let (mut scene, mut seen) = (Scene::new(level.clone())?, 0);
            let began = Instant::now();
            (0..FRAMES).try_for_each(|_| scene.step().map(|()| seen += scene.world.events().len()))?;
            std::hint::black_box(seen);
            Ok(began.elapsed().as_secs_f64() * 1e6 / FRAMES as f64)
        };
        let ours = median((0..ROUNDS).map(round).collect::<Result<Vec<f64>, sneakpath::Error>>()?);
        let name = format!("{guards} plain cones, 4 players, {} walls", level.def().walls.len());
        table.row(&name, format!("{} µs a step", figure(ours)));
        let Some(script) = yuka else { continue };
        let (scene, answers) = describe(&Scene::new(level)?);
        let mut node =
            Command::new("node").arg(script).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        node.stdin.take().ok_or("Node has no input")?.write_all(scene.to_string().as_bytes())?;
        let results: Vec<Value> = serde_json::from_slice(&node.wait_with_output()?.stdout)?;
        for result in results {
            let (theirs, seen) =
                (result["micros"].as_f64().ok_or("no time")?, result["seen"].as_str().ok_or("no answers")?);
            let same = seen.bytes().zip(&answers).filter(|&(theirs, &ours)| ours && theirs == b'1').count();
            let either = seen.bytes().zip(&answers).filter(|&(theirs, &ours)| ours || theirs == b'1').count();
            table.row(
                format!("Yuka on the same, walls as {}", result["walls"].as_str().unwrap_or("?")),
                format!(
                    "{} µs, {} times as long; sightings agree in {}",
                    figure(theirs),
                    figure(theirs / ours),
                    share(same, either)
                ),
            );
        }
    }
    Ok(())
}

/// The scene frame by frame for the script, and whether each guard sees each player at each frame.
fn describe(scene: &Scene) -> (Value, Vec<bool>) {
    let (level, mut answers) = (&scene.level, Vec::new());
    let frame = |frame: usize| {
        let time = frame as f64 * STEP;
        let players: Vec<[f64; 2]> =
            scene.players.iter().map(|&(_, guard)| scene.place(guard, time)).collect();
        answers.extend(
            level.guards().flat_map(|guard| players.iter().map(move |&at| guard.sight(at, time).is_caught())),
        );
        let poses: Vec<[f64; 3]> = level
            .guards()
            .map(|guard| guard.pose(time))
            .map(|pose| [pose.at[0], pose.at[1], pose.heading])
            .collect();
        json!({ "players": players, "poses": poses })
    };
    let frames: Vec<Value> = (1..=FRAMES).map(frame).collect();
    let walls: Vec<_> = level.def().walls.iter().map(|wall| wall.shape.corners()).collect();
    let views: Vec<_> = level
        .def()
        .guards
        .iter()
        .filter_map(|guard| guard.view)
        .map(|view| [view.angle, view.range])
        .collect();
    (json!({ "walls": walls, "views": views, "frames": frames, "rounds": ROUNDS }), answers)
}
