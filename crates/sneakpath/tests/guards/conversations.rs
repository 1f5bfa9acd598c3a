//! Idle talk, and how it is broken off and taken up again.

use sneakpath::Observer;
use sneakpath::guards::{Chat, GuardEventKind, Playbook, Stage};

use crate::scenes::*;

pub const TALK: &str = "[[conversation]]
    name = 'talk'
    lines = [
      { text = 'one', seconds = 3 }, { text = 'two', seconds = 3 },
      { text = 'three', seconds = 3 }, { text = 'four', seconds = 3 },
    ]
    reaction = ['hush']
    break_out = ['going']
    rejoin = ['anyway']\n";

/// Side by side, so that neither sees the other.
pub fn pair() -> String {
    post("anna", [10.0, 10.0], 90.0) + &post("bo", [13.0, 10.0], 90.0)
}

pub fn turns(scene: &Scene) -> Vec<Chat> {
    let turn = |kind: &GuardEventKind| match kind {
        GuardEventKind::Conversation { turn, .. } => Some(*turn),
        _ => None,
    };
    scene.events.iter().filter_map(|event| turn(&event.kind)).collect()
}

#[test]
fn a_conversation_is_broken_off_and_rejoined_at_the_line_that_was_cut() {
    let mut scene = Scene::with_playbook(&pair(), only(TALK));
    scene.until(10.0, |scene| scene.says("bo") == Some("two"));
    scene.throw([8.0, 14.0], 10.0);
    scene.until(60.0, |scene| turns(scene).contains(&Chat::Ended));
    let expected = [
        "anna: one",
        "bo: two",
        "anna: hush",
        "anna: going",
        "bo: anyway",
        "bo: two",
        "anna: three",
        "bo: four",
    ];
    assert_eq!(scene.lines(), expected);
    assert_eq!(turns(&scene), [Chat::Began, Chat::BrokenOff, Chat::Rejoined, Chat::Ended]);
    assert_eq!(scene.did("bo").filter(|kind| **kind == GuardEventKind::CutOff).count(), 1);
    scene.run(200.0);
    assert_eq!(scene.lines().len(), 8, "it is not had again");
}

#[test]
fn a_second_interruption_falls_back_on_barks() {
    let barks = "bark = [{ moment = 'notice', lines = ['hm'] }, { moment = 'rejoin', lines = ['so'] }]\n";
    let mut scene = Scene::with_playbook(&pair(), only(&format!("{barks}{TALK}")));
    for line in ["one", "three"] {
        scene.until(60.0, |scene| scene.says("anna") == Some(line));
        scene.throw([8.0, 14.0], 10.0);
        scene.run(2.0);
    }
    scene.until(60.0, |scene| turns(scene).contains(&Chat::Ended));
    assert!(scene.lines().ends_with(&["anna: hm", "anna: so", "anna: three", "bo: four"].map(String::from)));
}

#[test]
fn talk_pauses_when_patrols_part_and_moves_nobody() {
    let walker = "[[guard]]\nname = 'bo'\nsenses = 'guard'\nroute = [{ at = [12, 10], wait = 4 }, { at = [30, 10] }]\n";
    let mut scene = Scene::with_playbook(&(post("anna", [10.0, 10.0], 90.0) + walker), only(TALK));
    while !turns(&scene).contains(&Chat::Ended) {
        scene.step();
        let due = scene.level.guard("bo").unwrap().pose(scene.now()).at;
        assert!(flat(scene.at("bo"), due) < 1e-6 && scene.now() < 60.0);
    }
    assert_eq!(turns(&scene), [Chat::Began, Chat::Paused, Chat::Rejoined, Chat::Ended]);
    assert_eq!(scene.lines(), ["anna: one", "bo: two", "anna: anyway", "anna: three", "bo: four"]);
}

#[test]
fn nobody_chats_in_passing_through_a_wall_with_a_dog_or_out_of_their_cast() {
    let walker =
        "[[guard]]\nname = 'bo'\nsenses = 'guard'\nroute = [{ at = [1, 13.7] }, { at = [30, 13.7] }]\n";
    let anna = post("anna", [10.0, 10.0], 90.0);
    let dog = post("rex", [12.0, 10.0], 90.0).replace("'guard'", "'dog'");
    let lens = "[[guard]]\nname = 'lens'\nradius = 0\nview = { angle = 60, range = 5 }\nroute = [{ at = [12, 10] }]\n";
    let cast = format!("{TALK}between = ['anna', 'cy']");
    for (level, talk) in [
        (anna.clone() + walker, TALK),
        (pair() + "[[wall]]\nrect = [11, 5, 12, 15]", TALK),
        (anna.clone() + &dog, TALK),
        (anna.clone() + lens, TALK),
        (pair(), &cast),
    ] {
        let mut scene = Scene::with_playbook(&level, only(talk));
        scene.run(30.0);
        assert_eq!(turns(&scene), [], "{level}");
    }
}

