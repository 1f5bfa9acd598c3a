//! Saving and carrying on.

use sneakpath::guards::{Guards, Stage, Task};
use sneakpath::*;

use crate::scenes::*;
use crate::storms::*;

fn play(guards: &mut Guards, level: &Level, seed: u64, step: u64) {
    let seconds = prepare(guards, level, seed, step);
    guards.step(seconds).unwrap();
}

#[test]
fn guards_restored_at_any_step_give_the_output_of_the_unbroken_run() {
    let (mut tasks, mut on_links, mut in_doorways, mut talking) = (Vec::new(), 0, 0, 0);
    for seed in seeds(4) {
        let level = house(seed);
        let (mut unbroken, mut twin) = (guards(&level), guards(&level));
        for step in 0..1200 {
            let seconds = prepare(&mut unbroken, &level, seed, step);
            prepare(&mut twin, &level, seed, step);
            if step % 7 == 0 {
                // Saved with the game's changes made. Now and then the twin is a new one, with nothing left over.
                twin = if step % 140 == 0 { guards(&level) } else { twin };
                twin.restore(&unbroken.snapshot()).unwrap();
                for id in twin.world().observers() {
                    talking +=
                        usize::from(twin.explain(id).is_ok_and(|account| account.conversation.is_some()));
                    let at = twin.world().posture(id).unwrap().at;
                    let Some(intent) = twin.intent(id).filter(|intent| intent.task != Task::Patrol) else {
                        continue;
                    };
                    tasks.push(intent.task);
                    on_links += usize::from(at[2] > 0.3 && at[2] < 2.9);
                    in_doorways += level
                        .def()
                        .doors
                        .iter()
                        .filter(|door| crate::soak::clearance(&door.shape, at) < 0.2)
                        .count();
                }
            }
            unbroken.step(seconds).and(twin.step(seconds)).unwrap();
            assert_eq!(output(&unbroken), output(&twin), "seed {seed}, step {step}");
            assert_eq!(unbroken.world().events(), twin.world().events(), "seed {seed}, step {step}");
        }
        assert!(unbroken.snapshot() == twin.snapshot(), "seed {seed}");
    }
    assert!([Task::Investigate, Task::Search, Task::Engage].iter().all(|task| tasks.contains(task)));
    assert!(on_links > 0 && in_doorways > 0 && talking > 0, "{on_links} {in_doorways} {talking}");
}

#[test]
fn running_guards_can_be_wound_back() {
    let level = house(1);
    let mut guards = guards(&level);
    (0..400).for_each(|step| play(&mut guards, &level, 1, step));
    let saved = guards.snapshot();
    let runs = [(); 2].map(|()| {
        guards.restore(&saved).unwrap();
        assert_eq!(guards.events(), []);
        Vec::from_iter((400..900).map(|step| (play(&mut guards, &level, 1, step), output(&guards))))
    });
    assert!(runs[0] == runs[1] && runs[0][0] != runs[0][499]);
}

#[test]
fn a_wrong_snapshot_is_refused_and_changes_nothing() {
    let (mut scene, other) = (stored_scene(), Scene::new(&post("zed", [5.0, 5.0], 0.0)));
    let early = scene.guards.snapshot();
    scene.throw([12.0, 10.0], 15.0);
    scene.run(3.0);
    let (before, plain) = (scene.guards.snapshot(), scene.guards.world().snapshot());
    let mut refusal = |bytes: &[u8]| scene.guards.restore(bytes).unwrap_err().to_string();
    for index in 0..early.len() {
        assert!(refusal(&early[..index]).contains("cut off or damaged"));
        refusal(&[&early[..index], &[early[index] ^ 4], &early[index + 1..]].concat());
    }
    assert!(refusal(&plain).contains("`Guards::snapshot`"));
    assert!(refusal(&other.guards.snapshot()).contains("another level"));
    assert!(refusal(&[&early[..8], &[2], &early[9..]].concat()).contains("version 2"));
    assert!(scene.guards.world_mut().restore(&early).unwrap_err().to_string().contains("`World::snapshot`"));
    assert!(scene.guards.snapshot() == before);
}

#[test]
fn a_save_from_before_the_level_was_patched_opens_and_carries_on() {
    for seed in seeds(3) {
        let level = house(seed);
        // With no inner walls there are other places and few chokes, and with wider bounds, more places.
        let patches: [fn(&mut LevelDef); 2] = [|def| def.walls.clear(), |def| def.bounds[0] -= 7.0];
        let mut patched = patches.map(|patch| {
            let mut def = level.def().clone();
            patch(&mut def);
            guards(&Level::new(def).unwrap())
        });
        let mut old = guards(&level);
        for step in 0..1200 {
            play(&mut old, &level, seed, step);
            for new in &mut patched {
                if step % 40 == 0 {
                    new.restore(&old.snapshot()).unwrap();
                    let stage = |guards: &Guards, id| guards.intent(id).map(|intent| intent.stage);
                    assert!(old.world().observers().all(|id| stage(&old, id) == stage(new, id)));
                    new.debug_chances(|place| panic!("{place:?} is of the old map"));
                } else {
                    play(new, &level, seed, step);
                }
            }
        }
    }
}

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/guards/fixtures");

fn stored_scene() -> Scene {
    let fittings = "wall = [{ rect = [20, 0, 20.2, 9.5] }, { rect = [20, 10.5, 20.2, 20] }]
        door = [{ name = 'door', rect = [20, 9.5, 20.2, 10.5] }]\n";
    Scene::new(&[fittings, &post("ann", [8.0, 10.0], 0.0), &post("bob", [8.0, 14.0], 0.0)].concat())
}

#[test]
#[ignore = "run once for each new version of the snapshot, to store a fixture of it"]
fn store_a_snapshot() {
    let mut scene = stored_scene();
    scene.guards.lock_door(0, true).unwrap();
    scene.guards.world_mut().make_sound(Sound::new(SoundKind::Gunfire, [17.0, 5.0, 1.0], 40.0)).unwrap();
    scene.run(2.0);
    let saved = scene.guards.snapshot();
    let path = format!("{FIXTURES}/snapshot-v{}.bin", saved[8]);
    assert!(!std::fs::exists(&path).unwrap(), "a released version's fixture must not change");
    std::fs::create_dir_all(FIXTURES).unwrap();
    std::fs::write(path, saved).unwrap();
}

#[test]
fn a_version_1_snapshot_still_opens() {
    let mut scene = stored_scene();
    scene.guards.restore(&std::fs::read(format!("{FIXTURES}/snapshot-v1.bin")).unwrap()).unwrap();
    assert!((scene.now() - 2.0).abs() < 1e-9);
    assert_eq!((scene.stage("ann"), scene.task("ann")), (Stage::Hunting, Task::Investigate));
    let account = scene.guards.explain(scene.id("ann")).unwrap();
    assert_eq!((account.belief.unwrap().at, account.with), ([17.0, 5.0, 1.0], vec![scene.id("bob")]));
    scene.until(5.0, |scene| flat(scene.at("ann"), [17.0, 5.0]) < 1.5);
    scene.until(120.0, |scene| {
        assert_eq!(scene.guards.world().door(0), Some(false), "it was locked");
        scene.is_settled()
    });
}
