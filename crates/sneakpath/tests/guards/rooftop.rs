//! An enemy whom the guards cannot get to.

use sneakpath::TargetId;
use sneakpath::guards::{Act, Behaviour, GuardEventKind, Stage, Task};

use crate::battles::*;
use crate::scenes::*;

fn besieged(guards: &str) -> (Scene, TargetId) {
    let mut scene = Scene::new(&(ROOF.to_owned() + guards));
    let player = scene.enemy(EDGE);
    scene.until_running(2.0, Behaviour::Unreachable);
    (scene, player)
}

fn with_heavy() -> String {
    squad(3) + &post("dan", [16.0, 10.5], 0.0).replace("'guard'", "'heavy'")
}

#[test]
fn one_watches_the_roof_and_the_rest_cover_its_ladders() {
    let (mut scene, _) = besieged(&squad(3));
    let place = Some("rooftop".to_owned());
    let began = GuardEventKind::GroupBegan {
        behaviour: Behaviour::Unreachable,
        variation: 0,
        is_again: false,
        place,
    };
    assert!(scene.did("ann").any(|kind| *kind == began));
    scene.run(14.0);
    assert!(scene.shoots("ann"));
    for ladder in [[30.0, 14.6], [34.6, 10.0]] {
        let covers = |name: &&str| match scene.act(name) {
            _ if scene.shoots(name) => flat(scene.at(name), ladder) < 6.0,
            act => matches!(act, Act::Hold { facing, .. } if flat(facing, ladder) < 2.0),
        };
        assert!(["bob", "cat"].iter().any(covers), "nobody covers {ladder:?}");
    }
    assert_eq!(scene.begun().len(), 1);
}

#[test]
fn a_ladder_whose_guard_has_gone_is_covered_by_another() {
    let is_covered = |scene: &Scene, name: &str| matches!(scene.act(name), Act::Hold { facing, .. } if flat(facing, [34.6, 10.0]) < 2.0);
    let (mut scene, _) = besieged(&squad(4));
    scene.run(14.0);
    let holder = scene.living().into_iter().find(|name| is_covered(&scene, name)).unwrap();
    let holder = scene.id(holder);
    scene.guards.world_mut().remove_observer(holder).unwrap();
    scene.until(10.0, |scene| scene.living().iter().any(|name| is_covered(scene, name)));
}

#[test]
fn after_a_loss_one_suppresses_while_the_rest_fall_back_and_then_follows() {
    let (mut scene, player) = besieged(&squad(4));
    scene.run(1.0);
    scene.guards.take_down(scene.id("bob")).unwrap();
    scene.until_running(0.5, Behaviour::Retreat);
    scene.run(0.5);
    assert_eq!(scene.with_task(Task::Suppress), ["ann"]);
    assert_eq!(scene.act("ann"), Act::Suppress { at: EDGE });
    assert_eq!(scene.with_task(Task::FallBack), ["cat", "dan"]);
    scene.until(8.0, |scene| scene.task("ann") == Task::FallBack);
    assert!(scene.is_still("cat") && scene.is_still("dan"));
    scene.until(8.0, |scene| scene.is_still("ann"));
    scene.run(2.0);
    for name in scene.living() {
        assert!(
            !scene.guards.world().link(scene.id(name), player).unwrap().in_sight,
            "{name} is in the open"
        );
        assert!(scene.at(name)[0] < 18.0, "{name} fell back towards the enemy");
    }
    assert!(scene.closest() > 0.9);
}

#[test]
fn the_second_time_is_another_variation_and_quicker() {
    let (mut scene, player) = besieged(&squad(4));
    let first = scene.now();
    scene.guards.world_mut().remove_target(player).unwrap();
    scene.until(150.0, Scene::is_settled);
    let start = scene.now();
    scene.enemy(EDGE);
    scene.until_running(2.0, Behaviour::Unreachable);
    assert!(scene.now() - start < 0.7 * first);
    assert_eq!(scene.begun(), [(Behaviour::Unreachable, 0, false), (Behaviour::Unreachable, 1, true)]);
    scene.run(0.5);
    assert_eq!(scene.with_task(Task::HoldExit).len(), 2);
}

