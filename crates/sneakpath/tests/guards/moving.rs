//! The built-in mover.

use sneakpath::guards::{Stage, Task};
use sneakpath::{Observer, Shape, Sound, SoundKind};

use crate::scenes::*;
use crate::soak::clearance;

/// A wall along x = 20, with a door at y = 10 and another at y = 17.
const DOORS: &str = "wall = [{ rect = [20, 0, 20.2, 9.5] }, { rect = [20, 10.5, 20.2, 16.5] }, { rect = [20, 17.5, 20.2, 20] }]
    door = [{ name = 'near', rect = [20, 9.5, 20.2, 10.5], time = 2, loss = 0 }, { name = 'far', rect = [20, 16.5, 20.2, 17.5] }]\n";

fn is_open(scene: &Scene, door: usize) -> bool {
    scene.guards.world().door(door).unwrap()
}

fn sent_through_the_near_door(level: &str) -> Scene {
    let mut scene = Scene::new(&(level.to_owned() + &post("ann", [15.0, 10.0], 0.0)));
    scene.throw([26.0, 10.0], 25.0);
    scene
}

fn gap(scene: &Scene, a: &str, b: &str) -> f64 {
    flat(scene.at(a), [scene.at(b)[0], scene.at(b)[1]])
}

#[test]
fn a_guard_waits_for_a_door_goes_through_and_shuts_it() {
    let mut scene = sent_through_the_near_door(DOORS);
    scene.until(10.0, |scene| scene.at("ann")[0] > 19.69);
    let arrived = scene.now();
    scene.until(3.0, |scene| is_open(scene, 0));
    assert!((scene.now() - arrived - 2.0).abs() < 0.1 && scene.at("ann")[0] < 19.7 + 1.6 * STEP);
    scene.until(3.0, |scene| !is_open(scene, 0));
    assert!((20.5..21.2).contains(&scene.at("ann")[0]), "{:?}", scene.at("ann"));
    scene.until(40.0, Scene::is_settled);
    assert!(!is_open(&scene, 0) && scene.stages("ann") == [Stage::Suspicious, Stage::Unaware]);
}

#[test]
fn both_leaves_of_a_double_door_are_opened_and_shut() {
    let leaves =
        "rect = [20, 9.5, 20.2, 10], loss = 0 }, { name = 'leaf', rect = [20, 10, 20.2, 10.5], loss = 0";
    let mut scene = sent_through_the_near_door(
        &DOORS.replace("rect = [20, 9.5, 20.2, 10.5], time = 2, loss = 0", leaves),
    );
    scene.until(12.0, |scene| scene.at("ann")[0] > 20.0);
    assert!(is_open(&scene, 0) && is_open(&scene, 1));
    scene.until(3.0, |scene| !is_open(scene, 0) && !is_open(scene, 1));
}

#[test]
fn a_door_that_is_shut_on_a_guard_is_pushed_back_even_if_it_is_locked() {
    let mut scene = sent_through_the_near_door(DOORS);
    scene.until(12.0, |scene| scene.at("ann")[0] > 20.0);
    scene.guards.world_mut().set_door(0, false, None).unwrap();
    scene.guards.lock_door(0, true).unwrap();
    scene.step();
    assert!(is_open(&scene, 0));
    scene.until(1.0, |scene| scene.at("ann")[0] > 21.0);
}

#[test]
fn a_door_locked_in_its_face_sends_it_round_by_another() {
    let mut scene = sent_through_the_near_door(DOORS);
    scene.until(10.0, |scene| scene.at("ann")[0] > 19.69);
    scene.guards.lock_door(0, true).unwrap();
    scene.until(20.0, |scene| scene.at("ann")[0] > 20.0);
    assert!(scene.at("ann")[1] > 16.5 && !is_open(&scene, 0));
}

#[test]
fn a_lock_outlasts_the_doors_being_opened_and_shut() {
    let mut scene = Scene::new(&(DOORS.to_owned() + &post("ann", [15.0, 10.0], 180.0)));
    scene.guards.lock_door(0, true).unwrap();
    for open in [true, false] {
        scene.guards.use_door(0, open).unwrap();
        scene.step();
    }
    scene.throw([26.0, 10.0], 25.0);
    scene.until(20.0, |scene| scene.at("ann")[0] > 20.0);
    assert!(scene.at("ann")[1] > 16.5);
}

