//! Each bad call gives an error and leaves the world as it was.

use sneakpath::*;

use crate::scenes::*;

const NOT_NUMBERS: [f64; 4] = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 1e300];

/// A guard part-way to spotting the thief, in a level with one door and one lamp.
fn under_way() -> Scene {
    let tables = "door = [{ name = 'door', rect = [-3, -1, -2.9, 1] }]\nlight = [{ name = 'lamp', at = [9, 0], range = 10 }]";
    let mut scene = Scene::in_yard(tables, "", AHEAD);
    scene.run(1.0);
    scene
}

#[track_caller]
fn refuses<T>(world: &mut World, words: &str, call: impl FnOnce(&mut World) -> Result<T, Error>) {
    let before = (world.snapshot(), world.events().to_vec(), world.profiles().clone());
    let Err(error) = call(world) else { panic!("the call was accepted") };
    assert!(error.to_string().contains(words) && !error.fix().is_empty(), "{error}");
    assert!(
        before == (world.snapshot(), world.events().to_vec(), world.profiles().clone()),
        "the world changed"
    );
}

#[test]
fn a_step_must_be_a_sensible_time() {
    let mut scene = under_way();
    for seconds in NOT_NUMBERS.into_iter().chain([0.0, -0.0, -0.01, 10.01]) {
        refuses(&mut scene.world, "a step cannot be", |world| world.step(seconds));
    }
    scene.world.step(f64::MIN_POSITIVE).unwrap();
    assert_timeline(&contacts(&scene.run(2.0)), &[(2.0, "spotted")]);
}

#[test]
fn every_number_is_checked() {
    let Scene { mut world, guard, thief } = under_way();
    let world = &mut world;
    for bad in NOT_NUMBERS {
        for at in [[bad, 0.0, 0.0], [0.0, bad, 0.0], [0.0, 0.0, bad]] {
            refuses(world, "coordinate", |world| world.add_target(Target::at(at)));
            refuses(world, "coordinate", |world| world.move_target(thief, at));
            refuses(world, "coordinate", |world| world.add_observer(Observer::new("test", at, 0.0)));
            refuses(world, "coordinate", |world| world.move_observer(guard, Posture::new(at, 0.0)));
            refuses(world, "coordinate", |world| world.make_sound(Sound::new(SoundKind::Impact, at, 1.0)));
            refuses(world, "coordinate", |world| world.set_link(guard, thief, Awareness::Certain, at));
        }
        let upright = Posture::new(ORIGIN, 0.0);
        for posture in [Posture::new(ORIGIN, bad), upright.with_head(bad, 0.0), upright.with_head(0.0, bad)] {
            refuses(world, "head", |world| world.move_observer(guard, posture));
        }
    }
    for bad in NOT_NUMBERS.into_iter().chain([-1.0]) {
        refuses(world, "range", |world| world.make_sound(Sound::new(SoundKind::Impact, ORIGIN, bad)));
        refuses(world, "range", |world| world.speak(guard, thief, bad));
        refuses(world, "masking", |world| world.set_masking(guard, Some(bad)));
        refuses(world, "exposure", |world| {
            world.change_target(thief, |thief| (thief.team, thief.exposure) = (9, bad))
        });
        refuses(world, "smell", |world| world.change_target(thief, |thief| thief.smell = bad));
        refuses(world, "height", |world| world.change_target(thief, |thief| thief.height = bad));
        refuses(world, "light", |world| world.change_target(thief, |thief| thief.light = Some(bad)));
        refuses(world, "footing", |world| world.change_target(thief, |thief| thief.footing = Some(bad)));
    }
    for bad in [f64::NAN, -1.0] {
        refuses(world, "relax", |world| world.change_settings(|settings| settings.relax_beyond = bad));
        refuses(world, "off-screen", |world| {
            world.change_settings(|settings| settings.fairness.off_screen_beyond = Some(bad))
        });
    }
    refuses(world, "budget", |world| {
        world.change_settings(|settings| {
            (settings.difficulty, settings.ray_budget) = (Difficulty::Hard, Some(0))
        })
    });
}

#[test]
fn a_stale_target_is_refused_though_its_slot_is_in_use() {
    let Scene { mut world, guard, thief } = under_way();
    let world = &mut world;
    world.remove_target(thief).unwrap();
    world.add_target(silent(AHEAD)).unwrap();
    run(world, 1.0);
    let stale = "this target is not in the world";
    refuses(world, stale, |world| world.remove_target(thief));
    refuses(world, stale, |world| world.move_target(thief, ORIGIN));
    refuses(world, stale, |world| world.set_stance(thief, "run"));
    refuses(world, stale, |world| world.explain(guard, thief));
    refuses(world, stale, |world| world.set_door(0, true, Some(thief)));
    refuses(world, stale, |world| world.set_link(guard, thief, Awareness::Certain, ORIGIN));
    refuses(world, stale, |world| world.make_sound(Sound::new(SoundKind::Impact, ORIGIN, 5.0).by(thief)));
    refuses(world, "unaware", |world| world.speak(guard, thief, 5.0));
    assert_eq!(
        (world.target(thief), world.stance(thief), world.visibility(thief), world.link(guard, thief)),
        (None, None, None, None)
    );
}

