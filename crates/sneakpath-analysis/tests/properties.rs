//! What must hold on any level, tried on seeded random ones. `SNEAKPATH_SEEDS=50` tries fifty times as many.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sneakpath::{Level, LevelDef, Route, Shape, WallDef};
use sneakpath_analysis::{Analysis, Need, Options, Sampler, Timings, Verdict, analyze};
use sneakpath_levelgen::{usual, wild};

fn seeds(count: u64) -> std::ops::Range<u64> {
    0..count * std::env::var("SNEAKPATH_SEEDS").map_or(1, |text| text.parse().unwrap())
}

fn analysed(def: &LevelDef, change: impl FnOnce(&mut Options)) -> Analysis {
    let mut options = Options::default();
    change(&mut options);
    analyze(&Level::new(def.clone()).unwrap(), &options).unwrap()
}

fn verdict(def: &LevelDef, cell: f64) -> Analysis {
    analysed(def, |options| (options.verdict_only, options.cell) = (true, Some(cell)))
}

/// Replays, and then looks every 10 ms too: that shares none of replay's solving for times.
fn assert_holds(level: &Level, route: &Route, seed: u64) {
    assert_eq!(level.replay(route), Ok(()), "seed {seed}");
    assert!(route.duration() <= level.def().horizon, "seed {seed}");
    for time in (0..(route.duration() * 100.0) as usize).map(|step| step as f64 / 100.0) {
        let at = route.position(time).unwrap();
        assert!(level.guards().all(|guard| !guard.sight(at, time).is_caught()), "seed {seed} at {time} s");
    }
}

#[test]
fn every_route_survives_replay_and_no_guided_draw_fails() {
    let mut counts = [0, 0];
    for seed in seeds(60) {
        let level = Level::new(wild(seed)).unwrap();
        for (count, sampler) in counts.iter_mut().zip([Sampler::Guided, Sampler::Rrt]) {
            let analysis = analysed(level.def(), |options| {
                (options.sampler, options.routes, options.attempts) = (sampler, 12, 1500);
                (options.seed, options.cell) = (seed, Some([0.5, 0.25, 0.125][seed as usize % 3]));
            });
            assert_eq!(analysis.fastest.is_some(), analysis.verdict == Verdict::Sneakable);
            assert_eq!(analysis.obstacle.is_none(), analysis.verdict == Verdict::Sneakable);
            if let Some(fastest) = &analysis.fastest {
                assert!(sampler == Sampler::Rrt || analysis.routes.len() == 12, "seed {seed}");
                assert!(analysis.lower_bound.unwrap() <= fastest.duration(), "seed {seed}");
                assert!(analysis.routes.iter().all(|route| route.duration() >= fastest.duration()));
                analysis.routes.iter().chain([fastest]).for_each(|route| assert_holds(&level, route, seed));
            }
            *count += analysis.routes.len();
        }
    }
    assert!(counts[0] > 300 && counts[1] > 50, "{counts:?}");
}

/// A random walk at top speed among the walls, with a goal at its end, just enough time, and every
/// guard from many other levels that happens to miss it.
fn built_round_a_walk(seed: u64) -> (LevelDef, Route) {
    let (mut def, mut dice) = (wild(seed), Pcg64Mcg::seed_from_u64(seed));
    let guards = std::mem::take(&mut def.guards);
    let (empty, [x0, y0, x1, y1]) = (Level::new(def.clone()).unwrap(), def.bounds);
    let mut points = vec![[def.player.start[0], def.player.start[1], 0.0]];
    for _ in 0..300 {
        let from @ [x, y, time] = points[points.len() - 1];
        let (to_x, to_y) = (dice.random_range(x0..x1), dice.random_range(y0..y1));
        let run = [to_x, to_y, time + (to_x - x).hypot(to_y - y) / def.player.speed];
        if points.len() < 2 + seed as usize % 5 && empty.check_move(from, run).is_ok() {
            points.push(run);
            if dice.random_bool(0.3) {
                points.push([to_x, to_y, run[2] + dice.random_range(0.1..2.0)]);
            }
        }
    }
    let [x, y, time] = points[points.len() - 1];
    (def.goal.at, def.goal.radius, def.horizon) =
        ([x, y], [0.0, 0.05, 0.4][seed as usize % 3], time.max(0.01));
    let route = Route::new(points);
    for index in 0..250 {
        let mut guard = guards[index % guards.len()].clone();
        guard.name = format!("g{index}");
        guard.facing = Some(dice.random_range(0.0..360.0));
        let shift = [dice.random_range(-8.0..8.0), dice.random_range(-8.0..8.0)];
        guard.route.iter_mut().for_each(|stop| stop.at = [stop.at[0] + shift[0], stop.at[1] + shift[1]]);
        let mut alone = def.clone();
        alone.guards = vec![guard];
        if Level::new(alone.clone()).is_ok_and(|level| level.replay(&route).is_ok()) {
            def.guards.append(&mut alone.guards);
        }
    }
    (def, route)
}

#[test]
fn a_level_built_round_a_known_route_is_never_impossible() {
    let mut guards = 0;
    for seed in seeds(40) {
        let (def, route) = built_round_a_walk(seed);
        assert_eq!(Level::new(def.clone()).unwrap().replay(&route), Ok(()));
        guards += def.guards.len();
        for cell in [0.7, 0.25, 0.1] {
            let analysis = verdict(&def, cell);
            assert_ne!(analysis.verdict, Verdict::Impossible, "seed {seed}, cell {cell}");
            assert!(analysis.lower_bound.unwrap() <= route.duration(), "seed {seed}, cell {cell}");
        }
    }
    assert!(guards > 1000, "{guards}");
}

