//! Saved games from the middle of each thing that guards do. A snapshot has no keys, so a change to the state
//! of one behaviour shows only in a snapshot that holds it.

use std::fs;

use sneakpath::Level;
use sneakpath::guards::{Behaviour, Guards, Playbook, Task};

use crate::battles::*;
use crate::scenes::*;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/guards/fixtures");

#[derive(Clone, Copy, Debug)]
enum Doing {
    Together(Behaviour),
    Alone(Task),
    Talking,
}

impl Doing {
    fn is_done_by(self, guards: &Guards) -> bool {
        guards.world().observers().map(|id| guards.explain(id).unwrap()).any(|account| match self {
            Self::Together(behaviour) => account.group.is_some_and(|group| group.0 == behaviour),
            Self::Alone(task) => account.task == task,
            Self::Talking => account.conversation.is_some(),
        })
    }
}

/// Each snapshot's level, its own name, and what is going on in it.
const MOMENTS: [(&str, &str, Doing); 8] = [
    ("room", "talk", Doing::Talking),
    ("room", "door", Doing::Alone(Task::Investigate)),
    ("room", "search", Doing::Alone(Task::Search)),
    ("room", "cornered", Doing::Together(Behaviour::Cornered)),
    ("room", "entry", Doing::Together(Behaviour::RoomEntry)),
    ("roof", "unreachable", Doing::Together(Behaviour::Unreachable)),
    ("roof", "retreat", Doing::Together(Behaviour::Retreat)),
    ("roof", "flank", Doing::Together(Behaviour::Flank)),
];

fn scene(level: &str) -> Scene {
    Scene::of(Level::load(format!("{FIXTURES}/{level}-v1.toml")).unwrap(), Playbook::default())
}

#[test]
#[ignore = "run once for each new version of the snapshot, to store fixtures of it"]
fn store_the_moments() {
    for (level, name, doing) in MOMENTS {
        let mut scene = scene(level);
        match name {
            "talk" => {}
            "door" => scene.guards.world_mut().set_door(0, true, None).unwrap(),
            "search" => {
                let player = scene.enemy([10.0, 10.0, 0.0]);
                scene.guards.world_mut().remove_target(player).unwrap();
            }
            "cornered" | "entry" => drop(scene.enemy([23.0, 13.3, 0.0])),
            "flank" => drop(scene.enemy([24.0, 10.0, 0.0])),
            _ => drop(scene.enemy(EDGE)),
        }
        if name == "retreat" {
            scene.run(3.0);
            scene.guards.take_down(scene.id("bob")).unwrap();
        }
        scene.until(90.0, |scene| doing.is_done_by(&scene.guards));
        scene.run(1.0);
        let saved = scene.guards.snapshot();
        let path = format!("{FIXTURES}/{level}-{name}-v{}.bin", saved[8]);
        assert!(!fs::exists(&path).unwrap(), "a released version's fixture must not change");
        fs::write(path, saved).unwrap();
    }
}

#[test]
fn version_1_snapshots_open_in_the_middle_of_everything_and_carry_on() {
    for (level, name, doing) in MOMENTS {
        let mut scene = scene(level);
        scene.guards.restore(&fs::read(format!("{FIXTURES}/{level}-{name}-v1.bin")).unwrap()).unwrap();
        // A release that finds other places in the level has the guards plan again, which takes a moment.
        scene.until(30.0, |scene| doing.is_done_by(&scene.guards));
        scene.run(2.0);
    }
}
