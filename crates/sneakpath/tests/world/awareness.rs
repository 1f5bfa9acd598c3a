//! Meters, levels, alertness and links.

use sneakpath::Alertness::*;
use sneakpath::Awareness::*;
use sneakpath::*;

use crate::scenes::*;

#[test]
fn a_link_holds_time_place_and_line_of_sight() {
    let mut scene = Scene::open("", AHEAD);
    scene.run(0.8);
    let link = scene.link().unwrap();
    assert_eq!(
        (link.awareness, link.at, link.sense, link.in_sight, link.hops),
        (Suspicious, AHEAD, Sense::Sight, true, 0)
    );
    assert_near(link.meter, 0.4);
    scene.put(AWAY);
    scene.run(1.0);
    let link = scene.link().unwrap();
    assert_eq!((link.at, link.in_sight), (AHEAD, false));
    assert_near(link.time, 0.8);
    assert_near(link.meter, 0.4 - 0.25 / 2.0);
}

#[test]
fn a_glimpse_drains_away_with_no_event() {
    let mut scene = Scene::open("", AHEAD);
    assert_eq!(scene.run(0.4), []);
    scene.put(AWAY);
    assert_eq!(scene.run(0.4), []);
    assert_near(scene.meter(), 0.1);
    assert_eq!(scene.run(0.5), []);
    assert_eq!(scene.link(), None);
}

#[test]
fn a_rise_skips_the_levels_passed_during_the_reaction() {
    let events = Scene::open("reaction = [1.75, 9, 9]", AHEAD).run(3.0);
    assert_timeline(&levels(&events), &[(2.25, Certain)]);
    assert_timeline(&alerts(&events), &[(2.25, Combat)]);
}

#[test]
fn a_threshold_once_crossed_is_noticed_though_the_target_has_gone() {
    let mut scene = Scene::open("reaction = [1, 0, 0]", AHEAD);
    scene.run(0.6);
    scene.put(AWAY);
    // The meter holds at 0.3 until then, and drains at 0.125 a second.
    assert_timeline(&levels(&scene.run(5.0)), &[(1.5, Suspicious), (3.9, Unaware)]);
}

#[test]
fn what_is_detected_at_once_gives_one_rise_in_the_same_step() {
    for changes in ["shape = [{ cone = [90, 90], range = 10, detect = 0 }]", "rise = 'jump'"] {
        let mut scene = Scene::open(changes, AWAY);
        scene.run(1.0);
        scene.put(AHEAD);
        assert_timeline(&levels(&scene.run(TICK)), &[(1.0 + TICK, Certain)]);

        let mut scene = Scene::open(changes, AHEAD);
        scene.light(0.0);
        scene.run(1.0);
        scene.light(1.0);
        assert_timeline(&levels(&scene.run(TICK)), &[(1.0 + TICK, Certain)]);
    }
}

const JUMP: &str = "rise = 'jump'\nreaction = [0.75, 0.5, 0.25]";

#[test]
fn a_jump_goes_to_the_level_that_the_stimulus_names() {
    for (light, level) in [(0.2, None), (0.3, Some(Suspicious)), (0.9, Some(Convinced)), (1.0, Some(Certain))]
    {
        let mut scene = Scene::open(JUMP, AHEAD);
        scene.light(light);
        assert_timeline(&levels(&scene.run(20.0)), level.map(|level| (0.75, level)).as_slice());
    }
}

#[test]
fn a_jump_waits_for_the_delay_of_the_present_level() {
    let mut scene = Scene::open(JUMP, AHEAD);
    scene.light(0.3);
    scene.run(2.0);
    scene.light(1.0);
    assert_timeline(&levels(&scene.run(2.0)), &[(2.5 + TICK, Certain)]);
}

#[test]
fn a_stimulus_shorter_than_the_delay_makes_no_jump() {
    let mut scene = Scene::open(JUMP, AHEAD);
    assert_eq!(scene.run(0.7), []);
    scene.put(AWAY);
    assert_eq!(scene.run(5.0), []);
}

#[test]
fn the_capacitor_visits_each_level_even_within_one_long_step() {
    let mut scene = Scene::open("", AWAY);
    scene.world.set_link(scene.guard, scene.thief, Certain, AHEAD).unwrap();
    scene.world.step(10.0).unwrap();
    let expected = [(0.0, Certain), (4.0, Convinced), (7.0, Suspicious), (9.0, Unaware)];
    assert_timeline(&levels(scene.world.events()), &expected);
}

