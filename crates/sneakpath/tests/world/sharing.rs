//! Knowledge that passes between guards.

use sneakpath::Awareness::*;
use sneakpath::*;

use crate::scenes::*;

/// The scene's guard, made certain of a thief that nobody can see.
fn alarmed(changes: &str) -> Scene {
    let mut scene = Scene::open(changes, AWAY);
    scene.world.set_link(scene.guard, scene.thief, Certain, AHEAD).unwrap();
    scene
}

/// An ally `metres` north of the guard. Heading 0 looks past the others, and -90 at them.
fn ally(scene: &mut Scene, metres: f64, heading: f64) -> ObserverId {
    scene.world.add_observer(Observer::new("test", [0.0, metres, 0.0], heading)).unwrap()
}

fn knows(scene: &Scene, who: ObserverId) -> Option<(Awareness, Sense, u8, [f64; 3])> {
    scene.world.link(who, scene.thief).map(|link| (link.awareness, link.sense, link.hops, link.at))
}

#[test]
fn speech_passes_a_link_to_allies_in_earshot_after_their_reaction() {
    let mut scene = alarmed("reaction = [0.4, 0, 0]");
    let [near, far] = [9.0, 11.0].map(|metres| ally(&mut scene, metres, 0.0));
    scene.world.speak(scene.guard, scene.thief, 10.0).unwrap();
    assert_timeline(&levels(&scene.run(1.0)), &[(0.0, Certain), (0.4, Certain)]);
    assert_eq!(knows(&scene, near), Some((Certain, Sense::Speech, 1, AHEAD)));
    assert_eq!(knows(&scene, far), None);
}

#[test]
fn another_team_hears_only_a_voice() {
    let (mut scene, mut rival) = (alarmed(""), Observer::new("test", [0.0, 5.0, 0.0], -90.0));
    rival.team = 2;
    let rival = scene.world.add_observer(rival).unwrap();
    scene.world.speak(scene.guard, scene.thief, 10.0).unwrap();
    scene.run(1.0);
    let links: Vec<_> = scene.world.links(rival).map(|link| (link.sense, link.at)).collect();
    assert_eq!(links, [(Sense::Hearing, [0.0, 0.0, 1.65])]);
}

#[test]
fn a_rumour_stops_at_the_cascade_limit() {
    for limit in 0..4 {
        let mut scene = alarmed(&format!("cascade = {limit}"));
        let chain = [8.0, 16.0, 24.0, 32.0].map(|metres| ally(&mut scene, metres, 0.0));
        for speaker in [scene.guard].into_iter().chain(chain).take(limit + 1) {
            scene.world.speak(speaker, scene.thief, 10.0).unwrap();
            scene.run(0.1);
        }
        let informed = chain.map(|guard| knows(&scene, guard).is_some());
        assert_eq!(informed, [0, 1, 2, 3].map(|index| index < limit));
    }
}

#[test]
fn an_echo_leaves_first_hand_knowledge_as_it_was() {
    let mut scene = alarmed("");
    let other = ally(&mut scene, 8.0, 0.0);
    for speaker in [scene.guard, other] {
        scene.run(0.5);
        scene.world.speak(speaker, scene.thief, 10.0).unwrap();
    }
    assert_eq!(sounds(&scene.run(0.5)).len(), 1);
    assert_eq!(knows(&scene, scene.guard), Some((Certain, Sense::Game, 0, AHEAD)));
    assert_eq!(scene.world.link(other, scene.thief).unwrap().time, 0.0);
}

#[test]
fn old_news_makes_a_guard_surer_but_keeps_its_newer_place() {
    let mut scene = alarmed("");
    let (other, newer) = (ally(&mut scene, 8.0, 0.0), [1.0, 9.0, 0.0]);
    scene.run(1.0);
    scene.world.set_link(other, scene.thief, Suspicious, newer).unwrap();
    scene.world.speak(scene.guard, scene.thief, 10.0).unwrap();
    scene.run(0.5);
    assert_eq!(knows(&scene, other), Some((Certain, Sense::Speech, 1, newer)));
}

#[test]
fn watching_an_alarmed_ally_passes_on_one_level_less() {
    let mut scene = alarmed("");
    let chain = [8.0, 16.0, 24.0].map(|metres| ally(&mut scene, metres, -90.0));
    let turned_away = ally(&mut scene, -5.0, -90.0);
    scene.run(1.0);
    assert_eq!(knows(&scene, chain[0]), Some((Convinced, Sense::Observation, 1, AHEAD)));
    assert_eq!(knows(&scene, chain[1]), Some((Suspicious, Sense::Observation, 2, AHEAD)));
    assert_eq!((knows(&scene, chain[2]), knows(&scene, turned_away)), (None, None));
}

#[test]
fn observation_needs_a_clear_line_and_works_with_batched_rays() {
    for clear in [true, false] {
        let mut scene = alarmed("");
        let watcher = ally(&mut scene, 8.0, -90.0);
        // A player is near, so that the guards look about at every tick.
        scene.put([-15.0, 0.0, 0.0]);
        scene.set(|settings| settings.batch_rays = true);
        for _ in 0..30 {
            scene.run(TICK);
            for ray in scene.world.pending_rays().collect::<Vec<_>>() {
                assert_eq!((ray.observer, ray.target), (watcher, None));
                scene.world.answer_ray(ray.id, clear).unwrap();
            }
        }
        assert_eq!(knows(&scene, watcher).is_some(), clear);
    }
}

#[test]
fn two_guards_face_to_face_do_not_alarm_each_other_for_ever() {
    let mut scene = alarmed("cascade = 255");
    scene.stand(Posture::new(ORIGIN, 90.0));
    let other = ally(&mut scene, 5.0, -90.0);
    scene.run(1.0);
    assert!(knows(&scene, other).is_some());
    scene.run(20.0);
    assert_eq!((knows(&scene, scene.guard), knows(&scene, other)), (None, None));
}
