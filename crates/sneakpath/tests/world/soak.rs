//! Seeded storms of calls, good and bad, after which every beginning has had its end.

use std::collections::{HashMap, HashSet};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sneakpath::*;

use crate::busy;
use crate::scenes::*;

fn pick<T: Copy>(rng: &mut Pcg64, choices: &[T]) -> T {
    choices[rng.random_range(0..choices.len())]
}

/// Whole numbers, so that things coincide, and now and then an extreme.
fn point(rng: &mut Pcg64) -> [f64; 3] {
    let [x, y] = [(); 2].map(|()| f64::from(rng.random_range(-6..=6)));
    if rng.random_bool(0.05) {
        [pick(rng, &[1e6, -1e6, f64::NAN, x]), y, pick(rng, &[-1e6, 1e6, 3.0])]
    } else {
        [x, y, 0.0]
    }
}

/// What a game would believe from the events alone.
#[derive(Default)]
struct Ledger {
    spotted: HashSet<(ObserverId, TargetId)>,
    levels: HashMap<(ObserverId, Subject), Awareness>,
    alertness: HashMap<ObserverId, Alertness>,
    contacts: usize,
}

impl Ledger {
    fn follow(&mut self, world: &World) {
        assert!(world.events().is_sorted_by_key(|event| event.time));
        for event @ &Event { observer, kind, .. } in world.events() {
            let follows = match kind {
                EventKind::Spotted { target } => self.spotted.insert((observer, target)),
                EventKind::Lost { target, .. } => self.spotted.remove(&(observer, target)),
                EventKind::Awareness { subject, from, to, .. } => {
                    self.levels.insert((observer, subject), to).unwrap_or_default() == from
                }
                EventKind::Forgotten { subject } => {
                    self.levels.remove(&(observer, subject)) == Some(Awareness::Unaware)
                }
                EventKind::Alertness { from, to } => {
                    self.alertness.insert(observer, to).unwrap_or_default() == from
                }
                EventKind::Heard { strength, at, .. } => {
                    (0.0..=1.0).contains(&strength) && at.iter().all(|x| x.is_finite())
                }
                _ => true,
            };
            assert!(follows, "{event:?}");
            self.contacts += usize::from(matches!(kind, EventKind::Spotted { .. }));
        }
        for guard in world.observers() {
            assert_eq!(world.alertness(guard), Some(self.alertness.get(&guard).copied().unwrap_or_default()));
            for link in world.links(guard) {
                assert_eq!(
                    link.awareness,
                    self.levels.get(&(guard, link.subject)).copied().unwrap_or_default()
                );
                assert!((0.0..=1.0).contains(&link.meter), "{link:?}");
            }
        }
    }
}

#[test]
fn random_calls_never_panic_and_every_spotted_gets_its_lost() {
    let tunings = [
        "",
        "rise = 'jump'\nreaction = [0.2, 0, 0.1]\nflashlight = true\nsmell = 2",
        "rise = 'jump'\nlose_after = 0\ncalm = [0, 0, 0]\nthresholds = [0.001, 0.002, 0.003]\nhearing_limit = 'certain'",
        "decay = [0.001, 0.001, 0.001, 0.001]\nsharpen = [100, 0, 100, 0]\nshape = [{ cone = [360, 180], range = 10000, detect = 0 }]",
        "lose_after = 0.05\ncascade = 255\n[[stance]]\nname = 'walk'\npoints = [[0, 0]]\nneeded = 1\nstride = 0.05",
    ]
    .map(profiles);
    let (level, mut contacts) = (busy::level(), 0);
    for seed in 0..30 * std::env::var("SNEAKPATH_SEEDS").map_or(1, |times| times.parse().unwrap()) {
        let (rng, mut world, mut ledger) =
            (&mut Pcg64::seed_from_u64(seed), busy::world(&level, None, false), Ledger::default());
        world.set_profiles(tunings[0].clone()).unwrap();
        // Removed ids stay in these lists.
        let (mut guards, mut targets): (Vec<_>, Vec<_>) =
            (world.observers().collect(), world.targets().collect());
        for _ in 0..1000 {
            let (guard, target, at, flag) =
                (pick(rng, &guards), pick(rng, &targets), point(rng), rng.random_bool(0.5));
            let (heading, range) =
                (45.0 * f64::from(rng.random_range(-8..8)), pick(rng, &[0.0, 5.0, 15.0, 1e4, -1.0]));
            let kind = pick(rng, &[TargetKind::Player, TargetKind::Character, TargetKind::Object]);
            let before = world.snapshot();
            let outcome = match rng.random_range(0..34) {
                0 => world
                    .add_observer(Observer::new(pick(rng, &["test", "test", "dog", "cat"]), at, heading))
                    .map(|id| guards.push(id)),
                1 => world.add_target(Target::new(kind, at)).map(|id| targets.push(id)),
                2 if flag => world.remove_observer(guard),
                2 => world.remove_target(target),
                3..6 => world.move_target(target, at),
                6 => world.move_observer(
                    guard,
                    Posture::new(at, heading).with_head(heading, pick(rng, &[-90.0, 0.0, 90.0, 91.0])),
                ),
                7 => world.resume_patrol(guard),
                8 => world.set_stance(target, pick(rng, &["walk", "run", "cover", "fly"])),
                9 => world.change_target(target, |target| (target.kind, target.smell) = (kind, range)),
                10 => world.make_sound(Sound::new(SoundKind::Gunfire, at, range).by(target)),
                11 => world.make_sound(Sound::new(SoundKind::Other(7), at, range)),
                12 => world.speak(guard, target, range),
                13 => world.set_link(guard, target, pick(rng, &Awareness::ALL), at),
                14 => world.set_alertness(guard, pick(rng, &Alertness::ALL)),
                15 => world.set_door(rng.random_range(0..3), flag, Some(target)),
                16 => world.set_on_screen(guard, flag),
                17 => world.set_profiles(tunings[rng.random_range(0..tunings.len())].clone()),
                18 => world.change_settings(|settings| {
                    (settings.ray_budget, settings.batch_rays) =
                        (pick(rng, &[None, None, Some(0), Some(1), Some(9)]), rng.random_bool(0.3));
                    (settings.difficulty, settings.relax_beyond) = (pick(rng, &Difficulty::ALL), range);
                    (settings.fairness.seen_first, settings.fairness.walk_past_cover) =
                        (rng.random_bool(0.2), flag);
                    settings.fairness.off_screen_beyond = flag.then_some(range);
                }),
                19 => world.restore(&before),
                20 => world.explain(guard, target).map(|found| assert!(!found.to_string().contains("NaN"))),
                21..24 => world
                    .pending_rays()
                    .collect::<Vec<_>>()
                    .iter()
                    .try_for_each(|ray| world.answer_ray(ray.id, rng.random_bool(0.8))),
                _ => world
                    .step(pick(rng, &[1e-12, 0.003, TICK, TICK, TICK, 0.05, 0.1, 0.7, 0.0]))
                    .map(|()| ledger.follow(&world)),
            };
            assert!(outcome.is_ok() || world.snapshot() == before, "seed {seed}: {outcome:?}");
        }
        world.debug_lines(|line| assert!(line.from.iter().chain(&line.to).all(|x| x.is_finite())));
        world
            .observers()
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|guard| world.remove_observer(guard).unwrap());
        world.step(TICK).unwrap();
        ledger.follow(&world);
        assert!(ledger.spotted.is_empty() && ledger.levels.is_empty(), "seed {seed}");
        contacts += ledger.contacts;
    }
    assert!(contacts > 500, "{contacts}");
}
