//! Searches and hunts.

use sneakpath::guards::{Stage, Task};
use sneakpath::{Alertness, Sound, SoundKind};

use crate::scenes::*;

const SCREEN: &str = "wall = [{ rect = [20, 11, 21, 18] }]\n";

#[test]
fn a_guard_whose_target_steps_behind_cover_goes_to_the_last_seen_place_and_searches() {
    let mut scene = Scene::new(&(SCREEN.to_owned() + &post("ann", [14.0, 10.0], 0.0)));
    let player = scene.player([22.0, 10.0]);
    scene.until(3.0, |scene| scene.stage("ann") == Stage::Combat);
    scene.walk(player, [22.0, 13.0], 5.0);
    let last = scene.guards.world().link(scene.id("ann"), player).unwrap().at;
    // The player is spirited away, so that there is nobody to find.
    scene.guards.world_mut().change_target(player, |target| target.exposure = 0.0).unwrap();
    scene.until(8.0, |scene| flat(scene.at("ann"), [last[0], last[1]]) < 1.0);
    scene.until(8.0, |scene| scene.task("ann") == Task::Search);
    assert_eq!(scene.stage("ann"), Stage::Hunting);
    scene.until(120.0, Scene::is_settled);
    scene.run(90.0);
    assert_eq!(scene.stages("ann").last_chunk(), Some(&[Stage::Combat, Stage::Hunting, Stage::OnEdge]));
    assert_eq!(scene.guards.world().alertness(scene.id("ann")), Some(Alertness::Wary));
}

#[test]
fn searchers_split_up_and_find_someone_hiding() {
    let mut scene = Scene::new(
        &(SCREEN.to_owned() + &post("ann", [8.0, 10.0], 180.0) + &post("bob", [8.0, 12.0], 180.0)),
    );
    let player = scene.player([21.6, 16.0]);
    scene.guards.world_mut().set_stance(player, "crouch").unwrap();
    scene.guards.world_mut().make_sound(Sound::new(SoundKind::Gunfire, [14.0, 8.0, 1.0], 30.0)).unwrap();
    let mut furthest: f64 = 0.0;
    scene.until(60.0, |scene| {
        let [x, y, _] = scene.at("bob");
        furthest = furthest.max(flat(scene.at("ann"), [x, y]));
        ["ann", "bob"].iter().any(|name| scene.stage(name) == Stage::Combat)
    });
    assert!(furthest > 8.0, "{furthest}");
}

#[test]
fn a_search_after_a_fight_is_faster_than_one_before() {
    let time_to_arrive = |kind| {
        let mut scene = Scene::new(&post("ann", [8.0, 10.0], 0.0));
        for _ in 0..3 {
            scene.guards.world_mut().make_sound(Sound::new(kind, [28.0, 10.0, 1.0], 60.0)).unwrap();
            scene.step();
        }
        scene.until(20.0, |scene| flat(scene.at("ann"), [28.0, 10.0]) < 1.0);
        (scene.stage("ann"), scene.now())
    };
    let (before, after) = (time_to_arrive(SoundKind::Impact), time_to_arrive(SoundKind::Gunfire));
    assert_eq!((before.0, after.0), (Stage::Sure, Stage::Hunting));
    // 19 m at 1.35 and 2.2 times 1.5 m/s, after about 0.4 s to react.
    assert!((before.1 - 9.8).abs() < 0.3 && (after.1 - 6.2).abs() < 0.3, "{before:?} {after:?}");
}

#[test]
fn a_guard_who_is_called_to_a_body_comes_to_it() {
    let guards =
        post("ann", [6.0, 10.0], 0.0) + &post("bob", [9.0, 10.0], 0.0) + &post("cat", [24.0, 4.0], 0.0);
    let mut scene = Scene::new(&guards);
    scene.guards.take_down(scene.id("bob")).unwrap();
    scene.until(12.0, |scene| flat(scene.at("cat"), [9.0, 10.0]) < 3.1);
}

#[test]
fn searchers_stand_back_while_one_of_them_opens_a_door() {
    let room = "wall = [{ rect = [34, 0, 34.3, 9.4] }, { rect = [34, 10.6, 34.3, 20] }]
        door = [{ name = 'door', rect = [34, 9.4, 34.3, 10.6], time = 2 }]\n";
    let mut scene =
        Scene::new(&(room.to_owned() + &post("ann", [27.0, 9.0], 0.0) + &post("bob", [27.0, 11.5], 0.0)));
    let player = scene.player([38.0, 10.0]);
    for id in [scene.id("ann"), scene.id("bob")] {
        let sure = sneakpath::Awareness::Convinced;
        scene.guards.world_mut().set_link(id, player, sure, [38.0, 10.0, 0.0]).unwrap();
    }
    scene.until(15.0, |scene| scene.guards.world().door(0) == Some(true));
    let further =
        ["ann", "bob"].map(|name| flat(scene.at(name), [34.15, 10.0])).into_iter().fold(0.0, f64::max);
    assert!((2.0..3.0).contains(&further), "{further}");
}
