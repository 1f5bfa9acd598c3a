//! A lane past a gap that a guard looks through for 4 s in every 10.

use sneakpath::{Level, Profiles, Route};
use sneakpath_analysis::answers::{Slack, SlackLimit};
use sneakpath_analysis::simulate::{Playback, simulate};
use sneakpath_analysis::{Options, analyze};

const CONE: &str = "view = { angle = 120, range = 5 }";
/// Deaf, and notices within a few hundredths of a second.
const EYES: &str = "version = 1\n[[profile]]\nname = 'own'\nhearing = 0\n\
    shape = [{ cone = [120, 170], range = 5, detect = 0.05 }]";

/// The player's centre keeps to y = 1.65 to 1.75, where the view through the gap is 2.7 to 2.5 m wide. The guard
/// looks away from 4 s to 10 s.
fn lane(sight: &str, horizon: f64) -> Level {
    let text = format!(
        "version = 1\nbounds = [4, 0, 16, 4]\nprofiles = 'senses'\nanalysis.horizon = {horizon}
        player = {{ start = [5, 1.7], radius = 0.25, speed = 3 }}\ngoal = {{ at = [15, 1.7], radius = 0.5 }}
        wall = [{{ rect = [4, 0, 16, 1.4] }}, {{ rect = [4, 2, 9, 2.1] }}, {{ rect = [11, 2, 16, 2.1] }},
            {{ rect = [9, 2, 11, 2.1], blocks = ['movement'] }}]
        [[guard]]\nname = 'owl'\n{sight}\nfacing = 270\nturn_speed = 100000
        route = [{{ at = [10, 3], look = [270], wait = 4 }}, {{ at = [10, 3], look = [90], wait = 6 }}]"
    );
    Level::from_toml_with(&text, |_| Profiles::from_toml(EYES)).unwrap_or_else(|error| panic!("{error}"))
}

fn slack(level: &Level, threads: usize) -> Option<Slack> {
    let mut options = Options::default();
    (options.answers, options.routes, options.bots, options.threads) = (true, 4, 0, Some(threads));
    analyze(level, &options).unwrap().answers.unwrap().slack
}

fn late(route: &Route, seconds: f64) -> Route {
    let mut late = route.clone();
    late.points.iter_mut().for_each(|point| point[2] += seconds);
    late.points.insert(0, route.points[0]);
    late.stances.splice(..0, route.stances.first().cloned());
    late
}

fn is_noticed(level: &Level, route: &Route) -> bool {
    simulate(level, route, &Playback::default()).unwrap().noticed_at.is_some()
}

#[test]
fn slack_is_the_time_that_the_guard_looks_away_less_the_crossing() {
    let level = lane(CONE, 20.0);
    let found = slack(&level, 1).unwrap();
    // 6 s less 2.5 to 2.7 m at 3 m/s.
    assert!((5.05..=5.17).contains(&found.seconds), "{found:?}");
    assert_eq!(found.limit, SlackLimit::Guard);
    assert_eq!(level.replay(&late(&found.route, found.seconds)), Ok(()));
    assert!(level.replay(&late(&found.route, found.seconds + 0.03)).is_err());

    // The late player is caught at the far edge of the view as the guard turns back.
    let moment = found.tightest.as_ref().unwrap();
    assert_eq!((&*moment.guard, &*moment.floor), ("owl", "ground"));
    assert!((moment.at[0] - 11.3).abs() < 0.11 && (moment.caught_at - 10.0).abs() < 0.02, "{moment:?}");
    assert!((moment.time - 4.87).abs() < 0.1, "{moment:?}");
    assert_eq!(slack(&level, 3), Some(found));
}

#[test]
fn a_slow_player_has_to_clear_the_view_before_the_guard_turns_back() {
    let found = slack(&lane(CONE, 40.0), 1).unwrap();
    let wait = found.route.points.windows(2).rfind(|leg| leg[0][..2] == leg[1][..2]).unwrap();
    let [x, _, leaves] = wait[1];
    // From the wait to x = 11.3 by 10 s, or from the start at x = 5 if the wait is used up.
    let speed = ((11.3 - x) / (10.0 - leaves)).max(6.3 / 10.0);
    assert!((found.least_speed - speed / 3.0).abs() < 0.015, "{speed} {found:?}");
}

#[test]
fn a_near_horizon_is_the_limit_and_so_is_the_cap() {
    // Into the view at 4 s, and 5.8 m more to the goal's edge: 5.93 s.
    let hurried = slack(&lane(CONE, 8.0), 1).unwrap();
    assert_eq!((hurried.limit, &hurried.tightest), (SlackLimit::Horizon, &None));
    assert!((1.95..=2.09).contains(&hurried.seconds), "{hurried:?}");

    // A view that never reaches the lane. 9.5 m in 20 s takes 15.8% of the top speed.
    let free = slack(&lane("view = { angle = 120, range = 1 }", 20.0), 1).unwrap();
    assert_eq!(
        (free.limit, free.seconds, free.on_fastest, free.least_speed),
        (SlackLimit::Cap, 10.0, 10.0, 0.16)
    );
    assert_eq!(slack(&lane(CONE, 5.0), 1), None);
}

/// The guard looks away for 1.5 s at first, and later for 6 s.
fn two_chances(sight: &str) -> Level {
    let level = lane(sight, 24.0);
    let mut def = level.def().clone();
    let stops = def.guards[0].route.clone();
    def.guards[0].route.extend(stops);
    (def.guards[0].route[0].wait, def.guards[0].route[1].wait) = (2.0, 1.5);
    Level::with_profiles(def, level.profiles()).unwrap()
}

#[test]
fn the_most_forgiving_route_lets_a_short_chance_go_by() {
    let found = slack(&two_chances(CONE), 1).unwrap();
    assert!((5.05..=5.17).contains(&found.seconds) && found.route.duration() > 7.5, "{found:?}");
    assert!(found.on_fastest <= 1.5 - 2.5 / 3.0, "{found:?}");
}

#[test]
fn with_graded_senses_it_does_too_and_the_figure_holds_in_a_simulation() {
    let level = two_chances("senses = 'own'");
    let found = slack(&level, 1).unwrap();
    assert!((4.0..=5.4).contains(&found.seconds) && found.on_fastest < 1.0, "{found:?}");
    assert!(
        (1..=7).all(|part| !is_noticed(&level, &late(&found.route, found.seconds * f64::from(part) / 7.0)))
    );
    assert!(is_noticed(&level, &late(&found.route, found.seconds + 0.01)));
    assert_eq!(found.tightest.unwrap().guard, "owl");
}

#[test]
fn slack_on_random_levels_holds_at_delays_that_were_never_tried() {
    let mut forgiving = 0;
    for seed in 0..4 {
        let level = Level::new(sneakpath_levelgen::usual(seed)).unwrap();
        let Some(found) = slack(&level, 2) else { continue };
        assert!(found.seconds >= found.on_fastest);
        assert!(found.route.duration() + found.seconds <= level.def().horizon);
        for part in (1..=331).filter(|_| found.seconds > 0.0) {
            let delay = found.seconds * f64::from(part) / 331.0;
            assert_eq!(level.replay(&late(&found.route, delay)), Ok(()), "seed {seed}, {delay} s late");
        }
        forgiving += usize::from(found.seconds > found.on_fastest + 0.5);
    }
    assert!(forgiving >= 2);
}
