//! Partners who go silent or missing.

use sneakpath::guards::{Cause, GuardEventKind, Stage, Task};

use crate::conversations::{TALK, pair};
use crate::scenes::*;

const CALLS: &str = "bark = [
    { moment = 'call-partner', lines = ['hello?', 'you there?'] },
    { moment = 'answer', lines = ['here', 'still here'] },
]\n";

/// Removes a guard and leaves no body, as if that were hidden at once.
fn spirit_away(scene: &mut Scene, name: &str) {
    let id = scene.id(name);
    scene.guards.world_mut().remove_observer(id).unwrap();
}

fn calls(scene: &Scene) -> Vec<f64> {
    scene
        .script()
        .iter()
        .filter(|line| ["hello?", "you there?"].contains(&line.2))
        .map(|line| line.0)
        .collect()
}

fn misses(scene: &Scene, name: &str, stage: Stage) -> bool {
    let is_it = |kind: &GuardEventKind| matches!(kind, GuardEventKind::Stage { to, cause: Some(Cause::Missing), .. } if *to == stage);
    scene.did(name).any(is_it)
}

#[test]
fn a_partner_who_goes_silent_is_called_to_looked_for_and_searched_for() {
    let mut scene = Scene::with_playbook(&pair(), only(&format!("{CALLS}{TALK}")));
    scene.until(5.0, |scene| scene.says("anna") == Some("one"));
    let began = scene.now();
    spirit_away(&mut scene, "bo");
    scene.until(15.0, |scene| misses(scene, "anna", Stage::Suspicious));
    // She finishes her line of 3 s, waits 2 s for his, calls, and waits 3 s more.
    assert!((5.0..5.6).contains(&(calls(&scene)[0] - began)));
    assert!((8.0..9.1).contains(&(scene.now() - began)));
    scene.until(15.0, |scene| misses(scene, "anna", Stage::Sure));
    assert!(flat(scene.at("anna"), [13.0, 10.0]) < 1.2);
    scene.until(100.0, Scene::is_settled);
    scene.run(100.0);
    assert_eq!(scene.stages("anna"), [Stage::Suspicious, Stage::Sure, Stage::OnEdge]);
}

#[test]
fn a_removal_that_is_neither_seen_nor_heard_changes_nothing() {
    let mut scene = Scene::with_playbook(&pair(), only(&format!("{CALLS}{TALK}")));
    scene.run(20.0);
    assert_eq!(scene.lines().last().unwrap(), "bo: four");
    spirit_away(&mut scene, "bo");
    let before = scene.events.len();
    scene.run(120.0);
    assert_eq!(scene.events[before..], []);
}

/// Anna walks east from behind a wall to Bo's post, and they have not yet met.
fn round() -> String {
    let anna = "[[guard]]\nname = 'anna'\nsenses = 'guard'\npatrol = 'back-and-forth'
        route = [{ at = [4, 3], wait = 10 }, { at = [4, 15] }, { at = [27, 15], wait = 5 }]\n";
    format!("{anna}{}[[wall]]\nrect = [6, 0, 7, 13]\n", post("bo", [30.0, 15.0], 270.0))
}

const NAMED: &str = "conversation = [{ name = 'a', between = ['anna', 'bo'], lines = [] }]\n";

#[test]
fn an_empty_post_is_noticed_when_it_comes_into_view() {
    let mut scene = Scene::with_playbook(&round(), only(&format!("{CALLS}{NAMED}")));
    scene.run(1.0);
    spirit_away(&mut scene, "bo");
    scene.until(40.0, |scene| !calls(scene).is_empty());
    let [x, y, _] = scene.at("anna");
    assert!(y == 15.0 && x > 10.0, "she sees 20 m at most, and called from {x}, {y}");
    scene.until(40.0, |scene| misses(scene, "anna", Stage::Sure));
    assert!(flat(scene.at("anna"), [30.0, 15.0]) < 1.2);
}

#[test]
fn a_stranger_is_not_missed_and_someone_once_met_is() {
    for (seconds, is_missed) in [(1.0, false), (60.0, true)] {
        let mut scene = Scene::with_playbook(&round(), only(CALLS));
        scene.run(seconds);
        spirit_away(&mut scene, "bo");
        scene.run(100.0);
        assert_eq!(misses(&scene, "anna", Stage::Sure), is_missed);
    }
}

#[test]
fn a_patrol_that_does_not_come_by_is_missed() {
    let level = round().replace("facing = 270", "facing = 180");
    let mut scene = Scene::with_playbook(&level, only(&format!("{CALLS}{NAMED}")));
    scene.run(1.0);
    spirit_away(&mut scene, "anna");
    scene.until(60.0, |scene| !calls(scene).is_empty());
    let due = scene.level.guard("anna").unwrap().pose(scene.now()).at;
    assert!(due[1] == 15.0 && due[0] > 10.0, "she was due at {due:?}");
    scene.until(40.0, |scene| misses(scene, "bo", Stage::Sure));
}

#[test]
fn a_partner_who_is_off_investigating_answers_and_causes_no_alarm() {
    let mut scene = Scene::with_playbook(&round(), only(&format!("{CALLS}{NAMED}")));
    scene.run(20.0);
    scene.throw([30.0, 2.0], 18.0);
    scene.run(120.0);
    assert!(scene.tasks("bo").contains(&Task::Investigate));
    let speakers: Vec<&str> = scene.script().iter().map(|line| line.1).collect();
    assert_eq!(speakers, ["anna", "bo"]);
    assert_eq!(scene.stages("anna"), []);
}

#[test]
fn a_partner_out_of_reach_of_a_call_who_turns_up_causes_no_alarm() {
    let deaf = "tuning = { radio_range = 0, earshot = 5 }\n";
    let mut scene = Scene::with_playbook(&round(), only(&format!("{deaf}{CALLS}{NAMED}")));
    scene.run(20.0);
    scene.throw([30.0, 2.0], 18.0);
    scene.run(120.0);
    assert!(misses(&scene, "anna", Stage::Suspicious));
    assert_eq!(scene.stages("anna"), [Stage::Suspicious, Stage::Unaware]);
}

#[test]
fn a_partner_who_does_not_come_back_is_looked_for_where_it_went() {
    let mut scene = Scene::with_playbook(&pair(), only(&format!("{CALLS}{TALK}")));
    scene.run(2.0);
    scene.throw([28.0, 4.0], 30.0);
    scene.until(30.0, |scene| scene.at("bo")[0] > 25.0);
    let gone = scene.now();
    spirit_away(&mut scene, "bo");
    scene.until(60.0, |scene| !calls(scene).is_empty());
    assert!((25.0..36.0).contains(&(scene.now() - gone)), "35 s after she last saw him");
    scene.until(40.0, |scene| misses(scene, "anna", Stage::Sure));
    assert!(flat(scene.at("anna"), [28.0, 4.0]) < 2.0);
}
