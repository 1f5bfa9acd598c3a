//! Playtests with random keys, against the scenarios that they are written as.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use sneakpath::{Difficulty, Outset};
use sneakpath_analysis::simulate::Playback;
use sneakpath_analysis::simulate::play::Scenario;

use super::run::{Input, Press, Run};
use super::*;

/// Small and full, so that random keys meet everything. The goal is walled in, so that no run ends early.
const HOUSE: &str = r#"
version = 1
bounds = [0, 0, 14, 8]
ambient = 0.15
player = { start = [4, 4], speed = 5 }
goal = { at = [13.4, 7.4], radius = 0.1 }
start = [{ name = "up \"there\"", at = [10, 2], floor = "loft" }]
floor = [{ name = "loft", elevation = 3, rect = [8, 0, 12, 4] }, { name = "dais", elevation = 0.2, rect = [0, 5, 3, 8] }]
wall = [
  { rect = [6, 0, 6.2, 3] }, { rect = [6, 5, 6.2, 8] }, { polygon = [[1, 1], [4, 0.5], [2, 2.5]] },
  { rect = [12.6, 6.6, 14, 6.8] }, { rect = [12.6, 6.8, 12.8, 8] },
]
door = [{ name = "the 'big' door", rect = [6, 3, 6.2, 5], time = 0.4 }]
light = [{ name = "lamp", at = [4, 5], range = 6 }]
link = [{ name = "ladder", kind = "ladder", from = [5, 2], to = { at = [9, 2], floor = "loft" }, duration = 0.7 }]
guard = [
  { name = "ann", senses = "guard", route = [{ at = [10, 6], wait = 1 }, { at = [3, 4], wait = 1 }] },
  { name = "bob", senses = "guard", route = [{ at = [11, 5], wait = 2, look = [0, 180] }] },
  { name = "cy", view = { angle = 60, range = 3 }, route = [{ at = [1, 7] }, { at = [5, 7] }] },
]
"#;

fn keys(steps: f64, heading: Option<f64>, press: Option<Press>) -> Input {
    Input { steps, heading, stance: "walk".to_owned(), press }
}

fn feet(run: &Run) -> [f64; 3] {
    run.live.world().target(run.live.ids().0).unwrap().at
}

/// Holds keys for whole seconds, and gives the last frame.
fn hold(run: &mut Run, seconds: usize, heading: Option<f64>) -> Value {
    (0..seconds).fold(Value::Null, |_, _| run.step(&keys(60.0, heading, None)).unwrap()["frame"].take())
}

fn random_keys(seed: &mut u64) -> Input {
    let mut roll = |sides: u64| {
        *seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (*seed >> 33) % sides
    };
    let press = match roll(12) {
        0..=3 => Some(Press::Use),
        4 => Some(Press::TakeDown),
        5 => Some(Press::Throw([roll(2000) as f64 / 97.0 - 3.0, roll(1200) as f64 / 97.0 - 2.0])),
        _ => None,
    };
    let heading = Some(roll(10) as f64 * 45.0).filter(|&heading| heading < 360.0);
    let stance = ["walk", "walk", "run", "crouch"][roll(4) as usize].to_owned();
    Input { stance, ..keys(1.0 + roll(40) as f64, heading, press) }
}

#[test]
fn a_run_of_random_keys_keeps_out_of_walls_and_its_scenario_plays_the_same() {
    let (folder, written) = (tempfile::tempdir().unwrap(), Level::from_toml(HOUSE).unwrap());
    std::fs::write(folder.path().join("house.toml"), HOUSE).unwrap();
    let (mut actions, mut noticed) = (BTreeSet::new(), 0);
    for case in 0..12u64 {
        let mut outset = Outset::default();
        outset.start = (case % 3 == 1).then(|| "up \"there\"".to_owned());
        outset.start_time = (case % 2 == 1).then_some(case as f64 / 7.0);
        outset.difficulty = (case % 4 == 2).then_some(Difficulty::Hard);
        let level = written.begun(&outset).unwrap();
        let (mut run, mut seed) = (Run::new(&level).unwrap(), case);
        for _ in 0..120 {
            let frame = run.step(&random_keys(&mut seed)).unwrap();
            let [x, y, z] = feet(&run);
            if frame["frame"]["busy"] == false {
                let gaps = level.def().walls.iter().map(|wall| sneakpath::bulk::gap(&wall.shape, [x, y]));
                let edges =
                    if z == 3.0 { [x - 8.0, y, 12.0 - x, 4.0 - y] } else { [x, y, 14.0 - x, 8.0 - y] };
                assert!(gaps.chain(edges).all(|gap| gap > 0.3 - 1e-4), "case {case}: at {x}, {y}, {z}");
            }
        }
        let (path, text) =
            (folder.path().join("run.toml"), scenario::write(&level, &outset, &run.live, "house.toml"));
        std::fs::write(&path, &text).unwrap();
        let again =
            Scenario::load(path).unwrap().play(&Playback::default(), false, &|_| ControlFlow::Continue(()));
        let (again, is_busy) = (again.unwrap(), run.live.task().is_some());
        assert_eq!(again.to_json(&level), run.live.play().to_json(&level), "case {case}");
        assert_eq!(again.warnings.len(), usize::from(is_busy), "case {case}");
        actions.extend(
            text.lines().filter_map(|line| Some(line.strip_prefix("  { ")?.split(' ').next()?.to_owned())),
        );
        noticed += usize::from(again.noticed_at.is_some());
    }
    let all = ["open", "shut", "steer", "switch_off", "switch_on", "take_down", "take_link", "throw", "wait"];
    assert_eq!(actions, all.map(str::to_owned).into());
    assert!(noticed > 0);
}