#[test]
fn a_stale_observer_is_refused_though_its_slot_is_in_use() {
    let Scene { mut world, guard, thief } = under_way();
    let world = &mut world;
    world.remove_observer(guard).unwrap();
    world.add_observer(Observer::new("test", ORIGIN, 0.0)).unwrap();
    run(world, 1.0);
    let stale = "this observer is not in the world";
    refuses(world, stale, |world| world.remove_observer(guard));
    refuses(world, stale, |world| world.move_observer(guard, Posture::new(ORIGIN, 0.0)));
    refuses(world, stale, |world| world.resume_patrol(guard));
    refuses(world, stale, |world| world.set_alertness(guard, Alertness::Combat));
    refuses(world, stale, |world| world.set_flashlight(guard, Some(true)));
    refuses(world, stale, |world| world.set_on_screen(guard, true));
    refuses(world, stale, |world| world.set_masking(guard, None));
    refuses(world, stale, |world| world.set_link(guard, thief, Awareness::Certain, ORIGIN));
    refuses(world, stale, |world| world.speak(guard, thief, 5.0));
    refuses(world, stale, |world| world.explain(guard, thief));
    assert_eq!(
        (world.posture(guard), world.alertness(guard), world.flashlight(guard), world.links(guard).count()),
        (None, None, None, 0)
    );
}

#[test]
fn unknown_names_and_indices_are_refused() {
    let Scene { mut world, guard, thief } = under_way();
    let world = &mut world;
    refuses(world, "camera", |world| world.add_observer(Observer::new("camra", ORIGIN, 0.0)));
    refuses(world, "crouch", |world| world.set_stance(thief, "croutch"));
    refuses(world, "no door 1", |world| world.set_door(1, true, None));
    refuses(world, "no light 1", |world| world.set_light(1, true));
    refuses(world, "no patrol", |world| world.resume_patrol(guard));
    assert_eq!((world.door(1), world.light(1), world.guard("nobody")), (None, None, None));
}

#[test]
fn a_ray_is_answered_only_once() {
    let mut scene = under_way();
    scene.set(|settings| settings.batch_rays = true);
    scene.run(TICK);
    let ray = scene.world.pending_rays().next().unwrap();
    scene.world.answer_ray(ray.id, true).unwrap();
    refuses(&mut scene.world, "this ray", |world| world.answer_ray(ray.id, false));
}

#[test]
fn profiles_that_lack_a_name_in_use_are_refused() {
    let mut scene = under_way();
    refuses(&mut scene.world, "no profile named \"test\"", |world| world.set_profiles(Profiles::default()));
    scene.world.set_profiles(profiles("[[stance]]\nname = 'prone'")).unwrap();
    scene.stance("prone");
    refuses(&mut scene.world, "no stance named \"prone\"", |world| world.set_profiles(profiles("")));
}

#[test]
fn a_snapshot_cut_off_or_changed_anywhere_is_refused() {
    let mut scene = under_way();
    let saved = scene.world.snapshot();
    scene.run(1.0);
    for index in 0..saved.len() {
        refuses(&mut scene.world, "cut off", |world| world.restore(&saved[..index]));
        let mut changed = saved.clone();
        changed[index] ^= 1 << (index % 8);
        refuses(&mut scene.world, "snapshot", |world| world.restore(&changed));
    }
    refuses(&mut scene.world, "damaged", |world| world.restore(&[&saved[..], &[0]].concat()));
}

#[test]
fn a_foreign_snapshot_is_refused() {
    let mut scene = under_way();
    let mut newer = scene.world.snapshot();
    newer[8] = 99;
    refuses(&mut scene.world, "version 99", |world| world.restore(&newer));
    refuses(&mut scene.world, "not a Sneakpath snapshot", |world| {
        world.restore(b"version = 1\nbounds = [0, 0, 9, 9]")
    });
    let elsewhere = Scene::open("", AHEAD).world.snapshot();
    refuses(&mut scene.world, "another level", |world| world.restore(&elsewhere));
    refuses(&mut World::without_level(Profiles::default()), "no profile named", |world| {
        world.restore(&elsewhere)
    });
}

#[test]
fn a_name_in_another_letter_case_means_the_same_profile_or_stance() {
    let text = "version = 1\nstance = [{ name = 'Crouch', noise = 0.25 }]
        profile = [{ name = 'pup', based_on = 'DOG', shape = [{ cone = [9, 9], range = 1, detect = 1, stances = ['Run'] }] }]";
    let profiles = sneakpath::Profiles::from_toml(text).unwrap();
    assert_eq!((profiles.def().stances.len(), profiles.stance("crouch").unwrap().noise), (4, 0.25));
    assert_eq!(profiles.profile("pup").unwrap().smell, 3.0);
}
