//! The three measures on a walk of three samples, and the choice of the safest route.

use sneakpath::{Level, Profiles};
use sneakpath_analysis::answers::{Risk, Risks};
use sneakpath_analysis::{Analysis, Options, analyze};

/// The profile `own` sees as a cone of this many degrees and metres does.
fn level(text: &str, [angle, range]: [f64; 2]) -> Level {
    let profiles = Profiles::from_toml(&format!(
        "version = 1\n[[profile]]\nname = 'own'\nhearing = 0\n\
         shape = [{{ cone = [{angle}, 170], range = {range}, detect = 0.1 }}]"
    ));
    let text = format!("version = 1\nbounds = [0, 0, 20, 10]\nprofiles = 'senses'\n{text}");
    Level::from_toml_with(&text, |_| profiles).unwrap_or_else(|error| panic!("{error}"))
}

fn answered(level: &Level, routes: usize, threads: usize) -> (Analysis, Risks) {
    let mut options = Options::default();
    (options.answers, options.routes, options.bots, options.threads) = (true, routes, 0, Some(threads));
    let analysis = analyze(level, &options).unwrap();
    let risks = analysis.answers.as_ref().unwrap().risk.clone().unwrap();
    (analysis, risks)
}

/// The risk of a walk along y = 1 that is at x = 1, 2 and 3 at 0, 0.5 and 1 s, past one guard: first with a cone,
/// and then with graded senses of the same shape.
fn stroll(view @ [angle, range]: [f64; 2], guard: &str) -> [Risk; 2] {
    [format!("view = {{ angle = {angle}, range = {range} }}"), "senses = 'own'".to_owned()].map(|eyes| {
        let text = format!(
            "player = {{ start = [1, 1], speed = 2, radius = 0.001 }}\ngoal = {{ at = [3.6, 1] }}\n\
             [[guard]]\nname = 'g'\n{eyes}\n{guard}"
        );
        answered(&level(&text, view), 0, 1).1.fastest
    })
}

#[track_caller]
fn assert_near(value: f64, expected: f64, part: f64) {
    assert!((value - expected).abs() <= expected * part, "{value} is not {expected}");
}

#[test]
fn distance_is_the_mean_of_the_inverse_cubes() {
    // The guard is √5, 2 and √5 m off: (2 / 11.1803 + 1 / 8) / 3.
    for risk in stroll([90.0, 3.0], "facing = 90\nroute = [{ at = [2, 3] }]") {
        assert_near(risk.distance, 0.101_295, 0.005);
    }
}

#[test]
fn a_wall_makes_the_walk_longer_and_leaves_no_clear_line() {
    // Round the wall's end: √10, √5 and √2 m to it, 0.01 m across, and 2.2316 m back.
    let expected = [5.4039f64, 4.4777, 3.6558].map(|metres| metres.powi(-3)).iter().sum::<f64>() / 3.0;
    for risk in stroll([360.0, 9.0], "route = [{ at = [2, 3] }]\n[[wall]]\nrect = [0, 2, 4, 2.01]") {
        assert_near(risk.distance, expected, 0.01);
        assert_eq!((risk.sight, risk.near_miss), (0.0, 0.0));
    }
}

#[test]
fn sight_goes_by_the_edge_of_the_view() {
    // The view ends 1 m off dead ahead, and √17 - 3 m off at 14.04 degrees: (1 + 2 × 0.96101 / 1.41664) / 3.
    let [cone, graded] = stroll([90.0, 3.0], "facing = 270\nroute = [{ at = [2, 5] }]");
    assert_near(cone.sight, 0.785_58, 0.001);
    // A spot that is searched for may be 3 cm too far off.
    assert_near(graded.sight, 0.785_58, 0.09);
}

#[test]
fn a_guard_who_faces_away_counts_half() {
    // The view begins at the guard: 2 m off at 180 degrees, and √5 m at 153.43. (0.5 / 8 + 2 × 0.57379 / 11.1803) / 3.
    assert_near(stroll([90.0, 3.0], "facing = 90\nroute = [{ at = [2, 3] }]")[0].sight, 0.055_048, 0.001);
}

#[test]
fn a_near_miss_counts_views_both_after_and_before() {
    let beam = |facing: u32, next: u32, wait: f64| {
        let stop = format!("{{ at = [2, 4], look = [{facing}, {next}], wait = {wait} }}");
        let guard = format!("facing = {facing}\nturn_speed = 3600\npatrol = 'once'\nroute = [{stop}]");
        stroll([10.0, 5.0], &guard).map(|risk| risk.near_miss)
    };
    // The middle sample's spot is seen from 2.5 s after it: 2.5² + 2² + 1.5² + 1² + 0.5².
    assert_eq!(beam(0, 270, 2.75), [13.75; 2]);
    // It is seen only 0.5 s before: 4.5².
    assert_eq!(beam(270, 0, 0.1), [20.25; 2]);
}

#[test]
fn the_safest_route_goes_round_the_far_side_of_a_block() {
    let text = "player = { start = [1, 4.2] }\ngoal = { at = [19, 4.2] }\nwall = [{ rect = [5, 3, 15, 6] }]\n\
                [[guard]]\nname = 'g'\nview = { angle = 360, range = 1 }\nroute = [{ at = [10, 1.2] }]";
    let level = level(text, [90.0, 1.0]);
    let (analysis, risks) = answered(&level, 30, 1);
    assert!(analysis.fastest.unwrap().points.iter().all(|point| point[1] < 4.5));
    assert!(risks.safest_route.points.iter().any(|point| point[1] > 6.0), "{:?}", risks.safest_route);
    assert!(risks.safest.distance < risks.fastest.distance / 10.0 && risks.safest.sight == 0.0, "{risks:?}");
    let index = analysis.routes.iter().position(|route| *route == risks.safest_route).unwrap();
    assert_eq!((risks.routes.len(), risks.routes[index]), (30, risks.safest));
    assert_eq!(answered(&level, 30, 3).1, risks);
}

#[test]
fn with_no_guards_the_fastest_route_is_the_safest() {
    let (analysis, risks) =
        answered(&level("player = { start = [1, 2] }\ngoal = { at = [19, 2] }", [90.0, 1.0]), 5, 1);
    assert_eq!((Some(risks.safest_route), risks.safest), (analysis.fastest, Risk::default()));
}
