//! Single lines, and who has the floor.

use sneakpath::guards::{GuardEventKind, Playbook, Stage};

use crate::scenes::*;

/// Throws something near a guard at [10, 10], and gives the first thing that it says, if any.
fn startle(scene: &mut Scene) -> Option<String> {
    let before = scene.script().len();
    scene.throw([12.0, 10.0], 4.0);
    scene.run(1.0);
    let line = scene.script().get(before).map(|line| line.2.to_owned());
    scene.until(40.0, Scene::is_settled);
    scene.run(15.0);
    line
}

#[test]
fn lines_go_from_specific_to_generic_and_return_when_they_have_cooled_down() {
    let playbook = only(
        "cooldown = { tier_1 = 400, tier_2 = 1000, tier_3 = 1000 }
        bark = [
          { moment = 'notice', tier = 3, lines = ['3'] },
          { moment = 'notice', tier = 2, cause = ['noise', 'voice'], lines = ['2'] },
          { moment = 'notice', tier = 1, cause = 'noise', lines = ['1a', '1b'] },
          { moment = 'notice', tier = 1, cause = 'sight', lines = ['wrong cause'] },
          { moment = 'notice', tier = 1, state = 'hunting', lines = ['wrong state'] },
        ]",
    );
    let mut scene = Scene::with_playbook(&post("anna", [10.0, 10.0], 0.0), playbook);
    let lines: Vec<String> = (0..5).map(|_| startle(&mut scene).unwrap_or_default()).collect();
    assert!(lines[..2] == ["1a", "1b"] || lines[..2] == ["1b", "1a"], "{lines:?}");
    assert_eq!(lines[2..], ["2", "3", ""]);
    scene.run(400.0);
    assert_eq!(startle(&mut scene).as_ref(), Some(&lines[0]), "the older of the two");
}

#[test]
fn a_table_replaces_its_own_cells_and_leaves_the_rest() {
    let text = "version = 1\nbark = [{ moment = 'notice', cause = 'noise', lines = ['Mine.'] }]";
    let mut scene =
        Scene::with_playbook(&post("anna", [10.0, 10.0], 0.0), Playbook::from_toml(text).unwrap());
    assert_eq!(startle(&mut scene).as_deref(), Some("Mine."));
    assert_eq!(scene.script().len(), 3, "it also goes, and dismisses it");
    assert_eq!(startle(&mut scene), None);

    let playbook = Playbook::from_toml(&text.replace("lines", "tier = 1, lines")).unwrap();
    let mut scene = Scene::with_playbook(&post("anna", [10.0, 10.0], 0.0), playbook);
    assert_eq!(startle(&mut scene).as_deref(), Some("Mine."));
    assert!(Playbook::BUILT_IN.contains(&startle(&mut scene).unwrap()));
    let tiers = scene.did("anna").filter_map(|kind| match kind {
        GuardEventKind::Said { tier, .. } => *tier,
        _ => None,
    });
    assert_eq!(tiers.collect::<Vec<_>>()[..4], [1, 1, 1, 2]);
}

#[test]
fn the_intent_holds_a_line_for_as_long_as_it_lasts() {
    let playbook =
        only("tuning.talk_speed = 10\nbark = [{ moment = 'notice', lines = ['Holà, qui va là?'] }]");
    let mut scene = Scene::with_playbook(&post("anna", [10.0, 10.0], 0.0), playbook);
    scene.throw([14.0, 10.0], 8.0);
    scene.until(1.0, |scene| scene.says("anna") == Some("Holà, qui va là?"));
    let began = scene.now();
    scene.until(5.0, |scene| scene.says("anna").is_none());
    assert!((scene.now() - began - (0.4 + 16.0 / 10.0)).abs() <= STEP + 1e-9);
    assert!(!scene.did("anna").any(|kind| *kind == GuardEventKind::CutOff));
}