#[test]
fn they_wait_for_an_enemy_who_ducks_but_not_for_ever() {
    let (mut scene, player) = besieged(&squad(3));
    scene.guards.world_mut().remove_target(player).unwrap();
    scene.run(20.0);
    assert_eq!(scene.running(), [Behaviour::Unreachable]);
    scene.until(4.0, |scene| scene.stage("ann") == Stage::Hunting);
    assert_eq!(scene.running(), []);
}

#[test]
fn the_heavy_leads_and_another_takes_over() {
    let (mut scene, _) = besieged(&with_heavy());
    assert!(scene.did("dan").any(|kind| matches!(kind, GuardEventKind::GroupBegan { .. })));
    let dan = scene.id("dan");
    scene.guards.world_mut().remove_observer(dan).unwrap();
    scene.run(0.1);
    assert!(
        scene.did("ann").any(|kind| *kind == GuardEventKind::GroupLed { behaviour: Behaviour::Unreachable })
    );
    assert_eq!(scene.running(), [Behaviour::Unreachable]);
}

#[test]
fn another_takes_the_place_of_a_suppressor_who_falls() {
    let (mut scene, _) = besieged(&squad(4));
    scene.guards.take_down(scene.id("bob")).unwrap();
    scene.until(1.0, |scene| scene.task("ann") == Task::Suppress);
    scene.guards.take_down(scene.id("ann")).unwrap();
    scene.run(0.5);
    assert_eq!((scene.with_task(Task::Suppress).len(), scene.with_task(Task::FallBack).len()), (1, 1));
}

#[test]
fn a_guard_alone_keeps_watch_and_the_last_one_just_runs() {
    let (mut scene, _) = besieged(&squad(1));
    scene.run(5.0);
    assert!(scene.shoots("ann"));
    let (mut scene, _) = besieged(&squad(2));
    scene.guards.take_down(scene.id("bob")).unwrap();
    scene.until(1.0, |scene| scene.task("ann") == Task::FallBack);
    assert!(!scene.tasks("ann").contains(&Task::Suppress));
    scene.guards.take_down(scene.id("ann")).unwrap();
    scene.step();
    assert_eq!(scene.running(), []);
}

#[test]
fn it_is_over_when_the_enemy_comes_down() {
    let (mut scene, player) = besieged(&squad(3));
    scene.run(3.0);
    scene.guards.world_mut().move_target(player, [25.0, 10.0, 0.0]).unwrap();
    scene.until(2.5, |scene| !scene.running().contains(&Behaviour::Unreachable));
    scene.until(12.0, |scene| scene.living().iter().all(|name| scene.shoots(name)));
}

#[test]
fn those_at_the_foot_of_the_wall_fall_back_too() {
    let (mut scene, _) = besieged(&squad(4));
    scene.run(14.0);
    scene.guards.take_down(scene.id("ann")).unwrap();
    scene.until_running(0.5, Behaviour::Retreat);
    scene.run(19.0);
    for name in scene.living() {
        assert!(flat(scene.at(name), [EDGE[0], EDGE[1]]) > 14.0, "{name} is at {:?}", scene.at(name));
    }
}

#[test]
fn the_order_to_fall_back_is_answered_by_one_who_runs() {
    // The heavy leads from behind a hut, so another has to give the cover.
    let level = ROOF.to_owned() + &squad(3) + &post("dan", [10.0, 5.0], 0.0).replace("'guard'", "'heavy'");
    let lines = "exchange = [{ topic = 'retreat', lines = ['back', 'going'] }]";
    let mut scene = Scene::with_playbook(&level, only(lines));
    scene.enemy(EDGE);
    scene.guards.take_down(scene.id("bob")).unwrap();
    scene.until(6.0, |scene| scene.script().len() == 2);
    let (_, name, _) = scene.script()[1];
    assert_eq!((scene.with_task(Task::Suppress).len(), scene.task(name)), (1, Task::FallBack));
}
