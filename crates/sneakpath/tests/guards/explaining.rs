//! `explain` and the debug shapes.

use sneakpath::guards::{Call, Cause, GuardLine, GuardLineKind, Stage, Task};
use sneakpath::{Sound, SoundKind};

use crate::scenes::*;

fn lines(scene: &Scene, kind: GuardLineKind) -> Vec<GuardLine> {
    let mut lines = Vec::new();
    scene.guards.debug_lines(|line| lines.extend((line.kind == kind).then_some(line)));
    lines
}

#[test]
fn an_account_says_what_was_heard_where_and_with_whom() {
    let mut scene = Scene::new(&(post("ann", [8.0, 10.0], 0.0) + &post("bob", [4.0, 10.0], 0.0)));
    let words = |scene: &Scene| scene.guards.explain(scene.id("ann")).unwrap().to_string();
    assert_eq!(words(&scene), "ann is unaware. It has been at its routine for 0.0 s.");
    scene.throw([14.0, 10.0], 14.0);
    scene.run(3.0);
    let account = scene.guards.explain(scene.id("ann")).unwrap();
    assert_eq!((account.stage, account.task), (Stage::Suspicious, Task::Investigate));
    assert_eq!((account.belief.unwrap().cause, account.with), (Cause::Noise, vec![scene.id("bob")]));
    for part in ["ann is suspicious.", "a noise at [14.0, 10.0, 0.1], 3.0 s ago", "at 1.5 m/s", "with bob."] {
        assert!(words(&scene).contains(part), "{}", words(&scene));
    }
    let ann = scene.id("ann");
    scene.guards.take_down(ann).unwrap();
    assert!(scene.guards.explain(ann).is_err());
    assert_eq!(scene.guards.explain(scene.id("bob")).unwrap().with, []);
}

#[test]
fn an_account_counts_down_to_the_alarm() {
    let mut scene = Scene::new(&post("ann", [8.0, 10.0], 0.0));
    scene.player([11.0, 10.0]);
    scene.until(3.0, |scene| scene.stage("ann") >= Stage::Sure);
    scene.run(0.3);
    let (by, left) = scene.guards.explain(scene.id("ann")).unwrap().calls[0];
    assert!(by == Call::Shout && (left - 0.7).abs() < 1e-6, "{by:?} {left}");
}

#[test]
fn the_path_runs_unbroken_from_a_guard_round_a_wall_to_its_goal() {
    let mut scene =
        Scene::new(&("wall = [{ rect = [11, 8, 12, 12] }]\n".to_owned() + &post("ann", [8.0, 10.0], 0.0)));
    scene.guards.debug_lines(|line| panic!("an undisturbed guard has {line:?}"));
    scene.throw([15.0, 10.0], 12.0);
    scene.run(2.5);
    let (path, goal) = (lines(&scene, GuardLineKind::Path), lines(&scene, GuardLineKind::Goal));
    assert!(path.len() > 2 && path.windows(2).all(|pair| pair[0].to == pair[1].from));
    assert_eq!((path[0].from, path[path.len() - 1].to), (scene.at("ann"), goal[0].to));
    assert_eq!(lines(&scene, GuardLineKind::Lead)[0].to, [15.0, 10.0, 0.1]);
}

#[test]
fn the_chances_of_a_search_add_up_to_one_and_begin_near_the_shot() {
    let mut scene = Scene::new(&post("ann", [2.0, 10.0], 180.0));
    scene.guards.world_mut().make_sound(Sound::new(SoundKind::Gunfire, [30.0, 10.0, 1.0], 60.0)).unwrap();
    scene.run(1.0);
    let mut sum = 0.0;
    scene.guards.debug_chances(|place| {
        // A second's run at 3 m/s, from the place nearest to the shot.
        assert!(flat(place.at, [30.0, 10.0]) < 3.8, "{place:?}");
        sum += place.chance;
    });
    assert!((sum - 1.0).abs() < 1e-4, "{sum}");
}
