//! The plain fight, and flanking.

use sneakpath::guards::{Act, Behaviour, Stage, Task};

use crate::battles::*;
use crate::scenes::*;

/// Degrees between two guards, as the enemy at a point sees them.
fn spread(scene: &Scene, [x, y]: [f64; 2], names: [&str; 2]) -> f64 {
    let [a, b] = names.map(|name| (scene.at(name)[1] - y).atan2(scene.at(name)[0] - x).to_degrees());
    ((a - b + 180.0).rem_euclid(360.0) - 180.0).abs()
}

#[test]
fn a_guard_who_sees_the_enemy_engages_from_where_it_is() {
    let mut scene = Scene::new(&squad(1));
    scene.player([24.0, 10.0]);
    scene.until(3.0, |scene| scene.shoots("ann"));
    let stood = scene.at("ann");
    scene.run(10.0);
    assert!(scene.shoots("ann") && scene.at("ann") == stood);
    assert_eq!(scene.begun(), []);
}

#[test]
fn those_behind_a_wall_come_round_it_to_spots_of_their_own() {
    let behind: String = ["bob", "cat", "dan"]
        .iter()
        .zip([8.0, 9.0, 10.0])
        .map(|(name, x)| post(name, [x, 3.0], 0.0))
        .collect();
    let mut scene = Scene::new(&format!("wall = [{{ rect = [14, 0, 14.5, 15] }}]\n{}{behind}", squad(1)));
    let player = scene.enemy([24.0, 10.0, 0.0]);
    scene.until(25.0, |scene| {
        for name in NAMES.iter().filter(|name| scene.shoots(name)) {
            assert!(scene.at(name)[0] > 14.0 || scene.at(name)[1] > 15.0, "{name} shoots at a wall");
        }
        scene.running().is_empty() && NAMES.iter().all(|name| scene.shoots(name))
    });
    assert!(scene.closest() > 0.9);
    assert!(NAMES.iter().all(|name| scene.guards.world().link(scene.id(name), player).unwrap().in_sight));
}

#[test]
fn a_lost_enemy_is_chased_and_then_hunted() {
    let mut scene = Scene::new(&squad(1));
    let player = scene.player([25.0, 10.0]);
    scene.until(3.0, |scene| scene.shoots("ann"));
    scene.guards.world_mut().remove_target(player).unwrap();
    scene.until(1.5, |scene| matches!(scene.act("ann"), Act::Go { to, .. } if flat(to, [25.0, 10.0]) < 1.0));
    assert_eq!(scene.stage("ann"), Stage::Combat);
    scene.until(3.0, |scene| scene.stage("ann") == Stage::Hunting);
}

#[test]
fn a_dog_closes_right_in_and_a_camera_only_watches() {
    let dog = post("ann", [18.0, 10.0], 0.0).replace("'guard'", "'dog'");
    let mut scene = Scene::new(&(dog + &post("bob", [19.0, 11.0], 0.0).replace("'guard'", "'camera'")));
    let player = scene.enemy([24.0, 10.0, 0.0]);
    scene.walk(player, [28.0, 12.0], 2.0);
    scene.until(3.0, |scene| scene.shoots("ann") && flat(scene.at("ann"), [28.0, 12.0]) < 2.0);
    assert_eq!(scene.tasks("bob"), [Task::Watch]);
}

#[test]
fn a_far_guard_who_was_told_by_radio_keeps_running_there() {
    let mut scene = Scene::new(&(post("ann", [5.0, 10.0], 180.0) + &post("bob", [39.0, 2.0], 0.0)));
    let player = scene.player([2.0, 10.0]);
    scene.until(7.0, |scene| scene.stage("bob") == Stage::Combat);
    scene.guards.world_mut().remove_target(player).unwrap();
    scene.guards.take_down(scene.id("ann")).unwrap();
    // 37 m at 3.3 m/s, less the last five.
    scene.until(11.5, |scene| flat(scene.at("bob"), [2.0, 10.0]) < 5.0);
}

#[test]
fn a_guard_who_cannot_reach_its_post_is_given_another() {
    let mut scene = Scene::new(&(squad(1) + &post("bob", [2.0, 2.0], 180.0)));
    scene.enemy([24.0, 10.0, 0.0]);
    let goal = |scene: &Scene| if let Act::Go { to, .. } = scene.act("bob") { Some(to) } else { None };
    scene.until(1.0, |scene| goal(scene).is_some());
    let [x, y, _] = goal(&scene).unwrap();
    scene.guards.cannot_reach(scene.id("bob")).unwrap();
    scene.until(1.0, |scene| goal(scene).is_some_and(|to| flat(to, [x, y]) >= 1.0));
}

#[test]
fn one_holds_the_front_while_another_goes_round_and_next_time_the_front_suppresses() {
    let mut scene = Scene::new(&squad(2));
    let player = scene.enemy([26.0, 10.0, 0.0]);
    scene.until_running(3.5, Behaviour::Flank);
    scene.run(0.5);
    assert!(scene.shoots("ann") && scene.task("bob") == Task::Flank);
    scene.until(15.0, |scene| scene.running().is_empty());
    assert!(spread(&scene, [26.0, 10.0], ["ann", "bob"]) > 50.0);
    scene.run(20.0);
    assert!(scene.shoots("ann") && scene.shoots("bob"));
    assert_eq!(scene.begun(), [(Behaviour::Flank, 0, false)]);
    scene.walk(player, [35.0, 10.0], 3.0);
    scene.until_running(6.0, Behaviour::Flank);
    scene.until(3.0, |scene| scene.with_task(Task::Suppress).len() == 1);
    assert_eq!(scene.begun()[1], (Behaviour::Flank, 1, true));
}

#[test]
fn an_enemy_in_a_room_is_flanked_by_its_back_door() {
    let mut scene = Scene::new(&(room(true) + &squad(2)));
    scene.enemy([26.0, 10.0, 0.0]);
    scene.until_running(3.5, Behaviour::Flank);

    scene
        .until(15.0, |scene| is_in_room(scene.at("bob")) || scene.shoots("bob") && scene.at("bob")[0] > 30.0);
    assert!(scene.at("bob")[0] > 29.0, "{:?}", scene.at("bob"));
    assert!(scene.shoots("ann"));
}

#[test]
fn a_flanker_who_falls_is_replaced_until_one_guard_is_left() {
    let mut scene = Scene::new(&squad(3));
    scene.enemy([26.0, 10.0, 0.0]);
    scene.until_running(3.5, Behaviour::Flank);
    for _ in 0..2 {
        assert_eq!(scene.running(), [Behaviour::Flank]);
        let [flanker] = scene.with_task(Task::Flank)[..] else { panic!("one should be flanking") };
        scene.guards.take_down(scene.id(flanker)).unwrap();
        scene.run(0.5);
    }
    assert_eq!(scene.running(), []);
    assert!(scene.shoots(scene.living()[0]));
}
