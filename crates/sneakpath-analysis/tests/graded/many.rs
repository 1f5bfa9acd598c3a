//! Many routes, zones and the longer horizon.

use sneakpath::Level;
use sneakpath_analysis::{Analysis, Need, Options, Reason, Sampler, Timings, analyze};

use crate::scenes::*;

const EYES: &str = "hearing = 0\nshape = [{ cone = [360, 180], range = 3, detect = 0.1 }]";

/// One way in, and then four ways on: south, through a vent, north, and past a guard. A closet is a dead end.
fn four_ways() -> Level {
    let text = "analysis.horizon = 25
        wall = [{ rect = [3, 2, 3.5, 14] }, { rect = [8, 2, 12, 6] }, { rect = [8, 8, 12, 11] }]
        link = [{ name = 'duct', kind = 'vent', from = [7.5, 4], to = [12.5, 4], duration = 3 }]
        guard = [{ name = 'sentry', senses = 'own', route = [{ at = [10, 13] }] }]
        zone = [
            { name = 'way in', rect = [2, 0, 4.5, 2] },
            { name = 'south', rect = [9, 0, 11, 2] },
            { name = 'vent', rect = [9, 3, 11, 5] },
            { name = 'north', rect = [9, 6, 11, 8] },
            { name = 'watched', rect = [9.5, 12, 10.5, 14] },
            { name = 'closet', rect = [0, 12, 3, 14] },
        ]";
    hall(14.0, text, EYES)
}

#[test]
fn routes_cover_every_way_and_zones_are_told_apart() {
    let level = four_ways();
    let analysis = analysed(&level, |options| options.routes = 60);
    assert_routes_hold(&level, &analysis, false, "four ways");
    let (needs, shares): (Vec<_>, Vec<_>) = analysis.zones.iter().map(|zone| (zone.need, zone.share)).unzip();
    assert!(shares[1] > shares[3] && shares[2] > 0.0 && shares[3] > 0.0, "{shares:?}");
    assert_eq!([shares[0], shares[4], shares[5]], [1.0, 0.0, 0.0]);
    let distinct =
        (0..60).filter(|&index| !analysis.routes[..index].contains(&analysis.routes[index])).count();
    assert!(distinct > 45, "{distinct}");
    use Need::*;
    assert_eq!(needs, [Required, Optional, Optional, Optional, Unusable, Optional]);
}

#[test]
fn no_route_enters_an_avoided_zone() {
    let analysis = analysed(&four_ways(), |options| {
        (options.routes, options.avoid) = (30, vec!["south".into(), "vent".into()]);
    });
    let uses: Vec<_> = analysis.zones[1..4].iter().map(|zone| (zone.need, zone.share)).collect();
    assert_eq!(uses, [(Need::Unusable, 0.0), (Need::Unusable, 0.0), (Need::Required, 1.0)]);
}

#[test]
fn a_zone_inside_a_slow_vent_is_not_called_unusable() {
    let text = "wall = [{ rect = [8, 2, 12, 6] }]
        link = [{ name = 'duct', kind = 'vent', from = [7.5, 4], to = [12.5, 4], duration = 20 }]
        zone = [{ name = 'vent', rect = [9.5, 3.5, 10.5, 4.5] }]";
    assert_ne!(analysed(&hall(6.0, text, EYES), |options| options.routes = 0).zones[0].need, Need::Unusable);
}

#[test]
fn a_zone_on_a_step_is_entered_whichever_floor_a_route_names() {
    let text = "floor = [{ name = 'step', elevation = 0.2, rect = [8, 0, 12, 2] }]
        zone = [{ name = 'step', floor = 'step', rect = [9, 0, 11, 2] }]";
    let zones = analysed(&hall(2.0, text, EYES), |options| options.routes = 5).zones;
    assert_eq!((zones[0].need, zones[0].share), (Need::Required, 1.0));
}

#[test]
fn routes_depend_on_the_seed_and_not_on_the_threads() {
    let level = hall(8.0, "wall = [{ rect = [8, 2, 12, 4], height = 1 }]", EYES);
    let drawn = |seed, threads| {
        let mut analysis: Analysis = analysed(&level, |options| {
            (options.routes, options.seed, options.threads) = (20, seed, Some(threads))
        });
        analysis.timings = Timings::default();
        analysis
    };
    assert_eq!(drawn(1, 1), drawn(1, 3));
    assert_ne!(drawn(1, 1).routes, drawn(2, 1).routes);
}

#[test]
fn a_guard_who_leaves_after_the_horizon_makes_it_out_of_time() {
    let sentry = |route: &str| {
        let text = format!(
            "analysis.horizon = 10\nguard = [{{ name = 'sentry', senses = 'own', patrol = 'once', route = [{route}] }}]"
        );
        analysed(&hall(2.0, &text, EYES), |options| options.verdict_only = true).reason
    };
    assert_eq!(sentry("{ at = [10, 1], wait = 15 }, { at = [10, 9] }"), Some(Reason::OutOfTime));
    assert_eq!(sentry("{ at = [10, 1] }"), Some(Reason::Guarded));
}

#[test]
fn the_tree_is_refused_by_name() {
    let mut options = Options::default();
    options.sampler = Sampler::Rrt;
    assert!(analyze(&four_ways(), &options).unwrap_err().to_string().contains("`rrt`"));
}