#[test]
fn the_player_slides_along_a_wall_and_passes_a_door_only_once_it_is_open() {
    let level = Level::from_toml(HOUSE.split("guard = [").next().unwrap()).unwrap();
    let mut run = Run::new(&level).unwrap();
    let is_at = |run: &Run, [x, y]: [f64; 2]| (feet(run)[0] - x).hypot(feet(run)[1] - y) < 1e-5;
    assert_eq!(hold(&mut run, 2, Some(0.0))["use"], "Open the 'big' door");
    assert!(is_at(&run, [5.7, 4.0]));
    // Only the part of the move that is along the wall is left.
    hold(&mut run, 1, Some(45.0));
    assert!(is_at(&run, [5.7, 4.0 + 3.0 * 0.5f64.sqrt()]));
    hold(&mut run, 1, Some(-45.0));
    // The door takes 0.4 s of this second.
    run.step(&keys(60.0, Some(0.0), Some(Press::Use))).unwrap();
    assert!(is_at(&run, [5.7 + 0.6 * 3.0, 4.0]));
    // A held key is one step, however many requests it took.
    assert_eq!(run.live.orders().len(), 5);
}

#[test]
fn the_goal_counts_only_with_every_objective_and_ends_the_run() {
    let text = "version = 1\nbounds = [0, 0, 12, 2]\nplayer = { start = [4, 1] }\n\
        goal = { at = [7.48, 1] }\nobjective = [{ name = 'key', at = [10, 1] }]";
    let level = Level::from_toml(text).unwrap();
    let mut run = Run::new(&level).unwrap();
    let frame = hold(&mut run, 2, Some(0.0));
    assert_eq!((&frame["collected"], &frame["won"]), (&json!(1), &json!(false)));
    // From x = 10 the goal's edge is 2.02 m away, at 5 cm a step.
    let frame = hold(&mut run, 3, Some(180.0));
    assert_eq!((&frame["time"], &frame["won"]), (&json!(161.0 / 60.0), &json!(true)));
}

#[test]
fn bad_keys_are_refused_and_change_nothing() {
    let level = Level::from_toml(HOUSE).unwrap();
    let mut run = Run::new(&level).unwrap();
    let cases = [
        (keys(1e12, None, None), "number of steps"),
        (keys(0.0, None, None), "number of steps"),
        (keys(1.5, None, None), "number of steps"),
        (keys(1.0, Some(f64::NAN), None), "heading"),
        (keys(1.0, None, Some(Press::Throw([f64::NAN, 0.0]))), "point of the throw"),
        (Input { stance: "fly".to_owned(), ..keys(1.0, None, None) }, "fly"),
    ];
    for (input, phrase) in cases {
        let answer = refusal(run.step(&input).unwrap_err());
        assert!(answer["problem"]["message"].as_str().unwrap().contains(phrase), "{answer}");
    }
    assert_eq!((run.live.duration(), run.live.orders().len()), (0.0, 0));
}

#[test]
fn the_run_left_alone_for_longest_is_forgotten() {
    let (mut runs, line) = (Runs::default(), mpsc::channel(1).0);
    let ids: Vec<u64> = (0..MOST_RUNS).map(|_| runs.add(line.clone())).collect();
    assert!(runs.find(ids[0]).is_some());
    runs.add(line);
    assert_eq!([ids[0], ids[1], ids[2], 99].map(|id| runs.find(id).is_some()), [true, false, true, false]);
}