#[test]
fn adding_a_guard_or_changing_the_cell_never_turns_impossible_into_sneakable() {
    let mut impossible = 0;
    for seed in seeds(60) {
        let mut def = wild(seed);
        def.horizon /= 2.0;
        def.guards.iter_mut().flat_map(|guard| &mut guard.view).for_each(|view| view.range *= 1.7);
        let (guards, mut proved) = (std::mem::take(&mut def.guards), false);
        for guard in guards {
            def.guards.push(guard);
            let verdicts = [0.4, 0.125].map(|cell| verdict(&def, cell).verdict);
            proved |= verdicts.contains(&Verdict::Impossible);
            assert!(!(proved && verdicts.contains(&Verdict::Sneakable)), "seed {seed}");
        }
        impossible += usize::from(proved);
    }
    assert!(impossible > 10, "{impossible}");
}

#[test]
fn a_zones_need_agrees_with_avoiding_it_and_with_the_routes() {
    let mut decided = 0;
    for seed in seeds(50) {
        let level = Level::new(wild(seed)).unwrap();
        // With few routes most needs have to be worked out, and the many then check them.
        let [few, many] =
            [1, 60].map(|routes| analysed(level.def(), |o| (o.routes, o.cell) = (routes, Some(0.2))));
        for (zone, used) in level.zones().iter().zip(&few.zones).filter(|_| few.verdict == Verdict::Sneakable)
        {
            let avoiding = analysed(level.def(), |o| {
                (o.avoid, o.routes, o.cell) = (vec![used.name.clone()], 5, Some(0.2))
            });
            assert!(
                avoiding.fastest.iter().chain(&avoiding.routes).all(|route| !zone.is_entered_by(route)),
                "seed {seed}"
            );
            match used.need {
                Need::Required => assert_eq!(avoiding.verdict, Verdict::Impossible, "seed {seed}"),
                Need::Unusable => {
                    assert!(many.routes.iter().all(|route| !zone.is_entered_by(route)), "seed {seed}")
                }
                Need::Optional => assert_ne!(avoiding.verdict, Verdict::Impossible, "seed {seed}"),
                Need::Undecided => continue,
            }
            decided += 1;
        }
    }
    assert!(decided > 30, "{decided}");
}

#[test]
fn any_number_of_threads_gives_the_same_bytes() {
    for seed in seeds(8) {
        let def = if seed % 4 == 0 { usual(seed) } else { wild(seed) };
        let [one, two, five] = [1, 2, 5].map(|threads| {
            let mut analysis = analysed(&def, |options| {
                (options.threads, options.routes, options.attempts) = (Some(threads), 20, 2000);
                options.cell = (seed % 4 != 0).then_some(0.2);
                options.sampler = if seed % 3 == 1 { Sampler::Rrt } else { Sampler::Guided };
            });
            analysis.timings = Timings::default();
            analysis.to_json()
        });
        assert!(one == two && one == five, "seed {seed}");
    }
}

#[test]
fn a_lone_wall_never_closes_a_wide_field_and_costs_no_more_than_walking_round_its_box() {
    for seed in seeds(200) {
        let mut dice = Pcg64Mcg::seed_from_u64(seed);
        let (x, depth) = (dice.random_range(3.0..55.0), dice.random_range(0.05..3.0));
        let (south, north) = (dice.random_range(0.05..5.0), dice.random_range(0.05..5.0));
        let mut def = LevelDef::new([0.0, -9.0, 61.0, 9.0], [1.0, 0.0], [60.0, 0.0]);
        def.walls.push(WallDef::new(Shape::Rect([x, -south, x + depth, north])));
        let aside = f64::min(south, north) + 0.3;
        let round = (x - 1.3).hypot(aside) + depth + 0.6 + (59.7 - x - depth).hypot(aside) - 0.5;
        let analysis = verdict(&def, 0.5);
        let (bound, fastest) = (analysis.lower_bound.unwrap(), analysis.fastest.unwrap().duration());
        assert!(fastest <= round / 3.0 + 1e-3 && fastest <= 1.001 * bound, "seed {seed}");
    }
}

#[test]
fn precision_narrows_the_gap_from_both_sides_and_the_route_still_holds() {
    let mut narrowed = 0;
    for seed in seeds(8) {
        let level = Level::new(usual(seed)).unwrap();
        let [quick, precise] = [false, true].map(|precise| {
            analysed(level.def(), |options| (options.verdict_only, options.precise) = (true, precise))
        });
        let ends = |analysis: &Analysis| Some([analysis.lower_bound?, analysis.fastest.as_ref()?.duration()]);
        assert_eq!(quick.verdict, precise.verdict, "seed {seed}");
        let Some(([low, high], [bound, time])) = ends(&quick).zip(ends(&precise)) else { continue };
        assert!([low, bound, time, high].is_sorted(), "seed {seed}");
        assert_holds(&level, precise.fastest.as_ref().unwrap(), seed);
        narrowed += usize::from(high > 1.1 * low && time <= 1.1001 * bound);
    }
    assert!(narrowed > 0);
}
