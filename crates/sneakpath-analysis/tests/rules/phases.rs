//! Rules across start times.

use std::collections::BTreeSet;

use sneakpath_analysis::Verdict;
use sneakpath_analysis::rules::Outcome::*;

use crate::scenes::*;

/// A camera looks across a corridor for 2 s and away for 2 s. Passing it takes 1.2 s, from 1.1 s after the start.
const CORRIDOR: &str = "version = 1
bounds = [0, 0, 12, 2]
player = { start = [1, 1] }
goal = { at = [10.5, 1] }
analysis = { horizon = 12 }
zone = [{ name = 'middle', rect = [5, 0, 7, 2] }]
[[guard]]
name = 'camera'
radius = 0
facing = 270
turn_speed = 100000
view = { angle = 170, range = 2.5 }
route = [{ at = [6, 2], wait = 2, look = [270, 90] }]
";

#[test]
fn a_safe_start_proves_a_rule_for_every_start_time() {
    for rule in ["sneakable = true", "max_fastest = 7", "must_pass = 'middle'", "min_fastest = 2.9"] {
        let result = checked(CORRIDOR, &format!("{rule}\nstart_time = 'lap'"), Passed);
        assert!(result.sampled.is_empty() && result.why.contains("proved for every"), "{}", result.why);
    }
}

#[test]
fn whoever_just_misses_the_gap_takes_longest() {
    // At 0 s the player waits until 2 s and arrives at 4 s. From 1.7 to 3 s they must wait until 6 s.
    checked(CORRIDOR, "max_fastest = 5", Passed);
    checked(CORRIDOR, "max_fastest = 5\nstart_time = 2", Broken);
    let result = checked(CORRIDOR, "max_fastest = 5\nstart_time = 'lap'", Broken);
    let time = result.route.unwrap().outset.start_time.unwrap();
    assert!((1.6..3.0).contains(&(time % 4.0)), "{time}");
}

#[test]
fn a_glance_at_the_start_is_found_however_short() {
    let level = format!(
        "{CORRIDOR}[[guard]]\nname = 'glancer'\nradius = 0\nfacing = 180\nturn_speed = 100000\npatrol = 'once'\n\
         view = {{ angle = 10, range = 1 }}\nroute = [{{ at = [0.2, 1], wait = 7.33 }}, \
         {{ at = [0.2, 1], wait = 0.03, look = [0] }}, {{ at = [0.2, 1], look = [180] }}]\n"
    );
    checked(&level, "sneakable = true\nstart_time = [0, 7]", Passed);
    let result = checked(&level, "sneakable = true\nstart_time = [0, 20]", Broken);
    assert_eq!(result.analysis.unwrap().start_time, 7.34);
}

#[test]
fn one_gap_in_a_long_watch_is_not_proved_away() {
    let stops = "patrol = 'once'\nroute = [{ at = [6, 2], wait = 23 }, { at = [6, 2], wait = 2, look = [90] }, \
        { at = [6, 2], look = [270] }]";
    let level = CORRIDOR.replace("route = [{ at = [6, 2], wait = 2, look = [270, 90] }]", stops);
    let level = level.replace("horizon = 12", "horizon = 4");
    assert!(checked(&level, "sneakable = false\nstart_time = [0, 18]", Passed).sampled.is_empty());
    // Only those who set off from 21 to 22.7 s get through in time.
    let result = checked(&level, "sneakable = false\nstart_time = [0, 100]", Broken);
    assert!((20.9..22.8).contains(&result.route.unwrap().outset.start_time.unwrap()));
}

#[test]
fn what_cannot_be_proved_is_sampled_and_says_so() {
    let with_objective = format!("{CORRIDOR}[[objective]]\nname = 'key'\nat = [2, 1]\n");
    for (level, rule) in [(&*with_objective, "sneakable = true"), (CORRIDOR, "min_slack = 0.1")] {
        let result = checked(level, &format!("{rule}\nstart_time = [0, 4]"), Passed);
        // Even steps of 0.5 s would meet a patrol of 2 s at only four phases, and one of 1 s at two.
        let phases: BTreeSet<u32> =
            result.sampled.iter().map(|time| (time * 100.0).round() as u32 % 100).collect();
        assert_eq!((result.sampled.len(), phases.len()), (9, 8), "{:?}", result.sampled);
        assert!(result.why.starts_with("Only these start times were tried: 0, 0.56, "), "{}", result.why);
        assert!(result.statement.ends_with("at only 9 sampled times from 0 to 4 s"), "{}", result.statement);
    }
}

#[test]
fn a_lap_does_not_cover_patrols_that_drift_apart() {
    let other = |wait: f64| {
        format!(
            "{CORRIDOR}[[guard]]\nname = 'far'\nturn_speed = 100000\nview = {{ angle = 9, range = 1 }}\n\
             route = [{{ at = [6, 9], wait = {wait}, look = [270, 90] }}]\n"
        )
    };
    let warnings = |wait| checked(&other(wait), "sneakable = true\nstart_time = 'lap'", Passed).warnings;
    assert!(warnings(2.0).is_empty());
    assert!(warnings(1.7)[0].contains("drift"));
}

/// The goal is 5.83 s off. A camera halfway looks away, and then shuts the corridor.
fn gate(horizon: u32, open: u32, shut: u32) -> String {
    format!(
        "version = 1\nbounds = [0, 0, 20, 3]\nplayer.start = [1, 1.5]\ngoal.at = [19, 1.5]\nanalysis.horizon = {horizon}
        [[guard]]\nname = 'cam'\nradius = 0\nfacing = 90\nturn_speed = 3600\nview = {{ angle = 40, range = 8 }}
        route = [{{ at = [10, 4], wait = {open}, look = [90] }}, {{ at = [10, 4], wait = {shut}, look = [270] }}]\n"
    )
}

#[test]
fn a_rule_that_needs_a_route_is_broken_wherever_there_is_none() {
    for rule in ["min_slack = 0.5", "min_families = 1"] {
        let result = checked(&gate(7, 30, 2), &format!("{rule}\nstart_time = 'lap'"), Broken);
        // The player is at the camera about 3 s after setting off, and it looks from 30 to 32 s.
        assert!((26.0..29.5).contains(&(result.analysis.unwrap().start_time % 32.1)), "{}", result.why);
    }
}

#[test]
fn an_undecided_start_time_does_not_hide_a_broken_one_beside_it() {
    let open = checked(&gate(9, 20, 4), "sneakable = true\nstart_time = 18.06", Undecided);
    assert!(!open.why.contains("--"), "a rule takes no flags: {}", open.why);
    checked(&gate(9, 20, 4), "sneakable = true\nstart_time = 'lap'", Broken);
}

#[test]
fn a_rule_broken_by_the_bound_of_an_undecided_level_is_shown_by_a_proof() {
    for rule in ["max_fastest = 7", "min_slack = 2"] {
        let result = checked(&gate(9, 20, 4), &format!("{rule}\nstart_time = 18.06"), Broken);
        assert!(result.why.contains("within 7 s") && !result.why.contains("ruled out"), "{}", result.why);
        assert_eq!(result.analysis.unwrap().verdict, Verdict::Impossible);
    }
}
