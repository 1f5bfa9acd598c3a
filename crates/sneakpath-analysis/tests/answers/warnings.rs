//! Each warning is given on one side of a line that is worked out by hand, and not on the other.

use sneakpath::Level;
use sneakpath_analysis::answers::{Warning, WarningKind};
use sneakpath_analysis::{Options, analyze};

/// The goal's edge is 9 m east of the start, which takes 3 s.
const HALL: &str = "version = 1\nbounds = [0, 0, 12, 6]\nplayer.start = [1, 1]\ngoal.at = [10.5, 1]\n";
const VIEW: &str = "view = { angle = 60, range = 8 }";
const SENSES: &str = "senses = 'guard'";

fn warnings(kind: WarningKind, horizon: f64, rest: &str) -> Vec<Warning> {
    let level = Level::from_toml(&format!("{HALL}{rest}")).unwrap_or_else(|error| panic!("{error}"));
    let mut options = Options::default();
    (options.answers, options.routes, options.bots, options.horizon) = (true, 0, 0, Some(horizon));
    let mut found = analyze(&level, &options).unwrap().answers.unwrap().warnings;
    found.retain(|warning| warning.kind == kind);
    found
}

/// Too short for any route, so that the other answers cost nothing.
const BRIEF: f64 = 2.5;

#[test]
fn a_post_faces_a_wall_that_is_close_and_fills_its_view() {
    for eyes in [VIEW, SENSES] {
        let post = |y: f64, facing: u32, block: &str| {
            let guard = format!(
                "guard = [{{ name = 'g', {eyes}, facing = {facing}, route = [{{ at = [6, {y}] }}] }}]"
            );
            warnings(WarningKind::FacesWall, BRIEF, &format!("{guard}\n{block}"))
        };
        let wall = "wall = [{ rect = [0, 5, 12, 5.2] }]";
        // The outermost ray, at about 30 degrees, meets a wall 1 m off after 1.2 m.
        let [found] = &post(4.0, 90, wall)[..] else { panic!("{eyes}") };
        assert_eq!((found.at, found.time, found.guard.as_deref()), ([6.0, 4.0], 0.0, Some("g")));
        assert!(found.text.contains("`look = [270]`"), "{}", found.text);
        assert_eq!(post(3.4, 90, wall), []);
        assert_eq!(post(4.0, 270, wall), []);
        // Half of the view is open; it sees over or through; it watches a door.
        assert_eq!(post(4.0, 90, "wall = [{ rect = [6, 5, 12, 5.2] }]"), []);
        assert_eq!(post(4.0, 90, "wall = [{ rect = [0, 5, 12, 5.2], height = 1 }]"), []);
        assert_eq!(post(4.0, 90, "wall = [{ rect = [0, 5, 12, 5.2], blocks = ['movement'] }]"), []);
        assert_eq!(post(4.0, 90, "door = [{ name = 'd', rect = [4, 5, 8, 5.2] }]"), []);
    }
}

#[test]
fn a_pause_at_a_wall_is_no_post() {
    let patrol = |wait: f64| {
        let route = format!("[{{ at = [6, 3] }}, {{ at = [6, 4.5], wait = {wait} }}]");
        let rest = format!(
            "wall = [{{ rect = [0, 5, 12, 5.2] }}]\nguard = [{{ name = 'g', {VIEW}, route = {route} }}]"
        );
        warnings(WarningKind::FacesWall, BRIEF, &rest)
    };
    assert_eq!(patrol(2.0), []);
    // 1.5 m at 1.5 m/s.
    assert_eq!(patrol(4.0).iter().map(|found| found.time).collect::<Vec<_>>(), [1.0]);
}

#[test]
fn a_start_is_seen_if_a_view_reaches_it_within_a_second() {
    // The guard walks at the second start at 1.5 m/s, and sees 2 m.
    let from = |x: f64| {
        let rest = format!(
            "start = [{{ name = 'side', at = [1, 5] }}]\nguard = [{{ name = 'g', \
             view = {{ angle = 60, range = 2 }}, route = [{{ at = [{x}, 5] }}, {{ at = [2, 5] }}] }}]"
        );
        warnings(WarningKind::StartSeen, 2.0, &rest)
    };
    let [found] = &from(4.2)[..] else { panic!() };
    assert_eq!((found.at, found.time, found.guard.as_deref()), ([1.0, 5.0], 0.8, Some("g")));
    assert!(found.text.contains("start \"side\" after 0.8 s"), "{}", found.text);
    assert_eq!(from(4.8), []);
}

#[test]
fn graded_senses_see_a_lit_start_and_not_a_dark_one() {
    let lit = |ambient: u32| {
        let guard =
            format!("guard = [{{ name = 'g', {SENSES}, facing = 180, route = [{{ at = [8, 1] }}] }}]");
        warnings(WarningKind::StartSeen, BRIEF, &format!("ambient = {ambient}\n{guard}")).len()
    };
    assert_eq!([lit(1), lit(0)], [1, 0]);
}

#[test]
fn a_straight_run_wins_unless_a_view_crosses_the_shortest_way() {
    // The shortest way passes 4 m from the guard, and the far wall lets the player get 4.7 m away.
    // An objective on the way makes the level a graded one.
    for extra in ["", "objective = [{ name = 'key', at = [3, 1] }]"] {
        let owl = |range: f64| {
            let view = format!("view = {{ angle = 360, range = {range} }}");
            let guard = format!("guard = [{{ name = 'g', {view}, route = [{{ at = [6, 5] }}] }}]");
            warnings(WarningKind::StraightRun, 4.0, &format!("{extra}\n{guard}"))
        };
        let [found] = &owl(3.2)[..] else { panic!("{extra}") };
        assert!((found.at[0] - 5.5).abs() < 0.2 && (found.time - 1.5).abs() < 0.1, "{found:?}");
        assert_eq!(owl(4.55).len(), 0, "{extra}");
    }
    assert_eq!(warnings(WarningKind::StraightRun, 4.0, ""), []);
}

#[test]
fn a_horizon_is_tight_when_the_bound_is_over_nine_tenths_of_it() {
    assert_eq!([3.3, 3.4].map(|horizon| warnings(WarningKind::TightHorizon, horizon, "").len()), [1, 0]);
}

#[test]
fn a_start_in_the_goal_is_no_mistake_if_there_is_something_to_fetch() {
    let start = "start = [{ name = 'exit', at = [10.5, 1.2] }]\n";
    let [found] = &warnings(WarningKind::StartInGoal, 1.0, start)[..] else { panic!() };
    assert_eq!(found.at, [10.5, 1.2]);
    let errand = format!("{start}objective = [{{ name = 'key', at = [3, 1] }}]");
    assert_eq!(warnings(WarningKind::StartInGoal, 1.0, &errand), []);
}
