//! The bounds against a running world, in random levels, for a player who darts about and changes stance at will.

use std::fmt::Write;

use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::super::rays::Aim;
use super::*;
use crate::Rise;

const PROFILES: &str = r#"
version = 1
[[stance]]
name = "cover"
noise = 0.9
[[profile]]
name = "odd"
based_on = "guard"
pitch = -25
flashlight = { angle = 50, range = 12, lit_from = "idle" }
shape = [
  { cone = [30, 20], range = 7, detect = [3, 1], stances = ["walk", "cover"] },
  { coffin = { widths = [3, 9, 1], widest_at = 4, above = 0.5, below = 1 }, range = 10, facing = 40, detect = [1, 2] },
  { cone = [250, 100], facing = 150, range = 9, light = 0.5, detect = [0.5, 4] },
]
[[profile]]
name = "jumpy"
based_on = "guard"
rise = "jump"
"#;

fn level(rng: &mut impl Rng) -> Option<Level> {
    let spot = |rng: &mut dyn Rng| [rng.random_range(1.0..13.0), rng.random_range(1.0..13.0)];
    let mut text = format!(
        "version = 1\nbounds = [0, 0, 14, 14]\nprofiles = 'p'\nambient = {}\nplayer = {{ start = {:?} }}\n\
         goal = {{ at = [1, 1] }}\n[[floor]]\nname = 'loft'\nelevation = 2.5\nrect = [0, 10, 5, 14]\n\
         [[floor]]\nname = 'dais'\nelevation = 0.15\nrect = [10, 0, 14, 4]\n",
        rng.random_range(0.0..0.7),
        spot(rng)
    );
    let tables = [
        "wall]]",
        "wall]]",
        "wall]]\nheight = 0.7",
        "wall]]\nheight = 1.2",
        "door]]\nname = 'd'",
        "window]]\nsill = 0.6",
    ];
    for table in tables {
        let (at, along) = (V::from(spot(rng)), direction(rng.random_range(0..12) as f64 * TAU / 12.0));
        let corners = [V::ZERO, V::new(3.0, 0.0), V::new(3.0, 0.2), V::new(0.0, 0.2)];
        writeln!(
            text,
            "[[{table}\npolygon = {:?}",
            corners.map(|corner| (at + along.rotate(corner)).to_array())
        )
        .ok()?;
    }
    for (table, value) in
        [("surface]]\nloudness", 12.0), ("surface]]\nloudness", 6.0), ("noise]]\nmasking", 0.4)]
    {
        let [x, y] = spot(rng);
        writeln!(text, "[[{table} = {value}\nrect = {:?}", [x - 4.0, y - 4.0, x + 4.0, y + 4.0]).ok()?;
    }
    for angle in [360, 100] {
        writeln!(
            text,
            "[[light]]\nname = '{angle}'\nat = {:?}\nrange = 9\nangle = {angle}\npitch = -40",
            spot(rng)
        )
        .ok()?;
    }
    let senses = ["guard", "dog", "camera", "odd", "jumpy"].map(|name| format!("senses = '{name}'"));
    for (index, senses) in senses.into_iter().chain(["view = { angle = 100, range = 7 }".into()]).enumerate()
    {
        let route = match rng.random_range(0..4) {
            0 => "floor = 'loft'\nroute = [{ at = [4.5, 10.5], wait = 1, look = [270, 330] }]".to_owned(),
            _ => format!("route = [{{ at = {:?}, wait = 1 }}, {{ at = {:?} }}]", spot(rng), spot(rng)),
        };
        writeln!(text, "[[guard]]\nname = '{index}'\n{senses}\n{route}").ok()?;
    }
    Level::from_toml_with(&text, |_| Profiles::from_toml(PROFILES)).ok()
}

