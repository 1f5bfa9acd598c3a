//! Levels from text, and the checks that every route must pass.

use sneakpath::{Level, Profiles, Route};
use sneakpath_analysis::simulate::{Playback, Simulation, simulate};
use sneakpath_analysis::{Analysis, Options, analyze};

/// A level of 20 m by `width`, crossed from west to east at y = 1. `profile` holds the keys of the profile `own`.
pub fn hall(width: f64, rest: &str, profile: &str) -> Level {
    let text = format!(
        "version = 1\nbounds = [0, 0, 20, {width}]\nprofiles = 'senses'\n\
         player = {{ start = [1, 1] }}\ngoal = {{ at = [19, 1] }}\n{rest}"
    );
    let profiles = Profiles::from_toml(&format!("version = 1\n[[profile]]\nname = 'own'\n{profile}"));
    Level::from_toml_with(&text, |_| profiles).unwrap_or_else(|error| panic!("{error}"))
}

pub fn analysed(level: &Level, change: impl FnOnce(&mut Options)) -> Analysis {
    let mut options = Options::default();
    change(&mut options);
    analyze(level, &options).unwrap()
}

pub fn played(level: &Level, route: &Route, rate: f64) -> Simulation {
    let mut playback = Playback::default();
    playback.rate = rate;
    simulate(level, route, &playback).unwrap()
}

pub fn gets_by(run: &Simulation, is_strict: bool) -> bool {
    run.noticed_at.is_none() && (!is_strict || run.glimpses.is_empty())
}

/// Plays every route of an analysis at a low and a high frame rate.
pub fn assert_routes_hold(level: &Level, analysis: &Analysis, is_strict: bool, case: &str) {
    for route in analysis.fastest.iter().chain(&analysis.routes) {
        for rate in [30.0, 144.0] {
            let run = played(level, route, rate);
            assert!(gets_by(&run, is_strict), "{case} at {rate} Hz: {:?} on {route:?}", run.noticed_at);
            assert!(run.warnings.is_empty(), "{case}: {:?}", run.warnings);
        }
        let ([x, y, z], goal) =
            (level.walk(route).unwrap().feet(route.duration()).unwrap(), &level.def().goal);
        assert!((x - goal.at[0]).hypot(y - goal.at[1]) <= goal.radius + 1e-4, "{case}");
        assert!((z - level.elevation(goal.floor.as_deref()).unwrap()).abs() < 0.3, "{case}");
        let times = analysis.lower_bound.unwrap()..=analysis.horizon;
        assert!(times.contains(&route.duration()), "{case}: {} s is outside {times:?}", route.duration());
    }
}