#[test]
fn an_alarm_ends_a_conversation_and_guards_on_edge_begin_none() {
    let mut scene = Scene::new(&pair());
    scene.run(3.0);
    let player = scene.player([11.5, 14.0]);
    scene.run(6.0);
    scene.guards.world_mut().remove_target(player).unwrap();
    scene.until(150.0, Scene::is_settled);
    scene.run(100.0);
    assert_eq!([scene.stage("anna"), scene.stage("bo")], [Stage::OnEdge; 2]);
    assert_eq!(turns(&scene), [Chat::Began, Chat::BrokenOff, Chat::Ended]);
}

#[test]
fn a_conversation_ends_whoever_is_removed_and_whenever() {
    for gone in [&["anna"][..], &["bo"], &["anna", "bo"]] {
        for seconds in [1.0, 3.7, 4.5, 6.0, 12.0] {
            let mut scene = Scene::with_playbook(&pair(), only(TALK));
            scene.run(f64::min(seconds, 5.0));
            if seconds > 5.0 {
                scene.throw([8.0, 14.0], 10.0);
                scene.run(seconds - 5.0);
            }
            let ids: Vec<_> = gone.iter().map(|name| scene.id(name)).collect();
            ids.into_iter().for_each(|id| scene.guards.world_mut().remove_observer(id).unwrap());
            scene.step();
            assert_eq!(turns(&scene).last(), Some(&Chat::Ended));
            scene.run(150.0);
            assert_eq!(turns(&scene).iter().filter(|turn| **turn == Chat::Ended).count(), 1);
            assert!(scene.is_settled());
        }
    }
}

#[test]
fn a_conversation_carries_on_in_a_new_playbook_or_ends_if_that_lacks_it() {
    let mut scene = Scene::with_playbook(&pair(), only(TALK));
    scene.until(10.0, |scene| scene.says("bo") == Some("two"));
    let first = "[[conversation]]\nname = 'other'\nlines = ['wrong', 'wrong', 'wrong']\n";
    scene.guards.set_playbook(only(&(first.to_owned() + &TALK.replace("three", "trois"))));
    scene.until(5.0, |scene| scene.says("anna") == Some("trois"));
    scene.guards.set_playbook(only(""));
    scene.run(20.0);
    assert_eq!(scene.lines(), ["anna: one", "bo: two", "anna: trois"]);
    assert_eq!(turns(&scene), [Chat::Began, Chat::Ended]);
}

#[test]
fn two_guards_have_each_built_in_conversation_once_with_a_rest_between() {
    let mut scene = Scene::new(&pair());
    scene.run(400.0);
    let count = Playbook::BUILT_IN.matches("[[conversation]]").count();
    assert_eq!(turns(&scene), [Chat::Began, Chat::Ended].repeat(count));
    let script = scene.script();
    assert_eq!(script.windows(2).filter(|pair| pair[1].0 - pair[0].0 > 30.0).count(), count - 1);
}

#[test]
fn guards_whom_the_game_moves_chat_once_they_have_stayed_together_and_miss_each_other() {
    let mut scene = Scene::with_playbook("", only(TALK));
    let [_, bo] = [10.0, 13.0].map(|x| {
        scene.guards.world_mut().add_observer(Observer::new("guard", [x, 10.0, 0.0], 90.0)).unwrap()
    });
    scene.until(5.0, |scene| turns(scene) == [Chat::Began]);
    assert!((3.0..4.0).contains(&scene.now()), "3 s, and up to two looks round");
    scene.guards.world_mut().remove_observer(bo).unwrap();
    let is_sure = |kind: &GuardEventKind| matches!(kind, GuardEventKind::Stage { to: Stage::Sure, .. });
    scene.until(25.0, |scene| scene.events.iter().any(|event| is_sure(&event.kind)));
}

#[test]
fn a_save_in_mid_conversation_opens_with_a_patched_playbook() {
    let mut scene = Scene::with_playbook(&pair(), only(TALK));
    scene.until(15.0, |scene| scene.says("anna") == Some("three"));
    let first = "[[conversation]]\nname = 'other'\nlines = ['wrong']\n";
    let patched = first.to_owned() + &TALK.replace("four", "quatre");
    let shortened = "conversation = [{ name = 'talk', lines = ['one'] }]";
    for (playbook, rest) in [(&patched[..], &["bo: quatre"][..]), (shortened, &[])] {
        let mut later = Scene::with_playbook(&pair(), only(playbook));
        later.guards.restore(&scene.guards.snapshot()).unwrap();
        later.run(10.0);
        assert_eq!(later.lines(), rest);
        assert_eq!(turns(&later), [Chat::Ended]);
    }
}
