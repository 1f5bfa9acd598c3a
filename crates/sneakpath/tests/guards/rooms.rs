//! Dead ends, and going into rooms together.

use sneakpath::guards::{Act, Behaviour, Stage, Task};
use sneakpath::{Awareness, Sound, SoundKind, TargetId};

use crate::battles::*;
use crate::scenes::*;

/// Out of sight of both doorways.
const CORNER: [f64; 3] = [23.0, 13.3, 0.0];
const DOORWAY: [f64; 2] = [21.85, 10.0];

fn holed_up(has_back_door: bool, guards: &str) -> (Scene, TargetId) {
    let mut scene = Scene::new(&(room(has_back_door) + guards));
    let player = scene.enemy(CORNER);
    (scene, player)
}

fn inside(scene: &Scene) -> usize {
    scene.living().iter().filter(|name| is_in_room(scene.at(name))).count()
}

/// Checks that they all stand by a doorway, and then are all through within a short time.
#[track_caller]
fn enter_together(scene: &mut Scene) -> Vec<[f64; 3]> {
    let names = scene.living();
    scene.until(18.0, |scene| {
        assert_eq!(inside(scene), 0);
        names.iter().all(|name| scene.tasks(name).contains(&Task::Enter) && scene.is_still(name))
    });
    let stack = names.iter().map(|name| scene.at(name)).collect();
    scene.until(4.0, |scene| inside(scene) > 0);
    scene.until(2.5, |scene| inside(scene) == names.len());
    scene.until(6.0, |scene| !scene.running().contains(&Behaviour::RoomEntry));
    assert!(scene.closest() > 0.9);
    stack
}

#[test]
fn they_hold_the_only_way_out_of_a_dead_end_and_then_go_in() {
    let (mut scene, _) = holed_up(false, &squad(3));
    scene.until_running(2.0, Behaviour::Cornered);
    assert!(scene.at("ann")[0] < 19.0, "she ran at the doorway before the word");
    scene.run(6.0);
    for name in scene.living() {
        assert_eq!(scene.task(name), Task::HoldExit);
        assert!(matches!(scene.act(name), Act::Hold { facing, .. } if flat(facing, DOORWAY) < 1.0), "{name}");
    }
    assert!(inside(&scene) == 0 && scene.closest() > 0.9);
    scene.until_running(8.0, Behaviour::RoomEntry);
    assert!(enter_together(&mut scene).iter().all(|&at| flat(at, DOORWAY) < 3.5));
    scene.until(3.0, |scene| scene.living().iter().all(|name| scene.shoots(name)));
}

#[test]
fn a_guard_alone_holds_a_dead_end_and_goes_in_too() {
    let (mut scene, _) = holed_up(false, &squad(1));
    scene.run(7.0);
    assert_eq!((scene.task("ann"), inside(&scene)), (Task::HoldExit, 0));
    scene.until(15.0, |scene| scene.shoots("ann"));
}

#[test]
fn a_siege_of_an_empty_room_does_not_eat_into_the_hunt() {
    let (mut scene, player) = holed_up(false, &squad(2));
    scene.guards.world_mut().remove_target(player).unwrap();
    scene.until(30.0, |scene| scene.stage("ann") == Stage::Hunting);
    // A third of the hunt's 75 s is the least that it lasts.
    scene.run(24.0);
    assert_eq!(scene.stage("ann"), Stage::Hunting);
}

#[test]
fn an_enemy_who_breaks_out_is_no_longer_cornered() {
    let (mut scene, player) = holed_up(false, &squad(2));
    scene.run(3.0);
    scene.walk(player, [23.0, 10.0], 4.0);
    scene.walk(player, [20.5, 10.0], 2.0);
    scene.run(2.0);
    assert!(!scene.running().contains(&Behaviour::Cornered));
    assert!(scene.begun().iter().all(|began| began.0 != Behaviour::RoomEntry));
}

#[test]
fn an_enemy_who_dithers_in_the_doorway_does_not_make_them_dither() {
    let (mut scene, player) = holed_up(false, &squad(2));
    scene.run(2.0);
    scene.walk(player, [22.5, 10.0], 4.0);
    for x in [21.3, 22.5].repeat(3) {
        scene.walk(player, [x, 10.0], 2.0);
    }
    assert_eq!(scene.begun(), [(Behaviour::Cornered, 0, false)]);
}

