//! Generated levels with everything in them, and a seeded player who does everything there.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sneakpath::guards::{Changed, Guards, Playbook};
use sneakpath::*;

use crate::scenes::post;

pub const LOFT: [f64; 4] = [0.0, 0.0, 7.0, 7.0];
pub const DAIS: [f64; 4] = [12.0, 12.0, 17.0, 16.0];
/// Only the player has a way up.
const ROOF: [f64; 4] = [24.0, 24.0, 29.0, 29.0];

pub fn seeds(count: u64) -> std::ops::Range<u64> {
    let number = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().unwrap());
    number("SNEAKPATH_SEED").map_or(0..count * number("SNEAKPATH_SEEDS").unwrap_or(1), |seed| seed..seed + 1)
}

fn pick<T: Copy>(rng: &mut Pcg64, choices: &[T]) -> Option<T> {
    (!choices.is_empty()).then(|| choices[rng.random_range(0..choices.len() as u32) as usize])
}

fn within(rng: &mut Pcg64, [x0, y0, x1, y1]: [f64; 4]) -> [f64; 2] {
    [(x0, x1), (y0, y1)].map(|(low, high)| (rng.random_range(low + 0.5..high - 0.5) * 100.0).round() / 100.0)
}

/// Gives most guards graded senses, of every archetype.
fn cast(def: &mut LevelDef, rng: &mut Pcg64) {
    for guard in &mut def.guards {
        let profile = pick(rng, &["guard", "guard", "guard", "guard", "heavy", "dog", "camera", ""]).unwrap();
        if !profile.is_empty() {
            (guard.view, guard.senses) = (None, Some(profile.to_owned()));
        }
    }
}

/// Slanted, thin and overlapping walls, and guards of several widths.
pub fn wild(seed: u64) -> Level {
    let mut def = sneakpath_levelgen::wild(seed);
    cast(&mut def, &mut Pcg64::seed_from_u64(seed));
    Level::new(def).unwrap()
}

/// Nine rooms with single and double doors, lamps, a dais, a loft, a roof and links.
pub fn house(seed: u64) -> Level {
    let (mut def, rng) = (sneakpath_levelgen::usual(seed), &mut Pcg64::seed_from_u64(seed));
    cast(&mut def, rng);
    def.ambient = 0.5;
    let mut text = def.to_toml();
    for (name, rect, elevation) in [("loft", LOFT, 3.0), ("dais", DAIS, 0.2), ("roof", ROOF, 3.0)] {
        text += &format!("\n[[floor]]\nname = '{name}'\nrect = {rect:?}\nelevation = {elevation}");
    }
    // The first 24 walls are the two sides of each doorway.
    for (index, pair) in def.walls[..24].chunks(2).enumerate() {
        let (Shape::Rect(a), Shape::Rect(b)) = (&pair[0].shape, &pair[1].shape) else { unreachable!() };
        let along = usize::from(a[0] == b[0]);
        let (leaves, is_open, time) =
            (rng.random_range(0..3u32), rng.random_bool(0.25), rng.random_range(0.3..1.5));
        for leaf in 0..leaves {
            let edge = |leaf| a[2 + along] + (b[along] - a[2 + along]) * f64::from(leaf) / f64::from(leaves);
            let mut rect = *a;
            (rect[along], rect[2 + along]) = (edge(leaf), edge(leaf + 1));
            text += &format!(
                "\n[[door]]\nname = '{index}-{leaf}'\nrect = {rect:?}\nopen = {is_open}\ntime = {time}"
            );
        }
    }
    for index in 0..5 {
        text += &format!("\n[[light]]\nname = '{index}'\nat = {:?}\nrange = 7", within(rng, def.bounds));
    }
    let mut add = |table: &dyn Fn(&mut Pcg64) -> String| {
        let mut tries = (0..100).map(|_| format!("{text}\n{}", table(rng)));
        let fits = tries.find(|text| Level::from_toml(text).is_ok());
        text = fits.unwrap_or(text.clone());
    };
    let link = |kind, from: [f64; 2], to: [f64; 2], floor| {
        let ends = format!("from = {from:?}\nto = {{ at = {to:?}, floor = '{floor}' }}");
        format!("[[link]]\nname = '{kind} {floor}'\nkind = '{kind}'\nduration = 3\n{ends}")
    };
    add(&|rng| link("stairs", within(rng, [7.0, 0.0, 9.8, 9.8]), within(rng, LOFT), "loft"));
    add(&|rng| {
        let at = within(rng, LOFT);
        link("ladder", at, at, "loft")
    });
    add(&|rng| {
        let [from, to] = [[17.0, 1.0, 19.8, 5.0], [20.2, 1.0, 23.0, 5.0]].map(|rect| within(rng, rect));
        link("vent", from, to, "ground") + "\nused_by = ['guards']"
    });
    for (name, away, floor) in [("climber", LOFT, "loft"), ("crawler", [20.2, 0.0, 25.0, 5.0], "ground")] {
        add(&|rng| {
            let (home, away) = (within(rng, [10.2, 0.0, 19.8, 9.8]), within(rng, away));
            let route = format!("route = [{{ at = {home:?} }}, {{ at = {away:?}, floor = '{floor}' }}]");
            format!("[[guard]]\nname = '{name}'\nsenses = 'guard'\n{route}")
        });
    }
    // Two who stand together, and so talk.
    add(&|rng| {
        let [x, y] = within(rng, [10.5, 20.5, 18.0, 29.5]);
        post("ann", [x, y], 0.0) + &post("bob", [x + 1.5, y], 180.0)
    });
    Level::from_toml(&text).unwrap_or_else(|error| panic!("{error}"))
}

