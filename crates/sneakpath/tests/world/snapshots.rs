//! Saving and carrying on.

use sneakpath::*;

use crate::busy;
use crate::scenes::*;

#[test]
fn saving_at_any_step_and_carrying_on_gives_the_events_of_the_unbroken_run() {
    const STEPS: u64 = 300;
    let level = busy::level();
    for (budget, batched) in [(None, false), (Some(3), false), (Some(5), true)] {
        let (mut unbroken, mut saves, mut events) =
            (busy::world(&level, budget, batched), Vec::new(), Vec::new());
        for step in 0..STEPS {
            // Saved with the game's changes made, so that sounds, moves and answers are in flight.
            let seconds = busy::prepare(&mut unbroken, step);
            saves.push((unbroken.snapshot(), seconds, events.len()));
            unbroken.step(seconds).unwrap();
            events.extend_from_slice(unbroken.events());
        }
        for kind in
            [SoundKind::Footstep, SoundKind::Door, SoundKind::Speech, SoundKind::Impact, SoundKind::Smell]
        {
            assert!(sounds(&events).iter().any(|sound| sound.1 == kind), "the scene has no {kind:?}");
        }
        assert!(contacts(&events).len() >= 6);

        for (step, (saved, seconds, told)) in (0..).zip(saves) {
            let mut world = World::new(&level).unwrap();
            world.restore(&saved).unwrap();
            assert!(world.snapshot() == saved);
            world.step(seconds).unwrap();
            let rest = [world.events().to_vec(), busy::play(&mut world, step + 1..STEPS)].concat();
            assert!(rest == events[told..], "saved at step {step} with {budget:?} rays");
            assert!(world.snapshot() == unbroken.snapshot(), "saved at step {step} with {budget:?} rays");
        }
    }
}

#[test]
fn a_running_world_can_be_wound_back() {
    let mut world = busy::world(&busy::level(), None, false);
    busy::play(&mut world, 0..100);
    let (saved, first) = (world.snapshot(), busy::play(&mut world, 100..300));
    world.restore(&saved).unwrap();
    assert_eq!(world.events(), []);
    assert!(!first.is_empty() && busy::play(&mut world, 100..300) == first);
}

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/world/fixtures");

/// The level and profiles of the stored snapshots.
fn stored_scene() -> Scene {
    let tables = "door = [{ name = 'door', rect = [-3, -1, -2.9, 1] }]
        light = [{ name = 'lamp', at = [9, 0], range = 10 }]
        guard = [{ name = 'sentry', view = { angle = 90, range = 4 }, route = [{ at = [0, 20] }, { at = [20, 20] }] }]";
    Scene::in_yard(tables, "", AHEAD)
}

#[test]
#[ignore = "run once for each new version of the snapshot, to store a fixture of it"]
fn store_a_snapshot() {
    let mut scene = stored_scene();
    scene.stance("run");
    scene.run(0.95);
    scene.set(|settings| (settings.batch_rays, settings.ray_budget) = (true, Some(5)));
    scene.run(0.05);
    scene.world.set_door(0, true, None).unwrap();
    scene.world.set_light(0, false).unwrap();
    scene.world.set_relation(1, 7, false);
    let place = scene.world.new_place();
    scene.world.set_link(scene.guard, place, Awareness::Suspicious, [1.0, 9.0, 0.0]).unwrap();
    scene.world.speak(scene.guard, scene.thief, 5.0).unwrap();
    scene.world.make_sound(Sound::new(SoundKind::Footstep, [0.0, 1.0, 1.0], 5.0)).unwrap();
    let saved = scene.world.snapshot();
    let path = format!("{FIXTURES}/snapshot-v{}.bin", saved[8]);
    assert!(!std::fs::exists(&path).unwrap(), "a released version's fixture must not change");
    std::fs::write(path, saved).unwrap();
}

#[test]
fn a_version_1_snapshot_still_opens() {
    let mut scene = stored_scene();
    scene.world.restore(&std::fs::read(format!("{FIXTURES}/snapshot-v1.bin")).unwrap()).unwrap();
    let world = &scene.world;
    assert_near(world.time(), 1.0);
    assert_near(scene.meter(), 0.5);
    assert_near(world.posture(world.guard("sentry").unwrap()).unwrap().at[0], 1.5);
    assert_eq!(
        (world.door(0), world.light(0), world.stance(scene.thief)),
        (Some(true), Some(false), Some("run"))
    );
    assert_eq!((world.settings().ray_budget, world.pending_rays().count()), (Some(5), 3));

    let events = scene.run(3.0);
    assert_timeline(&sounds(&events), &[(1.0 + TICK, SoundKind::Footstep)]);
    assert_timeline(&contacts(&events), &[(2.0, "spotted"), (3.0, "forgotten")]);
}