#[test]
fn they_go_in_by_one_doorway_and_the_next_time_by_two() {
    let (mut scene, player) = holed_up(true, &squad(4));
    scene.guards.world_mut().remove_target(player).unwrap();
    scene.until_running(2.0, Behaviour::RoomEntry);
    assert!(enter_together(&mut scene).iter().all(|at| at[0] < 22.0));
    scene.until(150.0, Scene::is_settled);
    scene.enemy(CORNER);
    scene.until_running(2.0, Behaviour::RoomEntry);
    assert_eq!(enter_together(&mut scene).iter().filter(|at| at[0] > 30.0).count(), 2);
    assert_eq!(scene.begun(), [(Behaviour::RoomEntry, 0, false), (Behaviour::RoomEntry, 1, true)]);
}

#[test]
fn they_do_not_wait_for_ever_for_one_who_is_slow() {
    let slow = post("bob", [8.0, 10.0], 0.0) + "speed = 0.2\n";
    let (mut scene, _) = holed_up(true, &(squad(1) + &slow));
    scene.run(7.0);
    assert_eq!((scene.task("bob"), inside(&scene)), (Task::Enter, 0));
    scene.until(5.0, |scene| is_in_room(scene.at("ann")));
}

#[test]
fn the_rest_go_in_when_one_is_removed_and_one_cannot_get_there() {
    let (mut scene, _) = holed_up(true, &squad(4));
    scene.until_running(2.0, Behaviour::RoomEntry);
    scene.guards.take_down(scene.id("ann")).unwrap();
    scene.guards.cannot_reach(scene.id("dan")).unwrap();
    scene.until(7.0, |scene| is_in_room(scene.at("bob")) && is_in_room(scene.at("cat")));
    assert!(scene.tasks("dan").contains(&Task::HoldExit));
}

fn sure_of_the_corner(count: usize) -> Scene {
    let mut scene = Scene::new(&(room(false) + &squad(count)));
    let world = scene.guards.world_mut();
    let place = world.new_place();
    for id in world.observers().collect::<Vec<_>>() {
        world.set_link(id, place, Awareness::Convinced, CORNER).unwrap();
    }
    scene.step();
    scene
}

fn hunting_in_the_corner(count: usize) -> Scene {
    let mut scene = Scene::new(&(room(false) + &squad(count)));
    scene.guards.world_mut().make_sound(Sound::new(SoundKind::Gunfire, CORNER, 60.0)).unwrap();
    scene.until(2.0, |scene| scene.living().iter().all(|name| scene.stage(name) == Stage::Hunting));
    scene.step();
    scene
}

#[test]
fn hunters_go_into_the_room_together_and_then_to_the_place() {
    let mut scene = hunting_in_the_corner(2);
    scene.until_running(2.0, Behaviour::RoomEntry);
    enter_together(&mut scene);
    scene.until(6.0, |scene| scene.living().iter().any(|name| flat(scene.at(name), [23.0, 13.3]) < 1.0));
    scene.until(150.0, Scene::is_settled);
    assert_eq!(scene.begun().len(), 1);
    let mut scene = hunting_in_the_corner(1);
    scene.until(8.0, |scene| inside(scene) == 1);
    assert_eq!(scene.begun(), []);
}

#[test]
fn searchers_who_know_of_no_danger_walk_straight_in() {
    let mut scene = sure_of_the_corner(2);
    assert_eq!(scene.stage("ann"), Stage::Sure);
    scene.until(8.0, |scene| inside(scene) > 0);
    assert_eq!(scene.begun(), []);
}

#[test]
fn whoever_is_removed_and_whenever_every_behaviour_ends() {
    for (index, level) in [ROOF.to_owned(), room(false), room(true), String::new()].iter().enumerate() {
        for gap in [0.7, 3.1] {
            let mut scene = Scene::new(&(level.clone() + &squad(4)));
            scene.enemy(if index == 0 { EDGE } else { CORNER });
            scene.run(3.0);
            for name in NAMES {
                scene.guards.take_down(scene.id(name)).unwrap();
                scene.run(gap);
            }
            assert!(!scene.begun().is_empty() && !scene.is_fighting());
            assert_eq!(scene.running(), []);
        }
    }
    let mut scene = hunting_in_the_corner(2);
    scene.until_running(2.0, Behaviour::RoomEntry);
    for name in ["ann", "bob"] {
        scene.guards.take_down(scene.id(name)).unwrap();
    }
    scene.step();
    assert_eq!((scene.begun().len(), scene.running()), (1, vec![]));
}
