//! Doors, lights, windows and bodies that are not as they should be.

use sneakpath::guards::{Changed, GuardEventKind, Stage, Task};

use crate::scenes::*;

const DOORWAY: &str = "wall = [{ rect = [20, 0, 20.2, 9] }, { rect = [20, 10.2, 20.2, 20] }]
    door = [{ name = 'store', rect = [20, 9, 20.2, 10.2] }]\n";

fn claims(scene: &Scene) -> Vec<Changed> {
    let claim = |kind: &_| if let GuardEventKind::Claimed { what, .. } = kind { Some(*what) } else { None };
    scene.events.iter().filter_map(|event| claim(&event.kind)).collect()
}

#[test]
fn the_first_witness_of_an_open_door_goes_and_shuts_it() {
    let mut scene =
        Scene::new(&(DOORWAY.to_owned() + &post("ann", [14.0, 9.5], 0.0) + &post("bob", [13.0, 11.0], 0.0)));
    scene.guards.world_mut().set_door(0, true, None).unwrap();
    scene.run(1.0);
    scene.until(30.0, Scene::is_settled);
    assert_eq!(claims(&scene), [Changed::Door(0)]);
    assert_eq!(scene.guards.world().door(0), Some(false));
    assert_eq!(
        ["ann", "bob"].iter().filter(|name| scene.tasks(name).contains(&Task::Investigate)).count(),
        1
    );
}

#[test]
fn a_change_goes_unnoticed_once_it_is_put_back_or_old_or_if_a_guard_made_it() {
    // Ann turns to face the door after `wait` seconds.
    for (wait, shuts, by_guard, is_noticed) in
        [(5, false, false, true), (5, true, false, false), (95, false, false, false), (5, false, true, false)]
    {
        let ann = format!(
            "[[guard]]\nname = 'ann'\nsenses = 'guard'\nfacing = 180
            route = [{{ at = [14, 9.5], wait = {wait}, look = [180, 0] }}]"
        );
        let mut scene = Scene::new(&(DOORWAY.to_owned() + &ann));
        if by_guard {
            scene.guards.use_door(0, true)
        } else {
            scene.guards.world_mut().set_door(0, true, None)
        }
        .unwrap();
        scene.run(2.0);
        scene.guards.world_mut().set_door(0, !shuts, None).unwrap();
        scene.run(f64::from(wait) + 1.0);
        assert_eq!(claims(&scene).len(), usize::from(is_noticed));
    }
}

#[test]
fn a_lamp_put_out_lures_a_guard_who_lights_it_again() {
    let lamp = "ambient = 0.1\nlight = [{ name = 'lamp', at = [20, 10], range = 9 }]\n";
    let mut scene = Scene::new(&(lamp.to_owned() + &post("ann", [14.0, 10.0], 180.0)));
    scene.guards.world_mut().set_light(0, false).unwrap();
    scene.until(15.0, |scene| scene.guards.world().light(0) == Some(true));
    assert!(flat(scene.at("ann"), [20.0, 10.0]) < 1.5);
    scene.until(20.0, Scene::is_settled);
    assert_eq!(claims(&scene), [Changed::Light(0)]);
}

#[test]
fn a_body_starts_a_search_and_afterwards_a_window_is_proof_enough() {
    let mut scene = Scene::new(&(post("ann", [14.0, 10.0], 0.0) + &post("bob", [20.0, 10.0], 0.0)));
    let body = scene.guards.take_down(scene.id("bob")).unwrap();
    scene.until(15.0, |scene| scene.task("ann") == Task::Search);
    scene.until(90.0, Scene::is_settled);
    scene.run(30.0);
    assert!(scene.is_settled() && scene.stage("ann") == Stage::OnEdge);
    scene.guards.report(Changed::Window(0), [18.0, 10.0, 0.0]).unwrap();
    scene.until(1.0, |scene| scene.stage("ann") == Stage::Sure);
    assert_eq!(claims(&scene), [Changed::Body(body), Changed::Window(0)]);
}

#[test]
fn a_claim_is_freed_when_its_witness_is_removed() {
    let mut scene =
        Scene::new(&(DOORWAY.to_owned() + &post("ann", [14.0, 9.5], 0.0) + &post("bob", [13.0, 11.0], 0.0)));
    scene.guards.world_mut().set_door(0, true, None).unwrap();
    scene.until(1.0, |scene| claims(scene).len() == 1);
    let first =
        scene.events.iter().find(|event| matches!(event.kind, GuardEventKind::Claimed { .. })).unwrap().guard;
    scene.guards.world_mut().remove_observer(first).unwrap();
    scene.until(20.0, |scene| scene.guards.world().door(0) == Some(false));
    assert_eq!(claims(&scene).len(), 2);
}

#[test]
fn a_body_that_keeps_coming_into_view_is_searched_round_once() {
    let lens = "[[guard]]\nname = 'lens'\nsenses = 'camera'\nroute = [{ at = [20, 10], wait = 25, look = [0, 180] }]\n";
    let mut scene =
        Scene::new(&[lens, &post("ann", [24.0, 10.0], 0.0), &post("bob", [5.0, 5.0], 180.0)].concat());
    let ann = scene.id("ann");
    scene.guards.take_down(ann).unwrap();
    scene.until(10.0, |scene| scene.stage("lens") == Stage::Sure);
    scene.until(150.0, Scene::is_settled);
}

#[test]
fn searchers_who_pass_a_body_that_has_been_found_do_not_raise_the_alarm_again() {
    let posts =
        [post("ann", [14.0, 10.0], 0.0), post("bob", [20.0, 10.0], 0.0), post("cy", [26.0, 10.0], 0.0)];
    let mut scene = Scene::new(&posts.concat());
    scene.guards.take_down(scene.id("bob")).unwrap();
    scene.until(15.0, |scene| scene.stage("cy") == Stage::Sure);
    scene.until(90.0, Scene::is_settled);
    let calls = |name| scene.did(name).filter(|kind| matches!(kind, GuardEventKind::Called { .. })).count();
    // One shout and one radio call.
    assert_eq!([calls("ann"), calls("cy")], [2, 0]);
}

#[test]
fn a_guard_who_falls_in_a_fight_is_not_found_afterwards() {
    let mut scene = Scene::new(&(post("ann", [14.0, 10.0], 0.0) + &post("bob", [17.0, 11.0], 0.0)));
    let player = scene.player([21.0, 10.0]);
    scene.until(5.0, |scene| [scene.stage("ann"), scene.stage("bob")] == [Stage::Combat; 2]);
    scene.guards.take_down(scene.id("bob")).unwrap();
    scene.guards.world_mut().remove_target(player).unwrap();
    scene.until(150.0, Scene::is_settled);
    scene.run(10.0);
    assert_eq!(claims(&scene), []);
}