pub fn guards(level: &Level) -> Guards {
    let mut guards = Guards::new(World::new(level).unwrap(), Playbook::default()).unwrap();
    guards.set_mover(true);
    guards
}

/// What the game does before step number `step`, and how long that step is. It depends on nothing but its arguments.
pub fn prepare(guards: &mut Guards, level: &Level, seed: u64, step: u64) -> f64 {
    let (rng, def) = (&mut Pcg64::seed_from_u64(seed << 32 | step), level.def());
    let seconds = pick(rng, &[0.004, 1.0 / 60.0, 1.0 / 30.0, 0.05, 0.1, 0.1, 0.1, 0.2]).unwrap();
    let (ids, targets): (Vec<_>, Vec<_>) =
        (guards.world().observers().collect(), guards.world().targets().collect());
    let kind = |id: &TargetId| guards.world().target(*id).unwrap().kind;
    let player = targets.iter().copied().find(|id| kind(id) == TargetKind::Player);

    // For a while the player makes for one point, through anything, and shows or does not.
    let spell = &mut Pcg64::seed_from_u64(!(seed << 32 | (step / 150)));
    let perches = if def.floors.is_empty() { 0 } else { 2 };
    let (rect, z) =
        pick(spell, &[(def.bounds, 0.0), (def.bounds, 0.0), (ROOF, 3.0), (LOFT, 3.0)][..2 + perches])
            .unwrap();
    let (goal, shows) =
        (within(spell, rect), spell.random_bool(if seed.is_multiple_of(3) { 0.0 } else { 0.5 }));
    if let Some(player) = player {
        let move_on = |target: &mut Target| {
            let off = [0, 1].map(|axis| goal[axis] - target.at[axis]);
            let share = (3.0 * seconds / (off[0] * off[0] + off[1] * off[1]).sqrt()).min(1.0);
            target.at = [
                target.at[0] + off[0] * share,
                target.at[1] + off[1] * share,
                if share < 1.0 { 0.0 } else { z },
            ];
            (target.exposure, target.footing) = (shows.into(), Some(shows.into()));
        };
        guards.world_mut().change_target(player, move_on).unwrap();
    }

    let ([x, y], guard, flag) = (within(rng, def.bounds), pick(rng, &ids), rng.random_bool(0.5));
    let [door, light] = [def.doors.len(), def.lights.len()].map(|count| pick(rng, &Vec::from_iter(0..count)));
    // Every third storm is a quiet one, in which small suspicions run their course.
    let action = rng.random_range(0..if seed.is_multiple_of(3) { 3000 } else { 1200u32 });
    let outcome = match (action, guard) {
        _ if player.is_none() && action % 20 == 0 => {
            guards.world_mut().add_target(Target::at([x, y, 0.0])).map(drop)
        }
        (0..10, _) => guards.world_mut().make_sound(Sound::new(SoundKind::Impact, [x, y, z + 0.1], 18.0)),
        (10, _) => guards.world_mut().make_sound(Sound::new(SoundKind::Gunfire, [x, y, 1.0], 40.0)),
        (11..30, _) => {
            door.map_or(Ok(()), |door| guards.world_mut().set_door(door, flag, player.filter(|_| shows)))
        }
        (30..34, _) => light.map_or(Ok(()), |light| guards.world_mut().set_light(light, flag)),
        (34..40, _) => door.map_or(Ok(()), |door| guards.lock_door(door, flag)),
        (40, _) => guards.report(Changed::Window(0), [x, y, 0.0]),
        (41, Some(guard)) => guards.take_down(guard).map(drop),
        (42, Some(guard)) => guards.world_mut().remove_observer(guard),
        (43 | 44, _) => pick(rng, &targets).map_or(Ok(()), |target| guards.world_mut().remove_target(target)),
        (45..48, _) => {
            let (profile, at) = (pick(rng, &["guard", "heavy", "dog"]).unwrap(), def.player.start);
            let has_room = def.name.starts_with("Usual");
            let observer = Observer::new(profile, [at[0], at[1], 0.0], 45.0);
            if has_room { guards.world_mut().add_observer(observer).map(drop) } else { Ok(()) }
        }
        (48..56, Some(guard)) => guards.cannot_reach(guard),
        (56, Some(guard)) => guards.fire(guard),
        (57..62, _) => {
            let stance = pick(rng, &["walk", "run", "crouch"]).unwrap();
            player.map_or(Ok(()), |player| guards.world_mut().set_stance(player, stance))
        }
        _ => Ok(()),
    };
    outcome.unwrap();
    seconds
}

/// Everything that a game is told after a step, to the last bit.
pub fn output(guards: &Guards) -> String {
    let world = guards.world();
    let each: Vec<_> = world.observers().map(|id| (guards.intent(id), world.posture(id))).collect();
    let doors: Vec<_> = (0..).map_while(|door| world.door(door)).collect();
    format!("{:?} {each:?} {doors:?}", guards.events())
}
