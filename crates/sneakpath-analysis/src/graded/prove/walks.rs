//! Levels built round a walk that goes unnoticed. `SNEAKPATH_SEEDS=50` tries fifty times as many.
//!
//! Only `least_time`, `with_doors` and `prove` ever say `impossible`. They are asked directly, since a whole analysis would
//! mostly find a route first and never come to the proof.

use std::ops::ControlFlow;

use rayon::prelude::*;
use sneakpath::{Level, Route};
use sneakpath_levelgen::{Walked, walked};

use super::{Job, Proof, prove};
use crate::graded::unguarded::{least_time, with_doors};
use crate::simulate::{Playback, Simulation, simulate};
use crate::task::Watcher;

fn played(level: &Level, route: &Route) -> Simulation {
    simulate(level, route, &Playback::default()).unwrap()
}

/// The lower bound, or the reason given for there being no route.
fn bound(level: &Level, is_strict: bool) -> Result<f64, String> {
    let (mission, watcher): (_, Watcher) = (level.mission(), &|_| ControlFlow::Continue(()));
    let horizon = level.def().horizon;
    let job =
        Job { level, horizon, mission, avoid: Vec::new(), is_strict, cell: None, is_aside: false, watcher };
    let unguarded = least_time(&job).unwrap().map_err(|(_, obstacle)| obstacle.text)?;
    let unguarded = with_doors(&job, unguarded).unwrap().map_err(|obstacle| obstacle.text)?;
    match prove(&job).unwrap() {
        Proof::Closed { obstacle, .. } | Proof::WalledOff { obstacle, .. } => Err(obstacle.text),
        Proof::Open { seconds, .. } => Ok(seconds.max(unguarded)),
    }
}

#[test]
fn a_level_built_round_an_unnoticed_walk_is_never_impossible() {
    let case = |seed: u64| {
        let is_strict = seed % 5 == 4;
        let gets_by = |run: &Simulation| run.noticed_at.is_none() && (!is_strict || run.glimpses.is_empty());
        let Walked { level, harder, route } = walked(seed, |level, route| gets_by(&played(level, route)));
        let run = played(&level, &route);
        assert!(gets_by(&run) && run.warnings.is_empty(), "seed {seed}: {:?}", run.warnings);
        let least = bound(&level, is_strict).unwrap_or_else(|why| panic!("seed {seed}: {why} {route:?}"));
        assert!(least <= route.duration(), "seed {seed}: {least} s for {route:?}");
        let fills: Vec<f64> = run.guards.iter().map(|guard| guard.peak / guard.thresholds[0]).collect();
        let is_unseen = |guard: usize| run.glimpses.iter().all(|glimpse| glimpse.guard != guard);
        [
            fills.iter().filter(|&&fill| fill > 0.5).count() >= 2,
            fills.iter().any(|&fill| fill >= 1.0),
            (0..fills.len()).any(|guard| fills[guard] > 0.5 && is_unseen(guard)),
            !run.doors.is_empty(),
            route.floors.iter().any(|floor| floor == "loft"),
            bound(&harder, is_strict).is_err(),
        ]
    };
    let count = 24 * std::env::var("SNEAKPATH_SEEDS").map_or(1, |text| text.parse().unwrap());
    let shown: Vec<[bool; 6]> = (0..count).into_par_iter().map(case).collect();
    let least = [
        ("several meters over half full", 6),
        ("a threshold passed too late to react", 1),
        ("a meter filled by sound", 3),
        ("a door", 2),
        ("a floor", 1),
        ("impossible with keener guards", 3),
    ];
    for (kind, (name, least)) in least.into_iter().enumerate() {
        let count = shown.iter().filter(|shown| shown[kind]).count();
        assert!(count >= least, "only {count} cases of: {name}");
    }
}