#[test]
fn a_guard_disturbed_in_a_doorway_keeps_the_door_open_until_it_is_clear() {
    let rounds = "[[guard]]\nname = 'ann'\nsenses = 'guard'\nroute = [{ at = [17, 10] }, { at = [30, 10] }]";
    let mut scene = Scene::new(&(DOORS.to_owned() + rounds));
    scene.until(10.0, |scene| is_open(scene, 0));
    scene.throw([26.0, 5.0], 25.0);
    scene.until(1.0, |scene| scene.task("ann") == Task::Watch);
    assert!((19.7..20.5).contains(&scene.at("ann")[0]));
    scene.until(6.0, |scene| !is_open(scene, 0));
    assert!(scene.at("ann")[0] > 20.5);
}

#[test]
fn a_guard_disturbed_on_the_stairs_climbs_on_at_the_same_pace() {
    let mut scene = Scene::new(
        "floor = [{ name = 'loft', elevation = 3, rect = [20, 0, 30, 20] }]
        link = [{ name = 'stairs', kind = 'stairs', from = [16, 10], to = { at = [21, 10], floor = 'loft' }, duration = 10 }]
        guard = [{ name = 'ann', senses = 'guard', route = [{ at = [13, 10] }, { at = [28, 10], floor = 'loft' }] }]",
    );
    scene.run(3.0);
    scene.throw([12.0, 6.0], 25.0);
    // It set foot on them at 2 s, and so is at the top at 12 s.
    scene.run(7.0);
    let [x, _, z] = scene.at("ann");
    assert!(
        scene.task("ann") != Task::Patrol && (x - 20.0).abs() < 1e-6 && (z - 2.4).abs() < 1e-6,
        "{x} {z}"
    );
    scene.until(20.0, |scene| flat(scene.at("ann"), [12.0, 6.0]) < 1.5);
}

#[test]
fn a_guard_put_against_a_wall_or_in_it_steps_clear_on_the_near_side() {
    for x in [19.9, 20.1] {
        let mut scene = Scene::new("wall = [{ rect = [20, 5, 22, 15] }]");
        let guard =
            scene.guards.world_mut().add_observer(Observer::new("guard", [x, 10.0, 0.0], 0.0)).unwrap();
        scene.throw([14.0, 10.0], 25.0);
        scene.until(8.0, |scene| flat(scene.guards.world().posture(guard).unwrap().at, [14.0, 10.0]) < 1.5);
    }
}

#[test]
fn a_guard_walks_round_another_who_is_standing_in_its_way() {
    let deaf = "[[guard]]\nname = 'bob'\nview = { angle = 10, range = 1 }\nroute = [{ at = [14, 10] }]\n";
    let (mut scene, mut least) = (Scene::new(&(post("ann", [10.0, 10.0], 0.0) + deaf)), f64::INFINITY);
    scene.throw([20.0, 10.0], 25.0);
    scene.until(40.0, |scene| {
        least = least.min(gap(scene, "ann", "bob"));
        scene.now() > 5.0 && scene.is_settled()
    });
    assert!((0.6..0.8).contains(&least), "{least}");
}

#[test]
fn a_crowd_gets_through_one_doorway_without_touching_the_walls_or_each_other() {
    let names = ["a", "b", "c", "d", "e", "f"];
    let posts = (0..6).map(|index| post(names[index], [15.0, 7.5 + index as f64], 0.0)).collect::<String>();
    let walls = [[20.0, 0.0, 20.2, 9.6], [20.0, 10.4, 20.2, 20.0]];
    let mut scene =
        Scene::new(&format!("wall = [{{ rect = {:?} }}, {{ rect = {:?} }}]\n{posts}", walls[0], walls[1]));
    scene.guards.world_mut().make_sound(Sound::new(SoundKind::Gunfire, [30.0, 10.0, 1.0], 60.0)).unwrap();
    let (mut overlaps, mut through) = (0.0, [false; 6]);
    for _ in 0..450 {
        scene.step();
        for (index, name) in names.iter().enumerate() {
            assert!(walls.iter().all(|&wall| clearance(&Shape::Rect(wall), scene.at(name)) > 0.29));
            through[index] |= scene.at(name)[0] > 20.5;
            overlaps +=
                STEP * names[..index].iter().filter(|other| gap(&scene, name, other) < 0.4).count() as f64;
        }
    }
    assert!(overlaps < 1.0, "{overlaps} s");
    // The three hunters, at least. The rest may hold the doorway.
    assert!(through.iter().filter(|&&is_through| is_through).count() >= 3);
}
