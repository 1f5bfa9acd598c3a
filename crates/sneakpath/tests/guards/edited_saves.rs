//! Snapshots that were changed and given a checksum to match.

use sneakpath::guards::{Behaviour, Playbook, Task};
use sneakpath::{Level, Sound, SoundKind};

use crate::scenes::*;

/// The bytes of a snapshot's tag, version and checksum.
const HEAD: usize = 16;

/// The checksum of the world's snapshot, which the guards' holds after its length, and then their own.
fn sealed(mut bytes: Vec<u8>, world_length: usize) -> Vec<u8> {
    let world = HEAD + 2;
    for (start, end) in [(world, world + world_length), (0, bytes.len())] {
        let sum = crc32fast::hash(&bytes[start + HEAD..end]);
        bytes[start + HEAD - 4..start + HEAD].copy_from_slice(&sum.to_le_bytes());
    }
    bytes
}

/// Two guards outside a small dead end, who have just heard the player fire in it.
fn cornered() -> Scene {
    let text = "version = 1\nbounds = [0, 0, 10, 5]\nplayer = { start = [1, 1] }\ngoal = { at = [1, 2] }
        wall = [{ rect = [6, 0, 6.2, 2] }, { rect = [6, 3.2, 6.2, 5] }]
        light = [{ name = 'lamp', at = [2, 2], range = 4 }]\n";
    let text = [text, &post("ann", [3.0, 2.6], 0.0), &post("bob", [2.0, 2.0], 0.0)].concat();
    let mut scene = Scene::of(Level::from_toml(&text).unwrap(), Playbook::default());
    let player = scene.player([9.0, 2.6]);
    let shot = Sound::new(SoundKind::Gunfire, [9.0, 2.6, 1.0], 40.0).by(player);
    scene.guards.world_mut().make_sound(shot).unwrap();
    scene
}

/// Restores the scene's snapshot with each byte changed in turn, and steps whatever opens.
fn edit_every_byte(scene: &mut Scene) {
    let (saved, world_length) = (scene.guards.snapshot(), scene.guards.world().snapshot().len());
    assert!(sealed(saved.clone(), world_length) == saved);
    let mut opened = 0;
    for index in HEAD..saved.len() {
        // This makes an index too high, and a number huge, infinite or not one at all.
        let mut edited = saved.clone();
        edited[index] = 0x7F;
        if scene.guards.restore(&sealed(edited, world_length)).is_ok() {
            opened += 1;
            scene.guards.step(0.3).unwrap();
        }
    }
    // Seven of each number's eight bytes leave it much as it was.
    assert!(opened > saved.len() / 2, "{opened} of {}", saved.len());
    scene.guards.restore(&saved).unwrap();
}

#[test]
fn no_edit_of_one_byte_makes_a_step_panic_or_hang() {
    let mut scene = cornered();
    let is_besieging = |scene: &Scene| {
        scene
            .guards
            .explain(scene.id("ann"))
            .unwrap()
            .group
            .is_some_and(|group| group.0 == Behaviour::Cornered)
    };
    scene.until(20.0, is_besieging);
    edit_every_byte(&mut scene);
    let player = scene.guards.world().targets().next().unwrap();
    scene.guards.world_mut().remove_target(player).unwrap();
    scene.until(120.0, |scene| [scene.task("ann"), scene.task("bob")].contains(&Task::Search));
    scene.run(1.0);
    edit_every_byte(&mut scene);
}

#[test]
fn a_number_that_no_game_reaches_is_refused_and_changes_nothing() {
    let mut scene = cornered();
    let other = scene.player([4.0, 4.0]);
    scene.guards.world_mut().change_target(other, |target| target.height = 0.77).unwrap();
    let (saved, world_length) = (scene.guards.snapshot(), scene.guards.world().snapshot().len());
    let at = |number: f64| saved.windows(8).position(|bytes| bytes == number.to_le_bytes()).unwrap();
    let with = |old: f64, new: f64| {
        sealed([&saved[..at(old)], &new.to_le_bytes(), &saved[at(old) + 8..]].concat(), world_length)
    };
    // 40 is the range of the shot, which is still on its way. No call would give a target a height below 0.
    for (old, new) in [(40.0, f64::NAN), (40.0, f64::INFINITY), (40.0, -1e13), (0.77, -0.77)] {
        assert!(scene.guards.restore(&with(old, new)).unwrap_err().to_string().contains("damaged"));
        assert!(scene.guards.snapshot() == saved);
    }
    scene.guards.restore(&with(40.0, 30.0)).unwrap();
}