/// How many times each bound was more than nothing: sight, a flashlight, a `view` and hearing.
fn play(level: &Level, rng: &mut impl Rng, tested: &mut [usize; 4]) {
    let (bounds, mut world) = (Bounds::new(level).unwrap(), World::new(level).unwrap());
    let (mut ears, mut at, mut way) = (Ears::new(&bounds), bounds.start().1, V::X);
    let player = world.add_target(Target::at(level.start_feet())).unwrap();
    world.step(1e-6).unwrap();
    let (mut masks, mut beams) = ([[0u8; 8]; 6], [0.0; 6]);
    for tick in 1..400 {
        if rng.random_bool(0.03)
            || !level.player_room().passes(&crate::bulk::Segment::new(at, at + way * 0.05))
        {
            way = direction(rng.random_range(0.0..TAU));
        } else {
            at += way * 0.05;
        }
        world
            .set_stance(player, ["walk", "run", "crouch", "cover", "cover"][rng.random_range(0..5)])
            .unwrap();
        world.move_target(player, at.extend(level.0.floors.top(0, at).unwrap()).into()).unwrap();
        // The bounds are for idle guards, so each tick begins with empty minds.
        world.state.observers.iter_mut().for_each(|(_, watcher)| watcher.mind = Default::default());
        let time = f64::from(tick) * TICK;
        world.step(time - world.time()).unwrap();
        let min = (at / 0.2).floor() * 0.2;
        let plot = bounds.plot(0, Rect { min, max: min + 0.2 }).expect("the player is in it");
        assert!(plot.centre.distance(at) <= plot.radius);
        let (light, visibility) = (bounds.light(&plot), world.visibility(player).unwrap());
        assert!((light + beams.iter().sum::<f64>()).min(1.0) <= visibility.light + 1e-9);
        for (guard, (key, watcher)) in world.state.observers.iter().enumerate() {
            let (from, to) =
                ((time - rng.random_range(0.0..0.1)).max(0.0), time + rng.random_range(0.0..0.1));
            let (stretch, def) =
                (bounds.stretch(guard, from, to).unwrap(), &world.senses[watcher.senses].def);
            if bounds.temper(guard).has_view {
                if bounds.is_caught(&stretch, &plot) {
                    assert!(world.link(ObserverId(key), player).unwrap().in_sight);
                    tested[2] += 1;
                }
                continue;
            }
            // A guard who is alarmed within the tick may light a flashlight or hear better, which only adds.
            beams[guard] = bounds.beam(&stretch, &plot);
            tested[1] += usize::from(beams[guard] > 0.0);
            masks[guard][tick as usize % 8] = bounds.clear_points(&stretch, &plot);
            let (rate, points) =
                (bounds.rate(&stretch, &plot, light), masks[guard].iter().fold(!0, |a, b| a & b));
            if rate > 0.0 && bounds.is_enough(points) {
                let gaze =
                    watcher.gazes.iter().find(|gaze| gaze.aim == Aim::Target(player.0)).expect("it shows");
                assert!(gaze.sees() && gaze.clear & points == points);
                assert!(def.rise == Rise::Jump || rate * def.thresholds[0] <= gaze.rate * (1.0 + 1e-9));
                tested[0] += 1;
            }
            if world.state.targets.get(player.0).unwrap().strides == 0 && tick > 20 {
                ears.listen(&stretch);
                if let Some(least) = ears.step_on(&plot).and_then(|step| ears.strength(&plot, step)) {
                    let heard = |event: &Event| {
                        event.observer == ObserverId(key)
                            && matches!(event.kind, EventKind::Heard { strength, .. } if strength >= least)
                    };
                    // With no movement the count also stays at 0, a tick after the footstep.
                    if visibility.motion > 0.0 {
                        assert!(world.events().iter().any(heard));
                        tested[3] += 1;
                    }
                }
            }
        }
    }
}

#[test]
fn no_bound_is_above_what_a_running_world_does() {
    let (mut rng, mut tested) = (Pcg64::seed_from_u64(6), [0; 4]);
    let levels: Vec<Level> = (0..150).filter_map(|_| level(&mut rng)).collect();
    levels.iter().for_each(|level| play(level, &mut rng, &mut tested));
    assert!(tested.iter().all(|&count| count > 100), "{tested:?} in {} levels", levels.len());
}