#[test]
fn a_target_seen_again_just_as_it_is_lost_is_lost_first() {
    // Whether the two instants round the same way depends on the time, so try many.
    for wait in 0..40 {
        let mut scene =
            Scene::open("shape = [{ cone = [90, 90], range = 10, detect = 0 }]\nlose_after = 0.1", AHEAD);
        scene.run(f64::from(1 + wait) * TICK);
        scene.light(0.0);
        scene.run(0.1);
        scene.light(1.0);
        let words: Vec<&str> = contacts(&scene.run(0.1)).iter().map(|contact| contact.1).collect();
        assert_eq!(words, ["lost", "spotted"], "after {wait} ticks");
    }
}

#[test]
fn free_knowledge_follows_a_hidden_target_for_a_time_set_by_alertness() {
    // 0.6 s in view makes it wary, and 2.5 s brings combat.
    for (seen_for, free) in [(0.6, 0.5), (2.5, 1.0)] {
        let mut scene = Scene::open("free_knowledge = [0, 0.505, 0, 1.005]", AHEAD);
        scene.run(seen_for);
        scene.put([-5.0, 0.0, 0.0]);
        scene.walk([0.0, 1.0], 1.5);
        let link = scene.link().unwrap();
        assert_eq!((link.sense, link.in_sight), (Sense::FreeKnowledge, false));
        assert_near(link.at[1], free);
    }
}

#[test]
fn alertness_outlasts_awareness_and_never_returns_to_idle_after_a_search() {
    for (floor, calmed) in [("wary", 2), ("idle", 3)] {
        let mut scene = Scene::open(&format!("floor = '{floor}'"), AHEAD);
        assert_timeline(&alerts(&scene.run(3.0)), &[(0.5, Wary), (1.0, Searching), (2.0, Combat)]);
        scene.put(AWAY);
        // It stops being certain at 7 s, and then calms in 7, 6 and 5 s.
        assert_timeline(
            &alerts(&scene.run(60.0)),
            &[(14.0, Searching), (20.0, Wary), (25.0, Idle)][..calmed],
        );
    }
}

#[test]
fn a_guard_who_was_only_wary_returns_to_idle() {
    let mut scene = Scene::open("", AWAY);
    scene.world.set_link(scene.guard, scene.thief, Suspicious, AHEAD).unwrap();
    assert_timeline(&alerts(&scene.run(20.0)), &[(0.0, Wary), (7.0, Idle)]);
}

#[test]
fn alertness_sharpens_sight_and_hearing() {
    let sharp = "sharpen = [1, 2, 4, 4]";
    // A quarter of the meter at 0.5 a second, a quarter at 1 and a half at 2. Each gain starts at a tick.
    let events = Scene::open(sharp, AHEAD).run(2.0);
    assert_timeline(&levels(&events), &[(0.5, Suspicious), (0.75, Convinced), (1.0, Certain)]);

    let mut scene = Scene::open(sharp, AWAY);
    scene.alert(Wary);
    assert_near(scene.hears(Sound::new(SoundKind::Impact, [-15.0, 0.0, 1.0], 10.0)).unwrap().1, 0.25);
}

#[test]
fn the_game_can_lower_alertness_past_its_floor() {
    let mut scene = Scene::open("", AWAY);
    scene.alert(Combat);
    scene.run(1.0);
    scene.alert(Idle);
    assert_timeline(&alerts(&scene.run(30.0)), &[(1.0, Idle)]);
}

#[test]
fn the_game_can_make_and_wipe_links() {
    let mut scene = Scene::open("reaction = [5, 5, 5]", AWAY);
    let place = scene.world.new_place();
    assert_ne!(place, scene.world.new_place());
    scene.world.set_link(scene.guard, place, Convinced, AHEAD).unwrap();
    let link = scene.world.link(scene.guard, place).unwrap();
    assert_eq!((link.awareness, link.meter, link.at, link.sense), (Convinced, 0.5, AHEAD, Sense::Game));
    scene.run(1.0);
    scene.world.set_link(scene.guard, place, Unaware, AHEAD).unwrap();
    assert_eq!(scene.world.link(scene.guard, place), None);
    assert_timeline(&contacts(&scene.run(1.0)), &[(1.0, "forgotten")]);
}

#[test]
fn removing_an_observer_ends_what_it_knew() {
    let mut scene = Scene::open("", AHEAD);
    scene.run(3.0);
    scene.world.remove_observer(scene.guard).unwrap();
    assert_timeline(&contacts(&scene.run(1.0)), &[(3.0, "lost"), (3.0, "forgotten")]);
}
