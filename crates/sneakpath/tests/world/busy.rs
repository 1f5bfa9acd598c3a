//! A seeded scene with everything going on at once.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sneakpath::*;

use crate::scenes::*;

/// Two halves of a dim yard, a door that a patrol uses and one that none does.
pub fn level() -> Level {
    yard(
        "ambient = 0.4
        wall = [{ rect = [0, -30, 0.2, -4] }, { rect = [0, -3, 0.2, -0.6] }, { rect = [0, 0.6, 0.2, 6] }, { rect = [-5, 2, -3, 3], height = 1.1 }]
        door = [{ name = 'main', rect = [0, -0.6, 0.2, 0.6] }, { name = 'side', rect = [0, -4, 0.2, -3], noise = 9 }]
        light = [{ name = 'lamp', at = [-3, 0], range = 9 }]
        surface = [{ rect = [2, -6, 6, 0], loudness = 2 }]
        noise = [{ rect = [-8, -8, -4, -4], masking = 0.5 }]
        guard = [
          { name = 'rounds', senses = 'guard', route = [{ at = [-3, 0] }, { at = [5, 0], wait = 0.5, look = [90] }] },
          { name = 'dog', senses = 'dog', speed = 2.5, route = [{ at = [3, -5] }, { at = [6, 4] }] },
          { name = 'heavy', senses = 'heavy', route = [{ at = [-7, 5], wait = 1, look = [-60, 0] }] },
          { name = 'lens', senses = 'camera', route = [{ at = [8, 1], wait = 1, look = [150, 210] }] },
          { name = 'sentry', view = { angle = 80, range = 7 }, route = [{ at = [3, -3.5], wait = 3, look = [180] }] },
        ]",
    )
}

/// The level's world, with a player, a character and a body.
pub fn world(level: &Level, ray_budget: Option<usize>, batch_rays: bool) -> World {
    let mut world = World::new(level).unwrap();
    world
        .change_settings(|settings| (settings.ray_budget, settings.batch_rays) = (ray_budget, batch_rays))
        .unwrap();
    let mut body = Target::new(TargetKind::Object, [-2.0, -3.5, 0.0]);
    body.smell = 3.0;
    for target in [Target::at(place(0, 0.0)), Target::new(TargetKind::Character, place(1, 0.0)), body] {
        world.add_target(target).unwrap();
    }
    world
}

/// Where each of the two walkers is at a time.
fn place(walker: usize, time: f64) -> [f64; 3] {
    bearing(140.0 * walker as f64 + 30.0 * time, 4.0 + walker as f64)
}

/// What the game does before step number `step`. It depends only on that number and on the world.
pub fn prepare(world: &mut World, step: u64) -> f64 {
    let rng = &mut Pcg64::seed_from_u64(step);
    let seconds = [0.004, 0.007, TICK, 0.04, 0.09][rng.random_range(0..5u32) as usize];
    let (targets, guards): (Vec<_>, Vec<_>) = (world.targets().collect(), world.observers().collect());
    for (walker, &target) in targets[..2].iter().enumerate() {
        world.move_target(target, place(walker, world.time() + seconds)).unwrap();
    }
    for ray in world.pending_rays().collect::<Vec<_>>() {
        if rng.random_bool(0.6) {
            world.answer_ray(ray.id, (ray.from[0] < 0.0) == (ray.to[0] < 0.0)).unwrap();
        }
    }
    let (guard, flag) = (guards[rng.random_range(0..5u32) as usize], rng.random_bool(0.5));
    match rng.random_range(0..24u32) {
        0..4 => world.set_door(1, flag, flag.then_some(targets[0])).unwrap(),
        4 => world.set_light(0, flag).unwrap(),
        5 => world.set_stance(targets[0], if flag { "run" } else { "crouch" }).unwrap(),
        6 => world
            .make_sound(Sound::new(SoundKind::Impact, bearing(rng.random_range(0.0..360.0), 7.0), 8.0))
            .unwrap(),
        7 | 8 => {
            let known = world.links(guard).find(|link| link.awareness > Awareness::Unaware);
            known.into_iter().for_each(|link| world.speak(guard, link.subject, 12.0).unwrap());
        }
        9 => world.set_link(guard, targets[usize::from(flag)], Awareness::Unaware, ORIGIN).unwrap(),
        _ => {}
    }
    seconds
}

/// The events of these steps.
pub fn play(world: &mut World, steps: std::ops::Range<u64>) -> Vec<Event> {
    let step = |step| {
        let seconds = prepare(world, step);
        world.step(seconds).unwrap();
        world.events().to_vec()
    };
    steps.flat_map(step).collect()
}