#[test]
fn of_those_who_hear_a_noise_one_in_each_earshot_speaks_and_dogs_never_do() {
    let dog = post("rex", [4.0, 4.0], 0.0).replace("'guard'", "'dog'");
    let guards = dog + &post("anna", [4.0, 10.0], 0.0) + &post("bo", [4.0, 16.0], 0.0);
    let playbook = only("bark = [{ moment = 'notice', cause = 'noise', lines = ['a', 'b', 'c', 'd'] }]");
    let mut scene = Scene::with_playbook(&(guards + &post("cy", [34.0, 10.0], 180.0)), playbook);
    scene.throw([19.0, 10.0], 40.0);
    scene.run(10.0);
    assert!(["rex", "anna", "bo", "cy"].iter().all(|name| scene.stages(name).contains(&Stage::Suspicious)));
    let script = scene.script();
    assert_eq!(script.iter().map(|line| line.1).collect::<Vec<_>>(), ["anna", "cy"]);
    assert!(script[0].2 != script[1].2 && script[1].0 - script[0].0 < 0.2);
}

#[test]
fn an_urgent_line_cuts_off_a_lesser_one_and_a_cue_kept_waiting_is_dropped() {
    let playbook = only(
        "bark = [
          { moment = 'notice', cause = 'noise', lines = [{ text = 'long', seconds = 30 }] },
          { moment = 'go', lines = ['stale'] },
          { moment = 'notice', state = 'combat', lines = [{ text = 'urgent', seconds = 5 }] },
        ]",
    );
    let mut scene = Scene::with_playbook(&post("anna", [10.0, 10.0], 0.0), playbook);
    scene.throw([30.0, 10.0], 40.0);
    scene.run(6.0);
    scene.player([scene.at("anna")[0] + 4.0, 10.0]);
    scene.until(3.0, |scene| scene.says("anna") == Some("urgent"));
    assert_eq!(scene.lines(), ["anna: long", "anna: urgent"]);
    let cuts = |scene: &Scene| scene.did("anna").filter(|kind| **kind == GuardEventKind::CutOff).count();
    assert_eq!(cuts(&scene), 1);
    scene.guards.take_down(scene.id("anna")).unwrap();
    scene.step();
    assert_eq!(cuts(&scene), 2);
}

#[test]
fn a_guard_who_has_found_a_body_never_again_speaks_as_if_calm() {
    let playbook = only(
        "bark = [
          { moment = 'notice', cause = 'body', state = 'sure', lines = ['body'] },
          { moment = 'shout', lines = ['shout'] },
          { moment = 'radio', lines = ['radio'] },
          { moment = 'search', in_group = true, lines = ['spread out'] },
          { moment = 'search', in_group = false, lines = ['alone'] },
          { moment = 'give-up', cause = 'body', state = 'sure', lines = ['give up'] },
          { moment = 'dismiss', state = 'calm', lines = ['the wind'] },
          { moment = 'dismiss', state = 'on-edge', lines = ['still watching'] },
        ]",
    );
    let mut scene =
        Scene::with_playbook(&(post("anna", [10.0, 10.0], 0.0) + &post("bo", [16.0, 10.0], 0.0)), playbook);
    scene.guards.take_down(scene.id("bo")).unwrap();
    scene.until(120.0, |scene| scene.stage("anna") == Stage::OnEdge && scene.is_settled());
    startle(&mut scene);
    let said: Vec<&str> = scene.script().iter().map(|line| line.2).collect();
    assert_eq!(said, ["body", "shout", "radio", "alone", "give up", "still watching"]);
}

#[test]
fn in_a_whole_alarm_nobody_talks_over_anyone_in_earshot_or_repeats_a_line() {
    let names = ["a", "b", "c", "d", "e"];
    let guards: String = (0..5).map(|i| post(names[i], [10.0, 4.0 + 3.0 * i as f64], 0.0)).collect();
    let playbook = Playbook::from_toml("version = 1\ntuning.earshot = 100").unwrap();
    let mut scene = Scene::with_playbook(&guards, playbook);
    let mut player = None;
    for step in 0..(150.0 / STEP) as usize {
        match step {
            150 => scene.throw([16.0, 10.0], 12.0),
            900 => player = Some(scene.player([15.0, 10.0])),
            1200 => scene.guards.world_mut().remove_target(player.unwrap()).unwrap(),
            _ => {}
        }
        scene.step();
        assert!(names.iter().filter(|name| scene.says(name).is_some()).count() <= 1);
    }
    let barks = scene.events.iter().filter_map(|event| match &event.kind {
        GuardEventKind::Said { text, tier: Some(_), .. } => Some(text),
        _ => None,
    });
    let barks: Vec<_> = barks.collect();
    assert!(barks.len() >= 8, "{barks:?}");
    assert!((1..barks.len()).all(|i| !barks[..i].contains(&barks[i])), "{barks:?}");
}
