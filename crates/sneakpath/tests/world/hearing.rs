//! Sounds, footsteps and smells.

use sneakpath::SoundKind::*;
use sneakpath::*;

use crate::scenes::*;

/// Behind the guard, level with its body.
fn behind(kind: SoundKind, metres: f64, range: f64) -> Sound {
    Sound::new(kind, [-metres, 0.0, 1.0], range)
}

#[track_caller]
fn assert_strength(heard: Option<([f64; 3], f64)>, expected: f64) {
    assert_near(heard.expect("it is in range").1, expected);
}

#[test]
fn a_sound_weakens_with_distance_and_carries_further_to_keen_ears() {
    assert_strength(Scene::open("", AWAY).hears(behind(Impact, 4.0, 10.0)), 0.6);
    assert_eq!(Scene::open("", AWAY).hears(behind(Impact, 10.1, 10.0)), None);
    assert_strength(Scene::open("hearing = 2", AWAY).hears(behind(Impact, 15.0, 10.0)), 0.25);
    assert_eq!(Scene::open("hearing = 0", AWAY).hears(behind(Impact, 0.0, 10.0)), None);
}

#[test]
fn a_sound_by_nobody_makes_a_link_to_its_place() {
    let mut scene = Scene::open("alarm = { impact = 0.25 }", AWAY);
    scene.hears(behind(Impact, 4.0, 10.0));
    let link = scene.world.links(scene.guard).next().unwrap();
    assert!(matches!(link.subject, Subject::Place(_)));
    assert_eq!((link.at, link.sense, link.in_sight), ([-4.0, 0.0, 1.0], Sense::Hearing, false));
    // A sound at the edge of its range counts half, so one of strength 0.6 counts 0.8. A tick has passed.
    assert_near(link.meter, 0.25 * 0.8 - 0.25 * TICK);

    scene.hears(behind(Impact, 5.0, 10.0));
    assert_eq!(
        scene.world.links(scene.guard).map(|link| link.awareness).collect::<Vec<_>>(),
        [Awareness::Suspicious]
    );
    scene.hears(behind(Impact, 9.0, 10.0));
    assert_eq!(scene.world.links(scene.guard).count(), 2);
}

#[test]
fn sounds_alone_stop_at_the_hearing_limit() {
    for (changes, limit) in [("", Awareness::Convinced), ("hearing_limit = 'certain'", Awareness::Certain)] {
        let (mut scene, mut events) = (Scene::open(changes, AWAY), Vec::new());
        for _ in 0..5 {
            scene.world.make_sound(behind(Gunfire, 1.0, 50.0).by(scene.thief)).unwrap();
            events.extend(scene.run(0.1));
        }
        assert_timeline(&levels(&events), &[(0.0, limit)]);
        assert_eq!(contacts(&events), []);
    }
}

/// The footsteps heard in 1.5 s from a thief who shuffles about `metres` behind the guard.
fn footsteps(tables: &str, stance: &str, metres: f64) -> Vec<(f64, SoundKind)> {
    let mut scene = Scene::in_yard(tables, "", [-metres, -0.15, 0.0]);
    scene.world.change_target(scene.thief, |thief| thief.footing = None).unwrap();
    scene.stance(stance);
    sounds(&scene.walk([0.0, 0.2], 1.5))
}

#[test]
fn footsteps_have_the_range_and_beat_of_the_stance() {
    for (stance, range, stride, count) in
        [("run", 10.0, 0.3, 5), ("walk", 4.0, 0.5, 3), ("crouch", 1.0, 0.7, 2)]
    {
        let expected: Vec<_> = (1..=count).map(|step| (f64::from(step) * stride, Footstep)).collect();
        assert_timeline(&footsteps("", stance, range - 0.1), &expected);
        assert_eq!(footsteps("", stance, range + 0.1), []);
    }
}

#[test]
fn a_surface_scales_footsteps() {
    let surface = |loudness: f64| format!("surface = [{{ rect = [-20, -2, -1, 2], loudness = {loudness} }}]");
    assert_eq!(footsteps(&surface(2.0), "walk", 7.9).len(), 3);
    assert_eq!(footsteps(&surface(2.0), "walk", 8.1), []);
    assert_eq!(footsteps(&surface(0.5), "walk", 2.1), []);
}

#[test]
fn changing_stance_on_the_spot_makes_no_footstep() {
    let mut scene = Scene::open("", [-2.0, 0.0, 0.0]);
    scene.world.change_target(scene.thief, |thief| thief.footing = None).unwrap();
    // Short of a walk's stride, and past a run's.
    assert_eq!(scene.walk([0.0, 1.0], 0.4), []);
    scene.stance("run");
    assert_eq!(scene.run(2.0), []);
}

