//! What must hold on any level, tried on seeded random ones. `SNEAKPATH_SEEDS=50` tries fifty times as many.

use rayon::prelude::*;
use sneakpath::Route;
use sneakpath_analysis::{Analysis, Need, Reason, Verdict};
use sneakpath_levelgen::fitted;

use crate::scenes::*;

/// What `case` shows on each seed, counted. Each count must be at least `least`.
fn try_seeds<const N: usize>(count: u64, least: [(&str, usize); N], case: impl Fn(u64) -> [bool; N] + Sync) {
    let count = count * std::env::var("SNEAKPATH_SEEDS").map_or(1, |text| text.parse().unwrap());
    let shown: Vec<[bool; N]> = (0..count).into_par_iter().map(&case).collect();
    let counts: [usize; N] = std::array::from_fn(|kind| shown.iter().filter(|shown| shown[kind]).count());
    println!("of {count}: {:?}", least.iter().map(|least| least.0).zip(counts).collect::<Vec<_>>());
    for ((name, least), count) in least.into_iter().zip(counts) {
        assert!(count >= least, "only {count} cases of: {name}");
    }
}

#[test]
fn every_route_goes_unnoticed_at_30_and_at_144_hz() {
    let least = [
        ("sneakable", 8),
        ("strictly", 2),
        ("impossible", 1),
        ("a door", 2),
        ("a floor", 1),
        ("a glimpse", 2),
    ];
    try_seeds(24, least, |seed| {
        let (level, is_strict) = (fitted(seed), seed % 3 == 2);
        let analysis =
            analysed(&level, |options| (options.routes, options.seed, options.strict) = (5, seed, is_strict));
        assert_routes_hold(&level, &analysis, is_strict, &format!("seed {seed}"));
        let is_sneakable = analysis.verdict == Verdict::Sneakable;
        assert_eq!(analysis.routes.len(), if is_sneakable { 5 } else { 0 }, "seed {seed}");
        for zone in &analysis.zones {
            assert!(zone.need != Need::Required || zone.share == 1.0, "seed {seed}");
            assert!(zone.need != Need::Unusable || zone.share == 0.0, "seed {seed}");
        }
        let runs: Vec<_> = analysis.routes.iter().map(|route| played(&level, route, 30.0)).collect();
        [
            is_sneakable,
            is_sneakable && is_strict,
            analysis.reason == Some(Reason::Guarded),
            runs.iter().any(|run| !run.doors.is_empty()),
            analysis.routes.iter().any(|route| route.floors.iter().any(|floor| floor == "loft")),
            runs.iter().any(|run| !run.glimpses.is_empty()),
        ]
    });
}

#[test]
fn a_step_up_or_down_is_sensed_alike_at_any_frame_rate() {
    // It sees best what moves fast, as feet do that drop 0.25 m in one tick.
    let eyes = "hearing = 0\nshape = [{ cone = [360, 180], range = 20, detect = 30, motion = 1 }]";
    let text = "floor = [{ name = 'dais', elevation = 0.25, rect = [5.03, 0, 9.01, 3] }]
        guard = [{ name = 'owl', senses = 'own', route = [{ at = [7, 4] }] }]";
    let (level, route) = (hall(5.0, text, eyes), Route::new(vec![[1.0, 1.0, 0.0], [12.0, 1.0, 11.0]]));
    let [slow, usual, fast] = [7.0, 60.0, 144.0].map(|rate| played(&level, &route, rate).guards[0].peak);
    assert!(
        usual > 0.0 && (slow - usual).abs() < 1e-6 && (fast - usual).abs() < 1e-6,
        "{slow} {usual} {fast}"
    );
}

#[test]
fn precision_narrows_the_gap_from_both_sides_and_the_route_still_holds() {
    try_seeds(6, [("narrowed", 1)], |seed| {
        let level = fitted(seed);
        let [quick, precise] = [false, true].map(|precise| {
            analysed(&level, |options| (options.verdict_only, options.precise) = (true, precise))
        });
        assert_eq!(quick.verdict, precise.verdict, "seed {seed}");
        assert_routes_hold(&level, &precise, false, &format!("seed {seed}"));
        let ends = |analysis: &Analysis| Some([analysis.lower_bound?, analysis.fastest.as_ref()?.duration()]);
        [ends(&quick).zip(ends(&precise)).is_some_and(|([low, high], [bound, time])| {
            assert!([low, bound, time, high].is_sorted(), "seed {seed}");
            time - bound < high - low
        })]
    });
}
