//! Tactical lines between the guards of a group.

use sneakpath::guards::{Behaviour, GuardEventKind};

use crate::battles::*;
use crate::scenes::*;

const LINES: &str = "places = { Rooftop = 'tiles' }
    exchange = [
      { topic = 'unreachable', lines = [{ text = 'on the {place}', key = 'up-{place}' }, 'no way up', 'exits'] },
      { topic = 'unreachable', lines = ['out of reach', 'so?'] },
      { topic = 'unreachable', lines = ['alone'] },
      { topic = 'unreachable', again = true, lines = ['again', 'not again'] },
    ]";

fn besiege(level: &str, playbook: &str) -> Scene {
    let mut scene = Scene::with_playbook(level, only(playbook));
    scene.enemy(EDGE);
    scene.until_running(2.0, Behaviour::Unreachable);
    scene
}

fn said(scene: &Scene) -> Vec<&str> {
    scene.script().iter().map(|line| line.2).collect()
}

#[test]
fn the_leader_names_the_place_and_another_answers() {
    let mut scene = besiege(&(ROOF.to_owned() + &squad(2)), LINES);
    scene.run(8.0);
    assert_eq!(scene.lines(), ["ann: on the tiles", "bob: no way up", "ann: exits"]);
    let is_keyed = |kind: &GuardEventKind| matches!(kind, GuardEventKind::Said { key: Some(key), tier: None, .. } if key == "up-rooftop");
    assert!(scene.did("ann").any(is_keyed));
}

#[test]
fn a_place_with_no_tag_and_a_guard_with_only_a_dog_have_their_own_forms() {
    let mut scene = besiege(&(ROOF.replace(", tag = \"rooftop\"", "") + &squad(2)), LINES);
    scene.run(8.0);
    assert_eq!(said(&scene), ["out of reach", "so?"]);

    let dog = post("bob", [17.0, 8.0], 0.0).replace("'guard'", "'dog'");
    let mut scene = besiege(&(ROOF.to_owned() + &squad(1) + &dog), LINES);
    scene.run(8.0);
    assert_eq!(scene.lines(), ["ann: alone"]);
}

#[test]
fn the_second_time_has_the_again_variant_or_else_another_variation() {
    let first_time_only = LINES.replace("'unreachable', again", "'flank', again");
    for (playbook, second) in [(LINES, ["again", "not again"]), (&first_time_only, ["out of reach", "so?"])] {
        let mut scene = Scene::with_playbook(&(ROOF.to_owned() + &squad(2)), only(playbook));
        for _ in 0..2 {
            let player = scene.enemy(EDGE);
            scene.run(8.0);
            scene.guards.world_mut().remove_target(player).unwrap();
            scene.until(150.0, Scene::is_settled);
        }
        assert_eq!(said(&scene)[3..], second);
    }
}

#[test]
fn another_takes_over_the_part_of_a_speaker_who_is_removed_and_nobody_answers_themselves() {
    for (count, lines) in [(3, 3), (2, 1)] {
        let mut scene = besiege(&(ROOF.to_owned() + &squad(count)), LINES);
        let bob = scene.id("bob");
        scene.guards.world_mut().remove_observer(bob).unwrap();
        scene.run(8.0);
        assert_eq!(scene.lines(), ["ann: on the tiles", "cat: no way up", "ann: exits"][..lines]);
    }
}

#[test]
fn newer_tactics_take_over_from_older_at_the_end_of_a_line() {
    let lines =
        LINES.replace("exchange = [", "exchange = [{ topic = 'retreat', lines = ['back', 'going'] },");
    let mut scene = besiege(&(ROOF.to_owned() + &squad(4)), &lines);
    scene.guards.take_down(scene.id("dan")).unwrap();
    scene.run(8.0);
    assert_eq!(said(&scene), ["on the tiles", "back", "going"]);
}

#[test]
fn the_built_in_lines_call_out_a_rooftop_amid_the_shouting() {
    let mut scene = Scene::new(&(ROOF.to_owned() + &squad(4)));
    scene.enemy(EDGE);
    scene.run(12.0);
    let before = scene.script().len();
    scene.guards.take_down(scene.id("bob")).unwrap();
    scene.run(12.0);
    let script = said(&scene);
    assert!(
        [&script[..before], &script[before..]]
            .iter()
            .all(|part| part.iter().any(|line| line.contains("rooftop")))
    );
    assert!(
        scene.script().iter().any(|line| line.2.contains("rooftop") && line.0 < 3.0),
        "it is said at once"
    );
}