#[test]
fn background_noise_at_either_end_takes_its_share_of_the_range() {
    for rect in ["[-1, -1, 1, 1]", "[-7, -1, -2, 1]"] {
        let mut scene = Scene::in_yard(&format!("noise = [{{ rect = {rect}, masking = 0.5 }}]"), "", AWAY);
        assert_strength(scene.hears(behind(Impact, 4.0, 10.0)), 0.2);
        assert_eq!(scene.hears(behind(Impact, 6.0, 10.0)), None);
    }
    let mut scene = Scene::open("", AWAY);
    scene.world.set_masking(scene.guard, Some(0.2)).unwrap();
    assert_strength(scene.hears(behind(Impact, 4.0, 10.0)), 0.5);
    scene.world.set_masking(scene.guard, Some(1.0)).unwrap();
    assert_eq!(scene.hears(behind(Impact, 0.0, 10.0)), None);
}

#[test]
fn of_the_sounds_that_arrive_together_only_the_highest_priority_is_heeded() {
    for (shot_range, heeded) in [(20.0, Gunfire), (5.0, Footstep)] {
        let mut scene = Scene::open("", AWAY);
        scene.world.make_sound(behind(Footstep, 1.0, 5.0)).unwrap();
        scene.world.make_sound(behind(Gunfire, 10.0, shot_range)).unwrap();
        assert_eq!(sounds(&scene.run(1.0)), [(0.0, heeded)]);
    }
}

#[test]
fn a_smell_reaches_a_nose_once_a_second_whatever_the_noise() {
    for (nose, metres, whiffs) in [(2.0, 5.9, 3), (2.0, 6.1, 0), (0.0, 0.5, 0)] {
        let mut scene = Scene::open(&format!("smell = {nose}"), [-metres, 0.0, 0.0]);
        scene.world.change_target(scene.thief, |thief| thief.smell = 3.0).unwrap();
        scene.world.set_masking(scene.guard, Some(1.0)).unwrap();
        let events = scene.run(2.1);
        assert_timeline(&sounds(&events), &[(0.0, Smell), (1.0, Smell), (2.0, Smell)][..whiffs]);
        assert_eq!(scene.link().map(|link| link.sense), (whiffs > 0).then_some(Sense::Smell));
    }
}

#[test]
fn a_door_gives_away_whoever_moves_it() {
    let mut scene =
        Scene::in_yard("door = [{ name = 'door', rect = [-3.05, -1, -2.95, 1], noise = 12 }]", "", AWAY);
    scene.world.set_door(0, true, Some(scene.thief)).unwrap();
    assert_eq!(sounds(&scene.run(0.1)), [(0.0, Door)]);
    assert_eq!((scene.world.door(0), scene.link().unwrap().at), (Some(true), [-3.0, 0.0, 1.0]));
    // Neither a door that is open already nor one that the game moves makes a sound.
    scene.world.set_door(0, true, Some(scene.thief)).unwrap();
    scene.world.set_door(0, false, None).unwrap();
    assert_eq!(sounds(&scene.run(0.1)), []);
}

/// Two rooms that meet at x = -4, with no level. A gap at y = 3 makes a way of 5 m and 5 m from (-8, 0).
fn two_rooms(chokes: Vec<ChokeDef>) -> Scene {
    let room = |name, rect| AreaDef::new(name, Shape::Rect(rect), [0.0, 3.0]);
    let areas = vec![room("hall", [-4.0, -5.0, 5.0, 5.0]), room("store", [-12.0, -5.0, -4.0, 5.0])];
    let mut scene = Scene::open("", AWAY);
    scene.world.set_areas(Areas::new(AreasDef::new(areas, chokes)).unwrap());
    scene
}

#[test]
fn sound_crosses_a_choke_that_nobody_can_walk_and_comes_from_it() {
    assert_eq!(two_rooms(vec![]).hears(behind(Impact, 8.0, 20.0)), None);
    let mut grille = ChokeDef::point([0, 1], [-4.0, 3.0, 1.0]);
    grille.walkable = false;
    let (from, strength) = two_rooms(vec![grille]).hears(behind(Impact, 8.0, 20.0)).unwrap();
    from.into_iter().zip([-4.0, 3.0, 1.0]).for_each(|(found, expected)| assert_near(found, expected));
    assert_near(strength, 0.5);
}

#[test]
fn a_door_of_the_games_own_muffles_sound_while_shut() {
    let mut doorway = ChokeDef::point([0, 1], [-4.0, 3.0, 1.0]);
    (doorway.door, doorway.shut_loss) = (Some(2), 20.0);
    let mut scene = two_rooms(vec![doorway]);
    assert_eq!(scene.hears(behind(Impact, 8.0, 20.0)), None);
    assert!(scene.hears(behind(Gunfire, 8.0, 101.0)).is_some());
    scene.world.set_door(2, true, None).unwrap();
    assert!(scene.hears(behind(Impact, 8.0, 20.0)).is_some());
}

#[test]
fn the_stronger_sense_is_the_dominant_one() {
    // The sound's pulse is 0.65 * (1 + 0.5) / 2 = 0.49, and sight's is the light.
    for (light, sense) in [(0.6, Sense::Sight), (0.4, Sense::Hearing)] {
        let mut scene = Scene::open("", AHEAD);
        scene.light(light);
        scene.run(0.1);
        scene.hears(Sound::new(Impact, [5.0, 0.0, 1.0], 10.0).by(scene.thief));
        assert_eq!(scene.link().map(|link| (link.sense, link.in_sight)), Some((sense, true)));
    }
}
