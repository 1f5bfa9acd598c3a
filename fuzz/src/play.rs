//! A small house, and a game that makes every kind of call on whatever was read.

use std::hint::black_box;
use std::sync::LazyLock;

use sneakpath::guards::{Guards, Playbook};
use sneakpath::{Level, Sound, SoundKind, Target, World};

use crate::accepted;

pub static HOUSE: LazyLock<Level> =
    LazyLock::new(|| Level::from_toml(include_str!("../seeds/native/house")).expect("the seed is a level"));

pub fn staffed(level: &Level, playbook: Playbook) -> Option<Guards> {
    let mut guards = accepted(World::new(level).and_then(|world| Guards::new(world, playbook)))?;
    guards.set_mover(true);
    Some(guards)
}

/// The player shows and is heard, and a guard is taken down. Whatever that leads to must be saved and restored.
pub fn raid(guards: &mut Guards, [x, y]: [f64; 2], steps: u32) {
    let world = guards.world_mut();
    let player = world.add_target(Target::at([x, y, 0.0])).expect("it is within the limits");
    world.make_sound(Sound::new(SoundKind::Impact, [x, y, 0.1], 20.0)).expect("so is this");
    for step in 0..steps {
        guards.world_mut().move_target(player, [x + 0.3 * f64::from(step), y, 0.0]).expect("and this");
        guards.step(0.25).expect("and this");
    }
    carry_on(guards);
    guards.restore(&guards.snapshot()).expect("a snapshot from a real game opens");
}

pub fn carry_on(guards: &mut Guards) {
    for (turn, seconds) in [0.01, 0.1, 0.3, 0.3].into_iter().enumerate() {
        let ids: Vec<_> = guards.world().observers().collect();
        if turn % 3 == 0 {
            ids.iter().for_each(|&id| drop(black_box((guards.intent(id), guards.explain(id)))));
            guards.debug_lines(|line| _ = black_box(line));
            guards.debug_chances(|chance| _ = black_box(chance));
        } else if let (2, [first, .., last]) = (turn, &ids[..]) {
            black_box((guards.fire(*first).is_ok(), guards.take_down(*last).is_ok()));
        }
        guards.step(seconds).expect("the step is within the limits");
    }
}

pub fn question(world: &mut World) {
    for observer in world.observers() {
        black_box((world.posture(observer), world.flashlight(observer), world.links(observer).count()));
        for target in world.targets() {
            black_box(world.explain(observer, target).map(|said| said.to_string()).is_ok());
        }
    }
    world.debug_lines(|line| _ = black_box(line));
    for ray in world.pending_rays().step_by(2).collect::<Vec<_>>() {
        black_box(world.answer_ray(ray.id, true).is_ok());
    }
}
