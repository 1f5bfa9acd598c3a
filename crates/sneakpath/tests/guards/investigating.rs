//! Small suspicions, and the way back to the patrol.

use sneakpath::guards::{Act, Playbook, Stage, Task};
use sneakpath::{Level, Posture};

use crate::scenes::*;

const WALKER: &str = "[[guard]]\nname = 'ann'\nsenses = 'guard'
    route = [{ at = [5, 5], wait = 2 }, { at = [25, 5] }, { at = [25, 15] }, { at = [5, 15] }]\n";

fn is_where_the_analyser_has_it(scene: &Scene) -> bool {
    scene.level.guards().all(|guard| {
        let (pose, posture) =
            (guard.pose(scene.now()), scene.guards.world().posture(scene.id(&guard.def().name)).unwrap());
        flat(posture.at, pose.at) == 0.0 && (posture.heading - pose.heading).abs() < 1e-9
    })
}

#[test]
fn an_undisturbed_guard_walks_exactly_its_patrol() {
    for seed in 0..3 {
        let mut scene = Scene::of(Level::new(sneakpath_levelgen::usual(seed)).unwrap(), Playbook::default());
        for _ in 0..900 {
            scene.step();
            assert!(is_where_the_analyser_has_it(&scene) && scene.is_settled());
        }
    }
}

#[test]
fn a_guard_goes_to_a_noise_and_steps_back_into_its_patrol() {
    let mut scene = Scene::new(WALKER);
    scene.run(5.0);
    scene.throw([12.0, 10.0], 12.0);
    scene.until(12.0, |scene| flat(scene.at("ann"), [12.0, 10.0]) < 1.2);
    let mut was = scene.at("ann");
    scene.until(40.0, |scene| {
        let now = scene.at("ann");
        assert!(flat(std::mem::replace(&mut was, now), [now[0], now[1]]) < 0.15, "it jumped");
        scene.is_settled()
    });
    assert_eq!(scene.tasks("ann"), [Task::Watch, Task::Investigate, Task::Return, Task::Patrol]);
    assert_eq!(scene.stages("ann"), [Stage::Suspicious, Stage::Unaware]);
    scene.run(3.0);
    assert!(is_where_the_analyser_has_it(&scene));
}

#[test]
fn of_those_who_hear_the_nearest_goes_and_a_leader_sends_another() {
    for (profile, goer, stayer) in [("guard", "near", "far"), ("heavy", "far", "near")] {
        let near = post("near", [16.0, 10.0], 90.0).replace("'guard'", &format!("'{profile}'"));
        let mut scene = Scene::new(&(near + &post("far", [27.0, 10.0], 90.0)));
        scene.throw([20.0, 10.0], 25.0);
        scene.run(3.0);
        scene.until(30.0, Scene::is_settled);
        assert!(scene.tasks(goer).contains(&Task::Investigate));
        assert_eq!(scene.tasks(stayer), [Task::Watch, Task::Return, Task::Patrol]);
    }
}

#[test]
fn another_goes_when_the_first_is_removed() {
    let mut scene = Scene::new(&(post("near", [16.0, 10.0], 90.0) + &post("far", [27.0, 10.0], 90.0)));
    scene.throw([20.0, 10.0], 25.0);
    scene.until(3.0, |scene| scene.task("near") == Task::Investigate);
    let near = scene.id("near");
    scene.guards.world_mut().remove_observer(near).unwrap();
    assert!(scene.guards.intent(near).is_none() && scene.guards.cannot_reach(near).is_err());
    scene.until(10.0, |scene| flat(scene.at("far"), [20.0, 10.0]) < 1.2);
}

#[test]
fn a_game_that_moves_its_own_guard_can_refuse_or_ignore_an_intent() {
    for refuses in [true, false] {
        let mut scene = Scene::new(&post("ann", [16.0, 10.0], 90.0));
        scene.guards.set_mover(false);
        let ann = scene.id("ann");
        scene.guards.world_mut().move_observer(ann, Posture::new([16.0, 10.0, 0.0], 90.0)).unwrap();
        scene.throw([22.0, 10.0], 25.0);
        scene.until(3.0, |scene| matches!(scene.guards.intent(ann).unwrap().act, Act::Go { to, .. } if flat(to, [22.0, 10.0]) < 1.0));
        if refuses {
            scene.guards.cannot_reach(ann).unwrap();
        }
        scene.until(if refuses { 5.0 } else { 14.0 }, Scene::is_settled);
        assert_eq!(scene.at("ann"), [16.0, 10.0, 0.0]);
    }
}
